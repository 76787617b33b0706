"""A game on an open field, seen from a chair: a deployment some turns on, with beams firing."""

from collections.abc import Iterator
from math import atan2, degrees

from pnp.drawing.colour import mix, shade, tint
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.icons import icon
from pnp.drawing.scene import Fill, Node, Path, group, place
from pnp.drawing.shapes import circle, joined, polygon
from pnp.drawing.solid import Camera
from pnp.figures.contents import Contents
from pnp.figures.pieces import on_table
from pnp.figures.spinner_steps import paper_clip
from pnp.figures.tabletop import underside
from pnp.layouts.layout import Layout
from pnp.mechanisms.open_field.figures.marks import (
    beam_line,
    burst,
    fixed_icon,
    piece_of,
    seats_by_side,
)
from pnp.mechanisms.open_field.judge import FieldJudge
from pnp.mechanisms.open_field.rules import fire
from pnp.mechanisms.open_field.sweeps import MM
from pnp.parts.boards.field_board import FieldBoard
from pnp.parts.flat.spinner import towards
from pnp.parts.piece import Piece
from pnp.themes.theme import Theme

_CAMERA = Camera(yaw=77, pitch=30)
_THICKNESS = 2.4
#: Open ground for mummies, and for each side's reinforcements, as shares of the field.
_MUMMIES = ((0.5, 0.5), (0.74, 0.56), (0.22, 0.4))
_TROOPS = ((0.5, 0.3), (0.86, 0.4), (0.14, 0.27))
#: The turret sites in use, and the mummy that each aims at. One side's beams must not cross.
_FIRING = {"north-east": 0, "south-west": 2, "south-east": 1}


def cover_picture(layout: Layout, contents: Contents) -> Node:
    context, judge = contents.context, contents.needed_judge(FieldJudge, "open-field")
    palette, seats = context.theme.palette, seats_by_side(context)
    battlefield, roles = judge.battlefield, judge.setup.roles
    [(key, board)] = context.every(FieldBoard).items()
    spots = [(x * battlefield.width, y * battlefield.height) for x, y in _MUMMIES]
    lying = [(piece_of(contents, roles.mummy, None), spot, -_CAMERA.yaw) for spot in spots]
    for placed in judge.state(layout):
        piece = piece_of(contents, getattr(roles, placed.role), seats[placed.side])
        lying.append((piece, placed.spot, -_CAMERA.yaw))
    others = [p for p, pieces in contents.by_part.items() if pieces[0].seat and pieces[0].outline]
    reserves = [part for part in others if part not in dict(roles).values()] + [roles.footman]
    for side, seat in seats.items():
        for part, share in zip(reserves, _TROOPS, strict=False):
            x, y = share if side == "north" else (1 - share[0], 1 - share[1])
            spot = x * battlefield.width, y * battlefield.height
            lying.append((piece_of(contents, part, seat), spot, -_CAMERA.yaw))
    beams: list[Node] = []
    for name, target in _FIRING.items():
        site, (x, y) = battlefield.sites[name], spots[target]
        heading = round(degrees(atan2(y - site.y / MM, x - site.x / MM)))
        beam = fire(site, heading, (), battlefield.field)
        seat = seats[name.split("-")[0]]
        lying.append((piece_of(contents, roles.turret, seat), beam.start, heading + 90))
        across, down = towards(heading, site.radius / MM)
        muzzle = _projected((beam.start[0] + across, beam.start[1] + down), _THICKNESS)
        colour = palette.accent if name.startswith("south") else shade(palette.glow, 0.15)
        beams.append(beam_line(muzzle, _projected(beam.end, _THICKNESS), colour, 3.6))
        beams.append(burst(muzzle, 5, "#ffffff", colour))
    lying.sort(key=lambda item: _CAMERA.nearness((item[1][0], item[1][1], 0)))
    middle = battlefield.width / 2, battlefield.height / 2
    outer = Rect(0, 0, *board.size).grown(board.rim)
    discs = [(piece, _disc(piece, spot, turn)) for piece, spot, turn in lying if piece]
    emblem = fixed_icon(context, roles.mummy)
    nodes = list(_sunrise(emblem, context.theme, outer)) if emblem else []
    nodes.append(underside(outer, 3, _CAMERA, context.theme))
    nodes += (on_table(whole, middle, _CAMERA) for whole in contents.uncut(key)[:1])
    units = (art for piece, art in discs if piece.part != roles.mummy)
    mummies = (art for piece, art in discs if piece.part == roles.mummy)
    return group([*nodes, *units, *beams, *mummies, *_spinner_and_dice(contents, outer)])


def _projected(spot: Point, height: float = 0) -> Point:
    return _CAMERA.project((*spot, height))


def _disc(piece: Piece, spot: Point, turn: float) -> Node:
    """A token, thick enough to stand out."""
    offsets = (towards(angle, piece.width / 2) for angle in range(0, 360, 10))
    rim = [(spot[0] + x, spot[1] + y) for x, y in offsets]
    side = joined(polygon(_projected(at, z) for at in rim) for z in (0, _THICKNESS / 2))
    top = place(on_table(piece, spot, _CAMERA, turn), *_projected((0, 0), _THICKNESS))
    return group([Path(side, Fill(shade(piece.ground, 0.5))), top])


def _sunrise(symbol: str, theme: Theme, outer: Rect) -> Iterator[Node]:
    """The mummy's emblem, rising behind the board's far side."""
    palette = theme.palette
    radius = min(outer.width, outer.height) * 0.18
    x, y = _projected((outer.x, outer.y + outer.height * 0.76), radius * 0.95)
    spike = (-6, 1), (0, 1.42), (6, 1)
    turns = range(150, 390, 20)
    rays = joined(polygon(towards(t + by, radius * far) for by, far in spike) for t in turns)
    yield place(Path(rays, Fill(tint(palette.accent, 0.15), "symbol")), x, y)
    yield Path(circle((x, y), radius * 1.07), Fill(palette.glow))
    yield Path(circle((x, y), radius), Fill(palette.deep))
    yield icon(symbol, Rect.centred((x + radius * 0.08, y), radius * 1.55), palette.parchment)
    for along, size in ((0.53, 0.95), (0.41, 0.62)):
        half = radius * size
        peak = _projected((outer.x, outer.y + outer.height * along), half)
        feet = [(peak[0] + half * by, peak[1] + half * 1.2) for by in (-1.3, 0.35, 1.3)]
        yield Path(polygon([peak, *feet[:2]]), Fill(palette.gutter))
        yield Path(polygon([peak, *feet[1:]]), Fill(mix(palette.gutter, palette.stone, 0.75)))


def _spinner_and_dice(contents: Contents, outer: Rect) -> Iterator[Node]:
    """The spinner and some dice, in the corners that the board leaves free."""
    palette = contents.context.theme.palette
    for spinner in contents.of_kind("spinner")[:1]:
        centre = outer.x - spinner.width / 2 - 8, outer.y + spinner.height / 2 + 14
        yield on_table(spinner, centre, _CAMERA)
        yield paper_clip(_projected(centre), -160, spinner.width * 0.42, palette.ink)
    spots = ((-20, 26, -25), (-74, 24, 60), (-56, 52, 155))
    for die, (x, y, turn) in zip(contents.of_kind("die"), spots, strict=False):
        yield on_table(die, (outer.right + x, outer.bottom + y), _CAMERA, turn)
