"""The kinds of value that the options of text take."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator, ValidationInfo

from pnp.drawing.geometry import PT
from pnp.drawing.text.style import SMALLEST_PT, TypeLength
from pnp.parts.unused_options import PartOptions
from pnp.problems import excerpt
from pnp.spec.values import Colour, parse_length, parse_whole, text_of

USUAL_PT = 10
#: No printer resolves letters that are smaller.
TINIEST_PT = 3.0
_LARGEST_PT = 500
_SLACK = 0.01
_NUMBER = r"[0-9]{1,4}(?:[.,][0-9]{0,9})?|[.,][0-9]{1,9}"
_NONE = ("no", "none", "off", "false")
_WEIGHTS = {
    "thin": 100,
    "extra-light": 200,
    "light": 300,
    "regular": 400,
    "medium": 500,
    "semi-bold": 600,
    "bold": 700,
    "extra-bold": 800,
    "black": 900,
}


class RelativeSize(float):
    """A size that was written as a percentage. As a number, it is that much of `USUAL_PT`."""


def _share(text: str) -> float | None:
    found = re.fullmatch(f"({_NUMBER}) ?%", text)
    if text.endswith("%") and not found:
        raise ValueError(f"{excerpt(text)} is not a percentage. Write one such as 120%.")
    return float(found[1].replace(",", ".")) / 100 if found else None


def _points(text: str) -> float:
    return round(parse_length(text if text[-1].isalpha() else f"{text}pt") / PT, 9)


def _parse_type_size(value: Any, info: ValidationInfo) -> float:
    text = text_of(value, "a type size such as 10pt")
    share = _share(text)
    points = _points(text) if share is None else RelativeSize(share * USUAL_PT)
    of_spec = (info.context or {}).get("smallest type", lambda _: SMALLEST_PT)(text)
    least = (info.data or {}).get("min_font_size") or of_spec
    if least - _SLACK <= points <= _LARGEST_PT:
        return points
    mend = f"Give {least:g}pt to {_LARGEST_PT}pt"
    if TINIEST_PT <= points < least:
        mend += f", or allow smaller type with 'min-font-size: {round(points, 2):g}pt'"
    raise ValueError(f"{text} will not do. {mend}.")


def parse_smallest_size(value: Any) -> float:
    text = text_of(value, "a type size such as 4.5pt")
    if not TINIEST_PT <= (points := _points(text)) <= _LARGEST_PT:
        raise ValueError(f"{text} will not do. Give {TINIEST_PT:g}pt to {_LARGEST_PT}pt.")
    return points


def _parse_font_name(value: Any, info: ValidationInfo) -> str:
    name = text_of(value, "a font's name, such as heading")
    if info.context and "font name" in info.context:
        info.context["font name"](name)
    return name


def _parse_weight(value: Any) -> int:
    text = text_of(value, "a weight such as 600")
    named = {name.replace("-", ""): weight for name, weight in _WEIGHTS.items()}
    if weight := named.get(re.sub("[ -]", "", text)):
        return weight
    if not text[0].isdigit():
        choices = ", ".join(_WEIGHTS)
        raise ValueError(f"{excerpt(text)} is not a weight. Give 1 to 1000, or one of: {choices}.")
    return parse_whole(text, 1, 1000)


def _type_length(example: str, least: float, most: float) -> PlainValidator:
    """The bounds are shares of the type size. A length is held to them when it is used."""

    def parse(value: Any) -> TypeLength:
        text = text_of(value, f"a length or a share of the type size, such as {example}")
        size, sign = text.lstrip("+-−") or text, -1 if text[0] in "-−" else 1
        share = 0 if size == "0" else _share(size)
        if share is None and least > 0 and re.fullmatch(_NUMBER, size):  # line-spacing: 1.1
            share = float(size.replace(",", "."))
        if share is None and (sign > 0 or least < 0):
            return TypeLength(sign * parse_length(size))
        if share is None or not least <= sign * share <= most:
            mend = f"Give {least:.0%} to {most:.0%} of the type size, or a length, as in {example}."
            raise ValueError(f"{excerpt(text)} will not do. {mend}")
        return TypeLength(sign * share, is_share=True)

    return PlainValidator(parse)


def _parse_opacity(value: Any) -> float:
    text = text_of(value, "a share such as 60%")
    share = _share(text)
    if share is None and re.fullmatch(_NUMBER, text):
        share = float(text.replace(",", "."))
    if share is None or share > 1:
        raise ValueError(f"{excerpt(text)} will not do. Give 0% to 100%.")
    return share


def _colour_alone(value: Any, info: ValidationInfo) -> Any:
    """Lets a colour stand for the whole group of keys, and `no` for none."""
    if not isinstance(value, str):
        return value
    colour = text_of(value, "a colour such as black")
    if colour in _NONE:
        return None
    if "{{" not in colour and info.context and "colour" in info.context:
        info.context["colour"](colour)  # here, so that a fault is placed at the key as written
    return {"colour": value}


#: In ems. They hold for lengths too, once the type size is known.
LINE_SPACINGS = (0.5, 5.0)
LETTER_SPACINGS = (-0.2, 5.0)

TypeSize = Annotated[float, PlainValidator(_parse_type_size)]
SmallestSize = Annotated[float, PlainValidator(parse_smallest_size)]
FontName = Annotated[str, PlainValidator(_parse_font_name)]
Weight = Annotated[int, PlainValidator(_parse_weight)]
LineSpacing = Annotated[TypeLength, _type_length("110% or 12pt", *LINE_SPACINGS)]
LetterSpacing = Annotated[TypeLength, _type_length("0.3pt or 5%", *LETTER_SPACINGS)]
ParagraphSpacing = Annotated[TypeLength, _type_length("1mm or 50%", 0, 10)]
_Offset = Annotated[TypeLength, _type_length("0.3mm", -1, 1)]
_USUAL_REACH = TypeLength(0.06, is_share=True)


class TextOutline(PartOptions):
    """A line round the letters."""

    colour: Colour = "black"
    """Its colour."""
    width: Annotated[TypeLength, _type_length("0.6pt", 0, 1)] = _USUAL_REACH
    """How much shows beyond the letters. Without it, 6% of the type size."""


class TextShadow(PartOptions):
    """A copy of the letters behind them."""

    colour: Colour = "black"
    """Its colour."""
    x: _Offset = _USUAL_REACH
    """How far right it lies, or left if negative. Without it, 6% of the type size."""
    y: _Offset = _USUAL_REACH
    """How far down it lies, or up if negative. Without it, 6% of the type size."""
    opacity: Annotated[float, PlainValidator(_parse_opacity)] | None = None
    """From 0% to 100%. Without it, solid."""


OutlineOption = Annotated[TextOutline | None, BeforeValidator(_colour_alone)]
ShadowOption = Annotated[TextShadow | None, BeforeValidator(_colour_alone)]
