"""A field board's picture: open ground, its zones, and a rim with a scale."""

from collections.abc import Iterator
from functools import cache
from math import ceil
from random import Random

from pnp.boards.spaces import SIDES
from pnp.drawing.colour import mix, shade, tint
from pnp.drawing.geometry import PT, Rect
from pnp.drawing.scene import ColourCode, Fill, Group, Node, Path, Stroke, group, place
from pnp.drawing.shapes import line, rectangle
from pnp.drawing.text.lines import SMALLEST_PT, label
from pnp.parts.boards.zones import CENTRE, Zone
from pnp.parts.faces.face import Face
from pnp.parts.faces.outlines import face_area, outline_of
from pnp.parts.flat.spinner import compass_ticks
from pnp.themes.textures.sand import Sand, glyph_stamps, rippled
from pnp.themes.theme import Theme

_TILE = 42.0
_TILES = 9
_ZONE_TINT = 0.13
_GLYPH = 5.0
#: How a zone is turned to be read from its own side of the table.
_TURNS = {"south": 0, "west": 90, "north": 180, "east": 270}
_NUMBERED = 50


def zone_tint(face: Face) -> str:
    return mix(tint(face.theme.palette.floor, 0.75), face.colour, _ZONE_TINT)


def field_ground(
    theme: Theme, box: Rect, colour: str | None = None, code: ColourCode | None = None
) -> Iterator[Node]:
    """Plain colour, with ripples for sand. Other textures would look like a grid."""
    colour, random = colour or theme.palette.floor, Random(0)
    yield Path(rectangle(box), Fill(colour, code=code))
    if not isinstance(theme.surface, Sand):
        return
    columns, rows = ceil(box.width / _TILE), ceil(box.height / _TILE)
    wide, tall = box.width / columns, box.height / rows
    grain = mix(theme.palette.gutter, shade(colour, 0.15), 0.5)
    for row in range(rows):
        for column in range(columns):
            tile = _ripple_tile(colour, grain, random.randrange(_TILES))
            cell = Rect(box.x + column * wide, box.y + row * tall, wide, tall)
            square = Rect.centred(cell.centre, min(wide, tall))
            yield place(tile, square.x, square.y, scale=square.width / _TILE)


@cache
def _ripple_tile(colour: str, grain: str, variant: int) -> Group:
    return group(rippled(_TILE, colour, grain, Random(variant)), shared=True)


def side_zone(zone: Zone, face: Face, box: Rect) -> Iterator[Node]:
    """Drawn as if on the south side, about its middle."""
    side = str(zone.at)
    length, depth = (box.height, box.width) if SIDES[side][0] else (box.width, box.height)
    band, tone = Rect.centred((0, 0), length, depth), zone_tint(face)
    nodes: list[Node] = []
    frieze = isinstance(face.theme.surface, Sand) and depth > 6 * _GLYPH
    if frieze:
        nodes += _frieze(band._replace(y=band.y + 2.2, height=_GLYPH), mix(tone, face.colour, 0.45))
    # The line lies inside the zone, so that a piece on it is still in.
    front = band.y + 0.5
    nodes.append(Path(line((band.x, front), (band.right, front)), stroke=Stroke(face.colour, 1)))
    emblem = Rect.centred((0, _GLYPH * frieze * 0.7), length * 0.6, min(depth * 0.62, 60))
    ink, faint = mix(tone, face.colour, 0.7), mix(tone, face.colour, 0.24)
    nodes += face.draw(face.stacked(emblem, 0.8), ink, 20, faint)
    yield place(group(nodes), *box.centre, _TURNS[side])


def _frieze(band: Rect, colour: str) -> Iterator[Node]:
    stamps = glyph_stamps(Stroke(colour, 0.65, rounded=True), Random(1))
    for cell in band.inset(2, 0).columns(max(1, int(band.width / _GLYPH / 1.45))):
        yield place(next(stamps), cell.centre[0] - _GLYPH / 2, band.y, scale=_GLYPH / 10)
    under = band.bottom + 1.1
    yield Path(line((band.x, under), (band.right, under)), stroke=Stroke(colour, 0.3))


def spot_zone(zone: Zone, face: Face, box: Rect) -> Iterator[Node]:
    palette, ink = face.theme.palette, shade(face.colour, 0.1)
    if zone.at == CENTRE and zone.shape == "circle" and box.width == box.height:
        # Rays help the eye to carry a spinner's direction over to the field.
        rays = compass_ticks(box.width * 0.5 + 11, 4.5, 15)
        pen = Stroke(mix(palette.floor, face.colour, 0.45), 0.6, rounded=True)
        yield place(Path(rays, stroke=pen), *box.centre)
    edge = outline_of(zone.shape, box.inset(0.35))
    yield Path(edge, face.fill(tint(face.colour, 0.88)), Stroke(ink, 0.7))
    area = face_area(zone.shape, box)
    yield from face.draw(face.stacked(area), ink, 12, tint(face.colour, 0.35))


def rim_scale(field: Rect, rim: float, theme: Theme) -> Iterator[Node]:
    """Ticks on all four sides, so that a ruler can be laid square across the field."""
    ink = theme.on(theme.palette.rim)
    style = theme.label(SMALLEST_PT + 1, ink, bold=False)
    tick, numbered = min(1.9, rim / 2), rim >= 2.3 + style.size * PT
    for length, ends, upright in (
        (field.width, ((field.y, -1), (field.bottom, 1)), False),
        (field.height, ((field.x, -1), (field.right, 1)), True),
    ):
        for at in range(0, int(length) + 1, 5):
            along = at + (field.y if upright else field.x)
            for edge, out in ends:
                reach = edge + out * tick * (0.65 if at % 10 else 1)
                start, end, middle = (
                    (across, along) if upright else (along, across)
                    for across in (edge, reach, edge + out * (tick + 1.7))
                )
                yield Path(line(start, end), stroke=Stroke(theme.palette.glow, 0.25))
                if numbered and at % _NUMBERED == 0:
                    yield place(label(str(at), style, 0, 0), *middle, 90 * out * upright)
