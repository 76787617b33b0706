"""How the panel behind a box's content is painted."""

from pnp.parts.faces.outlines import ShapeName
from pnp.parts.unused_options import PartOptions
from pnp.spec.values import (
    Colour,
)


class PanelOptions(PartOptions):
    fill: Colour | None = None
    """A colour to fill the box with."""
    outline: Colour | None = None
    """A colour for a line round the box."""
    shape: ShapeName = "square"
    """The shape of the fill, the outline and a cropped image."""
