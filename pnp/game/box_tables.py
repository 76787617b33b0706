"""Reads the files that tables in boxes name. Each is read once, however many pieces show it."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from pnp.drawing.text.markup import inline_names
from pnp.problems import InputError, excerpt, suggest
from pnp.spec.folders import Folders
from pnp.spec.options import Vocabularies
from pnp.spec.placeholders import fill, names_in
from pnp.spec.tables.formulas import formula_fault

#: Gives a file's cells, from a sheet if one is named, and as shown if asked. Raises ValueError.
ReadSheet = Callable[[str | None, bool], list[list[str]]]


def table_reader(
    folders: Folders, values: Mapping[str, str], known: Vocabularies
) -> Callable[[str], ReadSheet]:
    """`values` are what a placeholder in a cell may look up."""

    def cell_fault(cell: str) -> str:
        for name in names_in(cell):
            return f"There is no value called '{name}'. {suggest(name, values)}".strip()
        try:
            for name in inline_names(cell) if "[[" in cell else ():
                known["picture" if "." in name else "icon"](name)
        except ValueError as error:
            return str(error)
        return formula_fault(cell) or ""

    @cache
    def cells_or_fault(name: str, sheet: str | None, as_shown: bool) -> list[list[str]] | str:
        from pnp.spec.tables.reading import read_cells

        try:
            rows = read_cells(folders.find(name), sheet and str(sheet), as_shown=as_shown)
        except ValueError as error:
            return str(error)
        except InputError as error:
            first = error.problems[0]
            line = f", line {first.place.line}" if first.place and first.place.line else ""
            return f"{name}{line}: {first.text}"
        rows = [[fill(cell, values) for cell in row] for row in rows]
        for cell in dict.fromkeys(cell for row in rows for cell in row):
            if fault := cell_fault(cell):
                return f"{name}, in the cell {excerpt(cell)}: {fault}"
        return rows or f"{name} is empty."

    def read(name: str, sheet: str | None, as_shown: bool) -> list[list[str]]:
        if isinstance(found := cells_or_fault(name, sheet, as_shown), str):
            raise ValueError(found)
        return found

    return lambda name: partial(read, name)
