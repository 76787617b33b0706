"""The letters and numbers round a board, wherever one is drawn."""

from collections.abc import Callable, Collection, Iterator

from pnp.boards.grid import Grid
from pnp.boards.spaces import Space
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.scene import Node
from pnp.drawing.text.lines import Style, label


def coordinate_labels(
    grid: Grid,
    sides: Collection[str],
    box_of: Callable[[Space], Rect],
    frame: Rect,
    style: Style,
    every: int = 1,
) -> Iterator[Node]:
    """A label for each column and then each row, or every nth, on those sides of `frame`."""
    for axis, facing in enumerate((("north", "south"), ("west", "east"))):
        shown = [side for side in facing if side in sides]
        for name, space, side in grid.coordinates(*shown) if shown else ():
            if (space[axis] + 1) % every == 0:
                yield label(name, style, *on_side(frame, side, box_of(space).centre))


def on_side(frame: Rect, side: str, point: Point) -> Point:
    """The point on one side of a frame that lies straight out from another."""
    x, y = point
    ends = {"north": (x, frame.y), "south": (x, frame.bottom), "west": (frame.x, y)}
    return ends.get(side, (frame.right, y))
