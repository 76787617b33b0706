"""The kinds of value that options take, each read from the text that people write."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, PlainValidator, ValidationInfo

from pnp.problems import excerpt

MAX_PIECES = 20_000
_MAX_REPLACEMENTS = 500
LONGEST_MM = 2000.0

# What a Chinese or Japanese keyboard types for digits and Latin letters.
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72}
_MEASURE = re.compile(r"([0-9]{1,9}(?:[.,][0-9]*)?|[.,][0-9]+)\s*(mm|cm|in|pt)?")
_BY = re.compile(r"\s*[x×]\s*")
_WHOLE = r"([0-9]{1,9})(?:[.,]0*)?"
_COUNT = re.compile(rf"(at least )?{_WHOLE}( per player)?")
_SPAN = re.compile(rf"{_WHOLE}(?:\s*(?:-|–|to)\s*{_WHOLE})?")


class Size(NamedTuple):
    width: float
    height: float


class GridSize(NamedTuple):
    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}×{self.rows}"


class Span(NamedTuple):
    least: int
    most: int

    def holds(self, number: int) -> bool:
        return self.least <= number <= self.most

    def numbers(self) -> range:
        return range(self.least, self.most + 1)

    def __str__(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}–{self.most}"


@dataclass(frozen=True)
class Quantity:
    """How many pieces. `at_least` lets the kit grow to what the setup needs."""

    number: int
    per_player: bool = False
    at_least: bool = False
    #: If not empty, text with placeholders that gives each row's count instead.
    template: str = ""

    def total(self, players: int) -> int:
        return self.number * (players if self.per_player else 1)


def text_of(value: Any, example: str) -> str:
    """A scalar, tidied for matching; or an error that shows what was wanted."""
    if not isinstance(value, str):
        raise ValueError(f"This takes one value, not a list or a group of keys. Write {example}.")
    if not value.strip():
        raise ValueError(f"This is empty. Write {example}; put anything with a '#' in quotes.")
    return " ".join(value.translate(_FULL_WIDTH).lower().split())


def parse_length(value: Any) -> float:
    text = text_of(value, "a length such as 20mm")
    match = _MEASURE.fullmatch(text)
    if not match:
        raise ValueError(f"{excerpt(text)} is not a length. Write 20mm, 2.5cm, 0.75in or 10pt.")
    if not match[2]:
        raise ValueError(f"{text} has no unit. Write {text}mm, or use cm, in or pt.")
    length = float(match[1].replace(",", ".")) * _MM_PER_UNIT[match[2]]
    if length > LONGEST_MM:
        raise ValueError(f"{text} is over the limit. Give {LONGEST_MM:.0f}mm or less.")
    return length


def parse_size(value: Any) -> Size:
    text = text_of(value, "a size such as 63x88mm")
    sides = _BY.split(text)
    if len(sides) > 2 or not all(_MEASURE.fullmatch(side) for side in sides):
        raise ValueError(f"{excerpt(text)} is not a size. Write 63x88mm, or 20mm for a square.")
    height = parse_length(sides[-1])
    has_unit = sides[0][-1].isalpha()
    return Size(parse_length(sides[0] if has_unit else sides[0] + sides[-1][-2:]), height)


def parse_whole(value: Any, least: int, most: int) -> int:
    text = text_of(value, "a whole number")
    match = re.fullmatch(_WHOLE, text)
    if not match or not least <= int(match[1]) <= most:
        raise ValueError(f"{excerpt(text)} will not do. Give a whole number, {least} to {most}.")
    return int(match[1])


def parse_grid(value: Any, most: int = 26) -> GridSize:
    """By default there are no more columns than letters."""
    text = text_of(value, "columns and rows, such as 7x7")
    sides = _BY.split(text)
    if len(sides) > 2:
        raise ValueError(f"{excerpt(text)} is not a grid. Write columns and rows, such as 7x7.")
    return GridSize(parse_whole(sides[0], 2, most), parse_whole(sides[-1], 2, most))


def parse_span(value: Any) -> Span:
    text = text_of(value, "a number, or a range such as 2-4")
    match = _SPAN.fullmatch(text)
    if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]):
        raise ValueError(f"{excerpt(text)} is not a range. Write a number, or low to high: 2-4.")
    return Span(int(match[1]), int(match[2] or match[1]))


def parse_count(value: Any) -> Quantity:
    if value == "":
        return Quantity(1)
    text = text_of(value, "a number, or one such as '4 per player'")
    if "{{" in text:
        return Quantity(1, template=text)
    match = _COUNT.fullmatch(text)
    if not match:
        raise ValueError(f"{excerpt(text)} is not a count. Write 12, or '4 per player'.")
    if re.search(r"[1-9][.,]000\b", text):
        raise ValueError(f"{excerpt(text)} may or may not mean thousands. Write only digits.")
    if int(match[2]) > MAX_PIECES:
        raise ValueError(f"{match[2]} is over the limit of {MAX_PIECES:,} pieces. Print fewer.")
    return Quantity(int(match[2]), per_player=bool(match[3]), at_least=bool(match[1]))


def parse_switch(value: Any) -> bool:
    text = text_of(value, "yes or no")
    if text not in ("yes", "true", "on", "no", "false", "off"):
        raise ValueError(f"{excerpt(text)} will not do. Write yes or no.")
    return text in ("yes", "true", "on")


def whole(least: int, most: int) -> PlainValidator:
    return PlainValidator(lambda value: parse_whole(value, least, most))


def _at_least(value: float, least: float) -> float:
    if value < least:
        mend = f"Give {least:g}mm or more."
        raise ValueError(f"{value:g} mm is too small to print and handle. {mend}")
    return value


def length_at_least(least: float) -> PlainValidator:
    return PlainValidator(lambda value: _at_least(parse_length(value), least))


def size_at_least(least: float) -> PlainValidator:
    return PlainValidator(
        lambda value: Size(*(_at_least(side, least) for side in parse_size(value)))
    )


def _name_from(vocabulary: str, example: str) -> PlainValidator:
    """A name that the caller's vocabulary must know; this package knows no colours or icons."""

    def parse(value: Any, info: ValidationInfo) -> str:
        word = text_of(value, example)
        if "{{" not in word and info.context and vocabulary in info.context:
            info.context[vocabulary](word)
        return word

    return PlainValidator(parse)


def _parse_picture(value: Any, info: ValidationInfo) -> str:
    text_of(value, "a picture's file, such as art/dragon.png")
    if "{{" not in value and info.context and "picture" in info.context:
        info.context["picture"](value.strip())
    return str(value.strip())


def _parse_replacements(value: Any) -> dict[str, str]:
    if not isinstance(value, dict) or not all(k and isinstance(v, str) for k, v in value.items()):
        raise ValueError(
            'This takes strings and what they stand for, in quotes: {"<br>": "\\n", τ: "[[sun]]"}.'
        )
    if len(value) > _MAX_REPLACEMENTS or any(len(text) > 200 for text in value.values()):
        raise ValueError(f"The limit is {_MAX_REPLACEMENTS} replacements of 200 characters.")
    return value


PictureFile = Annotated[str, PlainValidator(_parse_picture)]
Replacements = Annotated[dict[str, str], PlainValidator(_parse_replacements)]
Length = Annotated[float, length_at_least(2)]
Dimensions = Annotated[Size, size_at_least(5)]
GridOption = Annotated[GridSize, PlainValidator(lambda value: parse_grid(value))]
Range = Annotated[Span, PlainValidator(parse_span)]
Count = Annotated[Quantity, PlainValidator(parse_count)]
Switch = Annotated[bool, PlainValidator(parse_switch)]
Colour = Annotated[str, _name_from("colour", 'a colour such as blue or "#0072b2"')]
Icon = Annotated[str, _name_from("icon", "an icon's name, such as dragon")]


SeatNumber = Annotated[int, whole(1, 8)]
#: Lets a list be written as one line, with spaces between its items.
SPACE_SEPARATED = BeforeValidator(lambda value: value.split() if isinstance(value, str) else value)
Names = Annotated[tuple[str, ...], SPACE_SEPARATED]
