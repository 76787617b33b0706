"""Pale wood flecked with gold, and lacquer with a pattern of gilded waves."""

from math import acos, atan, ceil, cos, hypot, pi, sin, tan
from random import Random

from pnp.drawing.colour import mix, shade
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Node, Path, Shape, Stroke
from pnp.drawing.shapes import circle, joined, rectangle
from pnp.themes.textures.detail import specks
from pnp.themes.textures.tiles import Texture

_GOLD = "#e8bf5e"
_GRAIN_LINES = 6
_GRAIN_WIDTH = 0.4
_RINGS = (1, 0.72, 0.44)
# Along either side of one tile; past this the waves grow instead.
_MAX_WAVES = 30


class Lacquer(Texture):
    def floor(self, size: float, colour: str, joint: str, random: Random) -> list[Node]:
        tone = mix(colour, random.choice(("#ffffff", joint)), random.uniform(0, 0.08))
        grain = joined(_grain(size, line, random) for line in range(_GRAIN_LINES))
        return [
            Path(rectangle(Rect(0, 0, size, size).inset(0.2)), Fill(tone), Stroke(joint, 0.2)),
            Path(grain, Fill(mix(tone, joint, 0.22), "texture")),
            Path(specks(size, 5, 0.22, random), Fill(mix(tone, _GOLD, 0.7), "texture")),
        ]

    def stones(self, wall: Rect, course: float, colour: str, random: Random) -> list[Node]:
        radius = max(course, wall.width / (2 * _MAX_WAVES), 2 * wall.height / _MAX_WAVES)
        waves = joined(
            _crest((2 * step + row % 2) * radius, row * radius / 2, radius, share)
            for row in range(ceil(2 * wall.height / radius) + 2)
            for step in range(ceil(wall.width / (2 * radius)) + 1)
            for share in _RINGS
        )
        return [Path(waves, stroke=Stroke(mix(colour, _GOLD, 0.62), radius * 0.045))]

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
    first, second = size * 0.4, size * 0.6
    return (
        ("M", left, y),
        ("C", first, y + rise, second, y + fall, right, y),
        ("C", second, y + fall + _GRAIN_WIDTH, first, y + rise + _GRAIN_WIDTH, left, y),
        ("Z",),
    )


def _crest(x: float, y: float, radius: float, share: float) -> Shape:
    """What the two waves in front leave showing of one ring of a wave."""
    apart = hypot(1, 0.5)
    rise = acos((share**2 + apart**2 - 1) / (2 * share * apart)) - atan(0.5)
    across, up = radius * share * cos(rise), radius * share * sin(rise)
    reach = 4 / 3 * tan((pi - 2 * rise) / 4)
    inner, top = across - reach * up, y - up - reach * across
    return ("M", x - across, y - up), ("C", x - inner, top, x + inner, top, x + across, y - up)
