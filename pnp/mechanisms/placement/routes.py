"""Finds a route's fewest moves, by a breadth-first search over whole sets of spaces at once."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from pnp.boards.bits import bits_of, members, shifted
from pnp.mechanisms.placement.bit_grid import BitGrid, Ways, stepped
from pnp.mechanisms.placement.pieces import SiteGroup, State
from pnp.spec.values import Span

#: For each set of things done so far, the spaces reached. The things are bits: one for each
#: lock that is open, and one for each space of `via` that has been stood on.
Frontier = dict[int, int]


class RouteRule(NamedTuple):
    name: str
    starts: SiteGroup
    ends: SiteGroup
    slides: bool
    via: SiteGroup
    #: Doors and their keys.
    locks: Sequence[tuple[SiteGroup, SiteGroup]]
    #: The lengths that the generator should make.
    steps: Span | None


class Found(NamedTuple):
    """The search for one start. With no `steps`, there is no route unless it `gave_up`."""

    start: int
    steps: int | None
    gave_up: bool


class RouteSearch:
    """One route on one layout, from all its starts at once.

    Each start has a copy of the board, and the copies lie side by side in one integer.
    """

    def __init__(
        self, route: RouteRule, state: State, board: BitGrid, ways: Ways, free: int
    ) -> None:
        self.route, self.starts = route, board.in_order(route.starts.sites(state))
        self.spaces, self.span = board.spaces, board.spaces.bit_length()
        copies = ((1 << self.span * len(self.starts)) - 1) // ((1 << self.span) - 1)
        self.ways = [(starts * copies, shift) for starts, shift in ways]
        self.free, self.ends = free * copies, route.ends.sites(state) * copies
        self.doors = [doors.sites(state) * copies for doors, _ in route.locks]
        things = [keys.sites(state) for _, keys in route.locks]
        things += [1 << site for site in members(route.via.sites(state))]
        self.all_via = (1 << len(things)) - (1 << len(self.doors))
        #: What standing on a space gets done, and the spaces for each such gain.
        self.gains: dict[int, int] = {}
        for thing, sites in enumerate(things):
            for site in members(sites):
                self.gains[site] = self.gains.get(site, 0) | 1 << thing
        self.gaining: dict[int, int] = {}
        for site, gain in self.gains.items():
            self.gaining[gain] = self.gaining.get(gain, 0) | copies << site
        #: What was first reached after each number of moves.
        self.layers: list[Frontier] = []
        #: Counts rounds of moves; more for each on a large board or with many things to do.
        self.work = 0
        self._open: dict[int, int] = {}

    def run(self, effort: int) -> list[Found]:
        firsts = bits_of(copy * self.span + start for copy, start in enumerate(self.starts))
        steps: dict[int, int] = {}
        seen: Frontier = {}
        waiting, reached = -1, {0: firsts}
        cost = 1 + firsts.bit_length() // 2000 + len(self.gaining) // 16
        while frontier := self._new(reached, seen, waiting):
            self.layers.append(frontier)
            for done, spaces in frontier.items():
                arrived = spaces & self.ends if done & self.all_via == self.all_via else 0
                while arrived := arrived & waiting:
                    copy = (arrived.bit_length() - 1) // self.span
                    steps[copy] = len(self.layers) - 1
                    waiting &= ~(self.spaces << copy * self.span)
            self.work += cost * len(frontier)
            if len(steps) == len(self.starts) or self.work > effort:
                break
            reached = {done: self._moves(spaces, done) for done, spaces in frontier.items()}
        alive = reduce(or_, frontier.values(), 0) & waiting
        return [
            Found(start, steps.get(copy), bool(alive >> copy * self.span & self.spaces))
            for copy, start in enumerate(self.starts)
        ]

    def path(self, found: Found) -> list[int]:
        """The spaces stood on, the start included; none if there is no route."""
        if found.steps is None:
            return []
        offset = self.starts.index(found.start) * self.span
        *layers, last = (
            {done: spaces >> offset & self.spaces for done, spaces in layer.items()}
            for layer in self.layers[: found.steps + 1]
        )
        done = next(d for d in last if last[d] & self.ends and d & self.all_via == self.all_via)
        path = [next(members(last[done] & self.ends))]
        for layer in reversed(layers):
            here, gain = 1 << path[-1], self.gains.get(path[-1], 0)
            options = [
                (before, site)
                for before, spaces in layer.items()
                if before | gain == done and self._moves(spaces, before) & here
                for site in members(spaces)
                if self._moves(1 << site, before) & here
            ]
            # A route that keeps straight on is easier to follow on a card.
            ahead = 2 * path[-1] - path[-2] if path[1:] else None
            done, site = next((each for each in options if each[1] == ahead), options[0])
            path.append(site)
        return path[::-1]

    def _new(self, reached: Frontier, seen: Frontier, waiting: int) -> Frontier:
        """What has just been reached for the first time, with the gains of standing there."""
        frontier: Frontier = {}
        for done, spaces in reached.items():
            spaces &= waiting
            for gain, sites in self.gaining.items():
                if gain & ~done and (gained := spaces & sites):
                    spaces ^= gained
                    if new := gained & ~seen.get(more := done | gain, 0):
                        frontier[more], seen[more] = (
                            frontier.get(more, 0) | new,
                            seen.get(more, 0) | new,
                        )
            if new := spaces & ~seen.get(done, 0):
                frontier[done], seen[done] = frontier.get(done, 0) | new, seen.get(done, 0) | new
        return frontier

    def _moves(self, spaces: int, done: int) -> int:
        if (free := self._open.get(locks := done & ~self.all_via)) is None:
            shut = (doors for lock, doors in enumerate(self.doors) if not locks >> lock & 1)
            free = self._open[locks] = self.free & ~reduce(or_, shut, 0)
        if not self.route.slides:
            return stepped(spaces, self.ways) & free
        stops = 0
        for starts, shift in self.ways:
            can_go = starts & shifted(free, -shift)
            moving = spaces & can_go
            while moving:
                moving = moving << shift if shift > 0 else moving >> -shift
                stops |= moving & ~can_go
                moving &= can_go
        return stops
