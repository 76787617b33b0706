"""Outlines as straight lines only."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, dist, sqrt

from pnp.drawing.geometry import Point
from pnp.drawing.scene import Shape


def flattened(shape: Shape, within: float) -> Iterator[list[Point]]:
    """Each subpath's points, at most `within` off its curves. A closed one repeats its start."""
    points: list[Point] = []
    for kind, *values in shape:
        if kind == "M":
            yield from [points] if len(points) > 1 else []
            points = [(values[0], values[1])]
            continue
        given = list(zip(values[::2], values[1::2], strict=True)) or [points[0]]
        for point in _curve([points[-1], *given], within) if kind == "C" else given:
            if dist(point, points[-1]) > 1e-9:
                points.append(point)
    yield from [points] if len(points) > 1 else []


def first_outline(shape: Shape) -> Shape:
    end = next((index for index, s in enumerate(shape) if index and s[0] == "M"), len(shape))
    return shape[:end]


def encloses(shape: Shape, point: Point) -> bool:
    """Whether filling the shape would paint the point, near enough."""
    return winds_round(sides_of(shape), point)


def sides_of(shape: Shape) -> Iterator[tuple[Point, Point]]:
    """Straight steps round the shape, near enough."""
    return (side for points in flattened(shape, 0.5) for side in pairwise([*points, points[0]]))


def winds_round(sides: Iterable[tuple[Point, Point]], point: Point) -> bool:
    """Only the sides that are level with the point count."""
    (x, y), winding = point, 0
    for (x1, y1), (x2, y2) in sides:
        if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            winding += 1 if y2 > y1 else -1
    return winding != 0


def _curve(handles: list[Point], within: float) -> Iterator[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = handles
    bend = max(
        dist((x0 + x2, y0 + y2), (2 * x1, 2 * y1)), dist((x1 + x3, y1 + y3), (2 * x2, 2 * y2))
    )
    steps = max(1, ceil(sqrt(0.75 * bend / within)))
    for step in range(1, steps + 1):
        t = step / steps
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
        yield a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3
