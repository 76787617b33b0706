"""The wall-maze mechanism: one judge for typed and generated layouts alike."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import Any

from pnp.layouts.codes import CodeBook
from pnp.layouts.grades import Grades
from pnp.layouts.layout import Layout
from pnp.layouts.mechanism import Entry, Mechanism, Request, Sampler, Table
from pnp.layouts.squares import square_name
from pnp.layouts.wallmaze.goals import Crossing, Escape, Goal
from pnp.layouts.wallmaze.grid import MazeGrid
from pnp.layouts.wallmaze.legality import inspect
from pnp.layouts.wallmaze.options import MazeSetup
from pnp.layouts.wallmaze.routes import Openings
from pnp.layouts.wallmaze.signs import SIGNS, could_draw
from pnp.layouts.wallmaze.styles import STYLES
from pnp.layouts.wallmaze.textmap import draw_map, read_maps
from pnp.layouts.wallmaze.typed import is_wall_list
from pnp.problems import InputError, Place, Problem, RefusedError, counted, excerpt, suggest
from pnp.spec.values import Span

GRADE_SAMPLE = 300
# Tries shrink as boards grow, which keeps a hopeless search to a few seconds.
_ROOMS_PER_SEARCH = 1_500_000
_MOST_TRIES = 50_000
# On the largest boards it is finding routes that takes the time, not placing walls.
_SPACES_SQUARED_PER_ROOM = 100_000

Waves = list[int]
#: A solvable draw: its walls, their openings, and each course's waves and steps.
Draw = tuple[list[int], Openings, list[Waves], list[int]]


class WallMaze(Mechanism):
    name = "wall-maze"
    own_fields = ("walls",)
    has_grades = True

    def __init__(
        self, setup: MazeSetup, grid: MazeGrid, walls: int, table: Table, board_place: Place
    ) -> None:
        self.setup, self.grid, self.walls, self.table = setup, grid, walls, table
        self.goal: Goal = (
            Escape(grid, grid.start, grid.exit)
            if grid.start and grid.exit
            else Crossing(grid, table.seats)
        )
        problems = [problem.at(board_place) for problem in self.goal.faults()]
        if walls > len(grid.free):
            message = f"{walls} walls do not fit: the board has {len(grid.free)} usable gutters."
            place = table.tree.place("setup", "walls")
            problems.append(Problem("setup", message, "Use fewer walls or more rooms.", place))
        if problems:
            raise InputError(*problems)
        effort = len(grid.rooms) + self.goal.finder.area**2 // _SPACES_SQUARED_PER_ROOM
        self.patience = min(_MOST_TRIES, _ROOMS_PER_SEARCH // effort)
        self.codes = CodeBook(self.goal.family, *grid.size, 1 << len(grid.gutters))
        self._bits = [1 << position for position in range(len(grid.gutters))]
        self._grades: dict[str, Grades | None] = {}

    def judge(self, entry: Entry, tolerance: int | None = None) -> Layout:
        allowed = Span(0 if self.setup.allow_fewer else self.walls, self.walls)
        walls, strays, problems = inspect(entry.fields, self.grid, allowed)
        if problems:
            names = [self.grid.names[wall] for wall in walls] + strays
            return self._layout(names, legal=False, problems=tuple(problems))
        openings = self.goal.finder.openings(walls)
        waves = [self.goal.finder.waves(openings, course) for course in self.goal.courses]
        return self._proved(walls, openings, waves, self._tolerance(tolerance))

    def decode(self, code: str) -> Entry:
        number = self.codes.decode(code)
        return Entry({"walls": [n for i, n in enumerate(self.grid.names) if number >> i & 1]})

    def sampler(self, request: Request) -> Sampler:
        style = self._style(request.style)
        tolerance = self._tolerance(request.tolerance)
        self._refuse_the_impossible(request.steps)
        draw = self._drawer(style, tolerance)

        def sample(random: Random) -> Layout | None:
            if (drawn := draw(random)) is None:
                return None
            walls, openings, waves, steps = drawn
            if request.steps and not all(map(request.steps.holds, steps)):
                return None
            grade = self._grade(style, max(steps))
            if request.difficulty not in (None, grade):
                return None
            return self._proved(sorted(walls), openings, waves, tolerance, style=style, grade=grade)

        return sample

    def graded(self, layout: Layout, style: str | None) -> Layout:
        """A code holds no style, so this takes the likeliest that could have drawn the walls."""
        likely = dict.fromkeys([self._style(style), self.setup.style, *SIGNS])
        if not layout.solvable:
            return layout
        walls = {self.grid.named[name] for name in layout.fields["walls"]} - self.grid.fixed
        style = next(name for name in likely if could_draw(name, self.grid, self.walls, walls))
        longest = max(route["steps"] for route in layout.proof["routes"])
        return replace(layout, style=style, grade=self._grade(style, longest))

    def advice(self, request: Request) -> str:
        style = self._style(request.style)
        if (request.steps or request.difficulty) and (grades := self.grades(style)):
            seen = grades.seen
            lengths = ", ".join(map(str, seen)) if len(seen) < 9 else f"{seen[0]} to {seen[-1]}"
            return (
                f"A sample of the {style} style took {lengths} steps. "
                "Ask for a likelier length, or allow more --tries."
            )
        uneven = "more --tolerance, " if len(self.goal.courses) > 1 else ""
        return f"Try {uneven}another --style, fewer walls or more --tries."

    def grades(self, style: str) -> Grades | None:
        """Measured on a fixed sample, so that a layout's grade never depends on the seed."""
        if style not in self._grades:
            fair, solvable = [], []
            draw, random = self._drawer(style, None), Random(0)
            for _ in range(self.patience // 3):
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

    def unfairness(self, layout: Layout, tolerance: int | None = None) -> Problem:
        steps = {route["seat"]: route["steps"] for route in layout.proof["routes"]}
        message = (
            f"The routes differ by {counted(max(steps.values()) - min(steps.values()), 'step')} "
            f"({', '.join(f'{seat} {count}' for seat, count in steps.items())}), "
            f"and the tolerance is {self._tolerance(tolerance)}."
        )
        mend = "Move a wall, or allow more --tolerance."
        return Problem("unfair", message, mend, details={"seats": list(steps)})

    def sketch(self, layout: Layout) -> str:
        return draw_map(self.grid, set(layout.fields["walls"]))

    def explain(self, layout: Layout, *, in_full: bool) -> list[str]:
        routes, shared = layout.proof.get("routes", []), isinstance(self.goal, Escape)
        if not in_full:
            lengths = (("" if shared else f"{r['seat']} ") + str(r["steps"]) for r in routes)
            return [f"Steps: {', '.join(lengths)}"]
        span = self.grid.room_spaces
        lines = []
        for route in routes:
            rooms = (square_name(((x - 1) // span, (y - 1) // span)) for x, y in route["path"])
            way = " ".join(room for room, _ in groupby(rooms))
            ending = f" (demolish {route['demolish']})" if "demolish" in route else ""
            said = f"{route['steps']} steps: {way}{ending}" if route["steps"] else "no route"
            lines.append(said.capitalize() if shared else f"{route['seat']:<6} {said}")
        if len(layout.problems) > 1 and (remove := layout.proof.get("remove")):
            lines.append(f"Fewest walls to remove for everyone: {', '.join(remove)}")
        return lines

    def needs(self) -> Mapping[str, int]:
        return {"wall": self.walls + len(self.grid.fixed)}

    def facts(self) -> Mapping[str, object]:
        each, odd = divmod(self.walls, self.table.players)
        return {
            "walls-each": Span(each, each + bool(odd)),
            "walls": self.walls,
            "exit-walls": len(self.grid.fixed),
            "all-walls": self.needs()["wall"],
            "gutters": len(self.grid.gutters),
            "shortest": min(self._open_board_steps()),
            "tolerance": self.setup.tolerance,
        }

    def read_freehand(self, text: str, name: str) -> list[Entry]:
        return (
            [Entry({"walls": text}, Place(name))] if is_wall_list(text) else read_maps(text, name)
        )

    def _drawer(self, style: str, tolerance: int | None) -> Callable[[Random], Draw | None]:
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

    def _proved(
        self,
        walls: list[int],
        openings: Openings,
        waves: Sequence[Waves | None],
        tolerance: int,
        **labels: str | None,
    ) -> Layout:
        goal, names = self.goal, self.grid.names
        walks = [
            goal.finder.walk(openings, course, found) if found else None
            for course, found in zip(goal.courses, waves, strict=True)
        ]
        proof: dict[str, Any] = {"routes": goal.routes(walks)}
        lengths = [len(walk) for walk in walks if walk]
        solvable = len(lengths) == len(walks)
        problems: list[Problem] = []
        if not solvable:
            problems, remove = goal.blockage(frozenset(walls))
            proof["remove"] = [names[wall] for wall in sorted(remove)]
        return self._layout(
            [names[wall] for wall in walls],
            legal=True,
            code=self.codes.encode(sum(map(self._bits.__getitem__, walls))),
            solvable=solvable,
            fair=solvable and max(lengths) - min(lengths) <= tolerance,
            problems=tuple(problems),
            proof=proof,
            **labels,
        )

    def _layout(self, walls: list[str], **verdict: Any) -> Layout:
        table = self.table
        return Layout(
            game=table.game,
            board=self.grid.size,
            players=table.players,
            fields={"walls": walls},
            **verdict,
        )

    def _grade(self, style: str, steps: int) -> str | None:
        grades = self.grades(style)
        return grades.of(steps) if grades else None

    def _tolerance(self, asked: int | None) -> int:
        return self.setup.tolerance if asked is None else asked

    def _style(self, asked: str | None) -> str:
        if asked is not None and asked.lower() not in STYLES:
            message = f"There is no style {excerpt(asked)}."
            raise InputError(Problem("usage", message, suggest(asked, STYLES)))
        return (asked or self.setup.style).lower()

    def _open_board_steps(self) -> list[int]:
        goal = self.goal
        openings = goal.finder.openings(self.grid.fixed)
        return [
            len(goal.finder.waves(openings, course) or []) + goal.extra_steps
            for course in goal.courses
        ]

    def _refuse_the_impossible(self, steps: Span | None) -> None:
        most = len(self.grid.free) - self.goal.fewest_open()
        if self.walls > most:
            message = (
                f"No layout of {self.walls} walls is solvable: "
                f"with more than {most}, too few gutters stay open for the routes."
            )
            raise RefusedError(Problem("impossible", message, "Lower setup.walls."))
        shortest = max(self._open_board_steps())
        if steps and steps.most < shortest:
            message = f"No route is that short: an empty board takes {shortest} steps."
            raise RefusedError(Problem("impossible", message, "Raise --steps."))
        if steps and steps.least > (spaces := self.goal.finder.area) + self.goal.extra_steps:
            message = f"No route is that long: the board has only {spaces} spaces."
            raise RefusedError(Problem("impossible", message, "Lower --steps."))
