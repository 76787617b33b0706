"""Plans a whole turn, in any order, and weighs where it ends against the rivals' next throws."""

from collections.abc import Iterator
from heapq import nlargest
from math import inf, prod
from operator import attrgetter
from random import Random
from typing import NamedTuple

from pnp.mechanisms.wall_maze.play.monster_race import ideas
from pnp.mechanisms.wall_maze.play.monster_race.dice import odds_of_beating
from pnp.mechanisms.wall_maze.play.monster_race.ideas import Outlook
from pnp.mechanisms.wall_maze.play.monster_race.replies import Threat, threats
from pnp.mechanisms.wall_maze.play.monster_race.state import MOVE, Act, MonsterState

# How many actions of each kind it tries from one position.
_MOVES, _SHORTCUTS, _OBSTACLES = 8, 2, 4
# What the steps likely to be won by attacks count for, and those likely to be lost to replies.
_KEENNESS, _CAUTION = 2.0, 1.1
# Each action costs a trifle, so that no die is spent for nothing. Less than that breaks ties.
_TRIFLE = 0.01

_by_value = attrgetter("value")


class Line(NamedTuple):
    """Some of a turn's dice spent."""

    value: float
    state: MonsterState
    actions: tuple[Act, ...]


class Search:
    """Attacks whenever it has no plan under way, and plans afresh once the dice have fallen."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self._outlook: Outlook | None = None
        #: What is left of the plan, last action first. None if a plan is wanted.
        self._plan: list[Act] | None = None

    def __call__(self, state: MonsterState) -> Act:
        if state.awaited:
            return ideas.reflex(state, self.random)
        if not self._outlook or self._outlook.turn != state.turns:
            self._outlook = Outlook(state, self.random)
            self._plan = ideas.winning_line(state, self._outlook, self.random)[::-1] or None
        if self._plan:
            return self._plan.pop()
        if attack := ideas.most_gainful(self._outlook.attacks(state), self.random):
            self._plan = None
            return attack
        if self._plan is None:
            self._plan = list(reversed(_Planner(self._outlook, self.random).best_line(state)))
        return self._plan.pop() if self._plan else ideas.ending(state)


class _Planner:
    """A beam search over one turn. Lines compete only with those that have the same dice left."""

    def __init__(self, outlook: Outlook, random: Random) -> None:
        self.outlook, self.random = outlook, random
        #: By the walls that stand, since no rival moves while a plan is made.
        self._threats: dict[int, list[Threat]] = {}

    def best_line(self, state: MonsterState) -> tuple[Act, ...]:
        width = state.rules.options.search_width
        chosen = Line(self._value(state, state.cost(state.mover)), state, ())
        level = [chosen]
        while level and not chosen.state.outcome:
            beams: dict[int, dict[object, Line]] = {}
            for line in level:
                for action in self._options(line.state):
                    after = line.state.clone()
                    after.apply(action)
                    beam = beams.setdefault(after.wall_dice, {})
                    key = after.walls, after.taken, after.places.count(after.rules.out)
                    if (key, action.facing) not in beam:
                        beam[key, action.facing] = self._line(after, (*line.actions, action))
            level = [
                n for beam in beams.values() for n in nlargest(width, beam.values(), _by_value)
            ]
            chosen = max([chosen, *level], key=_by_value)
        return chosen.actions

    def _options(self, state: MonsterState) -> Iterator[Act]:
        random = self.random
        if state.move_dice and not state.is_halted:
            moves = (move for m in ideas.movers(state) for move in self.outlook.moves(state, m))
            foremost = nlargest(_MOVES, moves, lambda move: (move[0], random.random()))
            yield from (action for _, action in foremost)
        if state.wall_dice:
            yield from (action for _, action in ideas.shortcuts(state, _SHORTCUTS, random))
            yield from ideas.obstacles(state, self.outlook.leader, _OBSTACLES, random)

    def _line(self, state: MonsterState, actions: tuple[Act, ...]) -> Line:
        seat = state.mover
        if actions[-1].verb == MOVE:  # the board is already charted for these walls
            steps = state.distances.chart(seat, state.openings).steps
            cost = sum(map(steps.__getitem__, state.team_places(seat)))
        else:
            cost = state.cost(seat)
        trifles = len(actions) - self.random.random() / 2
        return Line(self._value(state, cost) - _TRIFLE * trifles, state, actions)

    def _value(self, state: MonsterState, cost: int) -> float:
        """How well the mover stands once its attacks and the rivals' replies have been made."""
        if state.outcome:
            return inf
        seat, weights, distances = state.mover, self.outlook.weights, state.distances
        # Walls come and go, so the way on a bare board counts as well.
        own = cost + sum(map(distances.bare[seat].__getitem__, state.team_places(seat)))
        rivals = sum(weight * state.cost(rival) for rival, weight in enumerate(weights) if weight)
        fights = _KEENNESS * self._likely_gain(state) - _CAUTION * self._likely_loss(state)
        return ideas.SPITE * rivals - own + fights

    def _likely_gain(self, state: MonsterState) -> float:
        gain, survival = 0.0, dict[int, float]()
        for worth, attack in self.outlook.attacks(state):
            stands = survival.get(attack.to, 1)
            gain += worth * stands
            survival[attack.to] = stands * (1 - odds_of_beating(state.attack_dice(attack.who)))
        return gain

    def _likely_loss(self, state: MonsterState) -> float:
        rules, seat = state.rules, state.mover
        if state.walls not in self._threats:
            rivals = (rival for rival in range(len(rules.seats)) if rival != seat)
            self._threats[state.walls] = [t for rival in rivals for t in threats(state, rival)]
        loss, dangers = 0.0, self._threats[state.walls]
        for monster in rules.teams[seat]:
            if (place := state.places[monster]) < rules.out:
                safety = prod([1 - odds for spaces, odds in dangers if spaces >> place & 1])
                loss += (1 - safety) * self.outlook.progress(state, monster)
        return loss
