"""Checks each face and style by itself, so that a slip shows even in one that nothing uses."""

from typing import Any, Literal

from pydantic import ValidationError

from pnp.parts.faces.content_box import ContentBox
from pnp.parts.flat.card import CardFace
from pnp.spec.conditions import is_lookup
from pnp.spec.definitions import Definitions
from pnp.spec.options import MAX_ERRORS, Options, Vocabularies, explain
from pnp.spec.tree import KeyPath


class NamedStyle(ContentBox):
    """An entry of `styles`: any keys of a box, and these."""

    keywords: Any = None
    """Words that take this style wherever they stand in a text."""


class NamedFace(CardFace):
    """An entry of `faces`. The kind of part that uses it must have all of its keys."""

    layout: Literal["map", "board", "answer"] | None = None
    """On a sheet: a layout of the setup, another on each copy, with its code at the foot."""


def check_keys(definitions: Definitions, known: Vocabularies) -> None:
    """Values are checked where they are used, as only a part can fill in their placeholders."""
    sorts: dict[Any, type[Options]] = {"style": NamedStyle, "face": NamedFace}
    for sort, model in sorts.items():
        for name, keys in definitions.named[sort].values():
            if len(definitions.tree.problems) < MAX_ERRORS and keys:
                path = (f"{sort}s", name)
                for key in _unknown_keys(definitions, model, path, known):
                    keys.pop(key, None)  # or a face could bring its part another kind or table


def _unknown_keys(
    definitions: Definitions, model: type[Options], path: KeyPath, known: Vocabularies
) -> list[str]:
    """Reports those at any depth, and returns those at the top."""
    tree = definitions.tree
    try:
        model.model_validate(tree.get(*path), context=known)
    except ValidationError as error:
        unknown = [
            each
            for each in error.errors()
            if each["type"] == "extra_forbidden"
            and not is_lookup(tree.get(*path, *each["loc"][:-1]))
            and (*path, *each["loc"]) not in definitions.borrowed(path)
        ][:MAX_ERRORS]
        tree.problems += [explain(each, model, tree, path) for each in unknown]
        return [str(each["loc"][0]) for each in unknown if not each["loc"][1:]]
    return []
