"""What the worked examples of every mechanism are drawn with."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeVar

from pnp.drawing.geometry import Point, Rect
from pnp.drawing.scene import Fill, Node, Path, Stroke, group, place
from pnp.drawing.shapes import circle, cross
from pnp.drawing.text.lines import text_box
from pnp.figures.figure import Strip
from pnp.themes.theme import Theme

#: The colour of what is barred, shot or removed.
ALARM = "#c1121f"
#: The room above a scene for its title.
TITLE = 5.0


class _HasTitle(Protocol):
    @property
    def title(self) -> str: ...


Titled = TypeVar("Titled", bound=_HasTitle)


def scene_row(
    scenes: Sequence[Titled],
    paint: Callable[[Titled, float], Node],
    extent: Rect,
    theme: Theme,
    width: float,
    *,
    gap: float,
    largest_scale: float,
) -> Strip:
    """Scenes side by side under their titles. `paint` fills `extent`, and is told the scale."""
    cells = Rect(0, 0, width, TITLE - 1).columns(len(scenes), gap)
    scale = min(cells[0].width / extent.width, largest_scale)
    top = TITLE if any(scene.title for scene in scenes) else 0
    style = theme.body(10, theme.palette.accent, bold=True)
    nodes: list[Node] = []
    for scene, cell in zip(scenes, cells, strict=True):
        x, y = cell.centre[0] - extent.centre[0] * scale, top - extent.y * scale
        nodes += [place(paint(scene, scale), x, y, scale=scale), text_box(scene.title, style, cell)]
    return Strip(group(nodes), top + extent.height * scale)


def crossed_disc(centre: Point, radius: float, ring: float, bars: float = 0.3) -> Iterator[Node]:
    """`ring` and `bars` are the widths of its lines, as shares of the radius."""
    yield Path(circle(centre, radius), Fill("#ffffff"), Stroke(ALARM, radius * ring))
    yield Path(cross(centre, radius * 0.85), stroke=Stroke(ALARM, radius * bars, rounded=True))
