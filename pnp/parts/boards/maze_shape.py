"""A maze board's geometry: its rooms, its doorways or its start and exit, and their sizes."""

from functools import cached_property
from typing import Annotated, Any

from pydantic import ValidationInfo, field_validator

from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import SIDES, Edge, Space, beside
from pnp.drawing.geometry import Point, Rect
from pnp.parts.part import Board
from pnp.problems import excerpt, suggest
from pnp.spec.options import Options
from pnp.spec.values import GridOption, GridSize, Length, Range, text_of, whole

MIDDLE = "middle"
FAR_CORNER = "far corner"


def _room(name: str, size: GridSize) -> Space:
    if (room := (grid := MazeGrid(size)).named(name)) is None:
        mend = f"Give one of {grid.name_range}."
        raise ValueError(f"{excerpt(name)} is not a room of this board. {mend}")
    return room


def _door_room(side: str, name: str, size: GridSize) -> Space:
    if name != MIDDLE:
        room = _room(name, size)
        if MazeGrid(size).holds(beside(room, side)):
            raise ValueError(f"{name} is not on the {side} side. Name a room there, or '{MIDDLE}'.")
        return room
    # An even side has no middle room; these choices keep the board alike under a quarter turn.
    columns, rows = size
    return {
        "north": ((columns - 1) // 2, 0),
        "east": (columns - 1, (rows - 1) // 2),
        "south": (columns // 2, rows - 1),
        "west": (0, rows // 2),
    }[side]


def _exit_room(name: str, start: Space, size: GridSize) -> Space:
    if name == FAR_CORNER:
        return size.columns - 1 - start[0], size.rows - 1 - start[1]
    return _room(name, size)


class MazeShape(Options):
    """The options that a maze board and a rulebook's maze example share."""

    sides: Range | None = None
    """The shortest and longest side that the game allows, in rooms, such as `5-12`."""
    rooms: GridOption = GridSize(7, 7)
    """Columns and rows of rooms, such as `7x7`. Walls stand between rooms."""
    room_spaces: Annotated[int, whole(1, 4)] = 1
    """How many spaces lie along each side of a room: 2 makes rooms of 2 by 2."""
    start: str | None = None
    """The room where everyone begins, such as `a1`. No wall may touch it."""
    exit: str | None = None
    """The walled-in room to reach from the start: a room, or `far corner` (the default)."""
    doors: dict[str, str] | None = None
    """`middle` for a doorway in each side's middle, `none`, or a room for each: `{north: c1}`."""

    @field_validator("rooms")
    @classmethod
    def _within_sides(cls, rooms: GridSize, info: ValidationInfo) -> GridSize:
        sides = info.data.get("sides")
        if sides and not all(map(sides.holds, rooms)):
            allowed = f"{sides.least} to {sides.most}"
            raise ValueError(f"This game's sides are {allowed} rooms long. Keep within that.")
        return rooms

    @field_validator("start", "exit")
    @classmethod
    def _on_the_board(cls, name: str, info: ValidationInfo) -> str:
        name = text_of(name, "a room, such as a1")
        if "rooms" in info.data and (info.field_name, name) != ("exit", FAR_CORNER):
            _room(name, info.data["rooms"])
        if info.data.get("room_spaces", 1) > 1:
            raise ValueError("A start and an exit need rooms of one space. Remove room-spaces.")
        if info.field_name == "exit" and info.data.get("start", "") is None:
            raise ValueError("An exit needs a start. Add 'start: a1'.")
        return name

    @field_validator("doors", mode="before")
    @classmethod
    def _on_their_sides(cls, value: Any, info: ValidationInfo) -> dict[str, str]:
        if info.data.get("start"):
            raise ValueError("A maze has doors or a start, not both. Remove one.")
        if isinstance(value, str) and value.strip().lower() == "none":
            return {}
        if not isinstance(value, dict):
            value = dict.fromkeys(SIDES, value)
        doors = {
            side.lower(): text_of(room, f"'{MIDDLE}' or a room") for side, room in value.items()
        }
        for side, name in doors.items():
            if side not in SIDES:
                raise ValueError(f"{excerpt(side)} is not a side. {suggest(side, SIDES)}")
            if "rooms" in info.data:
                _door_room(side, name, info.data["rooms"])
        return doors

    @cached_property
    def grid(self) -> MazeGrid:
        if self.start:
            start = _room(self.start, self.rooms)
            exit_room = _exit_room(self.exit or FAR_CORNER, start, self.rooms)
            return MazeGrid(self.rooms, start=start, exit=exit_room)
        named = dict.fromkeys(SIDES, MIDDLE) if self.doors is None else self.doors
        doors = {side: _door_room(side, name, self.rooms) for side, name in named.items()}
        return MazeGrid(self.rooms, self.room_spaces, doors)


class MazeMeasures(MazeShape, Board):
    """Where a maze's rooms, spaces and gutters lie, in millimetres."""

    gutter: Length = 8.0
    """The width of the channel that a wall stands in, and of the board's rim."""

    @property
    def room(self) -> float:
        return self.space * self.room_spaces

    @property
    def space_width(self) -> float:
        return self.room

    @property
    def pitch(self) -> float:
        return self.room + self.gutter

    @property
    def box(self) -> Rect:
        """The whole board. The rim is as wide as a gutter."""
        return Rect(0, 0, *(count * self.pitch + self.gutter for count in self.rooms))

    def room_box(self, room: Space) -> Rect:
        x, y = (self.gutter + place * self.pitch for place in room)
        return Rect(x, y, self.room, self.room)

    def centre(self, at: Space) -> Point:
        return self.room_box(at).centre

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
