"""`{{ name }}` looks a value up. Nothing is ever evaluated."""

import re
from collections.abc import Collection, Mapping

from pnp.problems import Problem, suggest

_PLACEHOLDER = re.compile(r"\{\{([^{}]*)\}\}")


def column_name(written: str) -> str:
    """Names match whatever their case and spacing."""
    return " ".join(written.lower().split())


def _name(match: re.Match[str]) -> str:
    return column_name(match[1])


def names_in(text: str) -> list[str]:
    return [_name(match) for match in _PLACEHOLDER.finditer(text)]


def fill(text: str, values: Mapping[str, object]) -> str:
    """Replace the placeholders that `values` knows, and leave the rest as written."""
    if "{{" not in text:
        return text
    return _PLACEHOLDER.sub(lambda match: str(values.get(_name(match), match[0])), text)


def fill_or_drop(text: str, values: Mapping[str, object]) -> str:
    """Like `fill`, but text whose placeholders are all blank vanishes whole."""
    names = names_in(text)
    if names and all(values.get(name) == "" for name in names):
        return ""
    return fill(text, values)


def unknown_placeholders(text: str, known: Collection[str]) -> list[Problem]:
    return [
        Problem("placeholder", f"There is no value called '{name}'.", suggest(name, known))
        for name in names_in(text)
        if name not in known
    ]
