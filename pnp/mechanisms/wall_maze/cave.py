"""What a pawn can do among a cave's walls: where it can walk, shoot, demolish and build."""

from collections.abc import Iterable, Iterator

from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import SIDES, Space
from pnp.mechanisms.wall_maze.routes import Openings, RouteFinder


def members(bits: int) -> Iterator[int]:
    """The numbers in a set that is held as bits, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class CaveMap:
    """The board without its walls. Rooms are numbered row by row, and a set of them is bits."""

    def __init__(self, grid: MazeGrid) -> None:
        self.grid, self.finder = grid, RouteFinder(grid)
        self.spaces = self.finder.spaces
        self.number = {space: room for room, space in enumerate(self.spaces)}
        #: Each is a number past the last room if the board has none, as in an excerpt.
        self.start, self.exit = (self._room(space) for space in (grid.start, grid.exit))
        #: For each room: its neighbours, each with the gutter between.
        self.links = [
            [(self.number[there], gutter) for there, gutter in grid.links[here]]
            for here in self.spaces
        ]
        self.gutters = [sum(1 << gutter for _, gutter in at) for at in self.links]
        self.banned = sum(1 << gutter for gutter in grid.banned)

    def _room(self, space: Space | None) -> int:
        return self.number[space] if space else len(self.spaces)

    def walled(self, walls: Iterable[int]) -> "Cave":
        standing = set(walls)
        return Cave(self, sum(1 << wall for wall in standing), self.finder.openings(standing), {})


class Cave:
    """The board with one set of walls. It never changes, so it remembers what it works out."""

    def __init__(
        self, board: CaveMap, walls: int, openings: Openings, family: dict[int, "Cave"]
    ) -> None:
        self.board, self.walls, self.openings = board, walls, openings
        #: The caves that one game has made by building and demolishing, by their walls.
        self._family = family
        self._walks: dict[int, list[int]] = {}
        self._sights: dict[int, int] = {}
        self._threats: dict[int, int] = {}
        family[walls] = self

    def toggled(self, gutter: int) -> "Cave":
        """The cave after a wall is built in that gutter, or demolished there."""
        walls = self.walls ^ 1 << gutter
        if known := self._family.get(walls):
            return known
        openings = self.board.finder.moved(self.openings, [gutter], [])
        return Cave(self.board, walls, openings, self._family)

    def walks(self, room: int, steps: int) -> list[int]:
        """The rooms where a walk may stand after each number of steps, up to at least `steps`.

        It may double back, but nothing leads on from the exit.
        """
        walks = self._walks.get(room) or self._walks.setdefault(room, [1 << room])
        while len(walks) <= steps:
            inside = walks[-1] & ~(1 << self.board.exit)
            walks.append(self.board.finder.beside(self.openings, inside))
        return walks

    def path(self, room: int, end: int, steps: int) -> list[int]:
        """The rooms stepped on in one walk of exactly that length, which must exist."""
        walks, path = self.walks(room, steps), [end]
        for earlier in walks[steps - 1 : 0 : -1]:
            before = self.board.finder.beside(self.openings, 1 << path[-1])
            path.append(next(members(earlier & before & ~(1 << self.board.exit))))
        return path[::-1]

    def line_of_fire(self, room: int, side: str) -> int:
        """The rooms that way, up to the first wall or the border."""
        return self.board.finder.ray(self.openings, 1 << room, side)

    def in_range(self, room: int) -> int:
        """The rooms that a shot from here can reach. Nobody shoots from the start."""
        if (rooms := self._sights.get(room)) is None:
            sides = () if room == self.board.start else SIDES
            rooms = self._sights[room] = sum(self.line_of_fire(room, side) for side in sides)
        return rooms

    def demolitions(self, room: int) -> dict[int, int]:
        """Each wall of a room, with the room behind it."""
        links = self.board.links[room]
        return {gutter: behind for behind, gutter in links if self.walls >> gutter & 1}

    def building_sites(self, room: int) -> int:
        """The empty gutters of each room that is next to this one and open to it."""
        board, sites = self.board, 0
        for neighbour, gutter in board.links[room]:
            if not self.walls >> gutter & 1:
                sites |= board.gutters[neighbour]
        return sites & ~self.walls & ~board.banned

    def unsafe(self, rooms: int) -> int:
        """Those of the rooms where a pawn can be hit: not on the start, nor once it is out."""
        return rooms & ~(1 << self.board.start | 1 << self.board.exit)

    def threatened(self, room: int) -> int:
        """The rooms where a pawn could be hit from here, by a shot or a demolition."""
        if (rooms := self._threats.get(room)) is None:
            behind = sum(1 << each for each in self.demolitions(room).values())
            rooms = self._threats[room] = self.unsafe(self.in_range(room) | behind)
        return rooms

    def victims(self, struck: int, pawns: Iterable[int]) -> list[int]:
        """Which of the pawns go back to the start when these rooms are hit."""
        struck = self.unsafe(struck)
        return [pawn for pawn, room in enumerate(pawns) if struck >> room & 1]

    def stops(self, room: int, steps: int, rivals: Iterable[int]) -> int:
        """Where a move may end: never with a rival, except on the start or in the exit."""
        rooms, board = self.walks(room, steps)[steps], self.board
        for rival in rivals:
            if rival != board.start and rival != board.exit:
                rooms &= ~(1 << rival)
        return rooms
