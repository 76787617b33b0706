"""Shortest walks, found with the whole board held as bits of an integer: one bit a space."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import Space

#: The spaces from which a step east is open, and those from which a step south is.
Openings = tuple[int, int]
#: The spaces at each distance from a walk's end.
Waves = list[int]


class Course(NamedTuple):
    """Where a walk may begin and end, as sets of spaces."""

    starts: int
    ends: int


class RouteFinder:
    def __init__(self, grid: MazeGrid) -> None:
        self._grid, span = grid, grid.room_spaces
        self.width = width = grid.size.columns * span
        height = grid.size.rows * span
        self.area = area = width * height
        self.spaces = spaces = [(x, y) for y in range(height) for x in range(width)]
        self.counted_from_one = [(x + 1, y + 1) for x, y in spaces]
        east = self.bits((x, y) for x, y in spaces if x < width - 1)
        south = self.bits((x, y) for x, y in spaces if y < height - 1)
        # Both directions share an integer, so that a wall is a single subtraction.
        self._unwalled = east | south << area
        self._closed_by = [
            self.bits((span * x2 - 1, span * y1 + i) for i in range(span))
            if y1 == y2
            else self.bits((span * x1 + i, span * y2 - 1) for i in range(span)) << area
            for (x1, y1), (x2, y2) in grid.edges
        ]

    def bits(self, spaces: Iterable[Space]) -> int:
        return sum(1 << (y * self.width + x) for x, y in spaces)

    @cached_property
    def room_bits(self) -> dict[Space, int]:
        """Each room's spaces."""
        span = self._grid.room_spaces
        first = self.bits((x, y) for x in range(span) for y in range(span))
        return {(x, y): first << span * (y * self.width + x) for x, y in self._grid.spaces}

    def openings(self, walls: Iterable[int]) -> Openings:
        both = self._unwalled - sum(map(self._closed_by.__getitem__, walls))
        return both & ((1 << self.area) - 1), both >> self.area

    def moved(self, openings: Openings, opened: Iterable[int], closed: Iterable[int]) -> Openings:
        """The openings after some walls are taken away and others are placed."""
        flipped = sum(map(self._closed_by.__getitem__, (*opened, *closed)))
        return openings[0] ^ flipped & ((1 << self.area) - 1), openings[1] ^ flipped >> self.area

    def flood(self, openings: Openings, wave: int) -> Iterator[int]:
        """The spaces at each distance from these, as far as a walk can go."""
        unseen = -1
        while wave:
            yield wave
            unseen ^= wave
            wave = unseen & self.beside(openings, wave)

    def corridor(self, openings: Openings, starts: int, waves: Waves) -> Waves:
        """For each step from the start, the spaces where some shortest walk then stands."""
        corridor = [waves[-1] & starts]
        for wave in waves[-2::-1]:
            corridor.append(wave & self.beside(openings, corridor[-1]))
        return corridor

    def beside(self, openings: Openings, spaces: int) -> int:
        """One step away. `waves` repeats this inline, because it is the hottest loop."""
        east, south = openings
        sideways = (spaces & east) << 1 | spaces >> 1 & east
        return sideways | (spaces & south) << self.width | spaces >> self.width & south

    def ray(self, openings: Openings, space: int, side: str) -> int:
        """The spaces straight on from one, given as its bit, up to the first wall or the rim."""
        ways, stride = (openings[0], 1) if side in ("east", "west") else (openings[1], self.width)
        is_forward, spaces = side in ("east", "south"), 0
        while space := (space & ways) << stride if is_forward else space >> stride & ways:
            spaces |= space
        return spaces

    def waves(self, openings: Openings, course: Course) -> Waves | None:
        """The spaces at each distance from the end, until a start is among them."""
        east, south = openings
        width, starts = self.width, course.starts
        wave = course.ends
        unseen = ~wave
        waves = [wave]
        while not wave & starts:
            sideways = (wave & east) << 1 | wave >> 1 & east
            wave = unseen & (sideways | (wave & south) << width | wave >> width & south)
            if not wave:
                return None
            unseen ^= wave
            waves.append(wave)
        return waves

    def walk(self, openings: Openings, course: Course, waves: Sequence[int]) -> list[Space]:
        """One shortest walk, in spaces counted from 1. It keeps straight on where it can."""
        east, south = openings
        width, spaces = self.width, self.counted_from_one
        reached = waves[-1] & course.starts
        here = reached & -reached
        path = [spaces[here.bit_length() - 1]]
        vertical = True
        for wave in waves[-2::-1]:
            step = wave & ((here & south) << width | here >> width & south)
            if not (step and vertical):
                sideways = wave & ((here & east) << 1 | here >> 1 & east)
                vertical = not sideways
                step = sideways or step
            here = step & -step
            path.append(spaces[here.bit_length() - 1])
        return path
