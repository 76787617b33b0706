"""What a rulebook's figure and a mechanism's view must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypeVar

from pydantic import BeforeValidator

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Node
from pnp.figures.contents import Contents
from pnp.layouts.layout import Layout
from pnp.layouts.mechanism import Mechanism
from pnp.parts.part import Design, Seat
from pnp.spec.options import Options
from pnp.spec.values import whole

SeatNumber = Annotated[int, whole(1, 8)]
#: Lets a list be written as one line, with spaces between its items.
SPACED = BeforeValidator(lambda value: value.split() if isinstance(value, str) else value)
Names = Annotated[tuple[str, ...], SPACED]

Kind = TypeVar("Kind", bound=Mechanism)


def numbered_seat(design: Design, number: int) -> Seat:
    """Counted from 1, and round again if a figure shows more seats than the game has."""
    return design.all_seats[(number - 1) % len(design.all_seats)]


def needed_mechanism(design: Design, kind: type[Kind]) -> Kind:
    if not isinstance(design.mechanism, kind):
        raise ValueError(f"This figure needs a setup with 'mechanism: {kind.name}'.")
    return design.mechanism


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


class Score(NamedTuple):
    """One figure at the foot of a setup card, such as a seat's route length."""

    seat: Seat | None
    name: str
    value: str


class LayoutView(ABC):
    def __init__(self, design: Design) -> None:
        self.design = design

    @abstractmethod
    def map(self, layout: Layout, box: Rect, *, routes: bool = False) -> Node:
        """A plan to set the table from, with the proof drawn in if `routes`."""

    @abstractmethod
    def scores(self, layout: Layout) -> list[Score]: ...

    @abstractmethod
    def summary(self, layout: Layout) -> str:
        """What to take from the box, in a few words."""

    @abstractmethod
    def cover_picture(self, layout: Layout, contents: Contents) -> Node:
        """The game in play, as a picture."""
