"""A short list of sensible things to do, each with a newcomer's guess at its worth, in tags."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product
from math import dist
from random import Random
from typing import NamedTuple

from pnp.mechanisms.open_field import rules
from pnp.mechanisms.open_field.play import acts
from pnp.mechanisms.open_field.play.acts import Act, Piece
from pnp.mechanisms.open_field.play.kit import FOOTMAN, HANDS
from pnp.mechanisms.open_field.play.orders import Orders
from pnp.mechanisms.open_field.play.sight import (
    EVERY_HEADING,
    beam_arc,
    bearing,
    first_met,
    nearest_first,
)
from pnp.mechanisms.open_field.play.state import BattleState
from pnp.mechanisms.open_field.play.worth import (
    TURRET_WORTH,
    attack_worth,
    fight_worth,
    loss_worth,
    peril,
    rounds_left,
    shot_worth,
)
from pnp.mechanisms.open_field.rules import MUMMY, PORTAL, TURRET
from pnp.mechanisms.open_field.sweeps import MM, TURN, Disc, sweep

#: With this few rounds left, a side that leads stops taking even fights.
_ENDGAME = 4
_AIMS_EACH = 5


class Choice(NamedTuple):
    worth: float
    #: Several acts if they belong together, as a new turret and the aims do.
    plan: tuple[Act, ...]


def choices(state: BattleState, random: Random) -> list[Choice]:
    name = state.steps[-1].name
    if name == acts.SPEND:
        orders = state.orders()
        stop = Choice(0, (Act(acts.STOP),))
        found = _attacks(state, orders), _recruits(state, orders, random), _retreats(state, orders)
        return [stop, *(choice for some in found for choice in some), *_guard(state, orders)]
    if name in (acts.BUILD, acts.AIM):
        return list(_volleys(state))
    return [Choice(_mummy_worth(state, act), (act,)) for act in state.legal_actions()]


def victims(state: BattleState, mummy: Disc) -> dict[Disc, float]:
    """The odds that one spin takes a mummy into each piece."""
    return {
        d: headings.bit_count() / TURN for d, headings in first_met(mummy, state.pieces).items()
    }


def is_in_a_beam(state: BattleState, disc: Disc, seat: int) -> bool:
    """Whether one of that seat's turrets points at it."""
    turrets = state.discs(TURRET, seat)
    return any(beam_arc(turret, disc) >> state.pieces[turret].aim & 1 for turret in turrets)


def _mummy_worth(state: BattleState, act: Act) -> float:
    step, pieces, battlefield = state.steps[-1], state.pieces, state.kit.battlefield
    if act.verb == acts.STRIKE:
        if pieces[step.discs[0]].role == MUMMY:
            return loss_worth(state, act.piece, step.seat)
        return attack_worth(state, step.discs[0], act.piece)
    if act.verb == acts.STEER:
        others = [disc for disc in pieces if disc != act.piece]
        touched = sweep(act.piece, step.number, others, battlefield.field).touched
        return max((loss_worth(state, others[index], step.seat) for index in touched), default=0)
    if act.verb == acts.MARCH:
        odds = [each for mummy in state.discs(MUMMY) for each in victims(state, mummy).items()]
    else:
        odds = list((victims(state, battlefield.spawn) | crushed(state)).items())
    return sum(chance * loss_worth(state, disc, step.seat) for disc, chance in odds)


def crushed(state: BattleState) -> dict[Disc, float]:
    """What a new mummy is sure to destroy."""
    return {disc: 1 for disc in state.pieces if state.kit.battlefield.spawn.is_within(disc, 0)}


def _attacks(state: BattleState, orders: Orders) -> Iterator[Choice]:
    pieces, seat = state.pieces, orders.seat
    is_cautious = state.scores[seat] > state.scores[1 - seat] and rounds_left(state) < _ENDGAME
    touching = {(act.piece, act.target): act for act in orders.attacks}
    for unit in orders.own:
        met = first_met(unit, pieces)
        for enemy in orders.enemies:
            if act := touching.get((unit, enemy)) or _charge(state, unit, enemy, met.get(enemy, 0)):
                worth = attack_worth(state, unit, enemy)
                yield Choice(worth + (-0.1 if is_cautious else 0.1), (act,))


def _charge(state: BattleState, unit: Disc, enemy: Disc, headings: int) -> Act | None:
    if headings:
        others = [enemy, *(disc for disc in state.pieces if disc not in (unit, enemy))]
        for heading in islice(nearest_first(headings, bearing(unit, enemy)), 2):
            if sweep(unit, heading, others, state.kit.battlefield.field).touched == (0,):
                return Act(acts.MOVE, number=heading, piece=unit)
    return None


def _recruits(state: BattleState, orders: Orders, random: Random) -> Iterator[Choice]:
    """A unit is worth the fights that it can win, and a thin army needs any unit."""
    kit, seat = state.kit, orders.seat
    for role in orders.affordable:
        cost = kit.units[role].value
        fights = min(5, rounds_left(state) / 2 + orders.points - cost)
        worth = fights * fight_worth(kit, Piece(role, seat), Piece(FOOTMAN, 1 - seat))
        worth += peril(state, True, len(orders.own)) - peril(state, True, len(orders.own) + 1)
        xs, ys = orders.zone(role)
        if xs and ys:
            spots = [_guard_post(state, seat, kit.units[role].diameter)]
            spots += [(random.choice(xs), random.choice(ys)) for _ in range(8)]
            fitting = filter(None, (orders.recruit(role, *spot) for spot in spots))
            if act := next(
                (a for a in fitting if not is_in_a_beam(state, a.piece, 1 - seat)), None
            ):
                yield Choice(worth / cost - 0.01, (act,))


def _guard_post(state: BattleState, seat: int, diameter: float) -> tuple[int, int]:
    """Just in front of the portal, as a new mummy sees it."""
    [portal], spawn = state.discs(PORTAL, seat), state.kit.battlefield.spawn
    share = (portal.radius / MM + diameter / 2 + 2) / dist(portal.centre, spawn.centre)
    x, y = (round(a + (b - a) * share) for a, b in zip(portal.centre, spawn.centre, strict=True))
    return x, y


def _guard(state: BattleState, orders: Orders) -> Iterator[Choice]:
    """Sends a footman to stand between the circle and a portal that is in plain view."""
    battlefield, seat = state.kit.battlefield, orders.seat
    for portal in state.discs(PORTAL, seat):
        if victims(state, battlefield.spawn).get(portal, 0) > 0.03:
            post = Disc.at(*_guard_post(state, seat, battlefield.footman), battlefield.footman)
            for unit in state.discs(FOOTMAN, seat):
                far = round(dist(unit.centre, post.centre))
                if far > 2 and (act := _safe_move(state, unit, bearing(unit, post), far)):
                    yield Choice(0.04, (act,))
                    return


def _retreats(state: BattleState, orders: Orders) -> Iterator[Choice]:
    """Steps out of a beam that the enemy has left pointing at a unit."""
    for unit in orders.own:
        if is_in_a_beam(state, unit, 1 - orders.seat):
            ways = range(0, TURN, 45)
            far = 2 * unit.radius // MM + 4
            if act := next(filter(None, (_safe_move(state, unit, way, far) for way in ways)), None):
                yield Choice(0.3 * shot_worth(state, unit, 1, 1 - orders.seat), (act,))


def _safe_move(state: BattleState, unit: Disc, heading: int, far: int) -> Act | None:
    others = [disc for disc in state.pieces if disc != unit]
    end, touched = rules.slide(unit, heading, others, state.kit.battlefield.field, far)
    if touched or is_in_a_beam(state, end, 1 - state.pieces[unit].seat):
        return None
    return Act(acts.MOVE, number=heading, piece=unit, distance=far)


def _volleys(state: BattleState) -> Iterator[Choice]:
    """Each site for a new turret, with each pair of good aims."""
    seat = state.actor
    sites, turrets = state.kit.sites[seat], state.discs(TURRET, seat)
    standing = [hand for hand in HANDS if sites[hand] in turrets]
    builds: list[tuple[Act, ...]]
    if state.steps[-1].name == acts.BUILD:
        builds, aimed = [(act,) for act in state.legal_actions()], []
    else:
        builds, aimed = [()], standing[: standing.index(state.steps[-1].words[0])]
    for build in builds:
        hands = [hand for hand in HANDS if hand in standing or Act(acts.BUILD, hand) in build]
        armed = [sites[hand] for hand in hands]
        aims = [_aims(state, hand, armed, is_fixed=hand in aimed) for hand in hands]
        for pair in product(*aims):
            hits = Counter(disc for _, struck in pair for disc in struck)
            worth = sum(shot_worth(state, disc, count, seat) for disc, count in hits.items())
            headings = [heading for heading, _ in pair]
            if len(pair) < 2 or not _cross(
                *zip(armed, headings, strict=True), state.kit.battlefield.field
            ):
                worth += TURRET_WORTH * len(pair)
            turned = zip(hands, headings, strict=True)
            plan = [Act(acts.AIM, hand, heading) for hand, heading in turned if hand not in aimed]
            yield Choice(worth, (*build, *plan))


@lru_cache(maxsize=1 << 12)
def _cross(one: tuple[Disc, int], other: tuple[Disc, int], field: tuple[int, int]) -> bool:
    return rules.crossing(rules.fire(*one, (), field), rules.fire(*other, (), field)) is not None


def _aims(
    state: BattleState, hand: str, armed: Sequence[Disc], *, is_fixed: bool
) -> list[tuple[int, tuple[Disc, ...]]]:
    """The best sets of pieces that one beam can strike, each with a heading; and a miss."""
    seat = state.actor
    site = state.kit.sites[seat][hand]
    allowed = 1 << state.pieces[site].aim if is_fixed else EVERY_HEADING
    for partner in () if is_fixed else armed:
        allowed &= ~beam_arc(site, partner) if partner != site else allowed
    groups: dict[tuple[Disc, ...], int] = {(): allowed}
    for disc, piece in state.pieces.items():
        if disc != site and piece.role != PORTAL:
            covered = beam_arc(site, disc)
            for struck, headings in list(groups.items()):
                if headings & covered:
                    groups[*struck, disc], groups[struck] = headings & covered, headings & ~covered
    worth = {d: shot_worth(state, d, 1, seat) for struck in groups for d in struck[-1:]}
    ranked = sorted(filter(groups.get, groups), key=lambda s: -sum(map(worth.__getitem__, s)))
    kept = dict.fromkeys([*ranked[:_AIMS_EACH], *[()] * bool(groups[()])])
    # Straight down the field's side is as far from the partner's beam as is useful.
    along = 90 if site.y < state.kit.battlefield.spawn.y else 270
    return [(next(nearest_first(groups[struck], along)), struck) for struck in kept]
