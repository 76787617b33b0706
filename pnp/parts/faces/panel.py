"""The options for how a box is painted: its panel, its outline, its opacity and its angle."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import PlainValidator, ValidationInfo, model_validator

from pnp.drawing.geometry import Rect
from pnp.parts.faces.fills import FillOption, GradientOptions
from pnp.parts.faces.outlines import ShapeName, face_area
from pnp.parts.faces.paint_values import (
    Angle,
    Blur,
    Dashes,
    LinePoints,
    LineWidth,
    Opacity,
    PolygonPoints,
    Radii,
    Shift,
)
from pnp.parts.unused_options import PartOptions, Unused, unused_if
from pnp.spec.values import Colour, parse_switch

THIN_OUTLINE = 0.35
#: How deep a rounded corner is along its diagonal, as a share of its radius.
_CORNER_DEPTH = 0.293
_CLEAR_OF_CORNER = 0.3


class DropShadow(PartOptions):
    """A soft shadow under a box's shape."""

    colour: Colour = "#000000"
    """Its colour."""
    x: Shift = 0.3
    """How far to the right it falls. It may be negative."""
    y: Shift = 0.4
    """How far down it falls. It may be negative."""
    blur: Blur = 1.0
    """How far it takes to fade out. With 0 it is sharp."""
    opacity: Opacity | None = None
    """How strong it is where it is darkest. Without it, 40%."""


def _parse_drop_shadow(value: Any, info: ValidationInfo) -> DropShadow | None:
    if isinstance(value, str):
        if "{{" in value:
            raise ValueError("Write yes, no or a colour.")  # each row's cell is then read in turn
        with suppress(ValueError):
            return DropShadow() if parse_switch(value) else None
        value = {"colour": value}
    return DropShadow.model_validate(value, context=info.context)


class PanelOptions(PartOptions):
    fill: FillOption | None = None
    """A colour to fill the box with; a see-through one, as in white/70%; or a gradient, as in
    {linear: [navy, transparent]} or {radial: [white, sky]}."""
    outline: Colour | None = None
    """A colour for a line round the box, or for its `line`."""
    outline_width: LineWidth = THIN_OUTLINE
    """The width of the outline or the `line`."""
    dashed: Dashes = ""
    """Breaks the outline or the `line`: yes, dotted, or a dash and a gap, as in 2mm 1mm."""
    shape: ShapeName = "square"
    """The shape of the fill, the outline and a cropped image."""
    radius: Radii | None = None
    """Rounds the corners: one length, or four clockwise from the top left. 50% makes round ends."""
    polygon: PolygonPoints | None = None
    """A shape of your own, by its corners within the box: ["0 0", "100% 0", "50% 100%"]."""
    line: LinePoints | None = None
    """Points within the box to draw a line through, in place of an outline: ["0 0", "100% 0"]."""
    arrowhead: Literal["none", "start", "end", "both"] = "none"
    """Which ends of the `line` are arrows."""
    drop_shadow: Annotated[DropShadow | None, PlainValidator(_parse_drop_shadow)] = None
    """A shadow under the box's shape: yes, a colour, or {colour, x, y, blur, opacity}."""
    opacity: Opacity | None = None
    """Fades the whole box and its content, as in 60%."""
    angle: Angle | None = None
    """Degrees to turn the whole box clockwise about its centre. It may be negative."""

    _is_fill_picked: bool = False

    @model_validator(mode="after")
    def _corners_agree(self) -> "PanelOptions":
        if (self.polygon or self.line) and len(set(self.radius or ())) > 1:
            raise ValueError("A polygon or a line takes one radius, for all its corners.")
        return self

    @property
    def is_fill_picked(self) -> bool:
        """Whether other rows fill this box otherwise, through the styles or faces they pick."""
        return self._is_fill_picked

    def mark_fill_picked(self) -> None:
        self._is_fill_picked = True

    @property
    def is_painted(self) -> bool:
        """Whether the box shows something even with no content."""
        return bool(self.fill or self.outline or self.line)

    @property
    def paint_texts(self) -> tuple[str, ...]:
        """The texts within a gradient or a shadow, which may hold placeholders."""
        stops = self.fill.stops if isinstance(self.fill, GradientOptions) else ()
        return (*stops, self.drop_shadow.colour) if self.drop_shadow else stops

    def unused_paint(self, *, has_content: object, has_image: object) -> Unused:
        has_edge = self.fill or (self.outline and not self.line) or has_image
        no_edge = "without a 'fill', an 'outline' or an 'image'"
        if self.line:
            no_edge = "on a 'line' without a 'fill' or an 'image'"
        has_corners = self.polygon or self.shape in ("square", "rounded")
        has_bends = len(self.line or ()) > 2
        is_stroked, is_seen = self.outline or self.line, has_content or has_image or self.is_painted
        return {
            **unused_if(self.polygon, "shape", "with a 'polygon'"),
            **unused_if(not has_corners, "radius", f"on the {self.shape} shape"),
            **unused_if(not (has_edge or has_bends), "radius", no_edge),
            **unused_if(not has_edge, "shape polygon drop-shadow", no_edge),
            **unused_if(not is_stroked, "outline-width dashed", "without an 'outline' or a 'line'"),
            **unused_if(not self.line, "arrowhead", "without a 'line'"),
            **unused_if(not is_seen, "opacity angle", "in a box that shows nothing"),
        }

    def radii(self, box: Rect) -> tuple[float, ...]:
        """Clockwise from the top left, shrunk alike until they fit; empty if corners are sharp."""
        if not self.radius or not (self.polygon or self.shape in ("square", "rounded")):
            return ()
        radii = [radius.on(min(box.width, box.height)) for radius in self.radius]
        sides = (box.width, box.height) * 2
        crowding = max((radii[i] + radii[(i + 1) % 4]) / max(sides[i], 1e-6) for i in range(4))
        return tuple(radius / max(1, crowding) for radius in radii)

    def room(self, box: Rect) -> Rect:
        """Where content goes, clear of the panel's edge."""
        is_outlined = self.outline and not self.line
        if not (self.fill or is_outlined):
            return box
        border = max(0, self.outline_width - THIN_OUTLINE) / 2 if is_outlined else 0
        if self.polygon:
            from pnp.parts.faces.panel_shapes import room_in_polygon

            box = room_in_polygon(self.polygon, box)
        if border:
            box = box.inset(min(border, box.width / 4, box.height / 4))
        radii = () if self.polygon else self.radii(box)
        room = face_area("square" if self.polygon or radii else self.shape, box)
        if radii:
            depth = max(radii) * _CORNER_DEPTH + _CLEAR_OF_CORNER
            room = room.inset(max(0, min(depth, box.width / 4, box.height / 4) - (room.x - box.x)))
        return room
