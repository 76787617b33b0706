"""How a mechanism's layouts are drawn, on setup cards and in rulebooks."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Node
from pnp.layouts.layout import Layout
from pnp.parts.part import PartContext, Seat

if TYPE_CHECKING:
    from pnp.layouts.judge import Judge

OwnJudge = TypeVar("OwnJudge", bound="Judge[Any]")


class Score(NamedTuple):
    """One value at the foot of a setup card, such as a seat's route length."""

    seat: Seat | None
    name: str
    value: str


class LayoutView(ABC, Generic[OwnJudge]):
    def __init__(self, context: PartContext, judge: OwnJudge) -> None:
        self.context, self.judge = context, judge

    @abstractmethod
    def map(self, layout: Layout, box: Rect, *, routes: bool = False) -> Node:
        """A plan to set the table from, with the proof drawn in if `routes`."""

    @abstractmethod
    def scores(self, layout: Layout) -> list[Score]: ...

    @abstractmethod
    def summary(self, layout: Layout) -> str:
        """What to take from the box, in a few words."""
