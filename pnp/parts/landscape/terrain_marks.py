"""The trees, houses, peaks and tufts that stand on terrain. Lengths are in spaces."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, dist, sin, tau
from random import Random
from typing import NamedTuple

from pnp.drawing.colour import mix, shade, tint
from pnp.drawing.geometry import Point, Rect, placement
from pnp.drawing.scene import Fill, Group, Path, Segment, Shape, Stroke, group, place
from pnp.drawing.shapes import circle, joined, line, polygon, polyline, rectangle, transformed
from pnp.drawing.splines import spline

VARIANTS = 7
#: Where a hex's name is printed.
_NAME = Rect(-0.15, -0.45, 0.3, 0.17)


class Mark(NamedTuple):
    """One small drawing, in millimetres from the middle of its space."""

    at: Point
    reach: float
    art: Group


def _pen(colour: str, width: float = 0.009) -> Stroke:
    return Stroke(colour, width, rounded=True)


def _crown(random: Random, radius: float) -> Shape:
    lobes, start = random.choice((6, 7, 8)), random.random()

    def point(lobe: float, reach: float) -> Point:
        angle = tau * (lobe + start) / lobes
        return radius * reach * cos(angle), radius * reach * sin(angle)

    segments: list[Segment] = [("M", *point(0, 0.82))]
    for lobe in range(lobes):
        bulge = random.uniform(1.08, 1.28)
        handles = *point(lobe + 0.1, bulge), *point(lobe + 0.9, bulge)
        segments.append(("C", *handles, *point(lobe + 1, 0.82)))
    return (*segments, ("Z",))


def _tree(random: Random, ground: str) -> list[Path]:
    radius = random.uniform(0.068, 0.092)
    crown, leaf = _crown(random, radius), mix(ground, "#3f6b35", random.uniform(0.3, 0.7))
    light = transformed(crown, placement(-radius * 0.2, -radius * 0.22, 40, 0.55))
    return [
        Path(transformed(crown, placement(0.014, 0.018)), Fill(shade(ground, 0.3), "halo")),
        Path(crown, Fill(leaf, "texture"), _pen(leaf, 0.002)),
        Path(crown, stroke=_pen(shade(leaf, 0.42), 0.007)),
        Path(light, Fill(mix(leaf, "#e3edb0", 0.28), "halo")),
    ]


def _house(random: Random, ground: str) -> list[Path]:
    length, width = random.uniform(0.085, 0.125), random.uniform(0.058, 0.07)
    turn = placement(turn=random.choice((0, 90)) + random.uniform(12, 22))
    plan, roof = Rect.centred((0, 0), length, width), random.choice(("#b5533c", "#c4694a"))
    walls = transformed(rectangle(plan), turn)
    return [
        Path(transformed(walls, placement(0.012, 0.014)), Fill(shade(ground, 0.35), "halo")),
        Path(walls, Fill(roof, "symbol"), _pen("#4a2a1f", 0.007)),
        Path(transformed(rectangle(plan.band(0.5, 1)), turn), Fill(shade(roof, 0.27), "halo")),
    ]


def _peak(random: Random, ground: str) -> list[Path]:
    half, height = random.uniform(0.16, 0.21), random.uniform(0.2, 0.28)
    top, foot = (random.uniform(-0.02, 0.02), 0.1 - height), 0.1
    left = [(-half, foot), (-half * 0.5, foot - height * 0.55), (-half * 0.35, foot - height * 0.6)]
    right = [top, (half * 0.42, foot - height * 0.5), (half * 0.58, foot - height * 0.45)]
    right.append((half, foot))
    ridge = [(half * 0.15, foot + 0.02), (-0.015, foot - height * 0.3), (0.02, foot - height * 0.6)]
    return [
        Path(polygon([*left, *right]), Fill(tint(ground, 0.55), "texture")),
        Path(polygon([*right, *ridge]), Fill(shade(ground, 0.3), "symbol")),
        Path(polyline([*left, *right]), stroke=_pen(shade(ground, 0.6), 0.012)),
    ]


def _tuft(random: Random, ground: str) -> list[Path]:
    blades = joined(
        line((lean * 0.016, -0.004), (lean * 0.032, abs(lean) * 0.014 - random.uniform(0.06, 0.08)))
        for lean in range(-2, 3)
    )
    pool = line((-0.085, 0.008), (0.085, 0.008)) + line((-0.035, 0.036), (0.06, 0.036))
    return [
        Path(pool, stroke=_pen("#5794b3", 0.011)),
        Path(blades, stroke=_pen(mix(shade(ground, 0.5), "#2f5a3a", 0.6))),
    ]


def _plot(random: Random, ground: str) -> list[Path]:
    plan = Rect.centred((0, 0), random.uniform(0.23, 0.27), random.uniform(0.19, 0.23))
    turn = placement(turn=random.choice((0, 90)) + 14)
    crop = mix(ground, random.choice(("#d9b44a", "#a9b45c", "#c9a060")), random.uniform(0.3, 0.5))
    furrows = joined(line(*plan.inset(0.018).band(0, row / 5).edge(2)) for row in range(6))
    return [
        Path(transformed(rectangle(plan, 0.012), turn), Fill(crop, "halo")),
        Path(transformed(furrows, turn), stroke=_pen(shade(crop, 0.22), 0.007)),
    ]


def _stones(random: Random, ground: str) -> list[Path]:
    size = random.uniform(0.028, 0.055)
    turns = (tau * (corner + random.uniform(-0.3, 0.3)) / 6 for corner in range(6))
    stone = polygon((size * cos(turn), size * 0.75 * sin(turn)) for turn in turns)
    grit = joined(circle((x, random.uniform(-0.05, 0.06)), 0.008) for x in (-0.075, 0.07))
    return [
        Path(stone, Fill(shade(ground, 0.16), "halo")),
        Path(stone, stroke=_pen(shade(ground, 0.5), 0.008)),
        Path(grit, Fill(shade(ground, 0.42), "symbol")),
    ]


def _dune(random: Random, ground: str) -> list[Path]:
    crest = spline([(-0.12, 0.02), (-0.02, -random.uniform(0.02, 0.04)), (0.12, 0.02)])
    sand = joined(circle((x / 28, random.uniform(0.01, 0.05)), 0.005) for x in range(-1, 3))
    ink = shade(ground, 0.32)
    return [Path(crest, stroke=_pen(ink)), Path(sand, Fill(ink, "symbol"))]


def _wave(random: Random, ground: str) -> list[Path]:
    ripple = spline([(step * 0.035, 0.01 * (-1) ** step) for step in range(-2, 3)])
    return [Path(ripple, stroke=_pen(shade(ground, random.uniform(0.18, 0.24))))]


def _knoll(random: Random, ground: str) -> list[Path]:
    half = random.uniform(0.08, 0.11)
    top = spline([(-half, 0.03), (-half / 3, -0.028), (half / 3, -0.028), (half, 0.03)])
    flank = joined(line((half * x, x * 0.04 - 0.02), (half * x - 0.015, 0.03)) for x in (0.3, 0.55))
    return [Path(top + flank, stroke=_pen(shade(ground, 0.34)))]


class _Scatter(NamedTuple):
    draw: Callable[[Random, str], list[Path]]
    most: int
    #: The least distance between two marks, and the most from the middle of the space.
    apart: float
    spread: float
    #: How far a mark keeps from a road or a river.
    reach: float


_SCATTERS = {
    "woods": _Scatter(_tree, 40, 0.116, 0.44, 0.075),
    "town": _Scatter(_house, 50, 0.108, 0.4, 0.04),
    "village": _Scatter(_house, 18, 0.118, 0.28, 0.04),
    "mountains": _Scatter(_peak, 4, 0.27, 0.27, 0.1),
    "hills": _Scatter(_knoll, 2, 0.24, 0.17, 0.08),
    "marsh": _Scatter(_tuft, 8, 0.22, 0.37, 0.07),
    "fields": _Scatter(_plot, 9, 0.25, 0.33, 0.07),
    "rough": _Scatter(_stones, 12, 0.18, 0.37, 0.05),
    "desert": _Scatter(_dune, 4, 0.28, 0.31, 0.08),
    "water": _Scatter(_wave, 2, 0.25, 0.2, 0.08),
}


def marks_of(
    kind: str, ground: str, space: float, variant: int, *, is_square: bool, is_named: bool
) -> tuple[Mark, ...]:
    """What stands on one space, from the back to the front."""
    if (scatter := _SCATTERS.get(kind)) is None:
        return ()
    random, spots = Random(f"{kind}{variant}"), list[Point]()
    name = _NAME.grown(min(scatter.reach, 0.06))
    for _ in range(400):
        x, y = (random.uniform(-scatter.spread, scatter.spread) for _ in "xy")
        power = 5 if is_square else 2
        is_inside = abs(x) ** power + abs(y) ** power <= scatter.spread**power
        is_free = is_inside and not (is_named and name.meets(Rect(x, y, 0, 0)))
        if is_free and all(dist((x, y), spot) >= scatter.apart for spot in spots):
            spots.append((x, y))
    marks = []
    for x, y in sorted(spots[: scatter.most], key=lambda spot: spot[1]):
        art = _drawn(kind, ground, space, random.randrange(VARIANTS))
        at = x * space, y * space
        marks.append(Mark(at, scatter.reach * space, place(art, *at)))
    return tuple(marks)


@lru_cache(maxsize=512)
def _drawn(kind: str, ground: str, space: float, variant: int) -> Group:
    """In millimetres rather than scaled, because ink modes judge marks by their size."""
    paths = (
        Path(
            transformed(path.shape, placement(scale=space)),
            path.fill,
            path.stroke and path.stroke._replace(width=path.stroke.width * space),
        )
        for path in _SCATTERS[kind].draw(Random(f"{variant}{kind}"), ground)
    )
    return group(paths, shared=True)
