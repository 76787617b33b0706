"""A newcomer, who spends each die where it gains most now and gives no thought to the reply."""

from collections.abc import Iterator
from math import inf
from operator import itemgetter
from random import Random

from pnp.mechanisms.wall_maze.play.monster_race import ideas
from pnp.mechanisms.wall_maze.play.monster_race.ideas import Outlook, Scored, most_gainful
from pnp.mechanisms.wall_maze.play.monster_race.state import REMOVE, Act, MonsterState

# How many walls it considers removing, and how many adding.
_SHORTCUTS, _OBSTACLES = 2, 3


class Greedy:
    """Attacks first, which halts nobody; then walls, then moves, then the attacks they led to."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self._outlook: Outlook | None = None
        #: What a die would gain for each monster, when it was last looked at in this turn.
        self._gains: dict[int, float] = {}
        self._win: list[Act] = []

    def __call__(self, state: MonsterState) -> Act:
        random = self.random
        if state.awaited:
            return ideas.reflex(state, random)
        if not self._outlook or self._outlook.turn != state.turns:
            self._outlook, self._gains = Outlook(state, random), {}
            self._win = ideas.winning_line(state, self._outlook, random)
        if self._win:
            return self._win.pop(0)
        outlook, action = self._outlook, None
        if not state.has_moved:
            action = most_gainful(outlook.attacks(state), random)
        if not action and state.wall_dice and not state.has_moved:
            action = most_gainful(self._walls(state, outlook), random)
        if not action and state.move_dice and not state.is_halted:
            action = self._move(state, outlook)
        return action or most_gainful(outlook.attacks(state), random) or ideas.ending(state)

    def _move(self, state: MonsterState, outlook: Outlook) -> Act | None:
        """Looks at the monsters in turn, until none of the rest could gain more."""
        gains, options, highest = self._gains, list[Scored](), 0.0
        hopes = [(gains.get(m, inf), self.random.random(), m) for m in ideas.movers(state)]
        for hope, _, monster in sorted(hopes, reverse=True):
            if hope <= highest > 0:
                break
            moves = list(outlook.moves(state, monster))
            gains[monster] = max([0, *(gain for gain, _ in moves)])
            options, highest = options + moves, max(highest, gains[monster])
        if action := most_gainful(options, self.random):
            del gains[action.who]
        return action

    def _walls(self, state: MonsterState, outlook: Outlook) -> Iterator[Scored]:
        """Weighs the good that each change does, and then the harm of those that could be best."""
        seat, leader = state.mover, outlook.leader

        def lengthening(whose: int, action: Act) -> float:
            openings = state.rules.finder.moved(state.openings, (action.to,), ())
            after = state.distances.of_team(whose, openings, tuple(state.team_places(whose)))
            weight = 1 if whose == seat else ideas.SPITE * outlook.weights[whose]
            return (after - state.cost(whose)) * weight

        options = ideas.shortcuts(state, _SHORTCUTS, self.random)
        blocks = ideas.obstacles(state, leader, _OBSTACLES, self.random)
        options += [(lengthening(leader, action), action) for action in blocks]
        highest, changed = 0.0, state.walls ^ outlook.walls
        for good, action in sorted(options, key=itemgetter(0), reverse=True):
            if good >= highest and not changed >> action.to & 1:
                is_removal = action.verb == REMOVE
                harm = -lengthening(leader, action) if is_removal else lengthening(seat, action)
                highest = max(highest, good - harm)
                yield good - harm, action
