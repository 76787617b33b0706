"""`{{ name }}` looks a value up. Nothing is ever evaluated."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache

from pnp.origins import CELL_END, CELL_START, Traced, traced, with_origin_of
from pnp.problems import Problem, suggest

MAX_TEXT = 10_000
_MAX_UNKNOWN_NAMES = 5
_PLACEHOLDER = re.compile(r"\{\{([^{}]*)\}\}")
_MARKED_UP = re.compile(r"(?<!\\)(?:(\*{1,3})\{\{[^{}]*\}\}\1|\[\[ ?\{\{[^{}]*\}\} ?\]\])")
_BESIDE_STAR = re.compile(r"(?<=\*)\{\{[^{}]*\}\}|\{\{[^{}]*\}\}(?=\*)")
_INLINE_ICON = r"\[\[[^\[\]\n]{1,210}\]\]"


def comparable(text: str) -> str:
    """Text normalised for matching: lower case, with single spaces."""
    return unicodedata.normalize("NFC", " ".join(text.lower().split()))


@lru_cache(maxsize=4096)
def column_name(written: str) -> str:
    name = comparable(written)
    return "colour" if name == "color" else name


def names_in(text: str) -> list[str]:
    return [column_name(name) for name in _PLACEHOLDER.findall(text)]


def fill(text: str, values: Mapping[str, object]) -> str:
    """Replace the placeholders that `values` knows, and leave the rest as written."""
    if "{{" not in text:
        return text
    room, origin = 10 * MAX_TEXT, text.origin if isinstance(text, Traced) else None
    sources = list(text.sources) if isinstance(text, Traced) else []

    def value(match: re.Match[str]) -> str:
        # Text this long overflows any box, so stopping here hides nothing and bounds the memory.
        nonlocal room
        given = values.get(name := column_name(match[1]))
        found = (match[0] if given is None else str(given))[:room]
        room -= len(found)
        if isinstance(given, Traced):
            sources.append(given)
        elif origin and isinstance(given, str):
            sources.append(traced(found, origin._replace(column=name)))
        return found

    filled = _PLACEHOLDER.sub(value, text)
    return traced(filled, origin, sources) if origin or sources else filled


def fill_or_drop(text: str, values: Mapping[str, object]) -> str:
    """Like `fill`, but text whose placeholders are all blank vanishes whole."""
    return "" if _is_blank(text, values) else fill(text, values)


def fill_markup(
    text: str, values: Mapping[str, object], substitute: Callable[[str], str] = str
) -> str:
    """Like `fill_or_drop`, for text to print: a cell's markup nests inside the template's.

    `substitute` is what the caller will apply to the result, which may turn tags into stars.
    """
    if "{{" not in text:
        return text
    if _is_blank(text, values):
        return ""
    cells = {name: values[name] for name in names_in(text) if name in values}
    for name, cell in cells.items():
        if isinstance(cell, str) and ("*" in (shown := substitute(cell)) or shown.endswith("\\")):
            cells[name] = with_origin_of(cell, CELL_START + cell + CELL_END)
    if "" in cells.values():
        # Marks round a blank cell would print, and so would a star that it leaves beside a space.
        kept = _MARKED_UP.sub(lambda m: "" if _is_blank(m[0], cells) else m[0], text)
        empty = CELL_START + CELL_END
        kept = _BESIDE_STAR.sub(lambda m: empty if _is_blank(m[0], cells) else m[0], kept)
        text = with_origin_of(text, kept)
    return fill(text, cells)


def _is_blank(text: str, values: Mapping[str, object]) -> bool:
    names = names_in(text)
    return bool(names) and all(values.get(name) == "" for name in names)


def replacer(replacements: Mapping[str, str]) -> Callable[[str], str]:
    """Replaces in one pass, longest first, so that no replacement is replaced. Icons are kept."""
    if not replacements:
        return lambda text: text
    strings = map(re.escape, sorted(replacements, key=len, reverse=True))
    pattern = re.compile("|".join([*strings, _INLINE_ICON]))

    def swap(text: str) -> str:
        swapped = pattern.sub(lambda m: replacements.get(m[0], m[0]), text)[: 10 * MAX_TEXT]
        return with_origin_of(text, swapped, *map(replacements.get, pattern.findall(text)))

    return swap


def unknown_placeholders(text: str, known: Collection[str]) -> list[Problem]:
    def mend(name: str) -> str:
        return f"Choose from: {', '.join(known)}." if name == "?" else suggest(name, known)

    unknown = [name for name in dict.fromkeys(names_in(text)) if name not in known]
    return [
        Problem("placeholder", f"There is no value called '{name}'.", mend(name))
        for name in unknown[:_MAX_UNKNOWN_NAMES]
    ]
