"""A deployment as the number that its code holds. Stored codes depend on every step here."""

from pnp.layouts.codes import CodeBook
from pnp.mechanisms.districts.bitboard import Bitboard, bits_of, members
from pnp.mechanisms.districts.legality import ROLES, Deployment

_FAMILY = "S"
_MAX_AVATARS = 8


class DeploymentCodes:
    """From the top: the avatars' squares, a bit for each square's stone, and the role."""

    def __init__(self, board: Bitboard) -> None:
        self.spots = list(members(board.whole))
        count = len(self.spots)
        lists = sum(count**length for length in range(_MAX_AVATARS + 1))
        self.book = CodeBook(_FAMILY, *board.grid.size, lists << count + 1)

    def encode(self, deployment: Deployment) -> str:
        count, index = len(self.spots), self.spots.index
        avatars = 0
        # Digits run from 1 to the base, so that the number also tells how many there are.
        for spot in reversed(deployment.avatars):
            avatars = avatars * count + index(spot) + 1
        pieces = avatars << count | bits_of(map(index, deployment.stones))
        return self.book.encode(pieces << 1 | ROLES.index(deployment.role))

    def decode(self, code: str) -> Deployment:
        count = len(self.spots)
        pieces, role = divmod(self.book.decode(code), 2)
        rest, stones = divmod(pieces, 1 << count)
        avatars = []
        while rest:
            rest, digit = divmod(rest - 1, count)
            avatars.append(self.spots[digit])
        return Deployment(
            ROLES[role], tuple(avatars), tuple(self.spots[i] for i in members(stones))
        )
