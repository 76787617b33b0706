"""A placement in the making: it is dealt a part at a time, and mended by swaps."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import inf, isqrt
from random import Random

from pnp.boards.bits import members
from pnp.mechanisms.placement.checks import Breach, Check, Clusters, NotNeighbours, Symmetry, Total
from pnp.mechanisms.placement.pieces import PieceSet, State

#: Two sites of one part whose contents change places. A site below 0 is a place in the box.
Swap = tuple[int, int, int]
#: How far a state is from meeting the goals, and the work that finding out took.
GoalCost = Callable[[State, float], tuple[int, int]]

#: How often a change moves a piece that breaks a rule, and moves it to a site that does.
_FROM_FAULT = 0.8
_TO_FAULT = 0.25
#: How often a change to a symmetric part is repeated all round the board.
_ALL_ROUND = 0.75
#: A broken rule weighs this much beside a step by which a route is too short.
_RULE_WEIGHT = 4
_CHANGE_WORK = 6


class Plan:
    """What every draft of one setup shares."""

    def __init__(self, pieces: PieceSet, checks: Sequence[Check]) -> None:
        self.pieces, self.checks = pieces, checks
        self.types_of = [check.types for check in checks]
        #: For each check, the last part that it depends on.
        self.stage_of = [max((pieces.part_of[t] for t in own), default=0) for own in self.types_of]
        #: Work is counted in units of about a microsecond, so that no result depends on a clock.
        self.work_of = [self._work(check) for check in checks]
        self.symmetries = [
            [c.images for c in checks if isinstance(c, Symmetry) and c.types & set(part.types)]
            for part in pieces.parts
        ]
        self.is_stacked = any(
            part.on and part.on.types and not part.is_wall for part in pieces.parts
        )
        self.reaches = [list(members(reach)) for reach in pieces.reach]
        #: The parts that can move, each listed more often the more pieces it has.
        self.movers = [
            position
            for position, part in enumerate(pieces.parts)
            if part.types[1:] or pieces.reach[position].bit_count() > part.count
            for _ in range(isqrt(part.count))
        ]
        self.affected = lru_cache(maxsize=100_000)(self._affected)

    def _affected(self, stage: int, types: frozenset[int]) -> tuple[list[int], int]:
        """The checks to run again when pieces of these types move, and the work that takes."""
        found = [
            i for i, own in enumerate(self.types_of) if own & types and self.stage_of[i] <= stage
        ]
        return found, _CHANGE_WORK + sum(self.work_of[index] for index in found)

    def _work(self, check: Check) -> int:
        stock = sum(self.pieces.types[index].stock for index in check.group.types)
        size = min(stock + check.group.fixed.bit_count(), len(self.pieces.board.names))
        loops = 0 if isinstance(check, NotNeighbours | Total) else size
        return 2 + len(check.types) // 4 + loops // (1 if isinstance(check, Clusters) else 3)


class PlacementDraft:
    """Its `cost` counts the broken checks of the parts dealt so far, and then the goals too."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.pieces = plan, plan.pieces
        self.state = [0] * len(plan.pieces.types)
        #: For each part that has been dealt: the type on each site.
        self.at: list[dict[int, int]] = []
        self.breaches: dict[int, Breach] = {}
        self.cost = self.work = self._goal_cost = self._room = 0
        self._room_sites: list[int] = []
        #: Sites whose pieces may be what keeps a goal from being met.
        self.suspects = 0
        self._goals: GoalCost | None = None
        #: The parts that may move; empty while only the last one dealt may.
        self._movers: list[int] = []

    def deal(self, random: Random) -> bool:
        """Deal the next part at random. False if there is no room for it."""
        stage, plan = len(self.at), self.plan
        part = self.pieces.parts[stage]
        self._room = self.pieces.room(stage, self.state)
        room = list(members(self._room))
        self.work += 10 + len(room) // 4 + part.count
        if len(room) < part.count:
            return False
        stock = [index for index in part.types for _ in range(self.pieces.types[index].stock)]
        if len(stock) > part.count:
            random.shuffle(stock)
        sites = [*random.sample(room, part.count), *range(-1, part.count - len(stock) - 1, -1)]
        self.at.append(dict(zip(sites, stock, strict=True)))
        self._room_sites, self._movers, self._goals = room, [], None
        for site, index in zip(sites[: part.count], stock, strict=False):
            self.state[index] |= 1 << site
        for index, last in enumerate(plan.stage_of):
            if last == stage:
                self.breaches[index] = breach = plan.checks[index].breach(self.state)
                self.cost += breach[0]
                self.work += plan.work_of[index]
        return True

    def loosen(self) -> None:
        """Until the next deal, any part that has been dealt may move."""
        self._movers = [part for part in self.plan.movers if part < len(self.at)] or [0]

    def aim_at(self, goals: GoalCost) -> None:
        """Loosen a draft that breaks no rule, and count the goals too until the next deal."""
        self.loosen()
        self._goals = goals
        self.cost, work = goals(self.state, inf)
        self._goal_cost, self.work = self.cost, self.work + work

    def change(self, random: Random, limit: float) -> None:
        self.work += 2
        swaps = self._propose(random.random)
        state = self.state.copy()
        moved, changes = self._try_out(swaps, state)
        if moved and self._keep(state, moved, limit):
            self.state = state
            for (position, site), index in changes.items():
                if index is None:
                    self.at[position].pop(site, None)
                else:
                    self.at[position][site] = index

    def _propose(self, fraction: Callable[[], float]) -> list[Swap]:
        """While nothing is broken, a swap and its reverse are equally likely."""
        movers = self._movers
        position = movers[int(fraction() * len(movers))] if movers else len(self.at) - 1
        part, at = self.pieces.parts[position], self.at[position]
        room = self.plan.reaches[position] if movers else self._room_sites
        if not part.count:
            return []
        faults = self.suspects if self._goal_cost else 0
        if self.cost > self._goal_cost:
            for _, sites in self.breaches.values():
                faults |= sites
        if faults and fraction() < _FROM_FAULT and (own := part.sites(self.state) & faults):
            one = _some_site(own, fraction())
        else:
            while (one := room[int(fraction() * len(room))]) not in at:
                pass
        spares = len(at) - part.count if part.types[1:] else 0
        if faults & self.pieces.reach[position] and fraction() < _TO_FAULT:
            other = _some_site(faults & self.pieces.reach[position], fraction())
        elif spares and fraction() < 1 / 3:
            return [(position, one, -1 - int(fraction() * spares))]
        else:
            other = room[int(fraction() * len(room))]
        swaps = [(position, one, other)]
        if (symmetries := self.plan.symmetries[position]) and fraction() < _ALL_ROUND:
            swaps = [(position, *pair) for pair in _all_round(one, other, symmetries)]
        if movers and self.plan.is_stacked and fraction() < 0.5:
            above = range(position, len(self.at))
            return [(layer, one, other) for _, one, other in swaps for layer in above]
        return swaps

    def _try_out(
        self, swaps: Sequence[Swap], state: list[int]
    ) -> tuple[frozenset[int], dict[tuple[int, int], int | None]]:
        """Makes the swaps in `state` alone. Returns the types moved, and the changes to `at`."""
        moved = []
        changes: dict[tuple[int, int], int | None] = {}
        for position, one, other in swaps:
            at, here, there = self.at[position], (position, one), (position, other)
            first, second = changes.get(here, at.get(one)), changes.get(there, at.get(other))
            if first != second:
                changes[here], changes[there] = second, first
                both = 1 << one | (1 << other if other >= 0 else 0)
                for index in (first, second):
                    if index is not None:
                        state[index] ^= both
                        moved.append(index)
        return frozenset(moved), changes

    def _keep(self, state: State, moved: frozenset[int], limit: float) -> bool:
        breaches, stage = self.breaches, len(self.at) - 1
        if not self._movers and self.pieces.parts[stage].sites(state) & ~self._room:
            return False
        affected, work = self.plan.affected(stage, moved)
        self.work += work
        weight, checks = _RULE_WEIGHT if self._goals else 1, self.plan.checks
        cost, results = self.cost - self._goal_cost, []
        for index in affected if cost else ():
            cost -= weight * breaches[index][0]
        for index in affected:
            results.append(breach := checks[index].breach(state))
            if breach[0] and (cost := cost + weight * breach[0]) > limit:
                return False
        if self._movers:
            self.work += 2 * len(self.at)
            if not self.pieces.is_placed_well(state):
                return False
        goal_cost, work = self._goals(state, limit - cost) if self._goals else (0, 0)
        self.work += work
        if cost + goal_cost > limit:
            return False
        breaches.update(zip(affected, results, strict=True))
        self.cost, self._goal_cost = cost + goal_cost, goal_cost
        return True


def _some_site(sites: int, fraction: float) -> int:
    """The first site at or after a random bit, which is quick though not quite even."""
    skip = int(fraction * sites.bit_length())
    rest = sites >> skip
    return skip + (rest & -rest).bit_length() - 1


def _all_round(
    one: int, other: int, symmetries: Sequence[Mapping[int, int]]
) -> list[tuple[int, int]]:
    """A pair of sites, and each pair that the symmetries take it to."""
    pairs = [(one, other)]
    for first, second in pairs:
        for images in symmetries:
            pair = images[first], images[second]
            if pair not in pairs and pair[::-1] not in pairs:
                pairs.append(pair)
    return pairs
