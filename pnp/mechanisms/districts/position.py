"""A moment in a game, and an action that changes it."""

from typing import Literal, NamedTuple

from pnp.boards.bits import bits_of
from pnp.mechanisms.districts.bitboard import Bit, Bitboard

HOST, GUESTS = 0, 1
SIDE_NAMES = ("host", "guests")
#: The host's roles.
ROLES = ("attack", "defence")
#: Where an avatar is once it has been removed.
OUT = -1

ActionKind = Literal[
    "move",
    "eliminate",
    "charge",
    "march",
    "merge",
    "split",
    "rearrange",
    "group-charge",
    "invade",
    "simultaneous-attack",
]


class Result(NamedTuple):
    """A draw has no winner."""

    winner: int | None
    by: Literal["removal", "territory", "draw"]


class Action(NamedTuple):
    kind: ActionKind
    #: For each piece that moves, its square and then every square that it lands on.
    paths: tuple[tuple[Bit, ...], ...]
    #: The districts whose action this uses up.
    spends: int = 0
    #: The seat whose avatar's own action this is, if it is no district's.
    seat: int | None = None


class Position(NamedTuple):
    #: Each side's squares, avatars included.
    forces: tuple[int, int]
    #: By seat. The host's comes first.
    avatars: tuple[Bit, ...]
    side: int
    #: Counted from 1, over both sides.
    turn: int = 1
    #: The districts that the side to act dominated as its turn began.
    held: int = 0
    #: The districts, and the seats, that have used their action.
    spent: int = 0
    acted: int = 0
    #: The squares of pieces that have joined a district action in this turn.
    used: int = 0
    last_removal: int = 0
    result: Result | None = None
    #: The seats that have two actions left, where a variant gives them two.
    twice: int = 0

    @property
    def friends(self) -> int:
        return self.forces[self.side]

    @property
    def enemies(self) -> int:
        return self.forces[1 - self.side]

    @property
    def stones(self) -> int:
        host = self.avatars[0]
        return self.forces[HOST] & ~(0 if host == OUT else 1 << host)

    @property
    def pieces(self) -> int:
        return self.forces[HOST] | self.forces[GUESTS]

    def lead(self, area: int, side: int) -> int:
        """By how many pieces a side outnumbers the other in an area."""
        return (self.forces[side] & area).bit_count() - (self.forces[1 - side] & area).bit_count()

    def is_frozen(self, area: int) -> bool:
        return bool(self.forces[HOST] & area) and self.lead(area, HOST) == 0

    def dominated(self, board: Bitboard, side: int) -> int:
        return bits_of(d for d, area in enumerate(board.districts) if self.lead(area, side) > 0)

    def occupied(self, board: Bitboard) -> int:
        pieces = self.pieces
        return bits_of(d for d, area in enumerate(board.districts) if pieces & area)


class Deployment(NamedTuple):
    role: str
    #: The host's, and then the guests' in seat order.
    avatars: tuple[Bit, ...]
    stones: tuple[Bit, ...]
