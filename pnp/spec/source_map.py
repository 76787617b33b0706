"""Where each key of a spec was written, kept after the YAML tree is gone."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from pnp.problems import Place, Problem
from pnp.spec.tree import Borrowed, KeyPath, Tree


class SourceMap(NamedTuple):
    start: Place
    #: The places of values that are not groups of keys, and the places of keys.
    values: Mapping[KeyPath, Place]
    keys: Mapping[KeyPath, Place]
    #: For each part, what it takes from faces and styles: once, or for each of its rows.
    borrowed: Mapping[str, Sequence[Borrowed]] = MappingProxyType({})

    @classmethod
    def of(cls, tree: Tree) -> "SourceMap":
        values = {path: tree.place(*path) for path in tree.values}
        keys, borrowed = MappingProxyType(tree.values | tree.keys), MappingProxyType(tree.borrowed)
        return cls(tree.start, MappingProxyType(values), keys, borrowed)

    def place(self, *path: str | int) -> Place:
        """Where a value stands, or else the nearest key above it that was written."""
        above = (self.keys.get(path[:length]) for length in range(len(path), 0, -1))
        return self.values.get(path) or next(filter(None, above), self.start)

    def locate(self, problem: Problem) -> Problem:
        """A problem with the place of its origin, if it has no place yet."""
        return problem.at(self.place(*problem.origin.path)) if problem.origin else problem
