"""A race in progress. An action is a whole turn."""

from collections.abc import Collection, Iterable, Sequence
from copy import copy
from typing import Self

from pnp.engines.state import GOAL, Outcome, State
from pnp.mechanisms.heights.options import HeightsSetup
from pnp.mechanisms.heights.play.options import ColumnRacePlay
from pnp.mechanisms.heights.rules import RacePosition, RaceRules, Terrain, Turn

STALEMATE = "stalemate"
STAY, STEP, DROP, CLIMB = "stay", "step", "drop", "climb"


def kind_name(move: str, blocks: bool) -> str:
    return f"block and {move}" if blocks else move


class Race(RaceRules):
    """The rules of a turn, with those that end a game in which nobody gets home."""

    def __init__(self, terrain: Terrain, setup: HeightsSetup, play: ColumnRacePlay) -> None:
        super().__init__(terrain, setup.ceiling, play.turn_rules())
        self.rounds = setup.rounds
        self.tie_winner = {"draw": None, "opener": 0, "second": 1}[play.tie]

    def following(self, position: RacePosition) -> dict[Turn, RacePosition]:
        lines = range(len(self.lines))
        return {turn: then for line in lines for turn, then in self.turns(position, line)}

    def nearer(self, position: RacePosition) -> int | None:
        """Who wins if play stops here."""
        first, second = (self.distance(cube, seat) for seat, cube in enumerate(position.cubes))
        return self.tie_winner if first == second else int(second < first)


class RaceState(State[Turn]):
    def __init__(self, race: Race) -> None:
        self.race, self.order = race, (0, 1)
        self._enter(race.start)

    def _enter(self, position: RacePosition) -> None:
        race = self.race
        self.position, self.actor, self.turns = position, position.mover, position.played
        #: What each legal turn leads to. Clones share it, so it is replaced and never changed.
        self.following: dict[Turn, RacePosition] = {}
        if (winner := race.winner(position)) is not None:
            self.outcome = Outcome(winner, GOAL)
            return
        if self.turns < 2 * race.rounds:
            self.following = race.following(position)
        if not self.following:
            self.outcome = Outcome(race.nearer(position), STALEMATE)

    def legal_actions(self) -> Sequence[Turn]:
        return list(self.following)

    def apply(self, action: Turn) -> None:
        self._enter(self.following[action])

    def clone(self) -> Self:
        return copy(self)

    def kind(self, action: Turn) -> str:
        return kind_name(self._move(action), self._blocks(action.line))

    def kinds_on_offer(self) -> Collection[str]:
        blocks = [self._blocks(line) for line in range(len(self.race.lines))]
        return {kind_name(self._move(turn), blocks[turn.line]) for turn in self.following}

    def _move(self, turn: Turn) -> str:
        if not turn.steps:
            return STAY
        raises, way = self.following[turn].raises, (self.position.cubes[self.actor], *turn.steps)
        heights = [self.race.height(raises, square) for square in way]
        if heights != sorted(heights, reverse=True):
            return CLIMB
        return STEP if heights[0] == heights[-1] else DROP

    def _blocks(self, line: int) -> bool:
        """Whether raising it leaves one of the rival's next steps towards its goal uphill."""
        race, raises, rival = self.race, self.position.raises, 1 - self.actor
        cube, far, squares = self.position.cubes[rival], race.distances[rival], race.lines[line]
        return cube not in squares and any(
            far[ahead] < far[cube] and race.height(raises, ahead) >= race.height(raises, cube)
            for ahead in race.grid.neighbours[cube]
            if ahead in squares
        )

    def standings(self) -> Sequence[float]:
        return [-self.race.distance(cube, seat) for seat, cube in enumerate(self.position.cubes)]

    def occupied(self) -> Iterable[tuple[int, int]]:
        return self.position.cubes
