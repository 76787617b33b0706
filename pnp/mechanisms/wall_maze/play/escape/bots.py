"""The escape's bots. Both count a position in the turns that each pawn still needs."""

from collections.abc import Callable, Iterator, Sequence
from math import exp, log, sqrt
from random import Random

from pnp.boards.spaces import SIDES
from pnp.engines.choosing import best
from pnp.mechanisms.wall_maze.cave import members
from pnp.mechanisms.wall_maze.play.escape.state import (
    BUILD,
    CHOOSE_TO_MOVE,
    DEMOLISH,
    SHOOT,
    WALK,
    Deed,
    EscapeState,
)

#: Each side's chance of winning.
Odds = Sequence[float]

#: How fast a lead of one turn turns into a win, in a race with one turn to go.
_DECISIVENESS = 1.6
#: How many of the best ends of its own walk the search looks into. Later walks get one.
_WALKS_SEARCHED = 6
#: A side that is this many times likelier to win than any other is about a turn ahead.
_CLEAR_LEAD = 2
#: Keeps sums in another order from breaking a tie.
_DIGITS = 9
#: How many rounds without a new arrangement of walls make a stand-off.
_PATIENCE = 10


class StandOffBreaker:
    """Plays as `bot` does, but in a stand-off heads for the exit whatever the risk.

    Whoever opens a wall often helps a rival most, so bots that only weigh the odds can all wait
    for ever, or demolish and rebuild the same walls, and then none of them wins.
    """

    def __init__(self, bot: Callable[[EscapeState], Deed], random: Random) -> None:
        self._bot, self._random = bot, random
        self._walls_seen: set[int] = set()
        self._stale_since = 0

    def __call__(self, state: EscapeState) -> Deed:
        if state.cave.walls not in self._walls_seen:
            self._walls_seen.add(state.cave.walls)
            self._stale_since = state.turns
        if state.turns - self._stale_since < _PATIENCE * len(state.pawns):
            return self._bot(state)
        return _headlong_deed(state, self._random)


def _headlong_deed(state: EscapeState, random: Random) -> Deed:
    """The next deed on its own quickest way out, heedless of rivals."""
    ways, room = state.table.outlook.ways(state.cave), state.pawns[state.mover]
    if state.steps:
        rooms = members(state.stops(state.steps))
        return Deed(WALK, best(rooms, lambda stop: -ways.turns[stop], random))
    in_the_way = (wall for wall in state.cave.demolitions(room) if ways.gutters[room] >> wall & 1)
    return next((Deed(DEMOLISH, wall) for wall in in_the_way), CHOOSE_TO_MOVE)


def greedy_deed(state: EscapeState, random: Random) -> Deed:
    """Whatever does most for its lead at once. It keeps out of lines of fire."""
    table, seat, cost = state.table, state.mover, _stop_cost(state, is_wary=False)
    if state.steps:
        rooms = members(state.stops(state.steps))
        return Deed(WALK, best(rooms, lambda room: -cost(room), random))

    before = _needs(state)

    def lead(deed: Deed) -> float:
        if deed == CHOOSE_TO_MOVE:
            needs = before[:]
            stops = (members(state.stops(steps)) for steps in state.lengths())
            costs = [min(map(cost, rooms), default=needs[seat]) for rooms in stops]
            needs[seat] = sum(costs) / len(costs)
        else:
            needs = _needs(_after(state, deed))
            # It opens its way even if rivals gain by it, or nobody would ever open the exit.
            for rival in table.rivals[seat]:
                needs[rival] = max(needs[rival], before[rival])
        return round(_race_odds(state, needs)[table.side_of[seat]], _DIGITS)

    deeds = [CHOOSE_TO_MOVE, *_worth_trying(state)]
    others = list(_race_odds(state, before))
    if others.pop(table.side_of[seat]) > _CLEAR_LEAD * max(others, default=0):
        # A wall always looks worth its turn, so a clear leader who built would never leave.
        deeds = [deed for deed in deeds if deed.verb != BUILD]
    return best(deeds, lead, random) if len(deeds) > 1 else CHOOSE_TO_MOVE


def searched_deed(state: EscapeState, turns: int, random: Random) -> Deed:
    """The best deed over every throw of the next turns, if each player does their own best."""
    if state.steps:
        rooms = list(members(state.stops(state.steps)))
        random.shuffle(rooms)
        rooms.sort(key=_stop_cost(state, is_wary=True))
        deeds = [Deed(WALK, room) for room in rooms[:_WALKS_SEARCHED]]
    else:
        deeds = [CHOOSE_TO_MOVE, *_worth_trying(state), *_subtle_deeds(state)]
    side = state.table.side_of[state.mover]

    def chance(deed: Deed) -> float:
        return round(_odds_after(state, deed, turns)[side], _DIGITS)

    return best(deeds, chance, random) if len(deeds) > 1 else deeds[0]


def _odds_after(state: EscapeState, deed: Deed, turns: int) -> Odds:
    """`turns` counts this one."""
    if deed != CHOOSE_TO_MOVE:
        return _odds(_after(state, deed), turns - 1)
    cost, here = _stop_cost(state, is_wary=True), state.pawns[state.mover]
    stops = (members(state.stops(steps)) for steps in state.lengths())
    ends = [min(rooms, key=cost, default=here) for rooms in stops]
    odds = {end: _odds(_after(state, Deed(WALK, end)), turns - 1) for end in set(ends)}
    return [sum(each) / len(ends) for each in zip(*map(odds.__getitem__, ends), strict=True)]


def _odds(state: EscapeState, turns: int) -> Odds:
    table = state.table
    if state.outcome:
        return [float(side == state.outcome.winner) for side in range(len(table.sides))]
    if not turns:
        return _odds_at_horizon(state)
    side, deeds = table.side_of[state.mover], (CHOOSE_TO_MOVE, *_worth_trying(state))
    return max((_odds_after(state, deed, turns) for deed in deeds), key=lambda odds: odds[side])


def _odds_at_horizon(state: EscapeState) -> Odds:
    """The race as it stands once each pawn in turn has struck the foremost rival in its reach."""
    table, cave, pawns = state.table, state.cave, state.pawns[:]
    left, start = table.outlook.ways(cave).turns, cave.board.start
    first, delays = state.order.index(state.mover), [0.0] * len(pawns)
    order = state.order[first:] + state.order[:first]
    for place, seat in enumerate(order):
        if pawns[seat] == cave.board.exit:
            continue
        delays[seat], struck = place / len(pawns), cave.threatened(pawns[seat])
        if hit := [s for s in order if struck >> pawns[s] & 1 and s in table.rivals[seat]]:
            leader = min(hit, key=lambda rival: left[pawns[rival]])
            if left[start] - left[pawns[leader]] > 1:
                pawns[leader] = start
                delays[seat] += 1
    return _race_odds(state, [left[room] + late for room, late in zip(pawns, delays, strict=True)])


def _race_odds(state: EscapeState, needs: Sequence[float]) -> Odds:
    sides = state.table.sides
    if len(sides) < len(needs):
        # A team is about as slow as its slower pawn.
        needs = [2 * log(sum(exp(needs[seat] / 2) for seat in side)) for side in sides]
    least = min(needs)
    steepness = _DECISIVENESS / sqrt(least + 2)
    weights = [exp((least - turns) * steepness) for turns in needs]
    total = sum(weights)
    return [weight / total for weight in weights]


def _needs(state: EscapeState) -> list[float]:
    left = state.table.outlook.ways(state.cave).turns
    return [left[room] for room in state.pawns]


def _after(state: EscapeState, deed: Deed) -> EscapeState:
    after = state.clone()
    after.apply(deed)
    return after


def _stop_cost(state: EscapeState, *, is_wary: bool) -> Callable[[int], float]:
    """The turns left from a room, allowing for a shot; and if wary, for a demolition too."""
    cave, exposed = state.cave, 0
    for rival in state.table.rivals[state.mover]:
        if (room := state.pawns[rival]) != cave.board.exit:
            exposed |= cave.threatened(room) if is_wary else cave.in_range(room)
    exposed = cave.unsafe(exposed)
    left = state.table.outlook.ways(cave).turns
    # A rival spends a turn on the blow.
    sent_back = left[cave.board.start] - 1
    return lambda room: max(sent_back, left[room]) if exposed >> room & 1 else left[room]


def _worth_trying(state: EscapeState) -> Iterator[Deed]:
    """Blows that hit a rival, demolitions on its own side's way, and walls on a rival's."""
    table, cave, pawns = state.table, state.cave, state.pawns
    room, routes = pawns[state.mover], table.outlook.ways(cave).gutters
    targets = their_way = our_way = 0
    for seat in table.rivals[state.mover]:
        targets |= 1 << pawns[seat]
        their_way |= routes[pawns[seat]]
    for seat in table.sides[table.side_of[state.mover]]:
        our_way |= routes[pawns[seat]]
    targets = cave.unsafe(targets)
    if cave.in_range(room) & targets:
        yield from (Deed(SHOOT, side) for side in SIDES if cave.line_of_fire(room, side) & targets)
    for gutter, behind in cave.demolitions(room).items():
        if targets >> behind & 1 or our_way >> gutter & 1:
            yield Deed(DEMOLISH, gutter)
    for gutter in members(state.building_sites() & their_way):
        yield Deed(BUILD, gutter)


def _subtle_deeds(state: EscapeState) -> Iterator[Deed]:
    """Walling a rival in, and waiting a turn by shooting at nobody where that is allowed."""
    cave, room, plain = state.cave, state.pawns[state.mover], set(_worth_trying(state))
    around = 0
    for rival in state.table.rivals[state.mover]:
        around |= cave.board.gutters[state.pawns[rival]]
    walls = (Deed(BUILD, gutter) for gutter in members(state.building_sites() & around))
    yield from (deed for deed in walls if deed not in plain)
    if state.table.options.empty_shots:
        for side in state.shots():
            if not cave.victims(cave.line_of_fire(room, side), state.pawns):
                yield Deed(SHOOT, side)
                break
