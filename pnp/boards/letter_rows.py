"""Reads a board that is written as rows of letters, one letter for each space."""

from collections.abc import Collection
from itertools import groupby

from pnp.boards.grid import Grid
from pnp.boards.spaces import Space
from pnp.problems import counted


def read_letter_rows(grid: Grid, text: str, known: Collection[str]) -> dict[Space, str]:
    """Blanks and blank lines mean nothing, so rows may be staggered. Raises ValueError."""
    lines = [letters for line in text.splitlines() if (letters := "".join(line.split()))]
    rows = [list(row) for _, row in groupby(grid.spaces, key=lambda space: space[1])]
    if len(lines) != len(rows):
        mend = f"Give each row a line, under 'terrain: |', or change '{grid.noun}'."
        raise ValueError(f"This has {counted(len(lines), 'row')}, not {len(rows)}. {mend}")
    found: dict[Space, str] = {}
    for number, (line, row) in enumerate(zip(lines, rows, strict=True), 1):
        if len(line) != len(row):
            raise ValueError(
                f"Row {number} has {counted(len(line), 'letter')}. It needs {len(row)}, for "
                f"{grid.name(row[0])} to {grid.name(row[-1])}."
            )
        for space, letter in zip(row, line, strict=True):
            if letter not in known:
                raise ValueError(
                    f"Row {number} has '{letter}' for {grid.name(space)}, which is not in the "
                    f"legend. Add it there, or use one of {' '.join(known)}"
                )
            found[space] = letter
    return found
