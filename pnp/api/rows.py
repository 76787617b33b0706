"""Give a part its table, and check every row against the options that it fills in."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from pnp.drawing.markup import inline_names
from pnp.parts.part import PIECE_VALUES, CountedPart, Part
from pnp.problems import InputError, Problem, excerpt, suggest
from pnp.spec.conditions import Lookup, parse_condition, passes
from pnp.spec.folders import Folders
from pnp.spec.options import MOST_TOLD, Vocabularies, dotted, explain, validate
from pnp.spec.placeholders import (
    column_name,
    comparable,
    fill,
    fill_or_drop,
    names_in,
    unknown_placeholders,
)
from pnp.spec.tables.source import RowSource
from pnp.spec.tables.table import Table, from_spec
from pnp.spec.tree import KeyPath, Tree

_MOST_ROW_FAULTS = 20
_CONDITIONS = ("where", "when", "unless")
_LITERAL = ("data", "replace", *_CONDITIONS)
# Any text will do for these, so rows that differ only in them need not be checked apart.
_FREE_TEXT = ("label", "text", "heading", "corner", "footer", "name")
_QUANTITY = re.compile(
    r"(card )?(qty|qnty|quant|quantity|copies|copy|count|num|number|amount|how many)\.?"
    r"|(number|num|no|#)\.? (of )?(copies|cards|pieces|tokens)"
)


class PartReader:
    """Reads one part. Faults go to `tree.problems`, and doubts to `warnings`."""

    def __init__(
        self, kind: type[Part], tree: Tree, key: str, known: Vocabularies, values: Mapping[str, str]
    ) -> None:
        self.kind, self.tree, self.known, self.values = kind, tree, known, values
        self.path: KeyPath = ("parts", key)
        self.options: dict[str, Any] = tree.get(*self.path)
        self.lookups: dict[str, tuple[KeyPath, Lookup]] = {}
        self.warnings: list[Problem] = []

    def read(self, folders: Folders) -> Part | None:
        before = len(self.tree.problems)
        if not (issubclass(self.kind, CountedPart) and "data" in self.options):
            self._gather_lookups(self.options, ())
            needing = [(key,) for key in ("sheet", "where", "unless") if key in self.options]
            for path in [*needing, *(path for path, _ in self.lookups.values())]:
                if issubclass(self.kind, CountedPart):
                    self._fault("value", path, "This needs rows.", "Add 'data', with a table.")
                else:
                    self._fault("value", path, "This kind of part has no rows.", "Remove it.")
            if len(self.tree.problems) > before:
                return None
            self._check_names(())
            return validate(self.kind, self.tree, self.path, self.known)
        self._gather_lookups(self.options, ())
        table = self._table(folders)
        if table is not None:
            self._check_names([*table.columns, *self.lookups])
        if table is None or len(self.tree.problems) > before:
            self._validated(self._templates())
            return None
        table = self._looked_up(self._chosen_rows(table))
        templates = self._templates()
        part, by_row = self._validated(templates)
        self._check_lookups()
        if len(self.tree.problems) == before:
            self._check_rows(table, templates)
        if len(self.tree.problems) > before:
            return None
        variants = [self._variant(by_row, row.cells) for row in table.rows] if by_row else []
        lead = part or (variants[0] if variants else self._variant(by_row, None))
        assert isinstance(lead, CountedPart)
        return lead.with_table(table, variants)

    def _fault(self, kind: str, path: KeyPath, message: str, mend: str = "") -> None:
        where = (*self.path, *path)
        self.tree.problems.append(
            Problem(kind, f"{dotted(where)}: {message}", mend, self.tree.place(*where))
        )

    def _strings(self) -> Iterator[tuple[KeyPath, str]]:
        for key in self.options:
            if key not in _LITERAL:
                for path, text in self.tree.strings(*self.path, key):
                    yield path[len(self.path) :], text

    def _conditions(self) -> Iterator[tuple[KeyPath, str]]:
        """Each column that a condition tests, with the path of the test."""
        for path, _ in self.tree.strings(*self.path):
            inner = tuple(step for step in path[len(self.path) :] if isinstance(step, str))
            is_users_name = inner[0] in ("data", "replace") or inner[-3:-2] == ("boxes",)
            if len(inner) > 1 and inner[-2] in _CONDITIONS and not is_users_name:
                yield inner, column_name(inner[-1])

    def _gather_lookups(self, node: Any, path: KeyPath) -> None:
        """Each lookup becomes a column of its own, and a placeholder takes its place."""
        for step in list(node) if isinstance(node, dict) else range(len(node)):
            child = node[step]
            if step in _LITERAL or isinstance(child, str):
                continue
            if not (isinstance(child, dict) and isinstance(child.get("column"), str)):
                self._gather_lookups(child, (*path, step))
                continue
            name = f"<lookup {len(self.lookups) + 1}>"
            if lookup := validate(Lookup, self.tree, (*self.path, *path, step)):
                self.lookups[name] = (*path, step), lookup
            node[step] = f"{{{{ {name} }}}}" if lookup else "{{ number }}"

    def _wanted(self) -> set[str]:
        texts = [text for _, text in self._strings()]
        return {
            *(name for text in texts for name in names_in(text)),
            *(column for _, column in self._conditions()),
            *(column_name(lookup.column) for _, lookup in self.lookups.values()),
            *(() if "count" in self.options else ("count",)),
        }

    def _table(self, folders: Folders) -> Table | None:
        try:
            source = RowSource.model_validate(
                {key: self.options[key] for key in ("data", "sheet") if key in self.options}
            )
        except ValidationError:
            return None  # the part's own validation says why
        wanted, option = self._wanted(), "data"
        try:
            if isinstance(source.data, str):
                from pnp.spec.tables.reading import read_table

                file, option = folders.find(source.data), "sheet"
                table = read_table(file, source.sheet, wanted)
            else:
                table = from_spec(self.tree, (*self.path, "data"))
        except ValueError as error:
            self._fault("file", (option,), str(error))
            return None
        except InputError as error:
            self.tree.problems += error.problems
            return None
        for column, written in table.columns.items():
            if column not in wanted and _QUANTITY.fullmatch(column):
                message = (
                    f"{self.path[1]}: the column '{written}' looks like a quantity, "
                    "and the spec does not use it."
                )
                mend = f'To print that many of each row, add count: "{{{{ {written} }}}}".'
                place = self.tree.place(*self.path, "data")
                self.warnings.append(Problem("unused-column", message, mend, place))
        if "count" in table.columns:
            self.options.setdefault("count", "{{ count }}")
        return table

    def _check_names(self, columns: Iterable[str]) -> None:
        known = [*columns, *PIECE_VALUES, *self.values]
        for path, text in self._strings():
            place = self.tree.place(*self.path, *path)
            self.tree.problems += [p.at(place) for p in unknown_placeholders(text, known)]
        for path, text in [*self._strings(), *self._replacements()]:
            if fault := self._unknown_inline(text):
                self._fault("icon", path, fault)
        tested = [
            *self._conditions(),
            *(
                ((*path, "column"), column_name(each.column))
                for path, each in self.lookups.values()
            ),
        ]
        for path, column in tested:
            if column not in known:
                self._fault(
                    "value", path, f"There is no column '{column}'.", suggest(column, known)
                )

    def _replacements(self) -> Iterator[tuple[KeyPath, str]]:
        return ((p[len(self.path) :], t) for p, t in self.tree.strings(*self.path, "replace"))

    def _unknown_inline(self, text: str) -> str:
        try:
            for name in inline_names(text):
                self.known["picture" if "." in name else "icon"](name)
        except ValueError as error:
            return str(error)
        return ""

    def _chosen_rows(self, table: Table) -> Table:
        try:
            where, unless = (
                parse_condition(self.options[key]) if key in self.options else None
                for key in ("where", "unless")
            )
        except ValueError:
            return table
        for path, column in self._conditions():
            present = {comparable(row.cells.get(column, "")) for row in table.rows}
            for value in where[column] if where and path[0] == "where" else ():
                if value not in present:
                    message = f"No row has {excerpt(value)} in the column '{column}'."
                    self._fault("value", path, message, suggest(value, sorted(present - {""})))
        return replace(table, rows=[row for row in table.rows if passes(row.cells, where, unless)])

    def _looked_up(self, table: Table) -> Table:
        for row in table.rows:
            row.cells.update({c: fill(t, self.values) for c, t in row.cells.items() if "{{" in t})
        for name, (path, lookup) in self.lookups.items():
            column = column_name(lookup.column)
            faults: dict[str, int] = {}
            results = {comparable(value): result for value, result in lookup.values.items()}
            for index, row in enumerate(table.rows):
                cell = row.cells.get(column, "")
                result = results.get(comparable(cell), lookup.default)
                row.cells[name] = fill(result or "", row.cells)
                if result is None and cell and len(faults) < _MOST_ROW_FAULTS:
                    faults.setdefault(cell, index)
            for cell, index in faults.items():
                message = f"{dotted((*self.path, *path))} has nothing for {excerpt(cell)}."
                mend = f"{suggest(cell, lookup.values)} Or add it to 'values', or give a 'default'."
                self.tree.problems.append(
                    table.fault(index, column, Problem("value", message, mend))
                )
        return table

    def _templates(self) -> dict[KeyPath, str]:
        """The options that a row settles, apart from free text."""
        return {
            path: text
            for path, text in self._strings()
            if path[-1] not in _FREE_TEXT and set(names_in(text)) - set(PIECE_VALUES)
            if not set(names_in(text)) & set(PIECE_VALUES)
        }

    def _errors(self, options: Any) -> tuple[Part | None, list[ErrorDetails]]:
        try:
            return self.kind.model_validate(options, context=self.known), []
        except ValidationError as error:
            return None, error.errors()[:MOST_TOLD]

    def _validated(self, templates: dict[KeyPath, str]) -> tuple[Part | None, dict[KeyPath, str]]:
        """The part as written; or else the options, such as a size, that only a row can settle."""
        part, errors = self._errors(self.options)
        by_row: dict[KeyPath, str] = {}
        for error in errors:
            if causes := _causes(error, templates):
                by_row |= causes
            else:
                self.tree.problems.append(explain(error, self.kind, self.tree, self.path))
        return part, by_row

    def _variant(self, templates: dict[KeyPath, str], cells: Mapping[str, str] | None) -> Any:
        changes = {
            path: fill_or_drop(text, cells) if cells else "" for path, text in templates.items()
        }
        return self._errors(_changed(self.options, changes))[0]

    def _check_lookups(self) -> None:
        """Every result, so that a slip shows before some row comes to need it."""
        for path, lookup in self.lookups.values():
            results: dict[KeyPath, str] = {("values", k): v for k, v in lookup.values.items()}
            results["default",] = lookup.default or ""
            for inner, result in results.items():
                said = self._unknown_inline(result)
                for error in self._errors(_changed(self.options, {path: result}))[1]:
                    if error["loc"] == path and "{{" not in result and error["type"] != "missing":
                        said = self._said(error)
                if said:
                    self._fault("value", (*path, *inner), said)

    def _said(self, error: ErrorDetails) -> str:
        problem = explain(error, self.kind, self.tree, self.path)
        return problem.text.removeprefix(f"{dotted((*self.path, *error['loc']))}: ")

    def _check_rows(self, table: Table, templates: dict[KeyPath, str]) -> None:
        faults: list[Problem] = []
        checked: set[tuple[str, ...]] = set()
        for index, row in enumerate(table.rows):
            changes = {
                path: "" if self._is_hidden(path, row.cells) else fill_or_drop(text, row.cells)
                for path, text in templates.items()
            }
            if (settled := tuple(changes.values())) not in checked:
                checked.add(settled)
                for error in self._errors(_changed(self.options, changes))[1]:
                    names = (
                        n for text in _causes(error, templates).values() for n in names_in(text)
                    )
                    column = next((name for name in names if name in table.columns), None)
                    faults.append(table.fault(index, column, Problem("value", self._said(error))))
            for column, cell in row.cells.items():
                if column in table.columns and (said := self._unknown_inline(cell)):
                    faults.append(table.fault(index, column, Problem("icon", said)))
            if len(faults) >= _MOST_ROW_FAULTS:
                break
        self.tree.problems += faults

    def _is_hidden(self, path: KeyPath, cells: Mapping[str, str]) -> bool:
        if path[-3:-2] != ("boxes",) or path[-1] not in (
            "icon",
            "image",
            "colour",
            "fill",
            "outline",
        ):
            return False
        box = self.tree.get(*self.path, *path[:-1])
        with suppress(ValueError):
            when, unless = (parse_condition(box[k]) if k in box else None for k in _CONDITIONS[1:])
            return not passes(cells, when, unless)
        return False


def _causes(error: ErrorDetails, templates: dict[KeyPath, str]) -> dict[KeyPath, str]:
    if error["type"] in ("extra_forbidden", "missing"):
        return {}
    at = error["loc"]
    return {path: text for path, text in templates.items() if path[: len(at)] == at}


def _changed(options: Any, changes: Mapping[KeyPath, str]) -> Any:
    """A copy with some values replaced. A blank one is left out, so that its default applies."""
    result = {key: value for key, value in options.items() if key != "data"}
    for path, value in changes.items():
        node: Any = result
        for step in path[:-1]:
            node[step] = node[step].copy()
            node = node[step]
        if value or isinstance(node, list):
            node[path[-1]] = value
        else:
            node.pop(path[-1], None)
    return result
