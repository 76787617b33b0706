"""Spaces, the edges between them, and their names: `a1` is the top left space."""

import re
from string import ascii_lowercase

#: Column and row, counted from 0.
Space = tuple[int, int]
#: Two neighbouring spaces, the western one first, or the northern if they are in one column.
Edge = tuple[Space, Space]

SIDES: dict[str, Space] = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}
OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}

_NAME = re.compile(r"([a-z])([0-9]{1,3})")
_FAR_NAME = re.compile(r"([a-z]{2})([0-9]{1,3})")


def column_letters(column: int) -> str:
    """After z come aa, ab and so on, as in a spreadsheet."""
    rounds, letter = divmod(column, len(ascii_lowercase))
    return (ascii_lowercase[rounds - 1] if rounds > 0 else "") + ascii_lowercase[letter]


def space_name(space: Space) -> str:
    return f"{column_letters(space[0])}{space[1] + 1}"


def parse_space(name: str) -> Space | None:
    match = _NAME.fullmatch(name.strip().lower())
    return (ascii_lowercase.index(match[1]), int(match[2]) - 1) if match else None


def parse_far_space(name: str) -> Space | None:
    """A space in a column past z."""
    if not (match := _FAR_NAME.fullmatch(name.strip().lower())):
        return None
    rounds, letter = map(ascii_lowercase.index, match[1])
    return (rounds + 1) * len(ascii_lowercase) + letter, int(match[2]) - 1


def beside(space: Space, side: str) -> Space:
    across, down = SIDES[side]
    return space[0] + across, space[1] + down


def edge_between(one: Space, other: Space) -> Edge:
    return (one, other) if one < other else (other, one)


def edge_name(edge: Edge) -> str:
    return f"{space_name(edge[0])}-{space_name(edge[1])}"
