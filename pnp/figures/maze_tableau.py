"""A maze game in play, seen from a chair: the printed pieces, folded and set out."""

from collections.abc import Iterator, Mapping
from itertools import cycle
from typing import NamedTuple

from pnp.drawing.colour import shade
from pnp.drawing.geometry import Point
from pnp.drawing.scene import Fill, Node, Path, group
from pnp.drawing.shapes import polygon
from pnp.drawing.solid import Camera
from pnp.figures.contents import Contents
from pnp.figures.pieces import on_table
from pnp.layouts.layout import Layout
from pnp.layouts.squares import SIDES
from pnp.parts.maze_board import MazeBoard
from pnp.parts.pad import Pad
from pnp.parts.part import Seat
from pnp.parts.piece import Piece

# Near 45 degrees, sorting pieces by their centres draws them in the right order.
_CAMERA = Camera(yaw=40, pitch=37)
_FACING_US = -22.0
_PAD_TURNS = {"south": 0, "west": 90, "north": 180, "east": 270}


class _Standing(NamedTuple):
    piece: Piece
    centre: Point
    turn: float = 0


def tableau(layout: Layout, contents: Contents, key: str, entrances: Mapping[str, Seat]) -> Node:
    design = contents.design
    board = design.every(MazeBoard)[key]
    edge = polygon(_CAMERA.project((x, y, -2.5)) for x, y in board.box.corners)
    pads, waiting = _pads(contents, board, entrances)
    standing = [
        *_walls(layout, contents, board),
        *_figures(layout, contents, board, {item.piece.id for item in waiting}),
        *waiting,
        *_dice(contents, board),
    ]
    standing.sort(
        key=lambda item: (
            bool(item.piece.net),
            _CAMERA.nearness((item.centre[0], item.centre[1], 0)),
        )
    )
    lying = [_Standing(contents.uncut(key)[0], board.box.centre), *pads]
    return group(
        [
            Path(edge, Fill(shade(design.theme.palette.rim, 0.45))),
            *(on_table(piece, centre, _CAMERA, turn) for piece, centre, turn in lying + standing),
        ]
    )


def _walls(layout: Layout, contents: Contents, board: MazeBoard) -> Iterator[_Standing]:
    grid = board.grid
    kinds = [pieces for pieces in contents.by_part.values() if pieces[0].kind == "wall"]
    if not kinds:
        return
    # A second, smaller set of walls is taken to be the exit's.
    kinds.sort(key=len)
    usual, special = cycle(kinds[-1]), cycle(kinds[0])
    for wall in map(grid.named.__getitem__, layout.fields["walls"]):
        box = board.gutter_box(grid.gutters[wall])
        piece = next(special if wall in grid.fixed else usual)
        yield _Standing(piece, box.centre, 0 if box.width > box.height else -90)


def _pads(
    contents: Contents, board: MazeBoard, entrances: Mapping[str, Seat]
) -> tuple[list[_Standing], list[_Standing]]:
    """Each seat's pad outside its doorway, and one figure still waiting on it."""
    pads, waiting = [], []
    for key, part in contents.design.every(Pad).items():
        for side, seat in entrances.items():
            own = [p for p in contents.by_part.get(key, []) if p.seat == seat.name]
            team = [p for p in contents.by_part.get(part.for_, []) if p.seat == seat.name]
            if not own:
                continue
            (x, y), (across, down) = (
                board.side_box(board.grid.doors[side], side).centre,
                SIDES[side],
            )
            reach = board.gutter / 2 + 3
            out = reach + own[0].height / 2
            pads.append(_Standing(own[0], (x + across * out, y + down * out), _PAD_TURNS[side]))
            if len(team) > 1:
                out, along = reach + 2.5 + board.space / 2, board.space / 2
                spot = x + across * out + down * along, y + down * out + across * along
                waiting.append(_Standing(team[-1], spot, _FACING_US))
    return pads, waiting


def _figures(
    layout: Layout, contents: Contents, board: MazeBoard, used: set[str]
) -> Iterator[_Standing]:
    """Figures strung out along the routes that prove the layout."""
    routes = {route["seat"]: route["path"] for route in layout.proof["routes"]}
    figures = [p for p in contents.pieces if p.kind == "standee" and p.id not in used]
    taken: list[tuple[int, int]] = []
    for index, piece in enumerate(figures[:16]):
        path = routes.get(piece.seat) or next(iter(routes.values()))
        start = int(len(path) * ((0.1 + index * 0.29) % 0.8))
        for x, y in path[start:-1]:
            if all(abs(x - u) + abs(y - v) > 2 for u, v in taken):
                taken.append((x, y))
                yield _Standing(piece, board.space_box((x - 1, y - 1)).centre, _FACING_US)
                break


def _dice(contents: Contents, board: MazeBoard) -> Iterator[_Standing]:
    dice = [piece for piece in contents.pieces if piece.kind == "die"]
    nearer = 1 if len(dice) > 1 else 0.6
    spots = [(62, 14, 12), (92, 34, -70), (60, 52, 100), (98, 74, 165)]
    for piece, (x, y, turn) in zip(dice, spots, strict=False):
        yield _Standing(piece, (board.box.right + x * nearer, board.box.height * 0.2 + y), turn)
