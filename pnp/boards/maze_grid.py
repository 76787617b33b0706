"""The rooms, gutters and pillars of a maze, and the names people give them."""

from dataclasses import dataclass, field
from functools import cached_property

from pnp.boards.squares import Square, every_square, on_grid, square_name
from pnp.spec.values import GridSize

#: The two rooms that a gutter separates, the western or northern first.
Gutter = tuple[Square, Square]


def between(one: Square, other: Square) -> Gutter:
    return (one, other) if one < other else (other, one)


def wall_name(gutter: Gutter) -> str:
    return f"{square_name(gutter[0])}-{square_name(gutter[1])}"


@dataclass(frozen=True)
class MazeGrid:
    """Walls are handled as positions in `gutters`. Codes depend on that order."""

    size: GridSize
    room_spaces: int = 1
    doors: dict[str, Square] = field(default_factory=dict)
    start: Square | None = None
    exit: Square | None = None

    @cached_property
    def rooms(self) -> list[Square]:
        return every_square(self.size)

    def holds(self, room: Square) -> bool:
        return on_grid(room, self.size)

    @cached_property
    def gutters(self) -> list[Gutter]:
        return [
            ((x, y), other)
            for x, y in self.rooms
            for other in ((x + 1, y), (x, y + 1))
            if self.holds(other)
        ]

    @cached_property
    def index(self) -> dict[Gutter, int]:
        return {gutter: position for position, gutter in enumerate(self.gutters)}

    @cached_property
    def names(self) -> list[str]:
        return [wall_name(gutter) for gutter in self.gutters]

    @cached_property
    def named(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(self.names)}

    @cached_property
    def links(self) -> dict[Square, list[tuple[Square, int]]]:
        """Each room's neighbours, with the gutter on the way to each."""
        links: dict[Square, list[tuple[Square, int]]] = {room: [] for room in self.rooms}
        for position, (one, other) in enumerate(self.gutters):
            links[one].append((other, position))
            links[other].append((one, position))
        return links

    @cached_property
    def pillars(self) -> dict[Square, list[int]]:
        """The four gutters at each inner pillar, keyed by the room to its north-west."""
        pillars = {}
        for x, y in self.rooms:
            if self.holds((x + 1, y + 1)):
                ring = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
                pillars[x, y] = [self.index[between(ring[i - 1], ring[i])] for i in range(4)]
        return pillars

    def touching(self, room: Square | None) -> frozenset[int]:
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
        return [position for position in range(len(self.gutters)) if position not in taken]

    def thresholds(self, side: str) -> list[Square]:
        """The spaces just inside a doorway."""
        span = self.room_spaces
        left, top = (span * place for place in self.doors[side])
        if side in ("north", "south"):
            return [(left + i, top + (span - 1) * (side == "south")) for i in range(span)]
        return [(left + (span - 1) * (side == "east"), top + i) for i in range(span)]
