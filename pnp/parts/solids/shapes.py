"""The shapes. Each stands on z = 0, fills the size asked for, and overhangs by under 45 degrees."""

from math import cos, pi, sin

from pnp.drawing.mesh import Mesh, Ring, lofted

#: A groove is a V of this half-width. Its depth is less, which keeps its roof printable.
_GROOVE = 0.6
_DEPTH_SHARE = 0.75
_COURSE = 3.6
_STONE = 8.5
_FLUTE = 3.0
#: Larger walls get larger stones, which keeps their files small.
_MOST_COURSES, _MOST_JOINTS = 8, 16

#: The slot is wide enough for any nozzle, and bowed, so that card of any thickness between
#: their difference and its width has to bend, and grips by its own spring.
SLOT_WIDTH = 0.9
SLOT_BOW = 0.8
_SLOT_FLOOR, _PLATE, _JAW_TOP = 1.2, 1.8, 4.2
_LEAD_IN = 0.4
#: From the middle of the base to the outside of a jaw, at its top.
_JAW = (SLOT_WIDTH + SLOT_BOW) / 2 + _LEAD_IN + 0.9
_SLOT_STEPS = 12
#: The shortest side that has room for a slot and its jaws.
SMALLEST_BASE = 8.0


def wall(length: float, thickness: float, height: float, *, fluted: bool = False) -> Mesh:
    """Courses of stones, or upright flutes for a wall that must be told from the rest."""
    groove = min(_GROOVE, length / 8, thickness / 4, height / 4)
    courses = 1 if fluted else max(1, min(_MOST_COURSES, round(height / _COURSE)))
    spans = round(length / _FLUTE) if fluted else 2 * round(length / _STONE)
    spans = max(2, min(_MOST_JOINTS, spans))
    joints = [length * at / spans for at in range(1, spans)]

    def ring(z: float, course: int | None) -> Ring:
        """Within a course, or with None in the groove between two."""
        depth = groove * _DEPTH_SHARE
        inset = depth if course is None else 0
        front = [(groove + inset / 2, inset)]
        for at, x in enumerate(joints):
            is_cut = course is None or fluted or (at + course) % 2
            front += [(x - groove, inset), (x, depth if is_cut else 0), (x + groove, inset)]
        front += [(length - groove - inset / 2, inset)]
        end = [(length - inset, y) for y in (groove + inset / 2, thickness - groove - inset / 2)]
        back = [(x, thickness - y) for x, y in reversed(front)]
        start = [(inset, y) for _, y in reversed(end)]
        return [(x, y, z) for x, y in (*front, *end, *back, *start)]

    rings = [ring(0, None)]
    for course in range(courses):
        foot, top = height * course / courses, height * (course + 1) / courses
        rings += [ring(foot + groove, course), ring(top - groove, course), ring(top, None)]
    return lofted(rings)


def block(side: float, height: float) -> Mesh:
    """Flat above and below. Its bevels show as a line between levels, to count a stack by."""
    bevel, radius = min(0.8, height / 4), side / 12

    def ring(z: float, inset: float) -> Ring:
        centres = ((1, 1), (0, 1), (0, 0), (1, 0))
        return [
            (
                radius + across * (side - 2 * radius) + (radius - inset) * cos(angle),
                radius + along * (side - 2 * radius) + (radius - inset) * sin(angle),
                z,
            )
            for corner, (across, along) in enumerate(centres)
            for angle in (pi / 2 * (corner + step / 6) for step in range(7))
        ]

    inset = bevel * _DEPTH_SHARE
    return lofted([ring(0, inset), ring(bevel, 0), ring(height - bevel, 0), ring(height, inset)])


def slotted_base(width: float, depth: float, *, pointed: bool = False) -> Mesh:
    """A plate with a slot right across it. A `pointed` one shows which way its figure faces."""
    half = depth / 2
    spare = half - _JAW - 0.8
    step = width / _SLOT_STEPS

    def ring(x: float) -> Ring:
        off_centre = abs(2 * x / width - 1)
        corner = min(spare, 2 * step) * max(0, 1 - min(x, width - x) / (2 * step)) ** 2
        point = min(spare, width * 0.35) * off_centre
        slot = SLOT_BOW * (0.5 - off_centre**2)

        def side(sign: int, edge: float) -> list[tuple[float, float]]:
            """From the underside, round the edge and over the jaw, to the floor of the slot."""
            lip = slot + sign * SLOT_WIDTH / 2
            return [
                (sign * (edge - 0.3), 0),
                (sign * edge, 0.4),
                (sign * edge, _PLATE),
                (sign * (_JAW + 0.6), _PLATE),
                (sign * _JAW, _JAW_TOP),
                (lip + sign * _LEAD_IN, _JAW_TOP),
                (lip, _JAW_TOP - 0.6),
                (lip, _SLOT_FLOOR),
            ]

        front = side(-1, half - (point if pointed else corner))
        return [(x, half + y, z) for y, z in (*side(1, half - corner), *reversed(front))]

    return lofted([ring(step * at) for at in range(_SLOT_STEPS + 1)])
