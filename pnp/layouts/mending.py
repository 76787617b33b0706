"""A search that mends a faulty layout by small random changes, for when plain drawing is slow."""

from math import log
from random import Random
from typing import Protocol


class Draft(Protocol):
    """A layout that is being mended."""

    #: How far it is from meeting the request; 0 when it does.
    cost: int

    def change(self, random: Random, limit: float) -> None:
        """Make one small random change, and undo it if the cost would be over `limit`."""


def mend(draft: Draft, random: Random, changes: int, temperature: float) -> bool:
    """Whether the cost came down to 0 within that many changes.

    This is the Metropolis method: a change that adds `temperature` to the cost is kept 37% of
    the time, which lets the search climb out of dead ends.
    """
    for _ in range(changes):
        if not draft.cost:
            break
        draft.change(random, draft.cost - temperature * log(1 - random.random()))
    return not draft.cost
