"""The bots, by name."""

from random import Random
from typing import Any

from pnp.engines.engine import Bot, Engine

#: Weakest first.
BOTS = ("random", "greedy", "search")


def new_bot(name: str, engine: Engine[Any], random: Random) -> Bot[Any]:
    if name == "random":
        return lambda state: state.random_action(random)
    return engine.greedy(random) if name == "greedy" else engine.search(random)
