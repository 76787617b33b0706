"""Set text in lines and boxes. What cannot be printed becomes a flaw, never a blank or a box."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal, NamedTuple

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Flaw, Group, Node, Text, group
from pnp.drawing.text.fonts import Font, fonts_to_try
from pnp.drawing.text.inline_symbols import (
    ICON_EMS,
    SYMBOL_GAP,
    draw_symbol,
    symbol_ems,
)
from pnp.drawing.text.markup import TextRun, marked_up
from pnp.drawing.text.style import SMALLEST_PT as SMALLEST_PT
from pnp.drawing.text.style import Style as Style
from pnp.origins import derived, origin_of
from pnp.problems import Problem, excerpt

Align = Literal["left", "centre", "right", "start", "end", "justify"]
VerticalAlign = Literal["top", "middle", "bottom"]

_SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_SHARE |= {"start": 0.0, "justify": 0.0, "end": 1.0}
_BREAKS = re.compile(r"(\n|[ \t\u2000-\u2006\u2008-\u200a]+)")
# Chinese and Japanese have no spaces: a line may break at any character, but not so that it
# starts with a closing mark or ends with an opening one.
_IDEOGRAPH = "[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0002ffff]"
_OPENING = "[「『（《〈【“‘(]"
_CLOSING = "[、。，．！？：；」』）》〉】”’…ー.,!?:;)]"
_UNSPACED_BREAK = f"(?:(?<={_IDEOGRAPH})|(?={_IDEOGRAPH}))(?<!{_OPENING})(?!{_CLOSING})"
# Pasted text brings marks that have no shape, and spaces and hyphens that few fonts have.
_PLAIN = str.maketrans(
    "\u00a0\u2007\u202f\u2010\u2011",
    "   --",
    "\u00ad\u200b\u200e\u2060\u2068\u2069\ufe0e\ufe0f\ufeff",
)
_ODD_BREAK = re.compile("[\v\u2028\u2029]")
_DESCENT = 0.22


class _Atom(NamedTuple):
    """Characters in one font. With no font, an icon; with a fault, nothing printable."""

    text: str
    font: Font | None
    ems: float
    fault: Problem | None = None


@dataclass(frozen=True)
class Line:
    """One line of wrapped text."""

    atoms: tuple[_Atom, ...]
    style: Style
    #: The whole text that this is a line of, which knows where it was written.
    source: str = ""

    @property
    def width(self) -> float:
        return (sum(atom.ems for atom in self.atoms) - self.style.tracking) * self.style.em

    def draw(self, x: float, baseline: float, align: Align = "left") -> list[Node]:
        style, em = self.style, self.style.em
        x -= self.width * _SHARE[align]
        nodes: list[Node] = []
        for chosen, run in groupby(self.atoms, key=lambda atom: atom.font):
            atoms = list(run)
            if chosen:
                text, fill = "".join(atom.text for atom in atoms), Fill(style.colour, "text")
                nodes.append(Text(x, baseline, text, chosen, em, fill, style.tracking * em))
                x += sum(atom.ems for atom in atoms) * em
                continue
            for atom in atoms:
                centre = x + atom.ems * em / 2, baseline - style.cap_height / 2
                box = Rect.centred(centre, (atom.ems - SYMBOL_GAP) * em, em)
                if atom.fault:
                    origin = origin_of(self.source, atom.text)
                    nodes.append(Flaw(replace(atom.fault, origin=origin)))
                else:
                    nodes.append(draw_symbol(atom.text, box, style.colour, style.pictures))
                x += atom.ems * em
        return nodes


def wrap(text: str | Sequence[TextRun], style: Style, width: float) -> list[Line]:
    """Lines no wider than `width`, unless a single word is wider."""
    return _wrap(*_parsed(text), style, width)


def _parsed(text: str | Sequence[TextRun]) -> tuple[Sequence[TextRun], str]:
    """The text's runs, and a string that carries their origins."""
    if isinstance(text, str):
        return marked_up(text), text
    return text, derived("", *(run.text for run in text))


def _wrap(runs: Sequence[TextRun], source: str, style: Style, width: float) -> list[Line]:
    lines: list[Line] = []
    current: list[_Atom] = []
    used, room = 0.0, width / style.em + style.tracking + 1e-9
    for gap, word in _words(runs, style):
        length = sum(atom.ems for atom in word)
        if length > room:
            word = _narrowed(word, length - room + 1e-6)
            length = sum(atom.ems for atom in word)
        if gap is None or (current and used + sum(a.ems for a in gap) + length > room):
            lines.append(Line(tuple(current), style, source))
            current, used = [], 0.0
        addition = [*gap, *word] if current and gap and word else word
        current += addition
        used += sum(atom.ems for atom in addition)
    return [*lines, Line(tuple(current), style, source)] if current else lines


def _narrowed(word: list[_Atom], excess: float) -> list[_Atom]:
    """A word whose wide pictures have shrunk by `excess`, though to no less than an icon."""
    spare = [0 if atom.font else max(0, atom.ems - ICON_EMS) for atom in word]
    share = min(1, excess / sum(spare)) if any(spare) else 0
    return [a._replace(ems=a.ems - share * ems) for a, ems in zip(word, spare, strict=True)]


def label(text: str, style: Style, x: float, middle: float, align: Align = "centre") -> Group:
    """One literal line, with its capitals centred on `middle`."""
    line = Line(tuple(_atoms(TextRun(text), style)), style, text)
    return group(line.draw(x, middle + style.cap_height / 2, align), origin=origin_of(text))


def text_width(text: str, style: Style) -> float:
    return Line(tuple(_atoms(TextRun(text), style)), style).width


def paragraph(
    text: str | Sequence[TextRun],
    style: Style,
    x: float,
    top: float,
    width: float,
    align: Align = "left",
) -> tuple[Group, float]:
    """Wrapped text of a fixed size, and the height that it takes."""
    lines = wrap(text, style, width)
    nodes = [
        node
        for index, line in enumerate(lines)
        for node in draw_line(line, x, top + index * style.line_height, width, align)
    ]
    return group(nodes), len(lines) * style.line_height


def draw_line(line: Line, x: float, top: float, width: float, align: Align = "left") -> list[Node]:
    if line.width > width + 1e-6:
        return [_overflow([line], f"a line {width:.0f} mm long")]
    baseline = top + (line.style.line_height + line.style.cap_height) / 2
    return line.draw(x + width * _SHARE[align], baseline, align)


def text_box(
    text: str | Sequence[TextRun],
    style: Style,
    box: Rect,
    align: Align = "centre",
    vertical: VerticalAlign = "middle",
) -> Node:
    """Text wrapped and shrunk to fit the box in both directions, down to the smallest size."""
    if not text:  # avoids loading a font for nothing
        return group(())
    style = replace(style, size=SMALLEST_PT) if style.size < SMALLEST_PT else style
    runs, source = _parsed(text)
    ems = 0.0
    while True:
        if style.size > SMALLEST_PT and ems * style.em * style.cap_height > box.width * box.height:
            # Its letters alone would cover the box, so there is no need to wrap them.
            style = replace(style, size=max(SMALLEST_PT, style.size * 0.95))
            continue
        lines = _wrap(runs, source, style, box.width)
        height = (len(lines) - 1) * style.line_height + style.cap_height
        spare = box.height - height - _DESCENT * style.em
        if not lines or (spare >= 0 and all(line.width <= box.width + 1e-6 for line in lines)):
            break
        if style.size <= SMALLEST_PT:
            where = f"its {box.width:.0f} x {box.height:.0f} mm box at {SMALLEST_PT:g} pt"
            return _overflow(lines, where)
        ems = sum(atom.ems for line in lines for atom in line.atoms if atom.text != " ")
        style = replace(style, size=max(SMALLEST_PT, style.size * 0.95))
    # Capitals are what the eye centres, so descenders hang below when there is room.
    top = box.y + min(spare, (box.height - height) * _SHARE[vertical])
    x = box.x + box.width * _SHARE[align]
    nodes = (
        node
        for index, line in enumerate(lines)
        for node in line.draw(x, top + style.cap_height + index * style.line_height, align)
    )
    return group(nodes, origin=origin_of(source))


def natural_size(text: str | Sequence[TextRun], style: Style, width: float) -> tuple[float, float]:
    """The smallest box, of about that width at most, that `text_box` fills without shrinking."""
    lines = wrap(text, style, width)
    if not lines:
        return 0, 0
    height = (len(lines) - 1) * style.line_height + style.cap_height + _DESCENT * style.em
    return max(line.width for line in lines), height + 1e-9


def _overflow(lines: Sequence[Line], where: str) -> Flaw:
    text = " ".join("".join(atom.text for atom in line.atoms) for line in lines)
    message = f"The text {excerpt(text)} overflows {where}."
    mend, origin = "Shorten it, or make more room for it.", origin_of(lines[0].source)
    return Flaw(Problem("overflow", message, mend, details={"text": text[:20]}, origin=origin))


def _words(
    runs: Sequence[TextRun], style: Style
) -> Iterator[tuple[list[_Atom] | None, list[_Atom]]]:
    """Each word with the space before it; None for a line break."""
    gap: list[_Atom] | None = []
    word: list[_Atom] = []
    for run in runs:
        fonts = _fonts_for(run, style)
        for chunk in [run.text] if run.is_icon else _BREAKS.split(_ODD_BREAK.sub("\n", run.text)):
            if not _BREAKS.fullmatch(chunk):
                unspaced = not run.is_icon and max(chunk, default="") >= "\u2e80"
                first, *others = re.split(_UNSPACED_BREAK, chunk) if unspaced else [chunk]
                word += _atoms(run._replace(text=first), style, fonts)
                for other in filter(None, others):
                    if word:
                        yield gap, word
                        gap = []
                    word = _atoms(run._replace(text=other), style, fonts)
                continue
            if word or chunk == "\n":
                yield gap, word
                gap, word = [], []
            if chunk == "\n":
                gap = None
            elif gap is not None:
                gap = _atoms(run._replace(text=" "), style, fonts)
    if word:
        yield gap, word


def _fonts_for(run: TextRun, style: Style) -> tuple[Font, ...]:
    """The fonts to try. One font for the whole run looks better than a patched word."""
    slant = (run.bold or style.bold, run.italic != style.italic)
    fonts = fonts_to_try(style.family, *slant)
    text = _BREAKS.sub(" ", run.text).translate(_PLAIN)
    return fonts[1:] if not fonts[0].covers(text) and fonts[1].covers(text) else fonts


def _atoms(run: TextRun, style: Style, fonts: tuple[Font, ...] = ()) -> list[_Atom]:
    if run.is_icon:
        return [_Atom(run.text, None, symbol_ems(run.text, style.pictures))]
    fonts = fonts or _fonts_for(run, style)
    text = run.text
    if not fonts[0].covers(text) or not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_PLAIN)
    printable = text.isprintable() if text.isascii() else all(map(_is_printable, text))
    if printable and fonts[0].covers(text):
        ems = fonts[0].width(text) + style.tracking * len(text)
        return [_Atom(text, fonts[0], ems)] if text else []
    atoms = []
    for character in text:
        chosen = next((chosen for chosen in fonts if chosen.covers(character)), None)
        if chosen and _is_printable(character):
            atoms.append(_Atom(character, chosen, chosen.width(character) + style.tracking))
        else:
            atoms.append(_Atom(character, None, 0.5, _unprintable(character)))
    return atoms


def _is_printable(character: str) -> bool:
    """Right-to-left text would print backwards, even in a font that has it."""
    visible = character.isprintable() or character == "\u3000"
    return visible and unicodedata.bidirectional(character) not in ("R", "AL")


def _unprintable(character: str) -> Problem:
    name = unicodedata.name(character, "a control character").lower()
    described = f"{character!r} (U+{ord(character):04X}, {name})"
    if unicodedata.bidirectional(character) in ("R", "AL"):
        message = f"{described} is right-to-left text, which cannot be set."
        return Problem("glyph", message, "Use a left-to-right script.", details={"text": character})
    mend = (
        "Use another, add a font under 'fonts: fallback:', or show an icon for it, "
        f'as in replace: {{"{character}": "[[mdi:star]]"}}.'
        if character.isprintable()
        else "Delete it."
    )
    message = f"The fonts have no glyph for {described}."
    return Problem("glyph", message, mend, details={"text": character})


def shortened(text: str, style: Style, width: float) -> str:
    short = text
    while text and text_width(short, style) > width:
        text = text[: min(len(text), 250) - 1]
        short = text.rstrip(" ,·") + "…"
    return short
