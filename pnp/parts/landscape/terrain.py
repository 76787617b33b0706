"""The kinds of terrain: the ground that each covers, and the marks on each of its spaces."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from pnp.drawing.colour import shade, tint
from pnp.drawing.geometry import Point
from pnp.drawing.scene import ColourCode, Fill, Group, Node, Path, Shape, Stroke, group, place
from pnp.drawing.shapes import joined
from pnp.drawing.splines import headings, spline
from pnp.parts.landscape.terrain_marks import VARIANTS, Mark, marks_of
from pnp.parts.landscape.way_art import WATER, Network, bank_colour, clearance

TerrainType = Literal[
    "clear",
    "fields",
    "desert",
    "rough",
    "marsh",
    "hills",
    "mountains",
    "woods",
    "village",
    "town",
    "water",
]

#: From the lowest drawn to the highest.
GROUNDS = {
    "clear": "#ebe6c8",
    "fields": "#e6dfae",
    "desert": "#f0dca4",
    "rough": "#d5cbb0",
    "marsh": "#c6d8bd",
    "hills": "#e2cb9a",
    "mountains": "#c8b394",
    "woods": "#aec48a",
    "village": "#e2d6b8",
    "town": "#dbcbb0",
    "water": WATER,
}


class Land(NamedTuple):
    """One kind of terrain, at the size of a board's spaces."""

    type: str
    colour: str
    space: float
    is_square: bool
    #: Whether to leave room for the name of each space.
    is_named: bool = False

    @property
    def fill(self) -> Fill:
        is_marked = self.type != "clear" and self.colour == GROUNDS[self.type]
        return Fill(self.colour, code=ColourCode(self.colour, is_marked=is_marked), even_odd=True)

    def patch(self, borders: Sequence[Sequence[Point]]) -> Iterator[Path]:
        """The ground within some borders, each of which has it on its right."""
        space, colour = self.space, self.colour

        def inset(by: float) -> Shape:
            return joined(spline(_inset(border, by * space), closed=True) for border in borders)

        if self.type == "water":
            yield Path(inset(0), self.fill, Stroke(bank_colour(colour), min(0.35, space * 0.011)))
            for by, share in ((0.05, 0.5), (0.11, 0.3)):
                yield Path(inset(by), stroke=Stroke(tint(colour, share), space * 0.012, "texture"))
            return
        yield Path(inset(0), self.fill)
        if self.type in ("hills", "mountains"):
            top = Fill(shade(colour, 0.04), "halo", even_odd=True)
            yield Path(inset(0.13), top)
            # A broad line of very short dashes makes hachures.
            dash = 0.009 * space, 0.03 * space
            yield Path(inset(0.08), stroke=Stroke(shade(colour, 0.32), 0.1 * space, dash=dash))

    def marks(self, centre: Point, seed: int, network: Network | None = None) -> Iterator[Node]:
        """Those of one space, less any that would stand on a road or in a river."""
        marks, whole = _scattered(self, seed % VARIANTS)
        if marks and network and (steps := network.near(centre)):
            x, y = centre
            kept = [m for m in marks if clearance((x + m.at[0], y + m.at[1]), steps) > m.reach]
            whole = whole if len(kept) == len(marks) else group(mark.art for mark in kept)
        if whole.children:
            yield place(whole, *centre)


@lru_cache(maxsize=512)
def _scattered(land: Land, variant: int) -> tuple[Sequence[Mark], Group]:
    kind, colour, space, is_square, is_named = land
    marks = marks_of(kind, colour, space, variant, is_square=is_square, is_named=is_named)
    return marks, group((mark.art for mark in marks), shared=True)


def _inset(border: Sequence[Point], by: float) -> list[Point]:
    ways = headings(border, closed=True)
    return [(x - v * by, y + u * by) for (x, y), (u, v) in zip(border, ways, strict=True)]
