"""What the players must do in a maze: cross it from door to door, or escape from a start."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import OPPOSITE, SIDES, Space, edge_between, edge_name, space_name
from pnp.mechanisms.wall_maze.routes import Course, RouteFinder
from pnp.mechanisms.wall_maze.wall_removal import costs_from, fewest_for_all
from pnp.problems import Problem, counted

Route = dict[str, Any]


def seat_sides(seats: Sequence[str]) -> dict[str, str]:
    """Each seat's doorway: the side it is named after, or else the sides in their usual order."""
    named = all(seat in SIDES for seat in seats)
    return dict(zip(seats, seats if named else SIDES, strict=False))


class Goal(ABC):
    #: The mechanism's letter in codes.
    family: str
    #: Steps that a route has beyond the spaces of its walk.
    extra_steps: int
    courses: list[Course]

    def __init__(self, grid: MazeGrid) -> None:
        self.grid = grid
        self.finder = RouteFinder(grid)

    @abstractmethod
    def faults(self) -> list[Problem]:
        """Why the board cannot serve this goal at all."""

    @abstractmethod
    def routes(self, walks: Sequence[list[Space] | None]) -> list[Route]:
        """Each seat's route, given a walk for each course."""

    @abstractmethod
    def blockage(self, walls: frozenset[int]) -> tuple[list[Problem], frozenset[int]]:
        """Who is cut off, and the fewest walls whose removal frees them all."""

    @abstractmethod
    def fewest_open(self) -> int:
        """No solvable layout leaves fewer of the usable gutters open than this."""

    def open_board_steps(self) -> list[int]:
        openings = self.finder.openings(self.grid.fixed)
        searches = (self.finder.waves(openings, course) for course in self.courses)
        return [len(waves or []) + self.extra_steps for waves in searches]

    def stride(self) -> int:
        """2 if walls can only add steps in pairs, or else 1.

        Each step changes colour on a chequered board. So a route keeps its parity unless it has
        a choice of colours to begin or end on.
        """
        dark = self.finder.bits(at for at in self.finder.spaces if sum(at) % 2)
        ends = (spaces for course in self.courses for spaces in course)
        return 2 if all(spaces & dark in (0, spaces) for spaces in ends) else 1

    def _cut_off(self, message: str, remove: frozenset[int], **details: object) -> Problem:
        names = [self.grid.wall_names[wall] for wall in sorted(remove)]
        mend = f"Removing {counted(len(names), 'wall')} opens a way: {', '.join(names)}."
        return Problem("cut-off", message, mend, details={**details, "walls": names})


class Crossing(Goal):
    """Each seat goes from its own doorway to the one that faces it."""

    family = "D"
    extra_steps = 1

    def __init__(self, grid: MazeGrid, seats: Sequence[str]) -> None:
        super().__init__(grid)
        self.seats = seats
        self.sides = seat_sides(seats)
        # Facing seats walk one route in opposite directions, so it is found once.
        used, doors = set(self.sides.values()), set(grid.doors)
        axes = {side: {side, OPPOSITE[side]} for side in ("north", "east")}
        self.origins = [side for side, ends in axes.items() if ends & used and ends <= doors]
        inside = {side: self.finder.bits(grid.doorway_spaces(side)) for side in doors}
        self.courses = [Course(inside[side], inside[OPPOSITE[side]]) for side in self.origins]

    def faults(self) -> list[Problem]:
        if len(self.seats) > len(SIDES):
            message = f"A maze has {len(SIDES)} sides, too few for {len(self.seats)} players."
            return [Problem("setup", message, "Allow fewer players, or give it a start.")]
        needed = [door for side in self.sides.values() for door in (side, OPPOSITE[side])]
        return [
            Problem("setup", f"A seat needs a {side} doorway.", f"Add '{side}: middle' to doors.")
            for side in dict.fromkeys(needed)
            if side not in self.grid.doors
        ]

    def routes(self, walks: Sequence[list[Space] | None]) -> list[Route]:
        paths: dict[str, list[Space]] = {}
        for side, walk in zip(self.origins, walks, strict=True):
            paths[side] = walk or []
            paths[OPPOSITE[side]] = paths[side][::-1]
        return [
            {"seat": seat, "steps": len(path) + 1 if (path := paths[side]) else None, "path": path}
            for seat, side in self.sides.items()
        ]

    def blockage(self, walls: frozenset[int]) -> tuple[list[Problem], frozenset[int]]:
        doors = self.grid.doors
        problems = []
        for seat, side in self.sides.items():
            if remove := costs_from(self.grid, walls, doors[side])[doors[OPPOSITE[side]]]:
                message = f"The {seat} seat is cut off from its exit."
                problems.append(self._cut_off(message, remove, seat=seat))
        return problems, fewest_for_all(self.grid, walls, self._pairs())

    def fewest_open(self) -> int:
        pairs = self._pairs()
        return sum(max(abs(one[axis] - other[axis]) for one, other in pairs) for axis in (0, 1))

    def _pairs(self) -> list[tuple[Space, Space]]:
        return [(self.grid.doors[side], self.grid.doors[OPPOSITE[side]]) for side in self.origins]


class Escape(Goal):
    """Everyone goes from one start to a walled exit, and breaks one wall to get in."""

    family = "E"
    extra_steps = 0

    def __init__(self, grid: MazeGrid, start: Space, exit_room: Space) -> None:
        super().__init__(grid)
        self.start, self.exit = start, exit_room
        self.beside_exit = [room for room, _ in grid.links[exit_room]]
        self.courses = [Course(self.finder.bits([start]), self.finder.bits(self.beside_exit))]

    def faults(self) -> list[Problem]:
        if not self.grid.banned & self.grid.fixed:
            return []
        message = "The exit's walls would touch the start."
        return [Problem("setup", message, "Move the two apart, or add rooms.")]

    def routes(self, walks: Sequence[list[Space] | None]) -> list[Route]:
        [walk] = walks
        if walk is None:
            return [{"seat": "all", "steps": None, "path": []}]
        doorstep = (walk[-1][0] - 1, walk[-1][1] - 1)
        path = [*walk, (self.exit[0] + 1, self.exit[1] + 1)]
        demolish = edge_name(edge_between(doorstep, self.exit))
        return [{"seat": "all", "steps": len(walk), "path": path, "demolish": demolish}]

    def blockage(self, walls: frozenset[int]) -> tuple[list[Problem], frozenset[int]]:
        grid = self.grid
        costs = costs_from(grid, walls, self.start)
        legal_costs = costs_from(grid, walls, self.start, grid.fixed)
        options = (legal_costs[room] for room in self.beside_exit if room in legal_costs)
        legal = min(options, key=len)
        # A pawn may demolish the exit's other walls, but a layout without them is illegal.
        remove = min(legal, *(costs[room] for room in self.beside_exit), key=len)
        reached = [space_name(room) for room in grid.spaces if not costs[room]]
        rooms = f"{counted(len(reached), 'room')} can be reached ({' '.join(reached)})"
        message = f"The start is cut off from the exit: only {rooms}."
        problem = self._cut_off(message, remove, seat="all", reachable=reached)
        if remove != legal:
            names = ", ".join(grid.wall_names[wall] for wall in sorted(legal))
            mend = f"{problem.mend} To keep the exit's walls, remove these instead: {names}."
            problem = replace(problem, mend=mend)
        return [problem], remove

    def fewest_open(self) -> int:
        # The first two steps can stay within the gutters that the start keeps open.
        distance = abs(self.exit[0] - self.start[0]) + abs(self.exit[1] - self.start[1])
        return max(0, distance - 3)
