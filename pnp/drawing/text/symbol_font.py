"""Suits, stars, ticks and dice, drawn from the Material Design icons, as a font of last resort."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from pnp.drawing.text.shaped_font import Contours, Font
from pnp.drawing.text.shaping import IGNORABLE, Cluster, Word
from pnp.resources import package_folder

# Each is centred on the middle of a capital, and has this much room on either side.
_MIDDLE = 0.335
_BEARING = 0.06


class _Symbol(NamedTuple):
    code: int
    height: float


_SYMBOLS = {
    "♠": _Symbol(0xF08D1, 0.72),
    "♥": _Symbol(0xF08D0, 0.68),
    "♦": _Symbol(0xF08CF, 0.76),
    "♣": _Symbol(0xF08CE, 0.72),
    "♤": _Symbol(0xF18B2, 0.72),
    "♡": _Symbol(0xF18A0, 0.68),
    "♢": _Symbol(0xF101D, 0.76),
    "♧": _Symbol(0xF189F, 0.72),
    "❤": _Symbol(0xF08D0, 0.68),
    "★": _Symbol(0xF04CE, 0.76),
    "☆": _Symbol(0xF04D2, 0.76),
    "✓": _Symbol(0xF012C, 0.62),
    "✔": _Symbol(0xF0E1E, 0.66),
    "✗": _Symbol(0xF0156, 0.62),
    "✘": _Symbol(0xF1398, 0.64),
    "☐": _Symbol(0xF0131, 0.74),
    "☑": _Symbol(0xF0C52, 0.74),
    "☒": _Symbol(0xF0158, 0.74),
    **{face: _Symbol(0xF114A + pips, 0.86) for pips, face in enumerate("⚀⚁⚂⚃⚄⚅")},
}


def material_font_path() -> Path:
    return package_folder("fonticon_mdi7") / "fonts" / "materialdesignicons-webfont.ttf"


class SymbolFont(Font):
    """Its glyphs are numbered by their characters. The file is read only if one is printed."""

    def covers(self, text: str) -> bool:
        return all(each in _SYMBOLS or IGNORABLE.match(each) for each in text)

    def glyph_number(self, character: str) -> int:
        return ord(character) if character in _SYMBOLS else 0

    def advance(self, glyph: int) -> float:
        return _fitted(self, glyph)[1]

    def contours(self, glyph: int) -> Contours:
        return _fitted(self, glyph)[0]

    def shape(self, word: str, is_spaced: bool, right_to_left: bool) -> Word:
        clusters = tuple(
            Cluster(each, ((ord(each), 0, 0),), self.advance(ord(each)))
            for each in (word[::-1] if right_to_left else word)
            if each in _SYMBOLS
        )
        return Word(clusters, sum(each.advance for each in clusters), len(clusters))


@cache
def _fitted(font: SymbolFont, glyph: int) -> tuple[Contours, float]:
    """An icon at the size of a letter, and its advance."""
    code, height = _SYMBOLS[chr(glyph)]
    icon, em = Font.contours(font, Font.glyph_number(font, chr(code))), font.units_per_em
    xs, ys = ([step[axis] for step in icon if step[0] != "Z"] for axis in (-2, -1))
    scale = height * em / (max(ys) - min(ys))
    shift = _BEARING * em - min(xs) * scale, _MIDDLE * em - (max(ys) + min(ys)) / 2 * scale
    contours = [
        (verb, *(value * scale + shift[n % 2] for n, value in enumerate(values)))
        for verb, *values in icon
    ]
    return contours, round((max(xs) - min(xs)) * scale / em + 2 * _BEARING, 3)
