"""Find play by both sides that ends in a given side's win.

Quick guided games come first, and nearly always find one. What they leave of the budget goes
to a search of every position, which alone can show that there is none.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

from pnp.boards.bits import members
from pnp.mechanisms.districts.bitboard import Bitboard
from pnp.mechanisms.districts.position import GUESTS, HOST, Action, Position
from pnp.mechanisms.districts.rules import OPENING, DistrictRules

#: An action, or None for the close of a turn, and the position that follows.
Step = tuple[Action | None, Position]

# A guided game weighs this many actions of each family, and of each avatar or district in all.
_MAX_PER_FAMILY = 4
_MAX_PER_ACTOR = 80
# Guided games cycle through this many levels of randomness, from the lowest.
_NOISE_LEVELS = 8


class SearchResult(NamedTuple):
    """With no `steps`, a search that is `complete` has shown that there is no win."""

    steps: list[Step] | None
    complete: bool


class _OutOfBudgetError(Exception):
    pass


class _BudgetedRules(DistrictRules):
    """Rules that count each action tried and each turn closed, and stop at `budget`."""

    work = budget = 0

    def after(self, position: Position, action: Action) -> Position:
        self._count_work()
        return super().after(position, action)

    def closed(self, position: Position) -> Position:
        self._count_work()
        return super().closed(position)

    def _count_work(self) -> None:
        if self.work >= self.budget:
            raise _OutOfBudgetError
        self.work += 1


def find_win(
    rules: DistrictRules, start: Position, winner: int, last_turn: int, budget: int
) -> SearchResult:
    """The same arguments always give the same result."""
    if last_turn <= OPENING:
        return SearchResult(None, True)
    budgeted, random = _BudgetedRules(rules.board, rules.draw_after), Random(0)
    budgeted.budget = budget * 3 // 4
    with suppress(_OutOfBudgetError):
        for game in range(budget):
            noise = 0.4 * (1 + game % _NOISE_LEVELS)
            if steps := _guided(budgeted, start, winner, last_turn, random, noise):
                return SearchResult(steps, True)
    budgeted.budget = budget
    try:
        return SearchResult(_exhaustive(budgeted, start, winner, last_turn), True)
    except _OutOfBudgetError:
        return SearchResult(None, False)


def _guided(
    rules: DistrictRules,
    position: Position,
    winner: int,
    last_turn: int,
    random: Random,
    noise: float,
) -> list[Step] | None:
    """One game in which both sides work for the winner, looking one action ahead."""
    distance = _host_distance if winner == HOST else _guests_distance

    def cost(step: Step) -> float:
        if result := step[1].result:
            return float("-inf" if result.winner == winner else "inf")
        return distance(rules.board, step[1]) + noise * random.random()

    steps: list[Step] = []
    while not position.result:
        if position.turn > last_turn:
            return None
        actors = sorted(rules.actors(position, _MAX_PER_FAMILY), key=lambda _: random.random())
        shortlists = (list(islice(actor, _MAX_PER_ACTOR)) for actor in actors)
        options = next(filter(None, shortlists), None)
        steps.append(min(options, key=cost) if options else (None, rules.closed(position)))
        position = steps[-1][1]
    return steps if position.result.winner == winner else None


def _exhaustive(
    rules: DistrictRules, start: Position, winner: int, last_turn: int
) -> list[Step] | None:
    def onward(position: Position) -> Iterator[Step]:
        options = rules.options(position)
        yield next(options, None) or (None, rules.closed(position))
        yield from options

    seen, branches = {start}, [onward(start)]
    steps: list[Step] = []
    while branches:
        if (step := next(branches[-1], None)) is None:
            branches.pop()
            del steps[-1:]
            continue
        position = step[1]
        if position.result and position.result.winner == winner:
            return [*steps, step]
        if not position.result and position.turn <= last_turn and position not in seen:
            seen.add(position)
            steps.append(step)
            branches.append(onward(position))
    return None


def _host_distance(board: Bitboard, position: Position) -> float:
    """Low when every guest is outnumbered or gone, and the host has entered no new district."""
    host, guests = position.forces
    distance = 0.5 * guests.bit_count()
    for district, area in enumerate(board.districts):
        if guests & area:
            if (lead := position.lead(area, GUESTS)) >= 0:
                # A frozen guest is harder to shift than one that is alone.
                distance += 2 + (lead or 1.5)
        elif host & area and position.side == HOST and not position.held >> district & 1:
            distance += 0.5
    if guests.bit_count() == 1:
        distance += 0.5 * _obstacles(board, position, guests, position.avatars[0])
    return distance


def _guests_distance(board: Bitboard, position: Position) -> float:
    """Low when a guest who is free to move has a clear line to the host."""
    guests = position.forces[GUESTS]
    areas = [area for area in board.districts if guests & area]
    free = sum(guests & area for area in areas if not position.is_frozen(area))
    overrun = all(position.lead(area, HOST) > 0 for area in areas)
    return 2 * _obstacles(board, position, free, position.avatars[0]) + 3 * overrun


def _obstacles(board: Bitboard, position: Position, guests: int, host: int) -> int:
    """The fewest pieces between the host and one of these guests; 3 if none is nearly in line."""
    pieces, fewest = position.pieces, 3
    for guest in members(guests):
        for ray in board.rays[host]:
            if guest in ray:
                fewest = min(fewest, sum(pieces >> spot & 1 for spot in ray[: ray.index(guest)]))
    return fewest
