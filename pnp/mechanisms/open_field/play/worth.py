"""What a newcomer thinks that pieces, shots and fights are worth, in tags."""

from functools import cache

from pnp.mechanisms.open_field.play.acts import Act, Piece
from pnp.mechanisms.open_field.play.combat import exchanges, hits_in
from pnp.mechanisms.open_field.play.kit import Kit
from pnp.mechanisms.open_field.play.state import BattleState
from pnp.mechanisms.open_field.rules import MUMMY, PORTAL, TURRET
from pnp.mechanisms.open_field.sweeps import Disc

#: Winning the game.
DECISIVE = 20.0
TURRET_WORTH = 0.7
_PORTAL_WORTH = 1.5
_MUMMY_WORTH = 2.5
#: Wounds that leave a unit standing count for this much of their share of its value.
_WOUND = 0.6


def rounds_left(state: BattleState) -> float:
    """After this turn."""
    return state.kit.rounds - (state.turns + 1) / 2


def is_last_hope(state: BattleState, disc: Disc) -> bool:
    """Whether losing this piece loses its side the game."""
    seat = state.pieces[disc].seat
    return [d for d, p in state.pieces.items() if p.seat == seat and p.role != TURRET] == [disc]


def loss_worth(state: BattleState, disc: Disc, seat: int) -> float:
    """To a seat, of a piece being destroyed with no tags drawn for it."""
    piece = state.pieces[disc]
    if piece.role == MUMMY:
        return 0
    if piece.role == TURRET:
        worth = TURRET_WORTH
    elif is_last_hope(state, disc):
        worth = DECISIVE
    else:
        worth = _PORTAL_WORTH if piece.role == PORTAL else state.kit.units[piece.role].value / 2
    return -worth if piece.seat == seat else worth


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
        return loss_worth(state, disc, seat) + (unit.value / 2 if piece.seat != seat else 0)
    return _WOUND * unit.value * hits / unit.toughness * (-1 if piece.seat == seat else 1)


@cache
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


@cache
def fight_results(kit: Kit, own: Piece, enemy: Piece) -> list[tuple[Act, float]]:
    """One fall of the dice for each different result, with the odds of that result."""
    one, other = kit.units[own.role], kit.units[enemy.role]
    examples, totals = {}, dict[tuple[int, int], float]()
    for act, odds in exchanges((one.dice, other.dice), kit.face_odds):
        taken, dealt = hits_in(act.word)
        result = min(taken, one.toughness - own.wounds), min(dealt, other.toughness - enemy.wounds)
        examples[result], totals[result] = act, totals.get(result, 0) + odds
    return [(examples[result], odds) for result, odds in totals.items()]
