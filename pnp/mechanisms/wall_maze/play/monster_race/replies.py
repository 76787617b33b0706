"""What the rivals' next throws could do to the mover's monsters."""

from functools import cache
from itertools import islice
from math import comb

from pnp.boards.bits import bits_of
from pnp.mechanisms.wall_maze.play.monster_race.dice import NUMBERS, odds_of_beating
from pnp.mechanisms.wall_maze.play.monster_race.state import MonsterState

#: Spaces that one rival could attack, and the odds that a monster there is beaten.
Threat = tuple[int, float]


@cache
def odds_of_at_least(wanted: int, dice: int, faces: int) -> float:
    """That this many of the dice show one of so many faces."""
    hit = faces / len(NUMBERS)
    return sum(comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(wanted, dice + 1))


def threats(state: MonsterState, rival: int) -> list[Threat]:
    """For each number of movement dice, from none up, the spaces that so many bring in reach."""
    rules, places = state.rules, state.team_places(rival)
    kit, steps = rules.kit, rules.options.steps
    standing = bits_of(places) & rules.board
    wave = rules.finder.beside(state.openings, standing)
    wave |= rules.entrances[rival] if rules.pad in places else 0
    waves = rules.finder.flood(state.openings, wave)
    _, saved = state.saved[rival]
    thrown = kit.dice - sum(state.saved[rival])
    found = []
    for dice in range(kit.dice + 1):
        odds = odds_of_at_least(max(0, dice - saved), thrown, len(kit.move_numbers))
        if spaces := sum(islice(waves, steps if dice else 1)):
            found.append((spaces, odds * odds_of_beating(1)))
    return found
