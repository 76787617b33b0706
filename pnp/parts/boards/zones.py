"""The marked parts of a field board."""

from typing import Annotated, Any, Literal

from pydantic import PlainValidator, model_validator

from pnp.boards.spaces import SIDES
from pnp.drawing.geometry import Point, Rect
from pnp.parts.faces.face import FaceOptions
from pnp.parts.part import PartContext
from pnp.parts.unused_options import Unused, unused_if
from pnp.problems import excerpt
from pnp.spec.values import Dimensions, Length, Size, parse_size, text_of

CENTRE, CORNERS = "centre", "corners"


def _parse_at(value: Any) -> str | Size:
    text = text_of(value, "a side, 'centre', 'corners', or a position such as 60x120mm")
    if text in (*SIDES, CENTRE, CORNERS):
        return text
    if not text[0].isdigit():
        choices = ", ".join((*SIDES, CENTRE, CORNERS))
        raise ValueError(f"{excerpt(text)} is not a place. Write {choices}, or 60x120mm.")
    return parse_size(text)


class Zone(FaceOptions):
    """A marked part of a field. One that is named after a seat takes its colour and icon."""

    at: Annotated[str | Size, PlainValidator(_parse_at)]
    """A side (north, east, south, west), `centre`, `corners`, or its middle, as in 60x120mm."""
    depth: Length | None = None
    """For a zone along a side, how far it reaches into the field."""
    size: Dimensions | None = None
    """For any other zone, its width and height."""
    for_: str | None = None
    """Instead of a size, the part whose pieces just fill it."""
    shape: Literal["circle", "square"] = "circle"
    """The outline of a zone that is not along a side."""

    @model_validator(mode="after")
    def _has_an_extent(self) -> "Zone":
        if self.at in SIDES and (self.depth is None or self.size or self.for_):
            raise ValueError("A zone along a side takes a 'depth', and no 'size' or 'for'.")
        if self.at not in SIDES and (self.depth or bool(self.size) == bool(self.for_)):
            raise ValueError("This zone takes either a 'size' or a 'for', and no 'depth'.")
        return self

    def unused(self) -> Unused:
        return unused_if(self.depth, "shape", "on a zone along a side")

    def extent(self, context: PartContext) -> Size | None:
        """None if it is for a part that has no size."""
        size = getattr(context.parts[self.for_], "size", None) if self.for_ else self.size
        return Size(size, size) if isinstance(size, float) else size

    def boxes(self, context: PartContext, field: Rect) -> list[Rect]:
        """The zone's area, or four for `corners`. Empty if it has no size."""
        if self.depth:
            across, down = SIDES[str(self.at)]
            width, height = (self.depth, field.height) if across else (field.width, self.depth)
            x = field.right - width if across > 0 else field.x
            return [Rect(x, field.bottom - height if down > 0 else field.y, width, height)]
        if (size := self.extent(context)) is None:
            return []
        centres: tuple[Point, ...] = (field.centre,)
        if isinstance(self.at, Size):
            centres = ((field.x + self.at.width, field.y + self.at.height),)
        elif self.at == CORNERS:
            centres = field.inset(size.width / 2, size.height / 2).corners
        return [Rect.centred(centre, *size) for centre in centres]
