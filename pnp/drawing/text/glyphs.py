"""Glyph outlines, and where a run of text puts each glyph."""

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from pnp.drawing.scene import Segment, Shape, Text
from pnp.drawing.text.font_files import FontFile
from pnp.drawing.text.shaped_font import Contours, Font, words_and_spaces


@lru_cache(maxsize=16384)
def outline(font: Font, glyph: int) -> Shape:
    """One em tall, with its origin on the baseline and y running down."""
    scale = 1 / font.units_per_em
    return _as_shape(font.contours(glyph), scale, -scale)


def symbol_outline(path: Path, character: str) -> Shape:
    """A glyph's outline from an icon font, which is never measured or embedded."""
    font = _icon_font(path)
    return outline(font, font.glyph_number(character))


def path_outline(data: str) -> Shape:
    """The outline that SVG path data describes."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    pen = RecordingPen()
    parse_path(data, pen)
    letters = {"moveTo": "M", "lineTo": "L", "qCurveTo": "Q", "curveTo": "C"}
    steps = [
        (letters.get(verb, "Z"), *(v for p in points for v in p)) for verb, points in pen.value
    ]
    return _as_shape(steps, 1, 1)


def words_from_left(text: Text) -> list[str]:
    """A run's words and spaces, in the order that they stand on the page."""
    words = words_and_spaces(text.text)
    return words[::-1] if text.right_to_left else words


def positions(text: Text) -> Iterator[tuple[int, float, float]]:
    """Each visible glyph, and how many ems right of the run's start and below it it stands."""
    font, pen, tracking = text.font, 0.0, text.tracking / text.size
    for word in words_from_left(text):
        for cluster in font.word(word, tracking != 0, text.right_to_left).clusters:
            for glyph, right, up in cluster.glyphs:
                if outline(font, glyph):
                    yield glyph, pen + right, -up
            pen += cluster.advance + tracking * cluster.is_spaced
        if word == " ":
            pen += text.word_spacing / text.size


def _as_shape(contours: Contours, across: float, down: float) -> Shape:
    segments: list[Segment] = []
    x = y = 0.0
    for step in contours:
        verb = step[0]
        if verb == "Z":
            segments.append(step)
            continue
        from_x, from_y, x, y = x, y, step[-2] * across, step[-1] * down
        if verb == "Q":
            a, b = step[1] * across * 2, step[2] * down * 2
            handles = (from_x + a) / 3, (from_y + b) / 3, (x + a) / 3, (y + b) / 3
            segments.append(("C", *handles, x, y))
        elif verb == "C":
            handles = step[1] * across, step[2] * down, step[3] * across, step[4] * down
            segments.append(("C", *handles, x, y))
        else:
            segments.append((verb, x, y))
    return tuple(segments)


@cache
def _icon_font(path: Path) -> Font:
    return Font(FontFile(path))
