"""Whether the `board` that a written layout states is the game's."""

import re
from typing import Any

from pnp.problems import Problem, excerpt

_SIDE = r"([0-9]{1,9})(?:\.0*)?(?: ?mm)?"
_SIZE = re.compile(rf"{_SIDE}(?: ?[x×, ] ?{_SIDE})?")


def wrong_board(board: Any, size: tuple[int, int], unit: str) -> list[Problem]:
    """`board` may be left out, or written `[7, 7]`, `7x7` or, for a square, `7`."""
    if board is None or board == "":
        return []
    written = "x".join(map(str, board)) if isinstance(board, list | tuple) else str(board)
    if not (match := _SIZE.fullmatch(" ".join(written.lower().split()))):
        message = f"The board {excerpt(written)} is not a size."
        return [Problem("board", message, f"Write {list(size)}, or leave it out.")]
    across, down = int(match[1]), int(match[2] or match[1])
    if (across, down) == size:
        return []
    message = f"This layout is for a board of {across}x{down} {unit}, not {size[0]}x{size[1]}."
    return [Problem("board", message, "Use the --players and --set that it was made with.")]
