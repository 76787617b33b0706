"""The interface of a rulebook's figure, and the strips that it is drawn in."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from pnp.drawing.scene import Node, group, place
from pnp.figures.contents import Contents
from pnp.parts.part import PartContext, Seat
from pnp.spec.options import Options


def numbered_seat(context: PartContext, number: int) -> Seat:
    """Seats are numbered from 1, and wrap round if a figure shows more than the game has."""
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


def stacked(strips: Sequence[Strip]) -> Strip:
    """Join strips, so that no column breaks between them."""
    tops = [sum(strip.height for strip in strips[:index]) for index in range(len(strips) + 1)]
    placed = (place(strip.art, 0, top) for strip, top in zip(strips, tops, strict=False))
    return Strip(group(placed), tops[-1])
