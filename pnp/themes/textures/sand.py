"""Rippled sand, and temple walls carved with glyphs."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, sin
from random import Random

from pnp.drawing.colour import mix, shade, tint
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Group, Node, Path, Shape, Stroke, group, place
from pnp.drawing.shapes import circle, joined, line, polygon, polyline, rectangle, rounded
from pnp.themes.textures.detail import specks
from pnp.themes.textures.tiles import Texture

# Along either side of one wall; past this the glyphs grow instead.
_MAX_GLYPHS = 60
#: Line drawings in a square of side 10: water, sun, eye, ankh, pyramid, feather, serpent, house.
GLYPHS: tuple[Shape, ...] = (
    joined(polyline((1 + x, y + x % 2 * 1.4) for x in range(9)) for y in (1.8, 4.3, 6.8)),
    circle((5, 5), 3.4) + circle((5, 5), 0.7),
    (
        *(("M", 0.6, 4.2), ("C", 3, 1.2, 7, 1.2, 9.4, 4.2), ("C", 7, 6.6, 3, 6.6, 0.6, 4.2)),
        *circle((5, 4), 1),
        *line((3.8, 6), (3.4, 9)),
        *rounded([(5.4, 6), (7.4, 9), (9, 7.8)], 1, closed=False),
    ),
    (
        *(("M", 5, 5), ("C", 1, -0.6, 9, -0.6, 5, 5), ("L", 5, 9.4)),
        *line((2.2, 5.2), (7.8, 5.2)),
    ),
    polygon([(5, 1.4), (9.2, 8.6), (0.8, 8.6)]) + line((5, 1.4), (6.4, 8.6)),
    (("M", 4, 9.4), ("L", 4, 1), ("C", 8, 0.4, 7.4, 6, 4, 7.6)),
    rounded([(2, 2), (5, 1.6), (2, 6.4), (6, 8.6), (7, 5), (9.2, 8.6)], 2, closed=False),
    polyline([(4, 8), (1.2, 8), (1.2, 2.4), (8.8, 2.4), (8.8, 8), (6, 8)]),
)


class Sand(Texture):
    def floor(self, size: float, colour: str, joint: str, random: Random) -> list[Node]:
        return super().floor(size, colour, joint, random) + rippled(size, colour, joint, random)

    def stones(self, wall: Rect, course: float, colour: str, random: Random) -> list[Node]:
        rows, columns = (
            min(_MAX_GLYPHS, max(1, round(n / course))) for n in (wall.height, wall.width)
        )
        wide, tall = wall.width / columns, wall.height / rows
        size, carved = min(wide, tall) * 0.72, tint(colour, 0.55)
        stamps = glyph_stamps(Stroke(carved, 0.8, rounded=True), random)
        nodes: list[Node] = [Path(rectangle(wall), Fill(colour))]
        for row in range(rows):
            for column in range(columns):
                corner = Rect.centred(((column + 0.5) * wide, (row + 0.5) * tall), size)
                nodes.append(place(next(stamps), corner.x, corner.y, scale=size / 10))
        rules = joined(line((n * wide, 0), (n * wide, wall.height)) for n in range(1, columns))
        return [*nodes, Path(rules, stroke=Stroke(tint(colour, 0.3), size / 25, "texture"))]

    def pillar(self, size: float, colour: str, random: Random) -> list[Node]:
        """An obelisk's tip, from above."""
        top = Rect(0, 0, size, size).inset(size * 0.1)
        sides = pairwise([*top.corners, top.corners[0]])
        tones = (tint(colour, 0.4), colour, shade(colour, 0.2), tint(colour, 0.2))
        return [
            Path(polygon([*side, top.centre]), Fill(tone))
            for side, tone in zip(sides, tones, strict=True)
        ]


def rippled(size: float, colour: str, grain: str, random: Random) -> list[Node]:
    """Wind ripples and grains over a square, with no ground of their own."""
    ripples: Shape = ()
    x, y = (random.uniform(0.3, 0.7) * size for _ in range(2))
    phase, scale = random.uniform(0, 6), min(1, size / 50)
    for row in range(-1, random.randrange(1, 3)):
        half, shift = random.uniform(5, 11), random.uniform(-2, 2)
        steps = [shift + step for step in range(-ceil(half), ceil(half) + 1)]
        crest = [(s, row * 2.6 + sin(s / 3.2 + phase) * 0.9 - s * 0.12) for s in steps]
        last = len(crest) - 1
        lee = [(u, v + 2.6 * i * (last - i) / last**2) for i, (u, v) in enumerate(crest)]
        ripples += polygon((x + u * scale, y + v * scale) for u, v in [*crest, *lee[::-1]])
    return [
        Path(ripples, Fill(mix(colour, grain, 0.42), "texture")),
        Path(specks(size, round(size / 3), 0.24, random), Fill(mix(colour, grain, 0.8), "texture")),
    ]


def glyph_stamps(pen: Stroke, random: Random) -> Iterator[Group]:
    """Glyphs in an endless random order, never the same one twice running."""
    stamps, pick = [group([Path(glyph, stroke=pen)], shared=True) for glyph in GLYPHS], 0
    while True:
        pick = (pick + random.randrange(1, len(stamps))) % len(stamps)
        yield stamps[pick]
