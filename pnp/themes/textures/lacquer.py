"""Pale wood flecked with gold, and lacquer with a pattern of gilded waves."""

from math import ceil
from random import Random

from pnp.drawing.colour import mix, shade
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Node, Path, Shape, Stroke
from pnp.drawing.shapes import circle, rectangle
from pnp.themes.textures.detail import joined, specks
from pnp.themes.textures.tiles import Texture

_GOLD = "#e8bf5e"
_GRAIN_LINES = 6
# Along either side of one tile; past this the waves grow instead.
_MOST_WAVES = 30


class Lacquer(Texture):
    def floor(self, size: float, colour: str, joint: str, random: Random) -> list[Node]:
        tone = mix(colour, random.choice(("#ffffff", joint)), random.uniform(0, 0.08))
        grain = joined(_grain(size, line, random) for line in range(_GRAIN_LINES))
        return [
            Path(rectangle(Rect(0, 0, size, size).inset(0.2)), Fill(tone), Stroke(joint, 0.2)),
            Path(grain, stroke=Stroke(mix(tone, joint, 0.22), 0.18, rounded=True)),
            Path(specks(size, 5, 0.22, random), Fill(mix(tone, _GOLD, 0.7), "texture")),
        ]

    def stones(
        self, width: float, height: float, course: float, colour: str, random: Random
    ) -> list[Node]:
        radius = max(course, width / (2 * _MOST_WAVES), 2 * height / _MOST_WAVES)
        gilt = Stroke(mix(colour, _GOLD, 0.85), radius * 0.045)
        nodes: list[Node] = []
        # Each row covers the lower part of the one before.
        for row in range(ceil(2 * height / radius) + 2):
            centres = [
                ((2 * step + row % 2) * radius, row * radius / 2)
                for step in range(ceil(width / (2 * radius)) + 1)
            ]
            rings = joined(circle(at, radius * share) for at in centres for share in (0.72, 0.44))
            crests = joined(circle(at, radius) for at in centres)
            nodes += [Path(crests, Fill(colour, "texture"), gilt), Path(rings, stroke=gilt)]
        return nodes

    def pillar(self, size: float, colour: str, random: Random) -> list[Node]:
        centre = size / 2, size / 2
        return [
            Path(circle(centre, size * 0.42), Fill(shade(colour, 0.1))),
            Path(circle(centre, size * 0.26), stroke=Stroke(_GOLD, size * 0.06)),
        ]


def _grain(size: float, line: int, random: Random) -> Shape:
    y = size * (line + random.uniform(0.35, 0.65)) / _GRAIN_LINES
    left, right = size * random.uniform(0.05, 0.3), size * random.uniform(0.7, 0.95)
    rise, fall = (size * random.uniform(-0.05, 0.05) for _ in range(2))
    return ("M", left, y), ("C", size * 0.4, y + rise, size * 0.6, y + fall, right, y)
