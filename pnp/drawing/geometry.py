"""Points, rectangles and affine transforms."""

from collections.abc import Iterable
from math import cos, radians, sin
from typing import NamedTuple

Point = tuple[float, float]

#: Millimetres in a typographic point.
PT = 25.4 / 72


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        left, top = min(xs), min(ys)
        return cls(left, top, max(xs) - left, max(ys) - top)

    @classmethod
    def centred(cls, centre: Point, width: float, height: float | None = None) -> "Rect":
        height = width if height is None else height
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Clockwise from the top left."""
        right, bottom = self.right, self.bottom
        return (self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)

    def edge(self, side: int) -> tuple[Point, Point]:
        """The ends of one side. Sides count clockwise from 0 at the top."""
        return self.corners[side], self.corners[(side + 1) % 4]

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def grown(self, by: float) -> "Rect":
        return self.inset(-by)

    def band(self, top: float, bottom: float) -> "Rect":
        """The strip between two fractions of the height."""
        return Rect(self.x, self.y + self.height * top, self.width, self.height * (bottom - top))

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / count
        return [Rect(self.x + i * (width + gap), self.y, width, self.height) for i in range(count)]

    def meets(self, other: "Rect") -> bool:
        apart_x = self.right <= other.x or other.right <= self.x
        return not (apart_x or self.bottom <= other.y or other.bottom <= self.y)


class Matrix(NamedTuple):
    """Maps (x, y) to (a·x + c·y + e, b·x + d·y + f), as in PDF and SVG."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def apply(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def source_of(self, point: Point) -> Point:
        """The point that `apply` takes to this one; the origin, if everything is squashed flat."""
        a, b, c, d, e, f = self
        x, y, area = point[0] - e, point[1] - f, a * d - b * c
        return ((d * x - c * y) / area, (a * y - b * x) / area) if area else (0, 0)

    def then(self, outer: "Matrix") -> "Matrix":
        a, b, c, d, _, _ = outer
        return Matrix(
            a * self.a + c * self.b,
            b * self.a + d * self.b,
            a * self.c + c * self.d,
            b * self.c + d * self.d,
            *outer.apply((self.e, self.f)),
        )


IDENTITY = Matrix()


def placement(x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> Matrix:
    """Scale, turn clockwise by degrees, then move."""
    along, across = (round(f(radians(turn)), 12) * scale for f in (cos, sin))
    return Matrix(along, across, -across, along, x, y)
