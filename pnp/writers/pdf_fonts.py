"""The fonts that a PDF embeds, and the tables that turn their codes back into characters."""

import re
from typing import Any, NamedTuple
from zlib import crc32

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFZCompress

from pnp.drawing.text.fonts import Font
from pnp.drawing.text.shaping import PlacedGlyph
from pnp.writers.truetype import EM, Glyph, bounds, merged_glyph, truetype_file

MAX_CODES = 256
_SYMBOLIC = 4
_PER_BLOCK = 100
# Readers size a selection by these, in thousandths of an em.
_ASCENT, _DESCENT = 900, -250
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange
<00> <FF>
endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""


class Character(NamedTuple):
    """What one code stands for."""

    text: str
    glyphs: tuple[PlacedGlyph, ...]
    #: In `truetype.EM`ths of an em.
    advance: int


class Subset:
    """Up to 256 characters of one font, each with its place in the list as its code."""

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self.characters = [Character("", (), 0)]

    def embed(self, document: Any) -> None:
        font, characters = self.font, self.characters
        glyphs = [merged_glyph(font, c.glyphs) if c.glyphs else Glyph() for c in characters]
        name = _font_name(font)
        file = truetype_file(name, glyphs, [each.advance for each in characters])
        # Some readers take two subsets with one tag to be the same, even across files.
        mark = crc32(file + self.name.encode())
        tag = "".join(chr(ord("A") + mark // 26**place % 26) for place in range(6))
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": PDFName(f"{tag}+{name}"),
            "Flags": _SYMBOLIC,
            "FontBBox": PDFArray(side * 1000 // EM for side in bounds(glyphs)),
            "Ascent": _ASCENT,
            "Descent": _DESCENT,
            "CapHeight": round(font.cap_height * 1000),
            "ItalicAngle": 0,
            "StemV": 80,
            "FontFile2": document.Reference(_stream(file, Length1=len(file))),
        }
        entries = {
            "Type": "/Font",
            "Subtype": "/TrueType",
            "BaseFont": descriptor["FontName"],
            "FirstChar": 0,
            "LastChar": len(characters) - 1,
            "Widths": f"[{' '.join(f'{c.advance * 1000 / EM:g}' for c in characters)}]",
            "FontDescriptor": document.Reference(PDFDictionary(descriptor)),
            "ToUnicode": document.Reference(_stream(_to_unicode(characters).encode())),
        }
        listed = document.idToObject["BasicFonts"].dict
        listed[self.name] = document.Reference(PDFDictionary(entries))


def _font_name(font: Font) -> str:
    axes = "".join(f"-{tag}{value:g}" for tag, value in font.axes)
    return re.sub("[^A-Za-z0-9-]", "", font.file.postscript_name + axes)[:100] or "Font"


def _stream(content: bytes, **entries: int) -> Any:
    return PDFStream(PDFDictionary(entries), content, [PDFZCompress])


def _to_unicode(characters: list[Character]) -> str:
    lines = [
        f"<{code:02X}> <{each.text.encode('utf-16-be').hex().upper()}>"
        for code, each in enumerate(characters)
        if each.text
    ]
    blocks = (lines[at : at + _PER_BLOCK] for at in range(0, len(lines), _PER_BLOCK))
    return _TO_UNICODE % "\n".join(
        "\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks
    )
