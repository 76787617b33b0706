"""What bots see from a disc. A set of headings is a number with a bit for each.

This is judging by eye: it ignores the field's edge, and the rules have the last word.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import asin, atan2, ceil, degrees, floor, hypot

from pnp.mechanisms.open_field.sweeps import TURN, Disc

EVERY_HEADING = (1 << TURN) - 1


@lru_cache(maxsize=1 << 14)
def arc(mover: Disc, other: Disc) -> tuple[float, int]:
    """The room between two rims, and the headings on which the mover would touch the other."""
    across, down = other.x - mover.x, other.y - mover.y
    far, reach = hypot(across, down), mover.radius + other.radius
    straight = degrees(atan2(down, across))
    spread = degrees(asin(reach / far)) if far > reach else 89.5
    first, last = ceil(straight - spread), floor(straight + spread)
    bits = ((1 << last - first + 1) - 1) << first % TURN
    return far - reach, (bits | bits >> TURN) & EVERY_HEADING


def first_met(mover: Disc, discs: Iterable[Disc]) -> dict[Disc, int]:
    """For each other disc in plain view, the headings on which the mover meets it first."""
    seen, met = 0, {}
    for (_, headings), disc in sorted([(arc(mover, d), d) for d in discs if d != mover]):
        if clear := headings & ~seen:
            met[disc] = clear
            seen |= headings
    return met


def beam_arc(turret: Disc, other: Disc) -> int:
    return arc(Disc(turret.x, turret.y, 0), other)[1]


def bearing(mover: Disc, other: Disc) -> int:
    return round(degrees(atan2(other.y - mover.y, other.x - mover.x))) % TURN


def nearest_first(headings: int, wanted: int) -> Iterator[int]:
    for by in range(TURN // 2 + 1):
        for heading in {(wanted + by) % TURN, (wanted - by) % TURN}:
            if headings >> heading & 1:
                yield heading
