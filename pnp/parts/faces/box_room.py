"""The room inside a box whose size is not known until its content is measured."""

from typing import NamedTuple

from pnp.drawing.geometry import Rect
from pnp.parts.faces.box_place import Sides
from pnp.parts.faces.panel import THIN_OUTLINE
from pnp.parts.faces.shown_box import ShownBox

_PANEL_PADDING = Sides(1, 1.5, 1, 1.5)
_CORNER_DEPTH = 0.3
#: Stands in for a radius that is a share of a size not yet known.
_ROUND_END = 4
_UNIT = Rect(0, 0, 1, 1)
_SAMPLE = 100


class Room(NamedTuple):
    """A share of the box, as a shape leaves, less some padding."""

    padding: Sides = Sides()
    share: Rect = _UNIT

    def width_in(self, width: float) -> float:
        return width * self.share.width - self.padding.left - self.padding.right

    def height_in(self, height: float) -> float:
        return height * self.share.height - self.padding.top - self.padding.bottom

    def width_round(self, width: float) -> float:
        return (width + self.padding.left + self.padding.right) / self.share.width

    def height_round(self, height: float) -> float:
        return (height + self.padding.top + self.padding.bottom) / self.share.height

    def within(self, box: Rect) -> Rect:
        x = box.x + box.width * self.share.x + self.padding.left
        y = box.y + box.height * self.share.y + self.padding.top
        return Rect(x, y, self.width_in(box.width), self.height_in(box.height))


def has_panel(shown: ShownBox) -> bool:
    return bool(shown.box.fill or (shown.box.outline and not shown.box.line))


def is_shaped(shown: ShownBox) -> bool:
    return has_panel(shown) and shown.box.shape not in ("square", "rounded")


def room_of(shown: ShownBox) -> Room:
    box = shown.box
    if box.padding:
        return Room(box.padding)
    is_edge_to_edge = box.boxes or box.table or (box.image and not box.repeat)
    if is_edge_to_edge or not (has_panel(shown) and box.has_content):
        return Room()
    border = max(0, box.outline_width - THIN_OUTLINE) / 2 if box.outline else 0
    if box.polygon or is_shaped(shown):
        # A polygon's corners may be given as lengths, so it is sampled at its own size if known.
        sizes = (axis.length for axis in (box.across, box.down))
        width, height = (n.amount if n and n.amount and not n.is_share else _SAMPLE for n in sizes)
        x, y, across, down = box.room(Rect(0, 0, width, height))
        return Room(share=Rect(x / width, y / height, across / width, down / height))
    radius = max((r.amount for r in box.radius or () if not r.is_share), default=0)
    radius = _ROUND_END if any(r.is_share for r in box.radius or ()) else radius
    beside = max(_PANEL_PADDING.left, min(radius * _CORNER_DEPTH + 1, 3))
    return Room(Sides(*(_PANEL_PADDING.top + border, beside + border) * 2))


def stated_room(shown: ShownBox, box: Rect) -> Rect | None:
    """Where its content goes; None for a box of a given size, whose panel decides."""
    options = shown.box
    is_measured = shown.flows_in or "fit" in (options.width, options.height)
    if is_measured or options.padding or options.boxes or options.table:
        return room_of(shown).within(box)
    return None
