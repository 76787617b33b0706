"""The net of a tuck box, and the parts into which a large one is divided."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import cos, dist, pi, sin
from typing import NamedTuple

from pnp.drawing.geometry import Point, Rect
from pnp.drawing.solid import Panel
from pnp.parts.folded.nets import tab_on

#: The first six panels of the net.
WALLS = ("bottom", "front", "left", "right", "back", "lid")
#: Ways to group the walls into pieces, fewest pieces first.
DIVISIONS = (
    (WALLS,),
    (("front", "left", "bottom"), ("back", "right", "lid")),
    tuple((wall,) for wall in ("front", "back", "left", "right", "bottom", "lid")),
)

_TOP, _RIGHT, _FOOT, _LEFT = range(4)
_TAB = 10.0
_TUCK = 16.0
_LONGEST_FLAP = 22.0
_NOTCH = 9.0


class Flap(NamedTuple):
    panel: Panel
    #: The wall that it is glued inside; blank for one that only tucks in.
    glued_to: str = ""


@dataclass(frozen=True)
class Carton:
    """Across the net come the left side, front, right side and back. Sizes are between folds."""

    width: float
    height: float
    depth: float

    @cached_property
    def boxes(self) -> dict[str, Rect]:
        left = Rect(self._tab, self._tuck + self.depth, self.depth, self.height)
        front = left._replace(x=left.right, width=self.width)
        right = left._replace(x=front.right)
        back = front._replace(x=right.right)
        bottom = front._replace(y=front.bottom, height=self.depth)
        lid = back._replace(y=self._tuck, height=self.depth)
        return dict(zip(WALLS, (bottom, front, left, right, back, lid), strict=True))

    @cached_property
    def walls(self) -> dict[str, Panel]:
        def wall(name: str, parent: str, edge: int) -> Panel:
            box = self.boxes[name]
            corners = _notched(box) if name == "front" else box.corners
            return Panel(corners, WALLS.index(parent), box.edge(edge), 90, closes=name == "lid")

        return {
            "bottom": Panel(self.boxes["bottom"].corners),
            "front": wall("front", "bottom", _FOOT),
            "left": wall("left", "front", _RIGHT),
            "right": wall("right", "front", _LEFT),
            "back": wall("back", "right", _LEFT),
            "lid": wall("lid", "back", _FOOT),
        }

    @cached_property
    def flaps(self) -> list[Flap]:
        dust = min(_LONGEST_FLAP, self.depth * 0.8, self.width * 0.45)
        return [
            Flap(self._flap("left", self.boxes["left"].edge(_LEFT), self._tab), "back"),
            Flap(self._flap("bottom", self.boxes["bottom"].edge(_FOOT), self._tab), "back"),
            Flap(self._flap("lid", self.boxes["lid"].edge(_TOP), self._tuck, slope=0.3)),
            *(
                Flap(self._flap(side, self.boxes[side].edge(edge), dust, slope=0.2), glued_to)
                for side in ("left", "right")
                for edge, glued_to in ((_TOP, ""), (_FOOT, "bottom"))
            ),
        ]

    def flaps_of(self, names: tuple[str, ...]) -> Iterator[Flap]:
        """A piece's own flaps, and a tab for each fold that dividing the box has cut."""
        yield from (flap for flap in self.flaps if WALLS[flap.panel.parent or 0] in names)
        for name, wall in self.walls.items():
            if wall.parent is None or wall.hinge is None:
                continue
            parent, (start, end) = WALLS[wall.parent], wall.hinge
            # The narrow wall takes the tab, which leaves the broad one the whole of a sheet.
            narrow, broad = (parent, name) if name in ("front", "back") else (name, parent)
            if narrow in names and broad not in names:
                edge = (start, end) if narrow == name else (end, start)
                yield Flap(self._flap(narrow, edge, self._tab), broad)

    @property
    def _tab(self) -> float:
        return min(_TAB, self.width / 3, self.height / 3)

    @property
    def _tuck(self) -> float:
        return min(_TUCK, self.height / 2)

    def _flap(self, wall: str, edge: tuple[Point, Point], depth: float, slope: float = 1) -> Panel:
        """`edge` runs clockwise round its wall. The ends slope so that flaps do not collide."""
        return tab_on(WALLS.index(wall), edge, depth, min(depth * slope / dist(*edge), 0.3))


def moved_panel(panel: Panel, across: float, down: float) -> Panel:
    def move(point: Point) -> Point:
        return point[0] + across, point[1] + down

    hinge = panel.hinge and (move(panel.hinge[0]), move(panel.hinge[1]))
    return replace(panel, corners=tuple(map(move, panel.corners)), hinge=hinge)


def notch_depth(front: Rect) -> float:
    return min(_NOTCH, front.width / 7, front.height / 7) * 0.7


def _notched(box: Rect) -> tuple[Point, ...]:
    """With a hollow in the top edge for a thumb to catch the lid."""
    depth, steps = notch_depth(box), 16
    angles = (pi * step / steps for step in range(steps + 1))
    hollow = ((box.centre[0] - 1.5 * depth * cos(a), box.y + depth * sin(a)) for a in angles)
    return (box.corners[0], *hollow, *box.corners[1:])
