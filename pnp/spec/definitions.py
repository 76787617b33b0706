"""A spec's `styles` and `faces`, and parts written out in full with those that they name.

This works on a resolved tree, in which every key knows the path where it was written.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from pnp.origins import origin_of
from pnp.problems import InputError, Problem, excerpt, suggest
from pnp.spec.conditions import Lookup, is_lookup
from pnp.spec.merging import REMOVALS, REMOVED, Merge
from pnp.spec.options import MAX_ERRORS, dotted, validate
from pnp.spec.placeholders import comparable
from pnp.spec.row_choice import RowChoice, Sort
from pnp.spec.tree import MAX_DEPTH, Borrowed, KeyPath, Tree, children, is_box

#: How many values faces and styles may add to one spec, each counted as often as it is used.
MAX_BORROWED = 500_000
MAX_CHAIN = 20

Keys = dict[str, Any]
#: The name that the row in hand picks, or a blank for none.
Pick = Callable[[RowChoice], str]
Holders = tuple[Keys, ...]
#: Where the `face` or `style` keys that are being followed were written, the outermost first.
Chain = tuple[KeyPath, ...]


@dataclass
class Expanded:
    """A part or a definition, with nothing left to look up."""

    path: KeyPath
    keys: Keys = field(default_factory=dict)
    #: The choices that depend on a row, in the order met, each with its answer.
    picks: list[tuple[RowChoice, str]] = field(default_factory=list)
    #: The nulls that had nothing to remove.
    misses: list[Problem] = field(default_factory=list)
    borrowed: Borrowed = field(default_factory=dict)


class Definitions:
    """Faults go to the tree's problems, but for passing a limit, which raises InputError."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        #: By sort, and by name as it is matched: the name as written, and the keys.
        self.named: dict[Sort, dict[str, tuple[str, Keys]]] = {
            "face": self._read("faces"),
            "style": self._read("styles"),
        }
        self.room = MAX_BORROWED
        self._placed: dict[KeyPath, Borrowed] = {}
        self._faults: set[tuple[KeyPath, str]] = set()
        #: A copy, in which the `face` and `style` keys stay as they were written.
        self.source = Tree(
            {key: dict(item) for key, item in tree.data.items() if isinstance(item, dict)},
            tree.start,
            tree.values,
            tree.keys,
            tree.problems,
        )

    def expand(self, path: KeyPath, keys: Keys, pick: Pick = lambda _: "") -> Expanded:
        """`keys` are those of the part, the face or the style at `path`. They are not changed."""
        return _Expansion(self, path, pick).of(keys)

    def put(self, expanded: Expanded) -> None:
        """Into the tree, in place of what was there, each key at the line where it was written."""
        tree = self.tree
        tree.get(*expanded.path[:-1])[expanded.path[-1]] = expanded.keys
        for path in self._placed.pop(expanded.path, ()):
            del tree.keys[path], tree.values[path]
        for path, written in expanded.borrowed.items():
            tree.keys[path], tree.values[path] = tree.key_place(*written), tree.place(*written)
        self._placed[expanded.path] = expanded.borrowed

    def flatten(self) -> None:
        """Writes out each definition in the tree, with those that it builds on."""
        for sort, named in self.named.items():
            for name, keys in named.values():
                if keys and len(self.tree.problems) < MAX_ERRORS:
                    self.put(expanded := self.expand((f"{sort}s", name), keys))
                    self.tree.problems += [] if expanded.picks else expanded.misses

    def borrowed(self, path: KeyPath) -> Borrowed:
        """What the part or the definition that was last put at `path` takes from others."""
        return self._placed.get(path, {})

    def unknown(self, sort: Sort, name: str) -> Problem | None:
        """The fault in a name, if it is neither blank nor defined."""
        named = self.named[sort]
        if not name.strip() or comparable(name) in named:
            return None
        names = [written for written, _ in named.values()]
        mend = suggest(name, names, 500) or f"Define it under a top-level '{sort}s:'."
        if "," in name and "{{" not in name:
            mend = f"For several, write a list: {sort}: [a, b]. {mend}"
        return Problem("value", f"There is no {sort} {excerpt(name)}.", mend)

    def fault(self, path: KeyPath, message: str, mend: str = "") -> None:
        """Told once, however often the key is used."""
        if (path, message) not in self._faults:
            self._faults.add((path, message))
            self.source.report("value", path, f"{dotted(path)}: {message}", mend)

    def _read(self, section: str) -> dict[str, tuple[str, Keys]]:
        named: dict[str, tuple[str, Keys]] = {}
        written = self.tree.get(section)
        for name, keys in written.items() if isinstance(written, dict) else ():
            if first := named.get(comparable(name)):
                message = f"{section}: '{name}' and '{first[0]}' count as one name."
                self.tree.report("duplicate", (section, name), message, "Rename one.")
            # The check of the top level refuses one that is not a group of keys.
            named[comparable(name)] = name, keys if isinstance(keys, dict) else {}
        return named


class _Expansion:
    def __init__(self, definitions: Definitions, path: KeyPath, pick: Pick) -> None:
        self.definitions, self.tree, self.pick = definitions, definitions.source, pick
        self.result = Expanded(path)

    def of(self, keys: Keys) -> Expanded:
        path = self.result.path
        if path[0] != "styles":
            keys = self.over("face", keys, path, (), ())
            if isinstance(back := keys.get("back"), dict):
                keys = keys | {"back": self.over("face", back, (*path, "back"), (back,), ())}
        self.result.keys = self.copied(keys, path, path, (), ())
        return self.result

    def copied(
        self, node: Any, path: KeyPath, written: KeyPath, holders: Holders, chain: Chain
    ) -> Any:
        """A copy, with the styles of every box in it."""
        if written != path:
            self.result.borrowed[path] = written
            self.check_limits(written, len(path) > MAX_DEPTH)
        if isinstance(node, str) or path[2:] == ("data",):
            return node
        if isinstance(node, list):
            return [
                self.copied(item, (*path, index), (*written, index), holders, chain)
                for index, item in enumerate(node)
            ]
        if "style" in node and is_box(path):
            own, node = node, self.over("style", node, path, (*holders, node), chain)
            chain = (*chain, _written(own, "style"))
        if path[2:] and ("when" in node or "unless" in node):
            holders = (*holders, node)
        return {
            key: self.copied(item, (*path, key), _path_of(key), holders, chain)
            for key, item in node.items()
            if item != REMOVED
        }

    def over(self, sort: Sort, keys: Keys, path: KeyPath, holders: Holders, chain: Chain) -> Keys:
        """`keys`, laid over each face or style that they name."""
        if sort not in keys:
            return keys
        own, at = {key: item for key, item in keys.items() if key != sort}, _written(keys, sort)
        if at in chain:
            first = min(chain[chain.index(at) :], key=dotted)
            message = f"The {sort} '{first[1]}' builds on itself, directly or through others."
            self.definitions.fault(first, message, f"Remove one '{sort}'.")
            return own
        self.check_limits(at, len(chain) > MAX_CHAIN)
        result, is_whole = None, True
        for name in self.names(sort, keys[sort], at, holders):
            if name is None:
                is_whole = False
                continue
            lent = self.lent(sort, name, path)
            self.definitions.room -= _size(lent)
            self.check_limits(at, False)
            result = Merge().of(result, self.over(sort, lent, path, holders, (*chain, at)), path)
        merge = Merge()
        merged: Keys = merge.of(result, own, path)
        for _, key, among in merge.misses if is_whole else ():
            message, place = f"There is no '{key}' here to remove.", _path_of(key)
            problem = Problem("key", message, suggest(key, among), self.tree.key_place(*place))
            self.result.misses.append(problem)
        return merged

    def lent(self, sort: Sort, name: str, path: KeyPath) -> Keys:
        """What a definition gives. Keywords are no style's but its own; a box has no use for a
        size that is a share of the line's."""
        keys = self.definitions.named[sort][comparable(name)][1]
        size = keys.get("font-size")
        is_share = isinstance(size, str) and size.strip().endswith("%")
        kept_back = ("keywords", "font-size" if is_share and path[2:] else "")
        return {k: item for k, item in keys.items() if sort == "face" or k not in kept_back}

    def names(self, sort: Sort, value: Any, at: KeyPath, holders: Holders) -> Iterator[str | None]:
        """The definitions that a key names, with None for each that is at fault."""
        items: dict[KeyPath, Any] = {at: value}
        if isinstance(value, list):
            items = {(*at, index): item for index, item in enumerate(value)}
        for path, item in items.items():
            rule = validate(Lookup, self.tree, path) if is_lookup(item) else item
            if isinstance(rule, Lookup):
                results: dict[KeyPath, str] = {("values", k): v for k, v in rule.values.items()}
                results["default",] = rule.default or ""
                for inner, text in results.items():
                    if "{{" not in text:
                        self.is_known(sort, text, (*path, *inner))
            elif not isinstance(rule, str):
                if rule is not None:
                    message = f"This takes a {sort}'s name, or a list of names."
                    self.definitions.fault(path, message)
                yield None
                continue
            if isinstance(rule, Lookup) or "{{" in rule:
                choice = RowChoice(sort, path, rule, holders)
                rule = self.pick(choice)
                self.result.picks.append((choice, rule))
            if rule.strip() and rule not in REMOVALS:
                yield rule if self.is_known(sort, rule, path) else None

    def is_known(self, sort: Sort, name: str, path: KeyPath) -> bool:
        if problem := self.definitions.unknown(sort, name):
            self.definitions.fault(path, problem.message, problem.mend)
        return problem is None

    def check_limits(self, path: KeyPath, is_too_deep: bool) -> None:
        if is_too_deep:
            message = f"Faces and styles build on each other past the limit of {MAX_CHAIN} deep."
        elif self.definitions.room < 0:
            message = f"Faces and styles expand past the limit of {MAX_BORROWED:,} values."
        else:
            return
        mend = "Merge some of them, or use fewer."
        raise InputError(Problem("limit", message, mend, self.tree.place(*path)))


def _path_of(key: str) -> KeyPath:
    origin = origin_of(key)
    assert origin
    return origin.path


def _written(keys: Mapping[str, Any], key: str) -> KeyPath:
    """Where one of these keys was written."""
    return _path_of(next(each for each in keys if each == key))


def _size(node: Any) -> int:
    return 1 + sum(_size(item) for _, item in children(node))
