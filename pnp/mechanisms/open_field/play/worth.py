"""What a newcomer thinks that pieces, shots and fights are worth, in tags."""

from functools import lru_cache

from pnp.mechanisms.open_field.play.acts import Act, Piece
from pnp.mechanisms.open_field.play.combat import exchanges, hits_in
from pnp.mechanisms.open_field.play.kit import Kit
from pnp.mechanisms.open_field.play.state import BattleState
from pnp.mechanisms.open_field.rules import MUMMY, PORTAL, TURRET
from pnp.mechanisms.open_field.sweeps import Disc

#: Winning the game.
DECISIVE = 20.0
TURRET_WORTH = 0.7
_MUMMY_WORTH = 2.5
#: Wounds that leave a unit standing count for this much of their share of its value.
_WOUND = 0.6


def rounds_left(state: BattleState) -> float:
    """After this turn."""
    return state.kit.rounds - (state.turns + 1) / 2


def army(state: BattleState, seat: int) -> tuple[bool, int]:
    """Whether a seat has its portal, and how many units."""
    roles = [piece.role for piece in state.pieces.values() if piece.seat == seat]
    return PORTAL in roles, len(roles) - roles.count(PORTAL) - roles.count(TURRET)


def peril(state: BattleState, has_portal: bool, units: int) -> float:
    """How bad it is to be this near to being wiped out."""
    if not has_portal and not units:
        return DECISIVE
    return min(1, rounds_left(state) / 6) * (3 / (units + 1) if has_portal else 1 + 6 / units)


def added_peril(state: BattleState, disc: Disc) -> float:
    """To its own side, of losing a unit or a portal."""
    piece = state.pieces[disc]
    has_portal, units = army(state, piece.seat)
    after = (False, units) if piece.role == PORTAL else (has_portal, units - 1)
    return peril(state, *after) - peril(state, has_portal, units)


def loss_worth(state: BattleState, disc: Disc, seat: int) -> float:
    """To a seat, of a piece being destroyed with no tags drawn for it."""
    piece = state.pieces[disc]
    if piece.role == MUMMY:
        return 0
    worth = TURRET_WORTH if piece.role == TURRET else added_peril(state, disc)
    if unit := state.kit.units.get(piece.role):
        worth += unit.value / 3
    return -worth if piece.seat == seat else worth


def attack_worth(state: BattleState, unit: Disc, enemy: Disc) -> float:
    """The tags that a fight should bring, and what it does to each side's peril."""
    own, other = state.pieces[unit], state.pieces[enemy]
    dies, kills = death_odds(state.kit, own, other)
    perils = kills * added_peril(state, enemy) - dies * added_peril(state, unit)
    return fight_worth(state.kit, own, other) + perils


def shot_worth(state: BattleState, disc: Disc, hits: int, seat: int) -> float:
    """To a seat, of its beams hitting anything but a portal."""
    piece, kit = state.pieces[disc], state.kit
    if piece.role == TURRET:
        return loss_worth(state, disc, seat)
    kills = hits >= state.health(piece)
    if piece.role == MUMMY:
        wins = state.tallies[seat] + 1 >= kit.mummies_to_win
        return (DECISIVE if wins else _MUMMY_WORTH) if kills else hits / kit.mummy_toughness
    unit = kit.units[piece.role]
    if kills:
        return loss_worth(state, disc, seat) + (unit.value * 2 / 3 if piece.seat != seat else 0)
    return _WOUND * unit.value * hits / unit.toughness * (-1 if piece.seat == seat else 1)


@lru_cache(maxsize=1 << 12)
def fight_worth(kit: Kit, own: Piece, enemy: Piece) -> float:
    def damage(piece: Piece, hits: int) -> float:
        unit = kit.units[piece.role]
        is_dead = piece.wounds + hits >= unit.toughness
        return unit.value * (1 if is_dead else _WOUND * hits / unit.toughness)

    return sum(
        odds * (damage(enemy, dealt) - damage(own, taken))
        for act, odds in fight_results(kit, own, enemy)
        for taken, dealt in [hits_in(act.word)]
    )


@lru_cache(maxsize=1 << 12)
def death_odds(kit: Kit, own: Piece, enemy: Piece) -> tuple[float, ...]:
    results = [(hits_in(act.word), odds) for act, odds in fight_results(kit, own, enemy)]
    healths = (kit.units[piece.role].toughness - piece.wounds for piece in (own, enemy))
    return tuple(
        sum(odds for hits, odds in results if hits[index] >= health)
        for index, health in enumerate(healths)
    )


@lru_cache(maxsize=1 << 12)
def fight_results(kit: Kit, own: Piece, enemy: Piece) -> list[tuple[Act, float]]:
    """One fall of the dice for each different result, with the odds of that result."""
    one, other = kit.units[own.role], kit.units[enemy.role]
    examples, totals = {}, dict[tuple[int, int], float]()
    for act, odds in exchanges((one.dice, other.dice), kit.face_odds):
        taken, dealt = hits_in(act.word)
        result = min(taken, one.toughness - own.wounds), min(dealt, other.toughness - enemy.wounds)
        examples[result], totals[result] = act, totals.get(result, 0) + odds
    return [(examples[result], odds) for result, odds in totals.items()]
