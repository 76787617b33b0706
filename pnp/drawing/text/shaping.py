"""Turn a word into placed glyphs, with HarfBuzz. Every measure is in ems."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

#: Unicode's default ignorables: joiners, direction marks, variation selectors and the like.
IGNORABLE = re.compile(
    "[\u00ad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ufe00-\ufe0f\ufeff\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_JOINER = "\u200d"
_JOINED_RIGHT_TO_LEFT = {"Arab", "Syrc", "Nkoo", "Mand", "Adlm", "Rohg"}
# Their letters touch, along the baseline or along a bar at the top.
_JOINED = {*_JOINED_RIGHT_TO_LEFT, "Mong", "Phag", "Deva", "Beng", "Guru", "Sylo", "Tirh"}
_RIGHT_TO_LEFT = {*_JOINED_RIGHT_TO_LEFT, "Hebr", "Thaa", "Samr"}
_IN_ARABIC_SCRIPT = {"ar", "fa", "ur", "ps", "ckb", "sd", "ug"}
_NO_LIGATURES = {"liga": False, "clig": False}

#: A glyph's number, and how far right and up it is from the start of its cluster.
PlacedGlyph = tuple[int, float, float]


class Cluster(NamedTuple):
    """Characters and the glyphs that cannot be parted: a letter with its marks, or a ligature."""

    text: str
    glyphs: tuple[PlacedGlyph, ...]
    advance: float
    #: Whether letter spacing goes on its right.
    is_spaced: bool = True


class Word(NamedTuple):
    """Clusters from left to right."""

    clusters: tuple[Cluster, ...]
    advance: float
    #: How many times letter spacing is added.
    gaps: int


def shape_word(
    font: Any,
    text: str,
    features: Mapping[str, int],
    language: str,
    is_spaced: bool,
    right_to_left: bool,
) -> Word:
    """`font` is HarfBuzz's. The word is as wide in one direction as in the other."""
    # A stop after a bold word is shaped alone, and Arabic fonts have stops of their own.
    is_arabic = language.partition("-")[0] in _IN_ARABIC_SCRIPT
    is_arabic_mark = is_arabic and text != " " and not any(map(str.isalnum, text))
    runs = list(_script_runs(text, "Arab" if is_arabic_mark else "Latn"))
    clusters: list[Cluster] = []
    for script, run in reversed(runs) if right_to_left else runs:
        is_joined = script in _JOINED and not run.isdigit()
        wanted = {**_NO_LIGATURES, **features} if is_spaced and not is_joined else features
        is_backwards = script in _RIGHT_TO_LEFT and any(map(str.isalpha, run))
        found = _clusters(font, run, script, language, wanted, is_backwards or right_to_left)
        if found and right_to_left and not is_backwards:
            # Mirrored brackets may kern otherwise, and the word was measured unmirrored.
            measured = _clusters(font, run, script, language, wanted, False)
            short = sum(c.advance for c in measured) - sum(c.advance for c in found)
            found[-1] = found[-1]._replace(advance=found[-1].advance + short)
        if is_joined:
            # Room is left only beside the word, and not there if it joins the next run.
            last = -1 if run.startswith(_JOINER) else len(found) - 1
            found = [each._replace(is_spaced=n == last) for n, each in enumerate(found)]
        clusters += found
    advance, gaps = sum([c.advance for c in clusters]), sum([c.is_spaced for c in clusters])
    return Word(tuple(clusters), advance, gaps)


def _clusters(
    font: Any,
    text: str,
    script: str,
    language: str,
    features: Mapping[str, int],
    right_to_left: bool,
) -> list[Cluster]:
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    # Nothing is left to HarfBuzz's guess, which would take the language from this computer.
    buffer.direction, buffer.script = "rtl" if right_to_left else "ltr", script
    if language:
        buffer.language = language
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    uharfbuzz.shape(font, buffer, features)
    em = font.scale[0]
    glyphs: dict[int, tuple[PlacedGlyph, ...]] = {}
    pens: dict[int, int] = {}
    for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        start = glyph.cluster
        pen = pens.get(start, 0)
        placed = glyph.codepoint, (pen + position.x_offset) / em, position.y_offset / em
        glyphs[start] = (*glyphs.get(start, ()), placed)
        pens[start] = pen + position.x_advance
    ends = dict(pairwise([*sorted(glyphs), len(text)]))
    return [Cluster(text[at : ends[at]], glyphs[at], pen / em) for at, pen in pens.items()]


def _script_runs(text: str, default: str) -> Iterator[tuple[str, str]]:
    """Digits, marks and punctuation go with the script before them, or else the one after."""
    current, start = "", 0
    for at, character in enumerate("" if text.isascii() else text):
        script = _script(character)
        if script and current and script != current:
            yield current, text[start:at]
            start = at
        current = script or current
    yield current or default, text[start:]


@cache
def _script(character: str) -> str:
    """Its ISO 15924 code, or nothing if scripts share it."""
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    return buffer.script or ""
