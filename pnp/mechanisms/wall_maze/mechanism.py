"""The wall-maze mechanism: one judge for typed and generated layouts alike."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import Any

from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import space_name
from pnp.layouts.codes import CodeBook
from pnp.layouts.layout import Layout
from pnp.layouts.mechanism import Entry, Mechanism, Request, Sampler, SetupContext, style_named
from pnp.mechanisms.wall_maze.generator import Generator, Waves
from pnp.mechanisms.wall_maze.goals import Crossing, Escape, Goal
from pnp.mechanisms.wall_maze.legality import inspect
from pnp.mechanisms.wall_maze.options import MazeSetup
from pnp.mechanisms.wall_maze.routes import Openings
from pnp.mechanisms.wall_maze.style_detection import STYLE_TESTS, could_draw
from pnp.mechanisms.wall_maze.styles import STYLES
from pnp.mechanisms.wall_maze.text_map import draw_map, read_maps
from pnp.mechanisms.wall_maze.wall_parser import is_wall_list
from pnp.problems import InputError, Place, Problem, counted
from pnp.spec.values import Span


class WallMaze(Mechanism):
    name = "wall-maze"
    own_fields = ("walls",)
    has_grades = True

    def __init__(
        self,
        setup: MazeSetup,
        grid: MazeGrid,
        walls: int,
        context: SetupContext,
        board_place: Place,
    ) -> None:
        super().__init__(context, grid.size)
        self.setup, self.grid, self.walls = setup, grid, walls
        self.usual_tolerance = setup.tolerance
        self.goal: Goal = (
            Escape(grid, grid.start, grid.exit)
            if grid.start and grid.exit
            else Crossing(grid, context.seats)
        )
        problems = [problem.at(board_place) for problem in self.goal.faults()]
        if walls > len(grid.free):
            message = f"{walls} walls do not fit: the board has {len(grid.free)} usable gutters."
            mend = "Use fewer walls or more rooms."
            problems.append(context.fault(message, mend, "setup", "walls"))
        if problems:
            raise InputError(*problems)
        self.generator = Generator(self.goal, walls, setup.tolerance)
        self.max_attempts = self.generator.max_attempts
        self.codes = CodeBook(self.goal.family, *grid.size, 1 << len(grid.edges))
        self._bits = [1 << position for position in range(len(grid.edges))]

    def judge(self, entry: Entry, tolerance: int = 0) -> Layout:
        allowed = Span(0 if self.setup.allow_fewer else self.walls, self.walls)
        walls, strays, problems = inspect(entry.fields, self.grid, allowed)
        if problems:
            names = [self.grid.wall_names[wall] for wall in walls] + strays
            return self._layout({"walls": names}, legal=False, problems=tuple(problems))
        openings = self.goal.finder.openings(walls)
        waves = [self.goal.finder.waves(openings, course) for course in self.goal.courses]
        return self._proved(walls, openings, waves, tolerance)

    def decode(self, code: str) -> Entry:
        number = self.codes.decode(code)
        return Entry({"walls": [n for i, n in enumerate(self.grid.wall_names) if number >> i & 1]})

    def sampler(self, request: Request) -> Sampler:
        style = self._style(request.style)
        tolerance = self.tolerance(request.tolerance)
        self.generator.refuse_the_impossible(request.steps)
        draw = self.generator.drawer(style, tolerance)

        def sample(random: Random) -> Layout | None:
            if (drawn := draw(random)) is None:
                return None
            walls, openings, waves, steps = drawn
            if request.steps and not all(map(request.steps.holds, steps)):
                return None
            grade = self.generator.grade(style, max(steps))
            if request.difficulty not in (None, grade):
                return None
            return self._proved(sorted(walls), openings, waves, tolerance, style=style, grade=grade)

        return sample

    def graded(self, layout: Layout, style: str | None) -> Layout:
        """A code holds no style, so this takes the likeliest that could have drawn the walls."""
        likely = dict.fromkeys([self._style(style), self.setup.style, *STYLE_TESTS])
        if not layout.solvable:
            return layout
        walls = {self.grid.wall_by_name[name] for name in layout.fields["walls"]} - self.grid.fixed
        style = next(name for name in likely if could_draw(name, self.grid, self.walls, walls))
        longest = max(route["steps"] for route in layout.proof["routes"])
        return replace(layout, style=style, grade=self.generator.grade(style, longest))

    def advice(self, request: Request) -> str:
        style = self._style(request.style)
        if (request.steps or request.difficulty) and (grades := self.generator.grades(style)):
            seen = grades.seen
            lengths = ", ".join(map(str, seen)) if len(seen) < 9 else f"{seen[0]} to {seen[-1]}"
            return (
                f"A sample of the {style} style took {lengths} steps. "
                "Ask for a likelier length, or allow more --tries."
            )
        uneven = "more --tolerance, " if len(self.goal.courses) > 1 else ""
        return f"Try {uneven}another --style, fewer walls or more --tries."

    def unfairness(self, layout: Layout, tolerance: int) -> Problem:
        steps = {route["seat"]: route["steps"] for route in layout.proof["routes"]}
        message = (
            f"The routes differ by {counted(max(steps.values()) - min(steps.values()), 'step')} "
            f"({', '.join(f'{seat} {count}' for seat, count in steps.items())}), "
            f"and the tolerance is {tolerance}."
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
            rooms = (space_name(((x - 1) // span, (y - 1) // span)) for x, y in route["path"])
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
        each, odd = divmod(self.walls, self.context.players)
        return {
            "walls-each": Span(each, each + bool(odd)),
            "walls": self.walls,
            "exit-walls": len(self.grid.fixed),
            "all-walls": self.needs()["wall"],
            "gutters": len(self.grid.edges),
            "shortest": min(self.generator.open_board_steps()),
            "tolerance": self.setup.tolerance,
        }

    def read_freehand(self, text: str, name: str) -> list[Entry]:
        return (
            [Entry({"walls": text}, Place(name))] if is_wall_list(text) else read_maps(text, name)
        )

    def _proved(
        self,
        walls: list[int],
        openings: Openings,
        waves: Sequence[Waves | None],
        tolerance: int,
        **labels: str | None,
    ) -> Layout:
        goal, names = self.goal, self.grid.wall_names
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
            {"walls": [names[wall] for wall in walls]},
            legal=True,
            code=self.codes.encode(sum(map(self._bits.__getitem__, walls))),
            solvable=solvable,
            fair=solvable and max(lengths) - min(lengths) <= tolerance,
            problems=tuple(problems),
            proof=proof,
            **labels,
        )

    def _style(self, asked: str | None) -> str:
        return self.setup.style if asked is None else style_named(asked, STYLES)
