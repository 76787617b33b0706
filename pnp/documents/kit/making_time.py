"""The cover's sentence on how long a kit takes to make."""

from pnp.sheets.making import Handwork
from pnp.spec.words import Words, load_words

_SENTENCE = "making.estimate"


def making_time(work: Handwork, words: Words) -> list[str]:
    """One sentence, or none if there is no work or it would be the only English on the cover."""
    is_untranslated = words.phrases[_SENTENCE] == load_words().phrases[_SENTENCE]
    if not work.minutes or (is_untranslated and words("language").lower().split("-")[0] != "en"):
        return []
    counts = {name: getattr(work, name) for name in ("cuts", "folds", "gluings", "tapings")}
    *others, last = (words(f"making.{name}", count=n) for name, n in counts.items() if n)
    listed = words("making.and", first=", ".join(others), last=last) if others else last
    return [words(_SENTENCE, time=_rounded_time(work.minutes, words), work=listed)]


def _rounded_time(minutes: int, words: Words) -> str:
    """Longer times are rounded more coarsely, so that none looks measured."""
    step = 5 if minutes <= 45 else 15 if minutes <= 120 else 30
    hours, minutes = divmod(max(step, (minutes + step // 2) // step * step), 60)
    spans = {"hours": hours, "minutes": minutes}
    return " ".join(words(f"making.{unit}", count=n) for unit, n in spans.items() if n)
