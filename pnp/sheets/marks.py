"""Draw a packed sheet: each piece with its bleed, then fold lines, then cut lines."""

from collections.abc import Iterator

from pnp.drawing.colour import luminance
from pnp.drawing.geometry import Matrix, Rect, placement
from pnp.drawing.scene import Group, Node, Path, Shape, Stroke, group
from pnp.drawing.shapes import line, rectangle, transformed
from pnp.parts.piece import Piece
from pnp.sheets.packing import BLEED, Block, Placement, Sheet

CUT = Stroke("#000000", 0.18, "cut")
FOLD = Stroke("#000000", 0.18, "fold", dash=(1.4, 1.0))
# A black line is lost on a dark piece without this behind it.
_CASING = Stroke("#b5b5b5", 0.5)
_DARK = 0.08


def draw_sheet(sheet: Sheet) -> Group:
    art = [node for block in sheet.blocks for node in _art(block)]
    folds = tuple(s for p in sheet.placements() for s in transformed(fold_lines(p.piece), _onto(p)))
    cuts = tuple(segment for block in sheet.blocks for segment in _cuts(block))
    dark = (p for p in sheet.placements() if luminance(p.piece.ground) < _DARK)
    pale = tuple(s for p in dark for s in transformed(p.piece.edge + p.piece.creases, _onto(p)))
    return group(
        [*art, Path(pale, stroke=_CASING), Path(folds, stroke=FOLD), Path(cuts, stroke=CUT)]
    )


def fold_lines(piece: Piece) -> Shape:
    hinges = tuple(s for panel in piece.net if panel.hinge for s in line(*panel.hinge))
    return hinges + piece.creases


def side_boxes(placed: Placement) -> Iterator[tuple[str, Rect]]:
    """The trim box of each printed side, on the sheet."""
    for side, box in placed.piece.sides or (("front", placed.piece.box),):
        yield side, Rect.around(map(_onto(placed).apply, box.corners))


def _onto(placed: Placement) -> Matrix:
    box = placed.box
    return placement(box.right, box.y, 90) if placed.turned else placement(box.x, box.y)


def _art(block: Block) -> Iterator[Node]:
    across, down = (min(BLEED, halo) for halo in block.halo)
    count, apart = len(block.pieces), block.gap > 0
    for index, placed in enumerate(block.placements()):
        row, column = divmod(index, block.columns)
        left = across * (apart or column == 0)
        right = across * (apart or column == block.columns - 1 or index == count - 1)
        top = down * (apart or row == 0)
        bottom = down * (apart or index + block.columns >= count)
        x, y, width, height = placed.box
        shown = Rect(x - left, y - top, width + left + right, height + top + bottom)
        yield group([Group((placed.piece.art,), _onto(placed))], rectangle(shown))


def _cuts(block: Block) -> Shape:
    """Each shared edge once, running on past the bleed to guide a ruler."""
    placed = list(block.placements())
    if block.gap:
        return tuple(s for p in placed for s in transformed(p.piece.edge, _onto(p)))
    first, (reach_x, reach_y) = placed[0].box, block.halo
    in_last_row = len(placed) - (block.rows - 1) * block.columns
    cuts: Shape = ()
    for column in range(block.columns + 1):
        x = first.x + column * first.width
        rows = block.rows - (column > in_last_row)
        cuts += line((x, first.y - reach_y), (x, first.y + rows * first.height + reach_y))
    for row in range(block.rows + 1):
        y = first.y + row * first.height
        columns = in_last_row if row == block.rows else block.columns
        cuts += line((first.x - reach_x, y), (first.x + columns * first.width + reach_x, y))
    return cuts
