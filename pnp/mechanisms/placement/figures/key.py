"""The key under a placement's map: each kind of piece, its name, and how many to take."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from pnp.boards.bits import members
from pnp.drawing.geometry import Rect
from pnp.drawing.passes import as_illustration, crop, fitted
from pnp.drawing.scene import Flaw, Node, Path, Stroke, group
from pnp.drawing.text.lines import SMALLEST_PT, label, natural_size, shortened, text_box, text_width
from pnp.drawing.text.markup import TextRun
from pnp.figures.contents import part_name
from pnp.figures.pieces import finished
from pnp.mechanisms.placement.figures.board_plan import BoardPlan, spoken
from pnp.mechanisms.placement.figures.symbols import UNIT, Symbol
from pnp.mechanisms.placement.pieces import State
from pnp.origins import Origin, join_texts
from pnp.parts.part import PartContext
from pnp.problems import Problem

#: A row's height and its type size, tried in turn.
_SIZES = ((5.6, 7.0), (4.6, 6.5), (3.8, SMALLEST_PT))
#: Smaller type is tried before a key grows past this many of the tallest rows.
_EASY_ROWS = 3
_GAP = 2.0
_WIDEST_COLUMN = 28.0


class KeyEntry(NamedTuple):
    #: Each is drawn to fill `UNIT`.
    pictures: Sequence[Node]
    name: str
    #: How many to take, as printed after the name.
    amount: str = ""


class PartEntries(NamedTuple):
    each: list[KeyEntry]
    #: One entry that stands for them all.
    whole: KeyEntry
    #: Whether the map cannot be read without `each`.
    has_tags: bool


class Key(NamedTuple):
    """Drawn from (0, 0)."""

    art: Node
    height: float


def part_entries(
    plan: BoardPlan, state: State, symbols: Mapping[int, Symbol]
) -> Iterator[PartEntries]:
    words = plan.context.words

    def entry(index: int, name: str, count: int) -> KeyEntry:
        pictures, sample = [symbols[index].art], plan.samples[index]
        if sample and index in plan.pieces.walls.types:
            pictures.append(fitted(finished(sample), UNIT))
        return KeyEntry(pictures, name, words("placement.times", count=count) if count > 1 else "")

    for part in plan.pieces.parts:
        if not (used := [index for index in part.types if state[index]]):
            continue
        each = [entry(index, plan.name(index), state[index].bit_count()) for index in used]
        whole = entry(used[0], part_name(plan.context, part.key), part.count)
        takes_all = part.count == sum(plan.pieces.types[index].stock for index in part.types)
        if takes_all and all(symbols[index].is_named for index in used):
            each = [whole]
        elif used[1:]:
            whole = whole._replace(amount=whole.amount + words("placement.kinds", count=len(used)))
        has_tags = any(symbols[index].tag and not symbols[index].is_named for index in used)
        yield PartEntries(each, whole, has_tags)


def region_entries(plan: BoardPlan) -> Iterator[KeyEntry]:
    pen = Stroke(plan.context.theme.palette.muted, plan.space / 30)
    for name, spaces in plan.marked_regions.items():
        others = {at for key, each in plan.marked_regions.items() if key != name for at in each}
        at = next((at for at in reversed(spaces) if at not in others), spaces[-1])
        middle = plan.box(at).inset(plan.space * 0.15)
        art, edge = group([crop(plan.art, middle)]), plan.outline(at)
        picture = group([group([as_illustration(art)], edge), Path(edge, stroke=pen)])
        yield KeyEntry([fitted(picture, UNIT)], spoken(name))


def draw_key(
    context: PartContext, parts: Sequence[PartEntries], others: Sequence[KeyEntry], room: Rect
) -> Key:
    """What there is no room to list is summed up: first part by part, then in a last entry."""
    lists = [part.each for part in parts]
    order = sorted(range(len(parts)), key=lambda i: (parts[i].has_tags, -len(lists[i])))
    while not (key := _set(context, [*(e for each in lists for e in each), *others], room)):
        if not order:
            return _warned(_cut_short(context, [*(p.whole for p in parts), *others], room))
        index = order.pop(0)
        lists[index] = [parts[index].whole] if lists[index][1:] else lists[index]
    is_unclear = any(p.has_tags and p.each != each for p, each in zip(parts, lists, strict=True))
    return _warned(key) if is_unclear else key


def with_places(key: Key, plan: BoardPlan, state: State, room: Rect) -> Key:
    """The key, over a list of where each piece stands, for a map too fine to read that from."""
    names, style = plan.pieces.board.names, plan.context.theme.label(SMALLEST_PT, bold=False)
    lines = [
        join_texts(": ", [plan.name(index), " ".join(sorted(names[at] for at in members(sites)))])
        for index, sites in enumerate(state)
        if sites
    ]
    runs = [TextRun(join_texts("; ", lines))]
    box = Rect(0, key.height, room.width, natural_size(runs, style, room.width)[1] + 1)
    if box.bottom > room.height:
        message = "A setup has no room to list where each piece stands on so large a map."
        mend = "Place fewer pieces, or read the setup with 'pnp layout'."
        flaw = Flaw(Problem("size", message, mend, origin=Origin(("setup", "place"))), fatal=False)
        return key._replace(art=group([key.art, flaw]))
    return Key(group([key.art, text_box(runs, style, box)]), box.bottom)


def _cut_short(context: PartContext, entries: Sequence[KeyEntry], room: Rect) -> Key:
    for shown in reversed(range(len(entries))):
        rest = KeyEntry([], context.words("placement.more", count=len(entries) - shown))
        if key := _set(context, [*entries[:shown], rest], room):
            return key
    return Key(group(()), 0)


def _warned(key: Key) -> Key:
    message = "A setup's key has no room to explain every kind of piece."
    mend = "Place fewer kinds, or give them shorter names or icons of their own."
    problem = Problem("size", message, mend, origin=Origin(("setup", "place")))
    return key._replace(art=group([key.art, Flaw(problem, fatal=False)]))


def _set(context: PartContext, entries: Sequence[KeyEntry], room: Rect) -> Key | None:
    """In columns if they fit, or else run on like words; None if neither does."""
    easy = min(room.height, _EASY_ROWS * _SIZES[0][0] + 2)
    ways = [(easy, _columns), (room.height, _columns), (room.height, _run_on)]
    for most, arrange in ways if entries else ():
        for row, size in _SIZES:
            style = context.theme.label(size, bold=False)
            leads = [len(entry.pictures) * row for entry in entries]
            widths = [
                min(room.width, lead + text_width(entry.name + entry.amount, style) + _GAP)
                for entry, lead in zip(entries, leads, strict=True)
            ]
            spots = arrange(widths, room.width)
            if (height := (spots[-1][1] + 1) * row) > most:
                continue
            nodes: list[Node] = []
            for entry, lead, (x, line) in zip(entries, leads, spots, strict=True):
                for index, picture in enumerate(entry.pictures):
                    box = Rect(x + index * row, line * row + 0.4, row - 0.8, row - 0.8)
                    nodes.append(fitted(picture, box, extent=UNIT))
                space = room.width - lead - text_width(entry.amount, style)
                text = join_texts("", [shortened(entry.name, style, space), entry.amount])
                nodes.append(label(text, style, x + lead, (line + 0.5) * row, "left"))
            return Key(group(nodes), height)
    return None if entries else Key(group(()), 0)


def _columns(widths: Sequence[float], room: float) -> list[tuple[float, int]]:
    """Each entry's left edge and row, in as few rows as will do."""
    for rows in range(1, len(widths) + 1):
        across = ceil(len(widths) / rows)
        columns = [max(widths[column::across]) for column in range(across)]
        if sum(columns) <= room:
            break
    extra = min(room - sum(columns), max(0, across * _WIDEST_COLUMN - sum(columns)))
    gap = min(extra / across, 6)
    left = (room - sum(columns) - gap * (across - 1)) / 2
    edges = [left + sum(columns[:column]) + gap * column for column in range(across)]
    return [(edges[index % across], index // across) for index in range(len(widths))]


def _run_on(widths: Sequence[float], room: float) -> list[tuple[float, int]]:
    spots, x, row = [], 0.0, 0
    for width in widths:
        if x + width > room:
            x, row = 0, row + 1
        spots.append((x, row))
        x += width
    return spots
