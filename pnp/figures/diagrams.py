"""Drawing helpers that the mechanisms' figures share."""

from collections.abc import Callable, Iterator, Sequence

from pnp.boards.spaces import SIDES
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.scene import Fill, Node, Path, Shape, Stroke, group, place
from pnp.drawing.shapes import circle, cross
from pnp.drawing.text.lines import text_box
from pnp.figures.figure import Strip
from pnp.themes.theme import Theme

#: The colour of what is barred, shot or removed.
ALARM = "#c1121f"
#: The room above a scene for its title.
TITLE = 5.0


def scene_row(
    scenes: Sequence[tuple[str, Callable[[float], Node]]],
    extent: Rect,
    theme: Theme,
    width: float,
    *,
    gap: float,
    largest_scale: float,
) -> Strip:
    """Scenes side by side. Each is a title, and a function of the scale that draws in `extent`."""
    cells = Rect(0, 0, width, TITLE - 1).columns(len(scenes), gap)
    scale = min(cells[0].width / extent.width, largest_scale)
    top = TITLE if any(title for title, _ in scenes) else 0
    style = theme.body(10, theme.palette.accent, bold=True)
    nodes: list[Node] = []
    for (title, paint), cell in zip(scenes, cells, strict=True):
        x, y = cell.centre[0] - extent.centre[0] * scale, top - extent.y * scale
        nodes += [place(paint(scale), x, y, scale=scale), text_box(title, style, cell)]
    return Strip(group(nodes), top + extent.height * scale)


def crossed_disc(centre: Point, radius: float, ring: float, bars: float = 0.3) -> Iterator[Node]:
    """`ring` and `bars` are the widths of its lines, as shares of the radius."""
    yield Path(circle(centre, radius), Fill("#ffffff"), Stroke(ALARM, radius * ring))
    yield Path(cross(centre, radius * 0.85), stroke=Stroke(ALARM, radius * bars, rounded=True))


def towards_side(point: Point, side: str, distance: float) -> Point:
    """The point that lies this far to the north, south, east or west."""
    across, down = SIDES[side]
    return point[0] + across * distance, point[1] + down * distance


def stroked(shape: Shape, colour: str, width: float) -> Path:
    """A line with round ends and joins."""
    return Path(shape, stroke=Stroke(colour, width, rounded=True))
