"""A board of squares."""

from collections.abc import Collection
from dataclasses import dataclass, field

from pnp.boards.grid import Grid
from pnp.boards.spaces import SIDES, Space, beside
from pnp.spec.values import GridSize


@dataclass(frozen=True)
class SquareGrid(Grid):
    noun = "squares"

    #: The size of the equal blocks that the squares are grouped in, if they are.
    blocks: GridSize | None = field(default=None, kw_only=True)

    @property
    def directions(self) -> Collection[str]:
        return SIDES

    def step(self, space: Space, direction: str) -> Space:
        return beside(space, direction)
