"""For a blocked maze: what can be reached, and the fewest walls whose removal opens it."""

from collections.abc import Collection, Mapping, Sequence
from heapq import heapify, heappop, heappush
from itertools import combinations

from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import Space

#: For each room, the fewest walls to remove to reach it from a given start.
Costs = dict[Space, frozenset[int]]


def costs_from(
    grid: MazeGrid, walls: Collection[int], room: Space, kept: Collection[int] = ()
) -> Costs:
    """The `kept` walls are never removed, so rooms that they shut off are left out."""
    return _cheapest_paths(grid, walls, {room: frozenset()}, kept)


def fewest_for_all(
    grid: MazeGrid, walls: Collection[int], pairs: Sequence[tuple[Space, Space]]
) -> frozenset[int]:
    """The fewest walls that open one or two crossings at once.

    Two crossings either go their own ways or form one tree. A tree on four rooms is two
    forks joined by a path, so trying each way of pairing them finds the best.
    """
    apart = frozenset().union(*(costs_from(grid, walls, one)[other] for one, other in pairs))
    if len(pairs) == 1:
        return apart
    *others, last = (costs_from(grid, walls, room) for pair in pairs for room in pair)
    options = [apart]
    for first, second in combinations(range(3), 2):
        third = others[3 - first - second]
        forks = {room: others[first][room] | others[second][room] for room in grid.spaces}
        joined = _cheapest_paths(grid, walls, forks)
        options += [joined[room] | third[room] | last[room] for room in grid.spaces]
    return min(options, key=len)


def _cheapest_paths(
    grid: MazeGrid,
    walls: Collection[int],
    seeds: Mapping[Space, frozenset[int]],
    kept: Collection[int] = (),
) -> Costs:
    best = dict(seeds)
    queue = [(len(cost), room) for room, cost in best.items()]
    heapify(queue)
    while queue:
        size, room = heappop(queue)
        if size > len(best[room]):
            continue
        for neighbour, gutter in grid.links[room]:
            if gutter in kept:
                continue
            cost = best[room] | {gutter} if gutter in walls else best[room]
            if neighbour not in best or len(cost) < len(best[neighbour]):
                best[neighbour] = cost
                heappush(queue, (len(cost), neighbour))
    return best
