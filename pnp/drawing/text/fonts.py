"""Fonts, from the packages that carry them or a designer's files, and their metrics."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any
from zlib import crc32

from pnp.drawing.threads import one_thread
from pnp.resources import package_folder

#: Has lining digits, Greek and Cyrillic, and stands in wherever another font lacks a glyph.
FALLBACK = "Fira Sans"

# Its usual digits dip below the line, so that 10 reads as 1o.
_OLD_STYLE = "AlegreyaSans"
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_USUAL_CAP_HEIGHT = 0.7


@dataclass(frozen=True, eq=False)
class Font:
    """One TrueType file."""

    path: Path

    @cached_property
    def data(self) -> bytes:
        return self.path.read_bytes()

    @cached_property
    def truetype(self) -> Any:
        """Parsed once, for measuring here and for embedding later."""
        from reportlab.pdfbase.ttfonts import TTFont

        # Of two fonts with one name, reportlab would silently use the first for both.
        mark = f"{crc32(self.data):08x}"
        parsed = TTFont(f"pnp-{mark}", BytesIO(self.data), asciiReadable=False, shapable=False)
        parsed.face.name += f"-{mark}".encode()
        if self.path.stem.startswith(_OLD_STYLE):
            _use_lining_digits(parsed.face, self.data)
        return parsed

    @property
    def family_name(self) -> str:
        """The name for the credits, or the file's name if that one might not print."""
        name = bytes(self.truetype.face.familyName).decode(errors="replace")
        return name if name.isascii() and name.isprintable() and len(name) < 60 else self.path.stem

    def glyph_number(self, character: str) -> int:
        return int(self.truetype.face.charToGlyph[ord(character)])

    @cached_property
    def _advances(self) -> Callable[[str], float | None]:
        """Gives a character's width in ems, or None if the font lacks it."""
        glyphs, widths = self.truetype.face.charToGlyph, self.truetype.face.charWidths
        return cache(lambda c: widths.get(ord(c), 0) / 1000 if glyphs.get(ord(c)) else None)

    @cached_property
    def cap_height(self) -> float:
        stated = float(self.truetype.face.capHeight / 1000)
        return stated if 0.4 < stated < 0.85 else _USUAL_CAP_HEIGHT

    def covers(self, text: str) -> bool:
        return None not in map(self._advances, text)

    def width(self, text: str, tracking: float = 0) -> float:
        """In ems, as is `tracking`, the extra room after each letter."""
        return sum(filter(None, map(self._advances, text))) + tracking * len(text)


@dataclass(frozen=True)
class Family:
    """A `fontpkg-…` family by name, or one with files of its own; and its fallbacks."""

    name: str
    #: Regular, bold, italic and bold italic.
    fonts: tuple[Font, ...] = ()
    fallbacks: tuple["Family", ...] = ()


def _use_lining_digits(face: Any, data: bytes) -> None:
    from fontTools.ttLib import TTFont

    with TTFont(BytesIO(data), lazy=True) as file:
        numbers = file.getReverseGlyphMap()
    for code, name in enumerate(_DIGITS, ord("0")):
        if number := numbers.get(f"{name}.lf"):
            face.charToGlyph[code] = number
            face.charWidths[code] = face.hmetrics[number][0] * 1000 / face.unitsPerEm


@cache
@one_thread()
def font(family: str | Family, bold: bool = False, italic: bool = False) -> Font:
    """A family's font in that style, or its regular font if it lacks the style."""
    if isinstance(family, Family):
        return family.fonts[bold + 2 * italic] if family.fonts else font(family.name, bold, italic)
    folder = package_folder("fontpkg_" + family.lower().replace(" ", "_")) / "files"
    stem = family.replace(" ", "")
    path = folder / f"{stem}-{'Bold' * bold + 'Italic' * italic or 'Regular'}.ttf"
    return _installed(path if path.exists() else folder / f"{stem}-Regular.ttf")


@cache
def fonts_to_try(family: str | Family, bold: bool, italic: bool) -> tuple[Font, ...]:
    spares = family.fallbacks if isinstance(family, Family) else ()
    return tuple(font(each, bold, italic) for each in (family, FALLBACK, *spares))


@cache
def _installed(path: Path) -> Font:
    return Font(path)


@one_thread()
def font_in_file(path: Path) -> Font:
    """Raises ValueError, worded to follow the file's name, if it cannot be embedded."""
    about = path.stat()
    return _font_in_file(path.resolve(), about.st_mtime_ns, about.st_size)


@lru_cache(maxsize=32)
def _font_in_file(path: Path, *version: int) -> Font:
    found = Font(path)
    try:
        found.covers("a")
    except Exception as error:  # a damaged font can fail in any way
        if found.data.startswith(b"OTTO"):
            raise ValueError("has PostScript outlines. Use the font's .ttf version.") from None
        raise ValueError(f"cannot be embedded ({error}). Use a TrueType font.") from None
    return found
