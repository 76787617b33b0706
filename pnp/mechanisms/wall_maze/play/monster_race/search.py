"""Plans a whole turn, in any order, and weighs where it ends against the rivals' next throws."""

from collections.abc import Iterator
from heapq import nlargest
from math import inf
from operator import itemgetter
from random import Random
from typing import NamedTuple

from pnp.engines.choosing import best
from pnp.mechanisms.wall_maze.play.monster_race import ideas
from pnp.mechanisms.wall_maze.play.monster_race.dice import odds_of_beating
from pnp.mechanisms.wall_maze.play.monster_race.greedy import ending, scored_moves
from pnp.mechanisms.wall_maze.play.monster_race.replies import Threat, threats
from pnp.mechanisms.wall_maze.play.monster_race.state import (
    ATTACK,
    DIRECT,
    STRIKE_BACK,
    Act,
    MonsterState,
)

CAUTION = 1.0
MOVES, SHORT, OBST = 8, 2, 4
KEEN = 1.0


class Line(NamedTuple):
    """Some of a turn's dice spent."""

    value: float
    state: MonsterState
    actions: tuple[Act, ...]


class Search:
    """A beam search. Lines compete only with those that have the same dice left."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self._turn = -1
        self._weights: list[float] = []
        #: What is left of the plan, last action first. None if there is no plan.
        self._plan: list[Act] | None = None
        self._threats: dict[int, list[Threat]] = {}

    def __call__(self, state: MonsterState) -> Act:
        if state.awaited == DIRECT:
            return state.random_action(self.random)
        if state.awaited == STRIKE_BACK:
            return Act(STRIKE_BACK, state.fight.defender, state.fight.attacker)
        if state.turns != self._turn:
            self._turn, self._weights = state.turns, ideas.rivalry(state, state.mover)
            self._plan = None
        if not self._plan and (attacks := list(ideas.attacks(state, self._weights))):
            self._plan = None
            return Act(ATTACK, *best(attacks, itemgetter(0), self.random)[1:])
        if self._plan is None:
            self._plan = list(reversed(self._best_line(state).actions))
        return self._plan.pop() if self._plan else ending(state)

    def _best_line(self, state: MonsterState) -> Line:
        self._threats = {}
        width, level = state.rules.options.search_width, [Line(self._value(state), state, ())]
        chosen = level[0]
        while level and not chosen.state.outcome:
            beams: dict[int, dict[object, Line]] = {}
            for line in level:
                for action in self._options(line.state):
                    after = line.state.clone()
                    after.apply(action)
                    beam = beams.setdefault(after.wall_dice, {})
                    position = after.walls, *sorted(after.team_places(state.mover))
                    key = position, action.facing
                    if key not in beam:
                        value = self._value(after) + self.random.random() / 100
                        beam[key] = Line(value, after, (*line.actions, action))
            level = [
                line for beam in beams.values() for line in nlargest(width, beam.values(), _value)
            ]
            chosen = max([chosen, *level], key=_value)
        return chosen

    def _options(self, state: MonsterState) -> Iterator[Act]:
        random, weights = self.random, self._weights
        if state.move_dice and not state.is_halted:
            moves = sorted(scored_moves(state, weights), key=lambda m: (-m[0], random.random()))
            yield from (action for _, action in moves[:MOVES])
        if state.wall_dice:
            yield from (action for _, action in ideas.shortcuts(state, SHORT, random))
            leader = best(range(len(weights)), weights.__getitem__, random)
            yield from ideas.obstacles(state, leader, OBST, random)

    def _value(self, state: MonsterState) -> float:
        """The mover's lead in steps, once its attacks and the rivals' replies have been made."""
        if state.outcome:
            return inf
        seat, weights = state.mover, self._weights
        value = sum(weight * state.cost(rival) for rival, weight in enumerate(weights) if weight)
        survival: dict[int, float] = {}
        for worth, attacker, target in ideas.attacks(state, weights):
            value += KEEN * worth * survival.get(target, 1)
            odds = odds_of_beating(state.attack_dice(attacker))
            survival[target] = survival.get(target, 1) * (1 - odds)
        return value - state.cost(seat) - CAUTION * self._likely_loss(state)

    def _likely_loss(self, state: MonsterState) -> float:
        rules, seat = state.rules, state.mover
        if state.walls not in self._threats:
            rivals = (rival for rival in range(len(rules.seats)) if rival != seat)
            self._threats[state.walls] = [t for rival in rivals for t in threats(state, rival)]
        loss = 0.0
        for monster in rules.teams[seat]:
            if (place := state.places[monster]) < rules.out:
                safety = 1.0
                for spaces, odds in self._threats[state.walls]:
                    if spaces >> place & 1:
                        safety *= 1 - odds
                if safety < 1:
                    loss += (1 - safety) * ideas.progress(state, monster)
        return loss


def _value(line: Line) -> float:
    return line.value
