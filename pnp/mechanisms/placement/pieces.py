"""The pieces that a setup places, the groups that name them, and where each may go."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from pnp.boards.bits import members
from pnp.layouts.setup import PieceValues
from pnp.mechanisms.placement.bit_grid import BitGrid

#: For each type of piece, the sites where one stands.
State = Sequence[int]


class PieceType(NamedTuple):
    """A part's pieces of one name, which a layout does not tell apart."""

    part: str
    name: str
    #: The values of each of them.
    pieces: Sequence[PieceValues]
    #: How many there are to draw from.
    stock: int


class SiteGroup(NamedTuple):
    """A set of sites: some fixed ones, and wherever pieces of some types stand."""

    name: str
    fixed: int = 0
    types: tuple[int, ...] = ()

    def sites(self, state: State) -> int:
        sites = self.fixed
        for index in self.types:
            sites |= state[index]
        return sites


NOWHERE = SiteGroup("")


@dataclass(frozen=True)
class PlacedPart:
    """A part under `place`."""

    key: str
    types: tuple[int, ...]
    count: int
    is_wall: bool
    #: None if it may go on any empty site.
    on: SiteGroup | None = None
    not_on: SiteGroup = NOWHERE

    def sites(self, state: State) -> int:
        sites = 0
        for index in self.types:
            sites |= state[index]
        return sites


class PieceSet:
    """A board, with the parts that go on it from the bottom up."""

    def __init__(
        self, board: BitGrid, types: Sequence[PieceType], parts: Sequence[PlacedPart]
    ) -> None:
        self.board, self.types, self.parts = board, types, parts
        #: For each type, the position of its part.
        self.part_of = [position for position, part in enumerate(parts) for _ in part.types]
        self.walls = SiteGroup("", 0, tuple(t for p in parts if p.is_wall for t in p.types))
        #: For each part, every site that it could ever be allowed on.
        self.reach: list[int] = []
        for part in parts:
            on = None if part.on is None else self.possible(part.on)
            self.reach.append(self._room(part, on, part.not_on.fixed))

    def possible(self, group: SiteGroup) -> int:
        """Every site that could be in a group."""
        return reduce(or_, (self.reach[self.part_of[t]] for t in group.types), group.fixed)

    def empty_room(self, position: int, state: State) -> int:
        """The sites that a part's `on` and `not-on` allow, whether or not they are taken."""
        part = self.parts[position]
        on = None if part.on is None else part.on.sites(state)
        return self._room(part, on, part.not_on.sites(state))

    def covered(self, position: int, state: State) -> int:
        """The sites where an earlier part's piece is on top, and this part may not go on it."""
        on = self.parts[position].on
        below, covered = on.types if on else (), 0
        for index in range(self.parts[position].types[0]):
            covered = covered & ~state[index] if index in below else covered | state[index]
        return covered

    def room(self, position: int, state: State) -> int:
        """Where a part may go, given the parts before it."""
        return self.empty_room(position, state) & ~self.covered(position, state)

    def is_placed_well(self, state: State) -> bool:
        for position, part in enumerate(self.parts):
            if part.sites(state) & ~(self.room(position, state) if position else self.reach[0]):
                return False
        return True

    def _room(self, part: PlacedPart, on: int | None, not_on: int) -> int:
        board = self.board
        if not part.is_wall:
            return (board.spaces if on is None else on) & ~not_on
        allowed = board.gutters if on is None else board.gutters_beside(on)
        return allowed & ~board.gutters_beside(not_on)


def union(groups: Sequence[SiteGroup]) -> SiteGroup:
    types = sorted({index for group in groups for index in group.types})
    return SiteGroup("", reduce(or_, (group.fixed for group in groups), 0), tuple(types))


def stacks(state: State) -> dict[int, list[int]]:
    """The types on each site that has any, from the bottom up."""
    found: dict[int, list[int]] = {}
    for index, sites in enumerate(state):
        for site in members(sites):
            found.setdefault(site, []).append(index)
    return found
