"""Tests whether a style could have produced given walls, so that a card's style is true."""

from collections.abc import Iterable, Set

from pnp.boards.maze_grid import MazeGrid
from pnp.mechanisms.wall_maze.styles import STYLES, junctions, pillar_gutters, turned
from pnp.problems import RefusedError


def could_draw(style: str, grid: MazeGrid, count: int, walls: Set[int]) -> bool:
    """`count` is the setup's number of walls. `walls` excludes those around the exit."""
    try:
        STYLES[style](grid, count)
    except RefusedError:
        return False
    return STYLE_TESTS[style](grid, walls)


def _symmetric(grid: MazeGrid, walls: Set[int]) -> bool:
    return all(turned(grid, wall) in walls for wall in walls)


def _maze(grid: MazeGrid, walls: Set[int]) -> bool:
    exits = junctions(grid)
    ways = {
        gutter: (here, there)
        for here, out in enumerate(exits)
        for there, gutter in out
        if gutter not in walls
    }
    return _groups(range(len(exits)), ways.values()) == [(len(exits), len(exits) - 1)]


def _pillars(grid: MazeGrid, walls: Set[int]) -> bool:
    """Match walls to pillars. A connected group yields as many pairs as it has of the fewer."""
    usable_pillars = pillar_gutters(grid)
    ends: dict[int, list[int]] = {}
    for pillar, gutters in enumerate(usable_pillars):
        for wall in gutters:
            if wall in walls:
                ends.setdefault(wall, []).append(pillar)
    groups = _groups(range(len(usable_pillars)), ((each[0], each[-1]) for each in ends.values()))
    return sum(map(min, groups)) == min(len(walls), len(usable_pillars))


def _groups(points: range, links: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """How many points and links each connected group has."""
    leaders = list(points)
    sizes = dict.fromkeys(points, (1, 0))

    def leader(point: int) -> int:
        while leaders[point] != point:
            point = leaders[point]
        return point

    for link in links:
        one, other = map(leader, link)
        joining = sizes.pop(other) if one != other else (0, 0)
        sizes[one] = sizes[one][0] + joining[0], sizes[one][1] + joining[1] + 1
        leaders[other] = one
    return list(sizes.values())


#: Styles that random walls are least likely to match come first.
STYLE_TESTS = {
    "symmetric": _symmetric,
    "maze": _maze,
    "pillars": _pillars,
    "scatter": lambda *_: True,
}
