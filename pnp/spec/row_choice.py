"""A face or a style that each row of a table picks for itself."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from pnp.spec.conditions import Lookup, is_left_off
from pnp.spec.placeholders import column_name, comparable, fill_or_drop, names_in
from pnp.spec.tree import KeyPath

Sort = Literal["face", "style"]


class RowChoice(NamedTuple):
    sort: Sort
    #: Where it was written.
    path: KeyPath
    #: A text with placeholders, or a lookup.
    rule: str | Lookup
    #: The boxes and the back that it lies in.
    holders: tuple[Mapping[str, Any], ...]

    @property
    def columns(self) -> list[str]:
        """All that it reads, the one that decides first."""
        if isinstance(self.rule, str):
            return names_in(self.rule)
        results = [*self.rule.values.values(), self.rule.default or ""]
        return [column_name(self.rule.column), *(n for text in results for n in names_in(text))]

    def name(self, cells: Mapping[str, str]) -> str | None:
        """The name that a row picks: blank for none, and None if a lookup lacks its cell."""
        if isinstance(self.rule, str):
            return fill_or_drop(self.rule, cells)
        cell = comparable(cells.get(self.columns[0], ""))
        results = (text for value, text in self.rule.values.items() if comparable(value) == cell)
        result = next(results, self.rule.default)
        return None if result is None and cell else fill_or_drop(result or "", cells)

    def is_moot(self, cells: Mapping[str, str]) -> bool:
        """Whether the row does not show what it is for."""
        return any(is_left_off(holder, cells) for holder in self.holders)
