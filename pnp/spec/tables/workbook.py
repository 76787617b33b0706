"""The cells of a spreadsheet, as text. This runs in the guarded process."""

from datetime import datetime, time
from io import BytesIO

from pnp.spec.tables.limits import MOST_CELLS

_MOST_CHARACTERS = 20_000_000


def read_sheets(raw: bytes, wanted: str | None) -> tuple[list[str], dict[str, list[list[str]]]]:
    """Every sheet's name, and the cells of the one that is wanted or else of all visible ones."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(BytesIO(raw))
    sheets = {}
    cells = characters = 0
    for about in book.sheets_metadata:
        hidden = about.visible != SheetVisibleEnum.Visible
        if hidden if wanted is None else about.name.strip().lower() != wanted.strip().lower():
            continue
        sheet = book.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        cells += (last_row + 1) * (last_column + 1)
        if cells > MOST_CELLS:
            raise MemoryError
        rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
        characters += sum(len(cell) for row in rows for cell in row)
        if characters > _MOST_CHARACTERS:
            raise MemoryError
        sheets[about.name] = rows
    return book.sheet_names, sheets


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float):
        # Spreadsheets show fifteen digits, which hides the error in 0.1 + 0.2.
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)
