"""Rows of text in ruled columns."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Flaw, Group, Node, Path, Stroke, group
from pnp.drawing.shapes import line, rectangle
from pnp.drawing.text.lines import SMALLEST_PT, Align, Style, paragraph, reads_right_to_left, wrap
from pnp.drawing.text.markup import TextRun
from pnp.figures.figure import Strip
from pnp.problems import Problem
from pnp.themes.theme import Theme

Cell = str | Sequence[TextRun]
#: Sets a cell, as `paragraph` does.
CellSetter = Callable[[Cell, Style, float, float, float, Align], tuple[Group, float]]

_SIZE = 10.5
_PAD_ACROSS = 1.6
_PAD_DOWN = 1.1


def least_width(rows: Sequence[Sequence[Cell]], theme: Theme) -> float:
    """How wide the table must be for its longest words to fit in type of the usual size."""
    return sum(_needed(rows, _styles(theme, _SIZE, len(rows)), 0))


def text_table(
    rows: Sequence[Sequence[Cell]],
    theme: Theme,
    width: float,
    aligns: Sequence[Align] = (),
    *,
    right_to_left: bool = False,
    set_cell: CellSetter = paragraph,
) -> list[Strip]:
    """A strip for each row, of which the first is the head. The type shrinks if it must.

    The first column is at the right if the head reads from there, or with `right_to_left`.
    """
    palette, least = theme.palette, least_width(rows, theme)
    scale = 1 if least <= width else 0.995 * width / least
    if _SIZE * scale < SMALLEST_PT:
        message = (
            f"The table needs {least * SMALLEST_PT / _SIZE:.0f} mm even at {SMALLEST_PT:g} pt, "
            "which is more than there is room for."
        )
        mend = "Divide it into two tables, or shorten its longest words."
        return [Strip(Flaw(Problem("overflow", message, mend)), 0)]
    styles, pad = _styles(theme, _SIZE * scale, len(rows)), _PAD_ACROSS * scale
    widths = _widths(rows, styles, width)
    lefts = [sum(widths[:i]) + pad for i in range(len(widths))]
    if right_to_left or all(map(reads_right_to_left, rows[0])):
        styles = [replace(style, direction="right-to-left") for style in styles]
        lefts = [sum(widths[i + 1 :]) + pad for i in range(len(widths))]
    aligns = aligns or ["start"] * len(widths)
    strips = []
    for index, row in enumerate(rows):
        cells = [
            set_cell(cell, styles[index], left, _PAD_DOWN, column - 2 * pad, align)
            for cell, left, column, align in zip(row, lefts, widths, aligns, strict=True)
        ]
        box = Rect(0, 0, width, max(height for _, height in cells) + 2 * _PAD_DOWN)
        ground = palette.deep if index == 0 else palette.parchment if index % 2 else "#ffffff"
        nodes: list[Node] = [Path(rectangle(box), Fill(ground)), *(art for art, _ in cells)]
        if index == len(rows) - 1:
            nodes.append(Path(line(*box.corners[2:]), stroke=Stroke(palette.rule, 0.25)))
        strips.append(Strip(group(nodes), box.height))
    return strips


def _styles(theme: Theme, size: float, rows: int) -> list[Style]:
    head = theme.body(size, theme.on(theme.palette.deep), bold=True)
    return [head, *[theme.body(size)] * (rows - 1)]


def _needed(rows: Sequence[Sequence[Cell]], styles: Sequence[Style], within: float) -> list[float]:
    """Each column's width, if its cells are wrapped to `within`."""

    def longest_line(column: Sequence[Cell]) -> float:
        styled = zip(column, styles, strict=True)
        lines = (line for cell, style in styled for line in wrap(cell, style, within))
        return max((line.width for line in lines), default=0)

    pad = _PAD_ACROSS * (styles[0].size / _SIZE)
    return [longest_line(column) + 2 * pad + 0.01 for column in zip(*rows, strict=True)]


def _widths(rows: Sequence[Sequence[Cell]], styles: Sequence[Style], width: float) -> list[float]:
    """Each column gets its longest word, and the rest is shared by how much more it could use."""
    least, most = (_needed(rows, styles, within) for within in (0, width))
    if sum(most) <= width:
        return [each * width / sum(most) for each in most]
    share = max(0, width - sum(least)) / max(sum(most) - sum(least), 1e-6)
    widths = [low + (high - low) * share for low, high in zip(least, most, strict=True)]
    return [each * width / sum(widths) for each in widths]
