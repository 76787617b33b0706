"""Single steps and straight lines, by the same openings that routes are found through."""

from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import SIDES, Space, beside, edge_between
from pnp.mechanisms.wall_maze.routes import Openings, RouteFinder


class Floor:
    """A maze's spaces. One just past the rim is outside a doorway, or in the outer wall."""

    def __init__(self, grid: MazeGrid) -> None:
        self.grid, self.finder = grid, RouteFinder(grid)

    def room(self, space: Space) -> Space:
        return space[0] // self.grid.room_spaces, space[1] // self.grid.room_spaces

    def holds(self, space: Space) -> bool:
        return self.grid.holds(self.room(space))

    def number(self, space: Space) -> int:
        """Its bit in the finder's sets of spaces, and its index in `finder.spaces`."""
        return space[1] * self.finder.width + space[0]

    def gutter(self, space: Space, side: str) -> int | None:
        """The inner gutter that a step crosses, if it crosses one."""
        return self.grid.wall_at.get(edge_between(self.room(space), self.room(beside(space, side))))

    def ways(self, space: Space) -> list[tuple[int, int | None]]:
        """The number of each neighbour on the board, with any gutter on the way to it."""
        sides = (side for side in SIDES if self.holds(beside(space, side)))
        return [(self.number(beside(space, side)), self.gutter(space, side)) for side in sides]

    def is_barred(self, openings: Openings, space: Space, side: str) -> bool:
        """Whether a wall, inner or outer, stands on this side of a space."""
        ahead, finder = beside(space, side), self.finder
        if self.holds(space) and self.holds(ahead):
            return not finder.beside(openings, 1 << self.number(space)) >> self.number(ahead) & 1
        rooms = {self.room(space), self.room(ahead)}
        doorways = [{room, beside(room, door)} for door, room in self.grid.doors.items()]
        return len(rooms) > 1 and rooms not in doorways

    def line(self, openings: Openings, space: Space, side: str) -> list[Space]:
        """A space, and those straight on from it up to the first wall or the rim."""
        spaces = [space]
        if not self.holds(space):
            if not self.holds(beside(space, side)) or self.is_barred(openings, space, side):
                return spaces
            spaces.append(beside(space, side))
        for _ in range(self.finder.ray(openings, 1 << self.number(spaces[-1]), side).bit_count()):
            spaces.append(beside(spaces[-1], side))
        return spaces
