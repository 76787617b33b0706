"""A side's chance of winning between turns, judged from what the next throws could do.

The weights are a logistic regression of results on these signs, over games between bots.
"""

from math import exp, sqrt
from operator import mul

from pnp.mechanisms.open_field.play.choices import crushed, is_in_a_beam, victims
from pnp.mechanisms.open_field.play.state import BattleState
from pnp.mechanisms.open_field.play.worth import death_odds, fight_worth, rounds_left
from pnp.mechanisms.open_field.rules import MUMMY, PORTAL, TURRET
from pnp.mechanisms.open_field.sweeps import Disc

#: For each of `signs`, in order: its weight for the side that throws next, and for the other.
WEIGHTS = (
    (-0.13, -0.13),
    (0.83, 0.83),
    (0.03, -0.03),
    (-0.76, -0.72),
    (-1.29, -1.32),
    (0.28, 0.26),
    (-0.11, -0.29),
    (-0.37, -0.49),
    (0.05, 0.06),
    (0.13, 0.14),
    (0.56, 0.60),
    (0.01, 0.02),
    (1.42, 1.15),
    (0.02, 0.02),
    (0.09, 0.14),
    (0.37, 0.31),
    (0.42, 0.52),
    (0.06, -0.02),
    (0.36, 0.20),
    (-1.56, -1.76),
    (-1.21, -1.40),
    (0.13, -0.07),
    (-0.09, 0.10),
)


def chance_of_winning(state: BattleState, seat: int) -> float:
    """Before a turn's throw, or at the end. A draw is half a win."""
    if state.outcome:
        return 0.5 if state.outcome.winner is None else float(state.outcome.winner == seat)
    coming, other = signs(state)
    edge = sum(map(mul, _COMING, coming)) - sum(map(mul, _OTHER, other))
    edge = max(-30, min(30, edge))
    return 1 / (1 + exp(-edge if seat == state.active else edge))


def signs(state: BattleState) -> list[list[float]]:
    """Of the side that throws next, and of the other."""
    kit, pieces, left = state.kit, state.pieces, rounds_left(state) + 0.5
    early, late = min(1, left / 8), 1 / sqrt(left)
    mummies = state.discs(MUMMY)
    exposed = dict.fromkeys(pieces, 0.0)
    spins = [victims(state, mummy) for mummy in mummies]
    if len(mummies) < kit.mummies:
        spins.append(victims(state, kit.battlefield.spawn) | crushed(state))
    for spin in spins:
        for disc, odds in spin.items():
            exposed[disc] += odds
    armies: list[list[Disc]] = [[], []]
    for disc, piece in pieces.items():
        if piece.role in kit.units:
            armies[piece.seat].append(disc)
    portals = [state.discs(PORTAL, seat) for seat in (0, 1)]
    weakest = min((state.health(pieces[mummy]) for mummy in mummies), default=3)
    both = []
    for seat in (state.active, 1 - state.active):
        units, has_portal = armies[seat], bool(portals[seat])
        thin, cut_off = 1 / (len(units) + has_portal), not has_portal
        turrets = len(state.discs(TURRET, seat))
        guns = turrets + bool(state.free_hands(seat))
        tally = state.tallies[seat] / kit.mummies_to_win
        is_on_brink = state.tallies[seat] + 1 == kit.mummies_to_win
        enemies = {pieces[disc] for disc in armies[1 - seat]}
        fights = [(own, enemy) for own in {pieces[disc] for disc in units} for enemy in enemies]
        best_fight = max([0, *(fight_worth(kit, *fight) for fight in fights)])
        finish = max((death_odds(kit, *fight)[1] for fight in fights), default=0)
        at_risk = sum(exposed[disc] for disc in units)
        in_beams = sum(is_in_a_beam(state, disc, 1 - seat) for disc in units)
        spare_health = sum(state.health(pieces[disc]) - 1 for disc in units)
        tags = state.scores[seat] / kit.mean_score
        lead = tags - state.scores[1 - seat] / kit.mean_score
        lead /= sqrt(1 + (lead / 4) ** 2)
        both.append(
            [
                lead * late,
                lead * late * late,
                early,
                early * cut_off,
                early * cut_off * thin,
                early * cut_off * thin * thin,
                cut_off * thin,
                early * has_portal * thin,
                early * min(len(units), 6),
                early * spare_health,
                early * cut_off * thin * spare_health,
                best_fight,
                finish * (not portals[1 - seat]) / max(1, len(armies[1 - seat])),
                early * turrets,
                early * guns,
                early * tally,
                early * tally * guns,
                guns >= weakest,
                (guns >= weakest) * is_on_brink,
                early * sum(exposed[disc] for disc in portals[seat]),
                at_risk * thin,
                at_risk * thin * cut_off,
                in_beams * thin,
            ]
        )
    return both


_COMING, _OTHER = [w[0] for w in WEIGHTS], [w[1] for w in WEIGHTS]
