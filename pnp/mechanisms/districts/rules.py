"""Who may act, what an action does, and how a turn and a game end."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from pnp.boards.bits import bits_of, members
from pnp.mechanisms.districts.actions import DistrictActions, avatar_actions, may_act
from pnp.mechanisms.districts.bitboard import Bit, Bitboard
from pnp.mechanisms.districts.position import GUESTS, HOST, OUT, Action, Position, Result

#: An action, and the position straight after it.
LegalAction = tuple[Action, Position]

#: The attackers' first turn, in which no avatar is removed and nobody wins.
OPENING = 1


class DistrictRules:
    def __init__(self, board: Bitboard, draw_after: int, act_twice_up_to: int = 0) -> None:
        """Each guest has two actions in a turn that at most `act_twice_up_to` guests begin."""
        self.board, self.draw_after, self.act_twice_up_to = board, draw_after, act_twice_up_to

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
        districts = (self.district_options(position, d, most) for d in self.due_districts(position))
        return [self.avatar_options(position), *districts]

    def after(self, position: Position, action: Action) -> Position:
        """The position after an action's moves and removals, and then its captures."""
        # Bots spend most of their time here, so it unpacks each tuple once.
        forces, avatars, side, turn, held, spent, acted, used, last_removal, _, twice = position
        kind, paths, spends, seat = action
        board, starts, ends, result = self.board, 0, 0, None
        for path in paths:
            starts |= 1 << path[0]
            ends |= 1 << path[-1]
            if path[0] in position.avatars:
                moved = position.avatars.index(path[0])
                avatars = (*avatars[:moved], path[-1], *avatars[moved + 1 :])
        friends, enemies = forces[side] & ~starts | ends, forces[1 - side] & ~ends
        if kind in ("charge", "group-charge"):
            enemies &= ~bits_of((a + b) // 2 for path in paths for a, b in pairwise(path))
        enemies &= ~board.enclosed(enemies, friends)
        removed = enemies != forces[1 - side]
        forces = (friends, enemies) if side == HOST else (enemies, friends)
        if removed:
            last_removal = turn
            avatars, result = _survivors(avatars, forces)
        if not result and (lost := board.enclosed(friends, enemies)):
            friends, last_removal = friends & ~lost, turn
            forces = (friends, enemies) if side == HOST else (enemies, friends)
            avatars, result = _survivors(avatars, forces)
        if seat is not None:
            # Guests who were passed over lose their action now.
            acted |= ((1 if twice >> seat & 1 else 2) << seat) - 1
            twice &= -2 << seat
            used = used & ~starts | ends if used & starts else used
        elif kind == "rearrange":
            used |= board.districts[spends.bit_length() - 1]
        else:
            used |= ends
        spent, used = spent | spends, used & friends
        return Position(
            forces, avatars, side, turn, held, spent, acted, used, last_removal, result, twice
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

    def avatar_options(self, position: Position) -> Iterator[LegalAction]:
        """The options of the first avatar, in seat order, that has any."""
        for seat in range(1, len(position.avatars)) if position.side == GUESTS else (0,):
            if position.avatars[seat] != OUT and not position.acted >> seat & 1:
                options = self.allowed(position, avatar_actions(self.board, position, seat))
                if first := next(options, None):
                    yield first
                    yield from options
                    return

    def due_districts(self, position: Position) -> list[int]:
        """The districts that must act, if they can."""
        unspent = members(position.held & ~position.spent)
        return [district for district in unspent if may_act(self.board, position, district)]

    def district_options(
        self, position: Position, district: int, most: int | None = None
    ) -> Iterator[LegalAction]:
        for family in DistrictActions(self.board, position, district).families():
            yield from islice(self.allowed(position, family), most)

    def allowed(self, position: Position, actions: Iterable[Action]) -> Iterator[LegalAction]:
        """Leaves out what the opening forbids."""
        for action in actions:
            after = self.after(position, action)
            if position.turn > OPENING or after.avatars.count(OUT) == position.avatars.count(OUT):
                yield action, after

    def _begin_turn(self, position: Position) -> Position:
        held = position.dominated(self.board, position.side)
        are_few = position.side == GUESTS and position.friends.bit_count() <= self.act_twice_up_to
        twice = (1 << len(position.avatars)) - 2 if are_few else 0
        return position._replace(held=held, spent=0, acted=0, used=0, twice=twice)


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
