"""Open a table's file. Its content decides how it is read, not its extension."""

from collections.abc import Collection, Iterable
from pathlib import Path

from pnp.problems import InputError, Place, Problem, excerpt, suggest
from pnp.spec.files import MEGABYTE, decode, read_bytes
from pnp.spec.tables.delimited import read_records
from pnp.spec.tables.table import Record, Table, as_grid, count_matches, find_header, from_records

MAX_TABLE_BYTES = 10 * MEGABYTE
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# A backstop. The memory is enough for a million cells, and stops a sheet that only claims more.
_CEILINGS = {"seconds": 60, "megabytes": 250}


def read_table(
    path: Path, sheet: str | None, wanted: Collection[str], *, as_shown: bool = False
) -> Table:
    """Raises ValueError if the fault is with `sheet`, and InputError if it is in the file."""
    return from_records(*_records(path, sheet, wanted, as_shown), wanted, as_shown=as_shown)


def read_cells(path: Path, sheet: str | None, *, as_shown: bool = False) -> list[list[str]]:
    """The rows that are not empty, all of one length. It raises as `read_table` does."""
    return as_grid(*_records(path, sheet, (), as_shown), as_shown=as_shown)


def _records(
    path: Path, sheet: str | None, wanted: Collection[str], as_shown: bool
) -> tuple[Iterable[Record], str]:
    """With the table's name."""
    raw, name = read_bytes(path, MAX_TABLE_BYTES), str(path)
    if raw.startswith(_WORKBOOK_MARKS):
        title, records = _sheet(raw, name, sheet, wanted, as_shown)
        return records, f"{name} [{title}]"
    if sheet is not None:
        raise ValueError(f"{path.name} is plain text, which has no sheets. Remove 'sheet'.")
    return read_records(decode(raw, name, MAX_TABLE_BYTES), name, wanted), name


def _sheet(
    raw: bytes, name: str, asked: str | None, wanted: Collection[str], as_shown: bool
) -> tuple[str, list[Record]]:
    from pnp.guarded import OverLimitError, guarded
    from pnp.spec.tables.workbook import SEPARATOR

    try:
        reader = "pnp.spec.tables.workbook:read_sheets"
        titles, grids = guarded(reader, raw, asked, as_shown, **_CEILINGS)
    except OverLimitError as error:
        message = f"The spreadsheet is over the limit of {error}."
        mend = "Delete stray cells far from the table, pick a 'sheet', or save it as CSV."
        raise InputError(Problem("limit", message, mend, Place(name))) from None
    except ValueError as error:
        message = f"This spreadsheet cannot be read ({error})."
        mend = "Save it again as .xlsx, .ods or CSV, with no password."
        raise InputError(Problem("table", message, mend, Place(name))) from None
    if not grids:
        asked = asked or ""
        raise ValueError(f"There is no sheet {excerpt(asked)}. {suggest(asked, titles)}")
    sheets = {
        title: [
            Record([cell.strip() for cell in row.split(SEPARATOR)], number, number)
            for number, row in enumerate(grid, 1)
            if row.replace(SEPARATOR, "").strip()
        ]
        for title, grid in grids.items()
    }

    def fitness(title: str) -> int:
        records = sheets[title]
        return count_matches(records[find_header(records, wanted)], wanted) if records else -1

    # A workbook often opens with notes, so the first sheet that has the columns is the table.
    best = max(sheets, key=fitness)
    return best, sheets[best]
