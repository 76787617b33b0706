"""The rules of a race over rising columns, for the solver, the bots and the rulebook alike."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from math import inf
from typing import Literal, NamedTuple

from pnp.boards.spaces import Space, parse_space, space_name
from pnp.boards.square_grid import SquareGrid
from pnp.problems import excerpt
from pnp.spec.values import GridSize

#: Base heights, a row at a time from a1.
Terrain = tuple[tuple[int, ...], ...]
#: How often each line has risen: the lettered files first, then the numbered ranks.
Raises = tuple[int, ...]
#: The squares that a cube steps on in one turn.
Way = tuple[Space, ...]

CORNER_BASE = 1

# Every terrain that a search tries has the same neighbours.
_square_grid = cache(SquareGrid)
_TURN = re.compile(r"([a-z]|[0-9]{1,2})\s*:\s*(.*)")


class Turn(NamedTuple):
    line: int
    steps: Way = ()


class TurnRules(NamedTuple):
    """What a turn allows. Layouts are judged, and examples drawn, with these defaults."""

    steps: int = 1
    bonus_steps: int = 1
    opening_bonus: bool = False
    climb: int = 0
    lines: Literal["any", "occupied", "own"] = "any"
    must_advance: bool = False
    climb_after_stall: bool = False


USUAL_TURN = TurnRules()


class RacePosition(NamedTuple):
    raises: Raises
    cubes: tuple[Space, Space]
    #: Whether the player to move holds the bonus.
    bonus: bool = False
    played: int = 0
    #: Whether the player to move may step up any height, because the rival has just stalled.
    may_climb: bool = False

    @property
    def mover(self) -> int:
        """0 for the opener, 1 for the second player."""
        return self.played % 2


def corners(size: GridSize) -> tuple[Space, Space]:
    """Where the opener and the second player start. Each is the other's goal."""
    return (0, 0), (size.columns - 1, size.rows - 1)


def flat_terrain(size: GridSize) -> Terrain:
    return tuple(
        tuple(CORNER_BASE * ((x, y) in corners(size)) for x in range(size.columns))
        for y in range(size.rows)
    )


@cache
def _crossings(size: GridSize) -> dict[Space, list[tuple[Space, int, int, int, int]]]:
    """Each square's neighbours, with their x and y, and the lines that a step enters and leaves.

    The line along which a step runs lifts both of its squares, so it makes no difference.
    """
    files, grid = size.columns, _square_grid(size)
    return {
        (x, y): [
            ((u, v), u, v, u, x) if v == y else ((u, v), u, v, files + v, files + y)
            for u, v in grid.neighbours[x, y]
        ]
        for x, y in grid.spaces
    }


@cache
def _distances(size: GridSize) -> list[dict[Space, int]]:
    squares = _square_grid(size).spaces
    return [{(x, y): abs(x - u) + abs(y - v) for x, y in squares} for u, v in corners(size)[::-1]]


class RaceRules:
    def __init__(self, terrain: Terrain, ceiling: int, turn: TurnRules = USUAL_TURN) -> None:
        self.terrain, self.ceiling, self.turn = terrain, ceiling, turn
        self.size = columns, rows = GridSize(len(terrain[0]), len(terrain))
        self.grid = _square_grid(self.size)
        files = [[(x, y) for y in range(rows)] for x in range(columns)]
        ranks = [[(x, y) for x in range(columns)] for y in range(rows)]
        self.lines = files + ranks
        self.line_names = [*self.grid.column_names, *self.grid.row_names]
        self.start = RacePosition((0,) * len(self.lines), corners(self.size))
        self.goals = corners(self.size)[::-1]
        self._files = columns
        self._highest_base = max(map(max, terrain))
        self._columns = [
            (base, x, columns + y) for y, row in enumerate(terrain) for x, base in enumerate(row)
        ]
        self._crossings = _crossings(self.size)
        #: For each player, every square's steps from the goal, ignoring heights.
        self.distances = _distances(self.size)

    def height(self, raises: Raises, square: Space) -> int:
        x, y = square
        return self.terrain[y][x] + raises[x] + raises[self._files + y]

    def heights(self, raises: Raises) -> list[int]:
        """Every column's height, a row at a time from a1."""
        return [base + raises[file] + raises[rank] for base, file, rank in self._columns]

    def distance(self, square: Space, player: int) -> int:
        return self.distances[player][square]

    def winner(self, position: RacePosition) -> int | None:
        return next((p for p in (0, 1) if position.cubes[p] == self.goals[p]), None)

    def raised(self, position: RacePosition, line: int) -> Raises | None:
        """The tracks once this line has risen; None if it may not rise."""
        raises = position.raises
        if self._highest_base + position.played >= self.ceiling and any(
            self.height(raises, square) >= self.ceiling for square in self.lines[line]
        ):
            return None
        if self.turn.lines != "any":
            cubes = [position.cubes[position.mover]] if self.turn.lines == "own" else position.cubes
            if not any(cube in self.lines[line] for cube in cubes):
                return None
        return (*raises[:line], raises[line] + 1, *raises[line + 1 :])

    def steps(
        self, raises: Raises, start: Space, rival: Space, may_climb: bool = False
    ) -> list[tuple[Space, bool]]:
        """Where one step may go, and whether it is a drop."""
        terrain, most = self.terrain, inf if may_climb else self.turn.climb
        base = terrain[start[1]][start[0]]
        return [
            (square, rise < 0)
            for square, x, y, onto, off in self._crossings[start]
            if (rise := terrain[y][x] - base + raises[onto] - raises[off]) <= most
            and square != rival
        ]

    def turns(self, position: RacePosition, line: int) -> list[tuple[Turn, RacePosition]]:
        """Every legal turn that raises this line, and what it leads to."""
        if (raises := self.raised(position, line)) is None:
            return []
        return [
            (Turn(line, way), self.after(position, raises, way, dropped))
            for way, dropped in self.ways(position, raises)
        ]

    def ways(self, position: RacePosition, raises: Raises) -> list[tuple[Way, bool]]:
        """Where the mover's cube may go once a line has risen, and whether it drops on the way."""
        mover, turn = position.played % 2, self.turn
        start, rival = position.cubes[mover], position.cubes[1 - mover]
        ways: list[tuple[Way, bool]] = [((), False)]
        most = turn.steps + turn.bonus_steps * position.bonus
        for square, drops in self.steps(raises, start, rival, position.may_climb):
            ways.append(((square,), drops))
            if most > 1:
                ways += self._longer(position, raises, ways[-1], most)
        if turn.must_advance:
            far = self.distances[mover]
            return [each for each in ways[1:] if far[each[0][-1]] < far[start]] or ways[:1]
        return ways

    def _longer(
        self, position: RacePosition, raises: Raises, begun: tuple[Way, bool], most: int
    ) -> Iterator[tuple[Way, bool]]:
        """Every way of up to `most` steps that carries on from one that is begun."""
        (way, dropped), mover = begun, position.played % 2
        if way[-1] == self.goals[mover]:
            return
        rival = position.cubes[1 - mover]
        for square, drops in self.steps(raises, way[-1], rival, position.may_climb):
            yield (longer := ((*way, square), dropped or drops))
            if len(way) + 1 < most:
                yield from self._longer(position, raises, longer, most)

    def after(
        self, position: RacePosition, raises: Raises, way: Way, dropped: bool
    ) -> RacePosition:
        """What one of `ways` leads to."""
        played, (first, second), turn = position.played, position.cubes, self.turn
        start = second if played % 2 else first
        end, far = way[-1] if way else start, self.distances[played % 2]
        return RacePosition(
            raises,
            (first, end) if played % 2 else (end, second),
            dropped or (turn.opening_bonus and not played),
            played + 1,
            turn.climb_after_stall and far[end] >= far[start],
        )

    def play(self, position: RacePosition, turn: Turn) -> RacePosition:
        """Raises ValueError if the turn is against the rules."""
        if self.winner(position) is None:
            for legal, after in self.turns(position, turn.line):
                if legal == turn:
                    return after
        raise ValueError(
            f"Turn {position.played + 1}, '{self.written([turn])}', is against the rules. "
            "A cube takes one step, or two after its rival's drop, and never a step up."
        )

    def written(self, turns: Sequence[Turn]) -> str:
        return ", ".join(
            f"{self.line_names[line]}:{'-'.join(map(space_name, steps))}" for line, steps in turns
        )

    def read(self, text: str) -> list[Turn]:
        """Turns as `written` gives them. Raises ValueError for anything else."""
        turns = []
        for item in filter(None, map(str.strip, text.lower().split(","))):
            match = _TURN.fullmatch(item)
            names = match[2].split("-") if match and match[2] else []
            steps = tuple(square for name in names if (square := parse_space(name)))
            if not match or match[1] not in self.line_names or len(steps) < len(names):
                raise ValueError(
                    f"{excerpt(item)} is not a turn. Write the line raised, a colon, "
                    "and the squares stepped on: a:b1, 5:c2-c3, or c: for no step."
                )
            turns.append(Turn(self.line_names.index(match[1]), steps))
        return turns
