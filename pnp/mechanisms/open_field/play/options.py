"""What a spec says about playing the battle."""

from typing import Annotated

from pnp.engines.options import Play
from pnp.spec.options import Options
from pnp.spec.values import whole

_Dice = Annotated[int, whole(1, 8)]
_Toughness = Annotated[int, whole(1, 99)]
_Points = Annotated[int, whole(1, 20)]


class BattleParts(Options):
    """Which part plays each role that `setup.roles` does not name."""

    elite: str = "elites"
    """Round tokens. A side may field as many as it has."""
    big_hitter: str = "big-hitters"
    """Round tokens. A side may field as many as it has."""
    die: str = "dice"
    """A die whose faces are named skull, shield and sigil."""
    shields: str = "shields"
    """The face-down tokens, whose column `points` gives their unit points."""
    tags: str = "tags"
    """What is drawn for a kill. The column `size` holds a score, or a key of `tag-points`."""
    track: str = "track"
    """The track whose last number is the last round."""


class PortalBattlePlay(Play):
    """Two armies fight among turrets and mummies. Sizes, counts and rounds are the parts'."""

    footman_dice: _Dice = 1
    """How many dice a footman throws in combat."""
    footman_toughness: _Toughness = 1
    """How many hits kill a footman."""
    footman_value: _Points = 1
    """What a footman costs in unit points, and how many tags its killer draws."""
    elite_dice: _Dice = 1
    """How many dice an elite throws in combat."""
    elite_toughness: _Toughness = 1
    """How many hits kill an elite."""
    elite_value: _Points = 2
    """What an elite costs in unit points, and how many tags its killer draws."""
    big_hitter_dice: _Dice = 3
    """How many dice a big hitter throws in combat."""
    big_hitter_toughness: _Toughness = 3
    """How many hits kill a big hitter."""
    big_hitter_value: _Points = 3
    """What a big hitter costs in unit points, and how many tags its killer draws."""
    mummy_toughness: _Toughness = 2
    """How many hits from beams destroy a mummy."""
    mummies_to_win: Annotated[int, whole(1, 99)] = 2
    """How many mummies a side must shoot down to win."""
    tag_points: dict[str, _Points] = {"S": 1, "M": 2, "L": 3, "XXL": 4}
    """The unit points that each lettered tag gives."""
    parts: BattleParts = BattleParts()
    """The parts that play needs, if they have other names."""
    search_width: Annotated[int, whole(1, 50)] = 6
    """How many of the likeliest choices the `search` bot follows up at each decision."""
