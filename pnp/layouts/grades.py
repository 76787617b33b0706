"""Grades route lengths as easy, medium or hard, by cutting a sample into near-equal thirds."""

from bisect import bisect_right
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from pnp.layouts.generator import GRADES


@dataclass(frozen=True)
class Grades:
    longest_easy: int
    longest_medium: int
    #: The distinct lengths in the sample, sorted.
    seen: tuple[int, ...]

    def of(self, length: int) -> str:
        return GRADES[(length > self.longest_easy) + (length > self.longest_medium)]

    @classmethod
    def measured(cls, sample: Iterable[int]) -> "Grades":
        """Lengths cluster on a few values, so the groups can be far from equal."""
        lengths = sorted(sample)
        distinct = tuple(sorted(set(lengths)))
        if len(distinct) < len(GRADES):
            # A detour on a grid adds two steps.
            return cls(distinct[0], max(distinct[-1], distinct[0] + 2), distinct)

        def unevenness(cuts: tuple[int, int]) -> int:
            easy, not_hard = (bisect_right(lengths, cut) for cut in cuts)
            return easy**2 + (not_hard - easy) ** 2 + (len(lengths) - not_hard) ** 2

        return cls(*min(combinations(distinct[:-1], 2), key=unevenness), distinct)


@lru_cache(maxsize=64)
def known_grades(*setup: Hashable) -> dict[str, Grades | None]:
    """By style. Equal setups share one, so that a preview does not measure on each save."""
    return {}
