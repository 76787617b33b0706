"""A numbered path that winds over a board: a snake, a spiral or a loop."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, cos, dist, pi, sin, sqrt
from typing import Annotated, Literal, NamedTuple

from pnp.drawing.curves import Curve
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.shapes import between
from pnp.parts.boards.map_rows import MAX_PLACES
from pnp.parts.unused_options import PartOptions
from pnp.spec.values import LONGEST_MM, SPACE_SEPARATED, Colour, Size, whole

#: In widths of the path: from one lane to the next, the room round it, and a space's length.
_PITCH, _CLEAR, _SHORTEST, _USUAL = 1.25, 0.25, 1.0, 1.3
_PROPORTIONS = 1.4
_STEPS_IN_A_TURN = 16


class Winding(NamedTuple):
    """The middle line of a path, and the length along it of each space."""

    line: Curve
    step: float


class NumberedPath(PartOptions):
    """Spaces numbered from 1, each linked to the next."""

    spaces: Annotated[int, whole(4, MAX_PLACES)]
    """How many."""
    shape: Literal["snake", "spiral", "loop"] = "snake"
    """To and fro from the bottom left, round and inwards, or once round and back to 1."""
    look: Literal["band", "stones"] = "band"
    """A band that is divided into spaces, or round spaces joined by a line."""
    colours: Annotated[tuple[Colour, ...], SPACE_SEPARATED] = ()
    """Colours that the spaces take in turn."""

    def wound(self, field: Rect, width: float) -> Winding | None:
        """None if the spaces do not fit."""
        room = field.inset(width * (0.5 + _CLEAR))
        if min(room.width, room.height) < width * _PITCH:
            return None
        shortest = width * (_SHORTEST if self.look == "band" else _PITCH)
        for corners, radius in self._courses(room, width):
            line = Curve(list(_round_corners(corners, radius)))
            if (step := line.length / self.spaces) >= shortest:
                return Winding(line, min(step, width * _USUAL) if self.shape == "spiral" else step)
        return None

    def size_needed(self, width: float) -> Size | None:
        """The smallest board of pleasing proportions that holds the path; None if too large."""
        least = ceil(width * sqrt(self.spaces / _PROPORTIONS) / 5) * 5
        for height in range(least, int(LONGEST_MM / _PROPORTIONS), 5):
            size = Size(round(height * _PROPORTIONS), height)
            if self.wound(Rect(0, 0, *size), width):
                return size
        return None

    def _courses(self, room: Rect, width: float) -> Iterator[tuple[list[Point], float]]:
        """The corners of each way to run, shortest first, with the radius to round them by."""
        pitch = width * _PITCH
        if self.shape == "loop":
            top_left, top_right, bottom_right, bottom_left = room.corners
            start = between(bottom_left, bottom_right)
            radius = min(width * 1.2, room.width / 4)
            yield [start, bottom_left, top_left, top_right, bottom_right, start], radius
        elif self.shape == "spiral":
            yield list(_spiral(room, pitch)), width * 1.15
        else:
            for lanes in range(2, int(room.height / pitch + 1e-9) + 2):
                corners: list[Point] = []
                for lane in range(lanes):
                    y = room.bottom - room.height * lane / (lanes - 1)
                    corners += [(room.x, y), (room.right, y)][:: -1 if lane % 2 else 1]
                yield corners, width * 1.5


def _round_corners(corners: list[Point], radius: float) -> Iterator[Point]:
    """By quarter circles: any tighter curve would fold a band's inner edge over itself."""
    points = [corners[0]]
    for before, (x, y), after in zip(corners, corners[1:], corners[2:], strict=False):
        legs = dist(before, (x, y)), dist(after, (x, y))
        reach = min(radius, min(legs) / 2)
        (a, b), (c, d) = (
            between((x, y), end, reach / leg)
            for end, leg in zip((before, after), legs, strict=True)
        )
        for step in range(_STEPS_IN_A_TURN + 1):
            angle = pi / 2 * step / _STEPS_IN_A_TURN
            back, on = 1 - sin(angle), 1 - cos(angle)
            points.append((x + (a - x) * back + (c - x) * on, y + (b - y) * back + (d - y) * on))
    yield points[0]
    yield from (to for at, to in pairwise([*points, corners[-1]]) if dist(at, to) > 1e-6)


def _spiral(room: Rect, pitch: float) -> Iterator[Point]:
    """From the bottom left, anticlockwise, for as long as there is room to turn."""
    x, y = room.x, room.bottom
    yield x, y
    across, up = room.width, room.height
    for leg in range(4 * ceil(max(across, up) / pitch)):
        sign = 1 if leg % 4 < 2 else -1
        if (up if leg % 2 else across) < pitch:
            return
        if leg % 2:
            y, up = y - sign * up, up - pitch
        else:
            x, across = x + sign * across, across - pitch * bool(leg)
        yield x, y
