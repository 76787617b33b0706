"""Pack pieces on sheets so that straight cuts can part them.

Like pieces abut in blocks and share their cuts. Each block is taken from the corner of a free
rectangle, which is then divided by a cut right across it, so no cut ever has to stop short.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import NamedTuple

from pnp.drawing.geometry import Rect
from pnp.parts.piece import Piece

BLEED = 2.0
#: Room round a block for its bleed, and for its cut lines to show beyond that.
HALO = 3.0
_SLACK = 1e-6


class Placement(NamedTuple):
    """A piece's trim box on its sheet. A turned piece is a quarter turn clockwise."""

    piece: Piece
    box: Rect
    turned: bool


@dataclass(frozen=True)
class Block:
    """Pieces of one size in rows; only the last row may be short."""

    pieces: Sequence[Piece]
    columns: int
    turned: bool
    halo: tuple[float, float]
    x: float = 0
    y: float = 0

    @property
    def rows(self) -> int:
        return ceil(len(self.pieces) / self.columns)

    @property
    def gap(self) -> float:
        return _gap(self.pieces[0])

    @property
    def outer(self) -> Rect:
        width, height = _size(self.pieces[0], self.turned)
        return Rect(
            self.x,
            self.y,
            self.columns * (width + self.gap) - self.gap + 2 * self.halo[0],
            self.rows * (height + self.gap) - self.gap + 2 * self.halo[1],
        )

    def placements(self) -> Iterator[Placement]:
        (width, height), gap = _size(self.pieces[0], self.turned), self.gap
        for index, piece in enumerate(self.pieces):
            row, column = divmod(index, self.columns)
            x = self.x + self.halo[0] + column * (width + gap)
            y = self.y + self.halo[1] + row * (height + gap)
            yield Placement(piece, Rect(x, y, width, height), self.turned)


@dataclass
class Sheet:
    stock: str
    blocks: list[Block] = field(default_factory=list)

    def placements(self) -> Iterator[Placement]:
        return (placement for block in self.blocks for placement in block.placements())


Run = list[Piece]
_ORDERS: tuple[Callable[[Piece], float], ...] = (
    lambda piece: piece.width * piece.height,
    lambda piece: min(piece.width, piece.height),
    lambda piece: max(piece.width, piece.height),
)


def pack(pieces: Sequence[Piece], area: Rect) -> list[Sheet]:
    """Every piece must fit the area. Several orders are tried, and the tidiest result kept."""
    runs: dict[tuple[object, ...], Run] = {}
    for piece in pieces:
        size = round(piece.width, 4), round(piece.height, 4)
        runs.setdefault((piece.part, piece.stock, size, piece.outline is None), []).append(piece)
    attempts = [
        _attempt(
            sorted(runs.values(), key=lambda run: (run[0].kind != "board", -order(run[0]))),
            area,
            across,
        )
        for order in _ORDERS
        for across in (True, False)
    ]
    best = min(attempts, key=lambda sheets: (len(sheets), sum(len(s.blocks) for s in sheets)))
    stocks = list(dict.fromkeys(sheet.stock for sheet in best))
    return [_centred(s, area) for s in sorted(best, key=lambda sheet: stocks.index(sheet.stock))]


def _attempt(runs: list[Run], area: Rect, cut_across: bool) -> list[Sheet]:
    sheets: list[Sheet] = []
    free: list[tuple[Sheet, Rect]] = []
    for run in runs:
        done, roomy = 0, list(free)
        while done < len(run):
            offers = [
                (block, spot)
                for spot in roomy
                if spot[0].stock == run[0].stock and (block := _fill(spot[1], run, done, area))
            ]
            roomy = [spot for _, spot in offers]
            if not offers:
                sheets.append(Sheet(run[0].stock))
                free.append((sheets[-1], area))
                roomy = free[-1:]
                if _fill(area, run, done, area) is None:
                    raise ValueError(f"{run[0].id} is larger than the paper")
                continue
            block, spot = max(offers, key=lambda offer: len(offer[0].pieces))
            sheet, space = spot
            sheet.blocks.append(block)
            done += len(block.pieces)
            left = [(sheet, rest) for rest in _leftovers(space, block.outer, cut_across)]
            free = [other for other in free if other is not spot] + left
            roomy = [other for other in roomy if other is not spot] + left
    return sheets


def _fill(space: Rect, run: Run, done: int, area: Rect) -> Block | None:
    """The most of a run's remaining pieces that fit a space, upright unless turning gains."""
    blocks = []
    gap = _gap(run[0])
    for turned in (False, True):
        width, height = _size(run[0], turned)
        # Bleed and marks give way before a piece is refused.
        halo = min(HALO, (area.width - width) / 2), min(HALO, (area.height - height) / 2)
        columns = int((space.width - 2 * halo[0] + gap + _SLACK) // (width + gap))
        rows = int((space.height - 2 * halo[1] + gap + _SLACK) // (height + gap))
        if min(halo) < -_SLACK or min(columns, rows) < 1:
            continue
        count = min(columns * rows, len(run) - done)
        columns = ceil(count / ceil(count / columns))
        block = Block(run[done : done + count], columns, turned, halo, space.x, space.y)
        blocks.append(block)
    return max(blocks, key=_merit, default=None)


def _merit(block: Block) -> tuple[int, bool, float]:
    """More pieces; then folds that line up along a row; then a low block, upright if near."""
    long_folds = block.turned and bool(block.pieces[0].sides)
    return len(block.pieces), long_folds, -block.outer.height * (1.25 if block.turned else 1)


def _leftovers(space: Rect, used: Rect, cut_across: bool) -> list[Rect]:
    beside = Rect(used.right, space.y, space.right - used.right, space.height)
    below = Rect(space.x, used.bottom, space.width, space.bottom - used.bottom)
    if cut_across:
        beside = beside._replace(height=used.height)
    else:
        below = below._replace(width=used.width)
    return [rest for rest in (beside, below) if min(rest.width, rest.height) > 2 * HALO]


def _centred(sheet: Sheet, area: Rect) -> Sheet:
    shift = (area.right - max(block.outer.right for block in sheet.blocks)) / 2
    return Sheet(sheet.stock, [replace(block, x=block.x + shift) for block in sheet.blocks])


def _size(piece: Piece, turned: bool) -> tuple[float, float]:
    return (piece.height, piece.width) if turned else (piece.width, piece.height)


def _gap(piece: Piece) -> float:
    """Shaped pieces cannot share a cut, so each keeps its own bleed."""
    return 0 if piece.outline is None else 2 * BLEED
