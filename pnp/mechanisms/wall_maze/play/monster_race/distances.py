"""How far monsters are from their exits, as a player would reckon it.

A wall is no dead end, since a die removes it. It counts as some extra steps, and other monsters
count for nothing.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from pnp.boards.bits import members
from pnp.mechanisms.wall_maze.play.monster_race.rules import RaceRules
from pnp.mechanisms.wall_maze.routes import Openings

#: What a wall in the way counts as, in steps.
WALL_STEPS = 8
#: What it is worth to be out and safe, in steps.
SAFETY = 3

#: A space, and a gutter's bit. The bit is 0 for a step within a room.
Crossing = tuple[int, int]


class Chart(NamedTuple):
    """One seat's distances among one set of walls."""

    #: The distance from each place.
    steps: list[int]
    #: The places at each distance, but for the pad.
    waves: list[int]


class Distances:
    def __init__(self, rules: RaceRules) -> None:
        self.rules, self._unwalled = rules, rules.finder.openings(())
        #: For each space, its neighbours and the gutters on the way.
        self.ways: list[list[Crossing]] = [
            [(ahead, 0 if gutter is None else 1 << gutter) for ahead, gutter in ways]
            for ways in map(rules.floor.ways, rules.finder.spaces)
        ]
        self.wall_steps = WALL_STEPS if rules.kit.wall_numbers else rules.finder.area
        self.chart = lru_cache(256)(self._chart)
        self.of_team = lru_cache(1024)(self._of_team)
        #: For each seat, the distance from every place if no inner wall stood.
        self.bare = [self._chart(seat, self._unwalled).steps for seat in range(len(rules.seats))]

    def _waves(self, seat: int, openings: Openings) -> Iterator[int]:
        """The spaces at each distance from the exit. The steps are inline for speed."""
        (east, south), (any_east, _), width = openings, self._unwalled, self.rules.finder.width
        wave = self.rules.exits[seat]
        unseen, waves = self.rules.board ^ wave, [0] * self.wall_steps
        yield wave
        for delayed in waves:
            waves.append(wave)
            rightward, downward = wave & east | delayed & any_east, wave & south | delayed
            leftward = wave >> 1 & east | delayed >> 1 & any_east
            upward = wave >> width & south | delayed >> width
            wave = unseen & (rightward << 1 | leftward | downward << width | upward)
            yield wave
            if not (unseen := unseen ^ wave):
                return

    def _chart(self, seat: int, openings: Openings) -> Chart:
        rules = self.rules
        steps, waves = [0] * (rules.pad + 1), list(self._waves(seat, openings))
        for distance, wave in enumerate(waves, 1 + SAFETY):
            while wave:
                space = wave.bit_length() - 1
                steps[space] = distance
                wave ^= 1 << space
        steps[rules.pad] = 1 + min(steps[space] for space in members(rules.entrances[seat]))
        return Chart(steps, [1 << rules.out, *[0] * SAFETY, *waves])

    def _of_team(self, seat: int, openings: Openings, places: Sequence[int]) -> int:
        """The sum of the `chart` over a team, without charting the whole board."""
        rules, total, standing = self.rules, 0, 0
        for place in places:
            standing |= 1 << place
        standing &= rules.board
        waiting = places.count(rules.pad)
        entrance = rules.entrances[seat] if waiting else 0
        wanted = standing | entrance
        for distance, wave in enumerate(self._waves(seat, openings), 1 + SAFETY):
            if wave & wanted:
                total += distance * (wave & standing).bit_count()
                if wave & entrance:
                    total, entrance = total + waiting * (distance + 1), 0
                standing &= ~wave
                if not (wanted := standing | entrance):
                    break
        return total

    def route(
        self, seat: int, openings: Openings, walls: int, place: int, random: Random
    ) -> list[Crossing]:
        """A best way out. `walls` are the gutters that close the `openings`."""
        rules, steps, route = self.rules, self.chart(seat, openings).steps, []
        # Always settling ties the same way round would favour the seats on one axis.
        order = random.choice((1, -1))
        if place == rules.pad:
            place = min(list(members(rules.entrances[seat]))[::order], key=steps.__getitem__)
        while (left := steps[place]) > 1 + SAFETY:
            for ahead, gutter in self.ways[place][::order]:
                if steps[ahead] + (1 + self.wall_steps if walls & gutter else 1) == left:
                    route.append((place, gutter))
                    place = ahead
                    break
        return route
