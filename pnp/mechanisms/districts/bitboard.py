"""A board of districts, with any set of its squares held as the bits of one number."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pnp.boards.bits import bits_of, members
from pnp.boards.spaces import SIDES, Space, space_name
from pnp.boards.square_grid import SquareGrid

#: The names that the setup looks for among the parts, and among the board's regions.
STONES, AVATARS = "stones", "avatars"
INNER, OUTER, ORIGIN = "inner", "outer", "origin"
#: A district's width and height, in squares.
DISTRICT = 3

#: A square, as the position of its bit.
Bit = int


class Neighbour(NamedTuple):
    """A district that shares a side with another."""

    district: int
    #: Add this to a square of the other district to get the matching square of this one.
    shift: int
    #: Whether a further district lies straight beyond.
    leads_on: bool


class Bitboard:
    """Each row ends in a spare bit, so that no step wraps round to the next row."""

    def __init__(self, grid: SquareGrid) -> None:
        self.grid, self.stride = grid, grid.size.columns + 1
        self.whole = self.area(grid.spaces)
        #: Where no stone may land.
        self.origin = self.area(grid.region(ORIGIN))
        self.rays = {
            self.spot(square): [tuple(map(self.spot, grid.ray(square, side))) for side in SIDES]
            for square in grid.spaces
        }
        #: The top left square of each district.
        self.corners = [(x, y) for x, y in grid.spaces if not (x % DISTRICT or y % DISTRICT)]
        self.districts = [
            self.area((x + i, y + j) for i in range(DISTRICT) for j in range(DISTRICT))
            for x, y in self.corners
        ]
        self.district_of = {
            spot: district for district, area in enumerate(self.districts) for spot in members(area)
        }
        self.nearby = [list(self._nearby(self.spot(corner))) for corner in self.corners]

    def spot(self, square: Space) -> Bit:
        return square[1] * self.stride + square[0]

    def square(self, spot: Bit) -> Space:
        return spot % self.stride, spot // self.stride

    def area(self, squares: Iterable[Space]) -> int:
        return bits_of(map(self.spot, squares))

    def name(self, spot: Bit) -> str:
        return space_name(self.square(spot))

    def named(self, name: str) -> Bit | None:
        square = self.grid.named(name)
        return self.spot(square) if square else None

    def enclosed(self, pieces: int, enemies: int) -> int:
        """The pieces that have an enemy on every neighbouring square."""
        gaps = self.whole & ~enemies
        return pieces & ~(gaps << 1 | gaps >> 1 | gaps << self.stride | gaps >> self.stride)

    def _nearby(self, corner: Bit) -> Iterator[Neighbour]:
        for ray in self.rays[corner]:
            if len(ray) >= DISTRICT:
                there = ray[DISTRICT - 1]
                yield Neighbour(self.district_of[there], there - corner, len(ray) >= 2 * DISTRICT)
