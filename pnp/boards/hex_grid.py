"""A board of hexagons."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from pnp.boards.grid import Grid
from pnp.boards.spaces import Space

#: The distance between two straight lines of hexes, in hex widths.
LINE_PITCH = sqrt(3) / 2
# Each step as half hexes along the straight lines, and whole lines across them.
_STEPS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
_POINTY = ("east", "south-east", "south-west", "west", "north-west", "north-east")
_FLAT = ("south", "south-east", "north-east", "north", "north-west", "south-west")
# A spreadsheet drops the first 0 of 0101.
_NUMBERED = re.compile(r"([0-9]{1,2})([0-9]{2})")


@dataclass(frozen=True)
class HexGrid(Grid):
    """Every second row (pointy tops) or column (flat tops) is shifted by half a hex."""

    noun = "hexes"

    is_pointy: bool = True
    #: Whether the hexes fill a hexagon, leaving out the corners of the columns and rows.
    is_hexagon: bool = False
    #: Whether a hex is named by its column's and its row's number, as in 0101.
    is_numbered: bool = False

    def name(self, space: Space) -> str:
        return f"{space[0] + 1:02}{space[1] + 1:02}" if self.is_numbered else super().name(space)

    def parse(self, name: str) -> Space | None:
        if self.is_numbered and (match := _NUMBERED.fullmatch(name.strip())):
            return int(match[1]) - 1, int(match[2]) - 1
        return super().parse(name)

    @property
    def column_names(self) -> list[str]:
        return _two_digits(self.size.columns) if self.is_numbered else super().column_names

    @property
    def row_names(self) -> list[str]:
        return _two_digits(self.size.rows) if self.is_numbered else super().row_names

    @property
    def directions(self) -> Sequence[str]:
        return _POINTY if self.is_pointy else _FLAT

    def step(self, space: Space, direction: str) -> Space:
        along, line = self._oriented(space)
        halves, lines = _STEPS[self.directions.index(direction)]
        return self._oriented(((2 * along + line % 2 + halves) // 2, line + lines))

    def holds(self, space: Space) -> bool:
        if not self.is_hexagon:
            return super().holds(space)
        (along, line), rings = self._oriented(space), self.size.rows // 2
        slant, down = along - line // 2 - (rings - rings // 2), line - rings
        return max(abs(slant), abs(down), abs(slant + down)) <= rings

    def centre(self, space: Space) -> tuple[float, float]:
        """In hex widths, from the centre of a1."""
        x, y = space
        if self.is_pointy:
            return x + y % 2 / 2, y * LINE_PITCH
        return x * LINE_PITCH, y + x % 2 / 2

    def axial(self, space: Space) -> Space:
        along, line = self._oriented(space)
        return self._oriented((along - line // 2, line))

    def _oriented(self, space: Space) -> Space:
        """Swap between (column, row) and (position along a straight line, that line)."""
        return space if self.is_pointy else (space[1], space[0])


def _two_digits(count: int) -> list[str]:
    return [f"{number:02}" for number in range(1, count + 1)]
