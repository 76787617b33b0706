"""Whether what is drawn on a shaped piece lies within its cut."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import dist

from pnp.drawing.bitmap import Bitmap
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.passes import as_illustration, bounds
from pnp.drawing.polygons import encloses, flattened
from pnp.drawing.scene import Group, Image, Node, Path, Shape, Text, group
from pnp.parts.faces.outlines import ShapeName, outline_of

#: How closely curves are followed, in their own units.
_FINE = 0.05
#: A picture's see-through parts are found on a grid of this many cells a side.
_CELLS = 64


def lies_within(nodes: Iterable[Node], shape: ShapeName, piece: Rect, margin: float) -> bool:
    """Whether all their ink is `margin` inside that shape. A picture's clear parts are not ink."""
    edges = _edges(shape, piece)

    def holds(points: Iterable[Point]) -> bool:
        return all(
            (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) >= margin * length
            for x, y in points
            for (x1, y1), (x2, y2), length in edges
        )

    # Every shape is convex, so a node whose bounds are inside needs no closer look.
    return all(not (box := bounds(n)) or holds(box.corners) or holds(_ink(n)) for n in nodes)


@lru_cache(maxsize=64)
def _edges(shape: ShapeName, piece: Rect) -> list[tuple[Point, Point, float]]:
    """The ends and length of each, clockwise."""
    return [(a, b, dist(a, b)) for a, b in pairwise(_points(outline_of(shape, piece)))]


def _points(shape: Shape) -> list[Point]:
    return [point for points in flattened(shape, _FINE) for point in points]


def _ink(node: Node) -> Iterator[Point]:
    """Points that mark out how far a node's ink reaches."""
    if isinstance(node, Text):
        yield from _ink(as_illustration(group([node])))
    elif isinstance(node, Path):
        yield from _points(node.shape)
    elif isinstance(node, Image):
        x, y, width, height = node.box
        yield from ((x + u * width, y + v * height) for u, v in _opaque_reach(node.bitmap))
    elif isinstance(node, Group):
        points = [point for child in node.children for point in _ink(child)]
        if node.clip and points:
            extent = Rect.around(points).grown(_FINE)
            shown = [point for point in points if encloses(node.clip, point)]
            if len(shown) < len(points):
                shown += (p for p in _points(node.clip) if extent.meets(Rect.centred(p, _FINE)))
            points = shown
        yield from map(node.matrix.apply, points)


@lru_cache(maxsize=256)
def _opaque_reach(bitmap: Bitmap) -> tuple[Point, ...]:
    """The ends of each row of a picture's ink, as shares of its width and height."""
    if bitmap.is_opaque or not (pixels := bitmap.pixels()).has_transparency_data:
        return Rect(0, 0, 1, 1).corners
    alpha = pixels.convert("RGBA").getchannel("A").resize((_CELLS, _CELLS))
    solid = alpha.point(lambda level: 255 * (level > 63))
    rows = ((row, solid.crop((0, row, _CELLS, row + 1)).getbbox()) for row in range(_CELLS))
    return tuple(
        (end / _CELLS, (row + 0.5) / _CELLS)
        for row, span in rows
        if span
        for end in (span[0] + 0.5, span[2] - 0.5)
    )
