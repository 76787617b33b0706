"""Capitals and small letters, with the rules that Turkish and Greek add to Python's."""

import re
import unicodedata

from pnp.drawing.text.style import Case

_DOTTED_I_LANGUAGES = ("tr", "az")
_ACUTE, _DIAERESIS = "\u0301", "\u0308"


def in_case(text: str, case: Case, language: str = "") -> str:
    """`case` is upper or lower."""
    if language.partition("-")[0] in _DOTTED_I_LANGUAGES:
        text = unicodedata.normalize("NFC", text)
        text = text.translate(str.maketrans(*(("i", "İ") if case == "upper" else ("Iİ", "ıi"))))
    if case == "lower":
        return text.lower()
    return text.upper() if text.isascii() else _without_greek_accents(text.upper())


def _without_greek_accents(capitals: str) -> str:
    """Greek capitals have none, except for Ή, which means "or"."""
    text = unicodedata.normalize("NFD", capitals)
    # The accent showed that two vowels are said apart, so a diaeresis takes over.
    text = re.sub(f"([ΑΕΟΥ]{_ACUTE}Ι|[ΑΕΟ]{_ACUTE}Υ)(?!{_DIAERESIS})", rf"\1{_DIAERESIS}", text)
    accented = rf"((?<![\w\u0300-\u036f])Η{_ACUTE}(?!\w))|([Α-Ω]{_DIAERESIS}?){_ACUTE}"
    return unicodedata.normalize("NFC", re.sub(accented, r"\1\2", text))
