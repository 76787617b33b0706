"""A maze that is being mended until its routes have the lengths asked for."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pnp.boards.spaces import Space
from pnp.mechanisms.wall_maze.goals import Goal
from pnp.mechanisms.wall_maze.routes import Openings, Waves
from pnp.mechanisms.wall_maze.wall_moves import WallMover
from pnp.spec.values import Span

#: More steps than any route has. It is also the cost of having no route.
ENDLESS = 1_000_000
ANY_LENGTH = Span(0, ENDLESS)
# The share of changes made anywhere rather than on a route, so that no maze is out of reach.
_UNAIMED = 0.1
# Only the turns next to a doorway decide whether a route is odd or even. Getting that right is
# worth this many steps, since steps in pairs can be gained or lost anywhere.
_PARITY_COST = 30
_ROOMS_NEAR_DOORWAY = 3


#: Its walls, their openings, and each course's waves and steps.
SolvableMaze = tuple[list[int], Openings, list[Waves], list[int]]


class Target(NamedTuple):
    """The steps wanted of the routes."""

    tolerance: int
    longest: Span = ANY_LENGTH
    #: No route may be shorter than this.
    shortest: int = 0

    def errors(self, steps: Sequence[int]) -> list[int]:
        """How many steps each route is over, or under if negative. All are 0 on target."""
        most = max(steps)
        high = min(max(most, self.longest.least), self.longest.most)
        low = max(self.shortest, high - self.tolerance)
        return [
            count - high if count == most or count > high else min(0, count - low)
            for count in steps
        ]

    def wrong_parities(self, steps: Sequence[int]) -> int:
        """How many routes are odd where they must be even, or the reverse."""
        if self.shortest == self.longest.most:
            return sum((count - self.longest.most) % 2 for count in steps)
        return 0 if self.tolerance else (steps[0] - steps[-1]) % 2


class MazeDraft:
    """A `layouts.mending.Draft`. Its cost is the number of steps by which the routes are wrong."""

    def __init__(self, goal: Goal, mover: WallMover) -> None:
        self.goal, self.finder, self.mover = goal, goal.finder, mover
        self.target, self.cost = Target(0), ENDLESS
        empty = self.finder.openings(goal.grid.fixed)
        self._rings = [list(self.finder.flood(empty, course.starts)) for course in goal.courses]

    def deal(self, random: Random, target: Target) -> bool:
        """Start again from a plain draw. False if the draw got stuck."""
        if not self.mover.deal(random):
            return False
        self.target = target
        return self._adopt(self.finder.openings(self._walls()), len(self._rings) * 2 * ENDLESS)

    def change(self, random: Random, limit: float) -> None:
        if move := self.mover.propose(self._gutter(random), random):
            openings = self.finder.moved(self._openings, move.opened, move.closed)
            if self._adopt(openings, limit):
                self.mover.apply(move)

    def maze(self) -> SolvableMaze:
        """Only for a draft in which every course has a route."""
        return self._walls(), self._openings, self._waves, self.steps

    def _walls(self) -> list[int]:
        return [*self.mover.walls, *self.goal.grid.fixed]

    def _adopt(self, openings: Openings, limit: float) -> bool:
        """Take on these openings, unless they cost more than the limit."""
        found, dead_ends, cost = [], [], 0
        for course, rings in zip(self.goal.courses, self._rings, strict=True):
            if waves := self.finder.waves(openings, course):
                found.append(waves)
                continue
            if limit < ENDLESS:
                return False
            # A blocked course costs less as its open ground comes nearer to the far end.
            reached = sum(self.finder.flood(openings, course.ends))
            gap = next(gap for gap, ring in enumerate(rings) if ring & reached)
            dead_ends.append(rings[gap] & reached)
            cost += ENDLESS + gap
        steps = [len(waves) + self.goal.extra_steps for waves in found]
        errors = [] if dead_ends else self.target.errors(steps)
        odd = 0 if dead_ends else self.target.wrong_parities(steps)
        if (cost := cost + sum(map(abs, errors)) + odd * _PARITY_COST) > limit:
            return False
        self.cost, self.steps, self._errors, self._odd = cost, steps, errors, odd
        self._openings, self._waves, self._dead_ends = openings, found, dead_ends
        self._corridors: dict[int, Waves] = {}
        return True

    def _gutter(self, random: Random) -> int:
        """A gutter where a change is likely to help."""
        grid = self.goal.grid
        gutters: list[int] = []
        if random.random() < _UNAIMED:
            pass
        elif self._dead_ends:
            gutters = self._walls_around(random.choice(self._dead_ends), random)
        else:
            course = random.randrange(len(self._errors))
            if not self._errors[course] and min(self._errors) >= 0:
                course = self._errors.index(max(self._errors))
            gutters = self._on_route(course, random)
        return random.choice(gutters or grid.free or range(len(grid.edges)))

    def _on_route(self, course: int, random: Random) -> list[int]:
        """Gutters that a route crosses if it is too short, or else walls that it passes."""
        if course not in self._corridors:
            starts = self.goal.courses[course].starts
            self._corridors[course] = self.finder.corridor(
                self._openings, starts, self._waves[course]
            )
        corridor = self._corridors[course]
        step, shorten = random.randrange(len(corridor)), self._errors[course] >= 0
        if self._odd and random.random() < 0.5:
            near = step % (_ROOMS_NEAR_DOORWAY * self.goal.grid.room_spaces)
            step, shorten = random.choice((near, len(corridor) - 1 - near)), random.random() < 0.5
        if shorten:
            return self._walls_around(corridor[step], random)
        onward = 0
        for spaces in corridor[step + 1 : step + 1 + self.goal.grid.room_spaces]:
            onward |= spaces
        links = self.goal.grid.links[self._room(corridor[step], random)]
        walls, rooms = self.mover.places, self.finder.room_bits
        return [gutter for room, gutter in links if gutter not in walls and rooms[room] & onward]

    def _walls_around(self, spaces: int, random: Random) -> list[int]:
        links = self.goal.grid.links[self._room(spaces, random)]
        return [gutter for _, gutter in links if gutter in self.mover.places]

    def _room(self, spaces: int, random: Random) -> Space:
        """The room of one of these spaces."""
        for _ in range(random.randrange(spaces.bit_count())):
            spaces &= spaces - 1
        y, x = divmod((spaces & -spaces).bit_length() - 1, self.finder.width)
        span = self.goal.grid.room_spaces
        return x // span, y // span
