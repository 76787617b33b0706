"""How good a position looks to a side, in stones. It sees the threats of the next action."""

from typing import NamedTuple

from pnp.mechanisms.districts.actions import MIN_GROUP
from pnp.mechanisms.districts.play.reach import Reach
from pnp.mechanisms.districts.play.state import GUEST_WORTH
from pnp.mechanisms.districts.position import HOST, OUT, Position
from pnp.mechanisms.districts.rules import OPENING, DistrictRules

WIN = 1000.0
#: A win that the rest of this turn, or the enemy's next, should bring.
NEAR_WIN = 100.0


class _Survey(NamedTuple):
    """Sets of squares. Those of districts hold the whole of each."""

    empty: int
    #: The districts of the host's, of the guests', and those that are frozen.
    hosts: int
    theirs: int
    frozen: int
    #: The host's districts with a group, and the guests' that one more enemy would freeze.
    groups: int
    freezable: int
    #: The lines from the host's avatar, and from the guests who are not frozen.
    host_lines: int
    guest_lines: int
    #: What the host's side could strike with one action, and what the guests could.
    guarded: int
    struck: int
    #: Where a guest could be after one action, with another still to come.
    springboards: int


class Appraiser:
    def __init__(self, rules: DistrictRules) -> None:
        self.rules, self.reach = rules, Reach(rules.board)

    def worth(self, position: Position, side: int) -> float:
        if result := position.result:
            return 0 if result.winner is None else WIN if result.winner == side else -WIN
        survey = self._survey(position)
        threats = self._in_hosts_turn if position.side == HOST else self._in_guests_turn
        worth = self._standing(position, survey) + threats(position, survey)
        if not (survey.frozen or (survey.hosts and survey.theirs)) and position.turn > OPENING:
            worth += self._territory(position, survey)
        return worth if side == HOST else -worth

    def _survey(self, position: Position) -> _Survey:
        (army, guests), reach, board = position.forces, self.reach, self.rules.board
        host, pieces = 1 << position.avatars[0], army | guests
        hosts = theirs = frozen = groups = their_groups = freezable = 0
        for area in board.districts:
            if not pieces & area:
                continue
            here, against = (army & area).bit_count(), (guests & area).bit_count()
            if here > against:
                hosts |= area
                if here >= MIN_GROUP:
                    groups |= area
            elif here == against:
                frozen |= area
            else:
                theirs |= area
                if against >= MIN_GROUP:
                    their_groups |= area
                if against == here + 1:
                    freezable |= area
        empty, free = board.whole & ~pieces, guests & ~frozen
        host_lines, guest_lines = reach.slides(host, empty), reach.slides(free, empty)
        guarded = (reach.steps(army & hosts) | reach.matching(army & groups)) & ~board.origin
        if not host & frozen:
            guarded |= host_lines
        struck, springboards = guest_lines | reach.jumped(free, army, empty), 0
        if their_groups:
            invaded = reach.matching(guests & their_groups)
            struck |= invaded
            springboards = their_groups & empty | invaded
        if guests.bit_count() <= self.rules.act_twice_up_to:
            springboards |= guest_lines & ~guests
        districts = hosts, theirs, frozen, groups, freezable
        return _Survey(empty, *districts, host_lines, guest_lines, guarded, struck, springboards)

    # Each of these is the worth to the host.

    def _standing(self, position: Position, survey: _Survey) -> float:
        empty, hosts, theirs, frozen, groups, _, host_lines, guest_lines, guarded, _, _ = survey
        army, guests = position.forces
        beside = army & self.reach.matching(theirs | frozen)
        return (
            army.bit_count()
            - GUEST_WORTH * guests.bit_count()
            + 0.02 * (hosts.bit_count() - theirs.bit_count())
            + 0.03 * ((guest_lines & guarded).bit_count() - (guest_lines & ~guarded).bit_count())
            + 0.05 * beside.bit_count()
            - 0.03 * (host_lines & empty).bit_count()
            - 0.15 * (host_lines & guest_lines).bit_count()
            + 0.6 * (guests & frozen).bit_count()
            - 1.5 * (frozen >> position.avatars[0] & 1)
            # With every guest frozen, the host can gather a group beside them at leisure.
            + (0 if guests & ~frozen else 2.5 + 0.3 * min(2, (beside & groups).bit_count()))
        )

    def _in_hosts_turn(self, position: Position, survey: _Survey) -> float:
        (army, guests), host = position.forces, 1 << position.avatars[0]
        frozen, guarded, struck = survey.frozen, survey.guarded, survey.struck
        prey, targets = struck & army & ~host, guests & guarded
        worth = (
            0.5 * targets.bit_count()
            + 1.5 * (targets & frozen).bit_count()
            - 0.6 * min(2 * guests.bit_count(), (prey & ~guarded).bit_count())
            - 0.1 * prey.bit_count()
            - (0.02 if guests & ~frozen else 0.08) * self.reach.distance(army, guests)
        )
        can_flee = not (position.acted or host & frozen)
        if struck & host or survey.springboards & survey.host_lines:
            worth -= (2.5 if can_flee else NEAR_WIN) * (1.5 if struck & host else 1)
        if can_flee and not survey.host_lines & ~army & ~struck:
            # The avatar must act, and has nowhere safe to go.
            worth -= 2.5
        return worth

    def _in_guests_turn(self, position: Position, survey: _Survey) -> float:
        (army, guests), host = position.forces, 1 << position.avatars[0]
        guarded, struck, host_lines = survey.guarded, survey.struck, survey.host_lines
        ready = 0
        for seat, spot in enumerate(position.avatars):
            if seat and spot != OUT and not position.acted >> seat & 1:
                ready |= 1 << spot
        ready &= ~survey.frozen
        settled, is_last = guests & ~ready, guests.bit_count() == 1
        worth = (NEAR_WIN if is_last else 0.8 * GUEST_WORTH) * (settled & guarded).bit_count()
        worth -= 0.2 * (struck & army & ~guarded).bit_count()
        if struck & host or survey.springboards & host_lines:
            worth -= 0.7
        if is_last and not ready and survey.freezable & guarded & ~host_lines:
            worth += 2.5
        strikes = ready & host_lines or self.reach.jumped(ready, army, survey.empty) & host
        if strikes and position.turn > OPENING:
            worth -= 3 * NEAR_WIN
        return worth

    def _territory(self, position: Position, survey: _Survey) -> float:
        """One side dominates every occupied district."""
        is_hosts = bool(survey.hosts)
        is_new = position.occupied(self.rules.board) & ~position.held
        worth = 1 if is_new and is_hosts == (position.side == HOST) else 2 * NEAR_WIN
        return worth if is_hosts else -worth
