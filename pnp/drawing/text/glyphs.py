"""Glyph outlines, for icons and for text that must not rely on an installed font."""

import logging
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from pnp.drawing.geometry import Point
from pnp.drawing.scene import Segment, Shape, Text
from pnp.drawing.text.fonts import Font
from pnp.drawing.threads import one_thread


def outline(font: Font, character: str) -> Shape:
    """One em tall, with its origin on the baseline and y running down."""
    return _glyph(font, f"g{font.glyph_number(character)}")


def symbol_outline(path: Path, character: str) -> Shape:
    """A glyph's outline from an icon font, which is never measured or embedded."""
    return _glyph(path, _character_map(path)[ord(character)])


def path_outline(data: str) -> Shape:
    """The outline that SVG path data describes."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    pen = RecordingPen()
    parse_path(data, pen)
    return _pen_to_shape(pen.value, 1, 1)


@cache
@one_thread()
def _glyph(source: Font | Path, name: str) -> Shape:
    from fontTools.pens.recordingPen import DecomposingRecordingPen

    file, glyphs = _open(source)
    pen = DecomposingRecordingPen(glyphs)
    glyphs[name].draw(pen)
    return _pen_to_shape(pen.value, 1 / file["head"].unitsPerEm, -1)


def _pen_to_shape(strokes: list[tuple[str, Any]], scale: float, down: int) -> Shape:
    from fontTools.pens.basePen import decomposeQuadraticSegment

    segments: list[Segment] = []
    for verb, raw in strokes:
        points: list[Point] = [(p[0] * scale, p[1] * scale * down) for p in raw if p]
        if verb == "qCurveTo":
            if raw[-1] is None:  # a contour with no point on the curve starts between two handles
                (x1, y1), (x2, y2) = points[0], points[-1]
                points.append(((x1 + x2) / 2, (y1 + y2) / 2))
                segments.append(("M", *points[-1]))
            for handle, end in decomposeQuadraticSegment(points):
                segments.append(_cubic(segments[-1][-2:], handle, end))
        else:
            letter = {"moveTo": "M", "lineTo": "L", "curveTo": "C"}.get(verb, "Z")
            segments.append((letter, *(value for point in points for value in point)))
    return tuple(segments)


def positions(text: Text) -> Iterator[tuple[str, float]]:
    """Each visible character, and how many ems along the baseline it starts."""
    offset, tracking = 0.0, text.tracking / text.size
    for character in text.text:
        if not character.isspace():
            yield character, offset
        offset += text.font.width(character) + tracking


def _cubic(start: tuple[float, ...], handle: Point, end: Point) -> Segment:
    first, second = (
        [anchor[axis] + (handle[axis] - anchor[axis]) * 2 / 3 for axis in (0, 1)]
        for anchor in (start, end)
    )
    return ("C", *first, *second, *end)


@cache
@one_thread()
def _character_map(path: Path) -> dict[int, str]:
    return dict(_open(path)[0].getBestCmap())


@cache
def _open(source: Font | Path) -> tuple[Any, Any]:
    from fontTools.ttLib import TTFont

    # Icon fonts carry odd dates, which fontTools would complain of on standard error.
    logging.getLogger("fontTools.ttLib.tables._h_e_a_d").setLevel(logging.ERROR)
    data = source.data if isinstance(source, Font) else source.read_bytes()
    file = TTFont(BytesIO(data), lazy=True, fontNumber=0)
    # Numbering the glyphs skips reading their names.
    file.setGlyphOrder([f"g{number}" for number in range(file["maxp"].numGlyphs)])
    return file, file.getGlyphSet()
