"""A designer's own arrangement of a face: boxes of text, icon and image."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import model_validator

from pnp.art.fitting import Fit
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.icons import icon
from pnp.drawing.passes import coded
from pnp.drawing.scene import ColourCode, Flaw, Group, Node, flaws, group, place
from pnp.origins import origin_of
from pnp.parts.faces.cut import lies_within
from pnp.parts.faces.measures import Distance, Measure
from pnp.parts.faces.outlines import ShapeName, face_area
from pnp.parts.faces.panel import PanelOptions
from pnp.parts.faces.panel_art import Panel
from pnp.parts.faces.text_options import TextOptions
from pnp.parts.part import Copy, LayoutForm, PartContext
from pnp.parts.unused_options import Unused, unused_if
from pnp.problems import Problem
from pnp.spec.conditions import Condition, passes
from pnp.spec.values import (
    Colour,
    Icon,
    PictureFile,
    length_at_least,
)

#: The margin inside the cut for a box with no position or size.
SAFE = 3.0
_SLACK = 0.01
#: On a shaped piece: how far ink may pass the cut, and how far a box with no place keeps from it.
_OVERRUN = 0.2
_CLEARANCE = 0.5
#: The shares of a shape's room that are tried in turn for a box that crosses the cut.
_SHRINKING = (1, 0.85, 0.7, 0.55, 0.4)


OwnBleed = Annotated[float, length_at_least(0)]


class ContentBox(TextOptions, PanelOptions):
    """One text, icon, image or layout, placed as you like. Later boxes lie on earlier ones."""

    text: str = ""
    """Words, wrapped and shrunk to fit. **Bold**, *italic* and [[icon]] work."""
    icon: Icon | None = None
    """An icon's name."""
    image: PictureFile | None = None
    """A picture's file: PNG, JPEG, WebP or SVG."""
    layout: LayoutForm | None = None
    """A layout of the setup, another on each copy: its `map` as on a setup card, its bare
    `board`, its `answer`, or its `code`."""
    x: Distance | None = None
    """From the piece's left edge, as a length or a percentage. Without it the box is centred."""
    y: Distance | None = None
    """From the piece's top edge. Without it the box is centred."""
    width: Distance | None = None
    """A length or a percentage. Without it the box ends 3 mm from the edge, or fits the shape."""
    height: Distance | None = None
    """A length or a percentage. Without it the box ends 3 mm from the edge, or fits the shape."""
    colour: Colour | None = None
    """The colour of the text or icon. Without it, dark or white to suit the colour behind."""
    turn: Literal["0", "90", "180", "270"] = "0"
    """Degrees to turn the content clockwise, within the box."""
    fit: Literal["whole", "crop"] = "whole"
    """Show the whole image, or fill the box and crop it."""
    image_bleed: OwnBleed = 0
    """How much of each side of the image is bleed of its own, to lie outside the box."""
    when: Condition | None = None
    """Show the box only on rows with these values, as in {type: Spell}."""
    unless: Condition | None = None
    """Leave the box out on rows with these values."""

    @model_validator(mode="after")
    def _one_content(self) -> "ContentBox":
        if sum(map(bool, (self.text, self.icon, self.image, self.layout))) > 1:
            raise ValueError(
                "A box holds one of text, icon, image and layout. Make a box for each."
            )
        return self

    def area(self, piece: Rect) -> Rect:
        safe = min(SAFE, min(piece.width, piece.height) / 8)
        x, width = _span(self.x, self.width, piece.width, safe)
        y, height = _span(self.y, self.height, piece.height, safe)
        return Rect(x, y, width, height)

    def unused(self) -> Unused:
        has_content = self.text or self.icon or self.image or self.layout
        has_edge = self.is_painted or self.image
        placing = "x y width height when unless"
        return {
            **self.unused_text(self.text),
            **unused_if(not (self.text or self.icon), "colour", "without 'text' or an 'icon'"),
            **unused_if(not self.image, "fit image-bleed", "without an 'image'"),
            **self.unused_paint(has_content=has_content, has_image=self.image),
            **unused_if(not has_content, "turn", "without 'text', an 'icon' or an 'image'"),
            **unused_if(not (has_content or has_edge), placing, "in a box that shows nothing"),
        }

    def draw(
        self, context: PartContext, copy: Copy, piece: Rect, cut: ShapeName, ground: str, name: str
    ) -> list[Node]:
        """`cut` is the piece's shape, and `ground` is the colour behind the box."""
        content = self.text or self.icon or self.image or self.layout or ""
        resolved = copy.text(content) if self.text else copy.filled(content)
        if (content and not resolved) or not passes(copy.values, self.when, self.unless):
            return []
        box = self.area(piece)
        if fault := _check_on_face(box, piece, name):
            return [Flaw(fault)]
        try:
            ink = context.theme.colour(c) if (c := copy.filled(self.colour or "")) else None
        except ValueError as error:
            return [Flaw(Problem("colour", str(error)))]
        if self.layout and context.draw_layout is None:
            message = f"The box '{name}' shows a layout, and the spec has no setup."
            return [
                Flaw(Problem("spec", message, "Add a 'setup:' section.", origin=origin_of(name)))
            ]
        nodes, whole = self._layers(context, copy, resolved, box, piece, ground, ink, name)
        is_placed = self.x or self.y or self.width or self.height
        if cut == "square" or lies_within(
            whole, cut, piece, -_OVERRUN if is_placed else _CLEARANCE
        ):
            return nodes
        for smaller in self._fitted_areas(box, face_area(cut, piece)):
            fitted, kept = self._layers(context, copy, resolved, smaller, piece, ground, ink, name)
            if not any(flaws(group(fitted))) and lies_within(kept, cut, piece, _CLEARANCE):
                return fitted
        if lies_within(whole, cut, piece, -_OVERRUN):
            return nodes
        message = f"The box '{name}' crosses the cut of the {cut} shape, so some of it is lost."
        mend = "Move it further in, make it or its content smaller, or make the piece larger."
        return [*nodes, Flaw(Problem("cut", message, mend, origin=origin_of(name)), fatal=False)]

    def _fitted_areas(self, box: Rect, room: Rect) -> Iterator[Rect]:
        """Ever smaller boxes within a shape's room. What the spec gives is kept."""
        has_width, has_height = self.width is not None, self.height is not None
        for share in () if has_width and has_height else _SHRINKING:
            inner = Rect.centred(room.centre, room.width * share, room.height * share)
            x = box.x if self.x or has_width else inner.x
            y = box.y if self.y or has_height else inner.y
            width = box.width if has_width else inner.right - x
            height = box.height if has_height else inner.bottom - y
            if min(width, height) > 1:
                yield Rect(x, y, width, height)

    def _layers(
        self,
        context: PartContext,
        copy: Copy,
        content: str,
        box: Rect,
        piece: Rect,
        ground: str,
        ink: str | None,
        name: str,
    ) -> tuple[list[Node], list[Node]]:
        """What is drawn, and how much of that must be seen whole, as it is not meant to bleed."""
        varies = bool(self.when or self.unless)
        panel = Panel(self, context.theme, copy, box, piece, ground, name, is_conditional=varies)
        backdrop: list[Node] = []
        marks: list[Node] = []
        inner = panel.room
        if self.image:
            picture = panel.clipped(self._image(context, content, box, panel.reach))
            spans = box.width >= piece.width - _SLACK or box.height >= piece.height - _SLACK
            (backdrop if self.fit == "crop" or self.image_bleed or spans else marks).append(picture)
        elif self.layout and context.draw_layout:
            drawn = context.draw_layout(copy.number, self.layout, self._turned(inner, inner.centre))
            marks.append(place(drawn, *inner.centre, int(self.turn)))
        elif content:
            art = self._icon_or_text(
                context, copy, content, inner, ink or context.theme.on(panel.ground)
            )
            code = ColourCode(ink) if ink and (self.icon or self._varies(self.colour)) else None
            marks.append(coded(art, code, "symbol" if self.icon else "text") if code else art)
        return panel.finish(backdrop, marks)

    def _varies(self, colour: str | None) -> bool:
        """Whether a colour differs from piece to piece. If not, on text or a line it is a style."""
        return "{{" in (colour or "") or bool(self.when or self.unless)

    def _turned(self, box: Rect, centre: Point) -> Rect:
        """The box in the coordinates of content that is turned about `centre`."""
        corners = [(x - centre[0], y - centre[1]) for x, y in box.corners]
        for _ in range(int(self.turn) // 90):
            corners = [(y, -x) for x, y in corners]
        return Rect.around(corners)

    def _image(self, context: PartContext, name: str, box: Rect, reach: Rect) -> Node:
        fit = Fit(self.fit == "crop", self.image_bleed, self._turned(reach, box.centre))
        art = context.picture_store.draw(name, self._turned(box, box.centre), fit)
        return place(art, *box.centre, int(self.turn))

    def _icon_or_text(
        self, context: PartContext, copy: Copy, content: str, box: Rect, ink: str
    ) -> Group:
        upright = self._turned(box, box.centre)
        if self.icon:
            art = icon(content.lower(), upright, ink)
        else:
            art = self.draw_text(context, copy, content, upright, ink)
        return place(art, *box.centre, int(self.turn))


def _span(
    start: Measure | None, length: Measure | None, whole: float, safe: float
) -> tuple[float, float]:
    if start is None:
        size = length.on(whole) if length else whole - 2 * safe
        return (whole - size) / 2, size
    return start.on(whole), length.on(whole) if length else whole - safe - start.on(whole)


def _check_on_face(box: Rect, piece: Rect, name: str) -> Problem | None:
    inside = box.right <= piece.right + _SLACK and box.bottom <= piece.bottom + _SLACK
    if inside and min(box.x, box.y) >= -_SLACK and min(box.width, box.height) >= 0.1:
        return None
    message = (
        f"The box '{name}' is {box.width:.1f} x {box.height:.1f} mm at {box.x:.1f}, {box.y:.1f}, "
        f"which does not lie on the {piece.width:.1f} x {piece.height:.1f} mm face."
    )
    return Problem("overflow", message, "Change its x, y, width or height.", origin=origin_of(name))
