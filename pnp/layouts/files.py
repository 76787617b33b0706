"""Layout files: YAML, JSON and JSON Lines, lists of codes, and a mechanism's freehand forms."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pnp.layouts.codes import looks_like_code
from pnp.layouts.layout import RECORD_FORMAT, Layout
from pnp.layouts.mechanism import Entry, Mechanism
from pnp.problems import InputError, Place, Problem, closest
from pnp.spec.files import MEGABYTE
from pnp.spec.tree import parse_trees

MOST_LAYOUT_BYTES = 256 * MEGABYTE


def read_entries(text: str, name: str, mechanism: Mechanism) -> Iterator[Entry]:
    found = False
    for entry in _entries(text, name, mechanism):
        found = True
        yield entry
    if not found:
        raise InputError(_not_a_layout(mechanism, {}).at(Place(name)))


def complete(entry: Entry, mechanism: Mechanism) -> Entry:
    """An entry with the mechanism's own fields, taken from its code if it has only that."""
    fields = entry.fields
    if str(fields.get("format", RECORD_FORMAT)) != str(RECORD_FORMAT):
        message = f"This pnp reads layouts of format {RECORD_FORMAT}, not {fields['format']}."
        raise InputError(Problem("format", message, "Install a newer pnp.", entry.place))
    if all(fields.get(name) is not None for name in mechanism.own_fields):
        return entry
    if not isinstance(fields.get("code"), str):
        raise InputError(_not_a_layout(mechanism, fields).at(entry.place))
    try:
        return Entry(mechanism.decode(fields["code"]).fields, entry.place)
    except InputError as error:
        raise InputError(*(problem.at(entry.place) for problem in error.problems)) from None


def json_lines(layouts: Iterable[Layout]) -> Iterator[str]:
    encode = json.JSONEncoder(check_circular=False).encode
    return (encode(layout.record()) + "\n" for layout in layouts)


def json_list(layouts: Iterable[Layout]) -> Iterator[str]:
    yield "["
    for index, line in enumerate(json_lines(layouts)):
        yield ("," if index else "") + "\n" + line.rstrip()
    yield "\n]\n"


def yaml_documents(layouts: Iterable[Layout]) -> Iterator[str]:
    """A document a layout, without the verdicts: an edit would make them false."""
    import yaml

    for layout in layouts:
        record = layout.record()
        kept = ("format", "game", "board", "players", "code", "style", *layout.fields)
        plain = json.loads(json.dumps({key: record[key] for key in kept if key in record}))
        yield yaml.safe_dump(
            plain, sort_keys=False, default_flow_style=None, explicit_start=True, allow_unicode=True
        )


def _entries(text: str, name: str, mechanism: Mechanism) -> Iterator[Entry]:
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if lines and isinstance(_json_or_none(lines[0][1]), dict):
        for number, line in lines:
            place = Place(name, number, 1)
            if (record := _json_or_none(line)) is None:
                mend = "Keep each layout whole, on a line of its own."
                raise InputError(Problem("syntax", "This line is not valid JSON.", mend, place))
            yield _entry(record, place, mechanism)
    elif isinstance(whole := _json_or_none(text), dict | list):
        yield from (_entry(item, Place(name), mechanism) for item in _records(whole))
    elif freehand := mechanism.read_freehand(text, name):
        yield from freehand
    elif lines and all(looks_like_code(line) for _, line in lines):
        yield from (Entry({"code": line}, Place(name, number, 1)) for number, line in lines)
    else:
        for tree in parse_trees(text, name):
            if tree.problems:
                raise InputError(*tree.problems)
            for index, item in enumerate(_records(tree.data) if tree.data else []):
                place = tree.start if item is tree.data else tree.place(index)
                yield _entry(item, place, mechanism)


def _records(data: Any) -> list[Any]:
    many = isinstance(data, list) and all(isinstance(item, dict) for item in data)
    return data if many else [data]


def _entry(data: Any, place: Place, mechanism: Mechanism) -> Entry:
    if isinstance(data, dict):
        return Entry({key.strip().lower(): value for key, value in data.items()}, place)
    if isinstance(data, list) and len(mechanism.own_fields) == 1:
        return Entry({mechanism.own_fields[0]: data}, place)
    raise InputError(_not_a_layout(mechanism, {}).at(place))


def _json_or_none(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_duplicates)
    except (ValueError, RecursionError):
        return None


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refusing here hands the text to the YAML reader, which says where the duplicate is."""
    record = dict(pairs)
    if len(record) < len(pairs):
        raise ValueError("duplicate key")
    return record


def _not_a_layout(mechanism: Mechanism, fields: Mapping[str, Any]) -> Problem:
    missing = [name for name in mechanism.own_fields if fields.get(name) is None]
    mend = "Save one with 'pnp layout GAME --out layout.yaml' to see the form."
    for key in fields:
        if key not in mechanism.own_fields and (meant := closest(key, missing)):
            mend = f"Did you mean '{meant}' for '{key}'?"
    wanted = ", ".join(f"'{name}'" for name in missing)
    return Problem("missing", f"There is no layout here: it needs {wanted}, or a 'code'.", mend)
