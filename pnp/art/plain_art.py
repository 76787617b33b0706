"""Turn the paths that `svg_plain` read into a scene."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from pnp.drawing.geometry import Matrix, Point, Rect
from pnp.drawing.scene import Fill, Group, Node, Path, Stroke, group
from pnp.drawing.shapes import rectangle

_Item = tuple[Any, ...]


def plain_art(extent: Point, items: list[_Item], is_icon: bool) -> Group:
    """Shared, and clipped to the drawing's edge."""
    nodes = _nodes(items, "symbol" if is_icon else "ground")
    return group([group(nodes, rectangle(Rect(0, 0, *extent)))], shared=True)


def backdrop(extent: Point, items: list[_Item]) -> str | None:
    """The colour of the first shape, if that is an opaque rectangle behind the whole drawing."""
    if not items or items[0][0] != "path" or not items[0][2]:
        return None
    _, shape, (colour, _), _ = items[0]
    if len(shape) > 6 or any(segment[0] == "C" for segment in shape):
        return None
    points = [segment[1:] for segment in shape if segment[1:]]
    box, inner = Rect.around(points), Rect(0, 0, *extent).inset(0.01)
    has_corners = {(round(x), round(y)) for x, y in points} == {
        (round(x), round(y)) for x, y in box.corners
    }
    covers = max(
        box.x - inner.x, box.y - inner.y, inner.right - box.right, inner.bottom - box.bottom
    )
    return str(colour) if has_corners and covers <= 0 else None


def _nodes(items: Iterable[_Item], role: Literal["symbol", "ground"]) -> Iterator[Node]:
    for kind, content, *rest in items:
        if kind == "group":
            matrix, clip, opacity = rest
            yield Group(tuple(_nodes(content, role)), Matrix(*matrix), clip, opacity=opacity)
        elif fill := rest[0]:
            yield Path(content, Fill(fill[0], role, even_odd=fill[1]))
        else:
            colour, width, dash, cap, join, limit = rest[1]
            yield Path(
                content,
                stroke=Stroke(colour, width, "art", dash, cap=cap, join=join, miter_limit=limit),
            )
