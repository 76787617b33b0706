"""Finds room for each place's label, clear of the links, the places and the other labels."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from math import hypot
from typing import NamedTuple

from pnp.drawing.geometry import Rect

#: In order of preference, as a cartographer has it.
SIDES = {
    "above-right": (1, -1),
    "right": (1, 0),
    "above": (0, -1),
    "below": (0, 1),
    "left": (-1, 0),
    "above-left": (-1, -1),
    "below-right": (1, 1),
    "below-left": (-1, 1),
}
#: What it costs to cover a square millimetre of a line, and of anything that must be seen.
LINE, SOLID = 1.0, 8.0
#: How much farther out than usual a label may stand, in its own heights.
_FARTHER = (0, 0.5, 1.1, 1.8)
_CELL = 6.0
_ROUNDS = 3


class Wanted(NamedTuple):
    """A label of some size, for the place that fills `beside`."""

    beside: Rect
    width: float
    height: float
    side: str | None = None
    #: Its width and height on more lines, for where it is crowded.
    narrow: tuple[float, float] | None = None


class Obstacles:
    """Rectangles, each with a cost for covering it, filed by the cells of a coarse grid."""

    def __init__(self, boxes: Iterable[tuple[Rect, float]] = ()) -> None:
        self._cells: dict[tuple[int, int], list[tuple[float, float, float, float, float]]] = {}
        for box, cost in boxes:
            self.add(box, cost)

    def add(self, box: Rect, cost: float) -> None:
        for cell, edges in _parts(box):
            self._cells.setdefault(cell, []).append((*edges, cost))

    def remove(self, box: Rect, cost: float) -> None:
        for cell, edges in _parts(box):
            self._cells[cell].remove((*edges, cost))

    def cost(self, box: Rect, least: float = 0) -> float:
        """Of covering the box. Obstacles that cost under `least` do not count."""
        x, y, u, v, total = box.x, box.y, box.right, box.bottom, 0.0
        for cell in _cells(box):
            for left, top, right, bottom, cost in self._cells.get(cell, ()):
                if top < v and bottom > y and left < u and right > x and cost >= least:
                    total += cost * (min(u, right) - max(x, left)) * (min(v, bottom) - max(y, top))
        return total


def _parts(box: Rect) -> Iterator[tuple[tuple[int, int], tuple[float, float, float, float]]]:
    """Each cell that the box meets, with the left, top, right and bottom of its part in that."""
    for x, y in _cells(box):
        right, bottom = min(box.right, (x + 1) * _CELL), min(box.bottom, (y + 1) * _CELL)
        yield (x, y), (max(box.x, x * _CELL), max(box.y, y * _CELL), right, bottom)


def _cells(box: Rect) -> Iterator[tuple[int, int]]:
    xs = range(int(box.x // _CELL), int(box.right // _CELL) + 1)
    return product(xs, range(int(box.y // _CELL), int(box.bottom // _CELL) + 1))


def shared_area(one: Rect, other: Rect) -> float:
    width = min(one.right, other.right) - max(one.x, other.x)
    return width * max(0, min(one.bottom, other.bottom) - max(one.y, other.y)) if width > 0 else 0


def place_labels(
    labels: Sequence[Wanted], obstacles: Obstacles, room: Rect
) -> list[tuple[Rect, bool]]:
    """Each label's box, and whether it hides nothing solid and stays in the room."""

    def outside(box: Rect) -> float:
        return box.width * box.height - shared_area(box, room)

    @cache
    def fixed_cost(box: Rect) -> float:
        return obstacles.cost(box) + 2 * SOLID * outside(box)

    choices = [sorted(_spots(label)) for label in labels]
    taken, chosen = Obstacles(), dict[int, Rect]()
    # A label gives way to those before it; in later rounds, to all the others.
    for index in [*range(len(labels))] * _ROUNDS:
        if index in chosen:
            taken.remove(chosen[index], SOLID)
        best = None
        for dislike, box in choices[index]:
            if best and dislike >= best[0]:
                break
            total = dislike + fixed_cost(box)
            if not best or total < best[0]:
                total += taken.cost(box.grown(0.4))
                best = min(best, (total, box)) if best else (total, box)
        assert best
        chosen[index] = best[1]
        taken.add(best[1], SOLID)

    def is_clear(box: Rect) -> bool:
        area = box.width * box.height
        hidden = (obstacles.cost(box, SOLID) + taken.cost(box)) / SOLID - area
        return hidden + outside(box) < area * 0.06

    return [(box, is_clear(box)) for box in chosen.values()]


def _spots(label: Wanted) -> Iterator[tuple[float, Rect]]:
    """Where a label could go, each with how much less it is liked than the best."""
    (x, y), width, height = label.beside.centre, label.width, label.height
    if label.narrow:
        narrow = Wanted(label.beside, *label.narrow, label.side)
        yield from ((dislike + 0.5 * height**2, box) for dislike, box in _spots(narrow))
    for rank, (side, (across, down)) in enumerate(SIDES.items()):
        if label.side not in (None, side):
            continue
        for farther in _FARTHER:
            gap, slant = height * (0.2 + farther), hypot(across, down)
            u = x + across * ((label.beside.width / 2 + gap) / slant + width / 2)
            v = y + down * ((label.beside.height / 2 + gap) / slant + height / 2)
            # Above or below, it may also slide along to slip between two links.
            for slide in (0,) if across else (0, 0.25, -0.25):
                dislike = (rank * 0.02 + farther * 0.6 + abs(slide) * 0.6) * height**2
                yield dislike, Rect.centred((u + slide * width, v), width, height)
