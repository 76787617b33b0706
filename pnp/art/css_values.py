"""Rewrite CSS variables, sums, lengths and transforms in forms that the renderer reads.

Each function raises ValueError for a value that it cannot rewrite.
"""

import re
from collections.abc import Callable, Iterable
from math import degrees
from typing import Any

import tinycss2

from pnp.art.svg_limits import (
    MAX_VARIABLE_CHARACTERS,
)
from pnp.guarded import OverLimitError

_LENGTH = re.compile(r"([-+]?[\d.]+(?:e[-+]?\d+)?)([a-z%]*)", re.I)
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_DEGREES = {"deg": 1, "grad": 0.9, "turn": 360, "rad": degrees(1)}
_SUMS: dict[str, Callable[[list[float]], float]] = {
    "calc": sum,
    "min": min,
    "max": max,
    "clamp": lambda numbers: max(numbers[0], min(numbers[1:])),
}
_FONT = re.compile(
    r"((?:[\w-]+\s+)*?)([\d.]+[a-z%]+|(?:x+-)?(?:small|large)|medium)(?:\s*/\s*(\S+))?\s+(.+)", re.S
)


def tokens(value: str) -> list[Any]:
    return without_spaces(tinycss2.parse_component_value_list(value, skip_comments=True))


def without_spaces(values: Iterable[Any]) -> list[Any]:
    return [token for token in values if token.type != "whitespace"]


def arguments(function: Any) -> list[list[Any]]:
    groups: list[list[Any]] = [[]]
    for token in without_spaces(function.arguments):
        if token == ",":
            groups.append([])
        else:
            groups[-1].append(token)
    return groups


def pixels(value: str, em: float = 16, whole: float | None = None) -> float:
    """A length. `whole` is what 100% means."""
    units = _PIXELS | {"em": em, "rem": 16} | ({} if whole is None else {"%": whole / 100})
    found = _LENGTH.fullmatch(value.strip().lower())
    if not found or found[2] not in units:
        raise ValueError(value)
    return float(found[1]) * units[found[2]]


def with_variables(value: str, variable: Callable[[str], str | None]) -> str:
    """Raises KeyError for a variable that has neither a value nor a fallback."""

    def filled(values: list[Any]) -> str:
        text = ""
        for token in values:
            if token.type != "function":
                text += token.serialize()
            elif token.lower_name != "var":
                text += f"{token.name}({filled(token.arguments)})"
            else:
                inside = token.arguments
                comma = inside.index(",") if "," in inside else None
                name = tinycss2.serialize(inside[:comma]).strip()
                if (known := variable(name)) is None and comma is None:
                    raise KeyError(name)
                text += filled(inside[(comma or 0) + 1 :]) if known is None else known
            if len(text) > MAX_VARIABLE_CHARACTERS:
                raise OverLimitError(f"{MAX_VARIABLE_CHARACTERS:,} characters in a CSS variable")
        return text

    return filled(tinycss2.parse_component_value_list(value, skip_comments=True)).strip()


def without_sums(value: str) -> str:
    """Work out each `calc()`, `min()`, `max()` and `clamp()`."""
    return " ".join(worked_out(token, {}) for token in tokens(value))


def worked_out(token: Any, names: dict[str, float]) -> str:
    if token.type == "function" and token.lower_name not in _SUMS:
        inside = (worked_out(each, names) for each in without_spaces(token.arguments))
        return f"{token.name}({' '.join(inside)})"
    if token.type == "function" or (token.type == "ident" and token.lower_value in names):
        number, unit = _quantity(token, names)
        return f"{number:.6f}{unit}"
    return str(token.serialize())


def _quantity(token: Any, names: dict[str, float]) -> tuple[float, str]:
    if token.type in ("number", "percentage"):
        return token.value, "%" * (token.type == "percentage")
    if token.type == "dimension":
        unit = token.lower_unit
        for factors, common in ((_PIXELS, "px"), (_DEGREES, "deg")):
            if unit in factors:
                return token.value * factors[unit], common
        return token.value, unit
    if token.type == "ident" and token.lower_value in names:
        return names[token.lower_value], ""
    if token.type == "() block":
        return _sum(without_spaces(token.content), names)
    if getattr(token, "lower_name", "") not in _SUMS:
        raise ValueError(token.serialize())
    values = [_sum(group, names) for group in arguments(token)]
    [unit] = {unit for _, unit in values}
    return _SUMS[token.lower_name]([number for number, _ in values]), unit


def _sum(parts: list[Any], names: dict[str, float]) -> tuple[float, str]:
    """Terms in different units, such as 50% - 1px, cannot be added without a layout."""
    terms = [_quantity(parts[0], names)]
    for sign, operand in zip(parts[1::2], parts[2::2], strict=True):
        number, unit = _quantity(operand, names)
        if sign in ("+", "-"):
            terms.append((number if sign == "+" else -number, unit))
        elif sign == "*" or (sign == "/" and number and not unit):
            factor = number if sign == "*" else 1 / number
            terms[-1] = terms[-1][0] * factor, terms[-1][1] or unit
        else:
            raise ValueError(sign.serialize())
    [unit] = {unit for _, unit in terms}
    return sum(number for number, _ in terms), unit


def transform(value: str) -> str:
    """A CSS transform as the attribute has it: flat, and without units."""
    steps = []
    for token in tokens("" if value.lower() == "none" else value):
        if token.type != "function":
            raise ValueError(value)
        name = token.lower_name
        numbers = [_plain_number(t, name) for group in arguments(token) for t in group]
        if name in ("translate3d", "scale3d"):
            name, numbers = name[:-2], numbers[:2]
        elif name in ("translatex", "translatey", "scalex", "scaley"):
            other = [float(name.startswith("scale"))]
            name, numbers = name[:-1], numbers + other if name[-1] == "x" else other + numbers
        elif name in ("skew", "skewx", "skewy") and len(numbers) == 1:
            name = "skewY" if name == "skewy" else "skewX"
        elif name not in ("matrix", "translate", "scale", "rotate", "rotatez"):
            raise ValueError(value)
        steps.append(f"{name.removesuffix('z')}({' '.join(map(str, numbers))})")
    return " ".join(steps)


def _plain_number(token: Any, function: str) -> float:
    if token.type == "dimension" and token.lower_unit in _DEGREES:
        return float(token.value * _DEGREES[token.lower_unit])
    return pixels(token.serialize(), whole=1 if function.startswith("scale") else None)


def longhands(name: str, value: str) -> list[tuple[str, str]]:
    """The properties that a shorthand sets. Any other property stands for itself."""
    if name == "marker":
        return [(f"marker-{place}", value) for place in ("start", "mid", "end")]
    if name == "background" and not re.search(r"gradient\(|url\(", value):
        return [("background-color", "transparent" if value == "none" else value)]
    if name == "text-decoration-line":
        return [("text-decoration", value)]
    if name == "font" and (found := _FONT.fullmatch(value)):
        words = found[1].lower().split()
        weights = (word for word in words if word.isdigit() or word.startswith(("bold", "light")))
        return [
            ("font-style", "italic" if {"italic", "oblique"} & set(words) else "normal"),
            ("font-variant", "small-caps" if "small-caps" in words else "normal"),
            ("font-weight", next(weights, "normal")),
            ("font-size", found[2]),
            ("line-height", found[3] or "normal"),
            ("font-family", found[4]),
        ]
    return [(name, value)]
