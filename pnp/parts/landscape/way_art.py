"""Draws roads, rivers and the bridges where they cross."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import atan2, degrees, dist, floor, sin

from pnp.drawing.colour import mix, shade
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.polygons import flattened
from pnp.drawing.scene import ColourCode, Fill, Node, Path, Shape, Stroke, group, place
from pnp.drawing.shapes import between, polyline, rectangle
from pnp.parts.landscape.ways import River, Road

WATER = "#9cc7dc"
#: From the lowest drawn to the highest: each type's colour, and its width as a share of a space.
_LOOKS = {
    "stream": (WATER, 0.06),
    "canal": (WATER, 0.11),
    "river": (WATER, 0.15),
    "track": ("#6b4a2b", 0.028),
    "road": ("#f7ecc9", 0.075),
    "highway": ("#d0694a", 0.085),
    "railway": ("#33302b", 0.022),
}
_EDGING = "#4a3826"
_DECK = "#e9e2d0"


def bank_colour(water: str) -> str:
    return mix(shade(water, 0.35), "#1f5f8b", 0.4)


def kept(pen: Stroke) -> Stroke:
    """A pen whose colour low ink keeps, so that its line shows alike on every ground."""
    return pen._replace(code=ColourCode(pen.colour, is_marked=True))


class Course:
    """A road or river as it lies on the paper."""

    def __init__(self, way: Road | River, shape: Shape, space: float, colour: str | None) -> None:
        usual, share = _LOOKS[way.type]
        self.type, self.shape, self.colour = way.type, shape, colour or usual
        self.width = way.width or share * space
        self.is_water = usual == WATER
        self.has_bridges = isinstance(way, Road) and way.bridges and not self.is_water
        self.edging = min(max(0.15, space * 0.011), 0.35, self.width / 4)

    @cached_property
    def steps(self) -> list[tuple[Point, Point]]:
        return [step for line in flattened(self.shape, 0.1) for step in pairwise(line)]

    def casing(self) -> Iterator[Path]:
        if self.type not in ("track", "railway"):
            colour = bank_colour(self.colour) if self.is_water else _EDGING
            yield Path(self.shape, stroke=kept(Stroke(colour, self.width, rounded=True)))

    def core(self) -> Iterator[Path]:
        width = self.width
        if self.type == "track":
            pens = [Stroke(self.colour, width, dash=(width * 3, width * 1.8))]
        elif self.type == "railway":
            ties = Stroke(self.colour, width * 3.6, dash=(width * 0.7, width * 4.5))
            pens = [Stroke(self.colour, width), ties]
        else:
            pens = [Stroke(self.colour, width - 2 * self.edging, rounded=True)]
        return (Path(self.shape, stroke=kept(pen)) for pen in pens)


class Network:
    """Some courses, filed by where they run."""

    def __init__(self, courses: Sequence[Course], space: float) -> None:
        self.courses = sorted(courses, key=lambda course: list(_LOOKS).index(course.type))
        self.space = space
        self._filed: dict[tuple[int, int], list[tuple[Course, Point, Point]]] = {}
        for course in self.courses:
            for start, end in course.steps:
                reach = Rect.around((start, end)).grown(space * 0.7 + course.width / 2)
                (left, top), (right, bottom) = map(self._cell, reach.corners[::2])
                for x in range(left, right + 1):
                    for y in range(top, bottom + 1):
                        self._filed.setdefault((x, y), []).append((course, start, end))

    def near(self, point: Point) -> list[tuple[Course, Point, Point]]:
        """The steps that may touch a space centred on the point."""
        return self._filed.get(self._cell(point), [])

    def banks(self) -> list[Path]:
        return [path for c in self.courses if c.is_water for path in c.casing()]

    def water(self) -> list[Path]:
        return [path for c in self.courses if c.is_water for path in c.core()]

    def roads(self) -> list[Node]:
        """All casings go first, so that junctions are open. A track ends at a road's edge."""
        dry = [course for course in self.courses if not course.is_water]
        tracks = [path for course in dry if course.type == "track" for path in course.core()]
        cores = [path for course in dry if course.type != "track" for path in course.core()]
        casings = [path for course in dry for path in course.casing()]
        return [*self._bridges(), *tracks, *casings, *cores]

    def _cell(self, point: Point) -> tuple[int, int]:
        return floor(2 * point[0] / self.space), floor(2 * point[1] / self.space)

    def _bridges(self) -> Iterator[Node]:
        built: list[Point] = []
        for road in (course for course in reversed(self.courses) if course.has_bridges):
            for start, end in road.steps:
                wet = (step for at in (start, end) for step in self.near(at) if step[0].is_water)
                for water, one, other in wet:
                    at = _crossing(start, end, one, other)
                    if at and all(dist(at, bridge) > self.space / 5 for bridge in built):
                        built.append(at)
                        turn = _bearing(start, end)
                        span = water.width / max(0.6, abs(sin(turn - _bearing(one, other))))
                        yield place(_bridge(span, road, self.space), *at, degrees(turn))


def clearance(point: Point, steps: Sequence[tuple[Course, Point, Point]]) -> float:
    """How far a point lies from the edge of the nearest course."""
    return min(_gap(point, start, end) - course.width / 2 for course, start, end in steps)


def _gap(point: Point, start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * across + (point[1] - start[1]) * down
    return dist(point, between(start, end, min(1, max(0, along / (across**2 + down**2 or 1)))))


def _bearing(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def _crossing(start: Point, end: Point, one: Point, other: Point) -> Point | None:
    a, b, c, d = end[0] - start[0], end[1] - start[1], other[0] - one[0], other[1] - one[1]
    if abs(area := a * d - b * c) < 1e-9:
        return None
    x, y = one[0] - start[0], one[1] - start[1]
    shares = (x * d - y * c) / area, (x * b - y * a) / area
    return between(start, end, shares[0]) if all(-1e-6 <= s <= 1 + 1e-6 for s in shares) else None


def _bridge(span: float, road: Course, space: float) -> Node:
    """A deck between two parapets with splayed ends, on a road that runs east."""
    x, flare = span / 2 + space * 0.045, space * 0.045
    y = max(road.width / 2, space * 0.04) + space * 0.018
    walls = tuple(
        segment
        for side in (y, -y)
        for out in [side * (1 + flare / y)]
        for segment in polyline([(-x - flare, out), (-x, side), (x, side), (x + flare, out)])
    )
    deck = Path(rectangle(Rect(-x, -y, 2 * x, 2 * y)), Fill(_DECK))
    return group([deck, Path(walls, stroke=Stroke("#26211b", space * 0.024, rounded=True))])
