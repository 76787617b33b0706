"""Where a line may break: Unicode's rules (UAX 14), less the breaks that would spoil game text."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import accumulate

from pnp.drawing.text.markup import ICON_PLACE

SOFT_HYPHEN = "\u00ad"
DICTIONARY_MEND = (
    "Thai, Lao, Khmer and Burmese need a dictionary to break between words: "
    "install pnp's 'thai' extra, or run 'pip install icu4py'."
)

# The spaces that French puts within « » and before ! ? : ; are not places to break.
_SPACED = re.compile(r"(?:[«‹] +)?[^ ]+(?:(?<![!?:;]) +[!?:;»›][.,]?(?![^ ]))*")
_NEEDS_DICTIONARY = "[\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff]"
#: The letters that must stand on each side of a mark, so that e-mail, 2-4 and ATK/DEF stay whole.
_LETTERS_ROUND = {"-": 2, "\u2010": 2, "\u2012": 2, "–": 2, "\u05be": 2, "/": 4}
#: In words.
_LONGEST_NAME = 4


def word_spans(text: str, whole_compounds: bool = False) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch of a paragraph that stays on one line."""
    for found in _SPACED.finditer(text):
        start, end = found.span()
        word = found[0]
        if "-" in word or "/" in word or not word.isascii():
            for at in _breaks_within(word):
                if whole_compounds and word[at - 1] in _LETTERS_ROUND:
                    continue
                yield start, found.start() + at
                start = found.start() + at
        yield start, end


def is_compound_name(text: str) -> bool:
    """Whether it is as short as a name or a label, and has a word such as Co-op."""
    return any(mark in text for mark in _LETTERS_ROUND) and len(text.split()) <= _LONGEST_NAME


def is_ideograph(character: str) -> bool:
    """Whether it is Chinese or Japanese, which have no spaces. Korean has them."""
    return character >= "\u2e80" and (
        character <= "\u9fff"
        or "\uf900" <= character <= "\ufaff"
        or "\uff00" <= character <= "\uffef"
        or "\U00020000" <= character <= "\U0003ffff"
    )


def lacks_dictionary(text: str) -> bool:
    """Whether the text has words that cannot be told apart with what is installed."""
    return not text.isascii() and bool(re.search(_NEEDS_DICTIONARY, text)) and not _has_icu()


@cache
def _has_icu() -> bool:
    return find_spec("icu4py") is not None


@lru_cache(maxsize=4096)
def _breaks_within(word: str) -> tuple[int, ...]:
    if word.isascii():
        allowed = [at + 1 for at, mark in enumerate(word) if mark in "-/"]
    elif word.isalpha() and max(word) < "\u0e00":
        return ()
    elif re.search(_NEEDS_DICTIONARY, word) and _has_icu():
        from icu4py.breakers import LineBreaker

        allowed = list(accumulate(map(len, LineBreaker(word, "th"))))
    else:
        from unicode_segmentation_rs import line_break_units

        allowed = list(accumulate(map(len, line_break_units(word))))
    return tuple(at for at in allowed if 0 < at < len(word) and _suits(word, at))


def _suits(word: str, at: int) -> bool:
    before, after = word[at - 1], word[at]
    if " " in (before, after):
        return False
    if before in (SOFT_HYPHEN, "\u200b") or is_ideograph(before) or is_ideograph(after):
        return True
    if count := _LETTERS_ROUND.get(before):
        sides = word[max(0, at - 1 - count) : at - 1] + word[at : at + count]
        return len(sides) == 2 * count and all(unicodedata.category(c)[0] in "LM" for c in sides)
    if after == "—" or before.isascii() or "\uac00" <= before <= "\ud7a3":
        return False
    # Icons and symbols stay with each other, and with their numbers and punctuation.
    is_symbol = any(unicodedata.category(c)[0] in "SN" or c == ICON_PLACE for c in (before, after))
    return before == "—" or not is_symbol
