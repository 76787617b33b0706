"""SVG's path data, basic shapes, transforms and viewports, as outlines and matrices.

Each function raises ValueError for anything doubtful, which is then left to the renderer.
"""

import re
from collections.abc import Callable, Iterator
from math import radians, tan
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element

from pnp.art.css_values import pixels
from pnp.drawing.geometry import IDENTITY, Matrix, Point, Rect, placement

if TYPE_CHECKING:
    from pnp.drawing.scene import Segment, Shape

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})
_NUMBER = r"[-+]?+(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?\d++)?+"
_NUMBERS = re.compile(_NUMBER)
_ONE, _FLAG = rf"\s*+({_NUMBER})\s*+,?+", r"\s*+([01])\s*+,?+"
_LIST = re.compile(rf"(?:\s*+{_NUMBER}\s*+,?+)*+\s*")
# An arc's two flags need nothing between them, so 'a2 2 0 012 2' has seven numbers.
_ARC = re.compile(_ONE * 3 + _FLAG * 2 + _ONE * 2)
_COMMAND = re.compile("([MmZzLlHhVvCcSsQqTtAa])")
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_STEP = re.compile(r"\s*(\w+)\s*\(([^()]*)\)\s*,?")
_ALIGNMENT = re.compile(r"x(Min|Mid|Max)Y(Min|Mid|Max)(?:\s+(meet|slice))?")
_SHARES = {"Min": 0, "Mid": 0.5, "Max": 1}
_KAPPA = 0.55228475


def numbers(text: str) -> list[float]:
    if not _LIST.fullmatch(text):
        raise ValueError(text)
    return list(map(float, _NUMBERS.findall(text)))


def length(value: str, whole: float) -> float:
    """`whole` is what 100% means. The renderer and a browser disagree about the size of an em."""
    if value.strip().lower().endswith("em"):
        raise ValueError(value)
    return pixels(value, whole=whole)


def outline(element: Element, viewport: Point) -> "Shape":
    """Of one of the `SHAPES`, starting where a browser starts its dashes."""

    def pair(across: str, down: str) -> Point:
        x, y = element.get(across, "0"), element.get(down, "0")
        return length(x, viewport[0]), length(y, viewport[1])

    def radii() -> Point:
        rx, ry = pair("rx", "ry")
        if min(rx, ry) < 0:
            raise ValueError("a negative radius")
        return rx if "rx" in element.attrib else ry, ry if "ry" in element.attrib else rx

    if element.tag == "path":
        return path_outline(element.get("d", ""))
    if element.tag == "line":
        return ("M", *pair("x1", "y1")), ("L", *pair("x2", "y2"))
    if element.tag == "rect":
        return box_outline(Rect(*pair("x", "y"), *pair("width", "height")), *radii())
    if element.tag in ("polyline", "polygon"):
        points = numbers(element.get("points", ""))
        corners = enumerate(zip(points[::2], points[1::2], strict=True))
        line = tuple(("L" if index else "M", x, y) for index, (x, y) in corners)
        return (*line, ("Z",)) if element.tag == "polygon" and line else line
    radius = length(element.get("r", "0"), diagonal(viewport))
    (x, y), (rx, ry) = pair("cx", "cy"), radii() if element.tag == "ellipse" else (radius, radius)
    if min(rx, ry) <= 0:
        return ()
    return ("M", x + rx, y), *(_quarter(x, y, rx, ry, turn) for turn in range(4)), ("Z",)


def diagonal(viewport: Point) -> float:
    """What 100% means for a length that runs neither across nor down."""
    return float(((viewport[0] ** 2 + viewport[1] ** 2) / 2) ** 0.5)


def box_outline(box: Rect, rx: float = 0, ry: float = 0) -> "Shape":
    if min(box.width, box.height) <= 0:
        return ()
    if not (rx and ry):
        first, *others = box.corners
        return ("M", *first), *(("L", *corner) for corner in others), ("Z",)
    rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
    inner = box.inset(rx, ry)
    return (
        ("M", inner.x, box.y),
        *(("L", inner.right, box.y), _quarter(inner.right, inner.y, rx, ry, 3)),
        *(("L", box.right, inner.bottom), _quarter(inner.right, inner.bottom, rx, ry, 0)),
        *(("L", inner.x, box.bottom), _quarter(inner.x, inner.bottom, rx, ry, 1)),
        *(("L", box.x, inner.y), _quarter(inner.x, inner.y, rx, ry, 2)),
        ("Z",),
    )


def _quarter(x: float, y: float, rx: float, ry: float, turn: int) -> "Segment":
    """A quarter of an ellipse. They count clockwise from the one that starts in the east."""
    points = (point * 1j**turn for point in (1 + _KAPPA * 1j, _KAPPA + 1j, 1j))
    return "C", *(value for p in points for value in (x + p.real * rx, y + p.imag * ry))


def path_outline(data: str) -> "Shape":
    """fontTools' parser skips what it cannot read and misreads '01', so it cannot be strict."""
    segments: list[Segment] = []
    here = start = handle = 0j
    last = ""

    def curve(*points: complex) -> None:
        segments.append(("C", *(value for p in points for value in (p.real, p.imag))))

    for command, is_relative, values in _commands(data):
        if command != "M" and not last:
            raise ValueError("a path that does not start with a move")
        if last == "Z" and command not in "MZ":
            segments.append(("M", start.real, start.imag))
        origin = here if is_relative else 0j
        if command == "Z":
            segments += [("Z",)] * (last != "Z")
            end = start
        elif command == "H":
            end = complex(origin.real + values[0], here.imag)
        elif command == "V":
            end = complex(here.real, origin.imag + values[0])
        else:
            end = origin + complex(values[-2], values[-1])
        if command == "M":
            segments.append(("M", end.real, end.imag))
            start = end
        elif command in "LHV" or (command == "A" and not (values[0] and values[1])):
            segments.append(("L", end.real, end.imag))
        elif command in "CS":
            mirrored = 2 * here - handle if last in "CS" else here
            first = origin + complex(values[0], values[1]) if command == "C" else mirrored
            curve(first, handle := origin + complex(values[-4], values[-3]), end)
        elif command in "QT":
            mirrored = 2 * here - handle if last in "QT" else here
            handle = origin + complex(values[0], values[1]) if command == "Q" else mirrored
            curve((here + 2 * handle) / 3, (end + 2 * handle) / 3, end)
        elif command == "A":
            _arc(here, values, end, curve)
        here, last = end, command
    return tuple(segments)


def _commands(data: str) -> Iterator[tuple[str, bool, list[float]]]:
    """Each step's letter as a capital, whether it is relative, and its numbers."""
    before, *parts = _COMMAND.split(data)
    if before.strip():
        raise ValueError(before)
    for letter, text in zip(parts[::2], parts[1::2], strict=True):
        command, is_relative = letter.upper(), letter.islower()
        values = numbers(_ARC.sub(r" \1 \2 \3 \4 \5 \6 \7 ", text) if command == "A" else text)
        if command == "Z" and not values:
            yield command, is_relative, values
            continue
        if command == "Z" or not values or len(values) % (count := _ARGUMENTS[command]):
            raise ValueError(text)
        for at in range(0, len(values), count):
            yield "L" if at and command == "M" else command, is_relative, values[at : at + count]


def _arc(here: complex, values: list[float], end: complex, curve: Callable[..., None]) -> None:
    from fontTools.svgLib.path.arc import EllipticalArc

    rx, ry, turn, large, sweep = values[:5]
    if not {large, sweep} <= {0, 1}:
        raise ValueError("an arc's flags")
    pen = SimpleNamespace(curveTo=lambda *points: curve(*(complex(*point) for point in points)))
    EllipticalArc(here, abs(rx), abs(ry), turn, bool(large), bool(sweep), end).draw(pen)


def transform(text: str) -> Matrix:
    if _STEP.sub("", text).strip():
        raise ValueError(text)
    matrix = IDENTITY
    for name, values in _STEP.findall(text):
        matrix = _step(name, numbers(values)).then(matrix)
    return matrix


def _step(name: str, values: list[Any]) -> Matrix:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*values)
        case "translate", [_] | [_, _]:
            return placement(*values)
        case "scale", [_] | [_, _]:
            return Matrix(a=values[0], d=values[-1])
        case "rotate", [turn]:
            return placement(turn=turn)
        case "rotate", [turn, x, y]:
            return placement(-x, -y).then(placement(x, y, turn))
        case "skewX", [angle]:
            return Matrix(c=tan(radians(angle)))
        case "skewY", [angle]:
            return Matrix(b=tan(radians(angle)))
    raise ValueError(name)


def view_box(element: Element) -> Rect | None:
    if "viewBox" not in element.attrib:
        return None
    x, y, width, height = numbers(element.attrib["viewBox"])
    if min(width, height) <= 0:
        raise ValueError("an empty viewBox")
    return Rect(x, y, width, height)


def viewing(element: Element, port: Rect) -> tuple[Matrix, Point]:
    """From the inside of an <svg> or a <symbol> to its place; and the size of that inside."""
    view = view_box(element) or Rect(0, 0, port.width, port.height)
    across, down, shares = port.width / view.width, port.height / view.height, (0.0, 0.0)
    if (rule := element.get("preserveAspectRatio", "xMidYMid").strip()) != "none":
        if not (found := _ALIGNMENT.fullmatch(rule)):
            raise ValueError(rule)
        across = down = max(across, down) if found[3] == "slice" else min(across, down)
        shares = _SHARES[found[1]], _SHARES[found[2]]
    x = port.x + (port.width - view.width * across) * shares[0] - view.x * across
    y = port.y + (port.height - view.height * down) * shares[1] - view.y * down
    return Matrix(across, 0, 0, down, x, y), (view.width, view.height)
