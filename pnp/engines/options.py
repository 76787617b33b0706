"""A spec's `play` section."""

from typing import Annotated, Any

from pnp.spec.options import Options
from pnp.spec.values import whole


class Play(Options):
    """The `play` section of a spec."""

    engine: str
    """The rules that `pnp playtest` plays by. Each belongs to one mechanism."""
    stop_after: Annotated[int, whole(1, 100_000)] = 1000
    """After how many turns, counting every player's, a playtest calls a game unfinished."""
    variants: dict[str, dict[str, Any]] = {}
    """Names for --variant, each with the keys of `play` that it changes."""
