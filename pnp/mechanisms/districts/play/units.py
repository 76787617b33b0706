"""A unit is whatever has an action to spend: a district, by its number, or the next avatar."""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

from pnp.boards.bits import bits_of, members
from pnp.mechanisms.districts.actions import DistrictActions
from pnp.mechanisms.districts.bitboard import Bit, Bitboard
from pnp.mechanisms.districts.position import OUT, Action, Position
from pnp.mechanisms.districts.rules import DistrictRules, LegalAction

Unit = int
AVATAR: Unit = -1

_LARGE_FAMILIES = ("merge", "split", "rearrange")


def unit_options(rules: DistrictRules, position: Position, unit: Unit) -> Iterator[LegalAction]:
    if unit == AVATAR:
        return rules.avatar_options(position)
    return rules.district_options(position, unit)


def unit_kinds(rules: DistrictRules, position: Position, unit: Unit) -> set[str]:
    """The kinds of a unit's options, found without listing the large families."""
    if unit == AVATAR:
        return {action.kind for action, _ in rules.avatar_options(position)}
    kinds: set[str] = set()
    for family in DistrictActions(rules.board, position, unit).families():
        for action in family:
            if action.kind not in kinds and any(rules.allowed(position, [action])):
                kinds.add(action.kind)
            if action.kind in _LARGE_FAMILIES and action.kind in kinds:
                break
    return kinds


def shortlist(
    rules: DistrictRules, position: Position, unit: Unit, random: Random, draws: int
) -> list[LegalAction]:
    """A unit's options, with merges, splits and rearrangements drawn rather than all listed.

    It is empty only if the unit has no option.
    """
    if unit != AVATAR:
        families = _DrawnActions(rules.board, position, unit, random, draws).families()
        if drawn := list(rules.allowed(position, chain.from_iterable(families))):
            return drawn
    return list(unit_options(rules, position, unit))


def unit_of(board: Bitboard, action: Action) -> Unit:
    """A simultaneous attack is the action of the district whose pieces are written first."""
    if action.seat is not None:
        return AVATAR
    return board.district_of[action.paths[0][-1 if action.kind == "merge" else 0]]


def deciding_seat(board: Bitboard, position: Position, district: int) -> int:
    """The host decides for all the host's districts, and the first guest in it for any other."""
    own = position.friends & board.districts[district]
    seats = (seat for seat, spot in enumerate(position.avatars) if spot != OUT and own >> spot & 1)
    return next(seats, 0)


class _DrawnActions(DistrictActions):
    def __init__(
        self, board: Bitboard, position: Position, district: int, random: Random, draws: int
    ) -> None:
        super().__init__(board, position, district)
        self.random, self.draws = random, draws

    def selections(self, spots: Sequence[Bit], most: int) -> Iterator[int]:
        random, most = self.random, min(most, len(spots))
        if most > 0:
            counts = [random.randint(1, most) for _ in range(min(self.draws, len(spots)))]
            yield from dict.fromkeys(bits_of(random.sample(spots, count)) for count in counts)

    def placings(self, room: int, avatars: int, stones: int) -> Iterator[tuple[Sequence[Bit], int]]:
        spots = list(members(room))
        # Where an avatar stands matters far more than where a stone does.
        for _ in range(self.draws * (6 if avatars else 2)):
            drawn = self.random.sample(spots, avatars + stones)
            if not (placed := bits_of(drawn[avatars:])) & self.board.origin:
                yield drawn[:avatars], placed
