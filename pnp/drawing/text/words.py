"""Turns runs of text into paragraphs of measured words, ready to be broken into lines."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from pnp.drawing.text import scripts
from pnp.drawing.text.atoms import JOINER, Atom, fonts_for, text_atoms
from pnp.drawing.text.breaks import SOFT_HYPHEN, is_ideograph, word_spans
from pnp.drawing.text.fonts import Font
from pnp.drawing.text.inline_symbols import symbol_ems
from pnp.drawing.text.letter_case import in_case
from pnp.drawing.text.markup import ICON_PLACE, TextRun
from pnp.drawing.text.style import Style

_NEW_LINE = "\u2028"
_SPACING = str.maketrans(
    "\t\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\v\u2029",
    f"{' ' * 11}{_NEW_LINE}\n",
)
_DASH_BULLET = r" *([-–*•]) +\S"
_NUMBER_BULLET = r" *\d{1,3}[.)] +\S"


class Word(NamedTuple):
    """What stays on one line."""

    #: What goes between it and the word before, if they share a line.
    gap: tuple[Atom, ...]
    gap_ems: float
    atoms: tuple[Atom, ...]
    ems: float
    #: What follows it if the line ends here.
    hyphen: tuple[Atom, ...] = ()


class Paragraph(NamedTuple):
    words: list[Word]
    right_to_left: bool = False
    is_tall: bool = False
    #: What its first word is, if that hangs: a dot, a number or an icon.
    bullet: str = ""
    #: It follows a line break that does not end a paragraph.
    continues: bool = False


class _Span(NamedTuple):
    """A run, or a part of one, with what its style comes to."""

    run: TextRun
    text: str
    fonts: tuple[Font, ...]
    look: Style | None
    level: int = 0
    #: A letter whose font its spaces and punctuation take.
    script: str = ""


def paragraphs(runs: Sequence[TextRun], style: Style) -> list[Paragraph]:
    if len(runs) == 1 and _is_plain_word(runs[0], style):
        span = _span(runs[0], style, _SPACING)
        atoms = _Setter([span], style).atoms(0, len(span.text))
        word = Word((), 0, atoms, sum(atom.ems for atom in atoms), ())
        return [Paragraph([word], False, False, "")]
    spanned: list[list[_Span]] = [[]]
    continues = [False]
    for run in runs:
        span = _span(run, style, _SPACING)
        if "\n" not in span.text and _NEW_LINE not in span.text:
            spanned[-1] += [span] * bool(span.text)
            continue
        for index, text in enumerate(re.split(f"([\n{_NEW_LINE}])", span.text)):
            if index % 2:
                spanned.append([])
                continues.append(text == _NEW_LINE)
            elif text:
                spanned[-1].append(span._replace(text=text))
    # A paragraph with no letters, such as a cost, goes the way of the whole text.
    level = int(reads_right_to_left(runs, style))
    found = []
    for spans, goes_on in zip(spanned, continues, strict=True):
        found.append(_paragraph(spans, style, level)._replace(continues=goes_on))
    for _ in range(2):  # YAML's block text ends with a newline
        if found and not found[-1].words:
            found.pop()
    return found


def _is_plain_word(run: TextRun, style: Style) -> bool:
    """Such as the number on a counter. It has no break, bullet or direction to look for."""
    is_word = run.text.isascii() and run.text.isalnum() and not run.is_icon
    return is_word and not style.bullets and style.direction != "right-to-left"


def literal_atoms(text: str, style: Style) -> tuple[tuple[Atom, ...], bool]:
    """One line with no markup and every space kept; and whether it reads right to left."""
    span = _span(TextRun(text), style, {})
    if span.text.isascii() and style.direction != "right-to-left":
        return text_atoms(span.text, span.fonts, style.tracking), False
    level = _base_level(span.text, style, 0)
    setter = _Setter(_directed([span], span.text, level), style)
    return setter.atoms(0, len(span.text)), level == 1


def reads_right_to_left(text: str | Sequence[TextRun], style: Style | None = None) -> bool:
    """By the style's direction if it has one, or else by the first letter."""
    letters = text if isinstance(text, str) else "".join(r.text for r in text if not r.is_icon)
    return _base_level(letters, style, 0) == 1


def _base_level(text: str, style: Style | None, default: int) -> int:
    if style and style.direction != "auto":
        return int(style.direction == "right-to-left")
    if not default and (text.isascii() or not scripts.has_right_to_left(text)):
        return 0
    from pnp.drawing.text.bidi import first_strong_level

    level = first_strong_level(text)
    return default if level is None else level


def _span(run: TextRun, style: Style, spacing: dict[int, int]) -> _Span:
    look = style.within(run.style) if run.style else style
    look = replace(look, colour=run.colour) if run.colour else look
    own = None if look is style else look
    if run.is_icon:
        return _Span(run, ICON_PLACE, (), own)
    text = run.text
    if look.case != "as-typed":
        text = in_case(
            text, look.case, "" if isinstance(look.family, str) else look.family.language
        )
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
    if not text.isprintable():
        text = text.translate(spacing)
    return _Span(run, text, fonts_for(text.replace(_NEW_LINE, ""), run, look), own)


def _paragraph(spans: list[_Span], style: Style, default_level: int) -> Paragraph:
    spans, bullet = _with_bullet(spans) if style.bullets else (spans, "")
    text = "".join(span.text for span in spans)
    level, is_tall = _base_level(text, style, default_level), False
    if level or (not text.isascii() and max(text.replace(ICON_PLACE, " ")) >= "\u0590"):
        spans, is_tall = _directed(spans, text, level), scripts.is_tall(text)
    words = list(_Setter(spans, style).words())
    hangs = words[1:] and words[1].gap_ems > 0
    return Paragraph(words, level == 1, is_tall, bullet if hangs else "")


def _with_bullet(spans: list[_Span]) -> tuple[list[_Span], str]:
    """The spans with a dot for any dash that starts them, and the kind of bullet."""
    text = "".join(span.text for span in spans)
    if found := re.match(_DASH_BULLET, text):
        at = next(at for at, span in enumerate(spans) if span.text.strip(" "))
        span = spans[at]
        # The stand-in font's dot, as many fonts' own is a speck.
        dot = span._replace(text="•", fonts=span.fonts[1:])
        rest = span._replace(text=span.text.partition(found[1])[2])
        return [dot, *[rest] * bool(rest.text), *spans[at + 1 :]], "dot"
    if re.match(_NUMBER_BULLET, text):
        return spans, "number"
    return spans, "icon" if text.lstrip(" ").startswith(ICON_PLACE) else ""


def _directed(spans: list[_Span], text: str, base: int) -> list[_Span]:
    """The spans, divided wherever the direction changes."""
    letter, leads = scripts.shaped_letter(text)
    if not (base or scripts.has_right_to_left(text)):
        return [span._replace(script=letter) for span in spans] if leads else spans
    from pnp.drawing.text.bidi import embedding_levels

    levels, start, divided = embedding_levels(text, base), 0, []
    for span in spans:
        for level, stretch in groupby(levels[start : start + len(span.text)]):
            end, script = start + len(list(stretch)), letter if leads or level else ""
            divided.append(span._replace(text=text[start:end], level=level, script=script))
            start = end
    return divided


class _Setter:
    """Measures any stretch of one paragraph."""

    def __init__(self, spans: list[_Span], style: Style) -> None:
        self.spans, self.style, self.text = spans, style, ""
        self.starts: list[int] = []
        for span in spans:
            self.starts.append(len(self.text))
            self.text += span.text

    def words(self) -> Iterator[Word]:
        text, last = self.text, 0
        before: tuple[Atom, ...] = ()
        for start, end in word_spans(text, self.style.whole_compounds):
            if not (atoms := self.atoms(start, end)):
                continue
            if before and " " in text[last:start]:
                gap = self.atoms(space := text.rindex(" ", last, start), space + 1)
            else:
                gap = self._kerning(before[-1], atoms[0]) if before else ()
            hyphen: tuple[Atom, ...] = ()
            if text[end - 1] == SOFT_HYPHEN and text[end : end + 1].strip():
                hyphen = self._set(self.spans[bisect_right(self.starts, end - 1) - 1], "-")
                hyphen = (*self._kerning(atoms[-1], hyphen[0]), *hyphen)
            ems = sum(atom.ems for atom in atoms) if atoms[1:] else atoms[0].ems
            yield Word(gap, gap[0].ems if gap else 0, atoms, ems, hyphen)
            before, last = atoms, end

    def atoms(self, start: int, end: int) -> tuple[Atom, ...]:
        index, text = bisect_right(self.starts, start) - 1, self.text
        atoms: tuple[Atom, ...] = ()
        joiner = ""
        while start < end:
            span = self.spans[index]
            stop = min(end, self.starts[index] + len(span.text))
            letters = joiner + text[start:stop]
            # Each side of a change of style is shaped alone, so it must be told of the other.
            joiner = JOINER if stop < end and span.level and scripts.joins_at(text, stop) else ""
            atoms += self._set(span, letters + joiner)
            start, index = stop, index + 1
        return atoms

    def _set(self, span: _Span, text: str) -> tuple[Atom, ...]:
        run, look = span.run, span.look or self.style
        if run.is_icon:
            atoms: tuple[Atom, ...] = (Atom(run.text, None, symbol_ems(run.text, look.pictures)),)
        else:
            atoms = text_atoms(text, span.fonts, look.tracking, span.script)
        if not (span.look or span.level or run.mark):
            return atoms
        scale = look.size / self.style.size
        return tuple(
            Atom(text, font, ems * scale, spacing * scale, fault, span.look, span.level, run.mark)
            for text, font, ems, spacing, fault, *_ in atoms
        )

    def _kerning(self, before: Atom, after: Atom) -> tuple[Atom, ...]:
        """What two parts of a word gain or lose by being shaped as one, as an atom with no text."""
        if not before.font or before.setting != after.setting or is_ideograph(after.text[0]):
            return ()
        look = before.look or self.style
        whole = before.font.width(before.text + after.text, look.tracking) * look.size
        return (before._replace(text="", ems=whole / self.style.size - before.ems - after.ems),)
