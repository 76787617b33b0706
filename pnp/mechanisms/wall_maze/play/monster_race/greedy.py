"""A newcomer, who spends each die where it gains most now and gives no thought to the reply."""

from collections.abc import Iterator
from operator import itemgetter
from random import Random

from pnp.boards.bits import members
from pnp.engines.choosing import best
from pnp.mechanisms.wall_maze.play.monster_race import ideas
from pnp.mechanisms.wall_maze.play.monster_race.state import (
    ATTACK,
    DIRECT,
    END,
    MOVE,
    REMOVE,
    STRIKE_BACK,
    Act,
    MonsterState,
)

#: An action, after what it gains in steps.
Scored = tuple[float, Act]

# How many walls it considers removing, and how many adding.
_SHORTCUTS, _OBSTACLES = 3, 4


class Greedy:
    """Attacks first, which halts nobody; then walls, then moves, then the attacks they led to."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self._turn = self._walls_at_first = -1
        self._weights: list[float] = []

    def __call__(self, state: MonsterState) -> Act:
        if state.awaited == DIRECT:
            return state.random_action(self.random)
        if state.awaited == STRIKE_BACK:
            return Act(STRIKE_BACK, state.fight.defender, state.fight.attacker)
        if state.turns != self._turn:
            self._turn, self._weights = state.turns, ideas.rivalry(state, state.mover)
            self._walls_at_first = state.walls
        for options in (self._early_attacks, self._walls, self._moves, self._attacks):
            if gainful := [option for option in options(state) if option[0] > 0]:
                return best(gainful, itemgetter(0), self.random)[1]
        return ending(state)

    def _early_attacks(self, state: MonsterState) -> Iterator[Scored]:
        return iter(()) if state.has_moved else self._attacks(state)

    def _attacks(self, state: MonsterState) -> Iterator[Scored]:
        for worth, monster, target in ideas.attacks(state, self._weights):
            yield worth, Act(ATTACK, monster, target)

    def _walls(self, state: MonsterState) -> Iterator[Scored]:
        """Weighs the good that each change does, and then the harm of those that could be best."""
        if not state.wall_dice or state.has_moved:
            return
        seat, random = state.mover, self.random
        leader = best(range(len(self._weights)), self._weights.__getitem__, random)

        def lengthening(whose: int, action: Act) -> float:
            openings = state.rules.finder.moved(state.openings, (action.to,), ())
            after = state.distances.of_team(whose, openings, tuple(state.team_places(whose)))
            return (after - state.cost(whose)) * (1 if whose == seat else self._weights[whose])

        options = ideas.shortcuts(state, _SHORTCUTS, random)
        blocks = ideas.obstacles(state, leader, _OBSTACLES, random)
        options += [(lengthening(leader, action), action) for action in blocks]
        highest = 0.0
        for good, action in sorted(options, key=itemgetter(0), reverse=True):
            if good >= highest and not (state.walls ^ self._walls_at_first) >> action.to & 1:
                is_removal = action.verb == REMOVE
                harm = -lengthening(leader, action) if is_removal else lengthening(seat, action)
                highest = max(highest, good - harm)
                yield good - harm, action

    def _moves(self, state: MonsterState) -> Iterator[Scored]:
        if state.move_dice and not state.is_halted:
            yield from scored_moves(state, self._weights)


def scored_moves(state: MonsterState, weights: list[float]) -> Iterator[Scored]:
    """Each monster's furthest moves, and all that end beside a rival, with the attacks counted."""
    rules, seat = state.rules, state.mover
    steps, places = state.distances.by_place(seat, state.openings), state.team_places(seat)
    rivals = state.rivals()
    beside_rivals = rules.finder.beside(state.openings, rivals)
    for place, monster in dict(zip(places[::-1], rules.teams[seat][::-1], strict=True)).items():
        if place == rules.out:
            continue
        stops = state.stops(monster) | (rules.options.facing << place & rules.board)
        start = steps[place] - (
            _blows(state, monster, weights) if beside_rivals >> place & 1 else 0
        )
        quiet = list(members(stops & ~beside_rivals))
        nearest = min(map(steps.__getitem__, quiet), default=0)
        for to in quiet:
            if steps[to] == nearest:
                yield start - nearest, Act(MOVE, monster, to, _watchful(state, to, rivals))
        for to in members(stops & beside_rivals):
            for facing in _facings(state, to, rivals):
                after, action = state.clone(), Act(MOVE, monster, to, facing)
                after.apply(action)
                yield start - steps[to] + _blows(after, monster, weights), action


def _blows(state: MonsterState, monster: int, weights: list[float]) -> float:
    worths = (ideas.attack_worth(state, monster, t, weights) for t in state.targets(monster))
    return sum(worth for worth in worths if worth > 0)


def _facings(state: MonsterState, space: int, rivals: int) -> list[str]:
    """The ways to face a rival from a space that is beside one."""
    rules = state.rules
    if not rules.options.facing:
        return [""]
    near = set(members(rules.finder.beside(state.openings, 1 << space) & rivals))
    return [side for side, stride in rules.strides.items() if space + stride in near]


def _watchful(state: MonsterState, place: int, rivals: int) -> str:
    """The side from which the nearest rival would come, or else the way on."""
    rules, finder = state.rules, state.rules.finder
    if not rules.options.facing or place == rules.out:
        return ""
    near = finder.beside(state.openings, 1 << place)
    waves = finder.flood(state.openings, rivals or rules.exits[state.mover])
    watched = set(members(next((wave & near for wave in waves if wave & near), near)))
    return next((side for side, by in rules.strides.items() if place + by in watched), "north")


def ending(state: MonsterState) -> Act:
    """Ends the turn. It saves one wall die, and movement dice unless it needs a wall die more."""
    walls, moves = state.savable()
    return Act(END, min(walls, 1), moves if walls or state.is_halted else 0)
