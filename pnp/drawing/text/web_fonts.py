"""A font cut down to some text, for a web page to carry."""

import unicodedata
from io import BytesIO
from typing import Any

import uharfbuzz
from fontTools.ttLib import TTFont

from pnp.drawing.text.fonts import Font
from pnp.drawing.text.symbol_font import SymbolFont

# The first of January 1970, as fonts count time. Any fixed date keeps the bytes repeatable.
_DATE = 2082844800


def web_font(font: Font, text: str) -> bytes:
    """WOFF2, fixed at the font's weight. The page's CSS must ask for `font.features`."""
    characters = sorted({*text, *unicodedata.normalize("NFC", text)})
    file = _redrawn(font, characters) if isinstance(font, SymbolFont) else _subset(font, characters)
    file.flavor, file.recalcTimestamp = "woff2", False
    file.save(packed := BytesIO())
    return packed.getvalue()


def _subset(font: Font, characters: list[str]) -> Any:
    face, wanted = font.file.face, uharfbuzz.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters)))
    wanted.layout_feature_tag_set.update({int.from_bytes(tag.encode()) for tag, _ in font.features})
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.NOTDEF_OUTLINE
    if font.file.axes:
        wanted.pin_all_axes_to_default(face)
        for tag, value in font.axes:
            wanted.pin_axis_location(face, tag, value)
    return TTFont(BytesIO(uharfbuzz.subset(face, wanted).blob.data), recalcBBoxes=False)


def _redrawn(font: SymbolFont, characters: list[str]) -> Any:
    """The symbols are not where the icon font has them, nor of the same size."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    names = {ord(c): f"uni{ord(c):04X}" for c in characters if font.glyph_number(c)}
    glyphs, em = {".notdef": TTGlyphPen(None).glyph()}, font.units_per_em
    for code, name in names.items():
        pen = TTGlyphPen(None)
        verbs = {"M": pen.moveTo, "L": pen.lineTo, "Q": pen.qCurveTo, "Z": pen.closePath}
        for verb, *values in font.contours(code):
            verbs[verb](*zip(values[::2], values[1::2], strict=True))
        glyphs[name] = pen.glyph()
    builder, above, below = FontBuilder(em), round(0.8 * em), round(0.2 * em)
    builder.updateHead(created=_DATE, modified=_DATE)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    widths = {n: (round(font.advance(code) * em), glyphs[n].xMin) for code, n in names.items()}
    builder.setupHorizontalMetrics({".notdef": (em, 0), **widths})
    builder.setupHorizontalHeader(ascent=above, descent=-below)
    builder.setupNameTable({"familyName": "Symbols", "styleName": "Regular"})
    builder.setupOS2(
        sTypoAscender=above, sTypoDescender=-below, usWinAscent=above, usWinDescent=below
    )
    builder.setupPost()
    return builder.font
