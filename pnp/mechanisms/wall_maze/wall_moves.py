"""Small changes to a maze that keep its wall count and its style."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from pnp.boards.maze_grid import MazeGrid
from pnp.mechanisms.wall_maze.styles import (
    STYLES,
    junctions,
    orbits,
    pillar_gutters,
    walls_with_pillars,
)


class Move(NamedTuple):
    opened: Sequence[int]
    closed: Sequence[int]
    #: In the pillars style, the pillar that the moved wall will belong to.
    pillar: int | None = None


class WallMover(ABC):
    """One maze's walls, without the fixed ones, and the moves that its style allows."""

    def __init__(self, grid: MazeGrid) -> None:
        self.grid = grid
        self.walls: list[int] = []
        #: Each wall's index in `walls`.
        self.places: dict[int, int] = {}

    def deal(self, random: Random) -> bool:
        """Start again from a plain draw. False if the draw got stuck."""
        if (walls := self._draw(random)) is None:
            return False
        self.walls, self.places = walls, {wall: place for place, wall in enumerate(walls)}
        return True

    @abstractmethod
    def _draw(self, random: Random) -> list[int] | None: ...

    @abstractmethod
    def propose(self, gutter: int, random: Random) -> Move | None:
        """A move that opens this gutter if it is walled, or else walls it. Nothing changes yet."""

    def apply(self, move: Move) -> None:
        for old, new in zip(move.opened, move.closed, strict=True):
            place = self.places[new] = self.places.pop(old)
            self.walls[place] = new

    def _open_among(self, gutters: Sequence[int], random: Random) -> int:
        while (gutter := random.choice(gutters)) in self.places:
            pass
        return gutter


class GroupMover(WallMover):
    """Moves a group of walls anywhere: one wall if scattered, or four if symmetric."""

    def __init__(self, grid: MazeGrid, count: int, style: str, groups: list[list[int]]) -> None:
        super().__init__(grid)
        self._place_walls = STYLES[style](grid, count)
        self._group = {gutter: group for group in groups for gutter in group}
        self._usable = list(self._group)

    def _draw(self, random: Random) -> list[int] | None:
        return self._place_walls(random)

    def propose(self, gutter: int, random: Random) -> Move | None:
        group = self._group
        if gutter not in group or len(self.walls) in (0, len(group)):
            return None
        if gutter in self.places:
            return Move(group[gutter], group[self._open_among(self._usable, random)])
        return Move(group[random.choice(self.walls)], group[gutter])


class PillarMover(WallMover):
    """Turns a wall about its pillar, or moves it to a pillar that has none. Spares go anywhere."""

    def __init__(self, grid: MazeGrid, count: int) -> None:
        super().__init__(grid)
        self._place_walls = walls_with_pillars(grid, count)
        self._gutters = pillar_gutters(grid)
        self._beside: dict[int, list[int]] = {}
        for pillar, gutters in enumerate(self._gutters):
            for gutter in gutters:
                self._beside.setdefault(gutter, []).append(pillar)
        self._pillar_of: dict[int, int | None] = {}
        self._wall_of: dict[int, int] = {}

    def _draw(self, random: Random) -> list[int] | None:
        if (walls := self._place_walls(random)) is None:
            return None
        self._pillar_of = walls
        self._wall_of = {pillar: wall for wall, pillar in walls.items() if pillar is not None}
        return list(walls)

    def propose(self, gutter: int, random: Random) -> Move | None:
        if gutter not in self._beside or len(self.walls) in (0, len(self.grid.free)):
            return None
        if gutter not in self.places:
            wall, beside = random.choice(self.walls), random.choice(self._beside[gutter])
            if self._pillar_of[wall] is None:
                return Move([wall], [gutter])
            return Move([self._wall_of.get(beside, wall)], [gutter], beside)
        if (pillar := self._pillar_of[gutter]) is None:
            return Move([gutter], [self._open_among(self.grid.free, random)])
        if (other := random.randrange(len(self._gutters))) not in self._wall_of:
            pillar = other
        spaces = [each for each in self._gutters[pillar] if each not in self.places]
        return Move([gutter], [random.choice(spaces)], pillar) if spaces else None

    def apply(self, move: Move) -> None:
        super().apply(move)
        [old], [new], pillar = move
        if (left := self._pillar_of.pop(old)) is not None:
            del self._wall_of[left]
        self._pillar_of[new] = pillar
        if pillar is not None:
            self._wall_of[pillar] = new


class TreeMover(WallMover):
    """Opens a wall of a perfect maze, and walls another gutter of the loop that this makes."""

    def __init__(self, grid: MazeGrid, count: int) -> None:
        super().__init__(grid)
        self._place_walls = STYLES["maze"](grid, count)
        self._exits = junctions(grid)
        self._ends = {
            gutter: (here, there) for here, ways in enumerate(self._exits) for there, gutter in ways
        }
        self._touching: dict[int, list[int]] = {}
        for gutters in pillar_gutters(grid):
            for gutter in gutters:
                self._touching.setdefault(gutter, []).extend(g for g in gutters if g in self._ends)
        #: Each junction's next junction and gutter on the way to the root, which is junction 0.
        self._up: dict[int, tuple[int, int]] = {}

    def _draw(self, random: Random) -> list[int] | None:
        walls = self._place_walls(random)
        walled, waiting, self._up = set(walls or ()), [0], {}
        for here in waiting:
            for there, gutter in self._exits[here]:
                if there and gutter not in walled and there not in self._up:
                    self._up[there] = here, gutter
                    waiting.append(there)
        return walls

    def propose(self, gutter: int, random: Random) -> Move | None:
        if gutter not in self._ends:
            return None
        if gutter in self.places:
            loop = self._loop(gutter)
            return Move([gutter], [random.choice(loop)]) if loop else None
        # Only walls that touch the gutter are tried: their loops are short, so little changes.
        near = [wall for wall in self._touching[gutter] if wall in self.places]
        random.shuffle(near)
        return next((Move([wall], [gutter]) for wall in near if gutter in self._loop(wall)), None)

    def apply(self, move: Move) -> None:
        super().apply(move)
        [gutter], [closed], _ = move
        here, parent = self._ends[gutter]
        if closed not in self._way_up(here):
            here, parent = parent, here
        # The branch that was cut off now hangs from the opened gutter.
        while gutter != closed:
            above, next_gutter = self._up[here]
            self._up[here] = parent, gutter
            here, parent, gutter = above, here, next_gutter

    def _loop(self, wall: int) -> list[int]:
        one, other = map(self._way_up, self._ends[wall])
        while one and other and one[-1] == other[-1]:
            del one[-1], other[-1]
        return one + other

    def _way_up(self, junction: int) -> list[int]:
        gutters, up = [], self._up
        while junction:
            junction, gutter = up[junction]
            gutters.append(gutter)
        return gutters


MOVERS: dict[str, Callable[[MazeGrid, int], WallMover]] = {
    "pillars": PillarMover,
    "scatter": lambda grid, count: GroupMover(grid, count, "scatter", [[g] for g in grid.free]),
    "maze": TreeMover,
    "symmetric": lambda grid, count: GroupMover(grid, count, "symmetric", orbits(grid)),
}
