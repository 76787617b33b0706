"""What a texture draws. Each tile starts at the origin, and is stored once per file."""

from functools import cache
from random import Random

from pnp.drawing.colour import mix, shade, tint
from pnp.drawing.geometry import Rect
from pnp.drawing.passes import recoloured
from pnp.drawing.scene import Fill, Group, Node, Path, Stroke, group
from pnp.drawing.shapes import rectangle


class Texture:
    """Flat colour; the others add their detail to it."""

    def floor(self, size: float, colour: str, joint: str, random: Random) -> list[Node]:
        """One space of a board."""
        slab = rectangle(Rect(0, 0, size, size).inset(0.35), 0.8)
        return [Path(slab, Fill(colour), Stroke(shade(joint, 0.15), 0.2))]

    def stones(self, wall: Rect, course: float, colour: str, random: Random) -> list[Node]:
        """The face or the top of a wall, laid in rows about `course` high."""
        return []

    def pillar(self, size: float, colour: str, random: Random) -> list[Node]:
        return [Path(rectangle(Rect(0, 0, size, size).inset(size * 0.12), 0.8), Fill(colour))]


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
    wall = Rect(0, 0, width, height)
    stones, outline = texture.stones(wall, course, colour, Random(variant)), rectangle(wall)
    ground = Path(outline, Fill(mortar(colour) if stones else colour))
    if calm:
        flat = tint(colour, 0.04)
        stones = [recoloured(stone, lambda tone: mix(tone, flat, 0.8)) for stone in stones]
    return group([ground, *stones], outline, shared=True)


def mortar(colour: str) -> str:
    return shade(colour, 0.22)
