"""Text in a PDF, and the fonts that it embeds."""

import re
from typing import Any

from reportlab.pdfbase import pdfmetrics

from pnp.drawing.geometry import PT
from pnp.drawing.scene import Text
from pnp.drawing.text.fonts import Font

_BEYOND_FOUR_DIGITS = re.compile(r"(?<=> <)[0-9A-F]{5,6}(?=>)")


class PdfText:
    def __init__(self) -> None:
        self.fonts: dict[Font, str] = {}

    def embed_fonts(self, canvas: Any) -> None:
        """reportlab maps a character above U+FFFF to five digits, where PDF wants UTF-16."""
        objects = canvas._doc
        while objects.delayedFonts:
            objects.delayedFonts.pop(0).addObjects(objects)
        for name, stream in objects.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = _BEYOND_FOUR_DIGITS.sub(
                    lambda code: chr(int(code[0], 16)).encode("utf-16-be").hex(), stream.content
                )

    def font_name(self, typeface: Font) -> str:
        if typeface not in self.fonts:
            pdfmetrics.registerFont(typeface.truetype)
            self.fonts[typeface] = typeface.truetype.fontName
        return self.fonts[typeface]

    def draw(self, text: Text, canvas: Any) -> None:
        run = canvas.beginText()
        # Set in points and scaled back, so that a reader reports the true type size.
        run.setTextTransform(PT, 0, 0, -PT, round(text.x, 3), round(text.y, 3))
        run.setFont(self.font_name(text.font), text.size / PT)
        run.setCharSpace(text.tracking / PT)
        run.textOut(text.text)
        canvas.drawText(run)
