"""A board of squares without its sizes: all that layouts depend on."""

from typing import Any

from pydantic import ValidationInfo, field_validator

from pnp.boards.squares import Square, first_to_last, square_on
from pnp.problems import excerpt
from pnp.spec.options import Options
from pnp.spec.values import GridOption, GridSize, text_of


def squares_in(value: Any, size: GridSize) -> list[Square]:
    """Squares and rectangles of them, as in `e5`, `a1:c3` or `a1:c3 g7:i9`."""
    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else value
    squares: list[Square] = []
    for area in text_of(text, "squares such as e5 or a1:c3").replace(",", " ").split():
        corners = [square_on(name, size) for name in area.split(":", 1)]
        on_board = [corner for corner in corners if corner]
        if len(on_board) < len(corners):
            mend = f"Squares run from {first_to_last(size)}."
            raise ValueError(f"{excerpt(area)} is not on the board. {mend}")
        (left, right), (top, bottom) = (sorted((on_board[0][i], on_board[-1][i])) for i in (0, 1))
        squares += [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]
    return list(dict.fromkeys(squares))


class GridPlan(Options):
    """The squares of a board, and the equal blocks that bold borders mark out."""

    squares: GridOption = GridSize(8, 8)
    """How many columns and rows of squares, such as 9x9."""
    blocks: GridOption | None = None
    """The size in squares of each boldly bordered block; a large board is cut along them."""

    @field_validator("blocks")
    @classmethod
    def _fill_the_board(cls, blocks: GridSize, info: ValidationInfo) -> GridSize:
        squares = info.data.get("squares", blocks)
        if squares.columns % blocks.columns or squares.rows % blocks.rows:
            raise ValueError(
                "These blocks do not fill the board evenly. Give sizes that divide it."
            )
        return blocks

    def region(self, name: str) -> list[Square]:
        """The squares of a named region or mark; none if the board has no such name."""
        return []
