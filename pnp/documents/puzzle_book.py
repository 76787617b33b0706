"""A puzzle book: a title page, layouts from easy to hard, and their answers at the back."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pnp.documents.book_options import BookOptions
from pnp.documents.book_panels import Panels, Puzzle, grids, panels
from pnp.documents.book_title_page import Section, cover_choices, title_page
from pnp.documents.finishing import finished_document
from pnp.documents.page_frame import banner, document, footer, page, reading_size
from pnp.drawing.geometry import Rect
from pnp.drawing.passes import same_art
from pnp.drawing.scene import Document, Node, flaws, group, place
from pnp.drawing.shapes import rectangle
from pnp.drawing.text.lines import text_box
from pnp.game.preflight import check_pages
from pnp.game.source import GameSource
from pnp.layouts.generator import GRADES
from pnp.layouts.layout import Layout
from pnp.origins import join_texts
from pnp.parts.part import PartContext
from pnp.problems import Place, Problem, RefusedError
from pnp.progress import Progress
from pnp.sheets.booklet import booklet_flip, half_of, impose
from pnp.sheets.paper import Paper
from pnp.sheets.printing import Printing

#: How many answers a page may hold. The most that is tried depends on the puzzles to a page.
_ANSWER_COUNTS = (12, 9, 8, 6, 4, 3, 2, 1)
_MOST_ANSWERS = {1: 4, 2: 6, 4: 9, 6: 12}
_FIRST_PUZZLE_PAGE = 2
_SMALLEST_FRAME = (70, 100)

#: A page's art, and its bookmarks.
_Leaf = tuple[list[Node], list[str]]


def puzzle_book(
    source: GameSource,
    layouts: Iterable[Layout],
    printing: Printing,
    options: BookOptions,
    progress: Progress,
) -> tuple[Document, list[Problem]]:
    """The book in the ink asked for, and any warnings. Raises RefusedError if it has a flaw."""
    context = source.game.context
    sheet = half_of(printing.paper) if options.booklet else printing.paper
    paper, zoom = reading_size(sheet)
    frame = _frame(paper, booklet=options.booklet)
    ranks = {grade: rank for rank, grade in enumerate((*GRADES, None))}
    graded = enumerate(sorted(layouts, key=lambda layout: ranks[layout.grade]), 1)
    puzzles = [Puzzle(number, each, source.resolved(each.players).view) for number, each in graded]
    progress("Laying out the book", 0, 0)
    warnings, with_answers = [], options.answers and any(map(_has_answer, puzzles))
    if options.answers and not with_answers:
        message = "These layouts have nothing to solve, so the book has no answers."
        warnings.append(Problem("answers", message, "Leave the flag out.", Place("--answers")))
    book = _Book(context, frame, puzzles, options.per_page, answers=with_answers)
    name = context.words("book.title", game=context.about.title)
    foot, pages = paper.caption._replace(x=frame.x, width=frame.width), []
    for number, (nodes, marks) in enumerate([book.opening(source), *book.leaves()], 1):
        if number >= _FIRST_PUZZLE_PAGE:
            nodes.append(footer(context, foot, name, context.words("book.page", number=number)))
        pages.append(page(sheet, [place(group(nodes), scale=zoom)], marks))
    made = document(context, "book", pages)
    if problems := list(check_pages(source.game, {"book": made})):
        raise RefusedError(*problems)
    warnings += check_pages(source.game, {"book": made}, fatal=False)
    if options.booklet:
        made = replace(made, pages=tuple(impose(pages, printing, 0)), flip=booklet_flip(printing))
    return finished_document(made, printing, source.game.context), warnings


def _frame(paper: Paper, *, booklet: bool) -> Rect:
    """Unlike a rulebook's, it may be as small as A6."""
    edge, reach = min(14, min(paper.width, paper.height) * 0.075), paper.printable
    left, top = max(edge, reach.x + 0.5), max(edge * 0.9, reach.y + 0.5)
    frame = Rect(left, top, paper.width - 2 * left, paper.caption.y - edge * 0.25 - top)
    if any(side < least for side, least in zip(sorted(frame[2:]), _SMALLEST_FRAME, strict=True)):
        message = (
            f"{paper.name} leaves {frame.width:.0f} x {frame.height:.0f} mm, "
            f"and a puzzle book needs {_SMALLEST_FRAME[0]} x {_SMALLEST_FRAME[1]} mm."
        )
        mend = f"Use larger paper or a smaller --margin{', or leave out --booklet' * booklet}."
        raise RefusedError(Problem("size", message, mend, Place("--paper")))
    return frame


def _has_answer(puzzle: Puzzle) -> bool:
    _, layout, view = puzzle
    drawn = (view.puzzle(layout, Rect(0, 0, 180, 180), answer=answer) for answer in (False, True))
    return bool(view.scores(layout)) or not same_art(*drawn)


def _fitted(
    puzzles: Sequence[Puzzle], area: Rect, counts: Sequence[int], *, answers: bool
) -> Panels:
    """The first of these counts to a page at which nothing has a flaw; or else a flawed one."""
    for count in counts:
        for cells in grids(area, count)[:2]:
            if not (made := panels(puzzles, cells, answers=answers)).flawed:
                return made
            if not answers:
                break
    return made


class _Book:
    def __init__(
        self,
        context: PartContext,
        frame: Rect,
        puzzles: Sequence[Puzzle],
        per_page: int,
        *,
        answers: bool,
    ) -> None:
        self.context, self.frame, self.puzzles = context, frame, puzzles
        self.head = frame._replace(height=max(7, min(11, frame.height * 0.045)))
        # One banner, stored once, serves every page.
        stonework = banner(context, self.head, self.head.height / 2)
        self.banner = group([stonework], rectangle(self.head, 1.5), shared=True)
        top = self.head.bottom + self.head.height * 0.4
        area = frame._replace(y=top, height=frame.bottom - top)
        self.front = _fitted(puzzles, area, [per_page], answers=False)
        counts = [count for count in _ANSWER_COUNTS if count <= _MOST_ANSWERS[per_page]]
        self.back = _fitted(puzzles, area, counts, answers=True) if answers else None
        self.first_answer_page = _FIRST_PUZZLE_PAGE + len(self.front.pages)

    def opening(self, source: GameSource) -> _Leaf:
        words, sections = self.context.words, []
        for grade, run in groupby(self.puzzles, lambda puzzle: puzzle.layout.grade):
            held, name = list(run), words(f"grades.{grade}" if grade else "book.puzzles")
            sections.append(Section(name, self._range("puzzle", held), self._puzzle_page(held[0])))
        if self.back:
            every = self._range("answer", self.puzzles)
            sections.append(Section(words("book.answers"), every, self.first_answer_page))
        # The view for the most players has the most to explain.
        view = max(self.puzzles, key=lambda puzzle: puzzle.layout.players).view
        instructions = join_texts(
            "\n", [view.instructions(), view.answer_notes() if self.back else ""]
        )
        for contents in cover_choices(source, self.puzzles):
            nodes = title_page(contents, self.frame, instructions, sections)
            if not any(flaws(group(nodes))):
                break
        return nodes, [words("book.how" if instructions else "book.contents")]

    def leaves(self) -> Iterator[_Leaf]:
        words, back = self.context.words, self.back

        def to_answer(puzzle: Puzzle) -> str:
            if back is None:
                return ""
            return words("book.to-answer", page=self.first_answer_page + back.page_of(puzzle))

        def to_puzzle(puzzle: Puzzle) -> str:
            return words("book.to-puzzle", page=self._puzzle_page(puzzle))

        yield from self._leaves(self.front, "puzzle", to_answer)
        yield from self._leaves(back, "answer", to_puzzle) if back else ()

    def _leaves(
        self, drawn: Panels, kind: str, pointer: Callable[[Puzzle], str]
    ) -> Iterator[_Leaf]:
        theme, words = self.context.theme, self.context.words
        left, right = self.head.inset(4, 1.2).columns(2)
        heading = theme.heading(self.head.height * 1.5, theme.palette.glow, 0.03)
        for held in drawn.pages:
            title = self._range(kind, held)
            grades = dict.fromkeys(each.layout.grade for each in held if kind == "puzzle")
            named = join_texts(" · ", [words(f"grades.{grade}") for grade in grades if grade])
            nodes = [
                self.banner,
                text_box(title, heading, left, "left"),
                text_box(named, theme.label(self.head.height * 0.9, "#ffffff"), right, "right"),
                *(drawn.draw(each, pointer(each)) for each in held),
            ]
            yield nodes, [join_texts(" · ", [title, named])]

    def _puzzle_page(self, puzzle: Puzzle) -> int:
        return _FIRST_PUZZLE_PAGE + self.front.page_of(puzzle)

    def _range(self, kind: str, held: Sequence[Puzzle]) -> str:
        first, last = held[0].number, held[-1].number
        return self.context.words(f"book.{kind}-range", count=len(held), first=first, last=last)
