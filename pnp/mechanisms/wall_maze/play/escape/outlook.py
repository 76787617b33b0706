"""How many turns a pawn needs to get out, if nobody hinders it."""

from functools import cache
from heapq import heappop, heappush
from math import inf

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


class Outlook:
    """Remembers its answers for one game."""

    def __init__(self, die_sides: int) -> None:
        self._die_sides = die_sides
        self._known: dict[Cave, list[float]] = {}

    def turns_left(self, cave: Cave) -> list[float]:
        """An estimate for each room, by the best mix of walking and demolishing."""
        return self._known.get(cave) or self._known.setdefault(cave, self._estimate(cave))

    def _estimate(self, cave: Cave) -> list[float]:
        """Spreads from the exit, nearest first. To demolish, a pawn must first stop at the wall."""
        board, walls = cave.board, cave.walls
        landing = landing_turns(self._die_sides, len(board.links))
        turns, settled = [inf] * len(board.links), [False] * len(board.links)
        turns[board.exit] = 0.0
        # A room's turns; the steps to its next exact stop; the turns from that stop; the room.
        heap = [(0.0, 0, 0.0, board.exit)]
        while heap:
            _, steps, after, room = heappop(heap)
            if settled[room]:
                continue
            settled[room] = True
            walking = after + landing[steps + 1]
            for neighbour, gutter in board.links[room]:
                if settled[neighbour]:
                    continue
                if not walls >> gutter & 1:
                    if walking < turns[neighbour]:
                        turns[neighbour] = walking
                        heappush(heap, (walking, steps + 1, after, neighbour))
                elif walking + 1 < turns[neighbour]:
                    turns[neighbour] = walking + 1
                    heappush(heap, (walking + 1, 0, walking + 1, neighbour))
        return turns
