"""The rulebook: its Markdown set in columns under the game's masthead."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from pnp.documents.page_frame import (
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
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Document, Node, Page, group, place
from pnp.drawing.text.markup import TextRun
from pnp.figures.contents import Contents
from pnp.problems import Problem, RefusedError, once_each
from pnp.sheets.booklet import PAGES_PER_SHEET, booklet_flip, half_of, impose
from pnp.sheets.paper import Paper
from pnp.sheets.printing import Printing
from pnp.spec.files import read_text
from pnp.typeset.columns import breaks_badly, draw_column
from pnp.typeset.markdown import Chapter, MarkdownReader
from pnp.typeset.pages import BAND_GAP, Band, band_height, fill_pages, page_height
from pnp.typeset.typesetter import Typesetter, plain


class _Sizes(NamedTuple):
    font: float
    #: The cover picture's height, as a share of the usual.
    picture: float = 1
    widest_figure: float = 96


#: Tried in turn, for each chapter, until its last page is well filled.
_SIZES = (_Sizes(11.5), _Sizes(11, 0.87), _Sizes(12, 1.3), _Sizes(11, 0.7))
#: A small page has one wide column, and is read from closer, so its type can be smaller.
_SMALL_PAGE_SIZES = (
    _Sizes(11, 1, 88),
    _Sizes(10.5, 0.9, 88),
    _Sizes(11, 1.5, 88),
    _Sizes(10, 1, 88),
)
#: Tried in turn, to make a booklet come out at a whole number of sheets.
_BOOKLET_SIZES = tuple(
    _Sizes(size, picture, figure)
    for size, figure in (
        (10.5, 88),
        (11, 88),
        (10.5, 76),
        (11.5, 100),
        (11.5, 112),
        (12, 124),
        (10, 76),
    )
    for picture in (0.8, 1.5)
)
_WELL_FILLED = 0.55
#: A longer chapter is set at one size only: setting it again would cost much and gain little.
_MAX_PAGES_TO_REFIT = 24
_PICTURE = 92.0
_TALLEST_PICTURE = 134.0
_CHAPTER_TITLE = 16.0
_BELOW_TITLE = 5.0


class _ChapterPages(NamedTuple):
    """One chapter in pages, below a heading of some height."""

    title: Sequence[TextRun]
    head: float
    pages: list[list[Band]]
    filled: float
    #: What could not be printed at these sizes.
    flaws: Sequence[Problem]

    @property
    def is_long(self) -> bool:
        return len(self.pages) > _MAX_PAGES_TO_REFIT

    @property
    def bad_breaks(self) -> int:
        columns = [column for page in self.pages for band in page for column in band if column]
        return sum(breaks_badly(column, following[0]) for column, following in pairwise(columns))


def rulebook(
    contents: Contents, printing: Printing, source: Path
) -> tuple[Document, list[Problem]]:
    """The book, and whatever in its text cannot be printed."""
    book = _Book(contents, printing.paper, source)
    fits = book.best_fits()
    return document(contents.context, "rulebook", book.pages(fits)), _flaws(fits)


def booklet(contents: Contents, printing: Printing, source: Path) -> tuple[Document, list[Problem]]:
    """The book set afresh for half a sheet, and arranged to be folded and stapled."""
    try:
        book = _Book(contents, half_of(printing.paper), source)
    except RefusedError as error:
        mend = "Use larger paper or a smaller --margin, or leave out --booklet."
        raise RefusedError(*(replace(problem, mend=mend) for problem in error.problems)) from None
    opening, *rest = book.best_fits()
    others = sum(len(fit.pages) for fit in rest)
    # Slightly larger or smaller type is better than blank pages.
    if (len(opening.pages) + others) % PAGES_PER_SHEET and not opening.is_long:
        fits = (book.fit(0, sizes, even=True) for sizes in _BOOKLET_SIZES)
        whole = (fit for fit in fits if (len(fit.pages) + others) % PAGES_PER_SHEET == 0)
        good = (fit for fit in whole if fit.filled >= _WELL_FILLED and not fit.flaws)
        opening = next(good, opening)
    chosen = [opening, *rest]
    # A player aid of two pages takes both sides of the back cover, so that no blank divides it.
    at_back = 2 if rest and len(rest[-1].pages) == 2 else 1
    sides = impose(book.pages(chosen), printing, at_back)
    imposed = document(contents.context, "rulebook-booklet", sides, booklet_flip(printing))
    return imposed, _flaws(chosen)


def _flaws(fits: Sequence[_ChapterPages]) -> list[Problem]:
    return once_each(flaw for fit in fits for flaw in fit.flaws)


class _Book:
    def __init__(self, contents: Contents, sheet: Paper, source: Path) -> None:
        self.contents, self.sheet = contents, sheet
        self.paper, self.zoom = reading_size(sheet)
        self.frame = text_frame(self.paper)
        self.columns = text_columns(self.frame)
        self.reader = MarkdownReader(contents, str(source), read_text(source))
        self.chapters = cache(self._chapters)

    def _chapters(self, size: float, widest_figure: float) -> tuple[list[Chapter], list[Problem]]:
        theme, width = self.contents.context.theme, self.columns[0].width
        return self.reader.read(Typesetter(theme, width, size, widest_figure, self.frame.width))

    def fit(self, index: int, sizes: _Sizes, *, even: bool = False) -> _ChapterPages:
        chapters, flaws = self.chapters(sizes.font, sizes.widest_figure)
        chapter, tall = chapters[index], self.frame.height
        masthead_height = TITLE_BAND + sizes.picture * min(_PICTURE, tall * 0.37)
        head = _CHAPTER_TITLE if index else masthead_height
        first = max(0, tall - head - _BELOW_TITLE)
        pages = fill_pages(chapter.blocks, first, tall, len(self.columns), even=even)
        last = page_height(pages[-1]) / tall
        return _ChapterPages(chapter.title, head, pages, 1 if len(pages) == 1 else last, flaws)

    def best_fits(self) -> list[_ChapterPages]:
        candidates = _SIZES if len(self.columns) > 1 else _SMALL_PAGE_SIZES

        def best(index: int) -> _ChapterPages:
            filled = []
            for sizes in candidates:
                if (fit := self.fit(index, sizes)).is_long:
                    return fit
                if fit.filled >= _WELL_FILLED:
                    # A later chapter is a player aid, which is better the fewer pages it takes.
                    if not fit.bad_breaks and (index == 0 or len(fit.pages) <= 2):
                        return fit
                    filled.append(fit)
            if filled:
                return min(filled, key=lambda fit: (index and len(fit.pages), fit.bad_breaks))
            fits = (self.fit(index, sizes, even=True) for sizes in candidates)
            return min(fits, key=lambda fit: (len(fit.pages), -fit.filled))

        count = len(self.chapters(candidates[0].font, candidates[0].widest_figure)[0])
        return [best(index) for index in range(count)]

    def pages(self, fits: Sequence[_ChapterPages]) -> list[Page]:
        context, frame = self.contents.context, self.frame
        chapters = (_draw(self.contents, fit, frame, opening=not i) for i, fit in enumerate(fits))
        drawn = [each for chapter in chapters for each in chapter]
        name = context.words("rulebook.title", game=context.about.title)
        foot = self.paper.caption._replace(x=frame.x, width=frame.width)
        pages = []
        for number, (nodes, marks) in enumerate(drawn, 1):
            page_number = context.words("rulebook.page", number=number, total=len(drawn))
            art = group([*nodes, footer(context, foot, name, page_number)])
            pages.append(page(self.sheet, [place(art, scale=self.zoom)], marks))
        return pages


def _draw(
    contents: Contents, fit: _ChapterPages, frame: Rect, *, opening: bool
) -> Iterator[tuple[list[Node], list[str]]]:
    """Each page's art and bookmarks."""
    context, head = contents.context, frame._replace(height=fit.head)
    if opening:
        # The picture grows into whatever the first page's text leaves.
        room = frame.height - _BELOW_TITLE - page_height(fit.pages[0])
        head = head._replace(height=min(room, TITLE_BAND + _TALLEST_PICTURE))
        nodes, marks = [masthead(contents, head, context.words("rulebook.kind"))], []
    else:
        nodes, marks = [page_title(context, fit.title, head)], [plain(fit.title)]
    top = head.bottom + _BELOW_TITLE
    for bands in fit.pages:
        for band in bands:
            height = frame.bottom - top if band is bands[-1] else band_height(band)
            for blocks, column in zip(
                band, text_columns(frame) if band[1:] else [frame], strict=True
            ):
                nodes += draw_column(blocks, column._replace(y=top, height=height), stretch=True)
                marks += [block.bookmark for block in blocks if block.bookmark]
            top += height + BAND_GAP
        yield nodes, marks
        nodes, marks, top = [], [], frame.y
