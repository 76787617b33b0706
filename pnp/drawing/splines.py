"""Smooth curves through given points."""

from collections.abc import Sequence
from math import dist, hypot

from pnp.drawing.geometry import Point
from pnp.drawing.scene import Segment, Shape


def headings(points: Sequence[Point], *, closed: bool = False) -> list[Point]:
    """At each point, a step of 1 along the curve."""
    last, found = len(points) - 1, []
    for index in range(len(points)):
        before = points[index - 1 if closed else max(index - 1, 0)]
        after = points[(index + 1) % len(points) if closed else min(index + 1, last)]
        across, down = after[0] - before[0], after[1] - before[1]
        length = hypot(across, down) or 1
        found.append((across / length, down / length))
    return found


def spline(points: Sequence[Point], *, closed: bool = False) -> Shape:
    ways = headings(points, closed=closed)
    segments: list[Segment] = [("M", *points[0])]
    for index in range(len(points) - (not closed)):
        onward = (index + 1) % len(points)
        (x, y), (u, v), (a, b), (c, d) = points[index], points[onward], ways[index], ways[onward]
        pull = dist((x, y), (u, v)) / 3
        segments.append(("C", x + a * pull, y + b * pull, u - c * pull, v - d * pull, u, v))
    return (*segments, ("Z",)) if closed else tuple(segments)
