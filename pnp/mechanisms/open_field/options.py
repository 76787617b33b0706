"""What a spec says about deploying on an open field."""

from typing import Annotated

from pnp.layouts.setup import Setup
from pnp.mechanisms.open_field.sweeps import TURN
from pnp.spec.options import Options
from pnp.spec.values import length_at_least, whole

MAX_FOOTMEN = 12


class Roles(Options):
    """Which part plays each role in a deployment. Each is a round token, and its size counts."""

    portal: str = "portals"
    """The gate that each side sets up and must defend."""
    footman: str = "footmen"
    """The unit that each side starts with."""
    turret: str = "turrets"
    """The piece that stands in a corner; its four sites are kept clear."""
    mummy: str = "mummies"
    """The piece that starts at the centre and must be able to reach each portal."""


class FieldSetup(Setup):
    """Two sides each place a portal and some footmen in their zone of a field board."""

    footmen: Annotated[int, whole(1, MAX_FOOTMEN)] = 3
    """How many footmen each side starts with."""
    gap: Annotated[float, length_at_least(0)] = 1.0
    """The least room, rim to rim, between two pieces or a piece and a turret site."""
    headings: Annotated[int, whole(1, TURN)] = 5
    """On how many of the 360 headings a new mummy must strike each portal first."""
    tolerance: Annotated[int, whole(0, TURN)] = 4
    """By how many such headings the two portals may differ in a fair setup."""
    step: Annotated[int, whole(1, 50)] = 5
    """New setups put centres on multiples of this many millimetres, for easy measuring."""
    roles: Roles = Roles()
    """Which parts are the portals, footmen, turrets and mummies, if not named just that."""
