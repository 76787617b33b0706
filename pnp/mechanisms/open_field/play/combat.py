"""Every way in which two units' dice can fall, with its odds."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product
from math import factorial, prod

from pnp.mechanisms.open_field.play.acts import DICE, Act
from pnp.mechanisms.open_field.play.kit import FACES
from pnp.mechanisms.open_field.rules import hits_taken


@cache
def exchanges(dice: tuple[int, int], face_odds: tuple[float, ...]) -> list[tuple[Act, float]]:
    """An act's word is the attacker's faces and then the defender's: `skull,sigil shield`."""
    pairs = product(*(_throws(count, face_odds) for count in dice))
    return [(Act(DICE, f"{one} {other}"), odds * more) for (one, odds), (other, more) in pairs]


@cache
def hits_in(exchange: str) -> tuple[int, int]:
    """The hits that the attacker takes, and those that the defender takes."""
    attacker, defender = (faces.split(",") for faces in exchange.split())
    return hits_taken(attacker, defender), hits_taken(defender, attacker)


def _throws(dice: int, face_odds: tuple[float, ...]) -> list[tuple[str, float]]:
    odds = {face: chance for face, chance in zip(FACES, face_odds, strict=True) if chance}
    throws = []
    for faces in combinations_with_replacement(odds, dice):
        orders = factorial(dice) // prod(map(factorial, Counter(faces).values()))
        throws.append((",".join(faces), orders * prod(odds[face] for face in faces)))
    return throws
