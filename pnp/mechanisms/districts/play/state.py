"""A battle in progress.

An action takes two decisions: which unit goes next, and then what it does. The first is left out
when only one unit can act. Among the guests it falls to the one whose avatar is next, and the
second to the guest who decides for that unit.
"""

from collections.abc import Collection, Iterable, Sequence
from copy import copy
from random import Random
from typing import NamedTuple, Self

from pnp.boards.bits import members
from pnp.engines.state import GOAL, Outcome, State
from pnp.mechanisms.districts.bitboard import Bit
from pnp.mechanisms.districts.play.units import (
    AVATAR,
    Unit,
    deciding_seat,
    shortlist,
    unit_kinds,
    unit_options,
)
from pnp.mechanisms.districts.position import GUESTS, HOST, Action, Position
from pnp.mechanisms.districts.rules import DistrictRules

NO_REMOVAL = "no-removal"
#: What a guest is worth to an onlooker, in stones.
GUEST_WORTH = 4


class TakeOff(NamedTuple):
    """The host gives up a stone before the first turn."""

    spot: Bit


Decision = Unit | Action | TakeOff


class BattleState(State[Decision]):
    def __init__(self, rules: DistrictRules, position: Position, most_stones: int | None) -> None:
        self.rules = rules
        #: How many stones the host has still to take off.
        self.surplus = (
            0 if most_stones is None else max(0, position.stones.bit_count() - most_stones)
        )
        guests = tuple(range(1, len(position.avatars)))
        self.order = (0, *guests) if position.side == HOST else (*guests, 0)
        #: The units that can act, each with the seat that decides for it.
        self.units: dict[Unit, int] = {}
        #: The unit that goes next, once that is settled.
        self.unit: Unit | None = None
        self._enter(position)

    def legal_actions(self) -> Sequence[Decision]:
        if self.surplus:
            return [TakeOff(spot) for spot in members(self.position.stones)]
        if self.unit is None:
            return list(self.units)
        return [action for action, _ in unit_options(self.rules, self.position, self.unit)]

    def random_action(self, random: Random) -> Decision:
        if self.unit is None:
            return super().random_action(random)
        return random.choice(shortlist(self.rules, self.position, self.unit, random, 1))[0]

    def apply(self, action: Decision) -> None:
        if isinstance(action, Action):
            self._enter(self.rules.after(self.position, action))
        elif isinstance(action, TakeOff):
            self.surplus -= 1
            self._enter(self.without(action.spot))
        else:
            self.unit, self.actor = action, self.units[action]

    def without(self, stone: Bit) -> Position:
        """The starting position, less one stone."""
        position = self.position
        return self.rules.start(position.avatars, position.stones & ~(1 << stone), position.side)

    def clone(self) -> Self:
        return copy(self)

    def kind(self, action: Decision) -> str | None:
        return action.kind if isinstance(action, Action) else None

    def kinds_on_offer(self) -> Collection[str | None]:
        if self.unit is None:
            return {None}
        return unit_kinds(self.rules, self.position, self.unit)

    def standings(self) -> Sequence[float]:
        """Each side's pieces, and the districts that it dominates."""
        position, board = self.position, self.rules.board
        return [
            worth * position.forces[side].bit_count() + position.dominated(board, side).bit_count()
            for side, worth in ((HOST, 1), (GUESTS, GUEST_WORTH))
        ]

    def occupied(self) -> Iterable[tuple[int, int]]:
        return map(self.rules.board.square, members(self.position.pieces))

    def _enter(self, position: Position) -> None:
        """Closes turns until somebody has a decision to make, or the game is over."""
        units: dict[Unit, int] = {}
        while not (self.surplus or position.result or (units := self._able(position))):
            position = self.rules.closed(position)
        self.position, self.units, self.turns = position, units, position.turn - 1
        self.unit = next(iter(units)) if len(units) == 1 else None
        self.actor = units.get(AVATAR, min(units.values(), default=0))
        if result := position.result:
            self.turns = position.turn
            is_drawn = result.winner is None
            self.outcome = (
                Outcome(None, NO_REMOVAL) if is_drawn else Outcome(result.winner, GOAL, result.by)
            )

    def _able(self, position: Position) -> dict[Unit, int]:
        rules, units = self.rules, {}
        if first := next(rules.avatar_options(position), None):
            units[AVATAR] = first[0].seat or 0
        for district in rules.due_districts(position):
            if any(rules.district_options(position, district)):
                units[district] = deciding_seat(rules.board, position, district)
        return units
