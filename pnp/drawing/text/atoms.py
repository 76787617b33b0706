"""Finds a font for every letter. What cannot be printed becomes a fault, never a blank or a box."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pnp.drawing.text.fonts import Font, fonts_to_try
from pnp.drawing.text.markup import TextRun
from pnp.drawing.text.style import Style
from pnp.origins import CELL_END, CELL_START
from pnp.problems import Problem

JOINER = "\u200d"
# Marks that have done their work once breaks and directions are known, or that have none to do.
_UNSEEN = (
    "\u00ad\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060"
    f"\u2066\u2067\u2068\u2069\ufe0e\ufe0f\ufeff{CELL_START}{CELL_END}"
)
# Few fonts have these spaces and hyphens.
_PLAIN = str.maketrans("\u00a0\u2007\u202f\u2010\u2011", "   --", _UNSEEN)
_JOINERS = str.maketrans("", "", f"\u200c{JOINER}")
_FAULT_EMS = 0.5


class Atom(NamedTuple):
    """Characters in one font. With no font, an icon, a fault or, with no text either, a gap."""

    text: str
    font: Font | None
    #: Its width, in ems of the whole text's style. That includes `tracking` after its last letter.
    ems: float
    tracking: float = 0
    fault: Problem | None = None
    #: Its style, if not the whole text's.
    look: Style | None = None
    #: Odd if it reads right to left.
    level: int = 0
    link: str = ""

    @property
    def setting(self) -> tuple[object, ...]:
        """Neighbours that share this are drawn as one run."""
        return self.font, self.tracking, self.look, self.level, self.link

    @property
    def is_icon(self) -> bool:
        return bool(self.text) and not (self.font or self.fault)


def fonts_for(text: str, run: TextRun, style: Style) -> tuple[Font, ...]:
    """The fonts to try. One font for the whole run looks better than a patched word."""
    slant = (run.bold or style.bold, run.italic != style.italic)
    fonts = fonts_to_try(style.family, *slant, style.weight)
    text = text if text.isascii() else text.translate(_PLAIN).translate(_JOINERS)
    if fonts[0].covers(text := text.replace("\n", "")):
        return fonts
    return fonts[1:] if fonts[1].covers(text) and not any(map(_is_private, text)) else fonts


def _is_private(character: str) -> bool:
    return unicodedata.category(character) == "Co"


@lru_cache(maxsize=16384)
def text_atoms(
    text: str, fonts: tuple[Font, ...], tracking: float, script: str = ""
) -> tuple[Atom, ...]:
    """Spaces, digits and punctuation take the font of the letter `script`, if there is one."""
    if not text.isascii():
        text = text.translate(_PLAIN)
    if not script and text.isprintable() and fonts[0].covers(text):
        return (_measured(text, fonts[0], tracking),) if text else ()
    from unicode_segmentation_rs import graphemes

    companions = (*[font for font in fonts if script and font.covers(script)][:1], *fonts)
    # The stand-in font's private glyphs are never the ones meant.
    own = (fonts[0], *fonts[2:])
    clusters = graphemes(text, True)
    if clusters[1:] and clusters[0] == JOINER:  # it joins the next letter to the run before
        clusters[:2] = [JOINER + clusters[1]]
    chosen = []
    for cluster in clusters:
        is_letter = any(map(str.isalpha, cluster))
        tried = fonts if is_letter else own if _is_private(cluster[0]) else companions
        chosen += _with_fonts(cluster, tried)
    atoms: list[Atom] = []
    for font, stretch in groupby(chosen, key=lambda each: each[1]):
        letters = "".join(cluster for cluster, _ in stretch)
        if font:
            atoms.append(_measured(letters, font, tracking))
        else:
            atoms += (Atom(c, None, _FAULT_EMS, fault=_unprintable(c)) for c in letters)
    return tuple(atoms)


def _with_fonts(cluster: str, fonts: tuple[Font, ...]) -> list[tuple[str, Font | None]]:
    """A letter and its marks come from one font if any has them all."""
    seen = cluster.translate(_JOINERS)
    if not seen:
        return []
    is_printable = all(c.isprintable() or unicodedata.category(c) in ("Co", "Zs") for c in seen)
    if is_printable and (found := next((font for font in fonts if font.covers(seen)), None)):
        return [(cluster, found)]
    return [each for c in seen for each in _with_fonts(c, fonts)] if seen[1:] else [(seen, None)]


def _measured(text: str, font: Font, tracking: float) -> Atom:
    return Atom(text, font, font.width(text, tracking), tracking)


def _unprintable(character: str) -> Problem:
    is_private = _is_private(character)
    name = unicodedata.name(character, "private use" if is_private else "a control character")
    described = f"{character!r} (U+{ord(character):04X}, {name.lower()})"
    if is_private:
        mend = "Give the font that has it as the box's 'font', or under 'fonts: fallback:'."
    elif not character.isprintable():
        mend = "Delete it."
    else:
        mend = (
            "Use another, add a font under 'fonts: fallback:', or show an icon for it, "
            f'as in replace: {{"{character}": "[[mdi:star]]"}}.'
        )
    message = f"The fonts have no glyph for {described}."
    return Problem("glyph", message, mend, details={"text": character})
