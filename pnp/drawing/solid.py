"""Fold a flat net in three dimensions, and draw the result.

Pictures of finished pieces are made this way from the very art that is printed, so a face
that would come out upside down shows upside down in the picture too.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import cos, dist, radians, sin
from typing import NamedTuple

from pnp.drawing.geometry import Matrix, Point, Rect
from pnp.drawing.passes import as_illustration
from pnp.drawing.scene import Fill, Group, Node, Path, Shape, Stroke, group
from pnp.drawing.shapes import polygon

#: East, south and up. An unfolded net lies in the table, print upwards.
Vector = tuple[float, float, float]

_UNPRINTED = Fill("#efece6")
_AJAR = 0.5
_EDGE = "#2b2622"
_LIGHT: Vector = (-0.35, 0.55, 0.76)


@dataclass(frozen=True)
class Panel:
    """A flat part of a net. It bends `angle` degrees from its parent, print outwards.

    With a negative angle it bends the other way.
    """

    corners: tuple[Point, ...]
    parent: int | None = None
    hinge: tuple[Point, Point] | None = None
    angle: float = 0
    is_tab: bool = False
    #: Whether this hinge is the one that shuts the piece.
    closes: bool = False
    #: Of the first panel: where it ends up, if the piece does not stand on it.
    stance: "Pose | None" = None

    @property
    def box(self) -> Rect:
        return Rect.around(self.corners)


#: Parents come before their children. The finished piece usually stands on the first panel.
Net = tuple[Panel, ...]


def net_bounds(net: Sequence[Panel]) -> Rect:
    return Rect.around(corner for panel in net for corner in panel.corners)


def net_outline(net: Sequence[Panel]) -> Shape:
    """The cut line. Panels run clockwise, so a shared edge appears both ways and is dropped."""
    edges = set()
    for panel in net:
        corners = [(round(x, 6), round(y, 6)) for x, y in panel.corners]
        edges |= set(zip(corners, corners[1:] + corners[:1], strict=True))
    onward = {start: end for start, end in edges if (end, start) not in edges}
    points = [min(onward)]
    while len(points) < len(onward):
        points.append(onward[points[-1]])
    return polygon(points)


class Pose(NamedTuple):
    """Where a panel's origin and axes end up."""

    origin: Vector = (0, 0, 0)
    across: Vector = (1, 0, 0)
    down: Vector = (0, 1, 0)
    out: Vector = (0, 0, 1)

    def direction(self, x: float, y: float, z: float) -> Vector:
        axes = zip(self.across, self.down, self.out, strict=True)
        east, south, up = (a * x + b * y + c * z for a, b, c in axes)
        return east, south, up

    def at(self, x: float, y: float, z: float = 0) -> Vector:
        east, south, up = self.direction(x, y, z)
        return self.origin[0] + east, self.origin[1] + south, self.origin[2] + up

    def holding(self, inner: "Pose") -> "Pose":
        return Pose(self.at(*inner.origin), *(self.direction(*axis) for axis in inner[1:]))


@dataclass(frozen=True)
class Camera:
    """Looks from the south, swung `yaw` degrees east and raised by `pitch`."""

    yaw: float = 32
    pitch: float = 30

    def project(self, point: Vector) -> Point:
        x, y, z = point
        yaw, pitch = radians(self.yaw), radians(self.pitch)
        nearness = x * sin(yaw) + y * cos(yaw)
        return x * cos(yaw) - y * sin(yaw), nearness * sin(pitch) - z * cos(pitch)

    def nearness(self, point: Vector) -> float:
        x, y, z = point
        yaw, pitch = radians(self.yaw), radians(self.pitch)
        return (x * sin(yaw) + y * cos(yaw)) * cos(pitch) + z * sin(pitch)

    def view(self, pose: Pose) -> Matrix:
        project = self.project
        return Matrix(*project(pose.across), *project(pose.down), *project(pose.origin))


def turned(degrees: float, origin: Vector = (0, 0, 0)) -> Pose:
    """Clockwise, as seen from above."""
    along, across = cos(radians(degrees)), sin(radians(degrees))
    return Pose(origin, (along, across, 0), (-across, along, 0))


def fold(net: Net, amount: float = 1, *, ajar: bool = False) -> list[Pose]:
    """Each panel's pose, with the first in its stance, or else print down on the origin."""
    x, y = net[0].box.centre
    poses: list[Pose] = []
    for panel in net:
        if panel.parent is None or panel.hinge is None:
            poses.append(panel.stance or Pose((-x, y, 0), (1, 0, 0), (0, -1, 0), (0, 0, -1)))
        else:
            angle = panel.angle * amount * (_AJAR if ajar and panel.closes else 1)
            bend = _bend(panel.hinge, panel.box.centre, angle)
            poses.append(poses[panel.parent].holding(bend))
    return poses


def stood(net: Net, index: int, pose: Pose) -> Net:
    """The net with the stance that, once it is folded, leaves one panel in that pose."""
    panel = net[index]
    while panel.parent is not None and panel.hinge is not None:
        pose = pose.holding(_bend(panel.hinge, panel.box.centre, -panel.angle))
        panel = net[panel.parent]
    return (replace(net[0], stance=pose), *net[1:])


def _bend(hinge: tuple[Point, Point], inside: Point, degrees: float) -> Pose:
    (x, y), length = hinge[0], dist(*hinge)
    along = (hinge[1][0] - x) / length, (hinge[1][1] - y) / length
    away = -along[1], along[0]
    if (inside[0] - x) * away[0] + (inside[1] - y) * away[1] < 0:
        away = along[1], -along[0]
    flat, drop = cos(radians(degrees)), sin(radians(degrees))
    about_hinge = Pose(
        (x, y, 0),
        (*along, 0),
        (away[0] * flat, away[1] * flat, -drop),
        (away[0] * drop, away[1] * drop, flat),
    )
    to_hinge = Pose((0, 0, 0), (along[0], away[0], 0), (along[1], away[1], 0))
    return about_hinge.holding(to_hinge._replace(origin=to_hinge.direction(-x, -y, 0)))


def resting_on(poses: Sequence[Pose], index: int, like: Pose) -> list[Pose]:
    """The same shape, turned so that one panel faces as `like` does."""
    _, across, down, out = poses[index]
    east, south, up = zip(across, down, out, strict=True)
    undo = like.holding(Pose((0, 0, 0), east, south, up))
    return [undo.holding(pose) for pose in poses]


def draw_solid(
    net: Net, art: Group, poses: Sequence[Pose], camera: Camera, *, tabs: bool = False
) -> Group:
    """A convex solid: the insides that show, then the printed faces, each far to near."""

    def order(item: tuple[Panel, Pose]) -> tuple[bool, float]:
        panel, pose = item
        centre = pose.at(*panel.box.centre)
        return camera.nearness(pose.out) > 0 and not panel.is_tab, camera.nearness(centre)

    nodes: list[Node] = []
    for panel, pose in sorted(zip(net, poses, strict=True), key=order):
        if panel.is_tab and not tabs:
            continue
        view = camera.view(pose)
        edge = polygon(map(view.apply, panel.corners))
        if camera.nearness(pose.out) > 0:
            lit = sum(a * b for a, b in zip(pose.out, _LIGHT, strict=True))
            print_side = as_illustration(art, 0.16 if lit < 0.3 else 0)
            nodes.append(Path(edge, Fill("#ffffff")))
            nodes.append(Group((print_side,), view, polygon(panel.corners)))
        else:
            nodes.append(Path(edge, _UNPRINTED))
        nodes.append(Path(edge, stroke=Stroke(_EDGE, 0.25, rounded=True)))
    return group(nodes, shared=True)
