"""A race under way, seen from a chair, with the columns as high as the tracks say."""

from collections.abc import Iterator
from math import dist

from pnp.drawing.colour import mix, shade
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.scene import Fill, Group, Node, Path, Stroke, group, place
from pnp.drawing.shapes import rectangle
from pnp.drawing.solid import Camera, Pose
from pnp.figures.contents import Contents
from pnp.figures.pieces import on_table
from pnp.figures.tabletop import board_on_table, underside
from pnp.layouts.layout import Layout
from pnp.mechanisms.heights.judge import HeightsJudge
from pnp.mechanisms.heights.rules import RacePosition, RaceRules
from pnp.parts.boards.grid_board import GridBoard
from pnp.parts.flat.track import Track
from pnp.parts.folded.riser import level_colour
from pnp.parts.piece import Piece
from pnp.themes.textures.tiles import floor_tile, wall_tile
from pnp.themes.theme import Theme

_CAMERA = Camera(yaw=43, pitch=27)
#: The height of a level, in spaces.
_LEVEL = 0.42


def cover_picture(layout: Layout, contents: Contents) -> Node:
    context, judge = contents.context, contents.needed_judge(HeightsJudge, "heights")
    rules = judge.rules(judge.state(layout))
    [(key, board)] = context.every(GridBoard).items()
    position = _midgame(rules)
    under = underside(board.box, 2, _CAMERA, context.theme)
    nodes = [under, board_on_table(contents, key, _CAMERA), *_tracks(contents, board, position)]
    runners = contents.of_kind(judge.runner)
    for square in sorted(rules.grid.spaces, key=lambda at: _CAMERA.nearness((at[0], at[1], 0))):
        level, box = rules.height(position.raises, square), board.square_box(square)
        nodes += _column(context.theme, box, level, sum(square)) if level else ()
        for seat, cube in zip(context.seats, position.cubes, strict=True):
            piece = next((piece for piece in runners if piece.seat == seat.name), None)
            if piece and cube == square:
                lift = _CAMERA.project((0, 0, level * _LEVEL * board.space))
                nodes.append(place(on_table(piece, box.centre, _CAMERA, 8), *lift))
    return group(nodes)


def _midgame(rules: RaceRules) -> RacePosition:
    """Legal turns that build towards the back, with each cube stopping where it can be seen."""
    position, (files, ranks) = rules.start, rules.size
    stops = (min(2, files - 1), 0), (max(0, files - 3), ranks - 1)
    lines = (0, files, files, 0, 1, files + ranks - 1, 0, files + 1, files, 1, 2, files + ranks - 1)
    for line in lines:
        choices = (after for _, after in rules.turns(position, line % len(rules.lines)))
        position = min(
            (after for after in choices if rules.winner(after) is None),
            key=lambda after: sum(map(dist, after.cubes, stops)),
            default=position,
        )
    return position


def _column(theme: Theme, box: Rect, level: int, variant: int) -> Iterator[Node]:
    side, colour = box.width, mix(theme.palette.floor, level_colour(theme, level), 0.45)
    tall, edge = level * _LEVEL * side, Stroke(shade(theme.palette.deep, 0.2), 0.35, rounded=True)
    south = Pose((box.x, box.bottom, tall), (1, 0, 0), (0, 0, -1))
    east = Pose((box.right, box.bottom, tall), (0, -1, 0), (0, 0, -1))
    for pose, shadow in ((south, 0.05), (east, 0.3)):
        tone = shade(theme.palette.stone, shadow)
        wall = wall_tile(theme.surface, side, tall, side / 5, tone, variant % 3)
        outline = Path(rectangle(Rect(0, 0, side, tall)), stroke=edge)
        yield Group((wall, outline), _CAMERA.view(pose))
    square = rectangle(Rect(0, 0, side, side))
    tile = floor_tile(theme.surface, side, colour, theme.palette.stone, variant % 3)
    lid = Path(square, Fill(colour), edge)
    yield Group((lid, tile), _CAMERA.view(Pose((box.x, box.y, tall))))


def _tracks(contents: Contents, board: GridBoard, position: RacePosition) -> Iterator[Node]:
    """Each line's track at its foot, and the round track in the angle between them."""
    files = board.squares.columns
    for key, track in contents.context.every(Track).items():
        pieces = contents.by_part.get(key, [])
        if track.lines:
            for line, (piece, count) in enumerate(zip(pieces, position.raises, strict=False)):
                x, y = board.square_box((line, line - files)).centre
                out = piece.width / 2 + 1
                centre = (x, board.box.bottom + out) if line < files else (board.box.right + out, y)
                yield from _track_with_marker(contents, track, piece, centre, line < files, count)
        elif pieces:
            x, y = board.box.right + 12, board.box.bottom + 12
            centre = x + pieces[0].width / 2, y + pieces[0].height / 2
            round_number = position.played // 2 + 1
            yield from _track_with_marker(contents, track, pieces[0], centre, False, round_number)


def _track_with_marker(
    contents: Contents, track: Track, piece: Piece, centre: Point, end_on: bool, number: int
) -> Iterator[Node]:
    turn = 90 * end_on
    yield on_table(piece, centre, _CAMERA, turn)
    if number in track.numbers and (markers := contents.by_part.get(track.marker or "")):
        x, y = track.marker_place(contents.context, number).centre
        x, y = x - piece.width / 2, y - piece.height / 2
        x, y = (-y, x) if end_on else (x, y)
        yield on_table(markers[0], (centre[0] + x, centre[1] + y), _CAMERA, turn)
