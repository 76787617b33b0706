"""What never changes in a race: the doorways, the kit, and where a monster can walk.

A monster's place is the number of its space, or one of the two numbers after the last space:
`out` and `pad`. A set of places is the bits of an integer.
"""

from collections.abc import Iterator, Sequence

from pnp.boards.bits import members
from pnp.boards.maze_grid import MazeGrid
from pnp.boards.spaces import OPPOSITE, SIDES
from pnp.mechanisms.wall_maze.goals import seat_sides
from pnp.mechanisms.wall_maze.play.monster_race.kit import Kit
from pnp.mechanisms.wall_maze.play.monster_race.options import MonsterRacePlay
from pnp.mechanisms.wall_maze.routes import Openings
from pnp.mechanisms.wall_maze.steps import Floor

_CLOCKWISE = ("north", "east", "south", "west")


class RaceRules:
    def __init__(
        self, options: MonsterRacePlay, kit: Kit, grid: MazeGrid, seats: Sequence[str]
    ) -> None:
        self.options, self.kit, self.grid, self.seats = options, kit, grid, tuple(seats)
        self.floor = floor = Floor(grid)
        self.finder = finder = floor.finder
        self.out, self.pad = finder.area, finder.area + 1
        #: What a log calls each place that can be stepped on.
        self.names = [*(f"{x},{y}" for x, y in finder.counted_from_one), "out"]
        self.board = (1 << finder.area) - 1
        self.gutters = (1 << len(grid.edges)) - 1
        #: What a step to each side adds to a space's number.
        self.strides = {side: floor.number(step) for side, step in SIDES.items()}
        sides = list(seat_sides(seats).values())
        thresholds = {side: finder.bits(grid.doorway_spaces(side)) for side in grid.doors}
        self.doorways = list(thresholds.values())
        self.entrances = [thresholds[side] for side in sides]
        self.exits = [thresholds[OPPOSITE[side]] for side in sides]
        #: For each seat, the opening rounds in which it throws no action dice.
        self.waits = [0 if OPPOSITE[side] in sides else options.lone_wait for side in sides]
        self.clockwise = sorted(range(len(seats)), key=lambda seat: _CLOCKWISE.index(sides[seat]))
        #: Monsters are numbered across all teams, seat by seat.
        self.teams = [range(seat * kit.team, (seat + 1) * kit.team) for seat in range(len(seats))]

    def touching(self, openings: Openings, seat: int, place: int) -> int:
        """The spaces that a monster could step to or strike at, whoever stands there."""
        if place < self.out:
            return self.finder.beside(openings, 1 << place)
        return self.entrances[seat] if place == self.pad else 0

    def waves_from(self, openings: Openings, seat: int, place: int, others: int) -> Iterator[int]:
        """The places first reached with each step of one die. `others` are the taken spaces."""
        unseen, leaves = ~(others | 1 << place), self.exits[seat]
        wave, ahead = 1 << place, self.touching(openings, seat, place)
        for _ in range(self.options.steps):
            way_out = 1 << self.out if wave & leaves else 0
            wave = ahead & unseen
            yield wave | way_out
            unseen ^= wave
            ahead = self.finder.beside(openings, wave)

    def stops(self, openings: Openings, seat: int, place: int, others: int) -> int:
        """The other places where one die can leave a monster."""
        reached = 0
        for wave in self.waves_from(openings, seat, place, others):
            reached |= wave
        for doorway in self.doorways:
            free = doorway & ~others
            if not free & (free - 1):
                reached &= ~free  # stopping on the last free threshold would fill the doorway
        return reached

    def walk(self, openings: Openings, seat: int, place: int, others: int, to: int) -> list[int]:
        """The places stepped on, on a shortest way to one of the `stops`."""
        path: list[int] = []
        wanted = 1 << to
        waves = list(self.waves_from(openings, seat, place, others))
        steps = next((step for step, wave in enumerate(waves, 1) if wave & wanted), 0)
        for wave in reversed(waves[:steps]):
            path.append(here := next(members(wave & wanted)))
            wanted = self.exits[seat] if here == self.out else self.touching(openings, seat, here)
        return path[::-1]
