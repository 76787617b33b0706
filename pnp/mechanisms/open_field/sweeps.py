"""What a disc touches first as it slides in a straight line, decided exactly.

Lengths are whole units, `MM` to the millimetre, and headings are whole degrees clockwise
from pointing right. Floating point settles all but the close calls, which are worked again to
2,100 digits. That is enough to tell a tie from a near miss: four times any difference compared
here is an algebraic integer of degree 192 or less whose conjugates are all below 2**30, so it
is either zero or larger than 2**(-30 * 192), which is about 1e-1734.
"""

from collections.abc import Callable, Sequence
from decimal import Context, Decimal, localcontext
from functools import cache
from math import cos, radians, sin, sqrt
from typing import Any, NamedTuple

#: Units in a millimetre. A diameter given to three decimal places then has a whole radius.
MM = 2000
TURN = 360

_CLOSE = 1e-3
_DIGITS = Context(prec=2100)
_EPSILON = Decimal("1e-1750")


class Disc(NamedTuple):
    x: int
    y: int
    radius: int

    @classmethod
    def at(cls, x: float, y: float, diameter: float) -> "Disc":
        """From millimetres."""
        return cls(to_units(x), to_units(y), to_units(diameter) // 2)

    @property
    def centre(self) -> tuple[float, float]:
        """In millimetres."""
        return self.x / MM, self.y / MM

    def is_within(self, other: "Disc", gap: int) -> bool:
        """Whether their rims are less than `gap` apart."""
        reach = self.radius + other.radius + gap
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2 < reach**2


class Stop(NamedTuple):
    """How many millimetres a disc went, and which others it touched there; none at the edge."""

    distance: float
    touched: tuple[int, ...]


def to_units(millimetres: float) -> int:
    return round(millimetres * MM / 2) * 2


def direction(heading: int) -> tuple[float, float]:
    return cos(radians(heading)), sin(radians(heading))


def sweep(mover: Disc, heading: int, others: Sequence[Disc], field: tuple[int, int]) -> Stop:
    """A graze counts as a touch, and so does one made just as the mover reaches the edge."""
    stop, margin = _sweep(mover, direction(heading), others, field, sqrt, 1e-12)
    if margin > _CLOSE:
        return stop
    with localcontext(_DIGITS):
        exact = _cosine(heading), _cosine(heading - 90)
        return _sweep(mover, exact, others, field, Decimal.sqrt, _EPSILON)[0]


def _sweep(
    mover: Disc,
    way: tuple[Any, Any],
    others: Sequence[Disc],
    field: tuple[int, int],
    root: Callable[[Any], Any],
    epsilon: Any,
) -> tuple[Stop, Any]:
    """Works in floats or decimals. Also returns the margin of the closest comparison made."""
    across, down = way
    to_edge = min(
        ((length - mover.radius if speed > 0 else mover.radius) - start) / speed
        for start, speed, length in zip(mover[:2], way, field, strict=True)
        if abs(speed) > epsilon
    )
    margins, contacts = [], []
    for index, (x, y, radius) in enumerate(others):
        x, y, reach = x - mover.x, y - mover.y, radius + mover.radius
        ahead, aside = x * across + y * down, abs(x * down - y * across)
        overlap = reach - aside
        margins.append(abs(min(overlap, ahead)))
        if overlap >= -epsilon and ahead > epsilon:
            early = root(overlap * (reach + aside)) if overlap > epsilon else 0
            contacts.append((max(ahead - early, 0), index))
    travels = sorted([to_edge, *(travel for travel, _ in contacts)])
    first = travels[0]
    margins += [travel - first for travel in travels[1:2]]
    touched = tuple(index for travel, index in contacts if travel - first <= epsilon)
    return Stop(float(first) / MM, touched), min(margins, default=1)


def _cosine(heading: int) -> Decimal:
    return _cosines()[min(heading % TURN, -heading % TURN)]


@cache
def _cosines() -> list[Decimal]:
    """Of 0 to 180 degrees. The sine of 3 comes from those of 18 and 15, and a cubic gives 1's."""
    with localcontext(_DIGITS):
        root2, root5, root6 = (Decimal(number).sqrt() for number in (2, 5, 6))
        sin18, cos18 = (root5 - 1) / 4, (10 + 2 * root5).sqrt() / 4
        sin3 = (sin18 * (root6 + root2) - cos18 * (root6 - root2)) / 4
        sin1 = sin3 / 3
        for _ in range(11):  # each of Newton's steps doubles the digits
            sin1 -= (3 * sin1 - 4 * sin1**3 - sin3) / (3 - 12 * sin1**2)
        cosines = [Decimal(1), (1 - sin1**2).sqrt()]
        while len(cosines) <= TURN // 2:
            cosines.append(2 * cosines[1] * cosines[-1] - cosines[-2])
        return cosines
