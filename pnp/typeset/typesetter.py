"""Turn headings, paragraphs, lists and notes into blocks, in a theme's type."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf

from pnp.drawing.colour import tint
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Node, Path, Stroke, group, place
from pnp.drawing.shapes import circle, line, rectangle
from pnp.drawing.text.lines import Align, Style, draw_line, label, paragraph, wrap
from pnp.drawing.text.markup import TextRun
from pnp.themes.theme import Theme
from pnp.typeset.columns import BREAK_PENALTY, Block, column_height, draw_column

RichText = str | Sequence[TextRun]

INDENT = 5.6
NOTE_PADDING = 2.6


@dataclass(frozen=True)
class Typesetter:
    """Sets text for a column of one width."""

    theme: Theme
    width: float
    size: float = 11.5
    #: In a wide column, figures keep to this width and are centred.
    widest_figure: float = inf
    #: The width of all the page's columns, which a wide table may take.
    page_width: float = 0

    @property
    def style(self) -> Style:
        return replace(self.theme.body(self.size), leading=1.2)

    @property
    def figure_width(self) -> float:
        return min(self.width, self.widest_figure)

    def centred(self, figure: Node) -> Node:
        return place(figure, (self.width - self.figure_width) / 2)

    def narrowed(self, by: float, size: float | None = None) -> "Typesetter":
        return replace(self, width=self.width - by, size=size or self.size)

    def heading(self, text: RichText, size: float = 17) -> Block:
        runs = [TextRun(text)] if isinstance(text, str) else text
        palette, width = self.theme.palette, self.width
        art, height = paragraph(runs, self.theme.heading(size, palette.accent), 0, 0, width)
        rule = Path(
            line((0, height + 0.2), (width, height + 0.2)), stroke=Stroke(palette.rule, 0.3)
        )
        return Block(group([art, rule]), height + 0.6, size * 0.3, None, plain(runs), start_cost=0)

    def divider(self) -> Block:
        stroke = Stroke(self.theme.palette.rule, 0.3)
        return Block(Path(line((0, 1), (self.width, 1)), stroke=stroke), 2, 1.8)

    def subheading(self, text: RichText) -> Block:
        style = self.theme.body(self.size + 1, self.theme.palette.deep, bold=True)
        art, height = paragraph(text, style, 0, 0, self.width)
        return Block(art, height - 1, 3.2, None, start_cost=0)

    def paragraph(
        self, text: RichText, style: Style | None = None, align: Align = "left"
    ) -> list[Block]:
        """A block for each line. No line is left alone at the head or foot of a column."""
        style = style or self.style
        lines = wrap(text, style, self.width)
        blocks, last = [], len(lines) - 1
        for index, each in enumerate(lines):
            art = group(draw_line(each, 0, 0, self.width, align))
            break_cost = 0 if index == last else None if index in (0, last - 1) else BREAK_PENALTY
            blocks.append(Block(art, style.line_height, 0 if index else 1.8, break_cost))
        return blocks

    def caption(self, text: RichText) -> list[Block]:
        style = self.theme.body(self.size - 1.5, self.theme.palette.muted, italic=True)
        return kept_together(self.paragraph(text, style))

    def item(self, blocks: Sequence[Block], number: int | None = None) -> list[Block]:
        """Blocks set `INDENT` narrower, hung from a bullet or a number."""
        blocks = blocks or [Block(group(()), self.style.line_height)]
        accent, middle = self.theme.palette.accent, self.style.line_height / 2
        marker: list[Node] = [Path(circle((1.9, middle + 0.2), 0.7), Fill(accent, "symbol"))]
        if number is not None:
            digits = label(str(number), self.theme.label(7.5, self.theme.on(accent)), 2, middle)
            marker = [Path(circle((2, middle), 2), Fill(accent)), digits]
        first, *rest = (replace(block, art=place(block.art, INDENT)) for block in blocks)
        return [replace(first, art=group([first.art, *marker]), space=1.2), *rest]

    def note(self, blocks: Sequence[Block], colour: str) -> Block:
        """Blocks set narrower by twice `NOTE_PADDING`, on a tinted panel with a bar."""
        box = Rect(0, 0, self.width, column_height(blocks) + 2.8)
        nodes = [
            Path(rectangle(box), Fill(tint(colour, 0.92))),
            Path(rectangle(box._replace(width=0.9)), Fill(colour, "symbol")),
            *draw_column(blocks, Rect(NOTE_PADDING + 0.5, 1.3, box.width, box.height)),
        ]
        return Block(group(nodes), box.height, 2.2)


def plain(runs: Sequence[TextRun]) -> str:
    return "".join(run.text for run in runs if not run.is_icon).strip()


def kept_together(blocks: Sequence[Block]) -> list[Block]:
    return [*(replace(block, break_cost=None) for block in blocks[:-1]), *blocks[-1:]]
