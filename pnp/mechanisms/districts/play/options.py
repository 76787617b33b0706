"""What a spec says about playing the battle."""

from typing import Annotated

from pnp.engines.options import Play
from pnp.spec.values import whole


class DistrictBattlePlay(Play):
    """A host and guests fight for districts. The stones dealt and the draw are the setup's."""

    attack_stones: Annotated[int, whole(0, 1000)] | None = None
    """A host who attacks first takes off stones of their choice, until this many are left."""
    defence_stones: Annotated[int, whole(0, 1000)] | None = None
    """The same for a host who defends."""
    act_twice_up_to: Annotated[int, whole(0, 100)] = 0
    """Each guest takes two actions in a row, in any turn that at most this many guests begin."""
    search_plans: Annotated[int, whole(1, 1000)] = 12
    """How many ways to play each turn the search bot tries."""
