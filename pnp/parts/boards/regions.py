"""What boards of squares and of hexes share: regions of tinted and marked spaces."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator

from pnp.boards.grid import Grid
from pnp.boards.spaces import Space
from pnp.drawing.colour import mix, readable
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Node
from pnp.parts.faces.face import FaceOptions
from pnp.parts.part import Copy, PartContext
from pnp.spec.values import PictureFile

_TINT = 0.22


def _joined(value: Any) -> Any:
    return " ".join(map(str, value)) if isinstance(value, list) else value


SpaceNames = Annotated[str, BeforeValidator(_joined)]


class RegionFace(FaceOptions):
    image: PictureFile | None = None
    """A picture's file to show on each space, instead of an icon."""


def check_regions(grid: Grid, regions: Mapping[str, str]) -> None:
    """Raises ValueError for a region that names a space which the board lacks."""
    for name, spaces in regions.items():
        try:
            grid.area(spaces)
        except ValueError as error:
            raise ValueError(f"In '{name}', {error}") from None


class Marking(NamedTuple):
    """One space of a region. Its colour, and the floor's tint, are None if the region has none."""

    at: Space
    art: list[Node]
    colour: str | None = None
    tint: str | None = None


def markings(
    context: PartContext,
    regions: Mapping[str, RegionFace],
    grid: Grid,
    area: Callable[[Space], Rect],
    max_pt: float,
) -> Iterator[Marking]:
    theme = context.theme
    for name, region in regions.items():
        for number, at in enumerate(grid.region(name), 1):
            copy = Copy(number)
            face = region.face(theme, copy, "accent").with_image(context, copy, region.image)
            art = face.draw(face.stacked(area(at), 0.72), readable(face.colour), max_pt)
            if region.colour:
                yield Marking(at, art, face.colour, mix(theme.palette.floor, face.colour, _TINT))
            else:
                yield Marking(at, art)
