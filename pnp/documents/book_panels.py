"""A book's puzzles and answers, each with its heading and caption, set in a grid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pnp.drawing.geometry import Rect
from pnp.drawing.passes import bounds
from pnp.drawing.scene import Fill, Node, Path, Stroke, flaws, group, place
from pnp.drawing.shapes import circle, line, rectangle
from pnp.drawing.text.lines import SMALLEST_PT, label, paragraph, text_box, text_width
from pnp.drawing.text.markup import TextRun
from pnp.figures.layout_view import LayoutView, too_small
from pnp.layouts.generator import GRADES
from pnp.layouts.layout import Layout

#: No layout is drawn in a box with a side shorter than this, in millimetres.
_SMALLEST_BOX = 28.0
#: A heading is as wide as its picture, but at least this wide if its cell is.
_NARROWEST_HEADING = 56.0
_ABOVE_CAPTION = 1.0


class Puzzle(NamedTuple):
    number: int
    layout: Layout
    #: The view for the layout's player count.
    view: LayoutView[Any]


@dataclass(frozen=True)
class Panels:
    """Every puzzle or every answer, drawn for one grid. All share one size, so that they align."""

    puzzles: Sequence[Puzzle]
    #: Where each panel of a page goes.
    slots: Sequence[Rect]
    #: Each one's picture and caption, drawn from its slot's corner.
    bodies: Sequence[Node]
    heading: float

    @property
    def flawed(self) -> bool:
        return any(flaws(group(self.bodies)))

    @property
    def pages(self) -> list[Sequence[Puzzle]]:
        count = len(self.slots)
        return [self.puzzles[start : start + count] for start in range(0, len(self.puzzles), count)]

    def page_of(self, puzzle: Puzzle) -> int:
        """Counted from 0."""
        return (puzzle.number - 1) // len(self.slots)

    def draw(self, puzzle: Puzzle, pointer: str) -> Node:
        """`pointer` says where its answer is, or its puzzle."""
        slot = self.slots[(puzzle.number - 1) % len(self.slots)]
        heading = _heading(puzzle, pointer, Rect(0, 0, slot.width, self.heading))
        return place(group([*heading, self.bodies[puzzle.number - 1]]), slot.x, slot.y)


def grids(area: Rect, count: int) -> list[list[Rect]]:
    """The ways to divide a page into so many cells, in reading order: the squarest first."""
    gap = min(8, area.width * 0.045)
    found = []
    for columns in (each for each in range(1, count + 1) if count % each == 0):
        rows = count // columns
        tall = (area.height - gap * 0.7 * (rows - 1)) / rows
        bands = (area._replace(y=area.y + r * (tall + gap * 0.7), height=tall) for r in range(rows))
        found.append([cell for band in bands for cell in band.columns(columns, gap)])
    return sorted(found, key=lambda cells: -min(cells[0].width, cells[0].height))


def panels(puzzles: Sequence[Puzzle], cells: Sequence[Rect], *, answers: bool) -> Panels:
    """If a picture has a flaw, the rest are left undrawn."""
    _, _, width, height = cells[0]
    heading = 5.0 if answers or min(width, height) < 62 else 7.0
    captions = _captions(puzzles, width, answers=answers)
    foot = max(tall for _, tall in captions)
    box = Rect(0, heading + 1.5, width, height - heading - 1.5 - foot - _ABOVE_CAPTION)
    pictures = []
    for _, layout, view in puzzles:
        fits = min(box.width, box.height) >= _SMALLEST_BOX
        pictures.append(view.puzzle(layout, box, answer=answers) if fits else too_small(box))
        if any(flaws(pictures[-1])):
            return Panels(puzzles, cells, pictures[-1:] * len(puzzles), heading)
    inked = bounds(group(pictures)) or box
    wide = min(width, max(inked.width, _NARROWEST_HEADING))
    tall = box.y + inked.height + _ABOVE_CAPTION + foot
    bodies = [
        group(
            [
                place(picture, wide / 2 - inked.centre[0], box.y - inked.y),
                place(caption, (wide - width) / 2, tall - foot),
            ]
        )
        for picture, (caption, _) in zip(pictures, captions, strict=True)
    ]
    return Panels(puzzles, [Rect.centred(c.centre, wide, tall) for c in cells], bodies, heading)


def _captions(
    puzzles: Sequence[Puzzle], width: float, *, answers: bool
) -> list[tuple[Node, float]]:
    """An answer's scores, or a puzzle's code if every code fits on a line; each with its height."""
    theme = puzzles[0].view.context.theme
    if answers:
        style, texts = theme.label(6.5, bold=False), [list(_scores(each)) for each in puzzles]
    else:
        style = theme.label(SMALLEST_PT, theme.palette.muted, bold=False)
        codes = [each.layout.code or "" for each in puzzles]
        fit = all(text_width(code, style) <= width for code in codes)
        texts = [[TextRun(code)] if fit else [] for code in codes]
    if len({each.layout.players for each in puzzles}) > 1 and not answers:
        for text, (_, layout, view) in zip(texts, puzzles, strict=True):
            players = view.context.words("setups.players", count=layout.players)
            text[:0] = [TextRun(players, bold=True), TextRun("  ")]
    return [paragraph(text, style, 0, 0, width, "centre") for text in texts]


def _scores(puzzle: Puzzle) -> Iterator[TextRun]:
    """Lines break only between scores, or between a name and its value if those are long."""
    for index, (seat, name, value) in enumerate(puzzle.view.scores(puzzle.layout)):
        if index:
            yield TextRun("\u00a0\u00a0 ")
        if seat:
            yield from (TextRun(seat.icon, is_icon=True), TextRun("\u00a0"))
        named = puzzle.view.context.words("book.score", name=name) + " "
        short = len(named + value) <= 28
        for text, bold in ((named, False), (value, True)):
            yield TextRun(text.replace(" ", "\u00a0") if short else text, bold=bold)


def _heading(puzzle: Puzzle, pointer: str, box: Rect) -> Iterator[Node]:
    """The number, the grade and the pointer. Where they are tight, the grade is only dots."""
    context, grade, number = puzzle.view.context, puzzle.layout.grade, str(puzzle.number)
    theme, palette, middle = context.theme, context.theme.palette, box.centre[1]
    style = theme.label(box.height * 1.9, theme.on(palette.accent))
    tab = box._replace(width=max(box.height * 1.15, text_width(number, style) + 2.5))
    rule = line((box.x + 1, box.bottom - 0.1), (box.right, box.bottom - 0.1))
    yield Path(rule, stroke=Stroke(palette.rule, 0.2))
    yield Path(rectangle(tab, 0.9), Fill(palette.accent))
    yield label(number, style, *tab.centre)
    small = theme.label(box.height * 0.5 + 4, palette.muted, bold=False)
    x, radius = tab.right + 1.6, box.height * 0.14
    if grade:
        for index in range(len(GRADES)):
            fill = Fill(palette.accent, "symbol") if index <= GRADES.index(grade) else None
            yield Path(circle((x + radius, middle), radius), fill, Stroke(palette.accent, 0.2))
            x += radius * 2.7
        names = {each: context.words(f"grades.{each}") for each in GRADES}
        bold = theme.label(small.size + 1)
        longest = max(text_width(name, bold) for name in names.values())
        if x + longest + 3 + text_width(pointer, small) <= box.right:
            yield label(names[grade], bold, x + 0.8, middle, "left")
            x += longest + 2
    yield text_box(pointer, small, Rect(x, box.y, box.right - x, box.height), "right")
