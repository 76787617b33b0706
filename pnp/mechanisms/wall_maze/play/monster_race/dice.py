"""The odds of ordinary dice."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

NUMBERS = range(1, 7)


@cache
def throws(dice: int) -> list[tuple[tuple[int, ...], float]]:
    """Every throw, lowest die first, with its probability."""
    return [
        (throw, factorial(dice) / prod(map(factorial, Counter(throw).values())) / 6**dice)
        for throw in combinations_with_replacement(NUMBERS, dice)
    ]


def beats(attack: tuple[int, ...], defence: int) -> bool:
    return max(attack) > defence


@cache
def odds_of_beating(dice: int) -> float:
    return sum(odds / 6 for throw, odds in throws(dice) for n in NUMBERS if beats(throw, n))
