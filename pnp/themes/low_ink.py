"""Low ink: grounds give way to outlines over the faintest wash, and what stood on them turns dark.

What a mark becomes depends on what lay under it, so the pass keeps track of the fills that it
has met, in painting order.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from pnp.drawing.colour import WHITE
from pnp.drawing.geometry import IDENTITY, Point, Rect
from pnp.drawing.passes import bounds
from pnp.drawing.polygons import encloses, first_outline
from pnp.drawing.scene import Group, Image, Node, Path, Shape, Text
from pnp.drawing.shapes import points_of, rectangle, transformed
from pnp.themes.washes import Under, lightness, mark, outline, thinned, washed

#: A group tells its parent of this many fills, the largest.
_MAX_TOLD = 6


@dataclass(frozen=True)
class _Patch:
    shape: Shape
    colours: Under

    @cached_property
    def box(self) -> Rect:
        return Rect.around(points_of(self.shape))

    @cached_property
    def size(self) -> float:
        """The area round its first outline: a sprinkling of dots is no ground."""
        box = Rect.around(points_of(first_outline(self.shape)))
        return box.width * box.height

    def lies_under(self, box: Rect, centre: Point) -> bool:
        x, y, width, height = self.box
        return (
            x <= centre[0] <= x + width
            and y <= centre[1] <= y + height
            and self.size >= box.width * box.height / 2
            and encloses(self.shape, centre)
        )


class LowInk:
    def __init__(self) -> None:
        self.done: dict[tuple[Group, Under], tuple[Group, Sequence[_Patch]]] = {}
        self.washed = cache(washed)

    def page(self, art: Group) -> Group:
        return self.group(art, Under())[0]

    def group(self, node: Group, base: Under) -> tuple[Group, Sequence[_Patch]]:
        """The group lightened, and its chief fills in its parent's coordinates."""
        if (node, base) in self.done:
            return self.done[node, base]
        children: list[Node] = []
        patches: list[_Patch] = []
        window = Rect.around(points_of(node.clip)) if node.clip else None
        for child in node.children:
            under = _under(child, patches, base, window)
            if isinstance(child, Group):
                child, inner = self.group(child, under)
                patches += inner
            elif isinstance(child, Text):
                colour = mark(child.fill, under)
                child = replace(child, fill=child.fill._replace(colour=colour))
            elif isinstance(child, Image):
                bitmap, colours = self.washed(child.bitmap)
                child = replace(child, bitmap=bitmap)
                patches += [_Patch(rectangle(child.box), colours)] if colours else []
            elif isinstance(child, Path) and child.shape:
                was, child = child.fill, thinned(child, under)
                if was and child.fill and was.role != "texture":
                    patches.append(_Patch(child.shape, Under(was.colour, child.fill.colour)))
            children.append(child)
        children += _frame(node, patches)
        exposed = list(_told(node, patches, window))
        self.done[node, base] = replace(node, children=tuple(children)), exposed
        return self.done[node, base]


def _under(node: Node, patches: Sequence[_Patch], base: Under, window: Rect | None) -> Under:
    box = bounds(node) if patches else None
    if box is None:
        return base
    box = _common(window, box) if window and window.meets(box) else box
    centre = box.centre
    found = next((p.colours for p in reversed(patches) if p.lies_under(box, centre)), base)
    # Pale grounds are all alike to what stands on them, which lets more groups be shared.
    return Under() if found.now == WHITE and lightness(found.was) > 0.9 else found


def _told(node: Group, patches: Sequence[_Patch], window: Rect | None) -> Iterator[_Patch]:
    shown = [patch for patch in patches if window is None or patch.box.meets(window)]
    chief = sorted(shown, key=lambda patch: -patch.box.width * patch.box.height)[:_MAX_TOLD]
    for patch in shown:
        if not any(patch is each for each in chief):
            continue
        shape = patch.shape
        if window and not _holds(window, patch.box):
            shape = rectangle(_common(window, patch.box))
        if shape is not patch.shape or node.matrix != IDENTITY:
            patch = _Patch(transformed(shape, node.matrix), patch.colours)
        yield patch


def _holds(outer: Rect, inner: Rect) -> bool:
    within = outer.x <= inner.x and inner.right <= outer.right
    return within and outer.y <= inner.y and inner.bottom <= outer.bottom


def _common(one: Rect, other: Rect) -> Rect:
    corner = min(one.right, other.right), min(one.bottom, other.bottom)
    return Rect.around([(max(one.x, other.x), max(one.y, other.y)), corner])


def _frame(node: Group, patches: Sequence[_Patch]) -> Iterator[Path]:
    """A rounded clip would cut the corners off its grounds' outlines, so it gets one itself."""
    if node.clip and patches and any(segment[0] == "C" for segment in node.clip):
        darkest = min((patch.colours.was for patch in patches), key=lightness)
        edge = outline(darkest, WHITE)
        yield Path(node.clip, stroke=edge._replace(width=2 * edge.width))
