"""Who may act, what an action does, and how a turn and a game end."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise

from pnp.boards.bits import bits_of, members
from pnp.mechanisms.districts.actions import avatar_actions, district_actions, may_act
from pnp.mechanisms.districts.bitboard import Bit, Bitboard
from pnp.mechanisms.districts.position import GUESTS, HOST, OUT, Action, Position, Result

#: An action, and the position straight after it.
LegalAction = tuple[Action, Position]

#: The attackers' first turn, in which no avatar is removed and nobody wins.
OPENING = 1


class DistrictRules:
    def __init__(self, board: Bitboard, draw_after: int) -> None:
        self.board, self.draw_after = board, draw_after

    def start(
        self, avatars: Sequence[Bit], stones: int, side: int, turn: int = OPENING
    ) -> Position:
        """The position as a side's turn begins."""
        host, guests = (bits_of(s for s in some if s != OUT) for some in (avatars[:1], avatars[1:]))
        return self._begin_turn(Position((stones | host, guests), tuple(avatars), side, turn))

    def options(self, position: Position) -> Iterator[LegalAction]:
        """Every legal action. When there is none, the turn is over."""
        return chain.from_iterable(self.actors(position))

    def actors(self, position: Position, most: int | None = None) -> list[Iterator[LegalAction]]:
        """The legal actions of the next avatar to act, and of each district that may act.

        With `most`, each family of a district's actions is cut short at that many.
        """
        if position.result:
            return []
        due = (d for d in members(position.held) if may_act(self.board, position, d))
        return [self._next_avatar(position), *(self._district(position, d, most) for d in due)]

    def after(self, position: Position, action: Action) -> Position:
        """The position after an action's moves and removals, and then its captures."""
        board, side = self.board, position.side
        moves = {path[0]: path[-1] for path in action.paths}
        starts, ends = bits_of(moves), bits_of(moves.values())
        friends, enemies = position.friends & ~starts | ends, position.enemies & ~ends
        if action.kind in ("charge", "group-charge"):
            enemies &= ~bits_of((a + b) // 2 for path in action.paths for a, b in pairwise(path))
        enemies &= ~board.enclosed(enemies, friends)
        avatars = tuple(moves.get(spot, spot) for spot in position.avatars)
        forces = (friends, enemies) if side == HOST else (enemies, friends)
        avatars, result = _survivors(avatars, forces)
        if not result and (lost := board.enclosed(friends, enemies)):
            friends &= ~lost
            forces = (friends, enemies) if side == HOST else (enemies, friends)
            avatars, result = _survivors(avatars, forces)
        used, acted = position.used & ~starts, position.acted
        if action.seat is not None:
            # Guests who were passed over lose their action now.
            acted |= (2 << action.seat) - 1
            used |= ends if position.used & starts else 0
        elif action.kind == "rearrange":
            used |= board.districts[action.spends.bit_length() - 1]
        else:
            used |= ends
        removed = enemies != position.enemies or friends.bit_count() < position.friends.bit_count()
        return Position(
            forces,
            avatars,
            side,
            position.turn,
            position.held,
            position.spent | action.spends,
            acted,
            used & friends,
            position.turn if removed else position.last_removal,
            result,
        )

    def closed(self, position: Position) -> Position:
        """The result as a turn closes, or else the start of the next turn."""
        board, side = self.board, position.side
        if position.turn > OPENING:
            occupied = position.occupied(board)
            if occupied == position.dominated(board, side) & position.held:
                return position._replace(result=Result(side, "territory"))
            if occupied == position.dominated(board, 1 - side):
                return position._replace(result=Result(1 - side, "territory"))
        if position.turn - position.last_removal >= self.draw_after:
            return position._replace(result=Result(None, "draw"))
        return self._begin_turn(position._replace(side=1 - side, turn=position.turn + 1))

    def _begin_turn(self, position: Position) -> Position:
        held = position.dominated(self.board, position.side)
        return position._replace(held=held, spent=0, acted=0, used=0)

    def _next_avatar(self, position: Position) -> Iterator[LegalAction]:
        """The options of the first avatar, in seat order, that has any."""
        for seat in range(1, len(position.avatars)) if position.side == GUESTS else (0,):
            if position.avatars[seat] != OUT and not position.acted >> seat & 1:
                options = self._allowed(position, avatar_actions(self.board, position, seat))
                if first := next(options, None):
                    yield first
                    yield from options
                    return

    def _district(
        self, position: Position, district: int, most: int | None
    ) -> Iterator[LegalAction]:
        for family in district_actions(self.board, position, district):
            yield from islice(self._allowed(position, family), most)

    def _allowed(self, position: Position, actions: Iterator[Action]) -> Iterator[LegalAction]:
        for action in actions:
            after = self.after(position, action)
            if position.turn > OPENING or after.avatars.count(OUT) == position.avatars.count(OUT):
                yield action, after


def _survivors(
    avatars: tuple[Bit, ...], forces: tuple[int, int]
) -> tuple[tuple[Bit, ...], Result | None]:
    host, *guests = avatars
    left = (
        host if host != OUT and forces[HOST] >> host & 1 else OUT,
        *(spot if spot != OUT and forces[GUESTS] >> spot & 1 else OUT for spot in guests),
    )
    if left[0] == OUT:
        return left, Result(GUESTS, "removal")
    return left, None if forces[GUESTS] else Result(HOST, "removal")


def removed_by(before: Position, action: Action, after: Position) -> int:
    """The squares on which an action removed a piece of either side."""
    starts, ends = (bits_of(path[end] for path in action.paths) for end in (0, -1))
    return before.enemies & ~after.enemies | (before.friends & ~starts | ends) & ~after.friends
