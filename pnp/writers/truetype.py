"""Write a small TrueType font, for a PDF to embed.

It is built from the outlines that SVG files get, so the two agree whatever kind of font they came
from. One of its glyphs can be a whole cluster, which a reader then copies as it was written.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import sub
from struct import pack
from typing import NamedTuple

from reportlab.pdfbase.ttfonts import TTFontMaker

from pnp.drawing.text.fonts import Font
from pnp.drawing.text.shaping import PlacedGlyph

EM = 2000
# The step from one point to the next must fit in 16 bits.
_REACH = 16383
_CURVE_ERROR = 0.7
_ON_CURVE, _OVERLAPS = 1, 0x40

Box = tuple[int, int, int, int]


class Glyph(NamedTuple):
    """An entry of the `glyf` table, and what other tables say about it."""

    record: bytes = b""
    box: Box = (0, 0, 0, 0)
    points: int = 0
    contours: int = 0


@lru_cache(maxsize=8192)
def merged_glyph(font: Font, placed: tuple[PlacedGlyph, ...]) -> Glyph:
    scale = EM / font.units_per_em
    xs: list[int] = []
    ys: list[int] = []
    flags, ends = bytearray(), []
    for glyph, right, up in placed:
        for contour in _quadratic_contours(font, glyph):
            across, high, kinds = zip(*contour, strict=True)
            xs += [round(x * scale + right * EM) for x in across]
            ys += [round(y * scale + up * EM) for y in high]
            flags += bytes(kinds)
            ends.append(len(flags) - 1)
    if not 0 < len(flags) < 2**15:
        return Glyph()
    if max(map(abs, xs + ys)) > _REACH:
        xs, ys = ([min(max(value, -_REACH), _REACH) for value in axis] for axis in (xs, ys))
    if font.axes or len(placed) > 1:
        flags[0] |= _OVERLAPS
    box = min(xs), min(ys), max(xs), max(ys)
    steps = [*map(sub, xs, [0, *xs]), *map(sub, ys, [0, *ys])]
    head = pack(f">5h{len(ends)}HH", len(ends), *box, *ends, 0)
    record = head + flags + pack(f">{len(steps)}h", *steps)
    return Glyph(record + bytes(-len(record) % 4), box, len(flags), len(ends))


def _quadratic_contours(font: Font, glyph: int) -> list[list[tuple[float, float, int]]]:
    contours: list[list[tuple[float, float, int]]] = []
    points: list[tuple[float, float, int]] = []
    for step in font.contours(glyph):
        verb = step[0]
        if verb == "Q":
            if len(points) > 1 and not points[-2][2]:
                (a, b, _), (x, y, _) = points[-2:]
                if a + step[1] == 2 * x and b + step[2] == 2 * y:
                    points.pop()  # a point midway between two handles goes without saying
            points += (step[1], step[2], 0), (step[3], step[4], _ON_CURVE)
        elif verb == "L":
            points.append((step[1], step[2], _ON_CURVE))
        elif verb == "M":
            contours.append(points := [(step[1], step[2], _ON_CURVE)])
        elif verb == "C":
            from fontTools.cu2qu import curve_to_quadratic

            curve = [points[-1][:2], step[1:3], step[3:5], step[5:]]
            _, *handles, _ = curve_to_quadratic(curve, _CURVE_ERROR * font.units_per_em / EM)
            points += [*((x, y, 0) for x, y in handles), (step[5], step[6], _ON_CURVE)]
        elif len(points) > 1 and points[-1] == points[0]:
            points.pop()
    return contours


def bounds(glyphs: Sequence[Glyph]) -> Box:
    left, bottom, right, top = zip(*(glyph.box for glyph in glyphs), strict=True)
    return min(left), min(bottom), max(right), max(top)


def truetype_file(name: str, glyphs: Sequence[Glyph], advances: Sequence[int]) -> bytes:
    """Up to 256 glyphs, each with its number as its code."""
    count, box = len(glyphs), bounds(glyphs)
    most = max(glyph.points for glyph in glyphs), max(glyph.contours for glyph in glyphs)
    starts = accumulate((len(glyph.record) for glyph in glyphs), initial=0)
    metrics = (pack(">Hh", width, g.box[0]) for g, width in zip(glyphs, advances, strict=True))
    # Family, full and PostScript names.
    names = b"".join(pack(">6H", 1, 0, 0, kind, len(name), 0) for kind in (1, 4, 6))
    tables = {
        "cmap": pack(
            f">4HI5H{count}H", 0, 1, 1, 0, 12, 6, 10 + 2 * count, 0, 0, count, *range(count)
        ),
        "glyf": b"".join(glyph.record for glyph in glyphs) or bytes(4),
        "head": pack(">4I2H16x4h5H", 1 << 16, 1 << 16, 0, 0x5F0F3CF5, 3, EM, *box, 0, 8, 2, 1, 0),
        "hhea": pack(
            ">I3hH4h14xH", 1 << 16, box[3], box[1], 0, max(advances), box[0], 0, box[2], 1, count
        ),
        "hmtx": b"".join(metrics),
        "loca": pack(f">{count + 1}I", *starts),
        "maxp": pack(">I3H4xH16x", 1 << 16, count, *most, 2),
        "name": pack(">3H", 0, 3, 6 + len(names)) + names + name.encode("ascii"),
        "post": pack(">I28x", 3 << 16),
    }
    maker = TTFontMaker()
    for tag, table in tables.items():
        maker.add(tag, table)
    return bytes(maker.makeStream())
