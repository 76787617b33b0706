"""A piece's markup: **bold**, *italic*, [[icon]] and [[picture.png]]. All else is literal.

A backslash escapes a star or a bracket. Stars within a cell pair only with each other.
"""

import re
from typing import NamedTuple

from pnp.drawing.text.emphasis import Stars, pairs, stars_at
from pnp.origins import CELL_END, CELL_START
from pnp.problems import Problem

WITHIN = ">"
#: Stands for an icon where runs are read as one string. It has no direction of its own.
ICON_PLACE = "\ufffc"


class TextRun(NamedTuple):
    """Text in one style, or, with `is_icon`, an icon's name."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    #: The name of one of the spec's styles. Nested ones are joined by `WITHIN`, outermost first.
    style: str = ""
    #: Where it links to: a web address, or "#" and an anchor's name.
    mark: str = ""
    #: Something amiss in how the run was written, which is reported where it is drawn.
    warning: Problem | None = None
    #: Its colour, if not that of its style.
    colour: str = ""


_ICON = re.compile(
    r"\[\[ ?([\w:-][\w: -]{0,59}?"
    r"|[\w.][^\[\]\n{}*]{0,200}\.(?i:png|jpe?g|webp|svg(?:#[\w.:-]{1,100})?)) ?\]\]"
)
# Backslashes count only before markup, so that a\b and \\ print as typed.
_MARK = re.compile(
    rf"{_ICON.pattern}|(?P<stars>\*+)|(?P<edge>[{CELL_START}{CELL_END}])"
    r"|(?<!\\)(?P<escape>(?:\\\\)*+\\[*\[\]]|(?:\\\\)++(?=[*\[\]]))"
)


def marked_up(text: str) -> list[TextRun]:
    """Italic within italic is upright. Unpaired stars are literal."""
    marks = list(_MARK.finditer(text))
    if not marks:
        return [TextRun(text)] if text else []
    scopes = _stars_by_cell(marks)
    bolds, italics = (
        {at: step for stars in scopes for at, step in pairs(text, stars, length).items()}
        for length in (2, 1)
    )
    runs: list[TextRun] = []
    pending: list[str] = []
    bold = italic = end = 0
    for mark in marks:
        at, stars = mark.start(), mark["stars"] or ""
        pending.append(text[end:at])
        end = mark.end()
        if escape := mark["escape"]:
            pending.append(escape[1::2])
        elif not (bold and stars == "****"):  # one bold stretch ends where the next begins
            pending.append(stars[2 * (at in bolds) + (at in italics) :])
        if mark[1] or at in bolds or at in italics:
            style = bold > 0, italic % 2 == 1
            runs += [TextRun("".join(pending), *style), TextRun(_name(mark[1] or ""), *style, True)]
            pending, bold, italic = [], bold + bolds.get(at, 0), italic + italics.get(at, 0)
    return [run for run in (*runs, TextRun("".join(pending) + text[end:])) if run.text]


def _stars_by_cell(marks: list[re.Match[str]]) -> list[list[Stars]]:
    """The template's stars, and each cell's apart."""
    unfinished: list[list[Stars]] = [[]]
    finished = []
    for mark in marks:
        if mark["stars"]:
            unfinished[-1].append(stars_at(mark.string, *mark.span()))
        elif mark["edge"] == CELL_START:
            unfinished.append([])
        elif mark["edge"] and unfinished[1:]:
            finished.append(unfinished.pop())
    return finished + unfinished


def multiplication_signs(text: str) -> set[int]:
    """Where stars stand between two operands and mark no emphasis."""
    every = [stars for scope in _stars_by_cell(list(_MARK.finditer(text))) for stars in scope]
    paired = pairs(text, every, 1) | pairs(text, every, 2)
    return {stars.start for stars in every if stars.is_infix and stars.start not in paired}


def inline_names(text: str) -> list[str]:
    return [_name(mark[1]) for mark in _MARK.finditer(text) if mark[1]] if "[[" in text else []


def _name(written: str) -> str:
    return written if "." in written else written.lower()


def with_icons(text: str, bold: bool = False, italic: bool = False) -> list[TextRun]:
    return [
        TextRun(_name(chunk) if index % 2 else chunk, bold, italic, is_icon=index % 2 == 1)
        for index, chunk in enumerate(_ICON.split(text))
        if chunk
    ]
