"""A puzzle book's first page: the game's masthead, how to solve, and the contents."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from pnp.documents.book_panels import Puzzle
from pnp.documents.page_frame import COLUMN_GAP, TITLE_BAND, masthead
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Flaw, Node, Path, Stroke, group, place
from pnp.drawing.shapes import line, rectangle
from pnp.drawing.text.lines import label, paragraph, text_box
from pnp.figures.contents import Contents
from pnp.game.source import GameSource
from pnp.layouts.generator import Request
from pnp.layouts.layout import Layout
from pnp.layouts.search import search
from pnp.origins import derived
from pnp.parts.part import PartContext
from pnp.problems import PnpError, Problem

#: Tried in turn, in points, until the picture has half the page.
_SIZES = (12, 11, 10, 9, 8, 7)
_SHORTEST_MASTHEAD = TITLE_BAND + 22
_TWO_COLUMNS = 115.0
_COVER_TRIES = 200
_COVER_PUZZLE = Rect(0, 0, 150, 150)


class Section(NamedTuple):
    """A line of the contents."""

    name: str
    #: Which puzzles it holds, in words.
    holds: str
    page: int


def title_page(
    contents: Contents, frame: Rect, instructions: str, sections: Sequence[Section]
) -> list[Node]:
    context, beside = contents.context, frame.width >= _TWO_COLUMNS and bool(instructions)
    wide = frame.width * 0.6 if beside else frame.width
    for size in _SIZES:
        how, used = _how_to_solve(context, instructions, size, wide)
        x, y = (wide + COLUMN_GAP, 0.0) if beside else (0.0, used + size * 0.2 * bool(used))
        listed, tall = _contents(context, sections, size, frame.width - x)
        left = frame.height - max(used, y + tall) - size * 0.6
        if left >= frame.height * 0.55:
            break
    if left < _SHORTEST_MASTHEAD:
        message = "The title, how to solve and the contents do not fit on one page."
        return [Flaw(Problem("size", message, "Use larger paper or a smaller --margin."))]
    head = masthead(contents, frame._replace(height=left), context.words("book.kind"))
    return [head, place(group([how, place(listed, x, y)]), frame.x, frame.y + left + size * 0.6)]


def cover_choices(source: GameSource, puzzles: Sequence[Puzzle]) -> Iterator[Contents]:
    """What the masthead may picture, best first: the game in play, or else the first puzzle."""
    _, first, view = puzzles[0]
    game, context = source.resolved(first.players), view.context
    plain = Contents(context, [], {}, [first], lambda count: source.resolved(count).facts(), view)
    if (cover := game.from_plugin("cover")) and (other := _other_layout(source, puzzles)):
        pieces = [piece for key in context.parts for piece in context.pieces(key)]
        yield replace(plain, pieces=pieces, layouts=[other], cover=cover)
    margin = Path(rectangle(_COVER_PUZZLE.grown(_COVER_PUZZLE.width * 0.1)))
    yield replace(plain, cover=lambda *_: group([margin, view.puzzle(first, _COVER_PUZZLE)]))


def _other_layout(source: GameSource, puzzles: Sequence[Puzzle]) -> Layout | None:
    """One that is not in the book, since a cover shows pieces on their way along the answer."""
    first, codes = puzzles[0].layout, {puzzle.layout.code for puzzle in puzzles}
    mechanism, seed = source.mechanism(first.players), crc32((first.code or "").encode())
    try:
        found = search(mechanism, Request(first.style), len(codes) + 1, seed, _COVER_TRIES)
        return next(layout for layout in found if layout.code not in codes)
    except PnpError:
        return None


def _heading(context: PartContext, key: str, size: float, width: float) -> tuple[Node, float]:
    style = context.theme.heading(size * 1.45, context.theme.palette.accent)
    art, height = paragraph(context.words(key), style, 0, 0, width)
    return art, height + size * 0.12


def _how_to_solve(context: PartContext, text: str, size: float, width: float) -> tuple[Node, float]:
    if not text:
        return group(()), 0
    heading, y = _heading(context, "book.how", size, width)
    nodes = [heading]
    for each in filter(None, text.split("\n")):
        art, height = paragraph(derived(each, text), context.theme.body(size), 0, y, width)
        nodes.append(art)
        y += height + size * 0.15
    return group(nodes), y


def _contents(
    context: PartContext, sections: Sequence[Section], size: float, width: float
) -> tuple[Node, float]:
    theme, row = context.theme, size * 0.6
    heading, y = _heading(context, "book.contents", size, width)
    nodes, bold = [heading], theme.label(size * 0.9)
    plain = theme.label(size * 0.8, theme.palette.muted, bold=False)
    for name, holds, page in sections:
        nodes += [
            text_box(name, bold, Rect(0, y, width * 0.35, row), "left"),
            text_box(holds, plain, Rect(width * 0.4, y, width * 0.47, row), "left"),
            label(str(page), bold, width, y + row / 2, "right"),
            Path(line((0, y + row), (width, y + row)), stroke=Stroke(theme.palette.rule, 0.2)),
        ]
        y += row
    return group(nodes), y
