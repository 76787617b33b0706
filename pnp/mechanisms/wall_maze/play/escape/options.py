"""What a spec says about playing the escape."""

from typing import Annotated

from pnp.engines.options import Play
from pnp.spec.values import Switch, whole


class CaveEscapePlay(Play):
    """Pawns move, shoot, demolish and build on their way out. The pool is the kit's spare walls."""

    die_sides: Annotated[int, whole(1, 20)] = 6
    """The highest throw of the die that moves a pawn."""
    teams: Switch = False
    """Whether four players play two against two: the first and third seats against the others."""
    empty_shots: Switch = False
    """Whether a player may shoot at nobody, and so pass the turn."""
    slow_start: Switch = False
    """Whether a throw on the game's very first turn is halved, rounding up."""
    foresight: Annotated[int, whole(1, 5)] = 3
    """How many turns the `search` bot looks ahead. Each multiplies its work."""
