"""One font at one weight: what it covers, how it sets a word, and its glyphs' outlines."""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from pnp.drawing.text.font_files import FontFile
from pnp.drawing.text.shaping import IGNORABLE, Word, shape_word

_USUAL_CAP_HEIGHT = 0.7
_USUAL_UNDERLINE = (0.12, 0.05)
_REMEMBERED_WORDS = 50_000

#: ("M", x, y), ("L", x, y), ("Q", x1, y1, x, y), ("C", x1, y1, x2, y2, x, y) and ("Z",).
Contours = list[tuple[Any, ...]]
#: Axes or OpenType features, each by its tag.
Settings = tuple[tuple[str, float], ...]


@dataclass(frozen=True, eq=False)
class Font:
    """Every measure is in ems. Get one from `fonts.font`, which makes each only once."""

    file: FontFile
    axes: Settings = ()
    features: Settings = ()
    #: Picks the letter forms that a language prefers.
    language: str = ""

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def data(self) -> bytes:
        return self.file.data

    @cached_property
    def _harfbuzz(self) -> Any:
        import uharfbuzz

        opened = uharfbuzz.Font(self.file.face)
        if self.axes:
            opened.set_variations(dict(self.axes))
        return opened

    @cached_property
    def units_per_em(self) -> int:
        return int(self.file.face.upem)

    def _metric(self, name: str) -> float:
        import uharfbuzz

        units = self._harfbuzz.get_metric_position(uharfbuzz.OTMetricsTag[name])
        return float(units or 0) / self.units_per_em

    @cached_property
    def cap_height(self) -> float:
        stated, table = self._metric("CAP_HEIGHT"), self.file.table("OS/2")
        if not stated and len(table) >= 70 and table[1] < 2:  # older tables have only an ascender
            stated = struct.unpack_from(">h", table, 68)[0] / self.units_per_em
        return stated if 0.4 < stated < 0.85 else _USUAL_CAP_HEIGHT

    @cached_property
    def underline(self) -> tuple[float, float]:
        """How far the middle of an underline is below the baseline, and its thickness."""
        top, thickness = -self._metric("UNDERLINE_OFFSET"), self._metric("UNDERLINE_SIZE")
        is_sane = 0.02 < top < 0.3 and 0.02 < thickness < 0.2
        return (top + thickness / 2, thickness) if is_sane else _USUAL_UNDERLINE

    def glyph_number(self, character: str) -> int:
        """0 if the font lacks it."""
        return int(self._harfbuzz.get_nominal_glyph(ord(character)) or 0)

    def advance(self, glyph: int) -> float:
        """A glyph's width before kerning."""
        return float(self._harfbuzz.get_glyph_h_advance(glyph)) / self.units_per_em

    def contours(self, glyph: int) -> Contours:
        """In the font's units, with y running up."""
        found: Contours = []
        self._harfbuzz.draw_glyph(glyph, _recorder(), found)
        return found

    def covers(self, text: str) -> bool:
        return all(map(self._has, text))

    @cached_property
    def _has(self) -> Callable[[str], bool]:
        def has(character: str) -> bool:
            if not (glyph := self.glyph_number(character)):
                return not character.isascii() and bool(IGNORABLE.match(character))
            if self.file.is_coloured and character.isprintable() and character != " ":
                # Only outlines print, and a glyph in colour often has none.
                return bool(self.contours(glyph) or IGNORABLE.match(character))
            return True

        return cache(has)

    def shape(self, word: str, is_spaced: bool, right_to_left: bool) -> Word:
        """Letter spacing parts ligatures."""
        features = {tag: int(value) for tag, value in self.features}
        return shape_word(self._harfbuzz, word, features, self.language, is_spaced, right_to_left)

    @cached_property
    def word(self) -> Callable[[str, bool, bool], Word]:
        """`shape`, remembered."""
        return lru_cache(_REMEMBERED_WORDS)(self.shape)

    def width(self, text: str, tracking: float = 0) -> float:
        """`tracking` is the extra room after each letter, or after each word of a joined script."""
        words = words_and_spaces(text) if " " in text else (text,)
        width = 0.0
        for each in words:
            _, advance, gaps = self.word(each, tracking != 0, False)
            width += advance + gaps * tracking
        return width


def words_and_spaces(text: str) -> list[str]:
    """Each is shaped alone, so that widths add up wherever a line is broken."""
    words = text.split(" ")
    pieces = [" "] * (2 * len(words) - 1)
    pieces[::2] = words
    return list(filter(None, pieces))


@cache
def _recorder() -> Any:
    import uharfbuzz

    pen = uharfbuzz.DrawFuncs()
    pen.set_move_to_func(lambda x, y, found: found.append(("M", x, y)))
    pen.set_line_to_func(lambda x, y, found: found.append(("L", x, y)))
    pen.set_quadratic_to_func(lambda a, b, x, y, found: found.append(("Q", a, b, x, y)))
    pen.set_cubic_to_func(lambda a, b, c, d, x, y, found: found.append(("C", a, b, c, d, x, y)))
    pen.set_close_path_func(lambda found: found.append(("Z",)))
    return pen
