"""A board on the table with pieces standing on it, as every cover shows it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pnp.drawing.colour import shade
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.scene import Fill, Node, Path
from pnp.drawing.shapes import polygon
from pnp.drawing.solid import Camera
from pnp.figures.contents import Contents
from pnp.figures.pieces import on_table
from pnp.parts.boards.surround import Surround
from pnp.parts.part import Part
from pnp.parts.piece import Piece
from pnp.themes.theme import Theme


class Standing(NamedTuple):
    piece: Piece
    centre: Point
    turn: float = 0


def board_on_table(contents: Contents, key: str, camera: Camera) -> Node:
    """The whole board, placed so that positions on the table are the board's own millimetres."""
    return in_own_lengths(contents.uncut(key)[0], contents.context.parts[key], camera)


def in_own_lengths(piece: Piece, board: Part, camera: Camera) -> Node:
    """A board's lengths count from the corner of its rim, so its margins lie outside them."""
    left, top = board.margin[:2] if isinstance(board, Surround) else (0, 0)
    x, y = piece.box.centre
    return on_table(piece, (x - left, y - top), camera)


def set_out(pieces: Iterable[Standing], camera: Camera) -> Iterator[Node]:
    """Flat pieces first, then those that stand; each from the farthest to the nearest."""

    def order(item: Standing) -> tuple[bool, float]:
        x, y = item.centre
        return bool(item.piece.net), camera.nearness((x, y, 0))

    return (on_table(piece, at, camera, turn) for piece, at, turn in sorted(pieces, key=order))


def underside(box: Rect, thickness: float, camera: Camera, theme: Theme) -> Node:
    """Drawn below a board, to make it look thick."""
    edge = polygon(camera.project((x, y, -thickness)) for x, y in box.corners)
    return Path(edge, Fill(shade(theme.palette.rim, 0.45)))
