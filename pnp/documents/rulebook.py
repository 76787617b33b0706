"""The rulebook: its Markdown poured into two columns under the game's masthead."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pnp.documents.flow import Column, column_height, draw_column, paginate
from pnp.documents.furniture import (
    COLUMN_GAP,
    TITLE_BAND,
    document,
    footer,
    masthead,
    page,
    page_title,
    text_frame,
)
from pnp.documents.markdown import Chapter, Reader
from pnp.documents.typeset import Typesetter
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Document, Node
from pnp.figures.contents import Contents
from pnp.problems import Problem
from pnp.sheets.paper import Paper
from pnp.spec.files import read_text

#: Type size in points and cover picture height, tried in turn until a last page is well filled.
_FITS = ((11.5, 92.0), (11.0, 80.0), (12.0, 120.0))
_WELL_FILLED = 0.55
_TALLEST_PICTURE = 134.0
_CHAPTER_TITLE = 16.0
_BELOW_TITLE = 5.0
_COLUMNS = 2


class _Fit(NamedTuple):
    """One chapter in pages, below a heading of some height."""

    title: str
    head: float
    pages: list[list[Column]]
    filled: float


def rulebook(contents: Contents, paper: Paper, source: Path) -> tuple[Document, list[Problem]]:
    """The book, and whatever in its text cannot be printed."""
    design, frame = contents.design, text_frame(paper)
    text, reader = read_text(source), Reader(contents, str(source))

    @cache
    def chapters(size: float) -> list[Chapter]:
        width = frame.columns(_COLUMNS, COLUMN_GAP)[0].width
        opening, *rest = reader.read(text, Typesetter(design.theme, width, size))
        # A file that opens with a '#' title means the book's own, which the masthead gives.
        return [opening, *rest] if opening.blocks or not rest else rest

    leaves: list[tuple[list[Node], list[str]]] = []
    for index in range(len(chapters(_FITS[0][0]))):
        fits = []
        for size, picture in _FITS:
            fits.append(
                _fit(
                    chapters(size)[index], frame, _CHAPTER_TITLE if index else TITLE_BAND + picture
                )
            )
            if fits[-1].filled >= _WELL_FILLED:
                break
        leaves += _draw(contents, max(fits, key=lambda fit: fit.filled), frame, opening=not index)
    name = design.words("rulebook.title", game=design.spec.title)
    foot = paper.caption._replace(x=frame.x, width=frame.width)
    pages = []
    for number, (nodes, marks) in enumerate(leaves, 1):
        folio = design.words("rulebook.page", number=number, total=len(leaves))
        pages.append(page(paper, [*nodes, footer(design, foot, name, folio)], marks))
    return document(design, "rulebook", pages), list(dict.fromkeys(reader.flaws))


def _fit(chapter: Chapter, frame: Rect, head: float) -> _Fit:
    pages = paginate(chapter.blocks, frame.height - head - _BELOW_TITLE, frame.height, _COLUMNS)
    last = max(map(column_height, pages[-1])) / frame.height
    return _Fit(chapter.title, head, pages, 1 if len(pages) == 1 else last)


def _draw(
    contents: Contents, fit: _Fit, frame: Rect, *, opening: bool
) -> Iterator[tuple[list[Node], list[str]]]:
    """Each page's art and bookmarks."""
    design, head = contents.design, frame._replace(height=fit.head)
    if opening:
        # The picture grows into whatever the first page's text leaves.
        room = frame.height - _BELOW_TITLE - max(map(column_height, fit.pages[0]))
        head = head._replace(height=min(room, TITLE_BAND + _TALLEST_PICTURE))
        nodes, marks = [masthead(contents, head, design.words("rulebook.kind"))], []
    else:
        nodes, marks = [page_title(design, fit.title, head)], [fit.title]
    top = head.bottom + _BELOW_TITLE
    for filled in fit.pages:
        for blocks, column in zip(filled, frame.columns(_COLUMNS, COLUMN_GAP), strict=True):
            nodes += draw_column(
                blocks, column._replace(y=top, height=frame.bottom - top), stretch=True
            )
            marks += [block.bookmark for block in blocks if block.bookmark]
        yield nodes, marks
        nodes, marks, top = [], [], frame.y
