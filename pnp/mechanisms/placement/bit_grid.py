"""A board whose sites are bits of an integer, so that a set of them is moved or tested at once.

A site is a space or, on a maze board, a gutter. The two never share a bit.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from pnp.boards.bits import bits_of, members
from pnp.boards.grid import Grid
from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import Space, edge_between, edge_name

#: For each direction: the spaces from which a step is open, and how far it shifts their bits.
Ways = Sequence[tuple[int, int]]

_TURNS: dict[str, Callable[[float, float], tuple[float, float]]] = {
    "half-turn": lambda x, y: (-x, -y),
    "quarter-turn": lambda x, y: (-y, x),
    "mirror": lambda x, y: (-x, y),
}


class BitGrid:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        #: A map's places have links between them, and no rows, rim or directions.
        self.is_map = not grid.directions
        axial = {space: grid.axial(space) for space in grid.spaces}
        xs, ys = zip(*axial.values(), strict=True)
        left, top = min(xs), min(ys)
        self._stride: int = max(xs) - left + 1
        self.site: dict[Space, int] = {
            s: (y - top) * self._stride + x - left for s, (x, y) in axial.items()
        }
        self.space = {site: space for space, site in self.site.items()}
        self.spaces = bits_of(self.space)
        self._span = self.spaces.bit_length()
        edges = grid.edges if isinstance(grid, MazeGrid) else []
        #: Gutters to the east of a room come after the spaces, then those to the south.
        self.edge = {self.site[a] + self._span * (1 + (a[0] == b[0])): (a, b) for a, b in edges}
        self.gutters, self.gutter_sites = bits_of(self.edge), list(self.edge)
        #: Every site's name, in reading order.
        self.names = {site: grid.name(space) for site, space in self.space.items()}
        self.names |= {site: edge_name(edge) for site, edge in self.edge.items()}
        self._rank = {site: rank for rank, site in enumerate(self.names)}
        ways = self._links() if self.is_map else map(self._way, grid.directions)
        self.ways: Ways = [way for way in ways if way[0]]
        if self.is_map:
            self.ways = _LinkedWays(self.ways, self._span)
        self.rim = self.mask(s for s, n in grid.neighbours.items() if len(n) < len(grid.directions))
        self.within = cache(self._within)

    def mask(self, spaces: Iterable[Space]) -> int:
        return bits_of(map(self.site.__getitem__, spaces))

    def in_order(self, sites: int) -> list[int]:
        return sorted(members(sites), key=self._rank.__getitem__)

    def named(self, sites: int) -> list[str]:
        return [self.names[site] for site in self.in_order(sites)]

    def open_ways(self, walls: int) -> Ways:
        if not walls:
            return self.ways
        east, south, down = walls >> self._span & self.spaces, walls >> 2 * self._span, self._stride
        closed = {1: east, -1: east << 1, down: south, -down: south << down}
        return [(starts & ~closed[shift], shift) for starts, shift in self.ways]

    def gutters_beside(self, rooms: int) -> int:
        east, south = rooms | rooms >> 1, rooms | rooms >> self._stride
        return (east << self._span | south << 2 * self._span) & self.gutters

    def images(self, symmetry: str) -> dict[int, int] | None:
        """Where a turn or a mirror takes each site; None if it takes some off the board."""
        centres = {space: self.grid.centre(space) for space in self.grid.spaces}
        xs, ys = zip(*centres.values(), strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        offsets = {
            s: (round(x - middle[0], 3), round(y - middle[1], 3)) for s, (x, y) in centres.items()
        }
        at = {offset: space for space, offset in offsets.items()}
        turned = {space: _TURNS[symmetry](*offset) for space, offset in offsets.items()}
        if not all(offset in at for offset in turned.values()):
            return None
        to = {space: at[offset] for space, offset in turned.items()}
        gutter = {edge: site for site, edge in self.edge.items()}
        images = {self.site[space]: self.site[image] for space, image in to.items()}
        return images | {
            site: gutter[edge_between(to[a], to[b])] for site, (a, b) in self.edge.items()
        }

    def _way(self, direction: str) -> tuple[int, int]:
        steps = ((site, self.grid.step(space, direction)) for space, site in self.site.items())
        shifts = {site: self.site[to] - site for site, to in steps if to in self.site}
        return bits_of(shifts), next(iter(shifts.values()), 0)

    def _links(self) -> Iterator[tuple[int, int]]:
        """All the links that shift a bit equally far are one direction."""
        starts: dict[int, int] = {}
        for space, site in self.site.items():
            for near in self.grid.neighbours[space]:
                shift = self.site[near] - site
                starts[shift] = starts.get(shift, 0) | 1 << site
        return ((starts[shift], shift) for shift in sorted(starts))

    def _within(self, steps: int) -> dict[int, int]:
        """For each space, all that lie within so many steps on the empty board, itself included."""
        reach = {}
        for site in self.space:
            near = 1 << site
            for _ in range(min(steps, sum(self.grid.size))):
                if near == (near := near | stepped(near, self.ways)):
                    break
            reach[site] = near
        return reach


class _LinkedWays(list[tuple[int, int]]):
    """A map has about as many ways as links, so it is quicker to look up each place."""

    def __init__(self, ways: Ways, places: int) -> None:
        super().__init__(ways)
        self.beside = [stepped(1 << site, ways) for site in range(places)]


def stepped(spaces: int, ways: Ways) -> int:
    """Where one step from any of these spaces can lead."""
    reached = 0
    if type(ways) is _LinkedWays:
        while spaces:
            site = spaces.bit_length() - 1
            reached |= ways.beside[site]
            spaces ^= 1 << site
        return reached
    for starts, shift in ways:
        reached |= (spaces & starts) << shift if shift > 0 else (spaces & starts) >> -shift
    return reached


def clusters(spaces: int, ways: Ways) -> Iterator[int]:
    """The sets that steps join these spaces into."""
    while spaces:
        cluster = edge = spaces & -spaces
        spaces ^= edge
        while edge := stepped(edge, ways) & spaces:
            cluster |= edge
            spaces ^= edge
        yield cluster
