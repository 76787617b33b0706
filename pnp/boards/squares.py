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


def on_grid(square: Square, size: tuple[int, int]) -> bool:
    return 0 <= square[0] < size[0] and 0 <= square[1] < size[1]


def square_on(name: str, size: tuple[int, int]) -> Square | None:
    """None unless the name is that of one of the grid's squares."""
    square = parse_square(name)
    return square if square and on_grid(square, size) else None


def every_square(size: tuple[int, int]) -> list[Square]:
    """A row at a time, from a1."""
    return [(x, y) for y in range(size[1]) for x in range(size[0])]


def first_to_last(size: tuple[int, int]) -> str:
    return f"a1 to {square_name((size[0] - 1, size[1] - 1))}"


def beside(square: Square, side: str) -> Square:
    across, down = SIDES[side]
    return square[0] + across, square[1] + down
