"""A piece's markup: **bold**, *italic*, [[icon]] and [[picture.png]]. All else is literal."""

import re
from typing import NamedTuple


class TextRun(NamedTuple):
    """Text in one style, or, with `is_icon`, an icon's name."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False


_ICON = re.compile(
    r"\[\[ ?([\w:-][\w: -]{0,59}?|[\w.][^\[\]\n{}*]{0,200}\.(?i:png|jpe?g|webp|svg)) ?\]\]"
)
_STARS = re.compile(r"(\*+)")


def marked_up(text: str) -> list[TextRun]:
    """Bold and italic are matched separately, so they may nest. Unpaired stars are literal."""
    if "*" not in text:
        return with_icons(text)
    chunks = _STARS.split(text)
    bolds, italics = _paired(chunks, 2), _paired(chunks, 1)
    runs: list[TextRun] = []
    bold = italic = False
    for index, chunk in enumerate(chunks):
        if bold and chunk == "****":  # one bold stretch ends where the next begins
            continue
        runs += with_icons(chunk[2 * (index in bolds) + (index in italics) :], bold, italic)
        bold ^= index in bolds
        italic ^= index in italics
    return runs


def _paired(chunks: list[str], stars: int) -> set[int]:
    """Which chunks open or close the emphasis that takes that many stars."""
    paired: set[int] = set()
    opener = 0
    for index in range(1, len(chunks), 2):
        if len(chunks[index]) not in (stars, 3):
            continue
        before, after = chunks[index - 1][-1:], chunks[index + 1][:1]
        # '**Flying: **' is surely meant as bold, but a lone star after a space may be a sum.
        is_loose = stars == 2 and before == " " and not chunks[opener - 1][-1:].isalnum()
        if opener and (before.strip() or is_loose):
            paired |= {opener, index}
            opener = 0
        elif after.strip():
            opener = index
    return paired


def inline_names(text: str) -> list[str]:
    return [_name(name) for name in _ICON.findall(text)] if "[[" in text else []


def _name(written: str) -> str:
    return written if "." in written else written.lower()


def with_icons(text: str, bold: bool = False, italic: bool = False) -> list[TextRun]:
    return [
        TextRun(_name(chunk) if index % 2 else chunk, bold, italic, is_icon=index % 2 == 1)
        for index, chunk in enumerate(_ICON.split(text))
        if chunk
    ]
