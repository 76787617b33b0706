"""A game in progress, as bots, playtests and replays see it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import Generic, NamedTuple, Self, TypeVar

#: The `actor` when a die, a spinner or a blind draw decides what happens next.
CHANCE = -1
#: The ending of any win that the game's designer describes.
GOAL = "goal"

#: An engine's own immutable value for one decision or one result of chance.
Action = TypeVar("Action")


class Outcome(NamedTuple):
    #: The side that won, as an index into the engine's `sides`; None for a draw.
    winner: int | None
    ending: str
    #: Which victory it was, in a game that has several: a key of the engine's `details`.
    detail: str = ""


class State(ABC, Generic[Action]):
    """Holds only what every player can see.

    A face-down token is not chosen until it is turned over, and a die has no face until it is
    thrown. Both are chance actions, so there is nothing for a bot to peek at.
    """

    #: The seat that decides next, as an index into the engine's `seats`, or CHANCE.
    actor: int
    #: None while the game goes on.
    outcome: Outcome | None = None
    #: How many turns have ended, counting every player's.
    turns: int = 0
    #: The seats in the order of their first turns, once the opening has settled it.
    order: tuple[int, ...] = ()

    @abstractmethod
    def legal_actions(self) -> Sequence[Action]:
        """All that the actor may do, which is never nothing. A long sequence may be lazy."""

    def chances(self) -> Sequence[tuple[Action, float]]:
        """What chance may do, with probabilities that sum to one."""
        return ()

    @abstractmethod
    def apply(self, action: Action) -> None:
        """Changes this state. The action must be legal, which is not checked."""

    @abstractmethod
    def clone(self) -> Self:
        """A copy that no later action on either can change in the other."""

    def random_action(self, random: Random) -> Action:
        """Any legal action. Override it where one can be drawn without listing them all."""
        return random.choice(self.legal_actions())

    def random_chance(self, random: Random) -> Action:
        actions, odds = zip(*self.chances(), strict=True)
        drawn: Action = random.choices(actions, odds)[0]
        return drawn

    @abstractmethod
    def kind(self, action: Action) -> str | None:
        """What the report counts a player's legal action as; None if it is no choice of note."""

    def kinds_on_offer(self) -> Collection[str | None]:
        """The kinds of the legal actions. Override it where listing them is slow."""
        return set(map(self.kind, self.legal_actions()))

    @abstractmethod
    def standings(self) -> Sequence[float]:
        """How well each side stands, as an onlooker would score it. The highest leads."""

    @abstractmethod
    def occupied(self) -> Iterable[tuple[int, int]]:
        """The heat map's cell under each playing piece, as a column and a row from 0."""
