"""Convert a picture's colours to sRGB, from its ICC profile or a PNG's gamma and primaries."""

import struct
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from itertools import product
from typing import Any

from PIL import Image, ImageChops

from pnp.drawing.png_chunks import PngChunks

_Vector = Sequence[float]

#: White, red, green and blue, as x and y.
_SRGB_PRIMARIES = (0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06)
_D50 = (0.9642, 1.0, 0.8249)
_BRADFORD = ((0.8951, 0.2664, -0.1614), (-0.7502, 1.7135, 0.0367), (0.0389, -0.0685, 1.0296))
_PNG_UNIT = 100_000
_SPACES = {b"RGB ": "RGB", b"GRAY": "L", b"CMYK": "CMYK"}
#: Profiles that all mean sRGB differ by this many levels.
_SAME_LEVELS = 2


def conversion(profile: bytes, mode: str) -> Any:
    """A transform for `in_srgb`, or None if the colours of a picture in `mode` need none.

    As in a browser, a profile that is damaged or is for another kind of picture is ignored.
    """
    space = _SPACES.get(profile[16:20])
    suits = space == mode or (space, mode) == ("RGB", "L")
    return _transform(profile, space) if suits else None


def in_srgb(pixels: Image.Image, transform: Any) -> Image.Image:
    converted: Image.Image = transform.apply(pixels.convert(transform.input_mode))
    if pixels.has_transparency_data:
        converted.putalpha(pixels.getchannel("A"))
    return converted


@lru_cache(maxsize=16)
def _transform(profile: bytes, space: str) -> Any:
    from PIL import ImageCms

    with suppress(ImageCms.PyCMSError, OSError):
        source, target = ImageCms.ImageCmsProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
        # NOCACHE lets threads share it. NOOPTIMIZE keeps dark greys, which lcms would round off.
        flags: Any = 0x40 | (0x100 if space == "L" else 0)
        transform = ImageCms.buildTransform(source, target, space, "RGB", flags=flags)
        if space == "CMYK" or _changes_colours(transform):
            return transform
    return None


def _changes_colours(transform: Any) -> bool:
    levels = bytes(level for colour in product(range(0, 256, 17), repeat=3) for level in colour)
    before = Image.frombytes("RGB", (len(levels) // 3, 1), levels).convert(transform.input_mode)
    difference = ImageChops.difference(before.convert("RGB"), transform.apply(before))
    return max(difference.tobytes()) > _SAME_LEVELS


def stated_profile(png: PngChunks) -> bytes:
    """An ICC profile that says what a PNG's gAMA and cHRM chunks do; empty for sRGB."""
    gamma, points = int.from_bytes(png.get(b"gAMA")[:4]) / _PNG_UNIT, png.get(b"cHRM")
    if png.get(b"sRGB") or not gamma:
        return b""
    primaries: _Vector = _SRGB_PRIMARIES
    if len(points) == 32:
        primaries = [value / _PNG_UNIT for value in struct.unpack(">8I", points)]
    elif abs(gamma * 2.2 - 1) < 0.05:
        return b""
    try:
        return _matrix_profile(1 / gamma, primaries)
    except (ZeroDivisionError, struct.error):
        return b""


def _matrix_profile(exponent: float, primaries: _Vector) -> bytes:
    def fixed(*values: float) -> bytes:
        return struct.pack(f">{len(values)}i", *(round(value * 65536) for value in values))

    tags = {b"wtpt": b"XYZ \0\0\0\0" + fixed(*_D50)}
    for letter, colour in zip((b"r", b"g", b"b"), _colorants(primaries), strict=True):
        tags[letter + b"XYZ"] = b"XYZ \0\0\0\0" + fixed(*colour)
        tags[letter + b"TRC"] = b"para" + bytes(8) + fixed(exponent)
    table, at = struct.pack(">I", len(tags)), 132 + 12 * len(tags)
    for name, content in tags.items():
        table += struct.pack(">4sII", name, at, len(content))
        at += len(content)
    header = struct.pack(">I4xB3x12s12x4s28x", at, 4, b"mntrRGB XYZ ", b"acsp") + fixed(*_D50)
    return header.ljust(128, b"\0") + table + b"".join(tags.values())


def _colorants(primaries: _Vector) -> list[_Vector]:
    """Full red, green and blue in XYZ, adapted to the D50 white that profiles are written for."""
    pairs = zip(primaries[::2], primaries[1::2], strict=True)
    white, *colours = (_cones((x / y, 1, (1 - x - y) / y)) for x, y in pairs)
    gains = [wanted / own for wanted, own in zip(_cones(_D50), white, strict=True)]
    axes = list(zip(*_BRADFORD, strict=True))
    return [
        _shares(axes, [share * cone * gain for cone, gain in zip(colour, gains, strict=True)])
        for share, colour in zip(_shares(colours, white), colours, strict=True)
    ]


def _cones(xyz: _Vector) -> _Vector:
    return [sum(a * b for a, b in zip(row, xyz, strict=True)) for row in _BRADFORD]


def _shares(vectors: Sequence[_Vector], total: _Vector) -> _Vector:
    """How much of each of three vectors adds up to the total, by Cramer's rule."""

    def volume(*edges: _Vector) -> float:
        a, b, c = edges
        return sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for i in range(3))

    return [volume(*vectors[:i], total, *vectors[i + 1 :]) / volume(*vectors) for i in range(3)]
