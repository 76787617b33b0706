"""Text that remembers the spec key that it came from, so that no error has to guess."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

#: Unicode's noncharacters. They fence off a cell's markup from its template's, and never print.
CELL_START, CELL_END = "\ufdd0", "\ufdd1"


class Origin(NamedTuple):
    """The spec key that made something, and the row and column of its part's table, if any."""

    path: tuple[str | int, ...]
    #: An index into the rows that the part prints.
    row: int | None = None
    column: str | None = None


class Traced(str):
    """A string with the key where it was written, and the strings that were put into it."""

    __slots__ = ("origin", "sources")
    origin: Origin | None
    sources: "tuple[Traced, ...]"


def traced(text: str, origin: Origin | None, sources: Iterable[object] = ()) -> Traced:
    result = Traced(text)
    result.origin, result.sources = origin, tuple(s for s in sources if isinstance(s, Traced))
    return result


def derived(text: str, *sources: object) -> str:
    """`text`, marked as made from these others. Use it after string methods, which lose origins."""
    return traced(text, None, sources) if any(isinstance(s, Traced) for s in sources) else text


def with_origin_of(old: object, new: str, *additions: object) -> str:
    """`new`, with the origin and the sources of the text that it replaces."""
    return traced(new, old.origin, (*old.sources, *additions)) if isinstance(old, Traced) else new


def origin_of(text: object, character: str = "") -> Origin | None:
    """Where one character of a text was written or, without one, the text as a whole."""
    if not isinstance(text, Traced):
        return None
    sources = [
        source
        for source in text.sources
        if character in source
        # For a whole text, a table's cell is the origin, but a quoted spec value is not.
        and (character or not text.origin or (source.origin and source.origin.column))
    ]
    return origin_of(max(sources, key=len), character) if sources else text.origin


def join_texts(separator: str, texts: Sequence[str]) -> str:
    """The texts that are not blank, joined without losing their origins."""
    return derived(separator.join(filter(None, texts)), *texts)


def capitalised(text: str) -> str:
    return derived(text[:1].upper() + text[1:], text)
