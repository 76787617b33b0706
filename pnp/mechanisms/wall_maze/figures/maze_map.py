"""Where a maze's rooms and walls fall on the paper."""

from dataclasses import dataclass

from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import Space
from pnp.drawing.geometry import Point, Rect
from pnp.figures.diagrams import towards_side


@dataclass(frozen=True)
class MazeMap:
    grid: MazeGrid
    frame: Rect
    cell: float

    @classmethod
    def within(cls, grid: MazeGrid, box: Rect, margin: float) -> "MazeMap":
        inner, (columns, rows) = box.inset(margin), grid.size
        cell = min(inner.width / columns, inner.height / rows)
        return cls(grid, Rect.centred(box.centre, cell * columns, cell * rows), cell)

    def room(self, room: Space) -> Rect:
        x, y = self.frame.x + room[0] * self.cell, self.frame.y + room[1] * self.cell
        return Rect(x, y, self.cell, self.cell)

    def side(self, room: Space, side: str, short_by: float = 0) -> tuple[Point, Point]:
        """The two ends of one side of a room."""
        middle = towards_side(self.room(room).centre, side, self.cell / 2)
        half = self.cell / 2 - short_by
        first, last = ("west", "east") if side in ("north", "south") else ("north", "south")
        return towards_side(middle, first, half), towards_side(middle, last, half)

    def gutter(self, wall: int, short_by: float) -> tuple[Point, Point]:
        one, other = self.grid.edges[wall]
        return self.side(one, "east" if one[1] == other[1] else "south", short_by)
