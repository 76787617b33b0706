"""Layout files: YAML, JSON and JSON Lines, lists of codes, and a mechanism's freehand forms."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import Any

from pnp.layouts.codes import looks_like_code
from pnp.layouts.layout import RECORD_FORMAT, Entry, Layout
from pnp.layouts.mechanism import Mechanism
from pnp.problems import InputError, Place, Problem, closest, excerpt
from pnp.spec.files import MEGABYTE
from pnp.spec.tree import MAX_DEPTH, parse_trees

MAX_LAYOUT_BYTES = 256 * MEGABYTE

# Code fences and comment lines, which come with a layout pasted from a forum or a chat.
_WRAPPING = re.compile(r"^[ \t]*(```|~~~|//).*", re.MULTILINE)
_SURROGATE = re.compile("[\ud800-\udfff]")
_TOO_LONG = 10**1000
_RECORD_KEYS = {
    "balance",
    *("format", "game", "board", "players", "code", "style", "grade"),
    *("legal", "solvable", "fair", "problems", "routes", "remove", "witness"),
}


def read_entries(text: str, name: str, mechanism: Mechanism) -> Iterator[Entry]:
    found = False
    plain = _WRAPPING.sub("", _SURROGATE.sub("\ufffd", text).replace("\u00a0", " "))
    for entry in _entries(plain, name, mechanism):
        found = True
        yield entry
    if not found:
        raise InputError(_not_a_layout(mechanism, {}).at(Place(name)))


def entry_from_record(record: Mapping[str, Any], mechanism: Mechanism) -> Entry:
    """The entry for a record passed to the API. The limits on files apply to it too."""
    return _entry(_plain(record), None, mechanism)


def expand_code(entry: Entry, mechanism: Mechanism) -> Entry:
    """An entry with the mechanism's own fields, taken from its code if it has only that."""
    fields = entry.fields
    if (written := fields.get("format")) not in (None, RECORD_FORMAT, str(RECORD_FORMAT)):
        message = f"This pnp reads layouts of format {RECORD_FORMAT}, not {excerpt(str(written))}."
        mend = f"Install a newer pnp, or if it is a slip, write 'format: {RECORD_FORMAT}'."
        raise InputError(Problem("format", message, mend, entry.place))
    if "players" not in fields and (hint := _spelling_hint(mechanism, fields, ["players"])):
        raise InputError(Problem("key", "A key is misspelt.", hint, entry.place))
    given = [fields.get(name) is not None for name in mechanism.judge.required_fields]
    if all(given):
        return entry
    # If an edit broke some of the fields, report that; using the code would ignore the edit.
    damaged = any(given) or _spelling_hint(mechanism, fields, mechanism.judge.required_fields)
    if damaged or not isinstance(fields.get("code"), str):
        raise InputError(_not_a_layout(mechanism, fields).at(entry.place))
    try:
        return Entry(mechanism.judge.write(mechanism.judge.decode(fields["code"])), entry.place)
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
    """One document for each layout, without the verdicts: an edit would make them false."""
    import yaml

    for layout in layouts:
        record = layout.record()
        kept = ("format", "game", "board", "players", "code", "style", *layout.fields)
        plain = json.loads(json.dumps({key: record[key] for key in kept if key in record}))
        yield yaml.safe_dump(
            plain, sort_keys=False, default_flow_style=None, explicit_start=True, allow_unicode=True
        )


def _entries(text: str, name: str, mechanism: Mechanism) -> Iterator[Entry]:
    numbered = enumerate(map(str.strip, text.split("\n")), 1)
    lines = [(number, line) for number, line in numbered if line and line[0] != "#"]
    if lines and isinstance(_json_or_none(lines[0][1]), dict):
        for number, line in lines:
            place = Place(name, number, 1)
            if (record := _json_or_none(line)) is None:
                mend = "Keep each layout whole, on a line of its own, with no comma at the end."
                raise InputError(Problem("syntax", "This line is not valid JSON.", mend, place))
            yield _entry(record, place, mechanism)
    elif isinstance(whole := _json_or_none(text), dict | list):
        records = _records(whole)
        for number, item in enumerate(records, 1):
            place = Place(f"{name}, layout {number}" if len(records) > 1 else name)
            yield _entry(item, place, mechanism)
    elif freehand := mechanism.text_map.read(text, name):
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


def _entry(data: Any, place: Place | None, mechanism: Mechanism) -> Entry:
    if isinstance(data, dict):
        return Entry({key.strip().lower(): value for key, value in data.items()}, place)
    if isinstance(data, list) and len(mechanism.judge.required_fields) == 1:
        return Entry({mechanism.judge.required_fields[0]: data}, place)
    raise InputError(_not_a_layout(mechanism, {}).at(place))


def _plain(value: Any, depth: int = 0) -> Any:
    """A copy made of dicts and lists, with its depth and its numbers' size limited."""
    if depth > MAX_DEPTH:
        message = f"This layout is nested more than {MAX_DEPTH} deep."
        raise InputError(Problem("limit", message, "Give it in the form of a record."))
    if isinstance(value, Mapping):
        return {str(_plain(key, depth)): _plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple | Set):
        return [_plain(item, depth + 1) for item in value]
    # Python refuses to print a number of thousands of digits.
    return "..." if isinstance(value, int) and abs(value) >= _TOO_LONG else value


def _json_or_none(text: str) -> Any:
    try:
        data = json.loads(text, object_pairs_hook=_without_duplicates)
    except (ValueError, RecursionError):
        return None
    return None if _too_deep(data) else data


def _too_deep(data: Any) -> bool:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(MAX_DEPTH):
        nested = (item.values() if isinstance(item, dict) else item for item in level)
        level = [inner for items in nested for inner in items if isinstance(inner, dict | list)]
        if not level:
            return False
    return True


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Raises on a duplicate key, so that the YAML reader takes over and reports its place."""
    record = dict(pairs)
    if len(record) < len(pairs):
        raise ValueError("duplicate key")
    return record


def _not_a_layout(mechanism: Mechanism, fields: Mapping[str, Any]) -> Problem:
    missing = [name for name in mechanism.judge.required_fields if fields.get(name) is None]
    usual = "Save one with 'pnp layout GAME --out layout.yaml' to see the form."
    wanted = ", ".join(f"'{name}'" for name in missing)
    otherwise = "" if "code" in fields else ", or a 'code'"
    message = f"There is no layout here: it needs {wanted}{otherwise}."
    return Problem("missing", message, _spelling_hint(mechanism, fields, missing) or usual)


def _spelling_hint(
    mechanism: Mechanism, fields: Mapping[str, Any], wanted: Sequence[str]
) -> str | None:
    """The mend for a key that is a misspelling of a wanted one."""
    for key in fields:
        known = key in _RECORD_KEYS or key in mechanism.judge.required_fields
        if not known and (meant := closest(str(key), wanted)):
            return f"Did you mean '{meant}' for {excerpt(str(key))}?"
    return None
