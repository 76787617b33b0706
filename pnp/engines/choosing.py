"""Ways for a bot to choose, whatever the game."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from random import Random
from typing import TypeVar

Option = TypeVar("Option")


def best(options: Iterable[Option], score: Callable[[Option], float], random: Random) -> Option:
    """One of the options with the highest score, drawn at random."""
    tied: list[Option] = []
    highest = -inf
    for option in options:
        if (value := score(option)) > highest:
            tied, highest = [option], value
        elif value == highest:
            tied.append(option)
    return random.choice(tied)


def best_by_trial(
    options: Sequence[Option], trial: Callable[[Option, Random], float], trials: int, random: Random
) -> Option:
    """The option that does best over imagined futures, by successive halving.

    Each round gives every option `trials` more futures, and drops the worse half. All options
    meet the same dice, so that a difference between them is not luck.
    """
    totals = [0.0] * len(options)
    left = random.sample(range(len(options)), len(options))
    while len(left) > 1:
        for seed in [random.getrandbits(32) for _ in range(trials)]:
            for index in left:
                totals[index] += trial(options[index], Random(seed))
        left = sorted(left, key=totals.__getitem__, reverse=True)[: (len(left) + 1) // 2]
    return options[left[0]]
