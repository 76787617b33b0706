"""The rules of a race over rising columns, for the solver and the rulebook's examples alike."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pnp.boards.spaces import Space, parse_space, space_name
from pnp.boards.square_grid import SquareGrid
from pnp.problems import excerpt
from pnp.spec.values import GridSize

#: Base heights, a row at a time from a1.
Terrain = tuple[tuple[int, ...], ...]
#: How often each line has risen: the lettered files first, then the numbered ranks.
Raises = tuple[int, ...]

CORNER_BASE = 1

# Every terrain that a search tries has the same neighbours.
_square_grid = cache(SquareGrid)
_TURN = re.compile(r"([a-z]|[0-9]{1,2})\s*:\s*(.*)")


class Turn(NamedTuple):
    line: int
    steps: tuple[Space, ...] = ()


class RacePosition(NamedTuple):
    raises: Raises
    cubes: tuple[Space, Space]
    #: Whether the player to move has a second step.
    bonus: bool = False
    played: int = 0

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


class RaceRules:
    def __init__(self, terrain: Terrain, ceiling: int) -> None:
        self.terrain, self.ceiling = terrain, ceiling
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

    def height(self, raises: Raises, square: Space) -> int:
        x, y = square
        return self.terrain[y][x] + raises[x] + raises[self._files + y]

    def distance(self, square: Space, player: int) -> int:
        x, y = self.goals[player]
        return abs(square[0] - x) + abs(square[1] - y)

    def winner(self, position: RacePosition) -> int | None:
        return next((p for p in (0, 1) if position.cubes[p] == self.goals[p]), None)

    def raised(self, position: RacePosition, line: int) -> Raises | None:
        """The tracks once this line has risen; None if it has a column at the ceiling."""
        raises = position.raises
        if self._highest_base + position.played >= self.ceiling and any(
            self.height(raises, square) >= self.ceiling for square in self.lines[line]
        ):
            return None
        return (*raises[:line], raises[line] + 1, *raises[line + 1 :])

    def steps(self, raises: Raises, start: Space, rival: Space) -> list[tuple[Space, bool]]:
        """Where one step may go, and whether it is a drop."""
        here = self.height(raises, start)
        return [
            (square, there < here)
            for square in self.grid.neighbours[start]
            if square != rival and (there := self.height(raises, square)) <= here
        ]

    def turns(self, position: RacePosition, line: int) -> Iterator[tuple[Turn, RacePosition]]:
        """Every legal turn that raises this line, and what it leads to."""
        if (raises := self.raised(position, line)) is None:
            return
        mover, played = position.mover, position.played + 1
        start, rival = position.cubes[mover], position.cubes[1 - mover]
        yield Turn(line), RacePosition(raises, position.cubes, False, played)
        for first, dropped in self.steps(raises, start, rival):
            cubes = (rival, first) if mover else (first, rival)
            yield Turn(line, (first,)), RacePosition(raises, cubes, dropped, played)
            if position.bonus and first != self.goals[mover]:
                for second, again in self.steps(raises, first, rival):
                    cubes = (rival, second) if mover else (second, rival)
                    after = RacePosition(raises, cubes, dropped or again, played)
                    yield Turn(line, (first, second)), after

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
