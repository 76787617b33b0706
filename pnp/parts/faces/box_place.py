"""The options for where a box goes and how large it is."""

from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import PlainValidator, model_validator

from pnp.drawing.geometry import Rect
from pnp.parts.faces.measures import Distance, Measure, parse_measure
from pnp.parts.unused_options import PartOptions
from pnp.problems import excerpt, suggest
from pnp.spec.values import parse_length, text_of

#: The margin inside the cut for a box with no position or size.
SAFE = 3.0
_MOST_GROWTH = 100
_GROWTH_WORDS = {"yes": 1, "true": 1, "on": 1, "no": 0, "false": 0, "off": 0}


class Sides(NamedTuple):
    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0


def parse_spacing(value: Any) -> float:
    return 0 if text_of(value, "a length such as 2mm") == "0" else parse_length(value)


def _parse_padding(value: Any) -> Sides:
    if isinstance(value, dict):
        for side in value:
            if side not in Sides._fields:
                raise ValueError(f"{excerpt(side)} is not a side. {suggest(side, Sides._fields)}")
        return Sides(**{side: parse_spacing(length) for side, length in value.items()})
    if not isinstance(value, list):
        value = text_of(value, "a length such as 2mm").replace(", ", " ")
        for unit in ("mm", "cm", "in", "pt"):
            value = value.replace(f" {unit}", unit)
        value = value.split()
    if len(value) not in (1, 2, 4):
        raise ValueError(
            "Give one length; two, for top and bottom and then the sides; "
            "or four, clockwise from the top."
        )
    return Sides(*[parse_spacing(length) for length in value] * (4 // len(value)))


def _parse_extent(value: Any) -> Measure | Literal["fit"]:
    text = text_of(value, "a length such as 20mm, a share such as 50%, or fit")
    if text == "auto":
        raise ValueError("For the size of what the box holds, write fit.")
    return "fit" if text == "fit" else parse_measure(text)


def _parse_growth(value: Any) -> int:
    text = text_of(value, "yes, or a whole number")
    if text in _GROWTH_WORDS:
        return _GROWTH_WORDS[text]
    if not (text.isascii() and text.isdigit() and len(text) < 5 and int(text) <= _MOST_GROWTH):
        raise ValueError(f"{excerpt(text)} will not do. Write yes, no, or 1 to {_MOST_GROWTH}.")
    return int(text)


Extent = Annotated[Measure | Literal["fit"], PlainValidator(_parse_extent)]
Padding = Annotated[Sides, PlainValidator(_parse_padding)]
Spacing = Annotated[float, PlainValidator(parse_spacing)]


class Axis(NamedTuple):
    """What a box says of its place, either across or down."""

    start: Measure | None
    end: Measure | None
    length: Measure | None
    is_fit: bool

    def span(self, whole: float, safe: float = 0) -> tuple[float, float]:
        """Where it starts, and its length. For one that fits its content, the most it may take."""
        start = self.start.on(whole) if self.start else safe
        end = self.end.on(whole) if self.end else safe
        if self.length is None:
            return start, whole - end - start
        size = self.length.on(whole)
        if self.start:
            return start, size
        return whole - end - size if self.end else (whole - size) / 2, size

    def placed(self, whole: float, size: float, share: float, safe: float = 0) -> float:
        """Where a box of that size starts. With no edge to keep to, or two, `share` decides."""
        if bool(self.start) != bool(self.end):
            share = 0 if self.start else 1
        start, room = self._replace(length=None).span(whole, safe)
        return start + (room - size) * share


class PlaceOptions(PartOptions):
    x: Distance | None = None
    """From the piece's left edge, as a length or a percentage. Without it the box is centred."""
    y: Distance | None = None
    """From the piece's top edge. Without it the box is centred."""
    right: Distance | None = None
    """From the piece's right edge to the box's."""
    bottom: Distance | None = None
    """From the piece's bottom edge to the box's."""
    width: Extent | None = None
    """A length, a percentage, or fit: as wide as its content. Without it the box ends 3 mm from
    the edge, or fits the shape."""
    height: Extent | None = None
    """A length, a percentage, or fit: as tall as its content. Without it the box ends 3 mm from
    the edge, or fits the shape."""
    padding: Padding | None = None
    """From the box's edge to its content: one length, two (top and bottom, then the sides), or
    some sides, as in {left: 4mm}."""
    grow: Annotated[int, PlainValidator(_parse_growth)] | None = None
    """In a stack or a row, yes takes the spare room. A box with 2 gets twice as much."""

    @model_validator(mode="after")
    def _not_placed_twice(self) -> Self:
        if self.x and self.right and isinstance(self.width, Measure):
            raise ValueError("Give at most two of x, right and width.")
        if self.y and self.bottom and isinstance(self.height, Measure):
            raise ValueError("Give at most two of y, bottom and height.")
        return self

    @property
    def across(self) -> Axis:
        length = self.width if isinstance(self.width, Measure) else None
        return Axis(self.x, self.right, length, self.width == "fit")

    @property
    def down(self) -> Axis:
        length = self.height if isinstance(self.height, Measure) else None
        return Axis(self.y, self.bottom, length, self.height == "fit")

    def area(self, piece: Rect, safe: float | None = None) -> Rect:
        """Its place in a rectangle. For a box that fits its content, the most that it may take."""
        safe = safe_margin(piece) if safe is None else safe
        x, width = self.across.span(piece.width, safe)
        y, height = self.down.span(piece.height, safe)
        return Rect(piece.x + x, piece.y + y, width, height)


def safe_margin(piece: Rect) -> float:
    return min(SAFE, min(piece.width, piece.height) / 8)
