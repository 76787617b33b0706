"""The options of a map's legend, its place names and its key."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from pnp.parts.boards.regions import RegionFace
from pnp.parts.faces.paint_values import Angle
from pnp.parts.faces.text_options import TextOptions
from pnp.parts.landscape.terrain import TerrainType
from pnp.parts.landscape.ways import River, Road
from pnp.parts.unused_options import PartOptions
from pnp.spec.values import Colour


class Keyed(PartOptions):
    name: str = ""
    """What the map's `key` calls it. A road or river is in the key only if it has a name."""
    note: str = ""
    """A line under its name in the key, such as what it costs to enter."""


class Terrain(Keyed, RegionFace):
    """What a letter stands for. It may be written as its `type` alone."""

    type: TerrainType = "clear"
    """How it is drawn. For a kind of your own, give clear ground a colour, an icon or an image."""


class BoardRoad(Keyed, Road):
    """A line through the middles of spaces. It may be written as its `through` alone."""


class BoardRiver(Keyed, River):
    """Water along the sides of spaces. It may be written as its `along` alone."""


class PlaceName(TextOptions):
    """Words on the map, with a pale halo. They may be written as the `text` alone."""

    text: str
    """A name, on one line or several."""
    colour: Colour | None = None
    """The colour of the text."""
    at: Literal["below", "centre", "above"] = "below"
    """Whether it lies on the space's lower edge, its middle or its upper edge."""
    angle: Angle = 0
    """Degrees to turn it clockwise, as along a river."""


def named(key: str) -> BeforeValidator:
    """Takes a bare value for a group of options with only that key."""

    def as_groups(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return {name: {key: v} if isinstance(v, str) else v for name, v in value.items()}

    return BeforeValidator(as_groups)


Legend = Annotated[dict[str, Terrain], named("type")]
PlaceNames = Annotated[dict[str, PlaceName], named("text")]
