"""What both bots notice in a position: whom to fear, which walls matter, what a blow is worth.

Every worth is in the mover's own steps.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import ceil
from operator import itemgetter
from random import Random

from pnp.boards.bits import members
from pnp.engines.choosing import best
from pnp.mechanisms.wall_maze.play.monster_race.dice import odds_of_beating
from pnp.mechanisms.wall_maze.play.monster_race.distances import SAFETY
from pnp.mechanisms.wall_maze.play.monster_race.state import (
    ADD,
    ATTACK,
    END,
    MOVE,
    REMOVE,
    STRIKE_BACK,
    Act,
    MonsterState,
)

#: An action, after what it gains.
Scored = tuple[float, Act]

#: How much of a rival's detour counts. It is little, since one die takes the wall away again.
SPITE = 0.35
#: How much more a wall counts if a monster could reach it with two of the dice in hand.
_URGENCY = 1.5


class Outlook:
    """How the mover sees the race as a turn begins."""

    def __init__(self, state: MonsterState, random: Random) -> None:
        self.turn, self.walls = state.turns, state.walls
        fears = [standing**-2 for standing in state.standings()]
        fears[state.mover] = 0
        #: What a step lost by each seat is worth. Those nearest to winning count for most.
        self.weights = [fear and fear / sum(fears) for fear in fears]
        self.leader = best(range(len(fears)), fears.__getitem__, random)
        rivals = map(state.places.index, members(state.rivals()))
        stakes = (self._stake(state, rival) for rival in rivals)
        #: About the most that an attack could gain, and so the furthest worth walking back for one.
        self._prize = odds_of_beating(1) * max(stakes, default=0)

    def progress(self, state: MonsterState, monster: int) -> int:
        """The steps that it would lose by being beaten, on a bare board."""
        steps = state.distances.bare[state.seat_of(monster)]
        return max(0, steps[state.rules.pad] - steps[state.places[monster]])

    def _stake(self, state: MonsterState, rival: int) -> float:
        """What beating it is worth. Even a rival who loses no steps is out of the way."""
        return self.weights[state.seat_of(rival)] * (self.progress(state, rival) + 1)

    def blows(self, state: MonsterState, monster: int) -> Iterator[Scored]:
        """Its attacks that are worth making."""
        odds = odds_of_beating(state.attack_dice(monster))
        for target in state.targets(monster):
            worth = odds * self._stake(state, target)
            if state.may_strike_back(target, monster):
                worth -= (1 - odds) * odds_of_beating(1) * self.progress(state, monster)
            if worth > 0:
                yield worth, Act(ATTACK, monster, target)

    def attacks(self, state: MonsterState) -> list[Scored]:
        return [blow for monster in state.engaged() for blow in self.blows(state, monster)]

    def moves(self, state: MonsterState, monster: int) -> Iterator[Scored]:
        """Its furthest moves, and those that end beside a rival, with their attacks counted."""
        rules, place, rivals = state.rules, state.places[monster], state.rivals()
        steps, waves = state.distances.chart(state.mover, state.openings)
        beside_rivals = rules.finder.beside(state.openings, rivals)
        stops = state.stops(monster) | (rules.options.facing << place & rules.board)
        start: float = steps[place]
        if beside_rivals >> place & 1:
            start -= sum(worth for worth, _ in self.blows(state, monster))
        quiet, least = stops & ~beside_rivals, steps[place] - rules.options.steps
        for wave in waves[0 if quiet >> rules.out else max(0, least) :]:
            if wave & quiet:
                for to in members(wave & quiet):
                    yield start - steps[to], Act(MOVE, monster, to, _watchful(state, to, rivals))
                break
        for to in members(stops & beside_rivals):
            if steps[to] - steps[place] < self._prize:
                for facing in _facings(state, to, rivals):
                    after, action = state.clone(), Act(MOVE, monster, to, facing)
                    after.apply(action)
                    blows = sum(worth for worth, _ in self.blows(after, monster))
                    yield start - steps[to] + blows, action


def movers(state: MonsterState) -> Iterable[int]:
    """The monsters that may move. Those on the pad are alike, so the first stands for them all."""
    team = reversed(state.rules.teams[state.mover])
    return {state.places[monster]: monster for monster in team if state.may_move(monster)}.values()


def winning_line(state: MonsterState, outlook: Outlook, random: Random) -> list[Act]:
    """The walls to remove and the moves to make, if the direct way wins in this turn."""
    rules, seat = state.rules, state.mover
    bare = state.distances.bare[seat]
    left = (bare[place] - SAFETY for place in state.team_places(seat) if place != rules.out)
    if state.is_halted or sum(ceil(n / rules.options.steps) for n in left) > state.move_dice:
        return []
    state, line = state.clone(), []
    while not state.outcome:
        action = most_gainful(shortcuts(state, 1, random), random) if state.wall_dice else None
        if not action:
            steps = state.distances.chart(seat, state.openings).steps
            moves = (move for monster in movers(state) for _, move in outlook.moves(state, monster))
            gains = ((steps[state.places[move.who]] - steps[move.to], move) for move in moves)
            if not (action := most_gainful(gains, random)):
                return []
        state.apply(action)
        line.append(action)
    return line


def most_gainful(options: Iterable[Scored], random: Random) -> Act | None:
    gainful = [option for option in options if option[0] > 0]
    return best(gainful, itemgetter(0), random)[1] if gainful else None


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


def reflex(state: MonsterState, random: Random) -> Act:
    """Outside a turn of one's own: a strike back risks nothing, and either direction will do."""
    if state.awaited == STRIKE_BACK:
        return Act(STRIKE_BACK, state.fight.defender, state.fight.attacker)
    return state.random_action(random)


def ending(state: MonsterState) -> Act:
    """Ends the turn. It saves one wall die, and movement dice unless it needs a wall die more."""
    walls, moves = state.savable()
    return Act(END, min(walls, 1), moves if walls or state.is_halted else 0)


def shortcuts(state: MonsterState, count: int, random: Random) -> list[Scored]:
    """The walls along the mover's routes that are best removed, with about the steps each saves.

    A wall that would leave this turn's dice unspent counts for more.
    """
    distances, seat, saving = state.distances, state.mover, dict[int, float]()
    steps = distances.chart(seat, state.openings).steps
    in_hand = 0 if state.is_halted else min(state.move_dice, 2) * state.rules.options.steps
    for place, monsters in Counter(state.team_places(seat)).items():
        saved: dict[int, float] = {}
        for space, _ in distances.route(seat, state.openings, state.walls, place, random):
            for ahead, gutter in distances.ways[space]:
                if gutter and (gain := steps[space] - steps[ahead] - 1) > 0:
                    urgency = _URGENCY if steps[place] - steps[space] < in_hand else 1
                    saved[gutter] = max(gain * urgency, saved.get(gutter, 0))
        for gutter, most in saved.items():
            saving[gutter] = saving.get(gutter, 0) + most * monsters
    return [(saving[bit], _at(REMOVE, bit)) for bit in _foremost(saving, count, random)]


def obstacles(state: MonsterState, seat: int, count: int, random: Random) -> list[Act]:
    """The gutters that most of a team means to cross, and where a wall may be added."""
    crossing, gaps = dict[int, float](), state.gaps()
    for place, monsters in Counter(state.team_places(seat) if gaps else ()).items():
        for _, gutter in state.distances.route(seat, state.openings, state.walls, place, random):
            if gutter & gaps:
                crossing[gutter] = crossing.get(gutter, 0) + monsters
    return [_at(ADD, bit) for bit in _foremost(crossing, count, random)]


def _at(verb: str, gutter_bit: int) -> Act:
    return Act(verb, to=gutter_bit.bit_length() - 1)


def _foremost(scores: dict[int, float], count: int, random: Random) -> list[int]:
    return sorted(scores, key=lambda gutter: (-scores[gutter], random.random()))[:count]
