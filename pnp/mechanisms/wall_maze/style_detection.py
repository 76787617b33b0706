"""Whether a style could have drawn some walls, so that no card names one that could not."""

from collections.abc import Iterable, Set

from pnp.boards.maze_grid import MazeGrid
from pnp.mechanisms.wall_maze.styles import STYLES, junctions, turned
from pnp.problems import RefusedError


def could_draw(style: str, grid: MazeGrid, count: int, walls: Set[int]) -> bool:
    """`count` is the setup's, and `walls` leaves out the exit's."""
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
    """In a joined-up group of walls and pillars, whichever are fewer can all be paired off."""
    free = set(grid.free)
    stands = [at for at in grid.pillars.values() if not free.isdisjoint(at)]
    ends: dict[int, list[int]] = {}
    for pillar, gutters in enumerate(stands):
        for wall in gutters:
            if wall in walls:
                ends.setdefault(wall, []).append(pillar)
    groups = _groups(range(len(stands)), ((each[0], each[-1]) for each in ends.values()))
    return sum(map(min, groups)) == min(len(walls), len(stands))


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


#: The least likely by chance come first.
STYLE_TESTS = {
    "symmetric": _symmetric,
    "maze": _maze,
    "pillars": _pillars,
    "scatter": lambda *_: True,
}
