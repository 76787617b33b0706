"""The names of a plan's rows and columns, or of a hexagon's outer hexes."""

from collections.abc import Iterator
from math import hypot

from pnp.boards.bits import members
from pnp.boards.hex_grid import HexGrid
from pnp.boards.spaces import Space
from pnp.drawing.geometry import Matrix, Rect
from pnp.drawing.scene import Node
from pnp.drawing.text.lines import SMALLEST_PT, label, text_width
from pnp.mechanisms.placement.figures.board_plan import BoardPlan
from pnp.parts.boards.coordinates import coordinate_labels

_LARGE_HEX = 11.0
_MOST_LINES = 14


def margins(plan: BoardPlan) -> tuple[float, float, float]:
    """The room that the names need above the board, to each side, and below."""
    return (4.0, 5.5, 4.0) if _is_hexagon(plan) else (4.3, 4.3, 4.0 if _is_large(plan) else 1.0)


def coordinates(plan: BoardPlan, frame: Rect, to_paper: Matrix, cell: float) -> Iterator[Node]:
    if _is_hexagon(plan):
        return _rim_names(plan, to_paper, cell)

    def box(space: Space) -> Rect:
        return Rect.around(map(to_paper.apply, plan.box(space).corners))

    style = plan.context.theme.label(max(SMALLEST_PT, min(9, cell * 1.05)))
    sides = ("north", "west", "south", "east") if _is_large(plan) else ("north", "west")
    around = frame.grown(2.4 if _is_large(plan) else 2.8)
    return coordinate_labels(plan.grid, sides, box, around, style, 5 if plan.is_vast else 1)


def _is_large(plan: BoardPlan) -> bool:
    """Too large for the eye to follow a row from one side to the other."""
    return max(len(plan.grid.column_names), len(plan.grid.row_names)) > _MOST_LINES


def _is_hexagon(plan: BoardPlan) -> bool:
    """A hexagon's columns start at different heights, so it names its outer hexes instead."""
    return isinstance(plan.grid, HexGrid) and plan.grid.is_hexagon


def _rim_names(plan: BoardPlan, to_paper: Matrix, cell: float) -> Iterator[Node]:
    """The corners, then as many of the others as have room."""
    grid, board = plan.grid, plan.pieces.board
    style, taken = plan.context.theme.label(SMALLEST_PT + (cell > _LARGE_HEX)), list[Rect]()
    for site in sorted(members(board.rim), key=lambda s: len(grid.neighbours[board.space[s]])):
        space, name = board.space[site], board.names[site]
        (x, y), inner = grid.centre(space), [*map(grid.centre, grid.neighbours[space])]
        out = sum(x - u for u, _ in inner), sum(y - v for _, v in inner)
        across, down = (each / hypot(*out) for each in out)
        width, height = text_width(name, style), style.cap_height
        reach = cell * 0.64 + 0.6 + (abs(across) * width + abs(down) * height) / 2
        x, y = to_paper.apply(plan.centre(site))
        box = Rect.centred((x + across * reach, y + down * reach), width + 0.8, height + 0.8)
        if not any(box.meets(other) for other in taken):
            taken.append(box)
            yield label(name, style, *box.centre)
