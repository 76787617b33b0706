"""Solvable mazes drawn at random, and the grades that a sample of them gives."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from random import Random

from pnp.layouts.grades import Grades
from pnp.mechanisms.wall_maze.goals import Goal
from pnp.mechanisms.wall_maze.routes import Openings
from pnp.mechanisms.wall_maze.styles import STYLES
from pnp.problems import Problem, RefusedError
from pnp.spec.values import Span

GRADE_SAMPLE = 300
# Tries shrink as boards grow, which keeps a hopeless search to a few seconds.
_ROOMS_PER_SEARCH = 1_500_000
_MAX_TRIES = 50_000
# On the largest boards it is finding routes that takes the time, not placing walls.
_SPACES_SQUARED_PER_ROOM = 100_000

Waves = list[int]
#: A solvable draw: its walls, their openings, and each course's waves and steps.
Draw = tuple[list[int], Openings, list[Waves], list[int]]


@lru_cache(maxsize=64)
def _known_grades(*maze: Hashable) -> dict[str, Grades | None]:
    """By style, and shared by equal mazes, so that a preview does not measure them on each save."""
    return {}


class Generator:
    def __init__(self, goal: Goal, walls: int, usual_tolerance: int) -> None:
        self.goal, self.walls, self.usual_tolerance = goal, walls, usual_tolerance
        self.grid = grid = goal.grid
        effort = len(grid.spaces) + self.goal.finder.area**2 // _SPACES_SQUARED_PER_ROOM
        self.max_attempts = min(_MAX_TRIES, _ROOMS_PER_SEARCH // effort)
        ends = grid.size, grid.room_spaces, grid.start, grid.exit, tuple(goal.courses)
        self._grades = _known_grades(*ends, walls, usual_tolerance)

    def drawer(self, style: str, tolerance: int | None) -> Callable[[Random], Draw | None]:
        place_walls = STYLES[style](self.grid, self.walls)
        finder, courses, extra = self.goal.finder, self.goal.courses, self.goal.extra_steps
        fixed = sorted(self.grid.fixed)

        def draw(random: Random) -> Draw | None:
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
            if tolerance is not None and max(steps) - min(steps) > tolerance:
                return None
            return walls, openings, found, steps

        return draw

    def grades(self, style: str) -> Grades | None:
        """Measured on a fixed sample, so that a layout's grade never depends on the seed."""
        if style not in self._grades:
            fair, solvable = [], []
            draw, random = self.drawer(style, None), Random(0)
            for _ in range(self.max_attempts // 3):
                if drawn := draw(random):
                    steps = drawn[3]
                    solvable.append(max(steps))
                    if max(steps) - min(steps) <= self.usual_tolerance:
                        fair.append(max(steps))
                    if len(fair) == GRADE_SAMPLE:
                        break
            sample = fair if len(fair) >= GRADE_SAMPLE // 10 else solvable
            self._grades[style] = Grades.measured(sample) if sample else None
        return self._grades[style]

    def grade(self, style: str, steps: int) -> str | None:
        grades = self.grades(style)
        return grades.of(steps) if grades else None

    def open_board_steps(self) -> list[int]:
        goal = self.goal
        openings = goal.finder.openings(self.grid.fixed)
        return [
            len(goal.finder.waves(openings, course) or []) + goal.extra_steps
            for course in goal.courses
        ]

    def refuse_the_impossible(self, steps: Span | None) -> None:
        most = len(self.grid.free) - self.goal.fewest_open()
        if self.walls > most:
            message = (
                f"No layout of {self.walls} walls is solvable: "
                f"with more than {most}, too few gutters stay open for the routes."
            )
            raise RefusedError(Problem("impossible", message, "Lower setup.walls."))
        shortest = max(self.open_board_steps())
        if steps and steps.most < shortest:
            message = f"No route is that short: an empty board takes {shortest} steps."
            raise RefusedError(Problem("impossible", message, "Raise --steps."))
        if steps and steps.least > (spaces := self.goal.finder.area) + self.goal.extra_steps:
            message = f"No route is that long: the board has only {spaces} spaces."
            raise RefusedError(Problem("impossible", message, "Lower --steps."))
