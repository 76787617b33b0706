"""The rulebook: its Markdown set in columns under the game's masthead."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pnp.documents.chapter_pages import BELOW_TITLE, ChapterPages
from pnp.documents.page_frame import (
    TITLE_BAND,
    document,
    footer,
    page,
    reading_size,
    text_columns,
    text_frame,
)
from pnp.drawing.scene import Document, Flaw, Page, group, place
from pnp.figures.contents import Contents
from pnp.problems import Problem, RefusedError, once_each
from pnp.sheets.booklet import PAGES_PER_SHEET, booklet_flip, half_of, impose
from pnp.sheets.paper import Paper
from pnp.sheets.printing import Printing
from pnp.typeset.chapters import BookSetter, Chapter
from pnp.typeset.columns import Block, column_height
from pnp.typeset.elements import PAGE, Book
from pnp.typeset.page_numbers import NoRoomError, PageNumbers, Pages
from pnp.typeset.pages import fill_pages, page_height
from pnp.typeset.typesetter import Typesetter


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
_PICTURE = 92.0
_CHAPTER_TITLE = 16.0
#: A book with more pages than this has a contents list: in two columns, and in one.
_MAX_PAGES_UNLISTED, _MAX_SMALL_PAGES_UNLISTED = 8, 20
_LEAST_LISTED = 3
_LEAST_DIGITS = 2
#: A guess, which saves setting a long book twice.
_ELEMENTS_IN_99_PAGES = 1000


class Rulebook(NamedTuple):
    document: Document
    #: Whatever in its text cannot be printed.
    flaws: list[Problem]
    #: The page that each anchor is on.
    pages: Pages


def rulebook(contents: Contents, printing: Printing, book: Book) -> Rulebook:
    printed = _Printed(contents, printing.paper, book)
    fits, pages = printed.finished(printed.best_fits)
    return Rulebook(document(contents.context, "rulebook", pages), _flaws(fits), _anchors(fits))


def booklet(contents: Contents, printing: Printing, book: Book) -> Rulebook:
    """The book set afresh for half a sheet, and arranged to be folded and stapled."""
    try:
        printed = _Printed(contents, half_of(printing.paper), book)
    except RefusedError as error:
        mend = "Use larger paper or a smaller --margin, or leave out --booklet."
        raise RefusedError(*(replace(problem, mend=mend) for problem in error.problems)) from None
    fits, pages = printed.finished(printed.booklet_fits)
    # A player aid of two pages takes both sides of the back cover, so that no blank divides it.
    at_back = 2 if fits[1:] and len(fits[-1].pages) == 2 else 1
    sides = impose(pages, printing, at_back, right_to_left=book.right_to_left)
    imposed = document(contents.context, "rulebook-booklet", sides, booklet_flip(printing))
    return Rulebook(imposed, _flaws(fits), _anchors(fits))


def _flaws(fits: Sequence[ChapterPages]) -> list[Problem]:
    # Chapters that are set at one size share one list.
    return once_each(
        flaw for flaws in {id(f.flaws): f.flaws for f in fits}.values() for flaw in flaws
    )


def _anchors(fits: Sequence[ChapterPages]) -> Pages:
    found, number = {}, 1
    for fit in fits:
        found[fit.chapter.anchor] = number
        for bands in fit.pages:
            blocks = (block for band in bands for column in band for block in column)
            found |= {name: number for block in blocks for name in block.anchors}
            number += 1
    return found


class _Printed:
    """The book on paper of one size."""

    def __init__(self, contents: Contents, sheet: Paper, book: Book) -> None:
        self.contents, self.sheet, self.book = contents, sheet, book
        self.paper, self.zoom = reading_size(sheet)
        self.frame = text_frame(self.paper)
        self.columns = text_columns(self.frame)
        self.adds_contents = bool(book.options.contents) and not book.places_contents
        self._keep_room(_LEAST_DIGITS + (len(book.elements) > _ELEMENTS_IN_99_PAGES))

    def _keep_room(self, digits: int) -> None:
        note = self.contents.context.words("rulebook.reference", number=PAGE)
        self.numbers = PageNumbers(note, digits)
        self.setter = BookSetter(self.book, self.contents, self.numbers, self.frame.height)
        self.chapters = cache(self._chapters)
        self.contents_list = cache(self._contents_list)

    def _chapters(self, size: float, widest_figure: float) -> tuple[list[Chapter], list[Problem]]:
        return self.setter.chapters(self._typesetter(size, widest_figure))

    def _contents_list(self, size: float) -> list[Block]:
        return self.setter.opening_contents(self._typesetter(size, 0))

    def finished(
        self, choose: Callable[[], list[ChapterPages]]
    ) -> tuple[list[ChapterPages], list[Page]]:
        while True:
            fits = choose()
            try:
                return fits, self.pages(fits)
            except NoRoomError:
                self._keep_room(self.numbers.digits + 1)

    def _typesetter(self, size: float, widest_figure: float) -> Typesetter:
        theme, width = self.contents.context.theme, self.columns[0].width
        return Typesetter(
            theme,
            width,
            size,
            widest_figure,
            self.frame.width,
            self.book.options.align,
            self.book.right_to_left,
            self.numbers,
        )

    def fit(self, index: int, sizes: _Sizes, *, even: bool = False) -> ChapterPages:
        chapters, flaws = self.chapters(sizes.font, sizes.widest_figure)
        chapter, tall = chapters[index], self.frame.height
        blocks = chapter.blocks
        if self.adds_contents and not index:
            blocks = [*self.contents_list(sizes.font), *blocks]
        masthead_height = TITLE_BAND + sizes.picture * min(_PICTURE, tall * 0.37)
        head = _CHAPTER_TITLE if index else masthead_height
        first = max(0, tall - head - BELOW_TITLE)
        pages = fill_pages(blocks, first, tall, len(self.columns), even=even)
        last = page_height(pages[-1]) / tall
        return ChapterPages(chapter, head, pages, 1 if len(pages) == 1 else last, flaws)

    def best_fit(self, index: int, candidates: Sequence[_Sizes]) -> ChapterPages:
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

    def best_fits(self) -> list[ChapterPages]:
        is_small = len(self.columns) == 1
        candidates = _SMALL_PAGE_SIZES if is_small else _SIZES
        most = _MAX_SMALL_PAGES_UNLISTED if is_small else _MAX_PAGES_UNLISTED
        chapters, book = (
            self.chapters(candidates[0].font, candidates[0].widest_figure)[0],
            self.book,
        )
        may_add = book.options.contents is None and not book.places_contents
        may_add = may_add and len(book.listed()) >= _LEAST_LISTED
        # A book that is plainly long is not laid out a first time just to count its pages.
        length = sum(column_height(each.blocks) for each in chapters) / len(self.columns)
        self.adds_contents |= may_add and length > 2 * most * self.frame.height
        fits = [self.best_fit(index, candidates) for index in range(len(chapters))]
        if may_add and not self.adds_contents and sum(len(fit.pages) for fit in fits) > most:
            self.adds_contents = True
            fits[0] = self.best_fit(0, candidates)
        return fits

    def booklet_fits(self) -> list[ChapterPages]:
        opening, *rest = self.best_fits()
        others = sum(len(fit.pages) for fit in rest)
        # Slightly larger or smaller type is better than blank pages.
        if (len(opening.pages) + others) % PAGES_PER_SHEET and not opening.is_long:
            fits = (self.fit(0, sizes, even=True) for sizes in _BOOKLET_SIZES)
            whole = (fit for fit in fits if (len(fit.pages) + others) % PAGES_PER_SHEET == 0)
            good = (fit for fit in whole if fit.filled >= _WELL_FILLED and not fit.flaws)
            opening = next(good, opening)
        return [opening, *rest]

    def pages(self, fits: Sequence[ChapterPages]) -> list[Page]:
        """Raises NoRoomError."""
        context, frame, mirrored = self.contents.context, self.frame, self.book.right_to_left
        drawn = [
            each
            for index, fit in enumerate(fits)
            for each in fit.drawn(self.contents, frame, opening=not index, right_to_left=mirrored)
        ]
        drawn[0][0].extend(Flaw(each, fatal=False) for each in self.book.warnings)
        name, anchors = context.words("rulebook.title", game=context.about.title), _anchors(fits)
        foot = self.paper.caption._replace(x=frame.x, width=frame.width)
        pages = []
        for number, (nodes, marks) in enumerate(drawn, 1):
            page_number = context.words("rulebook.page", number=number, total=len(drawn))
            art = [self.numbers.completed(node, anchors) for node in nodes]
            art.append(footer(context, foot, name, page_number, right_to_left=mirrored))
            pages.append(page(self.sheet, [place(group(art), scale=self.zoom)], marks))
        return pages
