"""How much room finished pieces take when they are put away."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pnp.drawing.solid import Net, fold
from pnp.parts.piece import Piece

_GROWTH = 1.06
_SLACK = 1e-6


class Bulk(NamedTuple):
    """A box's inside, or a piece lying in one."""

    width: float
    height: float
    depth: float


def bulk_of(piece: Piece, thickness: float) -> Bulk:
    """Lying flat, with its longest side upright. A back is glued on, so it doubles the card."""
    if piece.net:
        return lying(side + 3 * thickness for side in _folded(piece.net))
    return lying((piece.width, piece.height, thickness * (2 if piece.back else 1)))


def lying(sides: Iterable[float]) -> Bulk:
    depth, width, height = sorted(sides)
    return Bulk(width, height, depth)


def depth_needed(items: Sequence[Bulk], width: float, height: float) -> float | None:
    """In rows, layer on layer, thickest first. None if something is too wide or too tall."""
    width, height = min(width, height) + _SLACK, max(width, height) + _SLACK
    depth, x, top, row = 0.0, width, height, 0.0
    for item in sorted(items, key=lambda item: (item.depth, item.height), reverse=True):
        if item.width > width or item.height > height:
            return None
        if x + item.width > width:
            x, top, row = 0, top + row, 0
        if top + item.height > height:
            depth, x, top, row = depth + item.depth, 0, 0, 0
        x, row = x + item.width, max(row, item.height)
    return depth


def room_for(items: Sequence[Bulk], least: float) -> Bulk:
    """Just wide enough for the largest piece, or wider if that would be deeper than wide."""
    width = max([least, *(item.width for item in items)])
    height = max([least, *(item.height for item in items)])
    while (depth := depth_needed(items, width, height) or 0) > width:
        width *= _GROWTH
        height = max(height, width * 1.25)
    return Bulk(width, height, depth)


@lru_cache(maxsize=64)
def _folded(net: Net) -> tuple[float, ...]:
    corners = (
        pose.at(*at) for panel, pose in zip(net, fold(net), strict=True) for at in panel.corners
    )
    return tuple(max(axis) - min(axis) for axis in zip(*corners, strict=True))
