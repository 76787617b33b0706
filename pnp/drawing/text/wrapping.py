"""Breaks paragraphs of words into lines."""

from collections.abc import Iterator, Sequence

from pnp.drawing.text.atoms import Atom
from pnp.drawing.text.inline_symbols import ICON_EMS
from pnp.drawing.text.line import Line
from pnp.drawing.text.style import Style
from pnp.drawing.text.words import Paragraph, Word

#: The least room after a bullet, in ems; and the most of a line that a bullet may take and hang.
_BULLET_GAP = {"dot": 0.45, "number": 0.35, "icon": 0.2}
_WIDEST_BULLET = 0.4


def lines_of(
    paragraphs: Sequence[Paragraph], style: Style, width: float, source: str
) -> list[Line]:
    """Lines no wider than `width`, unless a single word is wider."""
    room = width / style.em + 1e-9
    lines: list[Line] = []
    # Items 9 and 10 start their text at the same place.
    numbers = max((each.words[0].ems for each in paragraphs if each.bullet == "number"), default=0)
    for paragraph in paragraphs:
        words, indent = (
            _hung(paragraph, numbers, room) if paragraph.bullet else (paragraph.words, 0)
        )
        broken = list(_broken(words, room, indent)) or [[]]
        for index, atoms in enumerate(broken):
            opens = bool(lines) and not index and not paragraph.continues
            line = Line(
                tuple(atoms),
                style,
                source,
                right_to_left=paragraph.right_to_left,
                is_tall=paragraph.is_tall,
                is_last=index == len(broken) - 1,
                indent=indent * style.em if index else 0,
                space_before=style.paragraph_gap * style.em if opens else 0,
            )
            lines.append(line)
    return lines


def _hung(paragraph: Paragraph, numbers: float, room: float) -> tuple[list[Word], float]:
    """The words with the bullet fixed to the first, and the indent of the later lines."""
    bullet, first, *rest = paragraph.words
    indent = (numbers if paragraph.bullet == "number" else bullet.ems) + max(
        first.gap_ems, _BULLET_GAP[paragraph.bullet]
    )
    if indent > room * _WIDEST_BULLET:
        return paragraph.words, 0
    gap = Atom("", None, indent - bullet.ems, level=int(paragraph.right_to_left))
    joined = Word((), 0, (*bullet.atoms, gap, *first.atoms), indent + first.ems, first.hyphen)
    return [joined, *rest], indent


def _broken(words: Sequence[Word], room: float, indent: float) -> Iterator[list[Atom]]:
    start = 0
    while start < len(words):
        here = room - indent if start else room
        first = _narrowed(words[start], here)
        used, end = first.ems, start + 1
        for index in range(start + 1, len(words)):
            word = words[index]
            used += word.gap_ems + word.ems
            # The room after a line's last letter does not count.
            spare = here - used + word.atoms[-1].tracking
            if spare < 0:
                break
            if not word.hyphen or sum(atom.ems for atom in word.hyphen) <= spare:
                end = index + 1
        atoms = list(first.atoms)
        for word in words[start + 1 : end]:
            atoms += word.gap
            atoms += word.atoms
        yield [*atoms, *words[end - 1].hyphen]
        start = end


def _narrowed(word: Word, room: float) -> Word:
    """A word whose wide pictures have shrunk to fit, though to no less than an icon."""
    excess = word.ems - word.atoms[-1].tracking - room
    if excess <= 0:
        return word
    spare = [max(0, atom.ems - ICON_EMS) if _is_picture(atom) else 0 for atom in word.atoms]
    share = min(1, (excess + 1e-6) / sum(spare)) if any(spare) else 0
    atoms = [a._replace(ems=a.ems - share * ems) for a, ems in zip(word.atoms, spare, strict=True)]
    return word._replace(atoms=tuple(atoms), ems=word.ems - share * sum(spare))


def _is_picture(atom: Atom) -> bool:
    return atom.is_icon and "." in atom.text
