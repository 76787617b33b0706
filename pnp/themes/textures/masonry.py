"""Flagstones, coursed walls and round pillars."""

from random import Random

from pnp.drawing.colour import mix, shade, tint
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Node, Path, Stroke
from pnp.drawing.shapes import circle, joined, line, rectangle, rounded
from pnp.themes.textures.detail import courses, crack, jittered, shaded_stones, specks
from pnp.themes.textures.tiles import Texture

_MOSS = "#8fa35f"


class Masonry(Texture):
    def floor(self, size: float, colour: str, joint: str, random: Random) -> list[Node]:
        tone = mix(colour, random.choice(("#ffffff", joint, "#e3d3ae")), random.uniform(0.05, 0.3))
        corners = jittered(Rect(0, 0, size, size).inset(0.5).corners, 0.16, random)
        edge = Stroke(shade(joint, 0.2), 0.25)
        nodes: list[Node] = [Path(rounded(corners, 1.3), Fill(tone), edge)]
        nodes.append(Path(specks(size, 7, 0.2, random), Fill(mix(tone, joint, 0.75), "texture")))
        if random.random() < 0.55:
            nodes.append(crack(size, shade(mix(tone, joint, 0.8), 0.04), random))
        if random.random() < 0.2:
            tufts = [
                (size * random.uniform(0.42, 0.58), size - random.uniform(1.8, 3.2))
                for _ in range(5)
            ]
            moss = joined(circle(tuft, random.uniform(0.3, 0.8)) for tuft in tufts)
            nodes.append(Path(moss, Fill(mix(tone, _MOSS, 0.35), "texture")))
        return nodes

    def stones(self, wall: Rect, course: float, colour: str, random: Random) -> list[Node]:
        blocks = courses(wall, course, 2.4, random)
        shapes = [rounded(jittered(b.inset(0.22).corners, 0.07, random), 0.5) for b in blocks]
        glints = joined(line((b.x + 0.8, b.y + 0.65), (b.right - 0.8, b.y + 0.65)) for b in blocks)
        light = Stroke(tint(colour, 0.3), 0.22, "texture")
        return [*shaded_stones(shapes, colour, random), Path(glints, stroke=light)]

    def pillar(self, size: float, colour: str, random: Random) -> list[Node]:
        plinth = Rect(0, 0, size, size)
        edge = Stroke(shade(colour, 0.35), 0.2)
        return [
            Path(rectangle(plinth.inset(0.15), 0.6), Fill(shade(colour, 0.1)), edge),
            Path(circle(plinth.centre, size * 0.38), Fill(tint(colour, 0.35), "texture"), edge),
            Path(circle(plinth.centre, size * 0.24), Fill(tint(colour, 0.58), "texture")),
        ]
