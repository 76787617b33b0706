"""Mono: greys of the same luminance, with a pattern on each colour that needs one."""

from dataclasses import replace
from functools import cache

from pnp.drawing.bitmap import Bitmap
from pnp.drawing.colour import WHITE, grey, lightness
from pnp.drawing.geometry import Rect
from pnp.drawing.gradients import mean_opacity
from pnp.drawing.passes import repainted
from pnp.drawing.scene import Fill, Group, Image, Node, Path, Stroke, Text, group
from pnp.drawing.shapes import points_of, rectangle
from pnp.drawing.vector_picture import VectorPicture
from pnp.themes.hatching import Patterns, hatching

#: A symbol gets the pattern that it would have at this size, in millimetres, however large it is.
_SYMBOL_SIZE = 11.0


class Mono:
    def __init__(self, patterns: Patterns) -> None:
        self.patterns = patterns
        self.done: dict[Group, Group] = {}
        self.grey_bitmap = cache(_grey_bitmap)

    def page(self, art: Group) -> Group:
        return group([self.group(art)])

    def group(self, node: Group) -> Group:
        if node not in self.done:
            children: list[Node] = []
            # A fill's pattern waits until the texture on that fill has been drawn.
            waiting: list[Node] = []
            for child in node.children:
                if not (isinstance(child, Path) and child.fill and child.fill.role == "texture"):
                    children += waiting
                    waiting = self._pattern_over(child)
                children += [*self._pattern_under(child), self._grey(child)]
            self.done[node] = replace(node, children=(*children, *waiting))
        return self.done[node]

    def _grey(self, node: Node) -> Node:
        if isinstance(node, Group):
            return self.group(node)
        if isinstance(node, Text):
            return replace(node, fill=node.fill._replace(colour=grey(node.fill.colour)))
        if isinstance(node, Image) and isinstance(node.bitmap, VectorPicture):
            return self.group(node.bitmap.paths(node.box))
        if isinstance(node, Image):
            return replace(node, bitmap=self.grey_bitmap(node.bitmap))
        return repainted(node, grey) if isinstance(node, Path) else node

    def _number(self, paint: Fill | Stroke | None) -> int:
        code = paint.code if paint else None
        return self.patterns.get(code.colour, 0) if code and not code.is_marked else 0

    def _pattern_over(self, node: Node) -> list[Node]:
        if not (isinstance(node, Path) and node.shape):
            return []
        if node.fill and node.fill.role != "text" and (number := self._number(node.fill)):
            size = max(Rect.around(points_of(node.shape))[2:])
            scale = size / _SYMBOL_SIZE if node.fill.role == "symbol" else 1
            is_flat = node.fill.opacity == 1 and not node.fill.gradient
            strength = None if is_flat else mean_opacity(node.fill)
            return [hatching(node.shape, number, node.fill.colour, scale, strength=strength)]
        return []

    def _pattern_under(self, node: Node) -> list[Node]:
        """Letters and lines are too thin to hold a pattern, so theirs goes behind or within."""
        if isinstance(node, Text) and (number := self._number(node.fill)):
            box = Rect(node.x, node.y - node.size * 0.9, node.width, node.size * 1.15)
            ground = WHITE if lightness(node.fill.colour) < 0.7 else "#000000"
            return [hatching(rectangle(box), number, ground)]
        if isinstance(node, Path) and node.shape and (number := self._number(node.stroke)):
            return [hatching(node.shape, number, WHITE)]
        return []


def _grey_bitmap(bitmap: Bitmap) -> Bitmap:
    return bitmap.changed(lambda image: image.convert("LA" if image.has_transparency_data else "L"))
