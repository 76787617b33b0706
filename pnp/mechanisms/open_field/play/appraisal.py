"""A side's chance of winning between turns, judged from what the next throws could do.

The weights are a logistic regression of results on these signs, over 2,500 games between greedy
bots that sometimes acted at random.
"""

from collections.abc import Iterator
from math import exp, inf, sqrt

from pnp.mechanisms.open_field.play.choices import crushed, is_in_a_beam, victims
from pnp.mechanisms.open_field.play.state import BattleState
from pnp.mechanisms.open_field.play.worth import death_odds, fight_worth, rounds_left
from pnp.mechanisms.open_field.rules import MUMMY, PORTAL, TURRET
from pnp.mechanisms.open_field.sweeps import Disc

#: Each sign's weight for the side that throws next, and for the other.
_WEIGHTS = {
    "lead": (-0.13, -0.13),
    "late lead": (0.83, 0.83),
    "time left": (0.03, -0.03),
    "no portal": (-0.76, -0.72),
    "no portal, few units": (-1.29, -1.32),
    "no portal, very few units": (0.28, 0.26),
    "no portal, few units, at any time": (-0.11, -0.29),
    "portal, few units": (-0.37, -0.49),
    "units": (0.05, 0.06),
    "spare health": (0.13, 0.14),
    "no portal, spare health": (0.56, 0.60),
    "best fight": (0.01, 0.02),
    "finishing blow": (1.42, 1.15),
    "turrets": (0.02, 0.02),
    "guns": (0.09, 0.14),
    "mummies shot": (0.37, 0.31),
    "mummies shot, and guns": (0.42, 0.52),
    "mummy in reach": (0.06, -0.02),
    "winning mummy in reach": (0.36, 0.20),
    "portal exposed": (-1.56, -1.76),
    "units exposed": (-1.21, -1.40),
    "no portal, units exposed": (0.13, -0.07),
    "units in beams": (-0.09, 0.10),
}


def chance_of_winning(state: BattleState, seat: int) -> float:
    """Before a turn's throw, or at the end. A draw is half a win."""
    if state.outcome:
        return 0.5 if state.outcome.winner is None else float(state.outcome.winner == seat)
    coming, other = (
        sum(_WEIGHTS[name][place] * size for name, size in signs.items())
        for place, signs in enumerate(_signs(state))
    )
    edge = max(-30, min(30, coming - other))
    return 1 / (1 + exp(-edge if seat == state.active else edge))


def _signs(state: BattleState) -> Iterator[dict[str, float]]:
    """Of the side that throws next, and of the other. Threats fade as the rounds run out."""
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
    weakest = min((state.health(pieces[mummy]) for mummy in mummies), default=inf)
    for seat in (state.active, 1 - state.active):
        units, has_portal = armies[seat], bool(portals[seat])
        thin, cut_off = 1 / (len(units) + has_portal), not has_portal
        turrets = len(state.discs(TURRET, seat))
        # The beams that it could fire on its next sigil.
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
        yield {
            "lead": lead * late,
            "late lead": lead * late * late,
            "time left": early,
            "no portal": early * cut_off,
            "no portal, few units": early * cut_off * thin,
            "no portal, very few units": early * cut_off * thin * thin,
            "no portal, few units, at any time": cut_off * thin,
            "portal, few units": early * has_portal * thin,
            "units": early * min(len(units), 6),
            "spare health": early * spare_health,
            "no portal, spare health": early * cut_off * thin * spare_health,
            "best fight": best_fight,
            "finishing blow": finish * (not portals[1 - seat]) / max(1, len(armies[1 - seat])),
            "turrets": early * turrets,
            "guns": early * guns,
            "mummies shot": early * tally,
            "mummies shot, and guns": early * tally * guns,
            "mummy in reach": guns >= weakest,
            "winning mummy in reach": (guns >= weakest) * is_on_brink,
            "portal exposed": early * sum(exposed[disc] for disc in portals[seat]),
            "units exposed": at_risk * thin,
            "no portal, units exposed": at_risk * thin * cut_off,
            "units in beams": in_beams * thin,
        }
