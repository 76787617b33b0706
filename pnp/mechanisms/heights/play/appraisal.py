"""How good a position looks, without playing on from it."""

from pnp.boards.spaces import Space
from pnp.mechanisms.heights.play.state import Race
from pnp.mechanisms.heights.rules import RacePosition, Raises

#: Above any score of a game that goes on.
WON = 1_000_000
#: What a turn is worth. Scores are whole numbers of half turns, so ties are exact and common.
_TURN = 2


class Appraisal:
    """Scores positions for one decision, remembering the routes over each ground that it sees."""

    def __init__(self, race: Race) -> None:
        self.race = race
        self._routes: dict[Raises, list[dict[Space, int]]] = {}
        self._onward = [self._steps_onward(player) for player in (0, 1)]
        # Every height that a step can rise or fall; a fall indexes from the end.
        most = race.ceiling
        self._costs = [self._step_cost(rise) for rise in range(most + 1)] + [_TURN] * most

    def score(self, position: RacePosition) -> int:
        """For the player who has just moved."""
        race, (raises, cubes, bonus, played, may_climb) = self.race, position
        rival = played % 2
        me = 1 - rival
        mine, theirs = cubes[me], cubes[rival]
        if mine == race.goals[me]:
            return WON - played
        left = 2 * race.rounds - played
        if not left:
            return self.stopped(position)
        routes = self._routes.get(raises) or self._find_routes(raises)
        own, other = routes[me][mine], routes[rival][theirs]
        lead = other - own - _TURN * race.turn.bonus_steps * bonus - may_climb
        # Walls that there is no time left to cross count half, as distance will decide the game.
        own_excess = max(0, own - left - _TURN * race.distances[me][mine])
        other_excess = max(0, other - left - _TURN * race.distances[rival][theirs])
        return lead + own_excess // 2 - other_excess // 2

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

    def _steps_onward(self, player: int) -> list[tuple[Space, Space, Space]]:
        """Each square, nearest the goal first, with its two next squares or its only one twice."""
        far, neighbours = self.race.distances[player], self.race.grid.neighbours
        onward = []
        for square in sorted(far, key=far.__getitem__)[1:]:
            ahead = [each for each in neighbours[square] if far[each] < far[square]]
            onward.append((square, ahead[0], ahead[-1]))
        return onward

    def _find_routes(self, raises: Raises) -> list[dict[Space, int]]:
        """For each player and square, the cost of the cheapest route that never turns back."""
        race, costs = self.race, self._costs
        heights = {square: race.height(raises, square) for square in race.distances[0]}
        routes = self._routes[raises] = [{goal: 0} for goal in race.goals]
        for route, onward in zip(routes, self._onward, strict=True):
            for square, one, other in onward:
                here = heights[square]
                by_one = route[one] + costs[heights[one] - here]
                by_other = route[other] + costs[heights[other] - here]
                route[square] = by_one if by_one < by_other else by_other
        return routes
