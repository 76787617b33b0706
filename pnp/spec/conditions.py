"""Choices that depend on a column: which rows or boxes are wanted, and lookups."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any

from pydantic import PlainValidator

from pnp.spec.options import Options
from pnp.spec.placeholders import column_name, comparable


def parse_condition(value: Any) -> dict[str, tuple[str, ...]]:
    wanted = {
        column: values if isinstance(values, list) else [values]
        for column, values in (value.items() if isinstance(value, dict) else ())
    }
    if not wanted or not all(isinstance(v, str) for values in wanted.values() for v in values):
        raise ValueError(
            "This takes a column and its value, as in {type: Spell} or {type: [Spell, Item]}."
        )
    return {column_name(column): tuple(map(comparable, v)) for column, v in wanted.items()}


#: Columns, each with the values that it may have.
Condition = Annotated[dict[str, tuple[str, ...]], PlainValidator(parse_condition)]


def passes(
    values: Mapping[str, object], wanted: Condition | None, unwanted: Condition | None
) -> bool:
    def holds(condition: Condition) -> bool:
        return all(comparable(str(values.get(c, ""))) in among for c, among in condition.items())

    return (not wanted or holds(wanted)) and not (unwanted and holds(unwanted))


def is_left_off(written: Mapping[str, Any], cells: Mapping[str, str]) -> bool:
    """Whether a row's cells alone rule out a box or a back, which is not yet validated."""
    with suppress(ValueError):
        when = parse_condition(written["when"]) if "when" in written else None
        unless = parse_condition(written["unless"]) if "unless" in written else None
        tested = {*(when or ()), *(unless or ())}
        return tested <= cells.keys() and not passes(cells, when, unless)
    return False


def is_lookup(written: Any) -> bool:
    return isinstance(written, dict) and isinstance(written.get("column"), str)


class Lookup(Options):
    """In a part with data, this can stand for any single value, and picks it row by row."""

    column: str
    """The column whose value decides."""
    values: dict[str, str]
    """For each value in that column, what to use. Case does not matter."""
    default: str | None = None
    """What to use for any other value. Without it, any other value is an error."""
