"""YAML as plain mappings, lists and text, remembering where each value was written.

Scalars stay text (`No`, `010`, `1.10`); the option that receives one decides what it means.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from pnp.problems import InputError, Place, Problem
from pnp.spec.files import read_text

KeyPath = tuple[str | int, ...]

MAX_DEPTH = 40
MAX_VALUES = 100_000

_USER_NAMED_GROUPS = ("parts", "seats", "values", "replace", "boxes", "editions", "regions")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Tree:
    """One YAML document. `problems` holds faults that did not stop the reading."""

    data: Any
    start: Place
    values: dict[KeyPath, Place] = field(default_factory=dict)
    keys: dict[KeyPath, Place] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def place(self, *path: str | int) -> Place:
        """Where a value stands, or the nearest key above it that was written."""
        if path in self.values and not isinstance(self.get(*path), dict):
            return self.values[path]
        return self.key_place(*path)

    def key_place(self, *path: str | int) -> Place:
        for length in range(len(path), 0, -1):
            if place := self.keys.get(path[:length]) or self.values.get(path[:length]):
                return place
        return self.start

    def report(self, kind: str, path: KeyPath, message: str, mend: str = "") -> None:
        """Add a problem, placed at the value at `path`."""
        self.problems.append(Problem(kind, message, mend, self.place(*path)))

    def strings(self, *path: str | int) -> Iterator[tuple[KeyPath, str]]:
        """Each piece of text at or below a path."""
        node = self.get(*path)
        if isinstance(node, str):
            yield path, node
        elif node:
            for step in node if isinstance(node, dict) else range(len(node)):
                yield from self.strings(*path, step)

    def copy(self) -> "Tree":
        return Tree(self.data, self.start, dict(self.values), dict(self.keys), list(self.problems))

    def get(self, *path: str | int) -> Any:
        node = self.data
        for step in path:
            try:
                node = None if isinstance(node, str) else node[step]
            except (LookupError, TypeError):
                return None
        return node


def british_spelling(key: str, path: KeyPath) -> str:
    """American spelling is welcome in pnp's own keys. Names that the user chose are kept."""
    is_users_name = path and path[-1] in _USER_NAMED_GROUPS
    return "colour" if key == "color" and not is_users_name else key


def read_tree(path: Path) -> Tree:
    return parse_tree(read_text(path), str(path))


def parse_tree(text: str, name: str, first_line: int = 1) -> Tree:
    trees = list(parse_trees(text, name, first_line))
    if len(trees) > 1:
        message = "A second document starts here."
        raise InputError(Problem("syntax", message, "Remove the '---' line.", trees[1].start))
    return trees[0] if trees else Tree(None, Place(name, first_line, 1))


def parse_trees(text: str, name: str, first_line: int = 1) -> Iterator[Tree]:
    events = yaml.parse(text, Loader=_LOADER)
    try:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield _Builder(events, name, first_line).build()
    except yaml.YAMLError as error:
        raise InputError(_syntax_problem(error, text, name, first_line)) from None


class _Builder:
    def __init__(self, events: Iterator[Any], name: str, first_line: int) -> None:
        self.events = events
        self.name = name
        self.first_line = first_line
        self.anchors: dict[str, Any] = {}
        self.size = 0

    def build(self) -> Tree:
        first = next(self.events)
        self.tree = Tree(None, self.place(first))
        self.tree.data = self.node(first, ())
        return self.tree

    def place(self, event: Any) -> Place:
        mark = event.start_mark
        return Place(self.name, mark.line + self.first_line, mark.column + 1)

    def node(self, event: Any, path: KeyPath) -> Any:
        place = self.tree.values[path] = self.place(event)
        self.check_limits(len(path), place)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = f"'*{event.anchor}' refers to nothing that was finished above it."
                mend = "If it is text, put it in quotes."
                raise InputError(Problem("syntax", message, mend, place))
            return self.copy(self.anchors[event.anchor], len(path), place)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                value.append(self.node(item, (*path, len(value))))
        else:
            value = self.mapping(path, place)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def mapping(self, path: KeyPath, place: Place) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                message = "YAML reads these brackets as a mapping, not as text."
                mend = 'Put the value in quotes: "{{ name }}".'
                raise InputError(Problem("syntax", message, mend, place))
            key, key_place = british_spelling(event.value, path), self.place(event)
            if key in entries:
                first = self.tree.keys[(*path, key)]
                message = f"'{key}' is given twice; the first is on line {first.line}."
                self.tree.problems.append(Problem("duplicate", message, "Keep one.", key_place))
            self.tree.keys[(*path, key)] = key_place
            entries[key] = self.node(next(self.events), (*path, key))
        if isinstance(entries.get("<<"), dict):
            entries = entries.pop("<<") | entries
        return entries

    def copy(self, value: Any, depth: int, place: Place) -> Any:
        self.check_limits(depth, place)
        if isinstance(value, dict):
            return {key: self.copy(item, depth + 1, place) for key, item in value.items()}
        if isinstance(value, list):
            return [self.copy(item, depth + 1, place) for item in value]
        return value

    def check_limits(self, depth: int, place: Place) -> None:
        self.size += 1
        if depth > MAX_DEPTH:
            message = f"Values are nested past the limit of {MAX_DEPTH} levels."
            raise InputError(Problem("limit", message, "Flatten them.", place))
        if self.size > MAX_VALUES:
            message = f"The document expands past the limit of {MAX_VALUES:,} values."
            raise InputError(Problem("limit", message, "Use fewer aliases or entries.", place))


def _syntax_problem(error: yaml.YAMLError, text: str, name: str, first_line: int) -> Problem:
    if isinstance(error, yaml.reader.ReaderError):
        index = max(0, text.find(chr(error.character)))
        line, column = text.count("\n", 0, index), index - text.rfind("\n", 0, index)
        message = f"There is a control character (U+{error.character:04X}) here."
        return Problem("syntax", message, "Delete it.", Place(name, line + first_line, column))
    mark = getattr(error, "problem_mark", None)
    line, column = (mark.line, mark.column) if mark else (0, 0)
    reason = str(getattr(error, "problem", None) or error)
    written = "".join(text.split("\n")[line : line + 1])
    opened = getattr(error, "context_mark", None)
    context = getattr(error, "context", None) or ""
    if "nesting" in reason:
        reason, mend = f"it is nested past the limit of {MAX_DEPTH} levels", "Flatten it."
    elif "\t" in written[: len(written) - len(written.lstrip())]:
        reason, mend = "the line is indented with a tab", "Indent with spaces."
    elif "\u00a0" in "".join(text.split("\n")[max(0, line - 1) : line + 1]):
        reason, mend = "this line or the last has a no-break space", "Type ordinary spaces instead."
    elif written.startswith("```"):
        reason, mend = "this line is Markdown's", "Delete the lines of backticks."
    elif opened and ("flow" in context or "quoted" in context):
        mend = f"Close the bracket or quote that opens on line {opened.line + first_line}."
    elif opened and "simple key" in context:
        line, column = opened.line, opened.column
        mend = "Write 'key: value', with a colon and a space."
    else:
        mend = "Line it up with the keys around it, and put text that holds ': ' or '{{' in quotes."
    place = Place(name, line + first_line, column + 1)
    return Problem("syntax", f"This is not valid YAML: {reason}.", mend, place)
