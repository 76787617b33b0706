"""A designer's own arrangement of a face: boxes of text, icon and image."""

import re
from dataclasses import replace
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import PlainValidator, model_validator

from pnp.art.fitting import Fit
from pnp.drawing.geometry import PT, Point, Rect
from pnp.drawing.icons import icon
from pnp.drawing.scene import Fill, Flaw, Node, Path, Stroke, group, place
from pnp.drawing.text.lines import SMALLEST_PT, Style, text_box
from pnp.origins import origin_of
from pnp.parts.faces.outlines import ShapeName, face_area, outline_of
from pnp.parts.part import Copy, PartContext
from pnp.parts.piece import ART_BLEED
from pnp.problems import Problem, excerpt
from pnp.spec.conditions import Condition, passes
from pnp.spec.options import Options
from pnp.spec.values import (
    Colour,
    Icon,
    PictureFile,
    Switch,
    length_at_least,
    parse_length,
    text_of,
)

#: The margin inside the cut for a box with no position or size.
SAFE = 3.0
_OUTLINE = 0.35
_SLACK = 0.01


class Measure(NamedTuple):
    """A length, or a share of the piece's width or height."""

    amount: float
    is_share: bool = False

    def on(self, whole: float) -> float:
        return self.amount * whole if self.is_share else self.amount


def _parse_measure(value: Any) -> Measure:
    text = text_of(value, "a length such as 20mm, or a share such as 50%")
    if not text.endswith("%"):
        return Measure(0 if text == "0" else parse_length(text))
    share = re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]{1,9})?) ?%", text)
    if not share or (amount := float(share[1].replace(",", "."))) > 100:
        raise ValueError(f"{excerpt(text)} is not a share. Write 0% to 100%.")
    return Measure(amount / 100, is_share=True)


def _parse_type_size(value: Any) -> float:
    text = text_of(value, "a type size such as 10pt")
    points = parse_length(text if text[-1].isalpha() else f"{text}pt") / PT
    if not SMALLEST_PT - _SLACK <= points <= 500:
        raise ValueError(f"{text} will not do. Give {SMALLEST_PT:g}pt to 500pt.")
    return points


Distance = Annotated[Measure, PlainValidator(_parse_measure)]
TypeSize = Annotated[float, PlainValidator(_parse_type_size)]
OwnBleed = Annotated[float, length_at_least(0)]


class ContentBox(Options):
    """One text, icon or image, placed where you want it. Later boxes lie on earlier ones."""

    text: str = ""
    """Words, wrapped and shrunk to fit. **Bold**, *italic* and [[icon]] work."""
    icon: Icon | None = None
    """An icon's name."""
    image: PictureFile | None = None
    """A picture's file: PNG, JPEG, WebP or SVG."""
    x: Distance | None = None
    """From the piece's left edge, as a length or a percentage. Without it the box is centred."""
    y: Distance | None = None
    """From the piece's top edge. Without it the box is centred."""
    width: Distance | None = None
    """A length or a percentage. Without it the box reaches to 3 mm from the edge."""
    height: Distance | None = None
    """A length or a percentage. Without it the box reaches to 3 mm from the edge."""
    colour: Colour | None = None
    """The colour of the text or icon. Without it, dark or white to suit the colour behind."""
    fill: Colour | None = None
    """A colour to fill the box with."""
    outline: Colour | None = None
    """A colour for a line round the box."""
    shape: ShapeName = "square"
    """The shape of the fill, the outline and a cropped image."""
    font: Literal["text", "heading", "label"] = "text"
    """Which of the game's three fonts to use."""
    font_size: TypeSize = 10
    """The largest type size, such as 14pt. Text shrinks from it to fit, down to 6pt."""
    bold: Switch = False
    """Whether the text is bold."""
    italic: Switch = False
    """Whether the text is italic."""
    align: Literal["left", "centre", "right"] = "centre"
    """Where lines of text go across the box."""
    vertical: Literal["top", "middle", "bottom"] = "middle"
    """Where text goes down the box."""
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
        if sum(map(bool, (self.text, self.icon, self.image))) > 1:
            raise ValueError("A box holds one of text, icon and image. Make a box for each.")
        return self

    def area(self, piece: Rect) -> Rect:
        safe = min(SAFE, min(piece.width, piece.height) / 8)
        x, width = _span(self.x, self.width, piece.width, safe)
        y, height = _span(self.y, self.height, piece.height, safe)
        return Rect(x, y, width, height)

    def draw(
        self, context: PartContext, copy: Copy, piece: Rect, ground: str, name: str
    ) -> list[Node]:
        """`ground` is the colour behind it."""
        content = self.text or self.icon or self.image or ""
        resolved = copy.text(content) if self.text else copy.filled(content)
        if (content and not resolved) or not passes(copy.values, self.when, self.unless):
            return []
        box = self.area(piece)
        if fault := _check_on_face(box, piece, name):
            return [Flaw(fault)]
        try:
            ink, fill, outline = (
                context.theme.colour(colour) if (colour := copy.filled(each or "")) else None
                for each in (self.colour, self.fill, self.outline)
            )
        except ValueError as error:
            return [Flaw(Problem("colour", str(error)))]
        reach = extend_into_bleed(box, piece) if self.shape == "square" else box
        edge = outline_of(self.shape, reach)
        nodes: list[Node] = [Path(edge, Fill(fill))] if fill else []
        if self.image and resolved:
            picture = self._image(context, resolved, box, reach)
            nodes.append(picture if self.shape == "square" else group([picture], edge))
        elif resolved:
            inner = face_area(self.shape, box) if fill or outline else box
            ink = ink or context.theme.on(fill or ground)
            nodes.append(self._icon_or_text(context, resolved, inner, ink))
        if outline:
            nodes.append(Path(outline_of(self.shape, box), stroke=Stroke(outline, _OUTLINE)))
        return nodes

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

    def _icon_or_text(self, context: PartContext, content: str, box: Rect, ink: str) -> Node:
        upright = self._turned(box, box.centre)
        if self.icon:
            art = icon(content.lower(), upright, ink)
        else:
            art = text_box(content, self._style(context, ink), upright, self.align, self.vertical)
        return place(art, *box.centre, int(self.turn))

    def _style(self, context: PartContext, ink: str) -> Style:
        theme, size = context.theme, self.font_size
        style = {
            "text": theme.body(size, ink),
            "heading": theme.heading(size, ink),
            "label": theme.label(size, ink, bold=False),
        }[self.font]
        return replace(style, bold=style.bold or self.bold, italic=self.italic)


def extend_into_bleed(box: Rect, piece: Rect) -> Rect:
    """The box, run out into the bleed on each side where it meets the piece's edge."""
    left, top = (ART_BLEED * (start <= _SLACK) for start in (box.x, box.y))
    right = ART_BLEED * (box.right >= piece.right - _SLACK)
    bottom = ART_BLEED * (box.bottom >= piece.bottom - _SLACK)
    return Rect(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)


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
