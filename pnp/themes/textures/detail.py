"""The irregular shapes that textures are made of."""

from collections.abc import Iterable
from itertools import compress, pairwise
from math import cos, sin, tau
from random import Random

from pnp.drawing.colour import shade, tint
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.scene import Fill, Node, Path, Shape, Stroke
from pnp.drawing.shapes import between, joined, line, polygon, polyline

# Along either side of one tile; past this the stones grow instead.
_MAX_STONES = 40


def courses(wall: Rect, course: float, stretch: float, random: Random) -> list[Rect]:
    """Blocks in staggered rows about `course` high, each `stretch` times as long as it is high."""
    width, height = wall.width, wall.height
    rows = min(_MAX_STONES, max(1, round(height / course)))
    tall = height / rows
    across = min(_MAX_STONES, max(1, round(width / (tall * stretch))))
    blocks = []
    for row in range(rows):
        steps = [step + 0.5 for step in range(across)] if row % 2 else range(1, across)
        joints = [(step + random.uniform(-0.15, 0.15)) * width / across for step in steps]
        blocks += [Rect(a, row * tall, b - a, tall) for a, b in pairwise([0, *joints, width])]
    return blocks


def shaded_stones(shapes: list[Shape], colour: str, random: Random) -> list[Node]:
    tones = (colour, tint(colour, 0.09), tint(colour, 0.17), shade(colour, 0.06))
    picks = [random.choice(tones) for _ in shapes]
    by_tone = [(tone, compress(shapes, [pick == tone for pick in picks])) for tone in tones]
    return [Path(joined(chosen), Fill(tone, "texture")) for tone, chosen in by_tone]


def jittered(points: Iterable[Point], by: float, random: Random) -> list[Point]:
    return [(x + random.uniform(-by, by), y + random.uniform(-by, by)) for x, y in points]


def edge_points(rect: Rect, per_side: int) -> list[Point]:
    return [between(*rect.edge(side), i / per_side) for side in range(4) for i in range(per_side)]


def blob(centre: Point, radius: float, corners: int, random: Random) -> list[Point]:
    start = random.uniform(0, tau)
    rays = [(start + tau * i / corners, radius * random.uniform(0.85, 1.1)) for i in range(corners)]
    return [(centre[0] + r * cos(angle), centre[1] + r * sin(angle)) for angle, r in rays]


def specks(size: float, count: int, radius: float, random: Random) -> Shape:
    spots = [
        (random.uniform(0.12, 0.88) * size, random.uniform(0.12, 0.88) * size) for _ in range(count)
    ]
    blobs = (blob(spot, radius * random.uniform(0.6, 1.4), 5, random) for spot in spots)
    return joined(map(polygon, blobs))


def crack(size: float, colour: str, random: Random) -> Path:
    x, y = random.uniform(0.42, 0.58) * size, 0.7
    points = [(x, y)]
    for _ in range(4):
        x, y = x + random.uniform(-0.07, 0.07) * size, y + random.uniform(0.04, 0.09) * size
        points.append((x, y))
    branch = line(points[2], (points[2][0] + size * 0.1, points[2][1] + size * 0.05))
    return Path(polyline(points) + branch, stroke=Stroke(colour, 0.18, rounded=True))
