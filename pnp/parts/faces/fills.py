"""What a box can be filled with: a colour, which may be see-through, or a gradient."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Annotated, Any

from pydantic import PlainValidator, ValidationInfo, model_validator

from pnp.drawing.colour import WHITE
from pnp.drawing.geometry import Rect
from pnp.drawing.gradients import gradient_fill, linear, radial
from pnp.drawing.scene import ColourCode, Fill, Stop
from pnp.origins import origin_of
from pnp.parts.faces.measures import Measure
from pnp.parts.faces.paint_values import Angle, Place, parse_extent, parse_share
from pnp.parts.unused_options import PartOptions, Unused, unused_if
from pnp.spec.values import text_of

#: Gives a named colour's code, or raises ValueError.
ColourNamed = Callable[[str], str]

MAX_STOPS = 100
_DOWNWARDS = 180
#: A colour, then perhaps how opaque it is, then perhaps where it lies.
_STOP = re.compile(r"(.+?)(?: ?/ ?([0-9.,]+ ?%))?(?: (-?[0-9.,]+ ?(?:%|mm|cm|in|pt)?))?")
_WITH_ALPHA = re.compile(r"(#[0-9a-f]{6})([0-9a-f]{2})")


def read_stop(text: str, colour_named: ColourNamed) -> tuple[float | None, str, float]:
    """The position if there is one, the colour and the opacity."""
    match = _STOP.fullmatch(text_of(text, "a colour such as blue"))
    assert match
    name, at = match[1], parse_share(match[3]) if match[3] else None
    opacity = parse_share(match[2]) if match[2] else 1
    if name == "transparent":
        return at, WHITE, 0
    if coded := _WITH_ALPHA.fullmatch(name):
        name, opacity = coded[1], opacity * int(coded[2], 16) / 255
    return at, colour_named(name), opacity


def flat_fill(text: str, colour_named: ColourNamed) -> Fill | None:
    at, colour, opacity = read_stop(text, colour_named)
    if at is not None:
        raise ValueError(
            f"To see through a colour, write a slash before its opacity: red/{at:.0%}."
        )
    return Fill(colour, code=ColourCode(colour), opacity=opacity) if opacity else None


def _checked(value: Any, info: ValidationInfo, read: Callable[[str, ColourNamed], object]) -> str:
    """Colours are looked up when a piece is drawn, since a placeholder may give one."""
    text = text_of(value, 'a colour such as blue or "#0072b2"')
    if "{{" not in text:
        read(text, (info.context or {}).get("colour", str))
    return text


def _parse_stop(value: Any, info: ValidationInfo) -> str:
    # A blank cell leaves its stop out. One that was written blank is a '#' that wants quotes.
    return "" if value == "" and not origin_of(value) else _checked(value, info, read_stop)


def _parse_reach(value: Any) -> Measure:
    if not (reach := parse_extent(value, 400)).amount:
        raise ValueError("This must be more than 0.")
    return reach


StopText = Annotated[str, PlainValidator(_parse_stop)]


class GradientOptions(PartOptions):
    """Colours that blend. Each may have an opacity and a position, as in "black/60% 30%"."""

    linear: tuple[StopText, ...] = ()
    """Colours from the top of the box to the bottom, as in [navy, "sky 70%", transparent]."""
    radial: tuple[StopText, ...] = ()
    """Colours from the centre outwards."""
    angle: Angle | None = None
    """Which way a linear gradient runs, as in CSS: 0 is up, 90 to the right, and 180 down."""
    centre: Place | None = None
    """Where a radial gradient starts, as in "50% 30%". Without it, the middle of the box."""
    radius: Annotated[Measure, PlainValidator(_parse_reach)] | None = None
    """Where a radial gradient ends: a length, or a percentage of the way to the farthest sides."""

    @model_validator(mode="before")
    @classmethod
    def _either_spelling(cls, data: Any) -> Any:
        if isinstance(data, dict) and "center" in data and "centre" not in data:
            return {"centre" if key == "center" else key: item for key, item in data.items()}
        return data

    @model_validator(mode="after")
    def _one_kind(self) -> "GradientOptions":
        if bool(self.linear) == bool(self.radial):
            raise ValueError(
                "A gradient has one of linear and radial, as in {linear: [red, blue]}."
            )
        if not 2 <= len(self.stops) <= MAX_STOPS:
            raise ValueError(f"A gradient takes 2 to {MAX_STOPS} colours.")
        _positions([read_stop(text, str)[0] for text in self.stops if text and "{{" not in text])
        return self

    @property
    def stops(self) -> tuple[str, ...]:
        return self.linear or self.radial

    def unused(self) -> Unused:
        only_radial = unused_if(self.linear, "centre radius", "in a linear gradient")
        return only_radial | unused_if(self.radial, "angle", "in a radial gradient")

    def fill(self, box: Rect, filled: Callable[[str], str], named: ColourNamed) -> Fill | None:
        """`filled` fills in placeholders. Raises ValueError for a colour that is not known."""
        read = [read_stop(text, named) for each in self.stops if (text := filled(each)).strip()]
        positions = _positions([at for at, _, _ in read])
        stops = [Stop(at, *stop[1:]) for at, stop in zip(positions, read, strict=True)]
        if not any(stop.opacity for stop in stops):
            return None
        if len({stop[1:] for stop in stops}) == 1:
            return Fill(stops[0].colour, code=ColourCode(stops[0].colour), opacity=stops[0].opacity)
        if self.linear:
            fill = gradient_fill(
                linear(stops, box, _DOWNWARDS if self.angle is None else self.angle)
            )
        else:
            x, y = self.centre.in_box(box) if self.centre else box.centre
            reach = self.radius or Measure(1, is_share=True)
            across, down = max(x - box.x, box.right - x), max(y - box.y, box.bottom - y)
            fill = gradient_fill(radial(stops, (x, y), reach.on(across), reach.on(down)))
        return fill._replace(code=ColourCode(fill.colour))


def _positions(written: Sequence[float | None]) -> list[float]:
    """Stops with no position are spread evenly between those that have one."""
    if len(written) < 2:
        return [0.0] * len(written)
    given = {index: at for index, at in enumerate(written) if at is not None}
    known = sorted(({0: 0.0, len(written) - 1: 1.0} | given).items())
    positions = [known[0][1]]
    for (first, start), (last, end) in pairwise(known):
        if end < start:
            raise ValueError(
                f"{end * 100:g}% comes after {start * 100:g}%. Put the stops in order."
            )
        steps = last - first
        positions += (start + (end - start) * step / steps for step in range(1, steps + 1))
    return positions


def _parse_fill(value: Any, info: ValidationInfo) -> str | GradientOptions:
    if isinstance(value, list):
        raise ValueError("For a gradient, write {linear: [red, blue]} or {radial: [red, blue]}.")
    if isinstance(value, dict):
        return GradientOptions.model_validate(value, context=info.context)
    return _checked(value, info, flat_fill)


FillOption = Annotated[str | GradientOptions, PlainValidator(_parse_fill)]
