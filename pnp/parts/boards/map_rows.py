"""What a map's two tables say: a row for each place, and a row for each link."""

import re
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, PlainValidator

from pnp.parts.faces.outlines import ShapeName
from pnp.parts.table_rows import RowOptions
from pnp.problems import excerpt
from pnp.spec.values import (
    Colour,
    Icon,
    PictureFile,
    Switch,
    length_at_least,
    parse_length,
    text_of,
    whole,
)

MAX_PLACES = 500
_LONGEST_NAME = 60
_NUMBER = re.compile(r"([-+−]?(?:[0-9]{1,9}(?:[.,][0-9]*)?|[.,][0-9]+)) ?(%?)")
_USUAL_BEND = 0.15

LabelSide = Literal[
    "above", "below", "left", "right", "above-left", "above-right", "below-left", "below-right"
]


class Position(NamedTuple):
    amount: float
    unit: Literal["mm", "share", "plain"]

    def on(self, length: float, units: float | None) -> float:
        """In millimetres, along a side of that length which is so many plain units long."""
        if self.unit == "share":
            return self.amount * length
        return self.amount * length / units if self.unit == "plain" and units else self.amount


def _number(text: str) -> float:
    return float(text.replace(",", ".").replace("−", "-"))


def _parse_position(value: Any) -> Position:
    text = text_of(value, "a position such as 120, 120mm or 40%")
    if match := _NUMBER.fullmatch(text):
        amount = _number(match[1])
        return Position(amount / 100, "share") if match[2] else Position(amount, "plain")
    return Position(parse_length(text), "mm")


def _parse_bend(value: Any) -> float:
    text = text_of(value, "left, right, or a share such as 20% or -20%")
    if text in ("left", "right"):
        return _USUAL_BEND if text == "left" else -_USUAL_BEND
    match = _NUMBER.fullmatch(text)
    if not match or abs(amount := _number(match[1])) > 100:
        raise ValueError(f"{excerpt(text)} is not a bend. Write left, right, or -100% to 100%.")
    # A spreadsheet stores 20% as 0.2.
    return amount if abs(amount) < 1 and not match[2] else amount / 100


def _tidy_name(name: str) -> str:
    if len(name) > _LONGEST_NAME or "|" in name:
        mend = "Put other wording in 'label'."
        raise ValueError(f"A name has {_LONGEST_NAME} characters at most, and no '|'. {mend}")
    return " ".join(name.split())


def _plain_or_length(least: float) -> PlainValidator:
    """A table's cell often holds a bare number, which is millimetres."""
    parse = length_at_least(least).func

    def with_unit(value: Any) -> Any:
        is_bare = isinstance(value, str) and _NUMBER.fullmatch(value) and "%" not in value
        return parse(f"{value}mm" if is_bare else value)  # type: ignore[call-arg]

    return PlainValidator(with_unit)


PlaceName = Annotated[str, AfterValidator(_tidy_name)]


class Places(RowOptions):
    """A map's places. Each key is read from the column of its name, unless it quotes another;
    a plain value is for the rows that leave that column blank."""

    also_called = {"name": ("place",), "region": ("kind",)}
    needed = ("name",)
    most_rows = MAX_PLACES

    name: PlaceName = ""
    """What links, rules and layouts call it. On a path, the number of the space to mark."""
    x: Annotated[Position, PlainValidator(_parse_position)] | None = None
    """Its centre, from the left inside the rim: a number, a length or a percentage."""
    y: Annotated[Position, PlainValidator(_parse_position)] | None = None
    """Its centre, from the top inside the rim."""
    label: str | None = None
    """The words beside it, if not its name."""
    side: Literal[LabelSide, "none"] | None = None
    """Where its label goes. Without it, wherever there is most room."""
    text: str = ""
    """A number or a word inside it."""
    colour: Colour | None = None
    """Its colour. Without it, its region's, or the theme's accent."""
    icon: Icon | None = None
    """An icon inside it."""
    image: PictureFile | None = None
    """A picture's file to show instead of its shape."""
    size: Annotated[float, _plain_or_length(2)] | None = None
    """Its width. Without it, 8mm, or 12mm if it holds anything."""
    shape: ShapeName | None = None
    """Its outline. Without it, a circle."""
    region: str = ""
    """The regions that it is in, with commas between. The column may be called `kind`."""


class Links(RowOptions):
    """A map's links, whose keys are read from columns as a place's are. Links between the same
    two places run side by side."""

    also_called = {"label": ("cost",)}
    needed = ("from", "to")
    most_rows = 2000

    from_: PlaceName = ""
    """The name of the place at one end."""
    to: PlaceName = ""
    """The name of the place at the other."""
    colour: Colour | None = None
    """The colour of the line, or of its slots."""
    bend: Annotated[float, PlainValidator(_parse_bend)] | None = None
    """How far its middle swings to the left, going from `from`: left, right, 20% or -20%."""
    length: Annotated[int, whole(0, 30)] | None = None
    """Draws it as that many slots for pieces, like the cars of a train."""
    label: str = ""
    """A cost or a word, on a badge at its middle. The column may be called `cost`."""
    icon: Icon | None = None
    """An icon in each of its slots, or on its badge."""
    dashed: Switch = False
    """Whether its line, or the edge of each slot, is dashed."""
    arrow: Switch | None = None
    """Whether it ends in an arrowhead, as it does on a path unless this says no."""
    width: Annotated[float, _plain_or_length(0.2)] | None = None
    """The width of its line. Without it, 1.4mm."""
