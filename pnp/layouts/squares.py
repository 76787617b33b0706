"""Names of squares on a lettered grid: `a1` is the top left."""

import re
from string import ascii_lowercase

#: Column and row, counted from 0.
Square = tuple[int, int]

SIDES: dict[str, Square] = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}
OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}

_NAME = re.compile(r"([a-z])([0-9]{1,3})")


def square_name(square: Square) -> str:
    return f"{ascii_lowercase[square[0]]}{square[1] + 1}"


def parse_square(name: str) -> Square | None:
    match = _NAME.fullmatch(name.strip().lower())
    return (ascii_lowercase.index(match[1]), int(match[2]) - 1) if match else None


def beside(square: Square, side: str) -> Square:
    across, down = SIDES[side]
    return square[0] + across, square[1] + down
