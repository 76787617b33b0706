"""Lists the actions of an avatar or a district. `rules` decides who may act."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, permutations

from pnp.boards.bits import bits_of, members, shifted
from pnp.mechanisms.districts.bitboard import Bit, Bitboard, Neighbour
from pnp.mechanisms.districts.position import Action, ActionKind, Position

PiecePath = tuple[Bit, ...]

MIN_GROUP = 2


def avatar_actions(board: Bitboard, position: Position, seat: int) -> Iterator[Action]:
    start = position.avatars[seat]
    district = board.district_of[start]
    area = board.districts[district]
    if position.is_frozen(area):
        return
    spends = 1 << district if position.friends & area == 1 << start else 0
    for kind, path in chain(_slides(board, position, start), _charges(board, position, start, 0)):
        yield Action(kind, (path,), spends, seat)


def may_act(board: Bitboard, position: Position, district: int) -> bool:
    """Whether a district was dominated as the turn began, still is, and has its action left."""
    has_action = (position.held & ~position.spent) >> district & 1
    return bool(has_action) and position.lead(board.districts[district], position.side) > 0


def _slides(
    board: Bitboard, position: Position, start: Bit
) -> Iterator[tuple[ActionKind, PiecePath]]:
    friends, enemies = position.friends, position.enemies
    for ray in board.rays[start]:
        for spot in ray:
            if friends >> spot & 1:
                break
            if enemies >> spot & 1:
                yield "eliminate", (start, spot)
                break
            yield "move", (start, spot)


def _charges(
    board: Bitboard, position: Position, start: Bit, barred: int
) -> Iterator[tuple[ActionKind, PiecePath]]:
    closed = position.friends & ~(1 << start) | barred

    def onward(path: PiecePath, enemies: int) -> Iterator[tuple[ActionKind, PiecePath]]:
        for ray in board.rays[path[-1]]:
            if len(ray) > 1 and enemies >> ray[0] & 1 and not (closed | enemies) >> ray[1] & 1:
                yield "charge", (*path, ray[1])
                yield from onward((*path, ray[1]), enemies & ~(1 << ray[0]))

    return onward((start,), position.enemies)


def _stone_actions(board: Bitboard, position: Position, start: Bit) -> Iterator[Action]:
    closed, spends = position.friends | board.origin, 1 << board.district_of[start]
    for ray in board.rays[start]:
        if ray and not closed >> ray[0] & 1:
            kind: ActionKind = "eliminate" if position.enemies >> ray[0] & 1 else "move"
            yield Action(kind, ((start, ray[0]),), spends)
    for kind, path in _charges(board, position, start, board.origin):
        yield Action(kind, (path,), spends)


def _paths(pieces: int, shift: int) -> tuple[PiecePath, ...]:
    return tuple((spot, spot + shift) for spot in members(pieces))


class DistrictActions:
    """The actions of a district that `may_act`."""

    def __init__(self, board: Bitboard, position: Position, district: int) -> None:
        self.board, self.position, self.district = board, position, district
        self.spends = 1 << district
        self.pieces = self.unused(district)
        self.taken = position.pieces
        self.stones = position.stones

    def families(self) -> list[Iterator[Action]]:
        """Every action, in lazy families, as some are very large."""
        board, position = self.board, self.position
        stones = members(self.pieces & self.stones)
        families = [_stone_actions(board, position, start) for start in stones]
        if (position.friends & board.districts[self.district]).bit_count() >= MIN_GROUP:
            families.append(self.rearrangements())
            for near in board.nearby[self.district]:
                families += [self.advances(near), self.merges(near), self.splits(near)]
        return families

    def selections(self, spots: Sequence[Bit], most: int) -> Iterator[int]:
        """The ways to pick from one of the spots up to `most` of them."""
        for count in range(1, most + 1):
            yield from map(bits_of, combinations(spots, count))

    def placings(self, room: int, avatars: int, stones: int) -> Iterator[tuple[Sequence[Bit], int]]:
        """The ways to set out that many pieces: each avatar's square, and all the stones'."""
        for ends in permutations(members(room), avatars):
            rest = members(room & ~bits_of(ends) & ~self.board.origin)
            for placed in combinations(rest, stones):
                yield ends, bits_of(placed)

    def unused(self, district: int) -> int:
        return self.position.friends & self.board.districts[district] & ~self.position.used

    def blocked(self, pieces: int, shift: int, closed: int) -> int:
        """Those of the pieces that would land on a closed square, or as a stone on the Origin."""
        on_origin = self.stones & shifted(self.board.origin, -shift)
        return pieces & (shifted(closed, -shift) | on_origin)

    def advances(self, near: Neighbour) -> Iterator[Action]:
        """The actions that take every unused piece one way."""
        pieces, enemies = self.pieces, self.position.enemies
        if not pieces:
            return
        if not self.blocked(pieces, near.shift, self.position.friends):
            paths = _paths(pieces, near.shift)
            if enemies & self.board.districts[near.district]:
                yield Action("invade", paths, self.spends)
                yield from self.joint_attacks(near)
            else:
                yield Action("march", paths, self.spends)
        strikes = near.leads_on and shifted(pieces, near.shift) & enemies
        if strikes and not self.blocked(pieces, 2 * near.shift, self.taken):
            yield Action("group-charge", _paths(pieces, 2 * near.shift), self.spends)

    def joint_attacks(self, target: Neighbour) -> Iterator[Action]:
        board, position = self.board, self.position
        if not self.pieces & ~self.stones:
            return
        partners = [
            (other, self.unused(other), -shift)
            for other, shift, _ in board.nearby[target.district]
            if other != self.district
            and may_act(board, position, other)
            and (position.friends & board.districts[other]).bit_count() >= MIN_GROUP
            and self.unused(other)
            and not self.blocked(self.unused(other), -shift, position.friends)
        ]
        for count in range(1, len(partners) + 1):
            for chosen in combinations(partners, count):
                force = [(self.district, self.pieces, target.shift), *chosen]
                paths = tuple(path for _, pieces, shift in force for path in _paths(pieces, shift))
                if len({end for _, end in paths}) == len(paths):
                    yield Action("simultaneous-attack", paths, bits_of(d for d, _, _ in force))

    def merges(self, near: Neighbour) -> Iterator[Action]:
        pieces = self.unused(near.district)
        free = list(members(pieces & ~self.blocked(pieces, -near.shift, self.taken)))
        for chosen in self.selections(free, len(free)):
            yield Action("merge", _paths(chosen, -near.shift), self.spends)

    def splits(self, near: Neighbour) -> Iterator[Action]:
        if self.taken & self.board.districts[near.district]:
            return
        spare = self.position.lead(self.board.districts[self.district], self.position.side) - 1
        free = list(members(self.pieces & ~self.blocked(self.pieces, near.shift, 0)))
        for chosen in self.selections(free, spare):
            yield Action("split", _paths(chosen, near.shift), self.spends)

    def rearrangements(self) -> Iterator[Action]:
        """Stones are all alike, so only those that leave a square without a stone are listed."""
        stones = self.pieces & self.stones
        avatars = list(members(self.pieces & ~stones))
        room = self.board.districts[self.district] & ~self.taken | self.pieces
        for ends, placed in self.placings(room, len(avatars), stones.bit_count()):
            moved = [path for path in zip(avatars, ends, strict=True) if path[0] != path[1]]
            swaps = zip(members(stones & ~placed), members(placed & ~stones), strict=True)
            if paths := (*moved, *swaps):
                yield Action("rearrange", paths, self.spends)
