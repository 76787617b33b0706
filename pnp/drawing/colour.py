"""Colours are `#rrggbb` text."""

from functools import cache

WHITE = "#ffffff"
BLACK = "#000000"


@cache
def channels(colour: str) -> tuple[float, float, float]:
    red, green, blue = (int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5))
    return red, green, blue


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with that share of `other` mixed in."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(255 * (a + (b - a) * share)):02x}" for a, b in pairs)


def tint(colour: str, share: float) -> str:
    return mix(colour, WHITE, share)


def shade(colour: str, share: float) -> str:
    return mix(colour, BLACK, share)


@cache
def luminance(colour: str) -> float:
    red, green, blue = (channel**2.2 for channel in channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@cache
def lightness(colour: str) -> float:
    """From black at 0 to white at 1, in steps that look even."""
    return float(luminance(colour) ** (1 / 2.2))


@cache
def chroma(colour: str) -> float:
    """From any grey at 0 to a pure hue at 1."""
    return max(channels(colour)) - min(channels(colour))


def is_whitish(colour: str) -> bool:
    """White, cream or the like."""
    return lightness(colour) > 0.86 and chroma(colour) < 0.19


@cache
def grey(colour: str) -> str:
    """The grey of the same luminance, which keeps contrast."""
    return "#" + f"{round(255 * lightness(colour)):02x}" * 3


def readable(colour: str) -> str:
    """The colour, darkened until it reads on any pale ground."""
    darker = shade(colour, 0.2)
    while luminance(darker) > 0.16:
        darker = shade(darker, 0.08)
    return darker


def legible_on(ground: str, dark: str) -> str:
    """White or `dark`, whichever reads better on the ground."""
    return WHITE if luminance(ground) < 0.3 else dark
