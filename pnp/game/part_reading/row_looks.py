"""Sorts a part's rows by the faces and styles that they pick. Each such set is a look."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from pnp.problems import Problem, excerpt, suggest
from pnp.spec.conditions import Lookup
from pnp.spec.definitions import Definitions, Expanded, Keys
from pnp.spec.options import MAX_ERRORS, Options, dotted
from pnp.spec.placeholders import column_name, comparable, names_in
from pnp.spec.row_choice import RowChoice
from pnp.spec.tables.table import RowFault, Table
from pnp.spec.tree import KeyPath

if TYPE_CHECKING:
    from pnp.parts.faces.content_box import ContentBox

_PRINTED = {
    "boxes",
    "background",
    "image",
    "icon",
    "label",
    "heading",
    "text",
    "corner",
    "footer",
    "layout",
}


@dataclass
class Look:
    expanded: Expanded
    #: The indices of its rows.
    rows: list[int] = field(default_factory=list)


def columns_to_pick_from(definitions: Definitions, bare: Expanded) -> set[str]:
    """Any that a look may read. The table is read before it is known which looks there are."""
    columns = {column for choice, _ in bare.picks for column in choice.columns}
    for section in ("faces", "styles"):
        for path, text in definitions.source.strings(section):
            keys = [step for step in path if isinstance(step, str)]
            columns.update(names_in(text))
            if keys[-1] == "column":
                columns.add(column_name(text))
            if keys[-2:-1] in (["when"], ["unless"]):
                columns.add(column_name(keys[-1]))
    return columns


class RowLooks:
    """`keys` are the part's as written. Faults go to the tree's problems."""

    def __init__(self, definitions: Definitions, path: KeyPath, keys: Keys, table: Table) -> None:
        self.definitions, self.path, self.keys, self.table = definitions, path, keys, table
        #: After each series of answers: the next choice to make, or the look that they lead to.
        self._next: dict[tuple[str, ...], RowChoice | Look] = {}
        self._faults: dict[RowFault, None] = {}
        self._unknown = cache(definitions.unknown)

    def sorted(self) -> list[Look]:
        for index in range(len(self.table.rows)):
            if len(self._faults) < MAX_ERRORS:
                self._look_of(index).rows.append(index)
        self.definitions.tree.problems += self.table.faults(self._faults)
        return [step for step in self._next.values() if isinstance(step, Look)]

    def _look_of(self, index: int) -> Look:
        answers: tuple[str, ...] = ()
        while isinstance(step := self._next.get(answers), RowChoice):
            answers += (self._answer(step, index),)
        if step is None:
            expanded = self.definitions.expand(
                self.path, self.keys, lambda choice: self._answer(choice, index)
            )
            answers = ()
            for choice, answer in expanded.picks:
                self._next[answers] = choice
                answers += (answer,)
            step = self._next[answers] = Look(expanded)
        return step

    def _answer(self, choice: RowChoice, index: int) -> str:
        """A name that is defined, or else a blank."""
        cells, columns = self.table.rows[index].cells, choice.columns
        if not check_columns(self.definitions, choice, self.table.columns):
            return ""
        name = choice.name(cells)
        problem = next(self._faults_in(choice, name, cells[columns[0]] if columns else ""), None)
        if problem and not choice.is_moot(cells):
            self._faults[index, next(iter(columns), None), problem] = None
        return "" if problem else comparable(name or "")

    def _faults_in(self, choice: RowChoice, name: str | None, cell: str) -> Iterator[Problem]:
        rule = choice.rule
        if name is None and isinstance(rule, Lookup):
            mend = f"{suggest(cell, rule.values)} Or add it to 'values', or give a 'default'."
            yield Problem("value", f"{dotted(choice.path)} has nothing for {excerpt(cell)}.", mend)
        # A name that a lookup spells out was refused at its own line.
        is_told = isinstance(rule, Lookup) and name in (*rule.values.values(), rule.default)
        if not is_told and (problem := self._unknown(choice.sort, name or "")):
            yield problem


def faceless_rows(look: Look, rows: Table, options: Keys) -> list[Problem]:
    """A warning if a blank cell left these rows with no face, and so with nothing to print."""
    own_face = (*look.expanded.path, "face")
    blank = [c for c, name in look.expanded.picks if c.path[:3] == own_face and not name]
    if not blank or options.keys() & _PRINTED:
        return []
    message = "This picks no face, so the piece is blank."
    problem = Problem("blank-row", message, "Name a face, or leave the row out with 'unless'.")
    column = next(iter(blank[0].columns), None)
    return rows.faults((index, column, problem) for index in range(len(rows.rows)))


def mark_picked_fills(forms: Iterable[Options]) -> None:
    """A fill that differs between a part's looks tells its rows apart, so ink modes keep it."""
    places: dict[KeyPath, list[ContentBox]] = {}
    for form in {id(form): form for form in forms}.values():
        for side in (), ("back",):
            face = getattr(form, "back", None) if side else form
            for path, box in _boxes_in(getattr(face, "boxes", {}), side):
                places.setdefault(path, []).append(box)
    for boxes in places.values():
        if any(box.fill != boxes[0].fill for box in boxes):
            for box in boxes:
                box.mark_fill_picked()


def _boxes_in(
    boxes: Mapping[str, "ContentBox"], path: KeyPath
) -> Iterator[tuple[KeyPath, "ContentBox"]]:
    for name, box in boxes.items():
        yield (inner := (*path, "boxes", name)), box
        yield from _boxes_in(box.inner, inner)


def check_columns(definitions: Definitions, choice: RowChoice, known: Mapping[str, str]) -> bool:
    """Whether the table has every column that a choice reads."""
    missing = [column for column in choice.columns if column not in known]
    for column in missing[:1]:
        mend = suggest(column, known) or "Add 'data', with a table."
        message = f"A {choice.sort} is picked by a row's cells, and there is no column '{column}'."
        definitions.fault(choice.path, message, mend)
    return not missing
