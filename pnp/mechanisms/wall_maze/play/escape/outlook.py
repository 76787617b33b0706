"""How many turns a pawn needs to get out, if nobody hinders it."""

from functools import cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from pnp.mechanisms.wall_maze.cave import Cave


@cache
def landing_turns(die_sides: int, farthest: int) -> list[float]:
    """For each distance, the mean number of throws that it takes to stop exactly there.

    A pawn spends spare steps in pairs by doubling back, so an odd one leaves it a step short.
    """
    throws = range(1, die_sides + 1)
    turns = [0.0, die_sides / len(throws[::2])]
    for distance in range(2, farthest + 1):
        left = (
            distance - throw if throw <= distance else (throw - distance) % 2 for throw in throws
        )
        turns.append(1 + sum(turns[steps] for steps in left) / die_sides)
    return turns


class Ways(NamedTuple):
    """For each room, the best mix of walking and demolishing that leads out of it."""

    turns: list[float]
    #: The gutters that it crosses, as bits.
    gutters: list[int]


class Outlook:
    """Remembers its estimates for one game."""

    def __init__(self, die_sides: int) -> None:
        self._die_sides = die_sides
        self._known: dict[Cave, Ways] = {}

    def ways(self, cave: Cave) -> Ways:
        return self._known.get(cave) or self._known.setdefault(cave, self._estimate(cave))

    def _estimate(self, cave: Cave) -> Ways:
        """Spreads from the exit, nearest first. To demolish, a pawn must first stop at the wall."""
        board, walls = cave.board, cave.walls
        landing = landing_turns(self._die_sides, len(board.links))
        turns, settled = [inf] * len(board.links), [False] * len(board.links)
        turns[board.exit], gutters = 0.0, [0] * len(turns)
        # A room's turns; the steps to its next exact stop; the turns from that stop; the room.
        heap = [(0.0, 0, 0.0, board.exit)]
        while heap:
            _, steps, after, room = heappop(heap)
            if settled[room]:
                continue
            settled[room] = True
            walking = after + landing[steps + 1]
            for neighbour, gutter in board.links[room]:
                is_walled = walls >> gutter & 1
                if (total := walking + is_walled) < turns[neighbour] and not settled[neighbour]:
                    turns[neighbour], gutters[neighbour] = total, gutters[room] | 1 << gutter
                    to_stop, from_stop = (0, total) if is_walled else (steps + 1, after)
                    heappush(heap, (total, to_stop, from_stop, neighbour))
        return Ways(turns, gutters)
