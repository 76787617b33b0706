"""A part's rows: read its table, keep those that it asks for, and work out its lookups."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from pathlib import Path

from pydantic import ValidationError

from pnp.game.part_reading.written_part import WrittenPart, is_free_text
from pnp.problems import InputError, Problem, also_in, closest, excerpt, suggest
from pnp.spec.conditions import Condition, parse_condition, passes
from pnp.spec.folders import Folders
from pnp.spec.options import MAX_ERRORS, dotted
from pnp.spec.placeholders import column_name, comparable, fill, fill_markup, fill_or_drop, names_in
from pnp.spec.tables.source import RowSource
from pnp.spec.tables.table import MAX_ROW_FAULTS, Table, from_spec
from pnp.spec.values import Quantity, parse_count

_QUANTITY = re.compile(
    r"(card )?(qty|qnty|quant|quantity|copies|copy|count|num|number|amount|how many)\.?"
    r"|(number|num|no|#)\.? (of )?(copies|cards|pieces|tokens)"
)


_READY_MADE = {"heading", "text", "corner", "footer", "label"}
_BACK = re.compile(r"((card|deck)[ _-]?)?_?back", re.IGNORECASE)
_TOTAL = re.compile(r"(grand )?(totals?|sum):?", re.IGNORECASE)


def read_rows(written: WrittenPart, folders: Folders) -> Table | None:
    options = written.options
    given = {key: options[key] for key in ("data", "sheet", "cells") if key in options}
    try:
        source = RowSource.model_validate(given)
    except ValidationError:
        return None  # the part's own validation says why
    wanted, at_fault = written.wanted_columns(), "data"
    try:
        if isinstance(source.data, str):
            path = folders.find_file_or_folder(source.data)
            at_fault = "data" if source.sheet is None else "sheet"
            table = _read_path(written, source, path, wanted)
        else:
            table = from_spec(written.tree, (*written.path, "data"))
    except ValueError as error:
        written.fault("file", (at_fault,), str(error))
        return None
    except InputError as error:
        written.tree.problems += error.problems
        return None
    if not table.is_folder:
        _warn_about_table(written, table, wanted)
    add_count(written, table)
    return table


def _read_path(written: WrittenPart, source: RowSource, path: Path, wanted: set[str]) -> Table:
    if path.is_file():
        from pnp.spec.tables.reading import read_table

        sheet = source.sheet and str(source.sheet)
        return read_table(path, sheet, wanted, as_shown=source.cells == "shown")
    from pnp.spec.tables.picture_folder import read_folder

    if source.sheet is not None:
        raise ValueError(f"{path.name} is a folder, which has no sheets. Remove 'sheet'.")
    table, warnings = read_folder(path, str(source.data))
    written.warnings += warnings
    return table


def add_count(written: WrittenPart, table: Table) -> None:
    if "count" in table.columns:
        written.options.setdefault("count", "{{ count }}")


def add_picture(written: WrittenPart, table: Table) -> None:
    """A folder's pictures are shown without being asked for."""
    options = written.options
    if not table.is_folder or "file" in written.wanted_columns():
        return
    # A ready-made face would hide a background.
    key = "image" if options.keys() & _READY_MADE or "background" in options else "background"
    if key in written.kind.model_fields and "image" not in options:
        options[key] = "{{ file }}"
    else:
        mend = 'Quote them, as in image: "{{ file }}" in a box.'
        written.warn("unused-column", ("data",), "The folder's pictures are not printed.", mend)


def chosen_rows(written: WrittenPart, table: Table, values: Mapping[str, str]) -> Table:
    where, unless = (_condition(written, table, key) for key in ("where", "unless"))
    rows = [row for row in table.rows if passes(row.cells, where, unless)]
    for row in rows:
        row.cells.update({c: fill(cell, values) for c, cell in row.cells.items() if "{{" in cell})
    # A row that is not printed may be unfinished, so nothing in it is checked.
    printed = [row for row in rows if not _is_omitted(written, row.cells)]
    table = replace(table, rows=printed, omitted=len(rows) - len(printed))
    _check_cells(written, table, values)
    _warn_about_rows(written, table)
    return table


def settle_rows(written: WrittenPart, whole: Table, printed: Table) -> None:
    """Works out the lookups of the rows to be printed."""
    _warn_about_conditions(written, whole)
    for name in written.lookups:
        _look_up(written, printed, name)


def _is_omitted(written: WrittenPart, cells: Mapping[str, str]) -> bool:
    count = written.options.get("count")
    with suppress(ValueError):
        return isinstance(count, str) and parse_count(fill_or_drop(count, cells)) == Quantity(0)
    return False


def _check_cells(written: WrittenPart, table: Table, values: Mapping[str, str]) -> None:
    unknown = (
        (index, column, name)
        for index, row in enumerate(table.rows)
        for column, cell in row.cells.items()
        if "{{" in cell
        for name in names_in(cell)
        if name.startswith(("values.", "game."))
    )
    mend = cache(lambda name: suggest(name, values))
    written.tree.problems += table.faults(
        (index, column, Problem("placeholder", f"There is no value called '{name}'.", mend(name)))
        for index, column, name in unknown
    )


def _warn_about_rows(written: WrittenPart, table: Table) -> None:
    for name in [row.cells["name"] for row in table.rows] if table.is_folder else ():
        if _BACK.fullmatch(name) and "where" not in written.options:
            message = f"The picture '{name}' looks like a back, and is printed as a front."
            mend = f"Move it to another folder, or add unless: {{name: {name}}}."
            written.warn("stray-row", ("data",), message, mend)
    strays = [row for row in table.rows if row.is_stray and any(row.cells.values())]
    if strays := [row for row in strays if not any(map(_TOTAL.fullmatch, row.cells.values()))]:
        text = excerpt(next(filter(None, strays[0].cells.values())))
        message = f"Row {strays[0].number} holds only {text}, like a note, and is printed."
        mend = "Delete it, fill it in, or leave it out with 'unless'."
        problem = Problem("stray-row", message, mend, strays[0].place)
        written.warnings.append(also_in(problem, "row", [row.number for row in strays[1:]]))
    blank = [row.number for row in table.rows if row.cells and not any(row.cells.values())]
    if table.name and blank and table.positions.keys() - {"count"}:
        others = f" (and {len(blank) - 1:,} more)" if blank[1:] else ""
        message = f"Row {blank[0]}{others} is blank in every column that is used, and is printed."
        mend = "Delete it, leave it out with 'unless', or give it a count."
        written.warn("blank-row", ("data",), message, mend)


def _warn_about_conditions(written: WrittenPart, table: Table) -> None:
    """A typo in the condition of a box or a back would silently hide or show it on every piece."""
    present: dict[str, list[str]] = {}
    for path, column in islice(dict(written.tested_columns()).items(), MAX_ERRORS):
        is_condition = path[-2:-1] in (("when",), ("unless",)) and written.is_conditional(path[:-2])
        if not is_condition or column not in table.columns:
            continue
        if column not in present:
            present[column] = sorted({comparable(row.cells[column]) for row in table.rows})
        with suppress(ValueError):
            expected = parse_condition(written.tree.get(*written.path, *path[:-1]))[column]
            if expected and all(expected) and set(expected).isdisjoint(present[column]):
                message = f"No row has {excerpt(expected[0])} in the column '{column}'."
                written.warn("value", path, message, suggest(expected[0], present[column], 200))


def _warn_about_table(written: WrittenPart, table: Table, wanted: set[str]) -> None:
    if hiding := [row for row in table.rows if row.may_hide_rows]:
        message = f"Row {hiding[0].number} opens a quote that takes in what look like later rows."
        mend = 'If they are rows, close it, and write a quote inside quoted text as "".'
        problem = Problem("open-quote", message, mend, hiding[0].place)
        written.warnings.append(also_in(problem, "row", [row.number for row in hiding[1:]]))
    unused = {column: header for column, header in table.columns.items() if column not in wanted}
    for column, header in unused.items():
        if _QUANTITY.fullmatch(column):
            message = f"The column '{header}' looks like a quantity, and the spec does not use it."
            mend = f'To print that many of each row, add count: "{{{{ {header} }}}}".'
            written.warn("unused-column", ("data",), message, mend)
    if len(table.rows) > 1 and any(map(_TOTAL.fullmatch, table.rows[-1].cells.values())):
        message = f"Row {table.rows[-1].number} looks like a total, and is printed like any other."
        written.warn("total-row", ("data",), message, "Delete it, or leave it out with 'unless'.")
    if unused and table.columns.keys() & wanted <= {"count"}:
        mend = f'Quote one, as in label: "{{{{ {next(iter(unused.values()))} }}}}".'
        written.warn("unused-column", ("data",), "No column of this table is printed.", mend)


def _condition(written: WrittenPart, table: Table, key: str) -> Condition | None:
    try:
        condition = parse_condition(written.options.get(key))
    except ValueError:
        return None  # it is absent, or the part's own validation says why
    for column, expected in condition.items():
        present = {comparable(row.cells.get(column, "")) for row in table.rows}
        for value in [value for value in expected if value not in present][:MAX_ROW_FAULTS]:
            message = f"No row has {excerpt(value)} in the column '{column}'."
            if key == "where":
                written.fault("value", (key,), message, suggest(value, sorted(present - {""})))
            elif near := closest(value, sorted(present)):  # having none to leave out is usual
                written.warn("value", (key,), message, f"Did you mean '{near}'?")
    return condition


def _look_up(written: WrittenPart, table: Table, name: str) -> None:
    path, lookup = written.lookups[name]
    column = column_name(lookup.column)
    results = {comparable(value): result for value, result in lookup.values.items()}
    unmatched: dict[str, int] = {}
    fill_text = partial(fill_markup, substitute=written.substitute())
    fill_in = fill_text if is_free_text(path) else fill_or_drop
    for index, row in enumerate(table.rows):
        cell = row.cells.get(column, "")
        result = results.get(comparable(cell), lookup.default)
        row.cells[name] = fill_in(result or "", row.cells)
        is_unmatched = result is None and cell
        if is_unmatched and len(unmatched) < MAX_ROW_FAULTS and not written.hides(path, row.cells):
            unmatched.setdefault(cell, index)
    for cell, index in unmatched.items():
        message = f"{dotted((*written.path, *path))} has nothing for {excerpt(cell)}."
        mend = f"{suggest(cell, lookup.values)} Or add it to 'values', or give a 'default'."
        written.tree.problems.append(table.fault(index, column, Problem("value", message, mend)))
