"""A box's dashed outline, and its line with any arrowheads."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from pnp.drawing.geometry import Point
from pnp.drawing.polygons import flattened
from pnp.drawing.scene import Fill, Path, Shape, Stroke
from pnp.drawing.shapes import between, polygon, polyline, rounded

#: A dot is a dash with round ends and next to no length.
_DOT = 0.01


def dashed(pen: Stroke, dashes: str | tuple[float, float], shape: Shape) -> Stroke:
    """The pattern is stretched a little, so that the line does not end on a stub."""
    if isinstance(dashes, tuple):
        dash, gap = dashes
    elif dashes == "dotted":
        dash, gap, pen = _DOT, max(2 * pen.width, 0.5), pen._replace(cap="round")
    else:
        dash, gap = max(3 * pen.width, 1.2), max(2 * pen.width, 0.8)
    length = sum(dist(*step) for points in flattened(shape, 0.005) for step in pairwise(points))
    last = 0 if shape[-1] == ("Z",) else dash
    count = max(1, round((length - last) / (dash + gap)))
    stretch = length / (count * (dash + gap) + last)
    return pen._replace(dash=(max(_DOT, dash * stretch), max(_DOT, gap * stretch)))


def line_paths(
    points: Sequence[Point],
    pen: Stroke,
    dashes: str | tuple[float, float],
    radius: float,
    arrowhead: str,
) -> list[Path]:
    points, heads = list(points), []
    for name, end, inner in (("start", 0, 1), ("end", -1, -2)):
        if arrowhead in (name, "both"):
            tip, length = points[end], dist(points[end], points[inner])
            share = min(0.45, (1 + 3 * pen.width) / length)
            x, y = between(tip, points[inner], share)
            across, down = (y - tip[1]) * 0.45, (tip[0] - x) * 0.45
            head = polygon([tip, (x + across, y + down), (x - across, y - down)])
            heads.append(Path(head, Fill(pen.colour, "line", pen.code)))
            # The line stops within the head, or it would blunt the point.
            points[end] = between(tip, points[inner], share * 0.9)
    shape = rounded(points, radius, closed=False) if radius else polyline(points)
    return [Path(shape, stroke=dashed(pen, dashes, shape) if dashes else pen), *heads]
