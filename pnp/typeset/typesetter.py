"""Turn headings, paragraphs, lists and notes into blocks, in a theme's type."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Protocol

from pnp.drawing.colour import tint
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Group, Node, Path, Stroke, group, place
from pnp.drawing.shapes import circle, line, rectangle
from pnp.drawing.text.lines import Align, Line, Style, draw_line, label, paragraph, wrap
from pnp.drawing.text.markup import TextRun
from pnp.themes.theme import Theme
from pnp.typeset.columns import BREAK_PENALTY, Block, column_height, draw_column

RichText = str | Sequence[TextRun]

INDENT = 5.6
NOTE_PADDING = 2.6


class LineDrawer(Protocol):
    def drawn(
        self, runs: Sequence[TextRun], lines: Sequence[Line], width: float, align: Align
    ) -> list[Group]: ...


@dataclass(frozen=True)
class Typesetter:
    """Sets text for a column of one width."""

    theme: Theme
    width: float
    size: float = 11.5
    #: In a wide column, figures keep to this width and are centred.
    widest_figure: float = inf
    #: The width of all the page's columns, which a wide table may take. 0 within a list or a note.
    page_width: float = 0
    align: Align = "start"
    #: Whether all the text reads from the right. Otherwise each paragraph goes by its letters.
    right_to_left: bool = False
    #: Draws the lines, in a book whose page numbers are filled in later.
    numbers: LineDrawer | None = None

    @property
    def style(self) -> Style:
        return self._directed(replace(self.theme.body(self.size), leading=1.2))

    @property
    def figure_width(self) -> float:
        return min(self.width, self.widest_figure)

    def along(self, distance: float) -> float:
        """The x of a point that far from the side where reading starts."""
        return self.width - distance if self.right_to_left else distance

    def narrowed(self, by: float, size: float | None = None) -> "Typesetter":
        return replace(self, width=self.width - by, size=size or self.size, page_width=0)

    def spanning(self) -> "Typesetter":
        return replace(self, width=self.page_width)

    def heading(self, text: RichText, size: float = 17) -> Block:
        runs = [TextRun(text)] if isinstance(text, str) else text
        palette, width = self.theme.palette, self.width
        style = self._directed(self.theme.heading(size, palette.accent))
        art, height = paragraph(runs, style, 0, 0, width, "start")
        rule = Path(
            line((0, height + 0.2), (width, height + 0.2)), stroke=Stroke(palette.rule, 0.3)
        )
        return Block(group([art, rule]), height + 0.6, size * 0.3, None, plain(runs), start_cost=0)

    def divider(self) -> Block:
        stroke = Stroke(self.theme.palette.rule, 0.3)
        return Block(Path(line((0, 1), (self.width, 1)), stroke=stroke), 2, 1.8)

    def subheading(self, text: RichText) -> Block:
        style = self.theme.body(self.size + 1, self.theme.palette.deep, bold=True)
        art, height = paragraph(text, self._directed(style), 0, 0, self.width, "start")
        return Block(art, height - 1, 3.2, None, start_cost=0)

    def paragraph(
        self, text: RichText, style: Style | None = None, align: Align | None = None
    ) -> list[Block]:
        """A block for each line. No line is left alone at the head or foot of a column."""
        lines = self._lines(text, style or self.style, self.width, align or self.align)
        blocks, last = [], len(lines) - 1
        for index, (each, art) in enumerate(lines):
            cost = 0 if index == last else None if index in (0, last - 1) else BREAK_PENALTY
            space = 0 if index else 1.8
            blocks.append(Block(art, each.height, space, cost, right_to_left=each.right_to_left))
        return blocks

    def passage(
        self, text: RichText, style: Style, x: float, top: float, width: float, align: Align
    ) -> tuple[Group, float]:
        """Wrapped text in one piece, such as a table's cell, and its height."""
        nodes, height = [], 0.0
        for each, art in self._lines(text, style, width, align):
            nodes.append(place(art, x, top + height))
            height += each.height
        return group(nodes), height

    def caption(self, text: RichText, *, centred: bool = False) -> list[Block]:
        style = self.theme.body(self.size - 1.5, self.theme.palette.muted, italic=True)
        align: Align = "centre" if centred else "start"
        return kept_together(self.paragraph(text, self._directed(style), align))

    def item(self, blocks: Sequence[Block], number: int | None = None) -> list[Block]:
        """Blocks set `INDENT` narrower, hung from a bullet or a number."""
        blocks = blocks or [Block(group(()), self.style.line_height)]
        accent, middle = self.theme.palette.accent, self.style.line_height / 2
        side = self._for(blocks)
        dot = circle((side.along(1.9), middle + 0.2), 0.7)
        marker: list[Node] = [Path(dot, Fill(accent, "symbol"))]
        if number is not None:
            style, x = self.theme.label(7.5, self.theme.on(accent)), side.along(2)
            marker = [
                Path(circle((x, middle), 2), Fill(accent)),
                label(str(number), style, x, middle),
            ]
        first, *rest = blocks if side.right_to_left else map(_indented, blocks)
        return [replace(first, art=group([first.art, *marker]), space=1.2), *rest]

    def note(self, blocks: Sequence[Block], colour: str) -> Block:
        """Blocks set narrower by twice `NOTE_PADDING`, on a tinted panel with a bar."""
        box = Rect(0, 0, self.width, column_height(blocks) + 2.8)
        bar, inset = (box.width - 0.9, -0.5) if self._for(blocks).right_to_left else (0, 0.5)
        nodes = [
            Path(rectangle(box), Fill(tint(colour, 0.92))),
            Path(rectangle(box._replace(x=bar, width=0.9)), Fill(colour, "symbol")),
            *draw_column(blocks, Rect(NOTE_PADDING + inset, 1.3, box.width, box.height)),
        ]
        anchors = tuple(name for block in blocks for name in block.anchors)
        return Block(group(nodes), box.height, 2.2, anchors=anchors)

    def _for(self, blocks: Sequence[Block]) -> "Typesetter":
        """A setter that starts from the side that these blocks do."""
        return replace(self, right_to_left=True) if blocks and blocks[0].right_to_left else self

    def _directed(self, style: Style) -> Style:
        return replace(style, direction="right-to-left") if self.right_to_left else style

    def _lines(
        self, text: RichText, style: Style, width: float, align: Align
    ) -> list[tuple[Line, Group]]:
        lines = wrap(text, style, width)
        if self.numbers and not isinstance(text, str):
            return list(zip(lines, self.numbers.drawn(text, lines, width, align), strict=True))
        return [(each, group(draw_line(each, 0, 0, width, align))) for each in lines]


def _indented(block: Block) -> Block:
    return replace(block, art=place(block.art, INDENT), head=block.head and _indented(block.head))


def plain(runs: Sequence[TextRun]) -> str:
    return "".join(run.text for run in runs if not run.is_icon).strip()


def kept_together(blocks: Sequence[Block]) -> list[Block]:
    return [*(replace(block, break_cost=None) for block in blocks[:-1]), *blocks[-1:]]
