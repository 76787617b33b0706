"""What a spec says about playing the monsters' race."""

from typing import Annotated

from pnp.engines.options import Play
from pnp.spec.values import Switch, whole


class MonsterRacePlay(Play):
    """Teams race from door to door. The parts give the numbers of monsters, dice and walls."""

    steps: Annotated[int, whole(1, 50)] = 4
    """How many steps a movement die gives one monster."""
    monster_part: str = "monsters"
    """The part that holds the teams, with a count such as `4 per player`."""
    dice_part: str = "dice"
    """The part that holds the action dice. Its faces `move` and `wall` act; others are blank."""
    save_dice: Switch = False
    """Whether a player may keep unspent dice for their next turn."""
    facing: Switch = False
    """Whether monsters attack only straight ahead, and may strike back at one that they face."""
    lone_wait: Annotated[int, whole(0, 100)] = 0
    """For how many of its first turns a team throws no action dice, if the facing seat is empty."""
    search_width: Annotated[int, whole(1, 100)] = 1
    """How many part-played turns the `search` bot follows for each set of dice left."""
