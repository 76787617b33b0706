"""Shares of games, and how far they can be trusted."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

#: How far from an even share a side may be in a balanced game.
MARGIN = 0.1


class Share(NamedTuple):
    wins: int
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games if self.games else 0

    def interval(self, comparisons: int = 1) -> tuple[float, float]:
        """The 95% Wilson interval, widened to hold for that many `comparisons` at once."""
        if not self.games:
            return 0, 1
        z, n, p = NormalDist().inv_cdf(1 - 0.025 / comparisons), self.games, self.share
        middle = (p + z * z / (2 * n)) / (1 + z * z / n)
        half = z * sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n)
        return max(0, middle - half), min(1, middle + half)

    def is_balanced(self, sides: int) -> bool:
        """Whether the whole interval is within the margin of an even share."""
        low, high = self.interval()
        return low >= 1 / sides - MARGIN and high <= 1 / sides + MARGIN

    def record(self) -> dict[str, float]:
        low, high = self.interval()
        rounded = {"share": self.share, "low": low, "high": high}
        return {"wins": self.wins, **{key: round(value, 3) for key, value in rounded.items()}}
