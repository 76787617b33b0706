"""The rules of `solve` and `fair`, worked out for one layout."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pnp.boards.bits import members
from pnp.mechanisms.placement.bit_grid import Ways, clusters, stepped
from pnp.mechanisms.placement.checks import Tally
from pnp.mechanisms.placement.pieces import NOWHERE, PieceSet, SiteGroup, State
from pnp.mechanisms.placement.routes import Found, RouteRule, RouteSearch
from pnp.spec.tree import KeyPath


class FairRule(NamedTuple):
    """Compares the lengths of a route or, without one, a tally around each of a group."""

    path: KeyPath
    within: int
    route: int | None = None
    tally: Tally = Tally(NOWHERE)
    around: SiteGroup = NOWHERE
    steps: int = 0


@dataclass(frozen=True)
class Goals:
    """What makes a legal layout solvable and fair."""

    pieces: PieceSet
    blocked: SiteGroup
    connected: bool
    routes: Sequence[RouteRule]
    effort: int
    fair: Sequence[FairRule]

    def cut_off(self, state: State) -> int:
        """The unblocked spaces outside the largest joined set, if they must all be joined."""
        if not self.connected:
            return 0
        ways, free = self._terrain(state)
        return free ^ max(clusters(free, ways), key=int.bit_count, default=0)

    def barriers(self, state: State) -> int:
        """The blocked spaces and the gutters that border on what is cut off."""
        board, cut_off = self.pieces.board, self.cut_off(state)
        gutters = board.gutters_beside(cut_off) & board.gutters_beside(board.spaces ^ cut_off)
        return gutters | stepped(cut_off, board.ways) & ~cut_off

    def gaps(self, state: State) -> int:
        """How many more joins it would take to connect all the unblocked spaces."""
        ways, free = self._terrain(state)
        return max(0, sum(1 for _ in clusters(free, ways)) - 1)

    def searches(self, state: State) -> Iterator[tuple[RouteSearch, list[Found]]]:
        """Each route's search, and what it found from each start."""
        ways, free = self._terrain(state)
        for route in self.routes:
            search = RouteSearch(route, state, self.pieces.board, ways, free)
            yield search, search.run(self.effort)

    def compared(
        self, rule: FairRule, state: State, found: Sequence[Sequence[Found]]
    ) -> dict[int, int]:
        """The numbers that a rule of fairness compares, by space."""
        if rule.route is not None:
            return {each.start: each.steps for each in found[rule.route] if each.steps is not None}
        near = self.pieces.board.within(rule.steps)
        return {at: rule.tally.within(near[at], state) for at in members(rule.around.sites(state))}

    def _terrain(self, state: State) -> tuple[Ways, int]:
        board = self.pieces.board
        return board.open_ways(self.pieces.walls.sites(state)), board.spaces & ~self.blocked.sites(
            state
        )


def spread(numbers: Mapping[int, int]) -> int:
    return max(numbers.values()) - min(numbers.values()) if numbers else 0
