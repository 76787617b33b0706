"""A cover picture for any kit: its board in play, a hand of its cards, and its other pieces."""

from collections.abc import Iterator, Sequence
from math import ceil, cos, sin, sqrt

from pnp.drawing.geometry import Rect
from pnp.drawing.passes import fitted
from pnp.drawing.scene import Node, group, place
from pnp.drawing.solid import Camera
from pnp.figures.contents import Contents
from pnp.figures.pieces import distinct, finished, flat, on_table, part_picture, reverse
from pnp.parts.piece import Piece

_CAMERA = Camera(yaw=24, pitch=42)
_MAX_IN_HAND = 5
_FAN_DEGREES = 11
_MAX_ON_BOARD = 9
_MAX_IN_FRONT = 5
_MAX_IN_GRID = 18
# Points on a spiral, this many radians apart, never line up or crowd each other.
_GOLDEN_ANGLE = 2.39996


def generic_cover(contents: Contents, stage: Rect) -> Node:
    parts = [contents.uncut(key) for key in contents.by_part if key in contents.context.parts]
    board = next((pieces[0] for pieces in parts if pieces[0].kind == "board"), None)
    cards = [card for pieces in parts if pieces[0].kind == "card" for card in distinct(pieces)]
    others = [pieces for pieces in parts if pieces[0].kind not in ("board", "card")]
    area = stage.inset(5)
    if board is None and not cards:
        return group(_piece_grid(others, area))
    figures = [p for pieces in others if pieces[0].kind == "standee" for p in distinct(pieces)]
    off_board = [pieces for pieces in others if not (board and pieces[0].kind == "standee")]
    shown = off_board[:_MAX_IN_FRONT]
    main, front = (area.band(0, 0.8), area.band(0.82, 1)) if shown else (area, area)
    nodes: list[Node] = []
    if board:
        right = main._replace(x=main.x + main.width * 0.24, width=main.width * 0.76)
        nodes.append(fitted(_in_play(board, figures), right if cards else main))
    if cards:
        corner = Rect(main.x, main.y + main.height * 0.3, main.width * 0.42, main.height * 0.7)
        nodes.append(fitted(_hand(cards), corner if board else main, most=1))
    row = Rect.centred(front.centre, min(front.width, 46 * len(shown)), front.height)
    cells = row.columns(len(shown), 5) if shown else []
    return group([*nodes, *map(part_picture, shown, cells)])


def _in_play(board: Piece, figures: Sequence[Piece]) -> Node:
    from pnp.figures.tabletop import Standing, set_out

    standing = []
    for index, piece in enumerate(figures[:_MAX_ON_BOARD]):
        reach = 0.3 * sqrt((index + 1) / min(len(figures), _MAX_ON_BOARD))
        angle = index * _GOLDEN_ANGLE
        spot = board.width * reach * cos(angle), board.height * reach * sin(angle)
        standing.append(Standing(piece, spot))
    return group([on_table(board, (0, 0), _CAMERA), *set_out(standing, _CAMERA)])


def _hand(cards: Sequence[Piece]) -> Node:
    """A fan of cards picked evenly from the deck. If they have backs, the first shows one."""
    cards = [card for card in cards if card.box == cards[0].box]
    count = min(len(cards), _MAX_IN_HAND - bool(cards[0].back))
    held = [reverse(cards[0])] if cards[0].back else []
    held += [cards[index * len(cards) // count] for index in range(count)]
    fan = []
    for index, card in enumerate(held):
        upright = place(flat(card), -card.width / 2, -card.height * 2.1)
        fan.append(place(upright, turn=(index - (len(held) - 1) / 2) * _FAN_DEGREES))
    return group(fan)


def _piece_grid(parts: Sequence[Sequence[Piece]], area: Rect) -> Iterator[Node]:
    """Pieces in even rows, with an equal number from each part."""
    share = max(1, _MAX_IN_GRID // max(1, len(parts)))
    picked = [piece for pieces in parts for piece in pieces[:: ceil(len(pieces) / share)]]
    shown = picked[:_MAX_IN_GRID]
    across = ceil(sqrt(len(shown) * area.width / area.height)) or 1
    rows = ceil(len(shown) / across)
    for row in range(rows):
        band, pieces = area.band(row / rows, (row + 1) / rows), shown[row * across :][:across]
        band = Rect.centred(band.centre, area.width * len(pieces) / across, band.height)
        for piece, cell in zip(pieces, band.columns(len(pieces)), strict=True):
            yield fitted(finished(piece), cell.inset(2.5), most=2.5)
