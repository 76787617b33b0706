"""How a bot breaks ties, whatever the game."""

from collections.abc import Callable, Iterable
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
