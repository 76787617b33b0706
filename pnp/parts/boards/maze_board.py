"""A board of rooms with gutters between them for walls: its options and its measurements."""

from collections.abc import Iterator, Mapping

from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import SIDES, Edge, Space, space_name
from pnp.drawing.geometry import Point, Rect
from pnp.parts.boards.maze_shape import MazeShape
from pnp.parts.part import Board, Design
from pnp.parts.piece import Piece, Seams
from pnp.spec.values import Length


class MazeBoard(MazeShape, Board):
    """A board of rooms, with gutters between them for walls to stand in."""

    gutter: Length = 8.0
    """The width of the channel that a wall stands in, and of the board's rim."""

    @property
    def room(self) -> float:
        return self.space * self.room_spaces

    @property
    def pitch(self) -> float:
        return self.room + self.gutter

    @property
    def model(self) -> MazeGrid:
        return self.grid

    @property
    def box(self) -> Rect:
        """The whole board. The rim is as wide as a gutter."""
        return Rect(0, 0, *(count * self.pitch + self.gutter for count in self.rooms))

    def room_box(self, room: Space) -> Rect:
        x, y = (self.gutter + place * self.pitch for place in room)
        return Rect(x, y, self.room, self.room)

    def space_box(self, space: Space) -> Rect:
        x, y = (self.gutter * (1 + at // self.room_spaces) + at * self.space for at in space)
        return Rect(x, y, self.space, self.space)

    def side_box(self, room: Space, side: str) -> Rect:
        """The gutter, or the stretch of rim, along one side of a room."""
        (x, y), (across, down) = self.room_box(room).centre, SIDES[side]
        centre: Point = x + across * self.pitch / 2, y + down * self.pitch / 2
        size = (self.gutter, self.room) if across else (self.room, self.gutter)
        return Rect.centred(centre, *size)

    def gutter_box(self, gutter: Edge) -> Rect:
        one, other = gutter
        return self.side_box(one, "east" if one[1] == other[1] else "south")

    def pieces(self, design: Design, key: str) -> Iterator[Piece]:
        from pnp.parts.boards.maze_art import board_art

        yield self.surface(
            key,
            self.box,
            board_art(self, design),
            Seams(self._seams(self.rooms.columns), self._seams(self.rooms.rows), self.gutter),
        )

    def facts(self, design: Design, key: str) -> Mapping[str, object]:
        grid, (columns, rows), span = self.grid, self.rooms, self.room_spaces
        marked = {f"doors.{side}": room for side, room in grid.doors.items()}
        ends = {"start": grid.start, "exit": grid.exit, "last-room": grid.spaces[-1]}
        return {
            "rooms": self.rooms,
            "spaces": f"{columns * span}×{rows * span}",
            "room": f"{span}×{span}",
            "room-spaces": span,
            "gutters": len(grid.edges),
            **({"sides": self.sides} if self.sides else {}),
            **{name: space_name(room) for name, room in (marked | ends).items() if room},
        }

    def _seams(self, rooms: int) -> tuple[float, ...]:
        """Between the spaces of a room, and down the middle of a gutter: never through a space."""
        edges = [self.space_box((at, 0)).right for at in range(rooms * self.room_spaces - 1)]
        return tuple(
            edge + self.gutter / 2 * (at % self.room_spaces == self.room_spaces - 1)
            for at, edge in enumerate(edges)
        )
