"""Everything that makes a written maze illegal, all at once."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import islice
from typing import Any

from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import space_name
from pnp.layouts.wall_parser import read_wall, split_walls
from pnp.mechanisms.wall_maze.text_map import RimGaps
from pnp.problems import InputError, Problem, counted
from pnp.spec.values import Span

MAX_WALLS = 10_000


def find_illegal(
    fields: Mapping[str, Any], grid: MazeGrid, allowed: Span
) -> tuple[list[int], list[str], list[Problem]]:
    """The gutters walled, the entries that are no gutter, and the problems."""
    walls: Counter[int] = Counter()
    invalid, problems = [], []
    listed = list(islice(split_walls(fields["walls"]), MAX_WALLS + 1))
    if len(listed) > MAX_WALLS:
        message = f"A layout lists more than the limit of {MAX_WALLS:,} walls."
        raise InputError(Problem("limit", message, "Put a '---' line between layouts, in YAML."))
    for typed in listed:
        wall = grid.wall_by_name[typed] if typed in grid.wall_by_name else read_wall(typed, grid)
        if isinstance(wall, Problem):
            invalid.append(typed)
            problems.append(wall)
        else:
            walls[wall] += 1
    gaps = fields.get("gaps")
    if isinstance(gaps, RimGaps) and fields["board"] == list(grid.size) and not problems:
        problems += _wrong_rim(gaps, grid)
    for wall, times in walls.items():
        if times > 1:
            message = f"{grid.wall_names[wall]} is a duplicate: it is listed {times} times."
            problems.append(_wall_problem(grid, [wall], "duplicate", message, "List it once."))
    problems += _wrong_places(walls, grid)
    problems += _wrong_count(len(walls.keys() - grid.fixed), len(invalid), grid, allowed)
    return sorted(walls), invalid, problems


def _wrong_rim(gaps: RimGaps, grid: MazeGrid) -> list[Problem]:
    doors = {f"{space_name(room)}-{side}" for side, room in grid.doors.items()}
    blocked = [read_wall(name, grid) for name in sorted(doors - gaps)]
    return [problem for problem in blocked if isinstance(problem, Problem)] + [
        Problem("rim", f"The rim has a gap at {name}.", "Close it.", details={"walls": [name]})
        for name in sorted(gaps - doors)
    ]


def _wrong_places(walls: Collection[int], grid: MazeGrid) -> list[Problem]:
    problems = []
    for wall in sorted(grid.banned.intersection(walls)):
        message = f"{grid.wall_names[wall]} touches the start."
        problems.append(_wall_problem(grid, [wall], "start", message, "Move it further out."))
    if missing := sorted(grid.fixed.difference(walls)):
        mend = f"Add {', '.join(grid.wall_names[wall] for wall in missing)}."
        message = "The exit's walls are not all there."
        problems.append(_wall_problem(grid, missing, "exit", message, mend))
    return problems


def _wrong_count(count: int, invalid: int, grid: MazeGrid, allowed: Span) -> list[Problem]:
    # An entry that was refused above was still meant as a wall; mending it may mend the count.
    if allowed.holds(count) or allowed.holds(count + invalid):
        return []
    wanted = f"{'exactly' if allowed.least == allowed.most else 'at most'} {allowed.most}"
    besides = f" besides the exit's {len(grid.fixed)}" if grid.fixed else ""
    found = counted(count, "wall") + besides
    message = f"The count is wrong: {found}, and the setup takes {wanted}."
    missing = allowed.least - count
    mend = f"Add {missing}." if missing > 0 else f"Remove {count - allowed.most}."
    return [Problem("count", message, mend, details={"count": count, "expected": allowed.most})]


def _wall_problem(
    grid: MazeGrid, walls: Iterable[int], kind: str, message: str, mend: str
) -> Problem:
    names = [grid.wall_names[wall] for wall in walls]
    return Problem(kind, message, mend, details={"walls": names})
