"""What a spec says about a deployment in districts."""

from typing import Annotated, Literal

from pnp.layouts.setup import Setup
from pnp.spec.values import whole


class DistrictsSetup(Setup):
    """A host with stones faces guests; defenders start in the inner region, attackers the outer."""

    stones_per_guest: Annotated[int, whole(0, 100)] = 5
    """How many stones the host gets for each guest."""
    style: Literal["either", "attack", "defence"] = "either"
    """The host's role in new layouts; with either, it is drawn at random for each."""
    draw_after: Annotated[int, whole(2, 1000)] = 50
    """The game is drawn after this many turns in a row, of both sides, without a removal."""
    turn_limit: Annotated[int, whole(1, 50)] = 6
    """A layout is solvable if each side can win within this many turns, counting both sides'."""
    effort: Annotated[int, whole(1, 1_000_000)] = 40_000
    """How many actions the search for one side's win may try before it says unproven."""
