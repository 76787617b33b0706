"""Icons and pictures within a line of text. Each is one em tall."""

from typing import Protocol

from pnp.drawing.geometry import Rect
from pnp.drawing.icons import IconRole, icon
from pnp.drawing.scene import Node

#: The room that an icon takes along the line, and how much of that is space.
ICON_EMS = 1.15
SYMBOL_GAP = 0.15


class InlinePictures(Protocol):
    """The pictures that a text may name."""

    def proportions(self, name: str) -> float:
        """Height over width. Raises ValueError for a picture that cannot be read."""

    def symbol(self, name: str, box: Rect, ink: str) -> Node:
        """The picture within a line of text of that colour."""


def symbol_ems(name: str, pictures: InlinePictures | None) -> float:
    try:
        return 1 / pictures.proportions(name) + SYMBOL_GAP if pictures and "." in name else ICON_EMS
    except ValueError:  # drawing it reports the fault
        return ICON_EMS


def draw_symbol(
    name: str, box: Rect, colour: str, pictures: InlinePictures | None, role: IconRole = "symbol"
) -> Node:
    if pictures and "." in name:
        return pictures.symbol(name, box, colour)
    return icon(name, box, colour, role)
