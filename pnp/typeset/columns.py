"""Flow blocks into columns, breaking where the columns come out most even."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Flaw, Node, place
from pnp.problems import Problem

#: The cost, in square millimetres of empty column, of breaking where one would rather not.
BREAK_PENALTY = 250.0
_MAX_STRETCH = 0.7
_LEAST_UNDER_HEADING = 13.0
_SHORT_SECTION = 30.0
# The last page may end early, but not so early that it looks left over.
_LAST_PAGE_WEIGHT = 0.06


@dataclass(frozen=True)
class Block:
    """Art drawn from the origin, that is never divided.

    `space` goes above it, except at the top of a column. `break_cost` is for ending a column
    after it; None keeps it with the next block. `start_cost` is for starting one with it.
    """

    art: Node
    height: float
    space: float = 0
    break_cost: float | None = 0
    bookmark: str = ""
    start_cost: float = BREAK_PENALTY * 3
    is_figure: bool = False
    #: Whether it runs across all the columns of a page.
    is_wide: bool = False
    #: The names that links know it by.
    anchors: tuple[str, ...] = ()
    #: For a table's row, the head that is repeated above it if it starts a column.
    head: "Block | None" = None
    #: For a heading that spans the page with what follows, the same in one column.
    in_column: "Block | None" = None
    #: For a figure that may shrink to fit its page, the width that it is centred in.
    shrinks_within: float = 0
    right_to_left: bool = False

    @property
    def first_space(self) -> float:
        """What it gains, or loses, by starting a column."""
        return (self.head.height if self.head else 0) - self.space

    @property
    def is_heading(self) -> bool:
        return self.break_cost is None and not self.start_cost


Column = Sequence[Block]


def column_height(blocks: Column) -> float:
    return sum(block.height + block.space for block in blocks) + (
        blocks[0].first_space if blocks else 0
    )


def breaks_badly(column: Column, following: Block) -> bool:
    """Whether a column ends just after a heading, or between a short section and its figure."""
    room = _SHORT_SECTION if following.is_figure else _LEAST_UNDER_HEADING
    for block in reversed(column):
        if block.is_heading or room < 0:
            return room >= 0
        room -= block.height + block.space
    return False


def paginate(
    blocks: Column, first: float, later: float, columns: int, *, even: bool = False
) -> list[list[Column]]:
    """Pages of columns: as few as will do, the first `first` tall and the others `later`.

    With `even`, the last page takes its full share rather than end early.
    """
    breaker = _Breaker(blocks, first, later, columns, 1 if even else _LAST_PAGE_WEIGHT)
    ends = breaker.best_ends()
    filled = [blocks[start:end] for start, end in zip([0, *ends], ends, strict=False)]
    return [filled[start : start + columns] for start in range(0, len(filled), columns)]


def draw_column(blocks: Column, frame: Rect, *, stretch: bool = False) -> list[Node]:
    """With `stretch`, the spaces open up a little to bring the column nearer its foot."""
    slack = frame.height - column_height(blocks)
    if slack < -1e-6:
        message = f"A passage or figure overflows its column by {-slack:.0f} mm."
        return [Flaw(Problem("overflow", message, "Divide it into shorter ones."))]
    spaces = sum(block.space for block in blocks[1:])
    spread = 1 + min(_MAX_STRETCH, slack / spaces) if stretch and spaces else 1
    nodes: list[Node] = []
    y = frame.y
    if blocks and (head := blocks[0].head):
        nodes.append(place(head.art, frame.x, y))
        y += head.height
    for index, block in enumerate(blocks):
        y += block.space * spread if index else 0
        nodes.append(place(block.art, frame.x, y))
        y += block.height
    return nodes


@dataclass(frozen=True)
class _Breaker:
    blocks: Column
    first: float
    later: float
    columns: int
    last_weight: float

    @cached_property
    def starts(self) -> list[float]:
        """Where, among `tops`, a column begins if each block is its first."""
        return [top - block.first_space for top, block in zip(self.tops, self.blocks, strict=False)]

    @cached_property
    def tops(self) -> list[float]:
        return [0, *accumulate(block.height + block.space for block in self.blocks)]

    def room(self, column: int) -> float:
        return self.first if column < self.columns else self.later

    def used(self, start: int, end: int) -> float:
        return self.tops[end] - self.starts[start] if end > start else 0

    @cached_property
    def penalties(self) -> list[float]:
        """The cost of ending a column before each block."""
        inner = (
            (self.blocks[end - 1].break_cost or 0)
            + block.start_cost
            + breaks_badly(self.blocks[max(0, end - 8) : end], block) * BREAK_PENALTY * 40
            for end, block in enumerate(self.blocks[1:], 1)
        )
        return [0, *inner, 0]

    @cached_property
    def breaks(self) -> list[int]:
        """The blocks that may start a column, and the end."""
        inner = enumerate(self.blocks[:-1], 1)
        return [*(end for end, block in inner if block.break_cost is not None), len(self.blocks)]

    def ends(self, start: int, column: int) -> list[int]:
        """Where a column that starts at a block may end. One too tall to fit is taken anyway."""
        if start == len(self.blocks):
            return [start]
        foot = self.starts[start] + self.room(column) + 1e-6
        last = bisect_right(self.tops, foot, start + 1) - 1
        ends = self.breaks[bisect_right(self.breaks, start) : bisect_right(self.breaks, last)]
        return ends or [start if self.room(column) < self.later else max(start + 1, last)]

    def columns_needed(self) -> list[int]:
        """For each block, the fewest full columns that hold it and all that follows."""
        needed = [0] * (len(self.blocks) + 1)
        for start in reversed(range(len(self.blocks))):
            needed[start] = 1 + min(map(needed.__getitem__, self.ends(start, self.columns)))
        return needed

    def best_ends(self) -> list[int]:
        total, count = len(self.blocks), 0
        reach = 0
        while reach < total or count % self.columns or not count:
            reach = self.ends(reach, count)[-1]
            count += 1
        # Only ends from which the rest still fits are followed up. They lie within about a page
        # of each other, so the time grows with the book's length and not with its square.
        needed, penalties = self.columns_needed(), self.penalties
        costs = {0: 0.0}
        starts: list[dict[int, int]] = []
        for column in range(count):
            weight = self.last_weight if column >= count - self.columns else 1
            room, to_come = self.room(column), count - column - 1
            following: dict[int, float] = {}
            starts.append({})
            for start, cost in costs.items():
                for end in self.ends(start, column):
                    if needed[end] > to_come and column >= self.columns - 1:
                        continue
                    score = cost + penalties[end] + weight * (room - self.used(start, end)) ** 2
                    if end not in following or score < following[end]:
                        following[end], starts[-1][end] = score, start
            costs = following
        ends = [total]
        for chosen in starts[:0:-1]:
            ends.append(chosen[ends[-1]])
        return ends[::-1]
