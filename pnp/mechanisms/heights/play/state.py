"""A race in progress. An action is a whole turn."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Self

from pnp.engines.state import GOAL, Outcome, State
from pnp.mechanisms.heights.rules import RacePosition, RaceRules, Turn

STALEMATE = "stalemate"
KINDS = ("stay", "step", "two steps")


class RaceState(State[Turn]):
    def __init__(self, rules: RaceRules, rounds: int) -> None:
        self.rules, self.rounds, self.order = rules, rounds, (0, 1)
        self._enter(rules.start)

    def _enter(self, position: RacePosition) -> None:
        rules = self.rules
        self.position, self.actor, self.turns = position, position.mover, position.played
        lines = range(len(rules.lines))
        self.following = {
            turn: then for line in lines for turn, then in rules.turns(position, line)
        }
        if (winner := rules.winner(position)) is not None:
            self.outcome = Outcome(winner, GOAL)
        elif self.turns >= 2 * self.rounds or not self.following:
            first, second = self.standings()
            self.outcome = Outcome(None if first == second else int(second > first), STALEMATE)

    def legal_actions(self) -> Sequence[Turn]:
        return list(self.following)

    def apply(self, action: Turn) -> None:
        self._enter(self.following[action])

    def clone(self) -> Self:
        return copy(self)

    def kind(self, action: Turn) -> str:
        return KINDS[len(action.steps)]

    def standings(self) -> Sequence[float]:
        return [-self.rules.distance(cube, seat) for seat, cube in enumerate(self.position.cubes)]

    def occupied(self) -> Iterable[tuple[int, int]]:
        return self.position.cubes
