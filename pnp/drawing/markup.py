"""A piece's markup: **bold**, *italic*, [[icon]] and [[picture.png]]. All else is literal."""

import re
from typing import NamedTuple


class Run(NamedTuple):
    """Text in one face, or, with `is_icon`, an icon's name."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False


_ICON = re.compile(r"\[\[ ?([\w:-]{1,60}|\w[^\[\]\n{}*]{0,200}\.(?i:png|jpe?g|webp|svg)) ?\]\]")
_EMPHASIS = re.compile(r"(\*{1,3})(?![\s*])(.{1,1000}?)(?<![\s*])\1(?!\*)")


def marked_up(text: str, bold: bool = False, italic: bool = False) -> list[Run]:
    runs: list[Run] = []
    position = 0
    for match in _EMPHASIS.finditer(text):
        stars = len(match[1])
        runs += with_icons(text[position : match.start()], bold, italic)
        runs += marked_up(match[2], bold or stars > 1, italic or stars != 2)
        position = match.end()
    return runs + with_icons(text[position:], bold, italic)


def inline_names(text: str) -> list[str]:
    return [_name(name) for name in _ICON.findall(text)] if "[[" in text else []


def _name(written: str) -> str:
    return written if "." in written else written.lower()


def with_icons(text: str, bold: bool = False, italic: bool = False) -> list[Run]:
    return [
        Run(_name(chunk) if index % 2 else chunk, bold, italic, is_icon=index % 2 == 1)
        for index, chunk in enumerate(_ICON.split(text))
        if chunk
    ]
