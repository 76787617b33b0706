"""Text in a PDF. Each cluster of glyphs is one character of an embedded font."""

from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from reportlab.pdfbase import pdfmetrics

from pnp.drawing.geometry import PT
from pnp.drawing.scene import Text
from pnp.drawing.text.fonts import Font
from pnp.drawing.text.glyphs import words_from_left
from pnp.drawing.text.shaping import IGNORABLE, Cluster
from pnp.writers.numbers import number
from pnp.writers.pdf_fonts import MAX_CODES, Character, Subset
from pnp.writers.truetype import EM

# Text is set in points and scaled back, so that a reader reports the true type size.
_IN_POINTS = f"{number(PT, 6)} 0 0 {number(-PT, 6)}"
# Readers take no more than this from one code.
_MAX_CLUSTER = 120

#: A subset's name, and codes and kerns for it as `TJ` takes them.
_Stretch = tuple[str, str]


def starting_font() -> str:
    """A font for the canvas to start in. Left to itself it names Helvetica, never embedded."""
    name = "pnp-none"
    face = SimpleNamespace(name=name)
    pdfmetrics.registerFont(SimpleNamespace(fontName=name, face=face, _dynamicFont=1, _multiByte=0))
    return name


class PdfText:
    def __init__(self) -> None:
        self._subsets: list[Subset] = []
        self._filling: dict[Font, Subset] = {}
        self._codes: dict[tuple[Font, Cluster, bool], tuple[str, str, float]] = {}
        self._characters: dict[tuple[Font, Character], tuple[str, str]] = {}
        self._words: dict[tuple[Font, float, bool], dict[str, list[_Stretch]]] = {}

    def embed_fonts(self, canvas: Any) -> None:
        for subset in self._subsets:
            subset.embed(canvas._doc)

    def font_name(self, typeface: Font) -> str:
        return starting_font()

    def draw(self, text: Text, canvas: Any) -> None:
        font, tracking, backwards = text.font, text.tracking / text.size, text.right_to_left
        known = self._words.setdefault((font, tracking, backwards), {})
        wider = _kern(text.word_spacing / text.size)
        size, current, shown = number(text.size / PT), "", []
        for word in words_from_left(text):
            if word not in known:
                known[word] = self._stretches(font, word, tracking, backwards)
            for name, codes in known[word]:
                if name != current:
                    shown.append(f"{'] TJ ' if current else ''}/{name} {size} Tf [")
                    current = name
                shown.append(codes)
            if wider and word == " ":
                shown.append(wider)
        if current:
            start = f"{_IN_POINTS} {number(text.x)} {number(text.y)} Tm"
            codes = "".join(shown).replace("><", "")
            canvas.addLiteral(f"BT {start} {number(text.tracking / PT, 4)} Tc {codes}] TJ ET")

    def _stretches(self, font: Font, word: str, tracking: float, backwards: bool) -> list[_Stretch]:
        stretches: list[_Stretch] = []
        clusters = font.word(word, tracking != 0, backwards).clusters
        for cluster in _one_character_each(clusters) if backwards else clusters:
            key = font, cluster, backwards
            name, code, kern = self._codes.get(key) or self._codes.setdefault(key, self._code(*key))
            if not cluster.is_spaced:
                kern -= tracking
            codes = code + _kern(kern) if kern else code
            if stretches and stretches[-1][0] == name:
                codes = stretches.pop()[1] + codes
            stretches.append((name, codes))
        return stretches

    def _code(self, font: Font, cluster: Cluster, backwards: bool) -> tuple[str, str, float]:
        """The subset and code for a cluster, and how much further the pen must go after it."""
        # Readers take a wide kern for a space, so only a lone letter is kerned by moving the pen.
        is_lone = len(cluster.glyphs) == 1 and not backwards
        ems = font.advance(cluster.glyphs[0][0]) if is_lone else cluster.advance
        advance = min(max(round(ems * EM), 0), 2**15)
        character = Character(_copied(cluster.text), cluster.glyphs, advance)
        if (font, character) not in self._characters:
            subset = self._filling.get(font)
            if subset is None or len(subset.characters) == MAX_CODES:
                subset = self._filling[font] = Subset(font, f"F{len(self._subsets)}")
                self._subsets.append(subset)
            self._characters[font, character] = subset.name, f"<{len(subset.characters):02x}>"
            subset.characters.append(character)
        return *self._characters[font, character], cluster.advance - advance / EM


def _kern(ems: float) -> str:
    return f"{number(-1000 * ems, 2)} " if abs(ems) > 1e-5 else ""


def _copied(text: str) -> str:
    """What a reader should find for a cluster."""
    if text.isascii():
        return text[:_MAX_CLUSTER]
    # The non-joiner is part of Persian spelling. The other unseen marks only hinder a search.
    return "".join(c for c in text if c == "\u200c" or not IGNORABLE.match(c))[:_MAX_CLUSTER]


def _one_character_each(clusters: tuple[Cluster, ...]) -> Iterator[Cluster]:
    """Readers turn right-to-left text round, but disagree on what to do within one code.

    So a cluster's characters share its width, and the leftmost of them draws it.
    """
    for text, glyphs, advance, is_spaced in clusters:
        characters = _copied(text)[::-1] or text[0]
        for at, character in enumerate(characters, 1):
            is_last = at == len(characters)
            drawn = glyphs if at == 1 else ()
            yield Cluster(character, drawn, advance / len(characters), is_spaced and is_last)
