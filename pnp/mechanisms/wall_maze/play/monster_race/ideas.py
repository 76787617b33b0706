"""What both bots notice in a position: whom to fear, which walls matter, what a blow is worth."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from pnp.mechanisms.wall_maze.play.monster_race.dice import odds_of_beating
from pnp.mechanisms.wall_maze.play.monster_race.state import ADD, REMOVE, Act, MonsterState

URGENCY = 0.5


def rivalry(state: MonsterState, seat: int) -> list[float]:
    """What a step lost by each seat is worth, in one's own steps. Leaders count for most."""
    fears = [0.0 if rival == seat else cost**-2 for rival, cost in enumerate(state.standings())]
    return [fear / sum(fears) if fear else 0.0 for fear in fears]


def progress(state: MonsterState, monster: int) -> int:
    """The steps that it would lose by being beaten."""
    steps = state.distances.by_place(state.seat_of(monster), state.openings)
    return steps[state.rules.pad] - steps[state.places[monster]]


def attack_worth(state: MonsterState, attacker: int, defender: int, weights: list[float]) -> float:
    """The steps that an attack is likely to gain. Even a rival who loses none is out of the way."""
    odds = odds_of_beating(state.attack_dice(attacker))
    worth = odds * weights[state.seat_of(defender)] * (progress(state, defender) + 1)
    if state.may_strike_back(defender, attacker):
        worth -= (1 - odds) * odds_of_beating(1) * progress(state, attacker)
    return worth


def attacks(state: MonsterState, weights: list[float]) -> Iterator[tuple[float, int, int]]:
    """The mover's attacks that are worth making: the worth, the attacker and the defender."""
    for monster in state.engaged():
        for target in state.targets(monster):
            if (worth := attack_worth(state, monster, target, weights)) > 0:
                yield worth, monster, target


def shortcuts(state: MonsterState, count: int, random: Random) -> list[tuple[float, Act]]:
    """The walls along the mover's routes that are best removed, with about the steps each saves.

    A wall that would leave this turn's dice unspent counts for more.
    """
    distances, seat, saving = state.distances, state.mover, dict[int, float]()
    steps = distances.by_place(seat, state.openings)
    in_hand = 0 if state.is_halted else state.move_dice * state.rules.options.steps
    for place, monsters in Counter(state.team_places(seat)).items():
        saved: dict[int, float] = {}
        for space, _ in distances.route(seat, state.openings, state.walls, place):
            for ahead, gutter in distances.ways[space]:
                if gutter and (gain := steps[space] - steps[ahead] - 1) > 0:
                    urgency = 1 + URGENCY * (steps[place] - steps[space] < min(in_hand, 8))
                    saved[gutter] = max(gain * urgency, saved.get(gutter, 0))
        for gutter, most in saved.items():
            saving[gutter] = saving.get(gutter, 0) + most * monsters
    return [(saving[bit], _at(REMOVE, bit)) for bit in _foremost(saving, count, random)]


def obstacles(state: MonsterState, seat: int, count: int, random: Random) -> list[Act]:
    """The gutters that most of a team means to cross, and where a wall may be added."""
    crossing, gaps = dict[int, float](), state.gaps()
    for place, monsters in Counter(state.team_places(seat) if gaps else ()).items():
        for _, gutter in state.distances.route(seat, state.openings, state.walls, place):
            if gutter & gaps:
                crossing[gutter] = crossing.get(gutter, 0) + monsters
    return [_at(ADD, bit) for bit in _foremost(crossing, count, random)]


def _at(verb: str, gutter_bit: int) -> Act:
    return Act(verb, to=gutter_bit.bit_length() - 1)


def _foremost(scores: dict[int, float], count: int, random: Random) -> list[int]:
    return sorted(scores, key=lambda gutter: (-scores[gutter], random.random()))[:count]
