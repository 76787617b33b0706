"""Gradients: lay one over a box, and find its colour at a point."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, hypot, radians, sin

from pnp.drawing.colour import WHITE, channels, mix
from pnp.drawing.geometry import Matrix, Point, Rect
from pnp.drawing.scene import Fill, Gradient, Stop

_SAMPLES = 16


def linear(stops: Sequence[Stop], box: Rect, angle: float) -> Gradient:
    """As in CSS: 0 degrees runs upwards and 90 to the right, from corner to corner of the box."""
    across, down = round(sin(radians(angle)), 12), -round(cos(radians(angle)), 12)
    length = abs(box.width * across) + abs(box.height * down)
    (x, y), run, drop = box.centre, across * length, down * length
    matrix = Matrix(run, drop, -drop, run, x - run / 2, y - drop / 2)
    return Gradient("linear", without_fringes(stops), matrix)


def radial(stops: Sequence[Stop], centre: Point, across: float, down: float) -> Gradient:
    """From the centre out to an ellipse with those radii."""
    return Gradient("radial", without_fringes(stops), Matrix(across, 0, 0, down, *centre))


def without_fringes(stops: Sequence[Stop]) -> tuple[Stop, ...]:
    """Each clear stop in its neighbours' colours, since its own would tinge the fade."""
    result: list[Stop] = []
    for index, stop in enumerate(stops):
        beside = (*stops[max(0, index - 1) : index], *stops[index + 1 : index + 2])
        colours = [] if stop.opacity else [other.colour for other in beside if other.opacity]
        result += [stop._replace(colour=colour) for colour in dict.fromkeys(colours)] or [stop]
    return tuple(result)


def gradient_fill(gradient: Gradient) -> Fill:
    return Fill(_mean_colour(gradient.stops), gradient=gradient)


@lru_cache(maxsize=256)
def _mean_colour(stops: tuple[Stop, ...]) -> str:
    samples = _samples(stops)
    if not (weight := sum(stop.opacity for stop in samples)):
        return WHITE
    sums = (sum(channels(stop.colour)[i] * stop.opacity for stop in samples) for i in range(3))
    return "#" + "".join(f"{round(255 * total / weight):02x}" for total in sums)


def stop_at(stops: Sequence[Stop], at: float) -> Stop:
    if at <= stops[0].at:
        return stops[0]
    for before, after in pairwise(stops):
        if at < after.at:
            share = (at - before.at) / (after.at - before.at)
            opacity = before.opacity + (after.opacity - before.opacity) * share
            return Stop(at, mix(before.colour, after.colour, share), opacity)
    return stops[-1]


def moved(fill: Fill, matrix: Matrix) -> Fill:
    """The fill for a path that has been transformed."""
    if not fill.gradient:
        return fill
    return fill._replace(gradient=fill.gradient._replace(matrix=fill.gradient.matrix.then(matrix)))


def mean_opacity(fill: Fill) -> float:
    if not fill.gradient:
        return fill.opacity
    return fill.opacity * sum(stop.opacity for stop in _samples(fill.gradient.stops)) / _SAMPLES


def _samples(stops: tuple[Stop, ...]) -> list[Stop]:
    return [stop_at(stops, (index + 0.5) / _SAMPLES) for index in range(_SAMPLES)]


def paint_at(fill: Fill, point: Point) -> tuple[str, float]:
    """A fill's colour and opacity at a point."""
    if not fill.gradient:
        return fill.colour, fill.opacity
    x, y = fill.gradient.matrix.source_of(point)
    stop = stop_at(fill.gradient.stops, x if fill.gradient.kind == "linear" else hypot(x, y))
    return stop.colour, stop.opacity * fill.opacity
