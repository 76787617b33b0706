"""Solvable mazes drawn at random, and the grades that a sample of them gives."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from pnp.layouts.generator import Generator, Request, Sampler, style_named
from pnp.layouts.grades import Grades, known_grades
from pnp.layouts.layout import Layout
from pnp.mechanisms.wall_maze.judge import MazeJudge
from pnp.mechanisms.wall_maze.options import MazeSetup
from pnp.mechanisms.wall_maze.routes import Openings, Waves
from pnp.mechanisms.wall_maze.style_detection import STYLE_TESTS, could_draw
from pnp.mechanisms.wall_maze.styles import STYLES
from pnp.problems import Problem, RefusedError
from pnp.spec.values import Span

GRADE_SAMPLE = 300
# Tries shrink as boards grow, which keeps a hopeless search to a few seconds.
_ROOMS_PER_SEARCH = 1_500_000
_MAX_TRIES = 50_000
# On the largest boards it is finding routes that takes the time, not placing walls.
_SPACES_SQUARED_PER_ROOM = 100_000

#: A solvable draw: its walls, their openings, and each course's waves and steps.
SolvableMaze = tuple[list[int], Openings, list[Waves], list[int]]


class MazeGenerator(Generator):
    has_grades = True

    def __init__(self, judge: MazeJudge, setup: MazeSetup) -> None:
        self.judge, self.setup, self.walls = judge, setup, judge.allowed.most
        self.goal, self.grid = goal, grid = judge.goal, judge.grid
        effort = len(grid.spaces) + goal.finder.area**2 // _SPACES_SQUARED_PER_ROOM
        self.max_attempts = min(_MAX_TRIES, _ROOMS_PER_SEARCH // effort)
        ends = grid.size, grid.room_spaces, grid.start, grid.exit, tuple(goal.courses)
        self._grades = known_grades(*ends, self.walls, setup.tolerance)

    def sampler(self, request: Request) -> Sampler:
        style = self._style(request.style)
        [tolerance] = self.judge.limits(request.tolerance)
        self._check_possible(request.steps)
        draw = self._maze_sampler(style, tolerance)

        def sample(random: Random) -> Layout | None:
            if (drawn := draw(random)) is None:
                return None
            walls, openings, waves, steps = drawn
            if request.steps and not all(map(request.steps.holds, steps)):
                return None
            grade = self.grade(style, max(steps))
            if request.difficulty not in (None, grade):
                return None
            proof = self.judge.proof_from(walls, openings, waves)
            return self.judge.verdict(sorted(walls), proof, tolerance, style=style, grade=grade)

        return sample

    def labelled(self, layout: Layout, style: str | None) -> Layout:
        """A code holds no style, so this takes the likeliest that could have drawn the walls."""
        likely = dict.fromkeys([self._style(style), self.setup.style, *STYLE_TESTS])
        if not layout.solvable:
            return layout
        walls = set(self.judge.state(layout)) - self.grid.fixed
        style = next(name for name in likely if could_draw(name, self.grid, self.walls, walls))
        longest = max(route["steps"] for route in layout.proof["routes"])
        return replace(layout, style=style, grade=self.grade(style, longest))

    def advice(self, request: Request) -> str:
        style = self._style(request.style)
        if (request.steps or request.difficulty) and (grades := self.grades(style)):
            seen = grades.seen
            lengths = ", ".join(map(str, seen)) if len(seen) < 9 else f"{seen[0]} to {seen[-1]}"
            mend = "Ask for a likelier length, or allow more --tries."
            return f"A sample of the {style} style took {lengths} steps. {mend}"
        uneven = "more --tolerance, " if len(self.goal.courses) > 1 else ""
        return f"Try {uneven}another --style, fewer walls or more --tries."

    def _style(self, asked: str | None) -> str:
        return self.setup.style if asked is None else style_named(asked, STYLES)

    def _maze_sampler(
        self, style: str, tolerance: int | None
    ) -> Callable[[Random], SolvableMaze | None]:
        place_walls = STYLES[style](self.grid, self.walls)
        finder, courses, extra = self.goal.finder, self.goal.courses, self.goal.extra_steps
        fixed = sorted(self.grid.fixed)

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
            if tolerance is not None and max(steps) - min(steps) > tolerance:
                return None
            return walls, openings, found, steps

        return draw

    def grades(self, style: str) -> Grades | None:
        """Measured on a fixed sample, so that a layout's grade never depends on the seed."""
        if style not in self._grades:
            fair, solvable = [], []
            draw, random = self._maze_sampler(style, None), Random(0)
            for _ in range(self.max_attempts // 3):
                if drawn := draw(random):
                    steps = drawn[3]
                    solvable.append(max(steps))
                    if max(steps) - min(steps) <= self.setup.tolerance:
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
        searches = (goal.finder.waves(openings, course) for course in goal.courses)
        return [len(waves or []) + goal.extra_steps for waves in searches]

    def _check_possible(self, steps: Span | None) -> None:
        most = len(self.grid.free) - self.goal.fewest_open()
        if self.walls > most:
            reason = f"with more than {most}, too few gutters stay open for the routes"
            message = f"No layout of {self.walls} walls is solvable: {reason}."
            raise RefusedError(Problem("impossible", message, "Lower setup.walls."))
        shortest = max(self.open_board_steps())
        if steps and steps.most < shortest:
            message = f"No route is that short: an empty board takes {shortest} steps."
            raise RefusedError(Problem("impossible", message, "Raise --steps."))
        if steps and steps.least > (spaces := self.goal.finder.area) + self.goal.extra_steps:
            message = f"No route is that long: the board has only {spaces} spaces."
            raise RefusedError(Problem("impossible", message, "Lower --steps."))
