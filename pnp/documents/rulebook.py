"""The rulebook: its Markdown poured into columns under the game's masthead."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pnp.documents.flow import Column, column_height, draw_column, paginate
from pnp.documents.furniture import (
    TITLE_BAND,
    document,
    footer,
    masthead,
    page,
    page_title,
    reading_size,
    text_columns,
    text_frame,
)
from pnp.documents.markdown import Chapter, Reader
from pnp.documents.typeset import Typesetter
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Document, Node, Page, group, place
from pnp.figures.contents import Contents
from pnp.problems import Problem, RefusedError
from pnp.sheets.booklet import booklet_flip, half_of, impose
from pnp.sheets.paper import Paper
from pnp.sheets.printing import Printing
from pnp.spec.files import read_text

#: Type size in points, and the cover picture's height as a share of the usual. They are tried
#: in turn until a last page is well filled.
_FITS = ((11.5, 1.0), (11.0, 0.87), (12.0, 1.3), (11.0, 0.7), (11.5, 1.45), (12.0, 1.0))
#: A small page has one wide column, and is held closer.
_SMALL_FITS = ((11.0, 1.0), (11.0, 0.8), (11.0, 1.7), (10.5, 1.0), (11.5, 1.0), (10.5, 0.8))
_WELL_FILLED = 0.55
_PICTURE = 92.0
_TALLEST_PICTURE = 134.0
_CHAPTER_TITLE = 16.0
_BELOW_TITLE = 5.0
#: The last chapter stays on the back of a booklet if it is no longer than this.
_MOST_BACK_PAGES = 2


class _Fit(NamedTuple):
    """One chapter in pages, below a heading of some height."""

    title: str
    head: float
    pages: list[list[Column]]
    filled: float


def rulebook(
    contents: Contents, printing: Printing, source: Path
) -> tuple[Document, list[Problem]]:
    """The book, and whatever in its text cannot be printed."""
    chapters, flaws = _set(contents, printing.paper, source)
    pages = (page for chapter in chapters for page in chapter)
    return document(contents.design, "rulebook", pages), flaws


def booklet(contents: Contents, printing: Printing, source: Path) -> tuple[Document, list[Problem]]:
    """The book set afresh for half a sheet, and arranged to be folded and stapled."""
    try:
        chapters, flaws = _set(contents, half_of(printing.paper), source)
    except RefusedError as error:
        mend = "Use larger paper or a smaller --margin, or leave out --booklet."
        raise RefusedError(*(replace(problem, mend=mend) for problem in error.problems)) from None
    at_back = len(chapters[-1]) if len(chapters) > 1 else 1
    pages = [page for chapter in chapters for page in chapter]
    sides = impose(pages, at_back if at_back <= _MOST_BACK_PAGES else 1, printing)
    return document(contents.design, "rulebook-booklet", sides, booklet_flip(printing)), flaws


def _set(contents: Contents, sheet: Paper, source: Path) -> tuple[list[list[Page]], list[Problem]]:
    """The pages of each chapter."""
    design, (paper, zoom) = contents.design, reading_size(sheet)
    frame = text_frame(paper)
    columns = text_columns(frame)
    text, reader = read_text(source), Reader(contents, str(source))
    choices = _FITS if len(columns) > 1 else _SMALL_FITS

    @cache
    def chapters(size: float) -> list[Chapter]:
        opening, *rest = reader.read(text, Typesetter(design.theme, columns[0].width, size))
        # A file that opens with a '#' title means the book's own, which the masthead gives.
        return [opening, *rest] if opening.blocks or not rest else rest

    drawn = []
    for index in range(len(chapters(choices[0][0]))):
        fits = []
        for size, share in choices:
            picture = share * min(_PICTURE, frame.height * 0.37)
            head = _CHAPTER_TITLE if index else TITLE_BAND + picture
            fits.append(_fit(chapters(size)[index], frame, head))
            if fits[-1].filled >= _WELL_FILLED:
                break
        best = max(fits, key=lambda fit: fit.filled)
        drawn.append(list(_draw(contents, best, frame, opening=not index)))
    name = design.words("rulebook.title", game=design.spec.title)
    foot = paper.caption._replace(x=frame.x, width=frame.width)
    numbers, total = count(1), sum(map(len, drawn))

    def finished(nodes: list[Node], marks: list[str]) -> Page:
        folio = design.words("rulebook.page", number=next(numbers), total=total)
        art = group([*nodes, footer(design, foot, name, folio)])
        return page(sheet, [place(art, scale=zoom)], marks)

    pages = [[finished(*leaf) for leaf in chapter] for chapter in drawn]
    return pages, list(dict.fromkeys(reader.flaws))


def _fit(chapter: Chapter, frame: Rect, head: float) -> _Fit:
    first = max(0, frame.height - head - _BELOW_TITLE)
    pages = paginate(chapter.blocks, first, frame.height, len(text_columns(frame)))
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
        for blocks, column in zip(filled, text_columns(frame), strict=True):
            nodes += draw_column(
                blocks, column._replace(y=top, height=frame.bottom - top), stretch=True
            )
            marks += [block.bookmark for block in blocks if block.bookmark]
        yield nodes, marks
        nodes, marks, top = [], [], frame.y
