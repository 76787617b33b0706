"""Pack pieces on sheets so that straight cuts can part them.

Like pieces abut in blocks and share their cuts. Each block is taken from the corner of a free
rectangle, which is then divided by a cut right across it, so no cut ever has to stop short.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, inf
from typing import NamedTuple

from pnp.drawing.geometry import Rect
from pnp.parts.piece import Piece
from pnp.sheets.blocks import PieceGrid, Sheet, lying
from pnp.sheets.printing import Printing

#: How far a cut line shows beyond the bleed, and how far if that saves a sheet.
_SHOWING = 1.0
_LEAST_SHOWING = 0.5
_SLACK = 1e-6
#: Only this many scraps of earlier sheets stay on offer, which keeps the time linear.
_MAX_SCRAPS = 48
#: A fold that is shared by fewer pieces than this is not worth the scrap that it saves.
_PIECES_PER_FOLD = 3

Run = list[Piece]
#: Sheets take pieces of one stock; and, if backs are glued on, all with a back or all without.
Pool = tuple[str, bool]

_ORDERS: tuple[Callable[[Piece], float], ...] = (
    lambda piece: piece.width * piece.height,
    lambda piece: min(piece.width, piece.height),
    lambda piece: max(piece.width, piece.height),
)


class _Scrap(NamedTuple):
    sheet: Sheet
    space: Rect


def pack(pieces: Sequence[Piece], printing: Printing) -> list[Sheet]:
    """Every piece must fit the paper. Several orders are tried, and the tidiest result kept."""
    pools: dict[Pool, dict[tuple[object, ...], Run]] = {}
    for piece in pieces:
        backed = piece.back is not None
        size = round(piece.width, 4), round(piece.height, 4)
        likeness: tuple[object, ...]
        likeness = size, piece.outline is None, backed, bool(piece.sides), piece.kind == "card"
        if piece.kind == "board" and piece.section:
            likeness = (piece.id,)  # its seams are marked in its bleed
        pool = pools.setdefault((piece.stock, backed and printing.backs == "separate"), {})
        pool.setdefault(likeness, []).append(piece)
    packer = _Packer(printing)
    stocks = list(dict.fromkeys(stock for stock, _ in pools))
    return [
        packer.centred(sheet)
        for pool in sorted(pools, key=lambda pool: stocks.index(pool[0]))
        for sheet in packer.fewest(list(pools[pool].values()))
    ]


@dataclass(frozen=True)
class _Packer:
    printing: Printing
    showing: float = _SHOWING

    @cached_property
    def area(self) -> Rect:
        return self.printing.paper.area

    @property
    def halo(self) -> float:
        return self.printing.bleed + self.showing

    def fewest(self, runs: list[Run]) -> list[Sheet]:
        """Blocks are set closer only if they take two sheets more than their area needs."""
        sheets = self.best(runs)
        covered = sum(piece.width * piece.height for run in runs for piece in run)
        if len(sheets) <= ceil(covered / (self.area.width * self.area.height)) + 1:
            return sheets
        return min(sheets, replace(self, showing=_LEAST_SHOWING).best(runs), key=len)

    def best(self, runs: list[Run]) -> list[Sheet]:
        orders = {
            tuple(sorted(range(len(runs)), key=lambda i: _rank(runs[i][0], order))): None
            for order in _ORDERS
        }
        attempts = (
            self.attempt([runs[index] for index in order], cut_across)
            for order in orders
            for cut_across in (True, False)
        )
        best = min(attempts, key=lambda sheets: (len(sheets), sum(len(s.blocks) for s in sheets)))
        return sorted(best, key=_reading_order)

    def attempt(self, runs: list[Run], cut_across: bool) -> list[Sheet]:
        sheets: list[Sheet] = []
        scraps: list[_Scrap] = []
        for run in runs:
            done, roomy, scraps = 0, scraps, []
            while done < len(run):
                offers = []
                for scrap in roomy:
                    if block := self.in_scrap(scrap.space, run, done):
                        offers.append((block, scrap))
                    else:
                        scraps.append(scrap)
                if offers:
                    block, used = max(offers, key=lambda offer: len(offer[0].pieces))
                else:
                    block, used = self.on_new_sheet(run, done)
                    sheets.append(used.sheet)
                used.sheet.blocks.append(block)
                done += len(block.pieces)
                roomy = [scrap for _, scrap in offers if scrap is not used]
                roomy += self.leftovers(used, block.outer, cut_across)
            scraps += roomy
            if len(scraps) > _MAX_SCRAPS:
                scraps.sort(key=lambda scrap: -scrap.space.width * scrap.space.height)
                del scraps[_MAX_SCRAPS:]
        return sheets

    def in_scrap(self, space: Rect, run: Run, done: int) -> PieceGrid | None:
        least = min(_PIECES_PER_FOLD, len(run) - done)
        blocks = (
            block
            for block in self.fills(space, run, done)
            if not run[0].sides or len(block.pieces) >= least * _folds(block)
        )
        return max(blocks, key=_merit, default=None)

    def on_new_sheet(self, run: Run, done: int) -> tuple[PieceGrid, _Scrap]:
        block = max(self.fills(self.area, run, done), key=_merit, default=None)
        if block is None:
            raise ValueError(f"{run[0].id} is larger than the paper")
        space, tall_area = self.area, self.printing.paper.tall_area
        # People expect nine poker cards a sheet, and for that bleed and marks give way.
        for room in (self.area, tall_area) if run[0].kind == "card" else ():
            for other in self.fills(room, run, done, tight=True):
                if len(other.pieces) > len(block.pieces):
                    block, space = other, room
        return block, _Scrap(Sheet(run[0].stock, tall=space is tall_area), space)

    def fills(
        self, space: Rect, run: Run, done: int, *, tight: bool = False
    ) -> Iterator[PieceGrid]:
        """The most of a run's remaining pieces that fit a space, upright and turned."""
        gap = self.printing.gap
        if run[0].outline is not None:
            # Shaped pieces cannot share a cut, so each keeps its own bleed.
            gap = max(gap, 2 * self.printing.bleed, _SHOWING)
        for turned in (False, True):
            width, height = lying(run[0], turned)
            # Bleed and marks give way before a piece is refused.
            spare = (0, 0) if tight else (self.area.width - width, self.area.height - height)
            across, down = (max(0, min(self.halo, room / 2)) for room in spare)
            columns = int((space.width - 2 * across + gap + _SLACK) // (width + gap))
            rows = int((space.height - 2 * down + gap + _SLACK) // (height + gap))
            if min(columns, rows) < 1:
                continue
            count = min(columns * rows, len(run) - done)
            if run[0].sides and not turned:
                columns = ceil(count / rows)
            elif run[0].kind == "card":
                columns = min(columns, count)
            else:
                columns = ceil(count / ceil(count / columns))
            pieces = run[done : done + count]
            block = PieceGrid(pieces, columns, turned, gap, (across, down), space.x, space.y)
            if tight:
                spare = space.width - block.outer.width, space.height - block.outer.height
                across, down = (max(0, min(self.halo, room / 2)) for room in spare)
                block = replace(block, halo=(across, down))
            yield block

    def leftovers(self, scrap: _Scrap, used: Rect, cut_across: bool) -> Iterator[_Scrap]:
        space = scrap.space
        beside = Rect(used.right, space.y, space.right - used.right, space.height)
        below = Rect(space.x, used.bottom, space.width, space.bottom - used.bottom)
        if cut_across:
            beside = beside._replace(height=used.height)
        else:
            below = below._replace(width=used.width)
        for rest in (beside, below):
            if min(rest.width, rest.height) > 2 * self.halo:
                yield _Scrap(scrap.sheet, rest)

    def centred(self, sheet: Sheet) -> Sheet:
        area = self.printing.paper.tall_area if sheet.tall else self.area
        shift = (area.right - max(block.outer.right for block in sheet.blocks)) / 2
        return replace(sheet, blocks=[replace(block, x=block.x + shift) for block in sheet.blocks])


def _rank(piece: Piece, order: Callable[[Piece], float]) -> tuple[bool, float]:
    return piece.kind != "board", -order(piece)


def _reading_order(sheet: Sheet) -> float:
    first = sheet.blocks[0].pieces[0]
    return first.number if first.kind == "board" else inf


def _folds(block: PieceGrid) -> int:
    """How many times a block of pieces with their backs beside them must be folded."""
    if not block.pieces[0].sides:
        return 0
    return block.rows if block.turned else block.columns


def _merit(block: PieceGrid) -> tuple[int, int, bool, float]:
    """More pieces; fewer folds; cards upright; then a low block, upright if near."""
    upright_cards = block.pieces[0].kind == "card" and not block.turned
    height = block.outer.height * (1.25 if block.turned else 1)
    return len(block.pieces), -_folds(block), upright_cards, -height
