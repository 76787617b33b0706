"""The colour that content will stand on, so that it can be dark or white to suit."""

from collections.abc import Iterator, Sequence

from pnp.drawing.colour import mix
from pnp.drawing.geometry import IDENTITY, Point, Rect
from pnp.drawing.gradients import paint_at
from pnp.drawing.polygons import encloses
from pnp.drawing.scene import Fill, Group, Node, Path
from pnp.drawing.shapes import points_of


def colour_over(fill: Fill, area: Rect, behind: str) -> str:
    """What a fill looks like in the middle of an area."""
    colour, opacity = paint_at(fill, area.centre)
    return colour if opacity == 1 else mix(behind, colour, opacity)


def colour_at(point: Point, nodes: Sequence[Node], behind: str) -> str:
    """What the panels among some nodes, painted over `behind`, come to at a point."""
    layers = []
    for colour, opacity in _paints_at(point, nodes, 1):
        if opacity == 1:
            behind = colour
            break
        layers.append((colour, opacity))
    for colour, opacity in reversed(layers):
        behind = mix(behind, colour, opacity)
    return behind


def _paints_at(point: Point, nodes: Sequence[Node], fade: float) -> Iterator[tuple[str, float]]:
    """Each panel's colour and opacity, from the top down."""
    for node in reversed(nodes):
        if isinstance(node, Group) and node.matrix == IDENTITY:
            yield from _paints_at(point, node.children, fade * node.opacity)
        elif isinstance(node, Group):
            # A turned box holds its panel directly. Anything deeper is content, such as a map.
            if paths := [child for child in node.children if isinstance(child, Path)]:
                yield from _paints_at(node.matrix.source_of(point), paths, fade * node.opacity)
        elif isinstance(node, Path) and node.fill and node.fill.role == "ground" and node.shape:
            box = Rect.around(points_of(node.shape))
            is_near = box.x <= point[0] <= box.right and box.y <= point[1] <= box.bottom
            if is_near and encloses(node.shape, point):
                colour, opacity = paint_at(node.fill, point)
                yield colour, opacity * fade
