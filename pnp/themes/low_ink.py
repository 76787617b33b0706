"""Low ink: grounds give way to outlines over the faintest wash, and what stood on them turns dark.

What a mark becomes depends on what lay under it, so the pass keeps track of the fills that it
has met, in painting order.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from pnp.drawing.bitmap import Bitmap
from pnp.drawing.colour import WHITE, channels, luminance, mix, shade, tint
from pnp.drawing.geometry import IDENTITY, Point, Rect
from pnp.drawing.passes import bounds
from pnp.drawing.polygons import encloses
from pnp.drawing.scene import Fill, Group, Image, Node, Path, Shape, Stroke, Text
from pnp.drawing.shapes import points_of, rectangle, transformed

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

#: The share of a ground's colour that is kept; a pale, dull ground keeps none.
_WASH = 0.1
_IMAGE_WASH = 0.2
#: Lightnesses, from black at 0 to white at 1.
_PALE = 0.74
_TEXT = 0.45
_SYMBOL = 0.66
_GREY = 0.58
_NOTICEABLE = 0.035
_NEW_HUE = 0.06
_COLOURFUL = 0.25
#: Millimetres. A small ground can afford more of its colour.
_SMALL = 60
_OUTLINE = 0.3
_HAIRLINE = 0.15
#: A group tells its parent of this many fills, the largest.
_MOST_TOLD = 6


class _Under(NamedTuple):
    """The colour that a mark was drawn on, and the colour that it will be printed on."""

    was: str = WHITE
    now: str = WHITE


@dataclass(frozen=True)
class _Patch:
    shape: Shape
    colours: _Under

    @cached_property
    def box(self) -> Rect:
        return Rect.around(points_of(self.shape))

    def lies_under(self, box: Rect, centre: Point) -> bool:
        x, y, width, height = self.box
        return (
            x <= centre[0] <= x + width
            and y <= centre[1] <= y + height
            and width * height >= box.width * box.height / 2
            and encloses(self.shape, centre)
        )


class LowInk:
    def __init__(self) -> None:
        self.done: dict[tuple[Group, _Under], tuple[Group, Sequence[_Patch]]] = {}
        self.washed = cache(_washed)

    def page(self, art: Group) -> Group:
        return self.group(art, _Under())[0]

    def group(self, node: Group, base: _Under) -> tuple[Group, Sequence[_Patch]]:
        """The group lightened, and its chief fills in its parent's coordinates."""
        if (node, base) in self.done:
            return self.done[node, base]
        children: list[Node] = []
        patches: list[_Patch] = []
        for child in node.children:
            under = _under(child, patches, base)
            if isinstance(child, Group):
                child, inner = self.group(child, under)
                patches += inner
            elif isinstance(child, Text):
                colour = _mark(child.fill, under)
                child = replace(child, fill=child.fill._replace(colour=colour))
            elif isinstance(child, Image):
                bitmap, colours = self.washed(child.bitmap)
                child = replace(child, bitmap=bitmap)
                patches += [_Patch(rectangle(child.box), colours)] if colours else []
            elif isinstance(child, Path) and child.shape:
                was, child = child.fill, _path(child, under)
                if was and child.fill:
                    patches.append(_Patch(child.shape, _Under(was.colour, child.fill.colour)))
            children.append(child)
        children += _frame(node, patches)
        self.done[node, base] = replace(node, children=tuple(children)), list(_told(node, patches))
        return self.done[node, base]


def _under(node: Node, patches: Sequence[_Patch], base: _Under) -> _Under:
    box = bounds(node) if patches else None
    if box is None:
        return base
    centre = box.centre
    found = next((p.colours for p in reversed(patches) if p.lies_under(box, centre)), base)
    # Pale grounds are all alike to what stands on them, which lets more groups be shared.
    return _Under() if found.now == WHITE and _lightness(found.was) > 0.9 else found


def _told(node: Group, patches: Sequence[_Patch]) -> Iterator[_Patch]:
    window = _Patch(node.clip, _Under()).box if node.clip else None
    shown = [patch for patch in patches if window is None or patch.box.meets(window)]
    chief = sorted(shown, key=lambda patch: -patch.box.width * patch.box.height)[:_MOST_TOLD]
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
        darkest = min((patch.colours.was for patch in patches), key=_lightness)
        yield Path(node.clip, stroke=Stroke(_no_lighter(darkest, _SYMBOL), 2 * _OUTLINE))


def _path(path: Path, under: _Under) -> Path:
    fill, stroke = path.fill, path.stroke
    if stroke and stroke.role != "art":
        return path
    if fill is None or fill.role in ("symbol", "text"):
        fill = fill and fill._replace(colour=_mark(fill, under))
        return Path(path.shape, fill, stroke and _line(stroke, under))
    if fill.role == "texture":
        # Stonework is still drawn, in faint lines; specks on a pale floor just go.
        if stroke is None and _lightness(under.was) < _PALE:
            stroke = Stroke(tint(under.was, 0.72), _HAIRLINE)
        return Path(path.shape, None, stroke)
    small = max(Rect.around(points_of(path.shape))[2:]) <= _SMALL
    wash = _wash(fill.colour, under.was, small)
    if stroke and stroke.colour == fill.colour:
        stroke = stroke._replace(colour=wash)  # the ground's own bleed
    elif stroke and _lightness(stroke.colour) < _lightness(fill.colour):
        pass
    elif _difference(fill.colour, under.was) > _NOTICEABLE:
        stroke = _outline(fill.colour, under.was)
    return Path(path.shape, fill._replace(colour=wash), stroke)


@cache
def _wash(colour: str, under: str, small: bool) -> str:
    if _chroma(colour) >= _COLOURFUL:
        return tint(colour, 1 - _WASH)
    if _lightness(colour) <= _PALE:
        return tint(colour, 1 - _WASH * (1.6 if small else 0.6))
    # A pale patch of a new hue marks something out, such as a doorway.
    shift = [a - b for a, b in zip(channels(colour), channels(under), strict=True)]
    stands_out = under != WHITE and shift[0] - max(shift[1:]) < -_NEW_HUE
    return tint(colour, 0.55) if small and stands_out else WHITE


@cache
def _outline(colour: str, under: str) -> Stroke:
    """Never so dark as to pass for a cut line."""
    if _lightness(colour) > _PALE and _chroma(colour) < _COLOURFUL:
        edge, width = _no_lighter(min(colour, under, key=_lightness), _PALE), _HAIRLINE
    else:
        edge, width = _no_lighter(colour, _PALE), _OUTLINE
    if _chroma(edge) < _COLOURFUL and _lightness(edge) < _GREY:
        edge = tint(edge, (_GREY - _lightness(edge)) / (1 - _lightness(edge)))
    return Stroke(edge, width)


@cache
def _mark(fill: Fill, under: _Under) -> str:
    colour, most = fill.colour, _TEXT if fill.role == "text" else _SYMBOL
    if _lightness(under.now) <= _SYMBOL:
        return colour if under.now == under.was else WHITE
    reversed_out = _lightness(colour) > _lightness(under.was) + _NOTICEABLE
    own_colour = fill.role == "symbol" and _chroma(colour) >= _COLOURFUL
    if under.now != under.was and reversed_out:
        return _no_lighter(colour if own_colour else under.was, most)
    if fill.role == "symbol" and not own_colour and _chroma(under.was) >= _COLOURFUL:
        return _no_lighter(under.was, most)  # it carries the colour of the ground that has gone
    return (
        _no_lighter(colour, most) if fill.role == "text" and _lightness(colour) > _PALE else colour
    )


@cache
def _line(stroke: Stroke, under: _Under) -> Stroke:
    """A pale line on a dark ground stands out from the paper as much as it did from the ground."""
    lead = _lightness(stroke.colour) - _lightness(under.was)
    if lead <= 0 or _lightness(under.was) > _PALE or _lightness(under.now) <= _SYMBOL:
        return stroke
    source = stroke.colour if _chroma(stroke.colour) > _chroma(under.was) + 0.2 else under.was
    colour = mix(under.now, _no_lighter(source, _SYMBOL), min(1, 15 * lead**2))
    return stroke._replace(colour=colour)


def _washed(bitmap: Bitmap) -> tuple[Bitmap, _Under | None]:
    """A pale picture with its edges drawn in; and its colours, if it can be a ground."""
    from PIL import ImageChops, ImageFilter, ImageOps, ImageStat

    def wash(pixels: "Pixels") -> "Pixels":
        colours = pixels.convert("RGB")
        pale = colours.point(lambda level: round(255 - (255 - level) * _IMAGE_WASH))
        greys = ImageOps.grayscale(colours)
        around = greys.filter(ImageFilter.BoxBlur(max(1, min(pixels.size) / 200)))
        edges = ImageChops.subtract(around, greys, scale=0.5, offset=-8)
        drawn = ImageChops.subtract(pale, edges.convert("RGB"))
        if pixels.has_transparency_data:
            drawn.putalpha(pixels.convert("RGBA").getchannel("A"))
        return drawn

    pixels, colours = bitmap.pixels(), None
    if not pixels.has_transparency_data:
        mean = "#" + "".join(f"{round(v):02x}" for v in ImageStat.Stat(pixels.convert("RGB")).mean)
        colours = _Under(mean, tint(mean, 1 - _IMAGE_WASH))
    return bitmap.changed(wash), colours


@cache
def _lightness(colour: str) -> float:
    return float(luminance(colour) ** (1 / 2.2))


@cache
def _chroma(colour: str) -> float:
    return max(channels(colour)) - min(channels(colour))


def _difference(one: str, other: str) -> float:
    return max(abs(a - b) for a, b in zip(channels(one), channels(other), strict=True))


def _no_lighter(colour: str, most: float) -> str:
    return colour if _lightness(colour) <= most else shade(colour, 1 - most / _lightness(colour))
