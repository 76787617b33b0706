"""Seeded vector detail, low in contrast. Each tile is drawn from the origin and stored once."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from math import cos, sin, tau
from random import Random

from pnp.drawing.colour import mix, shade, tint
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.passes import recoloured
from pnp.drawing.scene import Fill, Group, Node, Path, Shape, Stroke, group
from pnp.drawing.shapes import circle, line, polygon, polyline, rectangle, rounded

_MOSS = "#8fa35f"
# Along either side of one tile; past this the stones grow instead.
_MOST_STONES = 40


class Texture:
    """Flat colour; the others add their detail to it."""

    def floor(self, size: float, colour: str, joint: str, random: Random) -> list[Node]:
        """One space of a board."""
        slab = rectangle(Rect(0, 0, size, size).inset(0.35), 0.8)
        return [Path(slab, Fill(colour), Stroke(shade(joint, 0.15), 0.2))]

    def stones(
        self, width: float, height: float, course: float, colour: str, random: Random
    ) -> list[Node]:
        """The face or the top of a wall, laid in rows about `course` high."""
        return []

    def pillar(self, size: float, colour: str, random: Random) -> list[Node]:
        return [Path(rectangle(Rect(0, 0, size, size).inset(size * 0.12), 0.8), Fill(colour))]


class Masonry(Texture):
    def floor(self, size: float, colour: str, joint: str, random: Random) -> list[Node]:
        tone = mix(colour, random.choice(("#ffffff", joint, "#e3d3ae")), random.uniform(0.05, 0.3))
        corners = _jittered(Rect(0, 0, size, size).inset(0.5).corners, 0.16, random)
        edge = Stroke(shade(joint, 0.2), 0.25)
        nodes: list[Node] = [Path(rounded(corners, 1.3), Fill(tone), edge)]
        nodes.append(Path(_specks(size, 7, 0.2, random), Fill(mix(tone, joint, 0.75), "texture")))
        if random.random() < 0.55:
            nodes.append(_crack(size, shade(mix(tone, joint, 0.8), 0.04), random))
        if random.random() < 0.2:
            tufts = [
                (size * random.uniform(0.42, 0.58), size - random.uniform(1.8, 3.2))
                for _ in range(5)
            ]
            moss = _joined(circle(tuft, random.uniform(0.3, 0.8)) for tuft in tufts)
            nodes.append(Path(moss, Fill(mix(tone, _MOSS, 0.35), "texture")))
        return nodes

    def stones(
        self, width: float, height: float, course: float, colour: str, random: Random
    ) -> list[Node]:
        blocks = _courses(width, height, course, 2.4, random)
        shapes = [rounded(_jittered(b.inset(0.22).corners, 0.07, random), 0.5) for b in blocks]
        glints = _joined(line((b.x + 0.8, b.y + 0.65), (b.right - 0.8, b.y + 0.65)) for b in blocks)
        return [
            *_toned(shapes, colour, random),
            Path(glints, stroke=Stroke(tint(colour, 0.3), 0.22)),
        ]

    def pillar(self, size: float, colour: str, random: Random) -> list[Node]:
        plinth = Rect(0, 0, size, size)
        edge = Stroke(shade(colour, 0.35), 0.2)
        return [
            Path(rectangle(plinth.inset(0.15), 0.6), Fill(shade(colour, 0.1)), edge),
            Path(circle(plinth.centre, size * 0.38), Fill(tint(colour, 0.35), "texture"), edge),
            Path(circle(plinth.centre, size * 0.24), Fill(tint(colour, 0.58), "texture")),
        ]


class Rock(Texture):
    def floor(self, size: float, colour: str, joint: str, random: Random) -> list[Node]:
        tone = mix(colour, random.choice(("#ffffff", joint)), random.uniform(0.03, 0.22))
        ring = _edge_points(Rect(0, 0, size, size).inset(0.5), 4)
        edge = Stroke(shade(joint, 0.2), 0.3, rounded=True)
        nodes: list[Node] = [Path(rounded(_jittered(ring, 0.45, random), 2.2), Fill(tone), edge)]
        for share, radius in ((0.14, 0.24), (0.22, 0.11)):
            centre = random.uniform(0.33, 0.67) * size, random.uniform(0.33, 0.67) * size
            patch = rounded(_lump(centre, size * radius, 7, random), size)
            nodes.append(Path(patch, Fill(mix(tone, joint, share), "texture")))
        nodes.append(Path(_specks(size, 6, 0.5, random), Fill(mix(tone, joint, 0.75), "texture")))
        if random.random() < 0.5:
            nodes.append(_crack(size, mix(tone, joint, 0.9), random))
        return nodes

    def stones(
        self, width: float, height: float, course: float, colour: str, random: Random
    ) -> list[Node]:
        boulders, facets = [], []
        for block in _courses(width, height, course * 1.45, 1.45, random):
            (x, y), lump = block.centre, _lump((0, 0), 1, 7, random)
            points = [(x + u * block.width * 0.56, y + v * block.height * 0.58) for u, v in lump]
            boulders.append(rounded(points, 0.7))
            facets.append(
                polygon((x + (u - x) * 0.5 - 0.5, y + (v - y) * 0.45 - 0.6) for u, v in points)
            )
        light = Fill(tint(colour, 0.24), "texture")
        return [*_toned(boulders, colour, random), Path(_joined(facets), light)]

    def pillar(self, size: float, colour: str, random: Random) -> list[Node]:
        middle = size / 2
        foot = rounded(_lump((middle, middle), size * 0.42, 7, random), 0.9)
        peak = rounded(_lump((middle * 0.93, middle * 0.9), size * 0.21, 6, random), 0.6)
        return [
            Path(foot, Fill(tint(colour, 0.12)), Stroke(shade(colour, 0.25), 0.2)),
            Path(peak, Fill(tint(colour, 0.45), "texture")),
        ]


TEXTURES = {"plain": Texture(), "masonry": Masonry(), "rock": Rock()}


@cache
def floor_tile(texture: Texture, size: float, colour: str, joint: str, variant: int) -> Group:
    return group(texture.floor(size, colour, joint, Random(variant)), shared=True)


@cache
def pillar_tile(texture: Texture, size: float, colour: str, variant: int) -> Group:
    return group(texture.pillar(size, colour, Random(variant)), shared=True)


@cache
def wall_tile(
    texture: Texture,
    width: float,
    height: float,
    course: float,
    colour: str,
    variant: int = 0,
    *,
    calm: bool = False,
) -> Group:
    """A `calm` wall has less contrast, so that it can carry lettering."""
    stones = texture.stones(width, height, course, colour, Random(variant))
    outline = rectangle(Rect(0, 0, width, height))
    ground = Path(outline, Fill(mortar(colour) if stones else colour))
    if calm:
        stones = [
            recoloured(stone, lambda tone: mix(tone, tint(colour, 0.04), 0.8)) for stone in stones
        ]
    return group([ground, *stones], outline, shared=True)


def mortar(colour: str) -> str:
    return shade(colour, 0.22)


def _courses(
    width: float, height: float, course: float, stretch: float, random: Random
) -> list[Rect]:
    rows = min(_MOST_STONES, max(1, round(height / course)))
    tall = height / rows
    across = min(_MOST_STONES, max(1, round(width / (tall * stretch))))
    blocks = []
    for row in range(rows):
        steps = [step + 0.5 for step in range(across)] if row % 2 else range(1, across)
        joints = [(step + random.uniform(-0.15, 0.15)) * width / across for step in steps]
        blocks += [Rect(a, row * tall, b - a, tall) for a, b in pairwise([0, *joints, width])]
    return blocks


def _toned(shapes: list[Shape], colour: str, random: Random) -> list[Node]:
    tones = (colour, tint(colour, 0.09), tint(colour, 0.17), shade(colour, 0.06))
    picks = [random.choice(tones) for _ in shapes]
    return [
        Path(
            _joined(s for s, pick in zip(shapes, picks, strict=True) if pick == tone),
            Fill(tone, "texture"),
        )
        for tone in tones
    ]


def _joined(shapes: Iterable[Shape]) -> Shape:
    return tuple(segment for shape in shapes for segment in shape)


def _jittered(points: Iterable[Point], by: float, random: Random) -> list[Point]:
    return [(x + random.uniform(-by, by), y + random.uniform(-by, by)) for x, y in points]


def _edge_points(rect: Rect, per_side: int) -> list[Point]:
    return [
        (x1 + (x2 - x1) * step / per_side, y1 + (y2 - y1) * step / per_side)
        for (x1, y1), (x2, y2) in pairwise([*rect.corners, rect.corners[0]])
        for step in range(per_side)
    ]


def _lump(centre: Point, radius: float, corners: int, random: Random) -> list[Point]:
    start = random.uniform(0, tau)
    rays = [(start + tau * i / corners, radius * random.uniform(0.85, 1.1)) for i in range(corners)]
    return [(centre[0] + r * cos(angle), centre[1] + r * sin(angle)) for angle, r in rays]


def _specks(size: float, count: int, radius: float, random: Random) -> Shape:
    spots = [
        (random.uniform(0.12, 0.88) * size, random.uniform(0.12, 0.88) * size) for _ in range(count)
    ]
    return _joined(
        polygon(_lump(spot, radius * random.uniform(0.6, 1.4), 5, random)) for spot in spots
    )


def _crack(size: float, colour: str, random: Random) -> Path:
    x, y = random.uniform(0.42, 0.58) * size, 0.7
    points = [(x, y)]
    for _ in range(4):
        x, y = x + random.uniform(-0.07, 0.07) * size, y + random.uniform(0.04, 0.09) * size
        points.append((x, y))
    branch = line(points[2], (points[2][0] + size * 0.1, points[2][1] + size * 0.05))
    return Path(polyline(points) + branch, stroke=Stroke(colour, 0.18, rounded=True))
