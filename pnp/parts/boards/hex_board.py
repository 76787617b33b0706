"""A board of hexagons, with tinted regions and marked spaces."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from math import sqrt
from random import Random
from typing import Annotated, Any, Literal

from pydantic import PlainValidator, ValidationInfo, field_validator

from pnp.art.fitting import Fit
from pnp.boards.hex_grid import LINE_PITCH, HexGrid
from pnp.boards.spaces import Space
from pnp.drawing.colour import shade
from pnp.drawing.geometry import PT, Point, Rect
from pnp.drawing.passes import coded
from pnp.drawing.scene import Fill, Group, Node, Path, Shape, Stroke, group, place
from pnp.drawing.shapes import joined, polygon, rectangle, regular_corners
from pnp.drawing.text.lines import SMALLEST_PT, label
from pnp.layouts.setup import Component
from pnp.parts.boards.regions import (
    RegionFace,
    SpaceNames,
    check_regions,
    covered_options,
    floor_code,
    markings,
)
from pnp.parts.boards.surround import Surround
from pnp.parts.landscape.board_art import LandscapeArt
from pnp.parts.landscape.landscape import Landscape
from pnp.parts.landscape.samples import with_key
from pnp.parts.part import PartContext
from pnp.parts.piece import Piece, Seams, fill_with_bleed
from pnp.parts.unused_options import Unused, unused_if
from pnp.spec.values import (
    GridSize,
    Length,
    PictureFile,
    Switch,
    length_at_least,
    parse_grid,
    whole,
)
from pnp.themes.textures.tiles import Texture, floor_tile

#: From a hex's centre to a corner, in hex widths.
_RADIUS = 1 / sqrt(3)
_SMALLEST_NAMED = 14.0
_FLOOR_VARIANTS = 8


class HexRegion(RegionFace):
    """Some of a board's hexes. Its colour tints each, and its icon and label go on each."""

    hexes: SpaceNames
    """Single hexes, or blocks by their opposite corners: e5, or a1:c3 g7:i9."""


class HexBoard(Surround, Landscape):
    """A board of hexes, named by a column's letter and a row's number from the top left."""

    shape: Literal["rectangle", "hexagon"] = "rectangle"
    """The outline that the hexes fill."""
    hexes: Annotated[GridSize, PlainValidator(lambda size: parse_grid(size, 60))] = GridSize(8, 8)
    """The columns and rows of a rectangle, up to 60x60."""
    side: Annotated[int, whole(2, 13)] = 4
    """How many hexes lie along each side of a hexagon."""
    top: Literal["pointy", "flat"] = "pointy"
    """Whether each hex has a corner or an edge at its top."""
    numbering: Literal["a1", "0101"] = "a1"
    """How the first hex is named: by a letter and a number, or by two digits each for its column
    and its row. After z come aa, ab and so on."""
    space: Annotated[float, length_at_least(8)] = 22.0
    """The width of a hex, from one edge to the opposite edge."""
    rim: Length = 8.0
    """The width of the border round the hexes."""
    coordinates: Switch = True
    """Whether each hex has its name printed in it, which needs a space of 14mm or more."""
    regions: dict[str, HexRegion] = {}
    """Named sets of hexes to tint or mark. Where two overlap, the later one shows."""
    background: PictureFile | None = None
    """A picture's file, such as a map, to print under the lines in place of the theme's floor."""

    @field_validator("hexes", "side")
    @classmethod
    def _suits_the_shape(cls, value: Any, info: ValidationInfo) -> Any:
        shape = info.data.get("shape")
        if (shape, info.field_name) == ("hexagon", "hexes"):
            raise ValueError("A hexagon is sized by the hexes along its side. Write 'side: 4'.")
        if (shape, info.field_name) == ("rectangle", "side"):
            raise ValueError("Only a hexagon has a side. Add 'shape: hexagon', or give 'hexes'.")
        return value

    @field_validator("regions")
    @classmethod
    def _on_the_board(cls, regions: dict[str, HexRegion], info: ValidationInfo) -> Any:
        names = "shape", "hexes", "side", "top", "numbering"
        plan: list[Any] = [info.data.get(name) for name in names]
        if all(plan):
            check_regions(_grid(*plan), {name: region.hexes for name, region in regions.items()})
        return regions

    @cached_property
    def bare_grid(self) -> HexGrid:
        return _grid(self.shape, self.hexes, self.side, self.top, self.numbering)

    @cached_property
    def grid(self) -> HexGrid:
        own = {name: self.bare_grid.area(region.hexes) for name, region in self.regions.items()}
        return replace(self.bare_grid, regions=self.terrain_regions | own)

    @cached_property
    def _extent(self) -> Rect:
        """The box round all the hexes, in the units of `HexGrid.centre`."""
        reach = (0.5, _RADIUS) if self.grid.is_pointy else (_RADIUS, 0.5)
        return Rect.around(map(self.grid.centre, self.grid.spaces)).inset(-reach[0], -reach[1])

    @property
    def component(self) -> Component:
        return Component(self.kind, self.grid)

    @property
    def box(self) -> Rect:
        return Rect(0, 0, *(side * self.space + 2 * self.rim for side in self._extent[2:]))

    def centre(self, at: Space) -> Point:
        (x, y), (left, top) = self.grid.centre(at), self._extent[:2]
        return self.rim + (x - left) * self.space, self.rim + (y - top) * self.space

    def unused(self) -> Unused:
        is_small = self.coordinates and self.space < _SMALLEST_NAMED
        return {
            **super().unused(),
            **covered_options(self.regions, self.grid),
            **unused_if(is_small, "coordinates", f"on spaces under {_SMALLEST_NAMED:g}mm"),
        }

    def pieces(self, context: PartContext, key: str) -> Iterator[Piece]:
        art = group([*self._ground(context), *self._hexes(context)])
        seams = Seams(self._seams(0), self._seams(1), self.rim)
        piece = self.surrounded(context, key, self.box, art, seams)
        yield with_key(piece, self, context, self.margin_colour)

    def facts(self, context: PartContext, key: str) -> Mapping[str, object]:
        regions = {f"regions.{name}": region.hexes for name, region in self.regions.items()}
        return {"hexes": len(self.grid.spaces), **regions}

    def _seams(self, axis: int) -> tuple[float, ...]:
        """On one axis seams follow hex edges; on the other they cross the zigzag between lines."""
        centres = sorted({round(self.centre(at)[axis], 6) for at in self.grid.spaces})
        if (axis == 0) == self.grid.is_pointy:
            return tuple(centres[1:-1])
        return tuple(at + self.space * LINE_PITCH / 2 for at in centres[:-1])

    def _ground(self, context: PartContext) -> Iterator[Node]:
        """A hexagon's corners are left pale, to spare ink."""
        palette, pointy = context.theme.palette, self.grid.is_pointy
        yield fill_with_bleed(self.box, palette.rim)
        borders = [(palette.deep, self.space / 18)]
        if self.grid.is_hexagon:
            yield Path(rectangle(self.box.inset(self.rim), 1), Fill(palette.parchment))
            borders.insert(0, (palette.rim, 3))
        for colour, reach in () if self.terrain and not self.grid.is_hexagon else borders:
            width = self.space + 2 * min(reach, self.rim * LINE_PITCH)
            for at in self.grid.spaces:
                yield Path(_hexagon(self.centre(at), width, pointy), Fill(colour))

    def _hexes(self, context: PartContext) -> Iterator[Node]:
        theme, random, space = context.theme, Random(0), self.space
        palette, named = theme.palette, self.coordinates and space >= _SMALLEST_NAMED
        pointy = self.grid.is_pointy

        def area(at: Space) -> Rect:
            x, y = self.centre(at)
            return Rect.centred((x, y + space * 0.04 * named), space * 0.66, space * 0.58)

        marks = {m.at: m for m in markings(context, self.regions, self.grid, area, space * 0.42)}
        tints = {mark.at: mark.tint for mark in marks.values() if mark.tint}
        style = theme.label(max(SMALLEST_PT, space * 0.1 / PT), palette.muted, bold=False)
        field, fills = self.box.inset(self.rim), not self.grid.is_hexagon
        landscape = LandscapeArt(self, context, field, is_named=named, fills_field=fills)

        def name(at: Space) -> Iterator[Node]:
            x, y = self.centre(at)
            if named and self.terrain:
                yield label(self.grid.name(at), landscape.name_style(at), x, y - space * 0.37)
            elif named:
                yield label(self.grid.name(at), style, x, y - space * 0.34)

        if self.background:
            yield context.picture_store.draw(self.background, field, Fit(crop=True))
        if self.terrain:
            yield from landscape.ground(marks, has_background=bool(self.background))
        elif self.background:
            lines = joined(_hexagon(self.centre(at), space, pointy) for at in self.grid.spaces)
            yield Path(lines, stroke=Stroke(palette.deep, 0.35, rounded=True))
        for at in () if self.terrain else self.grid.spaces:
            colour, code = tints.get(at, palette.floor), floor_code(marks, at, palette.floor)
            look = theme.surface, colour, palette.gutter, random.randrange(_FLOOR_VARIANTS)
            if at in tints or not self.background:
                yield place(coded(_tile(space, pointy, *look), code), *self.centre(at))
            if not self.has_landscape:
                yield from landscape.fine(name(at))
        yield from landscape.ways()
        for at in self.grid.spaces if self.has_landscape else ():
            yield from landscape.over_ways(at, landscape.fine(name(at)))
        for mark in marks.values():
            if mark.colour:
                ring = _hexagon(self.centre(mark.at), space * 0.93, pointy)
                yield Path(ring, stroke=Stroke(mark.colour, space / 60))
            yield from mark.art
        yield from landscape.place_names()


def _grid(shape: str, hexes: GridSize, side: int, top: str, numbering: str) -> HexGrid:
    size = GridSize(2 * side - 1, 2 * side - 1) if shape == "hexagon" else hexes
    return HexGrid(size, top == "pointy", shape == "hexagon", numbering == "0101")


def _hexagon(centre: Point, width: float, is_pointy: bool) -> Shape:
    return polygon(regular_corners(centre, width * _RADIUS, 6, 0.5 if is_pointy else 0))


@lru_cache(maxsize=1024)
def _tile(
    space: float, is_pointy: bool, texture: Texture, colour: str, joint: str, variant: int
) -> Group:
    """The middle of one of the theme's square slabs, turned to keep its cracks off the name."""
    edge, size = _hexagon((0, 0), space, is_pointy), space * 1.36
    slab = place(floor_tile(texture, size, colour, joint, variant), size / 2, size / 2, 180)
    pen = Stroke(shade(joint, 0.3), min(0.6, space / 45), rounded=True)
    return group([group([slab], edge), Path(edge, stroke=pen)], shared=True)
