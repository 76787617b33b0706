"""What a spec says about a race over rising columns."""

from typing import Annotated, Literal

from pnp.layouts.setup import Setup
from pnp.spec.values import whole

#: One digit a column. Codes are counted in this base, so it may never change.
HIGHEST_BASE = 9
LONGEST_SIDE = 12


class HeightsSetup(Setup):
    """Two cubes race between opposite corners of a grid board, over columns that rise in lines."""

    style: Literal["rough", "flat"] = "rough"
    """Whether new layouts are rough ground, or the flat start."""
    roughness: Annotated[int, whole(1, HIGHEST_BASE)] = 2
    """The greatest height at which a column of rough ground may start."""
    ceiling: Annotated[int, whole(1, 99)] = 19
    """The height at which a column stops its lines from rising."""
    rounds: Annotated[int, whole(1, 99)] = 20
    """How many rounds, of one turn each, a game may last."""
    turns: Annotated[int, whole(1, 100)] | None = None
    """How many turns in all a cube may need to reach its goal; by default, two a step."""
    effort: Annotated[int, whole(1, 200_000)] = 20_000
    """How many positions to try for each cube before calling a layout unproven."""
