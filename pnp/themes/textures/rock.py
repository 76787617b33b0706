"""Rough cave floor, boulders and stalagmites."""

from random import Random

from pnp.drawing.colour import mix, shade, tint
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Node, Path, Stroke
from pnp.drawing.shapes import joined, polygon, rounded
from pnp.themes.textures.detail import (
    blob,
    courses,
    crack,
    edge_points,
    jittered,
    shaded_stones,
    specks,
)
from pnp.themes.textures.tiles import Texture


class Rock(Texture):
    def floor(self, size: float, colour: str, joint: str, random: Random) -> list[Node]:
        tone = mix(colour, random.choice(("#ffffff", joint)), random.uniform(0.03, 0.22))
        ring = edge_points(Rect(0, 0, size, size).inset(0.5), 4)
        edge = Stroke(shade(joint, 0.2), 0.3, rounded=True)
        nodes: list[Node] = [Path(rounded(jittered(ring, 0.45, random), 2.2), Fill(tone), edge)]
        for share, radius in ((0.14, 0.24), (0.22, 0.11)):
            centre = random.uniform(0.33, 0.67) * size, random.uniform(0.33, 0.67) * size
            patch = rounded(blob(centre, size * radius, 7, random), size)
            nodes.append(Path(patch, Fill(mix(tone, joint, share), "texture")))
        nodes.append(Path(specks(size, 6, 0.5, random), Fill(mix(tone, joint, 0.75), "texture")))
        if random.random() < 0.5:
            nodes.append(crack(size, mix(tone, joint, 0.9), random))
        return nodes

    def stones(self, wall: Rect, course: float, colour: str, random: Random) -> list[Node]:
        boulders, facets = [], []
        for block in courses(wall, course * 1.45, 1.45, random):
            (x, y), unit = block.centre, blob((0, 0), 1, 7, random)
            points = [(x + u * block.width * 0.56, y + v * block.height * 0.58) for u, v in unit]
            boulders.append(rounded(points, 0.7))
            facet = ((x + (u - x) * 0.5 - 0.5, y + (v - y) * 0.45 - 0.6) for u, v in points)
            facets.append(polygon(facet))
        light = Fill(tint(colour, 0.24), "texture")
        return [*shaded_stones(boulders, colour, random), Path(joined(facets), light)]

    def pillar(self, size: float, colour: str, random: Random) -> list[Node]:
        middle = size / 2
        foot = rounded(blob((middle, middle), size * 0.42, 7, random), 0.9)
        peak = rounded(blob((middle * 0.93, middle * 0.9), size * 0.21, 6, random), 0.6)
        return [
            Path(foot, Fill(tint(colour, 0.12)), Stroke(shade(colour, 0.25), 0.2)),
            Path(peak, Fill(tint(colour, 0.45), "texture")),
        ]
