"""Small charts, each drawn from the origin to a given width."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.drawing.colour import mix, tint
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Node, Path, Stroke, group
from pnp.drawing.shapes import line, rectangle
from pnp.drawing.text.lines import label, shortened, text_width
from pnp.themes.theme import Theme

_ROW = 6.2
_AXIS = 5.0
_TYPE = 8.0
_MOST_COLUMNS = 30


class Chart(NamedTuple):
    art: Node
    height: float


class Bar(NamedTuple):
    name: str
    #: From 0 to 1, as are the ends of `interval`.
    length: float
    figure: str
    colour: str
    interval: tuple[float, float] | None = None


def bar_chart(
    theme: Theme, bars: Sequence[Bar], width: float, band: tuple[float, float] | None = None
) -> Chart:
    """With a `band`, that range is shaded and its middle marked, over a scale in percent."""
    palette, style = theme.palette, theme.label(_TYPE, bold=False)
    names = min(width * 0.36, max(text_width(bar.name, style) for bar in bars)) + 2
    figures = max(text_width(bar.figure, style) for bar in bars) + 2.5
    plot = Rect(names, 0, width - names - figures, _ROW * len(bars))

    def x(part: float) -> float:
        return plot.x + plot.width * min(1, max(0, part))

    def upright(part: float, top: float, bottom: float, stroke: Stroke) -> Path:
        return Path(line((x(part), top), (x(part), bottom)), stroke=stroke)

    nodes: list[Node] = []
    if band:
        shaded = Rect(x(band[0]), 0, x(band[1]) - x(band[0]), plot.height)
        nodes.append(Path(rectangle(shaded), Fill(mix(palette.ink, "#ffffff", 0.9))))
        small = theme.label(_TYPE - 1.5, palette.muted, bold=False)
        for part in (0, 0.25, 0.5, 0.75, 1):
            nodes.append(upright(part, 0, plot.height + 1, Stroke(palette.rule, 0.15)))
            nodes.append(label(f"{part:.0%}", small, x(part), plot.height + 3))
    for index, bar in enumerate(bars):
        middle = (index + 0.5) * _ROW
        nodes.append(label(shortened(bar.name, style, names - 1.9), style, 0, middle, "left"))
        nodes.append(label(bar.figure, style, width, middle, "right"))
        box = Rect(plot.x, middle - 1.9, x(bar.length) - plot.x, 3.8)
        nodes += (
            [Path(rectangle(box), Fill(tint(bar.colour, 0.25), "symbol"))] if bar.length else []
        )
        if bar.interval:
            ink, (low, high) = Stroke(palette.ink, 0.3), bar.interval
            nodes.append(Path(line((x(low), middle), (x(high), middle)), stroke=ink))
            nodes += [upright(end, middle - 1, middle + 1, ink) for end in (low, high)]
    nodes.append(upright(0, 0, plot.height, Stroke(palette.muted, 0.25)))
    if band:
        even = Stroke(palette.ink, 0.2, dash=(0.8, 0.8))
        nodes.append(upright(sum(band) / 2, 0, plot.height, even))
    return Chart(group(nodes), plot.height + (_AXIS if band else 0))


def histogram(theme: Theme, values: Sequence[int], width: float, height: float) -> Chart:
    steps = (n * 10**power for power in range(7) for n in (1, 2, 5))
    step = next(n for n in steps if max(values) // n - min(values) // n < _MOST_COLUMNS)
    first = max(0, min(values) // step - 1)
    counts = [0] * (max(values) // step - first + 2)
    for value in values:
        counts[value // step - first] += 1
    pitch, foot, palette = width / len(counts), height - _AXIS, theme.palette
    small = theme.label(_TYPE - 1.5, palette.muted, bold=False)
    nodes: list[Node] = [Path(line((0, foot), (width, foot)), stroke=Stroke(palette.muted, 0.25))]
    every = next(n for n in (1, 2, 5, 10) if len(counts) <= 8 * n)
    for index, count in enumerate(counts):
        tall = foot * count / max(counts)
        box = Rect(index * pitch + 0.2, foot - tall, pitch - 0.4, tall)
        nodes += [Path(rectangle(box), Fill(tint(palette.accent, 0.25), "symbol"))] if count else []
        # A column of several values is named at its left edge, where the first of them is.
        if (first + index) % every == 0 and (index or step == 1):
            at = (index + 0.5 * (step == 1)) * pitch
            nodes.append(label(f"{(first + index) * step:,}", small, at, foot + 2.6))
    return Chart(group(nodes), height)


def heat_map(
    theme: Theme,
    counts: Sequence[Sequence[int]],
    columns: Sequence[str],
    rows: Sequence[str],
    width: float,
) -> Chart:
    """Shaded by the root of each count, or the starting places would outshine all the rest."""
    palette, most = theme.palette, max(map(max, counts)) or 1
    small, margin = theme.label(_TYPE - 1.5, palette.muted, bold=False), 4.5
    cell = (width - margin) / max(len(columns), len(rows))
    board = Rect(0, margin, cell * len(columns), cell * len(rows))
    board = board._replace(x=(width + margin - board.width) / 2)
    nodes: list[Node] = []
    for y, row in enumerate(counts):
        nodes.append(label(rows[y], small, board.x - 1.2, board.y + (y + 0.5) * cell, "right"))
        for x, count in enumerate(row):
            colour = mix("#ffffff", palette.deep, (count / most) ** 0.5)
            box = Rect(board.x + x * cell, board.y + y * cell, cell, cell)
            nodes.append(Path(rectangle(box), Fill(colour, "symbol"), Stroke(palette.rule, 0.1)))
    nodes += [label(n, small, board.x + (x + 0.5) * cell, 2.2) for x, n in enumerate(columns)]
    nodes.append(Path(rectangle(board), stroke=Stroke(palette.muted, 0.3)))
    return Chart(group(nodes), board.bottom)
