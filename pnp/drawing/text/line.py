"""One line of text: its measures, and its letters and icons put in place."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from pnp.drawing.geometry import Rect
from pnp.drawing.icons import IconRole
from pnp.drawing.scene import Fill, Flaw, Link, Node, Path, Text
from pnp.drawing.shapes import rectangle
from pnp.drawing.text.atoms import Atom
from pnp.drawing.text.breaks import is_ideograph
from pnp.drawing.text.fonts import font
from pnp.drawing.text.inline_symbols import SYMBOL_GAP, draw_symbol
from pnp.drawing.text.style import Style
from pnp.origins import origin_of

Align = Literal["left", "centre", "right", "start", "end", "justify"]
#: Something drawn, and the style that it was drawn in.
Mark = tuple[Node, Style]

_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
#: In ems: the room for descenders, and what tall scripts add to it, above capitals and to a line.
_DESCENT = 0.22
_TALL_DESCENT = 0.2
_TALL_ASCENT = 0.15
_TALL_LEADING = 0.3
#: In ems, the most that justifying adds to a space or an ideograph. A looser line stays ragged.
_LOOSEST_SPACE = 1.0
_LOOSEST_IDEOGRAPH = 0.3


@dataclass(slots=True)
class Line:
    """One line of wrapped text. Its atoms are in reading order, and its measures in millimetres."""

    atoms: tuple[Atom, ...]
    style: Style
    #: The whole text that this is a line of, which knows where it was written.
    source: str = ""
    right_to_left: bool = False
    is_tall: bool = False
    #: Whether it ends its paragraph, and so is not justified.
    is_last: bool = True
    #: How far it hangs from the side where it starts.
    indent: float = 0
    space_before: float = 0
    #: Faults of the whole text, which one of its lines reports.
    flaws: tuple[Flaw, ...] = ()

    @property
    def text(self) -> str:
        return "".join(atom.text if atom.font or atom.text else " " for atom in self.atoms)

    @property
    def width(self) -> float:
        ems = sum([atom.ems for atom in self.atoms]) - self.atoms[-1].tracking if self.atoms else 0
        return ems * self.style.em + self.indent

    @property
    def height(self) -> float:
        """What it takes of a column, with any space before it."""
        opening = _TALL_LEADING if self.is_tall and not self.style.fixed_leading else 0
        return self.space_before + (self.style.leading + opening) * self._largest.em

    @property
    def baseline(self) -> float:
        """From the top of its `height`, in which its capitals are centred."""
        return (self.space_before + self.height + self._largest.cap_height) / 2

    @property
    def ascent(self) -> float:
        largest = self._largest
        return largest.cap_height + _TALL_ASCENT * self.is_tall * largest.em

    @property
    def descent(self) -> float:
        return (_DESCENT + _TALL_DESCENT * self.is_tall) * self._largest.em

    @property
    def _largest(self) -> Style:
        style = self.style
        if style.named is None:
            return style
        looks = [atom.look or style for atom in self.atoms if atom.text.strip()]
        largest = max(looks, key=lambda look: look.size, default=style)
        return style if largest.size == style.size else largest

    def draw(self, x: float, baseline: float, align: Align = "left") -> list[Node]:
        """`x` is its left end, middle or right end."""
        return with_halos(list(self.marks(x, baseline, 0, align)))

    def marks(self, x: float, baseline: float, width: float, align: Align) -> Iterator[Mark]:
        """What it draws between `x` and `x + width`, from left to right."""
        start, atoms, spacing = float(self.right_to_left), self.atoms, 0.0
        share = _SHARE.get(align, 1 - start if align == "end" else start)
        spare = width - self.width
        if align == "justify" and not self.is_last and spare > 0:
            atoms, spacing = _justified(atoms, spare / self.style.em)
            spare *= atoms is self.atoms
        x += (spare + self.indent) * share + self.indent * (1 - 2 * start) * (share == start)
        runs = [list(run) for _, run in groupby(atoms, key=_run_key)]
        if any(levels := [run[0].level for run in runs]):
            from pnp.drawing.text.bidi import visual_order

            runs = [runs[index] for index in visual_order(levels)]
        for index, run in enumerate(runs):
            length = sum([atom.ems for atom in run]) * self.style.em
            yield from self._run_marks(run, x, baseline, length, spacing * self.style.em)
            if self._is_underlined(run):
                # It spans the room after the last letter only to meet the next run's line.
                goes_on = any(map(self._is_underlined, runs[index + 1 : index + 2]))
                short = 0 if goes_on else run[0].tracking * self.style.em
                yield _underline(run[0].look or self.style, x, baseline, length - short)
            x += length
        for flaw in self.flaws:
            yield flaw, self.style

    def _is_underlined(self, run: list[Atom]) -> bool:
        return (run[0].look or self.style).underline and bool(run[0].font or run[0].text)

    def _run_marks(
        self, run: list[Atom], x: float, baseline: float, length: float, spacing: float
    ) -> Iterator[Mark]:
        atom = run[0]
        look, tracking = atom.look or self.style, atom.tracking * self.style.em
        em = look.em
        if atom.font:
            text, fill = "".join([each.text for each in run]), Fill(look.colour, "text")
            is_turned = atom.level % 2 == 1
            yield Text(x, baseline, text, atom.font, em, fill, tracking, spacing, is_turned), look
        elif atom.fault:
            yield Flaw(replace(atom.fault, origin=origin_of(self.source, atom.text))), look
        elif atom.text:
            centre = x + length / 2, baseline - look.cap_height / 2
            box = Rect.centred(centre, length - SYMBOL_GAP * em, em)
            # Low ink drops outlines and shadows, so a pale icon must darken as the letters do.
            role: IconRole = "text" if look.outline or look.shadow else "symbol"
            yield draw_symbol(atom.text, box, look.colour, look.pictures, role), look
        if atom.link:
            yield Link(Rect(x, baseline - 0.9 * em, length, 1.15 * em), atom.link), look


def with_halos(marks: Sequence[Mark]) -> list[Node]:
    """The nodes, over any outlines and shadows: one letter's must not cover its neighbour."""
    nodes = [node for node, _ in marks]
    if not any(look.outline or look.shadow for _, look in marks):
        return nodes
    from pnp.drawing.text.halos import halos

    return [*halos(marks), *nodes]


def _underline(look: Style, x: float, baseline: float, length: float) -> Mark:
    down, thick = font(look.family, look.bold, look.italic, look.weight).underline
    rule = Rect(x, baseline + (down - thick / 2) * look.em, length, thick * look.em)
    return Path(rectangle(rule), Fill(look.colour, "text")), look


def _run_key(atom: Atom) -> object:
    """Icons and faults are drawn one by one."""
    return atom.setting if atom.font else object()


def _justified(atoms: tuple[Atom, ...], spare: float) -> tuple[tuple[Atom, ...], float]:
    """Atoms that are `spare` ems wider, and what each space gained. If too loose, the same ones."""
    spaces = [atom.text.count(" ") if atom.font else 0 for atom in atoms]
    is_unspaced = [bool(a.font and a.text) and all(map(is_ideograph, a.text)) for a in atoms]
    letters = [len(atom.text) * is_it for atom, is_it in zip(atoms, is_unspaced, strict=True)]
    places = sum(spaces) + sum(letters) - (sum(is_unspaced[-1:]))
    if not places or spare / places > (_LOOSEST_IDEOGRAPH if any(letters) else _LOOSEST_SPACE):
        return atoms, 0
    gain = spare / places
    return tuple(
        atom._replace(ems=atom.ems + gain * (gaps + own), tracking=atom.tracking + gain * bool(own))
        for atom, gaps, own in zip(atoms, spaces, letters, strict=True)
    ), gain
