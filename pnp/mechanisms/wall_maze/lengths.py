"""The route lengths that a setup gives, and the grades cut from them.

They are measured from a fixed seed, so a layout's grade never depends on the user's seed.
"""

from collections.abc import Sequence
from itertools import islice
from random import Random

from pnp.layouts.generator import GRADES
from pnp.layouts.grades import Grades
from pnp.mechanisms.wall_maze.draft import ENDLESS, Target
from pnp.mechanisms.wall_maze.options import MazeSetup
from pnp.mechanisms.wall_maze.sources import MazeMaker, Mender, drawn
from pnp.spec.values import Span

GRADE_SAMPLE = 300
_SMALLEST_SAMPLE = 30


def sampled_grades(maker: MazeMaker, tolerance: int) -> Grades | None:
    """None if no solvable maze was found."""
    sample = _drawn_sample(maker, tolerance) or _mended_sample(maker)
    return Grades.measured(sample) if sample else None


def detour_lengths(maker: MazeMaker, setup: MazeSetup) -> Sequence[int]:
    """Lengths up to the longest that mending reaches readily. Each detour adds two steps.

    Empty if the walls are too few to give each grade a length.
    """
    goal = maker.goal
    empty = max(goal.open_board_steps())
    longest = min(empty + empty * setup.detour // 100, goal.finder.area)
    lengths = range(empty + 2, max(longest, empty + 2 * len(GRADES)) + 1, 2)
    mender, random = Mender(maker, [Target(setup.tolerance, Span(lengths[-1], ENDLESS))]), Random(0)
    draft, reached = mender.draft, 0
    # This has a small share of a search's tries, so a real search has plenty to get as far.
    for _ in range(maker.tries // 10):
        if mender(random):
            return lengths
        if mender.busy and draft.cost < ENDLESS:
            reached = max(reached, min(draft.steps))
    within_reach = [length for length in lengths if length < reached]
    return within_reach if len(within_reach) >= len(GRADES) else ()


def _drawn_sample(maker: MazeMaker, tolerance: int) -> list[int]:
    """The lengths of fair draws, or of all the solvable ones if few are fair."""
    fair, solvable = [], []
    draw, random = drawn(maker), Random(0)
    for _ in range(maker.tries // 3):
        if maze := draw(random):
            steps = maze[3]
            solvable.append(max(steps))
            if max(steps) - min(steps) <= tolerance:
                fair.append(max(steps))
            if len(fair) == GRADE_SAMPLE:
                break
    return fair if len(fair) >= _SMALLEST_SAMPLE else solvable


def _mended_sample(maker: MazeMaker) -> list[int]:
    """For walls so dense that no plain draw is solvable."""
    mender, random = Mender(maker, [Target(ENDLESS)]), Random(0)
    mazes = filter(None, (mender(random) for _ in range(maker.tries // 3)))
    return [max(maze[3]) for maze in islice(mazes, _SMALLEST_SAMPLE)]
