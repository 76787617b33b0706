"""What the scripts beyond Latin, Greek and Cyrillic need of a line."""

import re
import unicodedata

# These are compiled on first use, which most specs never come to.
#: From Hebrew to Burmese, then Khmer, and the presentation forms of Hebrew and Arabic.
_SHAPED = "[\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc]"
_TALL = "[\u0600-\u109f\u1780-\u17ff\ufb50-\ufdcf\ufe70-\ufefc]"
_JOINING = (
    "[\u0620\u0622-\u064a\u066e-\u0673\u0675-\u06d3\u06d5\u06ee\u06ef\u06fa-\u06fc\u0750-\u077f]"
)
#: Alef, dal, ra, waw and their kin, which join only to the letter before them.
_RIGHT_JOINING = (
    "[\u0622-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb"
    "\u06cd\u06cf\u06d2\u06d3\u06d5\u06ee\u06ef\u0759-\u075b\u076b\u076c\u0771\u0773\u0774"
    "\u0778\u0779]"
)
_RIGHT_TO_LEFT = frozenset(("R", "AL", "AN", "RLE", "RLO", "RLI"))


def has_right_to_left(text: str) -> bool:
    return not _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, set(text)))


def shaped_letter(text: str) -> tuple[str, bool]:
    """The first letter of such a script, if any; and whether no other letter comes before it."""
    for found in re.finditer(_SHAPED, text):
        if found[0].isalpha():
            return found[0], not any(map(str.isalpha, text[: found.start()]))
    return "", False


def is_tall(text: str) -> bool:
    """Whether it has letters that reach well above capitals and below descenders."""
    return bool(re.search(_TALL, text))


def joins_at(text: str, at: int) -> bool:
    """Whether the Arabic letters on either side of that position are joined."""
    before = next((c for c in reversed(text[max(0, at - 8) : at]) if not _is_mark(c)), "")
    after = next((c for c in text[at : at + 8] if not _is_mark(c)), "")
    can_join = re.fullmatch(f"{_JOINING}{{2}}", before + after)
    return bool(can_join) and not re.match(_RIGHT_JOINING, before)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character) == "Mn"
