"""The kinds of value that a box's paint takes: shares, angles, radii, points and dashes."""

import re
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator

from pnp.drawing.geometry import Point, Rect
from pnp.parts.faces.measures import Measure
from pnp.problems import excerpt
from pnp.spec.values import parse_length, parse_switch, text_of

MAX_POINTS = 500
_NUMBER = r"(?:[0-9]{1,4}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})"
_BEFORE_UNIT = re.compile(r" (?=%|mm|cm|in|pt)")
_THINNEST, _THICKEST = 0.05, 50
_SHORTEST_DASH = 0.1


class Spot(NamedTuple):
    """A point within a box."""

    x: Measure
    y: Measure

    def in_box(self, box: Rect) -> Point:
        return box.x + self.x.on(box.width), box.y + self.y.on(box.height)


def parse_share(value: Any, most: int = 100) -> float:
    text = text_of(value, "a percentage such as 60%")
    match = re.fullmatch(rf"({_NUMBER}) ?%", text)
    if not match or (amount := float(match[1].replace(",", "."))) > most:
        raise ValueError(f"{excerpt(text)} will not do. Write 0% to {most}%.")
    return amount / 100


def parse_extent(value: Any, most: int = 100) -> Measure:
    text = text_of(value, "a length such as 2mm, or a share such as 50%")
    if text.endswith("%"):
        return Measure(parse_share(text, most), is_share=True)
    return Measure(0 if text == "0" else parse_length(text))


def _parse_opacity(value: Any) -> float:
    text = text_of(value, "a percentage such as 60%")
    if re.fullmatch(_NUMBER, text) and (amount := float(text.replace(",", "."))) <= 1:
        return amount
    return parse_share(text)


def _parse_angle(value: Any) -> float:
    text = text_of(value, "degrees, such as 15 or -15").replace("−", "-")
    match = re.fullmatch(rf"([-+]?{_NUMBER}) ?(?:°|deg|degrees)?", text)
    if not match or abs(degrees := float(match[1].replace(",", "."))) > 360:
        raise ValueError(f"{excerpt(text)} is not an angle. Write degrees, from -360 to 360.")
    return degrees


def _items(value: Any, example: str) -> list[str]:
    """The items of a list, or the words of one line."""
    if isinstance(value, list):
        return [text_of(item, example) for item in value]
    return _BEFORE_UNIT.sub("", text_of(value, example)).replace(", ", " ").split()


def _parse_radii(value: Any) -> tuple[Measure, ...]:
    radii = _items(value, "a length such as 2mm")
    if len(radii) not in (1, 4):
        raise ValueError("Give one radius, or four clockwise from the top left: 3mm 3mm 0 0.")
    return tuple(map(parse_extent, radii)) * (4 // len(radii))


def _parse_spot(value: Any) -> Spot:
    words = _items(value, 'a point such as "50% 10mm"')
    if len(words) != 2:
        written = excerpt(" ".join(words))
        raise ValueError(f'{written} is not a point. Write across, then down: "50% 10mm".')
    return Spot(*map(parse_extent, words))


def _points(least: int, example: str) -> PlainValidator:
    def parse(value: Any) -> tuple[Spot, ...]:
        items = re.split(r", |;", value) if isinstance(value, str) else value
        if not isinstance(items, list) or not least <= len(items) <= MAX_POINTS:
            raise ValueError(f"This takes a list of {least} to {MAX_POINTS} points: {example}.")
        spots = tuple(map(_parse_spot, items))
        if len(set(spots)) < least:
            raise ValueError(f"This needs {least} points that differ, as in {example}.")
        return spots

    return PlainValidator(parse)


def _parse_line_width(value: Any) -> float:
    if not _THINNEST <= (width := parse_length(value)) <= _THICKEST:
        raise ValueError(f"{width:g} mm will not do. Give {_THINNEST}mm to {_THICKEST}mm.")
    return width


def _parse_dashes(value: Any) -> str | tuple[float, float]:
    example = "yes, no, dotted, or a dash and a gap such as 2mm 1mm"
    words = _items(value, example)
    if words == ["dotted"]:
        return "dotted"
    if len(words) == 1 and words[0] in ("yes", "true", "on", "no", "false", "off"):
        return "yes" if parse_switch(words[0]) else ""
    if not 1 <= len(words) <= 2 or words[0].isalpha():
        raise ValueError(f"{excerpt(' '.join(words))} will not do. Write {example}.")
    dash, gap = parse_length(words[0]), parse_length(words[-1])
    if min(dash, gap) < _SHORTEST_DASH:
        raise ValueError(f"A dash or a gap must be {_SHORTEST_DASH}mm or more.")
    return dash, gap


def _parse_shift(value: Any) -> float:
    text = text_of(value, "a length such as 0.5mm or -0.5mm")
    length = 0 if text == "0" else parse_length(text.removeprefix("-") or text)
    if length > _THICKEST:
        raise ValueError(f"{text} is over the limit of {_THICKEST}mm.")
    return -length if text.startswith("-") else length


def _parse_blur(value: Any) -> float:
    if (blur := _parse_shift(value)) < 0:
        raise ValueError("This cannot be less than 0.")
    return blur


Opacity = Annotated[float, PlainValidator(_parse_opacity)]
Angle = Annotated[float, PlainValidator(_parse_angle)]
Radii = Annotated[tuple[Measure, ...], PlainValidator(_parse_radii)]
Place = Annotated[Spot, PlainValidator(_parse_spot)]
LinePoints = Annotated[tuple[Spot, ...], _points(2, '["0 0", "100% 100%"]')]
PolygonPoints = Annotated[tuple[Spot, ...], _points(3, '["0 0", "100% 0", "50% 100%"]')]
LineWidth = Annotated[float, PlainValidator(_parse_line_width)]
#: Empty, "yes", "dotted", or the lengths of a dash and a gap.
Dashes = Annotated[str | tuple[float, float], PlainValidator(_parse_dashes)]
Shift = Annotated[float, PlainValidator(_parse_shift)]
Blur = Annotated[float, PlainValidator(_parse_blur)]
