"""The cells of a spreadsheet, as text. This runs in the guarded process."""

import re
from datetime import datetime, time
from io import BytesIO
from zipfile import ZipFile

from pnp.spec.tables.formulas import NO_RESULT
from pnp.spec.tables.limits import MAX_CELLS

_MAX_CHARACTERS = 20_000_000
# Each is a substring that is quick to test for, a pattern, and its replacement.
_FAILURES = (
    (b' t="e"', rb'(<c [^<>]*)t="e"', rb'\1t="str"'),
    (b'type="error"', rb'office:string-value=""(?=[^<>]*type="error")', b""),
    (
        b"</f>",
        rb'<c (?![^<>]*t="str")[^<>]*?(r="\w+")[^<>]*><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>',
        rb'<c \1 t="str"><v>%b</v></c>' % NO_RESULT.encode(),
    ),
)


def read_sheets(raw: bytes, wanted: str | None) -> tuple[list[str], dict[str, list[list[str]]]]:
    """Every sheet's name, and the cells of the one that is wanted or else of all visible ones."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(BytesIO(_with_failures_shown(raw)))
    sheets = {}
    cells = characters = 0
    for about in book.sheets_metadata:
        hidden = about.visible != SheetVisibleEnum.Visible
        if hidden if wanted is None else about.name.strip().lower() != wanted.strip().lower():
            continue
        sheet = book.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        cells += (last_row + 1) * (last_column + 1)
        if cells > MAX_CELLS:
            raise MemoryError
        rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
        _fill_merged(rows, sheet.merged_cell_ranges or [])
        characters += sum(len(cell) for row in rows for cell in row)
        if characters > _MAX_CHARACTERS:
            raise MemoryError
        sheets[about.name] = rows
    return book.sheet_names, sheets


def _with_failures_shown(raw: bytes) -> bytes:
    """Calamine reads a formula that failed, or was never worked out, as an empty cell."""
    if not raw.startswith(b"PK") or b"xl/workbook.bin" in raw:
        return raw
    copy = BytesIO()
    with ZipFile(BytesIO(raw)) as book, ZipFile(copy, "w") as shown:
        for name in book.namelist():
            if name.endswith((".xml", ".rels", "mimetype")):
                content = book.read(name)
                for sign, old, new in _FAILURES:
                    content = re.sub(old, new, content) if sign in content else content
                shown.writestr(name, content)
    return copy.getvalue()


def _fill_merged(
    rows: list[list[str]], ranges: list[tuple[tuple[int, int], tuple[int, int]]]
) -> None:
    """A cell that is merged downwards belongs to each row that has anything of its own."""
    for (top, left), (bottom, _) in ranges:
        for row in rows[top + 1 : bottom + 1]:
            if any(row) and left < len(row):
                row[left] = rows[top][left]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float):
        # Spreadsheets show fifteen digits, which hides the error in 0.1 + 0.2.
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)
