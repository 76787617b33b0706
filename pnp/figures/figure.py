"""What a rulebook's figure must be able to do."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from pnp.drawing.scene import Node
from pnp.figures.contents import Contents
from pnp.parts.part import PartContext, Seat
from pnp.spec.options import Options


def numbered_seat(context: PartContext, number: int) -> Seat:
    """Counted from 1, and round again if a figure shows more seats than the game has."""
    return context.all_seats[(number - 1) % len(context.all_seats)]


class Strip(NamedTuple):
    """Art drawn from the origin. A column may break between a figure's strips."""

    art: Node
    height: float


class Figure(Options):
    show: str
    caption: str = ""

    @abstractmethod
    def draw(self, contents: Contents, width: float) -> Sequence[Strip]:
        """Raises ValueError, with the mend, if the figure shows something untrue."""
