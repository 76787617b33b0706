"""Rows of text in ruled columns."""

from collections.abc import Sequence

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Node, Path, Stroke, group
from pnp.drawing.shapes import line, rectangle
from pnp.drawing.text.lines import Style, paragraph, wrap
from pnp.drawing.text.markup import TextRun
from pnp.figures.figure import Strip
from pnp.themes.theme import Theme

Cell = str | Sequence[TextRun]

_PAD_ACROSS = 1.6
_PAD_DOWN = 1.1


def text_table(rows: Sequence[Sequence[Cell]], theme: Theme, width: float) -> list[Strip]:
    """A strip for each row, of which the first is the head."""
    palette = theme.palette
    styles = [theme.body(10.5, theme.on(palette.deep), bold=True), *[theme.body(10.5)] * len(rows)]
    widths = _widths(rows, styles, width)
    lefts = [sum(widths[:i]) + _PAD_ACROSS for i in range(len(widths))]
    strips = []
    for index, row in enumerate(rows):
        cells = [
            paragraph(cell, styles[index], left, _PAD_DOWN, column - 2 * _PAD_ACROSS)
            for cell, left, column in zip(row, lefts, widths, strict=True)
        ]
        box = Rect(0, 0, width, max(height for _, height in cells) + 2 * _PAD_DOWN)
        ground = palette.deep if index == 0 else palette.parchment if index % 2 else "#ffffff"
        nodes: list[Node] = [Path(rectangle(box), Fill(ground)), *(art for art, _ in cells)]
        if index == len(rows) - 1:
            nodes.append(Path(line(*box.corners[2:]), stroke=Stroke(palette.rule, 0.25)))
        strips.append(Strip(group(nodes), box.height))
    return strips


def _widths(rows: Sequence[Sequence[Cell]], styles: Sequence[Style], width: float) -> list[float]:
    """Each column gets its longest word, and the rest is shared by how much more it could use."""

    def needed(column: Sequence[Cell], within: float) -> float:
        styled = zip(column, styles, strict=False)
        lines = (line for cell, style in styled for line in wrap(cell, style, within))
        return max((line.width for line in lines), default=0) + 2 * _PAD_ACROSS + 0.01

    columns = list(zip(*rows, strict=True))
    least, most = ([needed(column, within) for column in columns] for within in (0, width))
    if sum(most) <= width:
        return [each * width / sum(most) for each in most]
    share = max(0, width - sum(least)) / max(sum(most) - sum(least), 1e-6)
    widths = [low + (high - low) * share for low, high in zip(least, most, strict=True)]
    return [each * width / sum(widths) for each in widths]
