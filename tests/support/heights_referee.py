"""Jalabyrinth played on a real grid of columns. It shares no code with pnp."""

from copy import deepcopy


class FoulError(Exception):
    pass


def square(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def line_of(name, grid):
    if name.isalpha():
        return [(ord(name) - ord("a"), y) for y in range(len(grid))]
    return [(x, int(name) - 1) for x in range(len(grid[0]))]


def replay(heights, moves, ceiling=19):
    """The winner (0, 1 or None) and the number of turns. Raises FoulError at any breach."""
    grid = deepcopy(heights)
    homes = [(0, 0), (len(grid[0]) - 1, len(grid) - 1)]
    cubes, allowed, winner, turns = list(homes), 1, None, moves.split(", ")
    for number, turn in enumerate(turns):
        me = number % 2
        name, way = turn.split(":")
        steps = [square(step) for step in way.split("-") if step]
        if winner is not None:
            raise FoulError("the game is over")
        if len(steps) > allowed:
            raise FoulError("too many steps")
        for x, y in line_of(name, grid):
            grid[y][x] += 1
            if grid[y][x] > ceiling:
                raise FoulError("over the ceiling")
        allowed = 1
        for x, y in steps:
            u, v = cubes[me]
            if winner is not None:
                raise FoulError("the game is over")
            if abs(x - u) + abs(y - v) != 1 or not (0 <= x < len(grid[0]) and 0 <= y < len(grid)):
                raise FoulError("not a neighbour")
            if (x, y) == cubes[1 - me]:
                raise FoulError("onto the rival")
            if grid[y][x] > grid[v][u]:
                raise FoulError("upwards")
            if grid[y][x] < grid[v][u]:
                allowed = 2
            cubes[me] = x, y
            if cubes[me] == homes[1 - me]:
                winner = me
    return winner, len(turns)


def possible_winners(heights, turns, ceiling):
    """Who can arrive first within so many turns, by trying everything."""
    width, depth = len(heights[0]), len(heights)
    cells = {(x, y): heights[y][x] for y in range(depth) for x in range(width)}
    lines = [[c for c in cells if c[axis] == at] for axis in (0, 1) for at in range(9)]
    homes = (0, 0), (width - 1, depth - 1)
    states, winners = {(tuple(cells.values()), homes, 1)}, set()
    for number in range(turns):
        me, later = number % 2, set()
        for levels, cubes, allowed in states:
            for line in filter(None, lines):
                grid = {c: h + (c in line) for c, h in zip(cells, levels, strict=True)}
                if max(grid.values()) > ceiling:
                    continue
                ends = {(cubes[me], False)}
                for _ in range(allowed):
                    ends |= {
                        (to, fell or grid[to] < grid[x, y])
                        for (x, y), fell in ends
                        for to in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
                        if (x, y) != homes[1 - me]
                        and to != cubes[1 - me]
                        and grid.get(to, 999) <= grid[x, y]
                    }
                for end, fell in ends:
                    if end == homes[1 - me]:
                        winners.add(me)
                    else:
                        pair = (cubes[0], end) if me else (end, cubes[1])
                        later.add((tuple(grid.values()), pair, 1 + fell))
        states = later
    return winners
