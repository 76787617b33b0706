"""Where solvable mazes come from: plain drawing, mending, or the one and then the other.

Every choice here rests on counts and never on time, so a seed always gives the same mazes.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from pnp.layouts.mending import mend
from pnp.mechanisms.wall_maze.draft import ENDLESS, MazeDraft, SolvableMaze, Target
from pnp.mechanisms.wall_maze.goals import Goal
from pnp.mechanisms.wall_maze.styles import STYLES
from pnp.mechanisms.wall_maze.wall_moves import MOVERS

#: One try at a maze. None is a miss.
Source = Callable[[Random], SolvableMaze | None]

# Work is counted in the waves of a route search. A whole search may do this much mending.
_WORK_PER_SEARCH = 3_000_000
_WORK_PER_CHANGE = 25
# A wave takes about twice as long on a board of this many spaces as on a tiny one.
_SPACES_PER_WAVE = 2000
# In steps. A change that makes a route two steps worse is kept about once in 17 times.
_TEMPERATURE = 0.7
# A draft is dropped after this many changes without a new best cost, for each room of a side.
_STALL_PER_SIDE = 25


class MazeMaker(NamedTuple):
    """What every source needs to know."""

    goal: Goal
    style: str
    walls: int
    #: The tries that a search allows by default. Larger boards have fewer.
    tries: int


def drawn(maker: MazeMaker, tolerance: int = ENDLESS) -> Source:
    """Plain draws that are solvable, and fair by this tolerance."""
    goal = maker.goal
    place_walls = STYLES[maker.style](goal.grid, maker.walls)
    finder, courses, extra = goal.finder, goal.courses, goal.extra_steps
    fixed = sorted(goal.grid.fixed)

    def draw(random: Random) -> SolvableMaze | None:
        if (walls := place_walls(random)) is None:
            return None
        walls += fixed
        openings = finder.openings(walls)
        found, steps = [], []
        for course in courses:
            if (waves := finder.waves(openings, course)) is None:
                return None
            found.append(waves)
            steps.append(len(waves) + extra)
        if max(steps) - min(steps) > tolerance:
            return None
        return walls, openings, found, steps

    return draw


class Mender:
    """A `Source` that mends plain draws, each towards one of the targets.

    A draft lasts for many tries. Each try does an equal share of a search's work, so a search that
    fails takes about as long on any board.
    """

    def __init__(self, maker: MazeMaker, targets: Sequence[Target]) -> None:
        goal, style, count, tries = maker
        self.draft = MazeDraft(goal, MOVERS[style](goal.grid, count))
        self.targets = targets
        #: Whether a draft is under way. If not, the next try deals one.
        self.busy = False
        self._work_per_try = _WORK_PER_SEARCH // tries
        self._max_stalled = _STALL_PER_SIDE * max(goal.grid.size)
        self._work = self._stalled = self._best = 0

    def __call__(self, random: Random) -> SolvableMaze | None:
        draft = self.draft
        if not self.busy:
            if not draft.deal(random, random.choice(self.targets)):
                return None
            self.busy, self._best, self._stalled, self._work = True, draft.cost, 0, 0
        finder = draft.finder
        waves = sum(draft.steps) if draft.cost < ENDLESS else 4 * finder.width
        each = _WORK_PER_CHANGE + waves + waves * finder.area // _SPACES_PER_WAVE
        changes, self._work = divmod(self._work + self._work_per_try, each)
        if mend(draft, random, changes, _TEMPERATURE):
            self.busy = False
            return draft.maze()
        self._stalled = 0 if draft.cost < self._best else self._stalled + changes
        self._best = min(self._best, draft.cost)
        self.busy = self._stalled < self._max_stalled
        return None


def mended(maker: MazeMaker, targets: Sequence[Target]) -> Source:
    """For targets known to be within reach. A try nearly always gives a maze, as a draw would.

    It has spare tries of its own. Only a new maze renews them, so a search for more mazes than
    exist still ends quickly.
    """
    mender, seen = Mender(maker, targets), set()
    spare = most_spare = maker.tries // 5

    def attempt(random: Random) -> SolvableMaze | None:
        nonlocal spare
        while not (maze := mender(random)) and spare:
            spare -= 1
        if maze and (key := hash(frozenset(maze[0]))) not in seen:
            seen.add(key)
            spare = most_spare
        return maze

    return attempt


def drawn_or_mended(maker: MazeMaker, target: Target) -> Source:
    """Plain drawing has no bias, so it is used for as long as it meets the target often enough."""
    draw = drawn(maker, target.tolerance)
    misses_per_hit = max(1, maker.tries // 200)
    misses_left = most_misses = 10 * misses_per_hit
    mender: Mender | None = None
    anything = target == Target(target.tolerance)

    def attempt(random: Random) -> SolvableMaze | None:
        nonlocal misses_left, mender
        if misses_left:
            maze = draw(random)
            if maze and (anything or not any(target.errors(maze[3]))):
                misses_left = min(most_misses, misses_left + misses_per_hit)
                return maze
            misses_left -= 1
            return None
        mender = mender or Mender(maker, [target])
        if not (maze := mender(random)) and not mender.busy:
            misses_left = misses_per_hit
        return maze

    return attempt
