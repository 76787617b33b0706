"""Read walls as people type them, and say what is wrong with each one that is not a gutter."""

import re
from collections.abc import Iterator
from typing import Any

from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import SIDES, Space, beside, edge_between, parse_space, space_name
from pnp.problems import Problem, excerpt

_ROOM = r"[a-z][0-9]{1,3}"
_WALL = re.compile(
    rf"\b({_ROOM})[ \t\u00a0]{{0,9}}[-‐‑–—−|/]?[ \t\u00a0]{{0,9}}({_ROOM}|{'|'.join(SIDES)})\b",
    re.IGNORECASE | re.ASCII,
)
_JUNK = re.compile(r"""[^\s,;"'“”‘’]+""")
_COMMENT = re.compile(r"#.*")
_BULLET = re.compile(r"^[ \t]*(?:[-*•]|[0-9]{1,4}[.)])[ \t]", re.MULTILINE)


def is_wall_list(text: str) -> bool:
    """Whether text is bare wall names, as opposed to YAML or a code."""
    plain = _COMMENT.sub("", text)
    if any(mark in plain for mark in (":", "[", "{", "---")):
        return False
    in_walls = sum(len("".join(match[0].split())) for match in _WALL.finditer(plain))
    return 2 * in_walls > len("".join(plain.split()))


def split_walls(value: Any) -> Iterator[str]:
    """Each wall in a list or a run of text, and any other text between them."""
    for item in value if isinstance(value, list | tuple) else [value]:
        is_pair = isinstance(item, list | tuple) and len(item) == 2
        text = _COMMENT.sub("", "-".join(map(str, item)) if is_pair else str(item))
        text, position = _BULLET.sub("", text), 0
        for match in _WALL.finditer(text):
            yield from _JUNK.findall(text, position, match.start())
            yield match[0]
            position = match.end()
        if position:
            yield from _JUNK.findall(text, position)
        elif text.strip():
            yield text.strip()


def read_wall(typed: str, grid: MazeGrid) -> int | Problem:
    match = _WALL.fullmatch(typed)
    one = parse_space(match[1]) if match else None
    if match is None or one is None:
        return _problem("name", typed, "is not a wall.", "Name the two rooms it separates: c3-d3.")
    other = parse_space(match[2]) or beside(one, match[2].lower())
    adjoining = abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1
    inside = [room for room in (one, other) if grid.holds(room)]
    if len(inside) == 2 and adjoining:
        return grid.wall_at[edge_between(one, other)]
    if len(inside) == 2:
        mend = "A wall stands between two rooms that share a side."
        return _problem("not-neighbours", typed, "names rooms that are not neighbours.", mend)
    if inside and adjoining:
        return _on_rim(typed, inside[0], other if one in inside else one, grid)
    mend = f"Rooms run from {grid.name_range}."
    return _problem("off-board", typed, "names a room that is not on the board.", mend)


def _on_rim(typed: str, room: Space, outside: Space, grid: MazeGrid) -> Problem:
    side = next(side for side in SIDES if beside(room, side) == outside)
    if grid.doors.get(side) == room:
        return _problem("doorway", typed, f"blocks the {side} doorway.", "Doorways stay open.")
    message = f"is on the rim: beyond {space_name(room)}, the {side} side is not on the board."
    return _problem("rim", typed, message, "Walls go in the inner gutters only.")


def _problem(kind: str, typed: str, message: str, mend: str) -> Problem:
    return Problem(kind, f"{excerpt(typed)} {message}", mend, details={"walls": [typed]})
