"""A game's rules, bound to its numbers, its board and its players."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pnp.engines.options import Play
from pnp.engines.state import State
from pnp.layouts.judge import Judge
from pnp.layouts.layout import Layout
from pnp.layouts.setup import SetupContext

OwnState = TypeVar("OwnState", bound=State[Any])

#: Picks the actor's action, and leaves the state as it was. It may keep a plan between calls.
Bot = Callable[[OwnState], Any]


class Side(NamedTuple):
    """Seats that win together. A player with no partner is a side of one."""

    name: str
    seats: tuple[int, ...]


class HeatGrid(NamedTuple):
    """The cells of the heat map. A name may be blank."""

    column_names: Sequence[str]
    row_names: Sequence[str]


class Transcript(NamedTuple):
    """A game in its engine's notation."""

    #: From the first turn on: a seat's name, and what it did or threw.
    actions: Sequence[Sequence[str]]
    #: What was settled before the first turn, such as `opener`.
    opening: Mapping[str, Any]


class Engine(ABC, Generic[OwnState]):
    """A subclass raises InputError from `__init__` if the board or the parts do not suit it."""

    #: The model of its `play` section.
    options_model: ClassVar[type[Play]]
    #: For each name of an ending, how such a game ended, in a few words.
    endings: Mapping[str, str]
    #: The same for each `Outcome.detail`.
    details: Mapping[str, str] = {}
    #: Every kind of action that these options allow, as `State.kind` names them.
    kinds: Sequence[str]
    heat_grid: HeatGrid

    def __init__(self, options: Play, context: SetupContext, judge: Judge[Any]) -> None:
        self.stop_after = options.stop_after
        self.seats = tuple(context.seats)
        self.sides = tuple(Side(name, (seat,)) for seat, name in enumerate(self.seats))

    @abstractmethod
    def start(self, layout: Layout) -> OwnState:
        """A new game on a legal layout, before any throw for who opens."""

    @abstractmethod
    def greedy(self, random: Random) -> Bot[OwnState]:
        """A sensible newcomer, for one seat in one game. It breaks ties with `random`."""

    @abstractmethod
    def search(self, random: Random) -> Bot[OwnState]:
        """A player who looks ahead, by a fixed amount of work and never by the clock."""

    @abstractmethod
    def write(self, layout: Layout, actions: Sequence[Any]) -> Transcript:
        """The game that these actions, those of chance included, make of `start(layout)`."""

    @abstractmethod
    def replay(self, layout: Layout, transcript: Transcript) -> OwnState:
        """Where a written game ends. Raises ValueError at the first action against the rules."""

    def side_of(self, seat: int) -> int:
        return next(index for index, side in enumerate(self.sides) if seat in side.seats)
