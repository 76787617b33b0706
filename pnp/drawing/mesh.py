"""Closed surfaces of triangles, made by skinning a row of cross-sections."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

#: x, y and z, with z upwards.
Vertex = tuple[float, float, float]
#: Anticlockwise, as seen from outside.
Triangle = tuple[Vertex, Vertex, Vertex]
Mesh = tuple[Triangle, ...]
#: A flat cross-section that does not cross itself.
Ring = Sequence[Vertex]

_TINY = 1e-9


def lofted(rings: Sequence[Ring]) -> Mesh:
    """Join each ring to the next, corner by corner, and cap both ends.

    Every ring has as many corners, and runs anticlockwise as seen from the ring after it.
    """
    triangles = [*_cap(rings[0][::-1]), *_cap(rings[-1])]
    for near, far in pairwise(rings):
        for at in range(len(near)):
            a, b, c, d = near[at - 1], near[at], far[at], far[at - 1]
            triangles += [(a, b, c), (a, c, d)]
    return tuple(triangles)


def extent(mesh: Mesh) -> Vertex:
    """Its size along each axis."""
    corners = (corner for triangle in mesh for corner in triangle)
    x, y, z = (max(axis) - min(axis) for axis in zip(*corners, strict=True))
    return x, y, z


def normal(a: Vertex, b: Vertex, c: Vertex) -> Vertex:
    """Points out of a triangle, and is twice as long as its area."""
    (ux, uy, uz), (vx, vy, vz) = ([q - p for p, q in zip(a, end, strict=True)] for end in (b, c))
    return uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx


def _cap(ring: Ring) -> Iterator[Triangle]:
    """Clips off one convex corner at a time. Every corner is used, so no edge is left open."""
    fan = [normal(ring[0], *edge) for edge in pairwise(ring[1:])]
    outwards = [sum(axis) for axis in zip(*fan, strict=True)]
    # Work in the two axes that show the ring best, ordered so that it runs anticlockwise.
    facing = max(range(3), key=lambda axis: abs(outwards[axis]))
    u, v = [(facing + 1) % 3, (facing + 2) % 3][:: 1 if outwards[facing] > 0 else -1]

    def turn(a: Vertex, b: Vertex, c: Vertex) -> float:
        return (b[u] - a[u]) * (c[v] - a[v]) - (b[v] - a[v]) * (c[u] - a[u])

    def is_ear(a: Vertex, b: Vertex, c: Vertex) -> bool:
        return turn(a, b, c) > _TINY and not any(
            turn(c, a, p) > -_TINY and turn(a, b, p) > -_TINY and turn(b, c, p) > -_TINY
            for p in left
            if p not in (a, b, c)
        )

    left = list(ring)
    while len(left) > 2:
        corners = ((left[at - 2], left[at - 1], left[at]) for at in range(len(left)))
        ear = next(corner for corner in corners if is_ear(*corner))
        left.remove(ear[1])
        yield ear
