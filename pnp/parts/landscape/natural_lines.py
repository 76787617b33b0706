"""Turns lines of centres or corners into ones that look surveyed. Lengths are in spaces."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import dist, sin

from pnp.drawing.geometry import Point
from pnp.drawing.shapes import between


def wandered(point: Point, reach: float) -> Point:
    """The point moved by a smooth ripple, so that lines which met still meet."""
    x, y = point
    across = sin(4.1 * y + 1.3 * x + 1) + 0.7 * sin(7.3 * y - 3.7 * x) + 0.5 * sin(1.7 * y + 2)
    down = sin(3.7 * x - 1.1 * y + 4) + 0.7 * sin(6.7 * x + 4.3 * y) + 0.5 * sin(1.9 * x)
    return x + across * reach / 2.2, y + down * reach / 2.2


def eased_loop(corners: Sequence[Point], most: float) -> list[Point]:
    """A closed line with its corners cut by up to `most`, and a point added on each side."""
    points = []
    for index, corner in enumerate(corners):
        after = corners[(index + 1) % len(corners)]
        points += [_eased(corners[index - 1], corner, after, most), between(corner, after)]
    return points


def eased_lines(lines: Sequence[Sequence[Point]], most: float) -> list[list[Point]]:
    """The same for open lines. Where they meet, the first to pass through settles the place."""
    visits = Counter(point for line in lines for point in line)
    meetings: dict[Point, Point] = {}
    for line in lines:
        for before, point, after in zip(line, line[1:], line[2:], strict=False):
            meetings.setdefault(point, _eased(before, point, after, most / visits[point]))
    eased = []
    for line in lines:
        points = [meetings.get(line[0], line[0])]
        for before, point in pairwise(line):
            points += [between(before, point), meetings.get(point, point)]
        eased.append(points)
    return eased


def _eased(before: Point, point: Point, after: Point, most: float) -> Point:
    chord = between(before, after)
    gap = dist(point, chord)
    return between(point, chord, min(0.4, most / gap)) if gap else point
