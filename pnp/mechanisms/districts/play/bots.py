"""The bots that think. Each plans its side's whole turn, and then plays it an action at a time."""

from collections.abc import MutableMapping
from operator import itemgetter
from random import Random

from pnp.boards.bits import members
from pnp.engines.choosing import best
from pnp.mechanisms.districts.play.appraisal import NEAR_WIN, Appraiser
from pnp.mechanisms.districts.play.state import BattleState, Decision, TakeOff
from pnp.mechanisms.districts.play.units import AVATAR, Unit, shortlist, unit_of
from pnp.mechanisms.districts.position import HOST, Action, Position
from pnp.mechanisms.districts.rules import LegalAction

#: The rest of a turn.
Plan = list[LegalAction]
#: For each game in progress, the action that its side has agreed on in each position.
Agreements = MutableMapping[BattleState, dict[Position, Action]]

#: How many merges and splits a bot weighs for each nearby district.
_DRAWS = 2
_ATTEMPTS = 4
#: By side, how often a plan in any order has an avatar go before the districts that are left.
_EARLY_AVATAR = (0.6, 0.35)


class Greedy:
    """Takes its units one by one, each to the position that looks best straight afterwards."""

    def __init__(self, appraiser: Appraiser, agreements: Agreements, random: Random) -> None:
        self.appraiser, self.agreements, self.random = appraiser, agreements, random
        self.rules = appraiser.rules

    def __call__(self, state: BattleState) -> Decision:
        position, board = state.position, self.rules.board
        if state.surplus:
            return TakeOff(self._spare_stone(state))
        action = self.agreements.get(state, {}).get(position)
        if action is None or state.unit not in (None, unit_of(board, action)):
            plan = self.plan(position, state.unit)
            befores = [position, *(after for _, after in plan[:-1])]
            self.agreements[state] = dict(zip(befores, (each for each, _ in plan), strict=True))
            action = plan[0][0]
        return unit_of(board, action) if state.unit is None else action

    def plan(self, position: Position, first: Unit | None) -> Plan:
        """It thinks again, in another order, if the turn would end with the game all but lost."""
        plans = []
        for attempt in range(_ATTEMPTS):
            plan = self.quick_plan(position, first, noise=0.1 * attempt)
            plans.append((self.appraiser.worth(plan[-1][1], position.side), plan))
            if plans[-1][0] > -NEAR_WIN / 2:
                break
        return max(plans, key=itemgetter(0))[1]

    def quick_plan(self, position: Position, first: Unit | None = None, noise: float = 0) -> Plan:
        """With `noise`, units go in any order, and each worth is out by up to that much."""
        rules, random, side, worth = self.rules, self.random, position.side, self.appraiser.worth

        def score(option: LegalAction) -> float:
            return worth(option[1], side) + (noise * random.random() if noise else 0)

        plan: Plan = []
        while not position.result:
            units = self._units(position, noise > 0) if plan or first is None else [first]
            lists = (shortlist(rules, position, unit, random, _DRAWS) for unit in units)
            if not (options := next(filter(None, lists), None)):
                break
            plan.append(best(options, score, random))
            position = plan[-1][1]
        return plan

    def _units(self, position: Position, any_order: bool) -> list[Unit]:
        """Districts that can strike come first, and avatars last, to finish somewhere safe."""
        reach, board = self.appraiser.reach, self.rules.board
        units = self.rules.due_districts(position)
        self.random.shuffle(units)
        enemies = position.enemies
        strikers = (
            position.friends & ~position.used & (reach.steps(enemies) | reach.matching(enemies))
        )
        units.sort(key=lambda district: not strikers & board.districts[district])
        is_early = any_order and self.random.random() < _EARLY_AVATAR[position.side]
        units.insert(0 if is_early else len(units), AVATAR)
        return units

    def _spare_stone(self, state: BattleState) -> int:
        def worth(stone: int) -> float:
            return self.appraiser.worth(state.without(stone), HOST)

        return best(members(state.position.stones), worth, self.random)


class Search(Greedy):
    """Tries several plans for its turn, and keeps the one that best stands the enemy's replies."""

    def __init__(
        self, appraiser: Appraiser, agreements: Agreements, random: Random, plans: int
    ) -> None:
        super().__init__(appraiser, agreements, random)
        self.plans = plans

    def plan(self, position: Position, first: Unit | None) -> Plan:
        side, plans = position.side, {}
        for number in range(self.plans):
            plan = self.quick_plan(position, first, noise=number / self.plans)
            plans[plan[-1][1]] = plan
            if (result := self._closed(plan[-1][1]).result) and result.winner == side:
                return plan
        ends = sorted(plans, key=lambda end: -self.appraiser.worth(end, side))
        worths: dict[Position, list[float]] = {end: [] for end in ends}
        while len(ends) > 1:
            ends = ends[: (len(ends) + 1) // 2]
            if len(ends) == 1:
                break
            for end in ends:
                worths[end].append(self._after_reply(end, 0.3 * len(worths[end])))
            ends.sort(key=lambda end: -min(worths[end]))
        return plans[ends[0]]

    def _closed(self, position: Position) -> Position:
        return position if position.result else self.rules.closed(position)

    def _after_reply(self, end: Position, noise: float) -> float:
        position = self._closed(end)
        if reply := self.quick_plan(position, noise=noise):
            position = reply[-1][1]
        closed = self._closed(position)
        return self.appraiser.worth(closed if closed.result else position, end.side)
