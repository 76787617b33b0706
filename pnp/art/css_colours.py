"""Rewrite any CSS colour as sRGB hex. Raises ValueError for one that cannot be read.

`current` is what `currentColor` stands for, and `dark` picks the side of a `light-dark()`.
"""

import re
from functools import lru_cache
from typing import Any

from tinycss2.color4 import parse_color

from pnp.art.css_values import arguments, tokens, without_spaces, worked_out

_HEX = re.compile(r"#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_PAINT_WORDS = ("none", "context-fill", "context-stroke")
_SYSTEM_COLOURS = {"canvas": "#fff", "canvastext": "#000", "window": "#fff", "windowtext": "#000"}
_SPACES = {"xyz": "xyz-d65", "rgb": "srgb", "rgba": "srgb", "hsla": "hsl"}
_CHANNEL_SCALES = {"srgb": (255, 255, 255), "hsl": (1, 100, 100), "hwb": (1, 100, 100)}


def paint(value: str, current: str, dark: bool) -> str:
    """A colour as hex, or a gradient's reference with any colour that stands in for it."""
    return value if _HEX.fullmatch(value) else _paint(value, current, dark)


@lru_cache(maxsize=4096)
def _paint(value: str, current: str, dark: bool) -> str:
    # Inkscape may follow an sRGB colour with the same one in a press's profile.
    parts = [t for t in tokens(value) if getattr(t, "lower_name", "") != "icc-color"]
    written = []
    if parts and (parts[0].type == "url" or getattr(parts[0], "lower_name", "") == "url"):
        link = parts.pop(0)
        target = link.value if link.type == "url" else arguments(link)[0][0].value
        written.append(f"url('{target}')" if " " in target else f"url({target})")
    if len(parts) > 1 or not (parts or written):
        raise ValueError(value)
    for token in parts:
        word = token.lower_value if token.type == "ident" else ""
        if word == "currentcolor":
            written.append("currentColor")
        else:
            written.append(word if word in _PAINT_WORDS else _hex(token, current, dark))
    return " ".join(written)


def _hex(token: Any, current: str, dark: bool) -> str:
    plain = parse_color(token)
    # Most colours are plain sRGB, which does not need the larger library loaded.
    if getattr(plain, "space", "") == "srgb":
        channels = [*(c or 0 for c in plain.coordinates), plain.alpha or 0]
    elif token.type == "function" and token.lower_name == "light-dark":
        return _hex(_branch(token, dark), current, dark)
    else:
        colour = _colour(token, current, dark).convert("srgb")
        channels = [*colour.coords(nans=False), colour.alpha(nans=False)]
    # Browsers clip a colour that sRGB cannot show, one channel at a time.
    digits = "".join(f"{int(min(1, max(0, c)) * 255 + 0.5):02x}" for c in channels)
    return "#" + (digits[:6] if digits[6:] == "ff" else digits)


def _branch(light_dark: Any, dark: bool) -> Any:
    [light], [night] = arguments(light_dark)
    return night if dark else light


def _colour(token: Any, current: str, dark: bool) -> Any:
    from coloraide import Color

    if token.type == "ident":
        named = _SYSTEM_COLOURS | {"currentcolor": current}
        return Color(named.get(token.lower_value, token.lower_value))
    name = getattr(token, "lower_name", "")
    if name == "light-dark":
        return _colour(_branch(token, dark), current, dark)
    if not name:
        return Color(token.serialize())
    if name != "color-mix":
        colour = Color(_absolute(token, current, dark))
        if colour.space() != "rec2020":
            return colour
        linear = [_from_rec2020(channel) for channel in colour.coords(nans=False)]
        return Color("rec2020-linear", linear, colour.alpha())
    groups = arguments(token)
    method = [t.serialize().lower() for t in groups.pop(0)] if len(groups) == 3 else ["in", "oklab"]
    if len(groups) != 2 or len(method) not in (2, 4) or method[0] != "in":
        raise ValueError(name)
    colours, shares = [], []
    for group in groups:
        [colour] = (t for t in group if t.type != "percentage")
        colours.append(_colour(colour, current, dark))
        shares.append(next((t.value for t in group if t.type == "percentage"), None))
    first = shares[0] if shares[0] is not None else 50 if shares[1] is None else 100 - shares[1]
    second = 100 - first if shares[1] is None else shares[1]
    if not first + second:
        raise ValueError(name)
    space, hue = _SPACES.get(method[1], method[1]), (*method, "shorter")[2]
    mixed = colours[0].mix(colours[1], second / (first + second), space=space, hue=hue)
    return mixed.set("alpha", mixed.alpha(nans=False) * min(1, (first + second) / 100))


def _from_rec2020(channel: float) -> float:
    """Chromium undoes the camera's curve, where newer versions of coloraide use a plain gamma."""
    return channel / 4.5 if channel < 0.08124 else ((channel + 0.0993) / 1.0993) ** (1 / 0.45)


def _absolute(function: Any, current: str, dark: bool) -> str:
    """A colour function, with its sums and any `from` colour worked out."""
    name, parts = function.lower_name, without_spaces(function.arguments)
    channels: dict[str, float] = {}
    if parts and getattr(parts[0], "lower_value", "") == "from":
        space = parts[2].serialize().lower() if name == "color" else _SPACES.get(name, name)
        origin = _colour(parts[1], current, dark).convert(_SPACES.get(space, space))
        letters = space[-3:] if name != "color" else "xyz" if "xyz" in space else "rgb"
        scales = _CHANNEL_SCALES.get(space if name != "color" else "", (1, 1, 1))
        values = (
            value * scale for value, scale in zip(origin.coords(nans=False), scales, strict=True)
        )
        channels = dict(zip(letters, values, strict=True))
        channels["alpha"] = origin.alpha(nans=False)
        parts = parts[2:] if "/" in parts else [*parts[2:], *tokens("/ alpha")]
    return f"{name}({' '.join(worked_out(part, channels) for part in parts)})"


def filters(value: str, current: str, dark: bool) -> str:
    """A list of filters, with the colours of its shadows as hex."""
    written = []
    for token in tokens(value):
        if getattr(token, "lower_name", "") == "drop-shadow":
            inside = (
                t.serialize() if t.type in ("dimension", "number") else _hex(t, current, dark)
                for t in without_spaces(token.arguments)
            )
            written.append(f"drop-shadow({' '.join(inside)})")
        else:
            written.append(token.serialize())
    return " ".join(written)
