"""Each different piece of a part, with how many of it there are."""

from collections import Counter
from math import ceil

from pnp.drawing.geometry import Rect
from pnp.drawing.passes import fitted
from pnp.drawing.scene import Node, group
from pnp.drawing.text.lines import label
from pnp.figures.contents import Contents
from pnp.figures.figure import Strip
from pnp.figures.pieces import flat
from pnp.problems import suggest

_NARROWEST = 6.5
_WIDEST = 11.0
_COUNT = 4.0


def piece_inventory(contents: Contents, part: str, width: float) -> Strip:
    context = contents.context
    if part not in context.parts:
        raise ValueError(f"There is no part '{part}' to lay out. {suggest(part, context.parts)}")
    pieces = list(context.parts[part].pieces(context, part))
    counts = Counter((piece.row, piece.seat) for piece in pieces)
    kinds = {(piece.row, piece.seat): piece for piece in pieces}
    if not kinds:
        return Strip(group(()), 0)
    rows = ceil(len(kinds) / int(width / _NARROWEST))
    across = ceil(len(kinds) / rows)
    wide = min(_WIDEST, width / across)
    tall = (wide - 1) * min(2, pieces[0].height / pieces[0].width)
    left, style = (width - wide * across) / 2, context.theme.label(7.5, bold=False)
    nodes: list[Node] = []
    for index, (kind, piece) in enumerate(kinds.items()):
        row, column = divmod(index, across)
        cell = Rect(left + column * wide, row * (tall + _COUNT), wide, tall)
        times = context.words("field.times", count=counts[kind])
        nodes.append(fitted(flat(piece), cell.inset(0.5, 0)))
        nodes.append(label(times, style, cell.centre[0], cell.bottom + _COUNT / 2))
    return Strip(group(nodes), rows * (tall + _COUNT))
