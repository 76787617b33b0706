"""Every printed word, looked up by key in a text file. A spec may replace any of them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pnp.origins import Origin, traced
from pnp.problems import Problem, suggest
from pnp.resources import TEMPLATES
from pnp.spec.options import MAX_ERRORS
from pnp.spec.placeholders import MAX_TEXT, fill, names_in, unknown_placeholders
from pnp.spec.tree import KeyPath, Tree, read_tree


@dataclass(frozen=True)
class Words:
    """The printed phrases, by dotted key."""

    phrases: Mapping[str, str]

    def __call__(self, key: str, **values: object) -> str:
        """The phrase for `key`; when `count` is 1, the phrase for `key-one` if there is one."""
        if values.get("count") == 1 and f"{key}-one" in self.phrases:
            key += "-one"
        return fill(self.phrases[key], values)

    def __contains__(self, key: str) -> bool:
        return key in self.phrases

    def either(self, items: Sequence[object]) -> str:
        """'1', '1 or 2', '1, 2 or 3'."""
        *others, last = map(str, items)
        return self("lists.or", first=", ".join(others), last=last) if others else last

    def replaced(self, tree: Tree, under: KeyPath = ()) -> "Words":
        """With the phrases in a tree instead. Faults go to `tree.problems`."""
        changes = {}
        for path, phrase in _leaves(tree.get(*under), ()):
            if len(tree.problems) >= MAX_ERRORS:
                break
            key, place = ".".join(path), tree.place(*under, *path)
            built_in = self.phrases.get(key.removesuffix("-one"), self.phrases.get(key))
            if built_in is None:
                mend = f"{suggest(key, self.phrases)} 'pnp words' lists them all."
                message = f"There is no printed word '{key}'."
                tree.problems.append(Problem("key", message, mend, tree.key_place(*under, *path)))
            elif not isinstance(phrase, str) or len(phrase) > MAX_TEXT:
                message = f"{key}: this takes a piece of text."
                tree.problems.append(Problem("value", message, "Put it in quotes.", place))
            else:
                known = names_in(built_in + self.phrases.get(key, ""))
                tree.problems += [p.at(place) for p in unknown_placeholders(phrase, known)]
                changes[key] = traced(phrase, Origin(("words", *path)))
        # An English singular must not show through a translated plural.
        kept = {k: v for k, v in self.phrases.items() if k.removesuffix("-one") not in changes}
        return Words(kept | changes)


@cache
def load_words() -> Words:
    files = sorted((TEMPLATES / "words" / "en").glob("*.yaml"))
    leaves = (leaf for file in files for leaf in _leaves(read_tree(file).data, ()))
    return Words({".".join(path): phrase for path, phrase in leaves})


def _leaves(node: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    if not isinstance(node, dict):
        yield path, node
        return
    for key, value in node.items():
        yield from _leaves(value, (*path, key))


def words_text() -> str:
    """Every printed word, as a file that a spec's `words` can name."""
    lines = ["# Keep the lines that you change. Keep each {{ placeholder }} as it is.\n"]
    for key, phrase in load_words().phrases.items():
        lines.append(f"{key}: {json.dumps(phrase, ensure_ascii=False)}\n")
    return "".join(lines)
