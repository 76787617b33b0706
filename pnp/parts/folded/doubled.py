"""Walls and figures that are doubled over at the top, and stand on feet or on bent ends."""

from dataclasses import dataclass
from functools import cached_property
from math import atan2, degrees, hypot

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Group, Node, Shape, group, place
from pnp.drawing.shapes import line, rectangle
from pnp.drawing.solid import Net, Panel, Pose, stood, turned
from pnp.parts.piece import ART_BLEED

_BACK, _FRONT = 1, 2


@dataclass(frozen=True)
class Doubled:
    """Two faces, back to back. The back is printed above the front, upside down.

    With a `foot` below each face it is an upside-down T, whose faces are glued together. With an
    `end` on each side it is a Z from above: bending both layers at once holds them shut.
    """

    width: float
    height: float
    foot: float = 0
    end: float = 0
    #: How far the faces are turned from square, in degrees. The ends stay square.
    slant: float = 0

    @classmethod
    def across(cls, footprint: Rect, height: float) -> "Doubled":
        """A Z that runs from corner to corner, so that each end spans the whole footprint."""
        _, _, length, depth = footprint
        return cls(hypot(length, depth), height, end=depth, slant=degrees(atan2(depth, length)))

    @property
    def face(self) -> Rect:
        """Either face, upright."""
        return Rect(0, 0, self.width, self.height)

    @property
    def body(self) -> Rect:
        """The face with its ends."""
        return self.face.inset(-self.end, 0)

    @property
    def sole(self) -> Rect:
        """The foot, below the face."""
        return Rect(0, self.height, self.width, self.foot)

    @property
    def ridge(self) -> float:
        """How far down the net the fold between the faces lies."""
        return self.foot + self.height

    @cached_property
    def net(self) -> Net:
        """As in a tent, the second panel is the back and the third is the front."""
        back = self.face._replace(x=self.end, y=self.foot)
        front = back._replace(y=self.ridge)
        bend = 90 + self.slant
        # Each flap with its face, the side of the face that it is on, and its angle.
        flaps: list[tuple[Rect, int, int, float]] = []
        if self.foot:
            flaps.append((back._replace(y=0, height=self.foot), _BACK, 0, -90))
            flaps.append((front._replace(y=front.bottom, height=self.foot), _FRONT, 2, -90))
        for face, index, angle in ((back, _BACK, -bend), (front, _FRONT, bend)) if self.end else ():
            flaps.append((face._replace(x=0, width=self.end), index, 3, angle))
            flaps.append((face._replace(x=face.right, width=self.end), index, 1, -angle))
        (first, _, side, angle), *others = flaps
        faces = {_BACK: back, _FRONT: front}
        net = (
            Panel(first.corners),
            Panel(back.corners, 0, back.edge(side), angle),
            Panel(front.corners, _BACK, front.edge(0), 180, closes=True),
            *(Panel(flap.corners, on, faces[on].edge(at), by) for flap, on, at, by in others),
        )
        upright = Pose((-front.centre[0], 0, front.bottom), (1, 0, 0), (0, 0, -1), (0, 1, 0))
        return stood(net, _FRONT, turned(-self.slant).holding(upright))

    @property
    def creases(self) -> Shape:
        """The ridge runs on over the ends, where it is no panel's hinge."""
        starts = (0, self.end + self.width) if self.end else ()
        return tuple(s for x in starts for s in line((x, self.ridge), (x + self.end, self.ridge)))

    def art(self, front: list[Node], back: list[Node], *, shared: bool = False) -> Group:
        """`front` and `back` are drawn upright, covering `body`, `sole` and their bleed."""
        half = rectangle(self.body.inset(-ART_BLEED, 0)._replace(height=self.ridge + ART_BLEED))
        nodes = [
            place(group(back, half), self.end + self.width, self.ridge, 180),
            place(group(front, half), self.end, self.ridge),
        ]
        return group(nodes, shared=shared)
