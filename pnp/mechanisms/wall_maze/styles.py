"""The ways of placing walls at random. None of them promises a route."""

from collections.abc import Callable
from math import floor
from random import Random

from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import edge_between
from pnp.problems import Problem, RefusedError

#: Picks the walls that are not fixed, or returns None if this attempt got stuck.
WallPlacer = Callable[[Random], list[int] | None]


def scatter(grid: MazeGrid, count: int) -> WallPlacer:
    """Any of the usable gutters."""
    return lambda random: random.sample(grid.free, count)


def pillars(grid: MazeGrid, count: int) -> WallPlacer:
    """A wall beside each of that many pillars, and any left over scattered."""
    place_walls = walls_with_pillars(grid, count)
    return lambda random: None if (walls := place_walls(random)) is None else list(walls)


def walls_with_pillars(
    grid: MazeGrid, count: int
) -> Callable[[Random], dict[int, int | None] | None]:
    """Draws each wall with its pillar: an index into `pillar_gutters`, or None for a spare."""
    choices = [(pillar, at, set(at)) for pillar, at in enumerate(pillar_gutters(grid))]
    chosen = min(count, len(choices))

    def draw(random: Random) -> dict[int, int | None] | None:
        walls: dict[int, int | None] = {}
        taken, fraction = walls.keys(), random.random
        for pillar, gutters, all_gutters in random.sample(choices, chosen):
            if gutters[0] in walls and taken >= all_gutters:
                return None
            while (wall := gutters[floor(fraction() * len(gutters))]) in walls:
                pass
            walls[wall] = pillar
        if count > chosen:
            spares = random.sample([g for g in grid.free if g not in walls], count - chosen)
            walls.update(dict.fromkeys(spares))
        return walls

    return draw


def pillar_gutters(grid: MazeGrid) -> list[list[int]]:
    """The usable gutters beside each pillar that has any."""
    free = set(grid.free)
    return [usable for at in grid.pillars.values() if (usable := [g for g in at if g in free])]


def maze(grid: MazeGrid, count: int) -> WallPlacer:
    """The walls around a uniform spanning tree, by Wilson's loop-erased walks."""
    exits = junctions(grid)
    needed = len(grid.free) - (len(exits) - 1)
    if count != needed:
        message = f"The maze style leaves exactly {needed} walls on this board, not {count}."
        raise _refusal(message, f"Use --set setup.walls={needed}, or another --style.")
    free = frozenset(grid.free)
    degrees = [len(ways) for ways in exits]

    def draw(random: Random) -> list[int]:
        fraction = random.random  # with floor, which is quicker than int or randrange
        outside_tree = [True] * len(exits)
        outside_tree[0] = False
        last_exit = [(0, 0)] * len(exits)
        opened = []
        for origin in range(len(exits)):
            here = origin
            while outside_tree[here]:
                way = last_exit[here] = exits[here][floor(fraction() * degrees[here])]
                here = way[0]
            here = origin
            while outside_tree[here]:
                outside_tree[here] = False
                here, gutter = last_exit[here]
                opened.append(gutter)
        return list(free.difference(opened))

    return draw


def junctions(grid: MazeGrid) -> list[list[tuple[int, int]]]:
    """The graph for the spanning tree: each node's (neighbour, gutter) pairs, root first.

    A node is a room. Rooms that may not be walled apart share one.
    A walled-in exit is left out.
    """
    open_ground = {room for gutter in grid.banned for room in grid.edges[gutter]}
    hub = grid.start or (grid.size.columns // 2, grid.size.rows // 2)
    exits: list[list[tuple[int, int]]] = [[]]
    free = set(grid.free)
    waiting = list(dict.fromkeys([hub, *sorted(open_ground)]))
    numbers = dict.fromkeys(waiting, 0)
    for room in waiting:
        for neighbour, gutter in grid.links[room]:
            if gutter not in free:
                continue
            if neighbour not in numbers:
                numbers[neighbour] = len(exits)
                exits.append([])
                waiting.append(neighbour)
            exits[numbers[room]].append((numbers[neighbour], gutter))
    return exits


def symmetric(grid: MazeGrid, count: int) -> WallPlacer:
    """Walls in fours, so that a quarter turn of the board changes nothing."""
    side, rows = grid.size
    if side != rows:
        nearest = round((side + rows) / 2)
        message = f"The symmetric style needs a square board, not {side}x{rows}."
        raise _refusal(message, f"The nearest is {nearest}x{nearest}; or use another --style.")
    fours = orbits(grid)
    nearest = 4 * min((count + 1) // 4, len(fours))
    if count != nearest:
        message = f"The symmetric style places walls in fours, and cannot make {count} here."
        raise _refusal(message, f"The nearest is {nearest}: use --set setup.walls={nearest}.")
    return lambda random: [wall for orbit in random.sample(fours, count // 4) for wall in orbit]


def orbits(grid: MazeGrid) -> list[list[int]]:
    """The sets of four usable gutters that quarter turns take to each other."""
    free = set(grid.free)
    found = []
    for first in grid.free:
        orbit = [first]
        for _ in range(3):
            orbit.append(turned(grid, orbit[-1]))
        if first == min(orbit) and free.issuperset(orbit):
            found.append(orbit)
    return found


def turned(grid: MazeGrid, wall: int) -> int:
    """Where a quarter turn of a square board takes a wall."""
    one, other = ((grid.size.rows - 1 - y, x) for x, y in grid.edges[wall])
    return grid.wall_at[edge_between(one, other)]


def _refusal(message: str, mend: str) -> RefusedError:
    return RefusedError(Problem("style", message, mend))


STYLES = {"pillars": pillars, "scatter": scatter, "maze": maze, "symmetric": symmetric}
