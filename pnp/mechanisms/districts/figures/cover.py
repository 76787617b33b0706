"""A game in districts, seen from a chair: the printed pieces, set out."""

from collections.abc import Iterator

from pnp.boards.bits import members
from pnp.drawing.colour import shade
from pnp.drawing.geometry import Point
from pnp.drawing.scene import Fill, Node, Path, group
from pnp.drawing.shapes import polygon
from pnp.drawing.solid import Camera
from pnp.figures.contents import Contents
from pnp.figures.pieces import reverse
from pnp.figures.tabletop import Standing, board_on_table, set_out
from pnp.layouts.layout import Layout
from pnp.mechanisms.districts.bitboard import AVATARS, STONES, Bitboard
from pnp.mechanisms.districts.judge import DistrictsJudge
from pnp.mechanisms.districts.notation import replay
from pnp.mechanisms.districts.position import HOST, OUT, Position
from pnp.parts.boards.grid_board import GridBoard
from pnp.parts.piece import Piece

_CAMERA = Camera(yaw=24, pitch=33)
_TURN_TO_CAMERA = -8.0
_THICKNESS = 3.0


def cover_picture(layout: Layout, contents: Contents) -> Node:
    context, judge = contents.context, contents.needed_judge(DistrictsJudge, "districts")
    districts, start = judge.board, judge.start(judge.state(layout))
    opening = list(replay(judge.rules, start, layout.proof["witness"]["host"]["turns"][:1]))
    position = opening[-1][2] if opening else start
    [(key, board)] = context.every(GridBoard).items()

    def centre(spot: int) -> Point:
        return board.square_box(districts.square(spot)).centre

    stones = zip(contents.uncut(STONES), map(centre, members(position.stones)), strict=False)
    seated = zip(_by_seat(contents), position.avatars, strict=False)
    avatars = [(piece, centre(spot)) for piece, spot in seated if spot != OUT]
    pieces = [*_markers(districts, position, contents, board), *stones, *avatars]
    standing = (Standing(piece, at, _TURN_TO_CAMERA * bool(piece.net)) for piece, at in pieces)
    top, under = ([_CAMERA.project((*at, z)) for at in board.box.corners] for z in (0, -_THICKNESS))
    edge = polygon([*top[:2], *under[1:], top[3]])
    thick = Path(edge, Fill(shade(context.theme.palette.rim, 0.5)))
    return group([thick, board_on_table(contents, key, _CAMERA), *set_out(standing, _CAMERA)])


def _by_seat(contents: Contents) -> list[Piece]:
    pieces = contents.uncut(AVATARS)
    own = {piece.seat: piece for piece in pieces if piece.seat}
    return list(own.values()) or pieces


def _markers(
    districts: Bitboard, position: Position, contents: Contents, board: GridBoard
) -> Iterator[tuple[Piece, Point]]:
    """Two-sided tokens are taken to be for domination, with the host's side as the front."""
    markers = (p for p in contents.pieces if p.back and p.part not in (STONES, AVATARS))
    for corner, area in zip(districts.corners, districts.districts, strict=True):
        if (lead := position.lead(area, HOST)) and (marker := next(markers, None)):
            yield marker if lead > 0 else reverse(marker), board.square_box(corner).corners[2]
