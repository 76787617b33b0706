"""The straightest ways of roads and rivers, against a plain search."""

from itertools import pairwise
from math import dist
from random import Random

import pytest

from pnp.boards.hex_grid import HexGrid
from pnp.boards.routes import read_river, read_road
from pnp.boards.sides import side_between
from pnp.boards.square_grid import SquareGrid
from pnp.spec.values import GridSize

SIZE = GridSize(30, 12)
GRIDS = [SquareGrid(SIZE), HexGrid(SIZE), HexGrid(SIZE, is_pointy=False, is_numbered=True)]


def steps_between(grid, start, end):
    reached, steps = {start}, 0
    while end not in reached:
        reached |= {near for space in reached for near in grid.neighbours[space]}
        steps += 1
    return steps


@pytest.mark.parametrize("grid", GRIDS)
def test_to_takes_a_shortest_road(grid):
    random = Random(1)
    for _ in range(12):
        start, end = random.sample(grid.spaces, 2)
        spaces = read_road(grid, f"{grid.name(start)} to {grid.name(end)}").spaces
        assert (spaces[0], spaces[-1]) == (start, end)
        assert all(other in grid.neighbours[one] for one, other in pairwise(spaces))
        assert len(spaces) - 1 == steps_between(grid, start, end)


@pytest.mark.parametrize("grid", GRIDS)
def test_to_joins_two_sides_without_doubling_back(grid):
    random = Random(2)
    for _ in range(25):
        edges = random.sample(grid.edges, 2)
        corners = read_river(grid, " to ".join("-".join(map(grid.name, e)) for e in edges))
        first, last = (side_between(grid, *edge) for edge in edges)
        assert (set(corners[:2]), set(corners[-2:])) == (set(first), set(last))
        assert len(set(corners)) == len(corners)
        assert all(abs(dist(*side) - dist(*first)) < 0.001 for side in pairwise(corners))
