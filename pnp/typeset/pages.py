"""Stack runs of columns and page-wide tables and figures on pages."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, takewhile

from pnp.drawing.scene import place
from pnp.typeset.columns import Block, Column, column_height, paginate

#: Columns side by side. A band of one column is as wide as the page.
Band = Sequence[Column]
#: Blocks that flow in columns, or one page-wide item with its headings.
_Stretch = list[Block]
BAND_GAP = 4.0
#: The share of a page that may be left empty above a wide item that does not fit there.
_MAX_GAP = 0.15
#: The scale that a figure may shrink to: rather than move, and if no text can fill its place.
_LEAST_SCALE, _LAST_RESORT = 0.8, 0.55
#: How many wide items the text may overtake.
_MAX_OVERTAKEN = 3


def band_height(band: Band) -> float:
    return max(map(column_height, band))


def page_height(bands: Sequence[Band]) -> float:
    return sum(band_height(band) + BAND_GAP for band in bands) - BAND_GAP


def fill_pages(
    blocks: Sequence[Block], first: float, later: float, columns: int, *, even: bool = False
) -> list[list[Band]]:
    """Each page's bands, from the top. The arguments are those of `paginate`."""
    queue = _stretches(blocks)
    pages: list[list[Band]] = [[]]
    room = first
    #: The text in the last band, and the room that there was for it.
    above: tuple[_Stretch, float] = [], room
    while queue:
        is_wide = bool(queue[0]) and queue[0][0].is_wide
        if is_wide and room > later * _MAX_GAP and _unbroken_height(queue[0]) > room:
            text, overtaken, taken = _text_after(queue, room * columns)
            fills = column_height(text) >= (room - later * _MAX_GAP) * columns
            if shrunk := _shrunk(queue[0], room, _LEAST_SCALE if fills else _LAST_RESORT):
                queue[0] = shrunk
            elif text:
                # The text goes on to the foot of the page, and the wide items head the next.
                band, rest = _one_page([*above[0], *text], above[1], later, columns)
                pages[-1][len(pages[-1]) - bool(above[0]) :] = [band]
                for _ in range(taken):
                    queue.popleft()
                queue.extendleft(reversed([*overtaken, *([rest] if rest else [])]))
                room = 0 if rest else max(0, above[1] - band_height(band) - BAND_GAP)
                above = [block for column in band for block in column], above[1]
                continue
        stretch, across = queue.popleft(), 1 if is_wide else columns
        bands = paginate(stretch, room, later, across, even=even)
        room = later if bands[1:] else room
        last = [block for column in bands[-1] for block in column]
        if queue and across > 1:
            # Level the columns, so that the wide item starts as high as it can.
            bands[-1:] = paginate(last, room, later, across, even=True)
        if any(bands[0]) or not pages[-1]:
            pages[-1].append(bands[0])
        pages += [[band] for band in bands[1:]]
        before, room = room, max(0, room - band_height(bands[-1]) - BAND_GAP)
        above = ([], room) if is_wide else (last, before)
    return pages


def _stretches(blocks: Sequence[Block]) -> deque[_Stretch]:
    stretches: deque[_Stretch] = deque([[]])
    for block in blocks:
        last = stretches[-1][-1] if stretches[-1] else None
        if last and (last.is_wide != block.is_wide or (last.is_wide and last.break_cost == 0)):
            stretches.append([])
        stretches[-1].append(block)
    return stretches


def _unbroken_height(stretch: _Stretch) -> float:
    """How much of it must stay together at its start."""
    held = sum(1 for _ in takewhile(lambda block: block.break_cost is None, stretch))
    return column_height(stretch[: held + 1])


def _text_after(queue: deque[_Stretch], wanted: float) -> tuple[_Stretch, list[_Stretch], int]:
    """The text that may overtake the next wide items, those items, and the stretches taken."""
    text: _Stretch = []
    overtaken: list[_Stretch] = []
    taken = 0
    for index, stretch in enumerate(queue):
        if not stretch[0].is_wide:
            text, taken = text + stretch, index + 1
            if column_height(text) >= wanted:
                break
            continue
        if len(overtaken) == _MAX_OVERTAKEN or index + 1 == len(queue):
            break
        # Its headings stay with the text. If that is all of their section, nothing may move.
        headings, following = [b.in_column for b in stretch if b.in_column], queue[index + 1][0]
        if headings and (following.is_heading or following.is_wide):
            break
        text, taken = text + headings, index + 1
        overtaken.append(stretch[len(headings) :])
    return text, overtaken, taken


def _one_page(blocks: _Stretch, room: float, later: float, columns: int) -> tuple[Band, _Stretch]:
    """The columns that fill the room, and the blocks that are left."""
    depths = accumulate(block.height + block.space for block in blocks)
    count = sum(1 for _ in takewhile(lambda depth: depth < (room + later * 0.6) * columns, depths))
    bands = paginate(blocks[: count + 1], room, later, columns)
    return bands[0], blocks[sum(map(len, bands[0])) :]


def _shrunk(stretch: _Stretch, room: float, least: float) -> _Stretch | None:
    for index, block in enumerate(stretch):
        if block.shrinks_within and block.height:
            scale = 1 - (column_height(stretch) - room + 1e-3) / block.height
            if scale >= least:
                art = place(block.art, block.shrinks_within * (1 - scale) / 2, scale=scale)
                smaller = replace(block, art=art, height=block.height * scale)
                return [*stretch[:index], smaller, *stretch[index + 1 :]]
    return None
