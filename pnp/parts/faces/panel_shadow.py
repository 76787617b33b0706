"""The soft shadow under a panel. PDF cannot blur, so it is built up from faint layers."""

from functools import lru_cache
from itertools import pairwise
from math import ceil, cos, dist, pi

from pnp.drawing.geometry import Point, Rect, placement
from pnp.drawing.polygons import flattened
from pnp.drawing.scene import Fill, Group, Node, Path, Shape, Stroke, group, place
from pnp.drawing.shapes import points_of, polygon, rectangle, transformed

#: Millimetres between layers, which is too fine to see, and the most layers.
_STEP = 0.1
_MAX_LAYERS = 24


def drop_shadow(shape: Shape, colour: str, shift: Point, blur: float, opacity: float) -> Group:
    """It is drawn at the origin and moved, so that panels of one size share one shadow."""
    x, y = shape[0][1:]
    at_origin = transformed(shape, placement(-x, -y))
    tidy = tuple((kind, *(round(value, 3) for value in values)) for kind, *values in at_origin)
    return place(_layered(tidy, colour, shift, blur, opacity), x, y)


@lru_cache(maxsize=256)
def _layered(shape: Shape, colour: str, shift: Point, blur: float, opacity: float) -> Group:
    """It is left out under the shape, where it would dull a see-through panel."""
    count = max(1, min(_MAX_LAYERS, ceil(blur / _STEP)))
    layers: list[Node] = []
    clear = 1.0
    for index in range(count):
        # From the outermost in, each adds just enough to follow an S-shaped curve.
        wanted = 1 - min(opacity, 0.999) * (1 - cos(pi * ((index + 1) / count) ** 1.3)) / 2
        spread = blur * (1 - (index + 1) / count)
        pen = Stroke(colour, 2 * spread, "halo", rounded=True) if spread else None
        layers.append(group([Path(shape, Fill(colour, "halo"), pen)], opacity=1 - wanted / clear))
        clear = wanted
    reach = Rect.around(points_of(shape)).grown(blur + dist(shift, (0, 0)) + 1)
    edge = next(flattened(shape, 0.01), [])
    is_clockwise = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(edge)) > 0
    around = polygon(reversed(reach.corners)) if is_clockwise else rectangle(reach)
    return group([place(group(layers), *shift)], around + shape, shared=True)
