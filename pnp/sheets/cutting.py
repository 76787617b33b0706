"""A sheet's lines for a cutting machine: no line runs past a piece, and none is cut twice."""

from collections.abc import Iterator
from math import dist

from pnp.drawing.geometry import Matrix, Rect
from pnp.drawing.scene import Group, Path, Segment, Shape, Stroke, group
from pnp.drawing.shapes import joined, line, rectangle, transformed
from pnp.parts.piece import Piece
from pnp.sheets.marks import along, fold_lines
from pnp.sheets.piece_grid import Sheet

# Laser cutters take red hairlines for cuts and blue ones for scores.
_CUT = Stroke("#ff0000", 0.025, "cut")
_SCORE = Stroke("#0000ff", 0.025, "fold")
_NEAR = 1e-4


def cutting_lines(sheet: Sheet) -> Group:
    cuts: list[Segment] = []
    scores: list[Segment] = []
    for grid in sheet.grids if sheet.is_cut else ():
        is_rounded = any(piece.radius for piece in grid.pieces)
        shared = not (grid.shaped or grid.gap or is_rounded)
        edges: list[Shape] = []
        for cut_line in grid.cut_lines() if shared else ():
            cuts += along(cut_line, cut_line.crossings[0], cut_line.crossings[-1])
        for placed in sorted(grid.placements, key=lambda placed: placed.piece.radius):
            edge, folds = _lines(placed.piece)
            edges += [] if shared else [transformed(edge, placed.matrix)]
            scores += transformed(folds, placed.matrix)
        cuts += _each_side_once(joined(edges)) if is_rounded else joined(edges)
    return group([Path(tuple(scores), stroke=_SCORE), Path(tuple(cuts), stroke=_CUT)])


def _each_side_once(edges: Shape) -> Iterator[Segment]:
    """Rounded rectangles, the squarest first, less the sides that a neighbour has had cut."""
    done: list[Rect] = []
    start = here = (0.0, 0.0)
    is_lifted = True
    for segment in edges:
        there = start if segment[0] == "Z" else (segment[-2], segment[-1])
        is_new = segment[0] == "C"
        if segment[0] in "LZ" and dist(here, there) > _NEAR:
            side = Rect.around((here, there))
            if is_new := not any(_covers(cut, side) for cut in done):
                done.append(side.grown(_NEAR))
        if is_new:
            yield from [("M", *here)] if is_lifted else []
            yield ("L", *there) if segment[0] == "Z" else segment
        is_lifted = not is_new
        start, here = (there if segment[0] == "M" else start), there


def _covers(outer: Rect, inner: Rect) -> bool:
    is_across = outer.x <= inner.x and inner.right <= outer.right
    return is_across and outer.y <= inner.y and inner.bottom <= outer.bottom


def _lines(piece: Piece) -> tuple[Shape, Shape]:
    """A piece's cuts and its scores.

    By hand, a shape is folded over first and cut through both layers. A machine cuts it flat,
    so it needs both outlines, hinged wherever they share a straight edge.
    """
    if not (piece.sides and (piece.outline or piece.radius)):
        return piece.edge, fold_lines(piece)
    crease = piece.width / 2
    front: list[Segment] = []
    hinges: list[Segment] = []
    start = here = (0.0, 0.0)
    for segment in piece.outline or rectangle(piece.sides[0][1], piece.radius):
        there = start if segment[0] == "Z" else (segment[-2], segment[-1])
        on_crease = abs(here[0] - crease) < _NEAR and abs(there[0] - crease) < _NEAR
        if segment[0] in "LZ" and on_crease and abs(here[1] - there[1]) > _NEAR:
            hinges += line(here, there)
            front.append(("M", *there))
        else:
            front.append(("L", *there) if segment[0] == "Z" and hinges else segment)
        start, here = (there if segment[0] == "M" else start), there
    front = front[:-1] if front[-1][0] == "M" else front
    back = transformed(tuple(front), Matrix(-1, 0, 0, 1, piece.width, 0))
    return (*front, *back), tuple(hinges)
