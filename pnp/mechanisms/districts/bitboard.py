"""A board of districts, with any set of its squares held as the bits of one number."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pnp.boards.squares import SIDES, Square, every_square, on_grid, square_name, square_on
from pnp.spec.values import GridSize

#: A district's width and height, in squares.
DISTRICT = 3

#: A square, as the position of its bit.
Spot = int


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def bits_of(items: Iterable[int]) -> int:
    bits = 0
    for item in items:
        bits |= 1 << item
    return bits


def shifted(bits: int, by: int) -> int:
    return bits << by if by > 0 else bits >> -by


class Neighbour(NamedTuple):
    """A district that shares a side with another."""

    district: int
    #: What takes a square of the other to its matching square here.
    shift: int
    #: Whether a further district lies straight beyond.
    leads_on: bool


class Bitboard:
    """Each row ends in a spare bit, so that no step wraps round to the next row."""

    def __init__(self, size: GridSize, origin: Iterable[Square] = ()) -> None:
        self.size, self.stride = size, size.columns + 1
        self.squares = every_square(size)
        self.whole = self.area(self.squares)
        #: Where no stone may land.
        self.origin = self.area(origin)
        self.rays = {
            self.spot(square): [self._ray(square, step) for step in SIDES.values()]
            for square in self.squares
        }
        #: The top left square of each district.
        self.corners = [(x, y) for x, y in self.squares if not (x % DISTRICT or y % DISTRICT)]
        self.districts = [
            self.area((x + i, y + j) for i in range(DISTRICT) for j in range(DISTRICT))
            for x, y in self.corners
        ]
        self.district_of = {
            spot: district for district, area in enumerate(self.districts) for spot in members(area)
        }
        self.nearby = [list(self._nearby(self.spot(corner))) for corner in self.corners]

    def spot(self, square: Square) -> Spot:
        return square[1] * self.stride + square[0]

    def square(self, spot: Spot) -> Square:
        return spot % self.stride, spot // self.stride

    def area(self, squares: Iterable[Square]) -> int:
        return bits_of(map(self.spot, squares))

    def name(self, spot: Spot) -> str:
        return square_name(self.square(spot))

    def named(self, name: str) -> Spot | None:
        square = square_on(name, self.size)
        return self.spot(square) if square else None

    def enclosed(self, pieces: int, enemies: int) -> int:
        """The pieces that have an enemy on every neighbouring square."""
        gaps = self.whole & ~enemies
        return pieces & ~(gaps << 1 | gaps >> 1 | gaps << self.stride | gaps >> self.stride)

    def _ray(self, start: Square, step: Square) -> tuple[Spot, ...]:
        line = ((start[0] + step[0] * n, start[1] + step[1] * n) for n in range(1, max(self.size)))
        return tuple(self.spot(square) for square in line if on_grid(square, self.size))

    def _nearby(self, corner: Spot) -> Iterator[Neighbour]:
        for ray in self.rays[corner]:
            if len(ray) >= DISTRICT:
                there = ray[DISTRICT - 1]
                yield Neighbour(self.district_of[there], there - corner, len(ray) >= 2 * DISTRICT)
