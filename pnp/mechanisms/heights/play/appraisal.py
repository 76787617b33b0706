"""How good a position looks, without playing on from it."""

from functools import cache

from pnp.mechanisms.heights.play.state import Race
from pnp.mechanisms.heights.rules import RacePosition, Raises
from pnp.spec.values import GridSize

#: Above any score of a game that goes on.
WON = 1_000_000
#: What a turn is worth. Scores are whole numbers of half turns, so ties are exact and common.
_TURN = 2


class Appraisal:
    """Scores positions for one decision, remembering the routes over each ground that it sees."""

    def __init__(self, race: Race) -> None:
        self.race = race
        self._routes: dict[Raises, tuple[list[int], list[int]]] = {}
        self._onward, self._bonus = _steps_onward(race.size), _TURN * race.turn.bonus_steps
        # Every height that a step can rise or fall; a fall indexes from the end.
        most = race.ceiling
        self._costs = [self._step_cost(rise) for rise in range(most + 1)] + [_TURN] * most

    def score(self, position: RacePosition) -> int:
        """For the player who has just moved."""
        raises, ((x, y), (u, v)), bonus, played, may_climb = position
        race, (columns, rows) = self.race, self.race.size
        # The second player's squares are counted from the far corner.
        u, v = columns - 1 - u, rows - 1 - v
        first_away, second_away = columns + rows - 2 - x - y, columns + rows - 2 - u - v
        if not (first_away and second_away):
            return WON - played
        if not (left := 2 * race.rounds - played):
            return self.stopped(position)
        routes = self._routes.get(raises) or self._find_routes(raises)
        first, second = routes[0][y * columns + x], routes[1][v * columns + u]
        # Walls that there is no time left to cross count half, as distance will decide the game.
        if (excess := first - left - _TURN * first_away) > 0:
            first -= excess // 2
        if (excess := second - left - _TURN * second_away) > 0:
            second -= excess // 2
        lead = second - first if played % 2 else first - second
        return lead - self._bonus * bonus - may_climb

    def stopped(self, position: RacePosition) -> int:
        """The score of a game that ends here with nobody home. An arrival is worth more."""
        winner = self.race.nearer(position)
        return 0 if winner is None else -WON // 2 if winner == position.mover else WON // 2

    def _step_cost(self, rise: int) -> int:
        """The first level uphill takes the turn's own raise, and each further level a turn."""
        levels = rise - self.race.turn.climb
        if self.race.turn.climb_after_stall:
            levels = min(levels, 2)  # however high the wall, the rival may have to open it
        return _TURN * levels + 1 if levels > 0 else _TURN

    def _find_routes(self, raises: Raises) -> tuple[list[int], list[int]]:
        heights = self.race.heights(raises)
        # The second player's board is the opener's, turned half round.
        routes = self._routes[raises] = self._cheapest(heights), self._cheapest(heights[::-1])
        return routes

    def _cheapest(self, heights: list[int]) -> list[int]:
        """For each square, the cost of the cheapest route to the last that never turns back."""
        costs, route = self._costs, [0] * len(heights)
        for square, one, other in self._onward:
            here = heights[square]
            by_one = route[one] + costs[heights[one] - here]
            by_other = route[other] + costs[heights[other] - here]
            route[square] = by_one if by_one < by_other else by_other
        return route


@cache
def _steps_onward(size: GridSize) -> list[tuple[int, int, int]]:
    """Each square's number, from the last but one down, with its two next or its only one twice."""
    columns, last = size.columns, size.columns * size.rows - 1
    onward = []
    for square in reversed(range(last)):
        ahead = [square + 1] * ((square + 1) % columns > 0)
        ahead += [square + columns] * (square + columns <= last)
        onward.append((square, ahead[0], ahead[-1]))
    return onward
