"""Columns of volcanic stone: bevelled tops, and cliffs like organ pipes."""

from itertools import pairwise
from random import Random

from pnp.drawing.colour import mix, shade, tint
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.scene import Fill, Node, Path, Shape, Stroke
from pnp.drawing.shapes import between, joined, polygon, regular_corners
from pnp.themes.textures.detail import jittered, shaded_stones, specks
from pnp.themes.textures.tiles import Texture

_MAX_COLUMNS = 90
_MAX_JOINTS = 6


class Basalt(Texture):
    def floor(self, size: float, colour: str, joint: str, random: Random) -> list[Node]:
        tone = mix(colour, random.choice(("#ffffff", joint)), random.uniform(0.02, 0.18))
        slab = Rect(0, 0, size, size).inset(0.4)
        outer, inner = slab.corners, slab.inset(size * 0.045).corners
        lit = polygon([outer[3], outer[0], outer[1], inner[1], inner[0], inner[3]])
        unlit = polygon([outer[1], outer[2], outer[3], inner[3], inner[2], inner[1]])
        return [
            Path(polygon(outer), Fill(tone)),
            Path(lit, Fill(tint(tone, 0.7), "texture")),
            Path(unlit, Fill(mix(tone, joint, 0.6), "texture")),
            Path(_cooling_cracks(size, random), Fill(mix(tone, joint, 0.34), "texture")),
            Path(specks(size, 9, 0.22, random), Fill(mix(tone, joint, 0.7), "texture")),
            Path(polygon(outer), stroke=Stroke(shade(joint, 0.25), 0.25)),
        ]

    def stones(self, wall: Rect, course: float, colour: str, random: Random) -> list[Node]:
        count = min(_MAX_COLUMNS, max(1, round(wall.width / course)))
        wide, drums, facets = wall.width / count, [], []
        joints = min(_MAX_JOINTS, max(1, round(wall.height / course / 3)))
        for column in range(count):
            left, right = column * wide + 0.14, (column + 1) * wide - 0.14
            ridge, dip = left + wide * random.uniform(0.3, 0.55), wide * 0.16
            cuts = [
                (at + random.uniform(0.15, 0.85)) * wall.height / joints for at in range(joints)
            ]
            for start, end in pairwise([-dip - 1, *cuts, wall.height + 1]):
                top, foot = start + 0.14, end - 0.14
                side = [(ridge, foot + dip), (left, foot), (left, top), (ridge, top + dip)]
                drums.append(polygon([*side, (right, top), (right, foot)]))
                facets.append(polygon(side))
        light = Fill(tint(colour, 0.26), "texture")
        return [*shaded_stones(drums, colour, random), Path(joined(facets), light)]

    def pillar(self, size: float, colour: str, random: Random) -> list[Node]:
        centre = size / 2, size / 2
        foot, top = (polygon(regular_corners(centre, size * share, 6)) for share in (0.46, 0.32))
        return [Path(foot, Fill(shade(colour, 0.1))), Path(top, Fill(tint(colour, 0.4), "texture"))]


def _cooling_cracks(size: float, random: Random) -> Shape:
    """One hexagonal cell, and the cracks that run out from its corners."""
    centre = random.uniform(0.46, 0.54) * size, random.uniform(0.46, 0.54) * size
    hexagon = regular_corners(centre, size * 0.24, 6, random.uniform(0, 6))
    ring = jittered(hexagon, size * 0.02, random)
    cracks = [*pairwise([*ring, ring[0]])]
    cracks += [(at, between(centre, at, random.uniform(1.25, 1.55))) for at in ring]
    return joined(_sliver(start, end) for start, end in cracks)


def _sliver(start: Point, end: Point) -> Shape:
    (x, y), across, down = between(start, end), end[1] - start[1], start[0] - end[0]
    dx, dy = across * 0.03, down * 0.03
    return polygon([start, (x + dx, y + dy), end, (x - dx, y - dy)])
