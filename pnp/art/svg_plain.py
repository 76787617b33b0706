"""Read a simplified drawing as flat paths, if that is all it has. Runs in the guarded process.

Only what is listed here is plain. Any other tag, attribute or value sends the whole drawing to
the renderer, so that nothing can be dropped unnoticed.
"""

import re
from math import isclose
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from pnp.art import svg_geometry as geometry
from pnp.art.css_values import pixels
from pnp.art.svg_painting import (
    FARTHEST,
    INHERITED,
    SIDE,
    Item,
    Painter,
    Style,
    faded,
    paint,
    share,
    with_area,
)
from pnp.art.svg_tree import DEFINITIONS, by_id
from pnp.drawing.geometry import IDENTITY, Matrix, Point, Rect, placement

if TYPE_CHECKING:
    from pnp.drawing.scene import Shape

_READ = re.compile(
    r"d|points|[cr]?[xy]|[xy][12]|r|width|height|viewBox|preserveAspectRatio|overflow|href"
    r"|transform|opacity|display|clip-path|clip-rule|clipPathUnits"
)
#: These change nothing in flat paths. What is left of a `style` is in attributes too.
_IDLE = re.compile(
    r"id|class|style|version|baseProfile|xmlns|role|focusable|tabindex|name|title|alt|lang|t|p-id"
    r"|type|target|cursor|pointer-events|enable-background|isolation|direction|writing-mode|\{.*"
    r"|(font|text|stop|flood|solid|color)-.*|white-space|unicode-bidi|baseline-shift"
    r"|.*-(spacing|baseline|color)|image-rendering|line-height"
)
_IDLE_VALUES = {
    **dict.fromkeys(("filter", "mask", "vector-effect", "marker"), ("none",)),
    **dict.fromkeys(("marker-start", "marker-mid", "marker-end"), ("none",)),
    "mix-blend-mode": ("normal",),
    "shape-rendering": ("auto", "geometricPrecision"),
}
_LINK = re.compile(r"url\(\s*['\"]?#([^'\")]+)['\"]?\s*\)")


def plain_paths(root: Element, background: str = "") -> tuple[Point, list[Item]] | None:
    """The drawing's width and height, and what it draws, scaled to `SIDE`. None if it is rich."""
    try:
        width, height = _size(root)
        scale = SIDE / max(width, height)
        if "transform" in root.attrib or "clip-path" in root.attrib:
            return None
        inward, viewport = geometry.viewing(root, Rect(0, 0, width, height))
        matrix = inward.then(placement(scale=scale))
        items = _Reader(root).items(root, INHERITED, matrix, viewport)
    except (ValueError, ArithmeticError, RecursionError):
        return None
    extent = width * scale, height * scale
    if background.startswith("#"):
        colour, alpha = paint(INHERITED | {"fill": background}, "fill")
        behind = "path", geometry.box_outline(Rect(0, 0, *extent)), (colour, False), None
        items = faded([behind], alpha) + items
    return extent, items


def _size(root: Element) -> Point:
    view = geometry.view_box(root)
    sides = [root.get(name, "100%").strip() for name in ("width", "height")]
    if view and all(side.endswith("em") for side in sides):
        width, height = map(pixels, sides)
    elif view:
        width, height = map(geometry.length, sides, view[2:])
        is_half_given = ("width" in root.attrib) != ("height" in root.attrib)
        if is_half_given and not isclose(width * view.height, height * view.width):
            raise ValueError("versions of the renderer differ over the other side")
    elif any(side.endswith("%") for side in sides):
        raise ValueError("no size")
    else:
        width, height = (geometry.length(side, 0) for side in sides)
    if not 0 < min(width, height) <= max(width, height) < FARTHEST:
        raise ValueError("no size")
    return width, height


class _Reader:
    def __init__(self, root: Element) -> None:
        self._root, self._ids = root, by_id(root)
        self._harmless = set(INHERITED)
        self._painter = Painter()
        self._has_even_odd_clips = any(each.get("clip-rule") == "evenodd" for each in root.iter())

    def items(
        self,
        element: Element,
        style: Style,
        matrix: Matrix,
        viewport: Point,
        use: Element | None = None,
    ) -> list[Item]:
        """`use` is the <use> that shows this element, if one does."""
        tag = element.tag
        if element.get("display") == "none" or (tag in DEFINITIONS and use is None):
            return []
        self._check_attributes(element)
        if own := {k: v.strip() for k, v in element.items() if k in INHERITED and v != "inherit"}:
            style = style | own
        if "transform" in element.attrib:
            if tag in ("svg", "symbol"):
                raise ValueError("versions of SVG differ over this")
            matrix = geometry.transform(element.attrib["transform"]).then(matrix)
        if tag in geometry.SHAPES and not len(element):
            items = list(
                self._painter.painted(geometry.outline(element, viewport), style, matrix, viewport)
            )
        elif tag == "use":
            if (target := self._ids.get(element.get("href", "")[1:])) is None:
                return []
            matrix = placement(*_corner(element, viewport)).then(matrix)
            items = self.items(target, style, matrix, viewport, element)
        elif tag in ("g", "a") or element is self._root:
            items = [i for child in element for i in self.items(child, style, matrix, viewport)]
        elif tag in ("svg", "symbol"):
            items = self._viewed(element, style, matrix, viewport, use)
        elif tag == "view":
            return []
        else:
            raise ValueError(tag)
        if (link := element.get("clip-path", "none")) != "none":
            if tag in ("use", "svg", "symbol"):
                raise ValueError("the clip's coordinates are doubtful")
            items = _clipped(items, self._clip(link, matrix, viewport))
        return faded(items, share(element.get("opacity", "1")))

    def _check_attributes(self, element: Element) -> None:
        for name in element.attrib.keys() - self._harmless:
            if _READ.fullmatch(name) or _IDLE.fullmatch(name):
                self._harmless.add(name)
            elif element.attrib[name] not in _IDLE_VALUES.get(name, ()):
                raise ValueError(name)

    def _viewed(
        self, element: Element, style: Style, matrix: Matrix, viewport: Point, use: Element | None
    ) -> list[Item]:
        """The inside of a <symbol>, or of an <svg> within the drawing."""
        sizes = element.attrib if use is None else element.attrib | use.attrib
        if element.tag == "symbol" and use is not None:
            own = element.attrib.keys() & {"x", "y", "width", "height"}
            if own - (use.attrib.keys() & {"width", "height"}):
                raise ValueError("a browser heeds a symbol's own size, and the renderer does not")
            if any(use.get(name, "").endswith("%") for name in ("width", "height")):
                raise ValueError("versions of the renderer differ over this")
        written = (sizes.get(name, "100%") for name in ("width", "height"))
        port = Rect(*_corner(element, viewport), *map(geometry.length, written, viewport))
        if min(port.width, port.height) <= 0:
            raise ValueError("an empty viewport")
        inward, inside = geometry.viewing(element, port)
        inward = inward.then(matrix)
        items = [i for child in element for i in self.items(child, style, inward, inside)]
        if element.get("overflow") in ("visible", "auto"):
            return items
        if element.tag == "svg" and not {"width", "height"} <= sizes.keys():
            raise ValueError("a browser clips this, and the renderer does not")
        return _clipped(items, self._painter.moved(geometry.box_outline(port), matrix))

    def _clip(self, link: str, matrix: Matrix, viewport: Point) -> "Shape":
        """Only a clip of one shape, as drawing programs put round a frame."""
        found = _LINK.fullmatch(link.strip())
        clip = self._ids.get(found[1]) if found else None
        if clip is None or clip.tag != "clipPath" or len(clip) != 1:
            raise ValueError(link)
        shape = clip[0]
        for each in (clip, shape):
            self._check_attributes(each)
            if not each.attrib.keys().isdisjoint(("clip-path", "display", "visibility")):
                raise ValueError(link)
            matrix = geometry.transform(each.get("transform", "")).then(matrix)
        if shape.tag not in geometry.SHAPES or clip.get("clipPathUnits") == "objectBoundingBox":
            raise ValueError(link)
        # A scene's clips go by the non-zero rule, and the other may be inherited from anywhere.
        if shape.tag in ("path", "polygon", "polyline"):
            rule = shape.get("clip-rule") or clip.get("clip-rule")
            if rule != "nonzero" and self._has_even_odd_clips:
                raise ValueError(link)
        if not (outline := with_area(geometry.outline(shape, viewport))):
            raise ValueError(link)
        return self._painter.moved(outline, matrix)


def _corner(element: Element, viewport: Point) -> Point:
    x, y = map(geometry.length, (element.get("x", "0"), element.get("y", "0")), viewport)
    return x, y


def _clipped(items: list[Item], clip: "Shape") -> list[Item]:
    return [("group", items, tuple(IDENTITY), clip, 1)] if items else []
