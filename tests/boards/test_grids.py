"""Neighbours, edges and rays, against the geometry of the spaces."""

from itertools import combinations
from math import dist, isclose

import pytest

from pnp.boards.hex_grid import HexGrid
from pnp.boards.maze_grid import MazeGrid
from pnp.boards.square_grid import SquareGrid
from pnp.spec.values import GridSize

GRIDS = [
    SquareGrid(GridSize(4, 3)),
    MazeGrid(GridSize(3, 5)),
    *(HexGrid(GridSize(5, 4), pointy) for pointy in (True, False)),
    *(HexGrid(GridSize(n, n), pointy, True) for pointy in (True, False) for n in (3, 5, 7)),
]


def centre(grid, space):
    return grid.centre(space) if isinstance(grid, HexGrid) else space


@pytest.mark.parametrize("grid", GRIDS, ids=repr)
def test_neighbours_are_the_spaces_one_width_apart(grid):
    pairs = combinations(sorted(grid.spaces), 2)
    touching = {(a, b) for a, b in pairs if isclose(dist(centre(grid, a), centre(grid, b)), 1)}
    assert sorted(grid.edges) == sorted(touching)
    listed = {(a, b) for a, others in grid.neighbours.items() for b in others}
    assert listed == touching | {(b, a) for a, b in touching}


@pytest.mark.parametrize("grid", GRIDS, ids=repr)
def test_a_ray_runs_straight_towards_its_compass_point(grid):
    for start in grid.spaces:
        for direction in grid.directions:
            for steps, space in enumerate(grid.ray(start, direction), 1):
                (x, y), (u, v) = centre(grid, start), centre(grid, space)
                assert isclose(dist((x, y), (u, v)), steps)
                heading = {"north": v < y, "south": v > y, "east": u > x, "west": u < x}
                assert {side for side, holds in heading.items() if holds} == {*direction.split("-")}


@pytest.mark.parametrize("pointy", [True, False])
@pytest.mark.parametrize(("across", "hexes"), [(3, 7), (5, 19), (7, 37)])
def test_a_hexagon_has_whole_rings(pointy, across, hexes):
    grid = HexGrid(GridSize(across, across), pointy, True)
    assert len(grid.spaces) == hexes
    assert sum(len(near) == 3 for near in grid.neighbours.values()) == 6


def test_an_area_is_read_from_names_and_blocks():
    grid = SquareGrid(GridSize(4, 3))
    assert grid.area("B2:a1, d3 a1") == [(0, 0), (1, 0), (0, 1), (1, 1), (3, 2)]
    with pytest.raises(ValueError, match="a1 to d3"):
        grid.area("e1")
