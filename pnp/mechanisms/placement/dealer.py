"""Makes one placement at a time: by plain dealing where that works, and else by mending."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, count, takewhile
from random import Random
from typing import NamedTuple

from pnp.layouts.mending import mend
from pnp.mechanisms.placement.draft import PlacementDraft, Plan
from pnp.mechanisms.placement.goals import Goals
from pnp.mechanisms.placement.pieces import State
from pnp.spec.tree import KeyPath
from pnp.spec.values import Span

#: The most and the fewest plain deals to try before mending. Those have next to no bias.
_MAX_DEALS, _MIN_DEALS = 48, 3
_ROUND = 50
_RULE_TEMPERATURE, _GOAL_TEMPERATURE = 0.3, 0.25
#: After mending, this many harmless changes a piece take a layout away from where mending stops.
_SHUFFLES, _MIN_SHUFFLES = 2, 60
_NO_ROUTE = 6
#: The share of a try's remaining work in which a part is mended without moving earlier ones.
_ALONE = 0.25


class Target(NamedTuple):
    """What a request asks of the goals."""

    #: For each route, the lengths wanted; and the range for the longest of all.
    lengths: Sequence[Span | None]
    longest: Span | None
    limits: Sequence[int]


class Dealer:
    """`work` adds up all that it has done, and `failures` what its failed tries were left with."""

    def __init__(self, plan: Plan, goals: Goals, target: Target, try_work: int) -> None:
        self.plan, self.goals, self.target, self.try_work = plan, goals, target, try_work
        self.work, self.failures = 0, Counter[tuple[KeyPath, str]]()
        self._deals, self._misses = _MAX_DEALS, 0

    def deal(self, random: Random) -> State | None:
        """A state that meets every rule and the target; None if this try found none."""
        start, self._misses = self.work, self._misses + 1
        for _ in range(self._deals):
            if draft := self._attempt(random, 0):
                self._deals, self._misses = min(_MAX_DEALS, 2 * self._deals), 0
                return draft.state
            if self.work - start > self.try_work / 4:
                break
        self._deals = max(_MIN_DEALS, self._deals * 3 // 4)
        limit = self.work + self.try_work * _luby(self._misses)
        while self.work < limit:
            if draft := self._attempt(random, limit - self.work):
                self._shuffle(draft, random)
                self._misses = 0
                return draft.state
        return None

    def _attempt(self, random: Random, allowed: int) -> PlacementDraft | None:
        """Deal each part, and spend up to `allowed` work on mending."""
        draft, parts = PlacementDraft(self.plan), self.plan.pieces.parts

        def mended(temperature: float, until: float = allowed) -> bool:
            while draft.cost and draft.work < until:
                mend(draft, random, _ROUND, temperature)
            return not draft.cost

        def dealt() -> bool:
            if draft.deal(random):
                return True
            if not (allowed and draft.at):
                return False
            draft.aim_at(partial(self._shortage, len(draft.at)))
            return mended(_GOAL_TEMPERATURE) and draft.deal(random)

        def settled() -> bool:
            if mended(_RULE_TEMPERATURE, draft.work + (allowed - draft.work) * _ALONE):
                return True
            # The earlier parts may lie so that no arrangement of this one will do.
            if allowed and draft.at[1:]:
                draft.loosen()
            return mended(_RULE_TEMPERATURE)

        if is_done := all(dealt() and settled() for _ in parts):
            draft.aim_at(self._goal_cost)
            while draft.cost and draft.work < allowed:
                draft.suspects = self.goals.barriers(draft.state)
                mend(draft, random, _ROUND // 5, _GOAL_TEMPERATURE)
            is_done = not draft.cost
        self.work += draft.work
        if allowed and not is_done:
            self.failures.update(list(self._faults(draft)))
        return draft if is_done else None

    def _shuffle(self, draft: PlacementDraft, random: Random) -> None:
        start, pieces = draft.work, sum(part.count for part in self.plan.pieces.parts)
        for _ in range(max(_MIN_SHUFFLES, _SHUFFLES * pieces)):
            if draft.work - start < self.try_work:
                draft.change(random, 0)
        self.work += draft.work - start

    def _shortage(self, position: int, state: State, _limit: float) -> tuple[int, int]:
        """How many of a part's pieces the earlier parts leave no room for."""
        pieces = self.plan.pieces
        return max(0, pieces.parts[position].count - pieces.room(position, state).bit_count()), 2

    def _goal_cost(self, state: State, limit: float) -> tuple[int, int]:
        cost = work = 0
        for _, amount, spent in self._shortfalls(state):
            cost, work = cost + amount, work + spent
            if cost > limit:
                break
        return cost, work

    def _shortfalls(self, state: State) -> Iterator[tuple[tuple[KeyPath, str], int, int]]:
        """For each goal: its key and what it asks, how far the state falls short, and the work."""
        goals, target = self.goals, self.target
        if goals.connected:
            fault = ("setup", "solve", "connected"), "all unblocked spaces must be joined"
            yield fault, (gaps := goals.gaps(state)), 2 * (gaps + sum(goals.pieces.board.grid.size))
        found, longest = [], 0
        for (search, starts), wanted in zip(goals.searches(state), target.lengths, strict=True):
            path = ("setup", "solve", "routes", search.route.name)
            lengths = [each.steps for each in starts if each.steps is not None]
            missing, work = (
                len(starts) - len(lengths),
                search.work * (10 if search.route.slides else 4),
            )
            is_unproven = any(each.gave_up for each in starts)
            text = "its search must end within solve.effort" if is_unproven else "it must exist"
            # A missing route must look worse than one that is merely too short.
            least = max(
                wanted.least if wanted else 0, target.longest.least if target.longest else 0
            )
            yield (path, text), missing * (_NO_ROUTE + least), 25 + work
            if wanted:
                beyond = sum(_outside(length, wanted) for length in lengths)
                yield (path, "it must have the length asked for"), beyond, 0
            found.append(starts)
            longest = max([longest, *lengths])
        if target.longest:
            fault = ("setup", "solve", "routes"), "the longest must suit the grade"
            yield fault, _outside(longest, target.longest), 0
        for rule, limit in zip(goals.fair, target.limits, strict=True):
            numbers = goals.compared(rule, state, found)
            yield (rule.path, "it must be fair"), _uneven(numbers.values(), limit), 2 * len(numbers)

    def _faults(self, draft: PlacementDraft) -> Iterable[tuple[KeyPath, str]]:
        checks, parts = self.plan.checks, self.plan.pieces.parts
        if broken := [checks[index] for index, (amount, _) in draft.breaches.items() if amount]:
            return {check.path: check.demand() for check in reversed(broken)}.items()
        if len(draft.at) < len(parts):
            key = parts[len(draft.at)].key
            return [(("setup", "place", key), f"there must be room left for {key}")]
        return [fault for fault, amount, _ in self._shortfalls(draft.state) if amount]


def _outside(number: int, span: Span) -> int:
    return max(0, span.least - number, number - span.most)


def _uneven(numbers: Collection[int], within: int) -> int:
    """The least total change that would bring the numbers within that much of each other."""
    # The best place for the range is at the median of where its low end could be.
    ends = sorted([*numbers, *(number - within for number in numbers)])
    low = ends[len(numbers)] if ends else 0
    return sum(_outside(number, Span(low, low + within)) for number in numbers)


def _luby(index: int) -> int:
    """1, 1, 2, 1, 1, 2, 4, 1, ... from index 1: restarts for a search of unknown length."""
    half = 1 << index.bit_length() - 1
    return half if index == 2 * half - 1 else _luby(index - half + 1)


def tries_within(work: int, try_work: int) -> int:
    """How many failed tries in a row come to about that much work; at least three."""
    spent = accumulate(try_work * _luby(index) for index in count(1))
    return max(3, sum(1 for _ in takewhile(lambda total: total <= work, spent)))
