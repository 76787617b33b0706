"""A line that can be measured along and stepped aside from, however it bends."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import atan2, ceil, degrees, dist, hypot

from pnp.drawing.geometry import Point
from pnp.drawing.shapes import between

_ARC_STEPS = 32


class Curve:
    """Through some points, no two in a row alike. Distances count from the first."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = points
        self._reached = [0.0, *accumulate(dist(*pair) for pair in pairwise(points))]
        self.length = self._reached[-1]

    @classmethod
    def arc(cls, start: Point, end: Point, bend: float) -> "Curve":
        """Its middle lies to the left of the straight way, by that share of the way's length."""
        if not bend:
            return cls([start, end])
        (x, y), across, down = between(start, end), end[0] - start[0], end[1] - start[1]
        pull = x + 2 * bend * down, y - 2 * bend * across
        shares = (step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
        return cls([between(between(start, pull, t), between(pull, end, t), t) for t in shares])

    def at(self, distance: float, left: float = 0) -> Point:
        x, y = self._on(distance)
        if not left:
            return x, y
        across, down = self.heading(distance)
        return x + down * left, y - across * left

    def heading(self, distance: float) -> Point:
        """A step of 1 onwards. It is taken over a short stretch, so that it turns smoothly."""
        (x, y), (u, v) = self._on(distance - 0.8), self._on(distance + 0.8)
        length = hypot(u - x, v - y) or 1
        return (u - x) / length, (v - y) / length

    def angle(self, distance: float) -> float:
        """In degrees, clockwise from east."""
        return degrees(atan2(*self.heading(distance)[::-1]))

    def stretch(self, start: float, end: float, left: float = 0, step: float = 1.5) -> list[Point]:
        """Points at most `step` apart."""
        count = max(1, ceil(abs(end - start) / step))
        return [self.at(start + (end - start) * i / count, left) for i in range(count + 1)]

    def outline(self, start: float, end: float, left: float = 0) -> list[Point]:
        """Like `stretch`, without the points that a straight line does not need."""
        points = self.stretch(start, end, left)
        kept = [points[0]]
        for (x, y), (u, v) in pairwise(points[1:]):
            a, b = kept[-1]
            if abs((x - a) * (v - b) - (y - b) * (u - a)) > 0.005 * dist((a, b), (u, v)):
                kept.append((x, y))
        return [*kept, points[-1]]

    def band(self, start: float, end: float, width: float) -> list[Point]:
        """The corners of a strip that follows the line."""
        return [*self.outline(start, end, width / 2), *self.outline(end, start, -width / 2)]

    def beside(self, left: float) -> "Curve":
        return Curve([self.at(reached, left) for reached in self._reached]) if left else self

    def _on(self, distance: float) -> Point:
        """Past either end, the line runs straight on."""
        index = min(max(bisect_right(self._reached, distance), 1), len(self.points) - 1)
        before, after = self._reached[index - 1], self._reached[index]
        share = (distance - before) / (after - before)
        return between(self.points[index - 1], self.points[index], share)
