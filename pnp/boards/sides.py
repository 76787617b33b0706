"""The sides and corners of spaces, in widths of a space from the centre of a1."""

from collections.abc import Collection, Iterator
from math import dist, floor, pi, tan

from pnp.boards.grid import Grid
from pnp.boards.spaces import Space

#: Rounded, so that the spaces that meet at a corner agree on it.
Corner = tuple[float, float]

_SLANT = 0.5**0.5
#: A step of 1 towards each point of the compass.
COMPASS = {
    "north": (0.0, -1.0),
    "north-east": (_SLANT, -_SLANT),
    "east": (1.0, 0.0),
    "south-east": (_SLANT, _SLANT),
    "south": (0.0, 1.0),
    "south-west": (-_SLANT, _SLANT),
    "west": (-1.0, 0.0),
    "north-west": (-_SLANT, -_SLANT),
}
_SPELLINGS = {
    spelling: name
    for name in COMPASS
    for spelling in (name, name.replace("-", ""), "".join(word[0] for word in name.split("-")))
}


def compass_point(word: str) -> str | None:
    """The full name of `ne`, `northeast` or `north-east`."""
    return _SPELLINGS.get(word)


def side_between(grid: Grid, space: Space, other: Space) -> tuple[Corner, Corner]:
    """The ends of the side that two neighbours share, clockwise round the first."""
    (x, y), (u, v) = grid.centre(space), grid.centre(other)
    half = tan(pi / len(grid.directions)) / 2
    middle_x, middle_y, across, down = (x + u) / 2, (y + v) / 2, (y - v) * half, (u - x) * half
    return (
        (round(middle_x - across, 4), round(middle_y - down, 4)),
        (round(middle_x + across, 4), round(middle_y + down, 4)),
    )


def around(grid: Grid, space: Space) -> list[Space]:
    """The neighbours of a space, with those that are off the board."""
    return [grid.step(space, way) for way in grid.directions]


def spaces_at(grid: Grid, corner: Corner) -> list[Space]:
    """The spaces that meet at a corner, with those that are off the board."""
    across, down = grid.centre((2, 2))
    column, row = floor(2 * corner[0] / across), floor(2 * corner[1] / down)
    near = ((column + x, row + y) for y in (-1, 0, 1) for x in (-1, 0, 1))
    return [space for space in near if dist(grid.centre(space), corner) < 0.75]


def outlines(grid: Grid, spaces: Collection[Space]) -> Iterator[list[list[Corner]]]:
    """For each connected patch of the spaces, its borders. The patch lies to the right of each."""
    left = dict.fromkeys(spaces)
    while left:
        patch = [left.popitem()[0]]
        onward: dict[Corner, list[Corner]] = {}
        for space in patch:
            for near in around(grid, space):
                if near in left:
                    del left[near]
                    patch.append(near)
                elif near not in spaces:
                    start, end = side_between(grid, space, near)
                    onward.setdefault(start, []).append(end)
        yield list(_loops(onward))


def _loops(onward: dict[Corner, list[Corner]]) -> Iterator[list[Corner]]:
    for start, ends in onward.items():
        while ends:
            loop = [start]
            while (corner := onward[loop[-1]].pop()) != start:
                loop.append(corner)
            yield loop
