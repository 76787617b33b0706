"""Which words take a named style: those between <name> and </name>, and keywords."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from pnp.drawing.text.markup import ICON_PLACE, WITHIN, TextRun
from pnp.drawing.text.style import TextStyles
from pnp.origins import with_origin_of
from pnp.problems import Problem, closest, suggest

_TAG = r"(?P<escape>\\)?(?P<tag><(?P<closes>/)?(?P<name>\w[\w -]{0,59})>)"
_MAX_DEPTH = 8
_MAX_WARNINGS = 3
# Thai, Chinese and the like have no spaces, so their letters never continue a word.
_LETTER = (
    "(?:[^\\W_\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\U0010ffff]"
    "|[\u00ad\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963])"
)
_VOWEL_MARKS = "[\u00ad\u0591-\u05bd\u05c1\u05c2\u064b-\u065f]*"


def with_named_styles(
    runs: Sequence[TextRun], named: TextStyles | None, *, keywords: bool = True
) -> list[TextRun]:
    """One text's runs, less their tags, with `style` set wherever one applies."""
    if named is None:
        return list(runs)
    if any("<" in run.text for run in runs):
        runs = _tagged(runs, named)
    if keywords and named.keywords:
        runs = list(_with_keywords(runs, named.keywords))
    return [_checked(run, named) if named.by_row else run for run in runs]


def _tagged(runs: Sequence[TextRun], named: TextStyles) -> list[TextRun]:
    result: list[TextRun] = []
    opened: list[tuple[str, str]] = []
    warnings: dict[str, Problem] = {}

    def add(run: TextRun, text: str) -> None:
        names = [*filter(None, [run.style]), *(name for name, _ in opened[-_MAX_DEPTH:])]
        if text:
            result.append(_part(run, text)._replace(style=WITHIN.join(names)))

    for run in runs:
        end = 0
        for found in () if run.is_icon else re.finditer(_TAG, run.text):
            name, tag = found["name"].lower(), found["tag"]
            depths = [depth for depth, each in enumerate(opened) if each[0] == name]
            if name not in named.changes:
                if not found["escape"] and len(warnings) < _MAX_WARNINGS:
                    warnings = _misspelt(found, named) | warnings
            elif found["escape"]:
                add(run, run.text[end : found.start()] + tag)
                end = found.end()
            elif found["closes"] and not depths:
                message = f"{tag} closes nothing, so it prints as it is."
                mend = f"Put <{name}> before the words, or delete it."
                warnings.setdefault(name, _warning(tag, message, mend))
            else:
                add(run, run.text[end : found.start()])
                end = found.end()
                if found["closes"]:
                    del opened[depths[-1]]
                else:
                    opened.append((name, tag))
        add(run, run.text[end:])
    for name, tag in opened:
        message = f"{tag} is never closed, so its style runs to the end of the text."
        mend = f"Put </{name}> after the words. To print the tag, write \\{tag}."
        warnings[name] = _warning(tag, message, mend)
    return result + [TextRun("", warning=each) for each in [*warnings.values()][:_MAX_WARNINGS]]


def _misspelt(found: re.Match[str], named: TextStyles) -> dict[str, Problem]:
    """Nothing for the likes of <d6>, which neither closes nor resembles a style."""
    name, tag = found["name"].lower(), found["tag"]
    if not (found["closes"] or closest(name, named.changes)):
        return {}
    message = f"There is no style '{name}', so {tag} prints as it is."
    return {name: _warning(tag, message, suggest(name, named.changes))}


def _warning(tag: str, message: str, mend: str) -> Problem:
    return Problem("style", message, mend, details={"text": tag})


def _checked(run: TextRun, named: TextStyles) -> TextRun:
    for name in run.style.split(WITHIN):
        if name in named.by_row:
            message = f"Some of the style '{name}' depends on a row, and is not applied here."
            mend = "Within a line, placeholders work only in a box, on rows that fill them in."
            return run._replace(warning=_warning(f"<{name}>", message, mend))
    return run


def _part(run: TextRun, text: str) -> TextRun:
    return run._replace(text=with_origin_of(run.text, text))


def _with_keywords(
    runs: Sequence[TextRun], keywords: tuple[tuple[str, str], ...]
) -> Iterator[TextRun]:
    """A keyword is found even if bold or a tag starts within it."""
    pattern, styles = _keyword_pattern(keywords)
    texts = [ICON_PLACE if run.is_icon else run.text for run in runs]
    names: list[tuple[str, ...]] = [()] * sum(map(len, texts))
    for found in pattern.finditer("".join(texts)):
        names[found.start() : found.end()] = [styles[(found.lastindex or 1) - 1]] * len(found[0])
    start = 0
    for run, text in zip(runs, texts, strict=True):
        own, start = names[start : start + len(text)], start + len(text)
        if run.is_icon or not any(own):
            yield run
            continue
        cuts = [at for at in range(1, len(own)) if own[at] != own[at - 1]]
        for first, last in pairwise([0, *cuts, len(own)]):
            outer = [name for name in run.style.split(WITHIN) if name]
            style = WITHIN.join([*outer, *(name for name in own[first] if name not in outer)])
            yield _part(run, text[first:last])._replace(style=style)


@lru_cache(maxsize=8)
def _keyword_pattern(
    keywords: tuple[tuple[str, str], ...],
) -> tuple[re.Pattern[str], list[tuple[str, ...]]]:
    """A pattern with a group for each keyword, longest first; and the styles of each group."""
    styles: dict[str, tuple[str, ...]] = {}
    for word, name in sorted(keywords, key=lambda each: -len(each[0])):
        styles[word] = (*styles.get(word, ()), name)
    # A capital tells the keyword Draw from the verb, so only a lower-case one takes any case.
    spellings = (
        f"((?i:{_spelt(word)}))" if word.islower() else f"({_spelt(word)}|{_spelt(word.upper())})"
        for word in styles
    )
    # Each end must have something other than a letter on one side of it.
    edge = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"
    return re.compile(f"{edge}(?:{'|'.join(spellings)}){edge}"), list(styles.values())


def _spelt(word: str) -> str:
    marks = "\u00ad?" if word.isascii() else _VOWEL_MARKS
    return "".join("[ \u00a0]+" if c == " " else re.escape(c) + marks for c in word)
