"""The shapes that flat pieces are cut to, and the room that each leaves for a face."""

from math import sin, tau
from typing import Literal

from pnp.drawing.geometry import Matrix, Rect
from pnp.drawing.scene import Shape
from pnp.drawing.shapes import circle, points_of, polygon, rectangle, regular_corners, transformed

ShapeName = Literal[
    "square", "rounded", "circle", "hexagon", "pointy-hexagon", "octagon", "triangle", "shield"
]

_SAFE = 2.0
_SHIELD: Shape = (
    ("M", 0, 0),
    ("L", 1, 0),
    ("L", 1, 0.45),
    ("C", 1, 0.75, 0.75, 0.92, 0.5, 1),
    ("C", 0.25, 0.92, 0, 0.75, 0, 0.45),
    ("Z",),
)
#: Left, top, width and height of the face's area, as shares of the piece.
_FACE_AREAS = {
    "circle": (0.18, 0.18, 0.64, 0.64),
    "hexagon": (0.21, 0.16, 0.58, 0.68),
    "pointy-hexagon": (0.16, 0.21, 0.68, 0.58),
    "octagon": (0.17, 0.17, 0.66, 0.66),
    "triangle": (0.3, 0.42, 0.4, 0.49),
    "shield": (0.18, 0.13, 0.64, 0.62),
}


def natural_height(shape: ShapeName, width: float) -> float:
    """The height at which a shape of this width is regular."""
    if shape == "pointy-hexagon":
        return width / sin(tau / 6)
    return width * sin(tau / 6) if shape in ("hexagon", "triangle") else width


def outline_of(shape: ShapeName, box: Rect) -> Shape:
    if shape in ("square", "rounded"):
        return rectangle(box, min(box.width, box.height) * 0.14 if shape == "rounded" else 0)
    unit = {
        "circle": circle((0, 0), 1),
        "hexagon": polygon(regular_corners((0, 0), 1, 6)),
        "pointy-hexagon": polygon(regular_corners((0, 0), 1, 6, 0.5)),
        "octagon": polygon(regular_corners((0, 0), 1, 8, 0.5)),
        "triangle": polygon(regular_corners((0, 0), 1, 3, -0.75)),
        "shield": _SHIELD,
    }[shape]
    extent = Rect.around(points_of(unit))
    across, down = box.width / extent.width, box.height / extent.height
    x, y = box.x - extent.x * across, box.y - extent.y * down
    return transformed(unit, Matrix(across, 0, 0, down, x, y))


def face_area(shape: ShapeName, box: Rect) -> Rect:
    if shape not in _FACE_AREAS:
        short = min(box.width, box.height)
        clear_of_corners = short * 0.05 if shape == "rounded" else 0
        return box.inset(max(min(_SAFE, short / 8), clear_of_corners))
    left, top, width, height = _FACE_AREAS[shape]
    x, y = box.x + left * box.width, box.y + top * box.height
    return Rect(x, y, width * box.width, height * box.height)
