"""Fill and stroke an SVG shape, as plain data. Raises ValueError for a paint that is not flat."""

from collections.abc import Iterator
from itertools import pairwise
from math import hypot, isclose, sqrt
from typing import TYPE_CHECKING, Any

from pnp.art import svg_geometry as geometry
from pnp.art.svg_colours import split_alpha
from pnp.art.svg_limits import MAX_PLAIN_SEGMENTS
from pnp.drawing.geometry import IDENTITY, Matrix, Point, placement

if TYPE_CHECKING:
    from pnp.drawing.scene import Shape

#: The longer side of the result. Writers keep two decimals, and a PDF form reaches to 3,000.
SIDE = 2000
FARTHEST = 1000 * SIDE
#: The shortest line that outlasts that rounding.
_DOT = 0.04

#: ("path", shape, fill, stroke) or ("group", items, matrix, clip, opacity). A fill is (colour,
#: is_even_odd), and a stroke is (colour, width, dash, cap, join, miter_limit).
Item = tuple[Any, ...]
Style = dict[str, str]

INHERITED = {
    "color": "#000",
    "fill": "#000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}


class Painter:
    """Counts all that one drawing paints against the limit."""

    def __init__(self) -> None:
        self._segments = 0

    def painted(
        self, shape: "Shape", style: Style, matrix: Matrix, viewport: Point
    ) -> Iterator[Item]:
        if _choice(style, "visibility", "visible", "hidden", "collapse") != "visible":
            return
        scale = sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
        if len(shape) < 2 or not scale:
            return
        layers: list[list[Item]] = [[], []]
        colour, alpha = paint(style, "fill")
        if alpha and (area := with_area(shape)):
            is_even_odd = _choice(style, "fill-rule", "nonzero", "evenodd") == "evenodd"
            path = "path", self.moved(area, matrix), (colour, is_even_odd), None
            layers[0] = faded([path], alpha)
        colour, alpha = paint(style, "stroke")
        if alpha and (pen := _pen(style, scale, geometry.diagonal(viewport))):
            shape = shape if pen[2] == "butt" else _with_dots(shape, _DOT / scale)
            layers[1] = faded([self._stroked(shape, (colour, *pen), matrix, scale)], alpha)
        order = [word for word in style["paint-order"].split() if word != "markers"]
        for layer in reversed(layers) if order[:1] == ["stroke"] else layers:
            yield from layer

    def _stroked(self, shape: "Shape", stroke: Item, matrix: Matrix, scale: float) -> Item:
        a, b, c, d, _, _ = matrix
        if isclose(hypot(a, b), scale, rel_tol=1e-4) and isclose(hypot(c, d), scale, rel_tol=1e-4):
            return "path", self.moved(shape, matrix), None, stroke
        # A squashed or slanted drawing has a squashed or slanted pen.
        x, y = shape[0][1:]
        path = "path", self.moved(shape, placement(-x * scale, -y * scale, 0, scale)), None, stroke
        squash = (a / scale, b / scale, c / scale, d / scale, *matrix.apply((x, y)))
        if not all(abs(value) < FARTHEST for value in squash):
            raise ValueError("too far out for a PDF")
        return "group", [path], squash, None, 1

    def moved(self, shape: "Shape", matrix: Matrix) -> "Shape":
        self._segments += len(shape)
        if self._segments > MAX_PLAIN_SEGMENTS:
            raise ValueError("quicker to show and print as pixels")
        a, b, c, d, e, f = matrix
        moved = []
        for segment in shape:
            values = [segment[0]]
            for at in range(1, len(segment), 2):
                x, y = segment[at], segment[at + 1]
                x, y = a * x + c * y + e, b * x + d * y + f
                if not abs(x) + abs(y) < FARTHEST:
                    raise ValueError("too far out for a PDF")
                values += x, y
            moved.append(tuple(values))
        return tuple(moved)


def _parts(shape: "Shape") -> list["Shape"]:
    starts = [at for at, segment in enumerate(shape) if segment[0] == "M"]
    return [shape[start:end] for start, end in pairwise([*starts, len(shape)])]


def _with_dots(shape: "Shape", least: float) -> "Shape":
    """A line of no length is a dot, which PDFium draws only if it has a little."""

    def lengthened(part: "Shape") -> "Shape":
        x, y = part[0][1:]
        points = (point for each in part for point in zip(each[1::2], each[2::2], strict=True))
        is_dot = len(part) > 1 and all(hypot(u - x, v - y) < least for u, v in points)
        return (part[0], ("L", x + least, y)) if is_dot else part

    return tuple(segment for part in _parts(shape) for segment in lengthened(part))


def with_area(shape: "Shape") -> "Shape":
    """Closed, and without its straight lines, which a PDF viewer would fill as hairlines."""

    def has_area(part: "Shape") -> bool:
        x, y = part[0][1:]
        across = down = 0.0
        for segment in part[1:]:
            for at in range(1, len(segment), 2):
                u, v = segment[at] - x, segment[at + 1] - y
                if not (across or down):
                    across, down = u, v
                elif not isclose(u * down, v * across):
                    return True
        return False

    closed = (part if part[-1][0] == "Z" else (*part, ("Z",)) for part in _parts(shape))
    return tuple(segment for part in closed if has_area(part) for segment in part)


def paint(style: Style, name: str) -> tuple[str, float]:
    """The colour of the fill or the stroke, and its opacity."""
    value = style["color"] if style[name] == "currentColor" else style[name]
    if value == "none":
        return value, 0
    if not value.startswith("#"):
        raise ValueError(value)
    colour, alpha = split_alpha(value)
    return colour, int(alpha or "ff", 16) / 255 * share(style[f"{name}-opacity"])


def _pen(style: Style, scale: float, whole: float) -> Item | None:
    width = geometry.length(style["stroke-width"], whole) * scale
    written = style["stroke-dasharray"].replace(",", " ").split()
    dash = [geometry.length(each, whole) * scale for each in written if each != "none"]
    limit = float(style["stroke-miterlimit"])
    if not all(0 <= value < FARTHEST for value in (width, *dash, limit - 1)):
        raise ValueError("a pen out of range")
    if any(dash) and (sum(dash) < 1 or geometry.length(style["stroke-dashoffset"], whole)):
        raise ValueError("dashes that are very fine, or shifted")
    cap = _choice(style, "stroke-linecap", "butt", "round", "square")
    join = _choice(style, "stroke-linejoin", "miter", "round", "bevel")
    return (width, tuple(dash) if any(dash) else (), cap, join, limit) if width > 0.001 else None


def _choice(style: Style, name: str, *choices: str) -> str:
    if style[name] not in choices:
        raise ValueError(style[name])
    return style[name]


def share(value: str) -> float:
    return 1 if value == "1" else min(1, max(0, geometry.length(value, 1)))


def faded(items: list[Item], opacity: float) -> list[Item]:
    if opacity == 1 or not items:
        return items
    return [("group", items, tuple(IDENTITY), None, opacity)] if opacity else []
