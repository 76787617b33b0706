"""The rooms, gutters and pillars of a maze, and the names people give them."""

from dataclasses import dataclass, field
from functools import cached_property

from pnp.boards.spaces import Edge, Space, edge_between, edge_name
from pnp.boards.square_grid import SquareGrid


@dataclass(frozen=True)
class MazeGrid(SquareGrid):
    """Its spaces are rooms and its edges are gutters. A wall is an index into `edges`."""

    noun = "rooms"

    #: Figures move on smaller squares, of which this many lie along each side of a room.
    room_spaces: int = 1
    doors: dict[str, Space] = field(default_factory=dict)
    start: Space | None = None
    exit: Space | None = None

    @cached_property
    def wall_at(self) -> dict[Edge, int]:
        return {gutter: wall for wall, gutter in enumerate(self.edges)}

    @cached_property
    def wall_names(self) -> list[str]:
        return [edge_name(gutter) for gutter in self.edges]

    @cached_property
    def wall_by_name(self) -> dict[str, int]:
        return {name: wall for wall, name in enumerate(self.wall_names)}

    @cached_property
    def links(self) -> dict[Space, list[tuple[Space, int]]]:
        """Each room's neighbours, with the gutter on the way to each."""
        links: dict[Space, list[tuple[Space, int]]] = {room: [] for room in self.spaces}
        for wall, (one, other) in enumerate(self.edges):
            links[one].append((other, wall))
            links[other].append((one, wall))
        return links

    @cached_property
    def pillars(self) -> dict[Space, list[int]]:
        """The four gutters at each inner pillar, keyed by the room to its north-west."""
        pillars = {}
        for x, y in self.spaces:
            if self.holds((x + 1, y + 1)):
                ring = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
                pillars[x, y] = [self.wall_at[edge_between(ring[i - 1], ring[i])] for i in range(4)]
        return pillars

    def touching(self, room: Space | None) -> frozenset[int]:
        """The gutters that touch a room, if only at a corner."""
        if room is None:
            return frozenset()
        corners = [(room[0] - left, room[1] - up) for left in (0, 1) for up in (0, 1)]
        return frozenset(gutter for corner in corners for gutter in self.pillars.get(corner, []))

    @cached_property
    def banned(self) -> frozenset[int]:
        """Gutters that never take a wall."""
        return self.touching(self.start)

    @cached_property
    def fixed(self) -> frozenset[int]:
        """Gutters that every layout walls."""
        return self.touching(self.exit)

    @cached_property
    def free(self) -> list[int]:
        taken = self.banned | self.fixed
        return [wall for wall in range(len(self.edges)) if wall not in taken]

    def doorway_spaces(self, side: str) -> list[Space]:
        """The spaces just inside a doorway."""
        span = self.room_spaces
        left, top = (span * place for place in self.doors[side])
        if side in ("north", "south"):
            return [(left + i, top + (span - 1) * (side == "south")) for i in range(span)]
        return [(left + (span - 1) * (side == "east"), top + i) for i in range(span)]
