"""The key under a placement's map: each kind of piece, its name, and how many to take."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from pnp.drawing.geometry import Rect
from pnp.drawing.passes import as_illustration, crop, fitted
from pnp.drawing.scene import Group, Node, Path, Stroke, Text, group
from pnp.drawing.text.lines import label, shortened, text_width
from pnp.figures.contents import part_name
from pnp.figures.pieces import finished
from pnp.mechanisms.placement.figures.board_plan import BoardPlan
from pnp.mechanisms.placement.pieces import State
from pnp.origins import capitalised, join_texts
from pnp.parts.part import PartContext

_ROW = 5.6
_NARROWEST = 21.0
_MAX_ROWS = 3


class KeyEntry(NamedTuple):
    picture: Node
    name: str
    #: None for a region of the board.
    number: int | None


def key_entries(plan: BoardPlan, state: State, width: float) -> list[KeyEntry]:
    """A part has one entry if its pieces show their names, or if there is no room for more."""
    context, pieces = plan.context, plan.pieces
    by_part: list[tuple[KeyEntry, list[KeyEntry]]] = []
    for part in pieces.parts:
        used = {t: sample for t in part.types if state[t] and (sample := plan.samples[t])}
        if not used:
            continue
        whole = KeyEntry(
            finished(next(iter(used.values()))), part_name(context, part.key), part.count
        )
        each = [
            KeyEntry(finished(s), _name(plan, t), state[t].bit_count()) for t, s in used.items()
        ]
        is_named = all(
            pieces.types[t].name.lower() in _words_on(s.art).lower() for t, s in used.items()
        )
        by_part.append((whole, [whole] if is_named or not part.types[1:] else each))
    room = _MAX_ROWS * _columns(width)
    for whole, each in sorted(by_part, key=lambda pair: -len(pair[1])):
        if sum(len(entries) for _, entries in by_part) > room:
            each[:] = [whole]
    return [*(entry for _, each in by_part for entry in each), *_regions(plan)][:room]


def key_height(entries: Sequence[KeyEntry], width: float) -> float:
    return ceil(len(entries) / _columns(width)) * _ROW


def draw_key(context: PartContext, entries: Sequence[KeyEntry], box: Rect) -> Iterator[Node]:
    theme, rows = context.theme, ceil(len(entries) / _columns(box.width))
    across = ceil(len(entries) / max(rows, 1))
    used = Rect.centred(box.centre, min(box.width, across * _NARROWEST * 1.35), box.height)
    for position, (picture, name, number) in enumerate(entries):
        row, column = divmod(position, across)
        cell = used.band(row / rows, (row + 1) / rows).columns(across)[column]
        yield fitted(picture, Rect(cell.x, cell.y + 0.4, _ROW - 0.8, _ROW - 0.8))
        style, room = theme.label(7, bold=False), cell.width - _ROW - 0.6
        times = context.words("placement.times", count=number) if number and number > 1 else ""
        text = shortened(name, style, room - text_width(times, style))
        yield label(join_texts("", [text, times]), style, cell.x + _ROW, cell.centre[1], "left")


def _columns(width: float) -> int:
    return max(1, int(width // _NARROWEST))


def _name(plan: BoardPlan, index: int) -> str:
    piece = plan.pieces.types[index]
    if seat := next((seat for seat in plan.context.seats if seat.name == piece.name), None):
        return capitalised(seat.called or seat.team)
    if piece.name.isdigit():
        return f"{part_name(plan.context, piece.part)} {piece.name}"
    return capitalised(piece.name)


def _regions(plan: BoardPlan) -> Iterator[KeyEntry]:
    for name, spaces in plan.grid.regions.items():
        region = plan.board.regions[name]
        if spaces and (region.colour or region.icon or region.image):
            edge = plan.outline(spaces[-1])
            pen = Stroke(plan.context.theme.palette.muted, plan.space / 30)
            art = group([crop(plan.whole.art, plan.box(spaces[-1]))])
            picture = group([group([as_illustration(art)], edge), Path(edge, stroke=pen)])
            yield KeyEntry(picture, capitalised(name.replace("-", " ")), None)


def _words_on(node: Node) -> str:
    if isinstance(node, Text):
        return node.text
    return "".join(map(_words_on, node.children)) if isinstance(node, Group) else ""
