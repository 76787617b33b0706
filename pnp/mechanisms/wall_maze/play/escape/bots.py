"""The bots."""

from collections.abc import Iterator
from math import exp
from random import Random

from pnp.boards.spaces import SIDES
from pnp.engines.choosing import best
from pnp.mechanisms.wall_maze.cave import members
from pnp.mechanisms.wall_maze.play.escape.state import (
    BUILD,
    CHOOSE_TO_MOVE,
    DEMOLISH,
    MOVE,
    SHOOT,
    WALK,
    Deed,
    EscapeState,
)


def look_ahead(state: EscapeState, turns: int, random: Random) -> Deed:
    table, seat = state.table, state.mover
    left = table.outlook.turns_left(state.cave)
    seen = 0
    for rival in table.rivals[seat]:
        seen |= state.cave.in_range(state.pawns[rival])
    start = left[state.cave.board.start]

    def cost(room: int) -> float:
        exposed = seen >> room & 1 and room != state.cave.board.exit
        return (left[room] + start) / 2 if exposed else left[room]

    if state.throw:
        return Deed(WALK, best(members(state.stops(state.throw)), lambda r: -cost(r), random))

    def score(deed: Deed) -> float:
        after = state.clone()
        after.apply(deed)
        needs = [table.outlook.turns_left(after.cave)[room] for room in after.pawns]
        if deed.verb == MOVE:
            stops = (members(state.stops(throw)) for throw in table.throws)
            costs = [min(map(cost, rooms), default=needs[seat]) for rooms in stops]
            needs[seat] = sum(costs) / len(costs)
        odds = [1 / sum(exp(needs[each] / 2) for each in side) for side in table.sides]
        return odds[table.side_of[seat]] / sum(odds)

    return best(_worth_trying(state), score, random)


def _worth_trying(state: EscapeState) -> Iterator[Deed]:
    cave, room = state.cave, state.pawns[state.mover]
    yield CHOOSE_TO_MOVE
    if cave.victims(cave.in_range(room), state.pawns):
        for side in SIDES:
            if cave.victims(cave.line_of_fire(room, side), state.pawns):
                yield Deed(SHOOT, side)
    yield from (Deed(DEMOLISH, gutter) for gutter in cave.demolitions(room))
    yield from (Deed(BUILD, gutter) for gutter in members(state.building_sites()))
