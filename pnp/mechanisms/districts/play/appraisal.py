"""How good a position looks to the side that is playing its turn, in stones."""

from pnp.mechanisms.districts.actions import MIN_GROUP
from pnp.mechanisms.districts.play.reach import Reach
from pnp.mechanisms.districts.play.state import GUEST_WORTH
from pnp.mechanisms.districts.position import HOST, OUT, Position
from pnp.mechanisms.districts.rules import OPENING, DistrictRules

WIN = 1000.0
#: A win that the rest of this turn, or the enemy's next action, should bring.
NEAR_WIN = 100.0


class Appraiser:
    def __init__(self, rules: DistrictRules) -> None:
        self.rules, self.reach = rules, Reach(rules.board)
        self._areas = [(1 << number, area) for number, area in enumerate(rules.board.districts)]

    def worth(self, position: Position, side: int) -> float:
        if result := position.result:
            return 0 if result.winner is None else WIN if result.winner == side else -WIN
        worth = self._host_worth(position)
        return worth if side == HOST else -worth

    def _host_worth(self, position: Position) -> float:
        (army, guests), avatars, side, turn, held, _, acted, *_ = position
        reach, board = self.reach, self.rules.board
        host, empty = 1 << avatars[0], board.whole & ~(army | guests)

        # As sets of squares: the districts of each side, those with a group, and the frozen.
        ours = our_groups = theirs = their_groups = frozen = occupied = 0
        for bit, area in self._areas:
            if not (army | guests) & area:
                continue
            occupied |= bit
            here, against = (army & area).bit_count(), (guests & area).bit_count()
            if here > against:
                ours |= area
                if here >= MIN_GROUP:
                    our_groups |= area
            elif here == against:
                frozen |= area
            else:
                theirs |= area
                if against >= MIN_GROUP:
                    their_groups |= area

        count, free = guests.bit_count(), guests & ~frozen
        host_lines = reach.slides(host, empty)
        guarded = reach.steps(army & ours & ~host) | reach.matching(army & our_groups)
        guarded &= ~board.origin
        if not host & frozen:
            guarded |= host_lines
        slides = reach.slides(free, empty)
        struck = slides | reach.jumped(free, army, empty)
        # A guest with a group, or with two actions, strikes from wherever the first one leads.
        second = 0
        if their_groups:
            invaded = reach.matching(guests & their_groups)
            struck |= invaded
            second = their_groups & empty | invaded
        if count <= self.rules.act_twice_up_to:
            second |= slides & ~guests
        is_exposed = bool(struck & host or second & host_lines)

        worth: float = army.bit_count() - GUEST_WORTH * count
        worth += 0.02 * (ours.bit_count() - theirs.bit_count())
        worth += 0.03 * (guarded & slides).bit_count() - 0.03 * (slides & ~guarded).bit_count()
        worth += 0.05 * (army & reach.matching(theirs | frozen)).bit_count()
        worth -= 0.03 * (host_lines & empty).bit_count() + 0.15 * (host_lines & slides).bit_count()
        worth += 0.6 * (guests & frozen).bit_count() - (1.5 if host & frozen else 0)
        prey = struck & army & ~host
        if side == HOST:
            worth += 0.5 * (guests & guarded).bit_count()
            worth += 1.5 * (guests & guarded & frozen).bit_count()
            worth -= 0.6 * min(2 * count, (prey & ~guarded).bit_count()) + 0.1 * prey.bit_count()
            if is_exposed:
                danger = NEAR_WIN if acted or host & frozen else 2.5
                worth -= danger * (1.5 if struck & host else 1)
            if not (acted or host & frozen or host_lines & ~army & ~struck):
                # The avatar must still act, and has nowhere safe to go.
                worth -= 2.5
        else:
            ready = 0
            for seat, spot in enumerate(avatars):
                if seat and spot != OUT and not acted >> seat & 1:
                    ready |= 1 << spot
            ready &= free
            risk = 0.8 * GUEST_WORTH if count > 1 else NEAR_WIN
            worth += risk * (guests & guarded & ~ready).bit_count()
            worth -= 0.2 * (prey & ~guarded).bit_count() + 0.7 * is_exposed
            if (
                ready
                and turn > OPENING
                and (ready & host_lines or reach.jumped(ready, army, empty) & host)
            ):
                worth -= 3 * NEAR_WIN
        if turn > OPENING and not frozen:
            is_settled = not occupied & ~held
            if not theirs:
                worth += NEAR_WIN * 2 if side != HOST or is_settled else 1
            elif not ours:
                worth -= NEAR_WIN * 2 if side == HOST or is_settled else 1
        return worth
