"""Places for a number of like things in a box: repeated icons, or tick boxes."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from pnp.drawing.geometry import Rect
from pnp.parts.faces.sharing import HAIR

#: An item whose longer side is shorter than this cannot be made out.
SMALLEST_ITEM = 1.5
#: Things keep to fewer lines unless more would let them be this much larger.
_WORTH_WRAPPING = 1.2
_BETWEEN_GROUPS = 0.5


class ItemGrid(NamedTuple):
    """A size is that of an item's height."""

    number: int
    #: An item's width over its height.
    aspect: float
    #: Between items, in millimetres; or else `gap_share` of their size.
    gap: float | None
    gap_share: float
    #: How many go on a line, if that is given.
    across: int | None = None
    #: There is a wider gap after every so many.
    group: int | None = None

    @property
    def smallest(self) -> float:
        return SMALLEST_ITEM / max(1, self.aspect)

    def extent(self, columns: int, size: float) -> tuple[float, float]:
        rows = ceil(self.number / columns)
        height = rows * size + (rows - 1) * self._gap(size)
        return self._left(columns - 1, size) + size * self.aspect, height

    def columns_within(self, width: float, size: float) -> int:
        """As few lines as there is room for."""
        choices = self._column_choices()
        return next((n for n in choices if self.extent(n, size)[0] <= width + HAIR), choices[-1])

    def fitted(self, box: Rect, largest: float) -> tuple[int, float]:
        """The number of columns and the size that suit a box."""
        sizes = [(n, min(largest, self._size_within(box, n))) for n in self._column_choices()]
        best = max(size for _, size in sizes)
        enough = best if best == largest else max(best / _WORTH_WRAPPING, min(best, self.smallest))
        return next(each for each in sizes if each[1] >= enough - HAIR)

    def places(
        self,
        box: Rect,
        columns: int,
        size: float,
        shares: tuple[float, float],
        is_right_to_left: bool,
        *,
        keeps_columns: bool,
    ) -> Iterator[Rect]:
        """In reading order. Unless it `keeps_columns`, a short last line is aligned by itself."""
        width, height = self.extent(columns, size)
        top = box.y + (box.height - height) * shares[1]
        for index in range(self.number):
            row, column = divmod(index, columns)
            if not keeps_columns:
                width = self.extent(min(columns, self.number - row * columns), size)[0]
            x = self._left(column, size)
            x = width - x - size * self.aspect if is_right_to_left else x
            x += box.x + (box.width - width) * shares[0]
            yield Rect(x, top + row * (size + self._gap(size)), size * self.aspect, size)

    def _gap(self, size: float) -> float:
        return size * self.gap_share if self.gap is None else self.gap

    def _left(self, column: int, size: float) -> float:
        breaks = column // self.group if self.group else 0
        return column * (size * self.aspect + self._gap(size)) + breaks * size * _BETWEEN_GROUPS

    def _column_choices(self) -> list[int]:
        """From the most down. Lines are as even as they can be, and hold whole groups."""
        if self.across:
            return [min(self.across, self.number)]
        step = self.group or 1
        groups = ceil(self.number / step)
        even = (min(self.number, step * ceil(groups / rows)) for rows in range(1, groups + 1))
        return list(dict.fromkeys(even))

    def _size_within(self, box: Rect, columns: int) -> float:
        ends = zip(box[2:], self.extent(columns, 0), self.extent(columns, 1), strict=True)
        return min((room - gaps) / (unit - gaps) for room, gaps, unit in ends)
