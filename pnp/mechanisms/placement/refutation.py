"""Proves by counting that no layout can meet a setup. What it cannot prove, it does not claim.

Every bound here errs on the side of "possible".
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_

from pnp.boards.bits import bits_of, members
from pnp.mechanisms.placement.bit_grid import BitGrid, clusters, stepped
from pnp.mechanisms.placement.bounds import Bounds, most_apart
from pnp.mechanisms.placement.checks import (
    Apart,
    Check,
    Clusters,
    Near,
    NotNeighbours,
    Symmetry,
    Total,
    range_text,
)
from pnp.mechanisms.placement.goals import Goals
from pnp.mechanisms.placement.judge import PlacementJudge
from pnp.mechanisms.placement.pieces import SiteGroup, union
from pnp.mechanisms.placement.routes import RouteRule
from pnp.problems import Problem, counted
from pnp.spec.options import dotted
from pnp.spec.tree import KeyPath
from pnp.spec.values import Span

#: A rule's key in the spec, and why it cannot hold.
Reason = tuple[KeyPath, str]


def refute(judge: PlacementJudge, lengths: Sequence[Span | None]) -> Iterator[Problem]:
    """`lengths` are those wanted of each route."""
    bounds = Bounds(judge.pieces)
    reasons = list(_overcrowded(bounds))
    if not reasons:
        reasons += [(c.path, why) for c in judge.checks if (why := _why_not(c, bounds))]
    if not reasons:
        reasons += _sums(bounds, [check for check in judge.checks if isinstance(check, Total)])
    if why := _why_not_connected(judge.goals):
        reasons.append((("setup", "solve", "connected"), why))
    for route, wanted in zip(judge.goals.routes, lengths, strict=True):
        if why := _why_no_route(route, wanted, judge.goals, bounds):
            reasons.append((("setup", "solve", "routes", route.name), why))
    first: dict[KeyPath, str] = {}
    for path, why in reasons:
        first.setdefault(path, why)
    for path, why in first.items():
        place = judge.context.place(*path)
        message = f"No layout can meet {judge.rule_name(path)}: {why}."
        details = {"rule": dotted(path), "line": place.line}
        yield Problem(
            "impossible", message, "Change the rule, the pieces or the board.", place, details
        )


def _overcrowded(bounds: Bounds) -> Iterator[Reason]:
    pieces, parts = bounds.pieces, bounds.pieces.parts
    grounded = []
    for position, (part, reach) in enumerate(zip(parts, pieces.reach, strict=True)):
        room, names, count = reach.bit_count(), [part.key], part.count
        if part.on and part.on.types and not part.is_wall:
            room = min(room, bounds.size(bounds.seats(part)).most)
        else:
            # Parts that go on no others compete for their sites.
            grounded.append(position)
            rivals = [parts[other] for other in grounded if not pieces.reach[other] & ~reach]
            names, count = [rival.key for rival in rivals], sum(rival.count for rival in rivals)
            if count <= room:
                every = [other for other in grounded if parts[other].is_wall == part.is_wall]
                names, count = [parts[i].key for i in every], sum(parts[i].count for i in every)
                room = reduce(or_, (pieces.reach[other] for other in every)).bit_count()
        if count > room:
            noun = "gutter" if part.is_wall else "space"
            why = f"{' and '.join(names)} need {counted(count, noun)}, and can have only {room}"
            yield ("setup", "place", part.key), why
            return


def _why_not(check: Check, bounds: Bounds) -> str | None:
    board, group = check.board, check.group
    size, possible = bounds.size(group), bounds.pieces.possible(group)
    if not check.types:
        return f"{check.demand()}{check.found(())}" if check.breach(())[0] else None
    if isinstance(check, Apart) and check.other is not None:
        near, others = board.within(check.steps - 1), bounds.pieces.possible(check.other)
        if bounds.size(check.other).least:
            allowed = sum(
                not near[at] & check.other.fixed and bool(others & ~near[at])
                for at in members(possible)
            )
            if allowed < size.least:
                return f"{check.demand()}, and only {allowed} of their {size.least} can be"
    elif isinstance(check, Apart | NotNeighbours):
        steps = check.steps if isinstance(check, Apart) else 2
        if size.least > (most := most_apart(board, possible, steps)):
            return f"{check.demand()}, and at most {most} of their {size.least} can be placed so"
    elif isinstance(check, Near):
        near = board.within(check.steps)
        others = bounds.pieces.possible(check.other) if bounds.size(check.other).most else 0
        served = sum(bool(near[at] & others & ~(1 << at)) for at in members(possible))
        served = min(
            served, bounds.size(check.other).most * max(n.bit_count() - 1 for n in near.values())
        )
        if served < size.least:
            return f"{check.demand()}, and at most {served} of their {size.least} can"
    elif isinstance(check, Total):
        total = bounds.total(check.tally, check.area)
        if total.most < check.wanted.least or total.least > check.wanted.most:
            return f"{check.demand()}, and can only be {range_text(total)}"
    elif isinstance(check, Clusters):
        least, most = check.size
        if not any(-(-count // most) * least <= count for count in size.numbers()):
            return f"{check.demand()}, and {range_text(size)} cannot be divided so"
        if most == 1 and size.least > (apart := most_apart(board, possible, 2)):
            return f"{check.demand()}, and at most {apart} of their {size.least} can stand alone"
    elif isinstance(check, Symmetry):
        sizes = _symmetric_sizes(check.images, possible)
        if not any(sizes >> count & 1 for count in size.numbers()):
            return (
                f"{check.demand()}, and no {range_text(size)} of the places for them are like that"
            )
    return None


def _sums(bounds: Bounds, totals: Sequence[Total]) -> Iterator[Reason]:
    """Totals over areas that cannot overlap must add up to no more than there is."""
    alike: dict[object, list[Total]] = {}
    for check in totals:
        alike.setdefault((check.group[1:], check.tally.column), []).append(check)
    for checks in alike.values():
        tally = checks[0].tally
        whole = bounds.total(tally, SiteGroup("", bounds.pieces.board.spaces))
        if any(weight < 0 for _, weight in tally.weights):
            continue
        for first in {check.path: checks.index(check) for check in reversed(checks)}.values():
            chosen: list[Total] = []
            for check in checks[first:]:
                if all(bounds.are_disjoint(check.area, other.area) for other in chosen):
                    chosen.append(check)
            least, most = (sum(check.wanted[end] for check in chosen) for end in (0, 1))
            areas = [check.area for check in chosen]
            names = ", ".join(area.name for area in areas[:6]) + " and the rest" * (len(areas) > 6)
            if least > whole.most:
                yield chosen[-1].path, f"{tally} is at most {whole.most}, and {names} need {least}"
            elif most < whole.least and bounds.lies_within(tally.group, union(areas)):
                yield (
                    chosen[-1].path,
                    f"{tally} is at least {whole.least}, and {names} take only {most}",
                )


def _why_not_connected(goals: Goals) -> str | None:
    pieces, board = goals.pieces, goals.pieces.board
    if goals.connected and board.is_map:
        always_open = board.spaces & ~pieces.possible(goals.blocked)
        joined = clusters(board.spaces & ~goals.blocked.fixed, board.ways)
        apart = [board.named(each & always_open)[0] for each in joined if each & always_open]
        if apart[1:]:
            return f"no links can join {apart[0]} to {apart[1]}"
    if not goals.connected or pieces.possible(goals.blocked) & board.spaces:
        return None
    walls = sum(part.count for part in pieces.parts if part.is_wall)
    rooms = len(board.space)
    if walls and walls > (most := len(board.edge) - rooms + 1):
        return f"{rooms} rooms stay joined with at most {counted(most, 'wall')}, not {walls}"
    return None


def _why_no_route(
    route: RouteRule, wanted: Span | None, goals: Goals, bounds: Bounds
) -> str | None:
    pieces = bounds.pieces
    starts, ends = pieces.possible(route.starts), pieces.possible(route.ends)
    if not (starts and bounds.size(route.starts).least):
        return None
    if not (ends and bounds.size(route.ends).most):
        return f"{route.ends.name} has no spaces to end on"
    if bounds.lies_within(route.ends, goals.blocked) and bounds.are_disjoint(
        route.starts, route.ends
    ):
        return f"it ends on {route.ends.name}, which blocked-by says cannot be entered"
    if pieces.board.is_map:
        islands = clusters(pieces.board.spaces, pieces.board.ways)
        reachable = sum(island for island in islands if island & ends)
        if stuck := route.starts.fixed & ~reachable or (0 if starts & reachable else starts):
            return f"no links lead from {pieces.board.named(stuck)[0]} to {route.ends.name}"
    if wanted is None:
        return None
    spaces = len(pieces.board.space)
    most = spaces * (1 + len(route.locks) + bounds.size(route.via).most) - 1
    if wanted.least > most:
        return f"the shortest way on {spaces} spaces cannot take {wanted.least} moves"
    if wanted.least == wanted.most and not route.slides:
        parities = _parities(pieces.board, starts, ends)
        if wanted.least % 2 not in parities:
            parity = "odd" if 1 in parities else "even"
            return f"it takes an {parity} number of steps, not {wanted.least}"
    reached, steps = starts, 0
    while not reached & ends and not route.slides:
        reached, steps = reached | stepped(reached, pieces.board.ways), steps + 1
    return (
        f"it takes at least {steps} steps, not {range_text(wanted)}"
        if steps > wanted.most
        else None
    )


def _parities(board: BitGrid, starts: int, ends: int) -> set[int]:
    """0 if a walk between these can be of even length, and 1 if of odd."""
    if board.is_map:
        walks = [starts, 0]
        while walks != (
            walks := [walks[odd] | stepped(walks[1 - odd], board.ways) for odd in (0, 1)]
        ):
            pass
        return {odd for odd in (0, 1) if walks[odd] & ends}
    if len(board.grid.directions) != 4:
        return {0, 1}
    # On squares, every step changes colour as on a chessboard.
    here, there = ({sum(board.space[at]) % 2 for at in members(s)} for s in (starts, ends))
    return {one ^ other for one in here for other in there}


def _symmetric_sizes(images: Mapping[int, int], possible: int) -> int:
    """A bit for each number of sites that can be chosen so that the symmetry keeps them."""
    sizes = 1
    for site in members(possible):
        orbit = [site]
        while images[orbit[-1]] != site:
            orbit.append(images[orbit[-1]])
        if site == min(orbit) and not bits_of(orbit) & ~possible:
            sizes |= sizes << len(orbit)
    return sizes
