"""What a spec says about playing the race."""

from typing import Annotated, Literal

from pnp.engines.options import Play
from pnp.mechanisms.heights.rules import TurnRules
from pnp.spec.values import Switch, whole


class ColumnRacePlay(Play):
    """Two cubes race over rising columns. The ceiling and the rounds are the setup's."""

    steps: Annotated[int, whole(1, 3)] = 1
    """How many steps a cube may take in a turn."""
    bonus_steps: Annotated[int, whole(0, 2)] = 1
    """How many more it may take after its rival's drop."""
    opening_bonus: Switch = False
    """Whether the second player has the bonus on their first turn, even without a drop."""
    climb: Annotated[int, whole(0, 99)] = 0
    """How many levels any step may go up."""
    lines: Literal["any", "occupied", "own"] = "any"
    """Which lines a player may raise: any, those that hold a cube, or those that hold their own."""
    must_advance: Switch = False
    """Whether a cube must end nearer its goal if it can after the raise, and else stay put."""
    climb_after_stall: Switch = False
    """Whether a cube may step up any height if its rival's last turn ended no nearer its goal."""
    tie: Literal["draw", "opener", "second"] = "draw"
    """Who wins if nobody gets home and the cubes are equally near their goals."""
    search_depth: Annotated[int, whole(1, 6)] = 3
    """How many turns, counting both players', the search bot looks ahead."""

    def turn_rules(self) -> TurnRules:
        return TurnRules(*(getattr(self, name) for name in TurnRules._fields))
