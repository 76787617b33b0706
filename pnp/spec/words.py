"""Every printed word, looked up by key in a text file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pnp.resources import TEMPLATES
from pnp.spec.placeholders import fill
from pnp.spec.tree import read_tree


@dataclass(frozen=True)
class Words:
    phrases: Mapping[str, str]

    def __call__(self, key: str, **values: object) -> str:
        """The phrase for `key`; its `-one` twin, if it has one, when `count` is 1."""
        if values.get("count") == 1 and f"{key}-one" in self.phrases:
            key += "-one"
        return fill(self.phrases[key], values)

    def __contains__(self, key: str) -> bool:
        return key in self.phrases

    def either(self, items: Sequence[object]) -> str:
        """'1', '1 or 2', '1, 2 or 3'."""
        *others, last = map(str, items)
        return self("lists.or", first=", ".join(others), last=last) if others else last


@cache
def load_words() -> Words:
    files = sorted((TEMPLATES / "words" / "en").glob("*.yaml"))
    return Words(dict(pair for file in files for pair in _flatten(read_tree(file).data, "")))


def _flatten(node: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in node.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
