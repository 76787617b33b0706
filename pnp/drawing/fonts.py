"""Fonts, found in the packages that carry them, and their metrics."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from pnp.resources import package_folder

#: Has lining digits, Greek and Cyrillic, and stands in wherever another face lacks a glyph.
FALLBACK = "Fira Sans"
# Its usual digits dip below the line, so that 10 reads as 1o.
_OLD_STYLE = "AlegreyaSans"
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True, eq=False)
class Font:
    path: Path

    @cached_property
    def truetype(self) -> Any:
        """Parsed once, for measuring here and for embedding later."""
        from reportlab.pdfbase.ttfonts import TTFont

        parsed = TTFont(
            f"pnp-{self.path.stem}", str(self.path), asciiReadable=False, shapable=False
        )
        if self.path.stem.startswith(_OLD_STYLE):
            _use_lining_digits(parsed.face, self.path)
        return parsed

    def glyph_number(self, character: str) -> int:
        return int(self.truetype.face.charToGlyph[ord(character)])

    @cached_property
    def _advances(self) -> dict[str, float]:
        face = self.truetype.face
        return {
            chr(code): face.charWidths[code] / 1000 for code, g in face.charToGlyph.items() if g
        }

    @cached_property
    def cap_height(self) -> float:
        return float(self.truetype.face.capHeight / 1000)

    def covers(self, text: str) -> bool:
        return all(map(self._advances.__contains__, text))

    def width(self, text: str) -> float:
        """In ems."""
        return sum(map(self._advances.__getitem__, text))


def _use_lining_digits(face: Any, path: Path) -> None:
    from fontTools.ttLib import TTFont

    with TTFont(path, lazy=True) as file:
        numbers = file.getReverseGlyphMap()
    for code, name in enumerate(_DIGITS, ord("0")):
        if number := numbers.get(f"{name}.lf"):
            face.charToGlyph[code] = number
            face.charWidths[code] = face.hmetrics[number][0] * 1000 / face.unitsPerEm


@cache
def font(family: str, bold: bool = False, italic: bool = False) -> Font:
    """A face of a `fontpkg-…` family; its regular one if it has no other."""
    folder = package_folder("fontpkg_" + family.lower().replace(" ", "_")) / "files"
    stem = family.replace(" ", "")
    path = folder / f"{stem}-{'Bold' * bold + 'Italic' * italic or 'Regular'}.ttf"
    return _font_at(path if path.exists() else folder / f"{stem}-Regular.ttf")


@cache
def _font_at(path: Path) -> Font:
    return Font(path)
