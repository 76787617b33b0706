"""A layout's routes as lines on its plan. Lengths are the board's own."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from pnp.drawing.geometry import Point
from pnp.drawing.scene import Fill, Node, Path, Stroke
from pnp.drawing.shapes import between, circle, polygon, rounded
from pnp.figures.diagrams import stroked

#: Dashes and gaps in line widths, so that routes differ without their colours too.
_DASHES = ((), (2, 2), (0.01, 1.8), (4, 2, 0.01, 2))


class RouteLine(NamedTuple):
    stops: Sequence[Point]
    colour: str
    #: The position of the route's name among the setup's routes.
    pattern: int = 0


def stroke_of(route: RouteLine, width: float) -> Stroke:
    dash = tuple(width * each for each in _DASHES[route.pattern % len(_DASHES)])
    return Stroke(route.colour, width, dash=dash, rounded=True)


def line_and_head(route: RouteLine, width: float, space: float) -> tuple[list[Node], list[Node]]:
    """What goes under the pieces, and what goes over them. A route of no moves is a ring."""
    if not route.stops[1:]:
        ring = circle(route.stops[0], space * 0.47)
        return [], [
            stroked(ring, "#ffffff", width * 1.6),
            Path(ring, None, stroke_of(route, width)),
        ]
    *stops, end = _two_way(route.stops, width * 0.95)
    length = min(max(width * 3, space * 0.26), space * 0.5)
    neck, tip = (
        between(end, stops[-1], by / dist(end, stops[-1]))
        for by in (space * 0.3 + length, space * 0.3)
    )
    way = rounded([*stops, neck], space * 0.15, closed=False)
    across, down = (tip[1] - neck[1]) * 0.6, (neck[0] - tip[0]) * 0.6
    head = polygon([tip, (neck[0] + across, neck[1] + down), (neck[0] - across, neck[1] - down)])
    return (
        [stroked(way, "#ffffff", width * 1.6), Path(way, None, stroke_of(route, width))],
        [Path(head, Fill(route.colour, "symbol"), Stroke("#ffffff", width / 4, rounded=True))],
    )


def _two_way(stops: Sequence[Point], by: float) -> list[Point]:
    """A route that ever turns straight back keeps to the right, so that both ways show."""
    moves = list(pairwise(stops))
    headings = [
        ((u - x) / dist((x, y), (u, v)), (v - y) / dist((x, y), (u, v))) for (x, y), (u, v) in moves
    ]
    turns = [a * c + b * d for (a, b), (c, d) in pairwise(headings)]
    if min(turns, default=0) > -0.99 and not {(end, start) for start, end in moves} & {*moves}:
        return list(stops)
    sides = [(-down * by, across * by) for across, down in headings]

    def shifted() -> Iterator[Point]:
        for (x, y), (a, b), (c, d), turn in zip(
            stops, [sides[0], *sides], [*sides, sides[-1]], [1, *turns, 1], strict=True
        ):
            if turn < -0.99:
                yield from ((x + a, y + b), (x + c, y + d))
            else:
                yield x + (a + c) / (1 + turn), y + (b + d) / (1 + turn)

    return list(shifted())
