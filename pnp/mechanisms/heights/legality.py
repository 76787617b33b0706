"""Read heights as people type them, and find everything that makes them illegal."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pnp.boards.spaces import Space, space_name
from pnp.mechanisms.heights.rules import CORNER_BASE, corners
from pnp.problems import Problem, counted, excerpt
from pnp.spec.values import GridSize

#: Each cell is a number where it could be read as one, and otherwise the text that was typed.
Rows = list[list[int | str]]

_WHOLE = re.compile(r"([-+]?[0-9]{1,9})(?:\.0*)?")
_CELL = re.compile(r"[^\s,]+")
_ROW_BREAK = re.compile(r"[\n/;]")


def read_rows(value: Any, size: GridSize) -> Rows:
    """Lists of numbers, lines such as `1 0 2 0 0` or `10200`, or one long run of either."""
    items = value if isinstance(value, list | tuple) else _ROW_BREAK.split(str(value))
    rows = [_cells(row, size.columns) for row in items if not isinstance(row, str) or row.strip()]
    cells = [cell for row in rows for cell in row]
    if len(cells) == size.columns * size.rows and len(rows) in (1, len(cells)):
        return [cells[at : at + size.columns] for at in range(0, len(cells), size.columns)]
    return rows


def _cells(row: Any, columns: int) -> list[int | str]:
    if isinstance(row, list | tuple):
        typed = [str(cell).strip() for cell in row]
    else:
        typed = _CELL.findall(str(row))
        if len(typed) == 1 and (typed[0].isdigit() or len(typed[0]) == columns):
            typed = list(typed[0])
    return [int(match[1]) if (match := _WHOLE.fullmatch(cell)) else cell for cell in typed]


def find_illegal(rows: Rows, size: GridSize, roughness: int) -> list[Problem]:
    problems = list(_wrong_shape(rows, size))
    # In a row of the wrong length there is no telling which height is which column's.
    cells = {
        (x, y): cell
        for y, row in enumerate(rows[: size.rows])
        if len(row) == size.columns
        for x, cell in enumerate(row)
    }
    valid: dict[Space, int] = {}
    for square, cell in cells.items():
        if problem := _wrong_height(square, cell, size, roughness):
            problems.append(problem)
        else:
            valid[square] = int(cell)
    return [*problems, *(_asymmetries(valid, size) if len(rows) == size.rows else ())]


def _wrong_shape(rows: Rows, size: GridSize) -> Iterator[Problem]:
    if len(rows) != size.rows:
        message = f"The heights have {counted(len(rows), 'row')}, and the board has {size.rows}."
        yield Problem("shape", message, "Give one for each, from row 1.", details={"rows": []})
    for number, row in enumerate(rows[: size.rows], 1):
        if len(row) != size.columns:
            message = f"Row {number} has {counted(len(row), 'height')}, not {size.columns}."
            mend = "Give one for each column."
            yield Problem("shape", message, mend, details={"rows": [number]})


def _wrong_height(square: Space, cell: int | str, size: GridSize, roughness: int) -> Problem | None:
    name, allowed = space_name(square), f"Give a whole number, 0 to {roughness}."
    if isinstance(cell, str):
        kind, message, mend = "value", f"{name} is {excerpt(cell)}, which is no height.", allowed
    elif square in corners(size) and cell != CORNER_BASE:
        kind, message = "corner", f"A cube starts on {name}, which is at height {cell}."
        mend = f"Make it {CORNER_BASE}."
    elif not 0 <= cell <= roughness:
        kind, message, mend = "range", f"{name} cannot start at height {cell}.", allowed
    else:
        return None
    return Problem(kind, message, mend, details={"squares": [name]})


def _asymmetries(heights: Mapping[Space, int], size: GridSize) -> Iterator[Problem]:
    for (x, y), height in heights.items():
        twin = size.columns - 1 - x, size.rows - 1 - y
        if (y, x) < twin[::-1] and heights.get(twin, height) != height:
            one, other = space_name((x, y)), space_name(twin)
            pair = f"{one} is at height {height} and {other} at {heights[twin]}"
            message = f"{pair}, so the players face different ground."
            mend = "Make them equal: the board must look the same after a half-turn."
            yield Problem("symmetry", message, mend, details={"squares": [one, other]})
