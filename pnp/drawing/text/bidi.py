"""The Unicode bidirectional algorithm (UAX 9), whose rules the comments cite by number.

A character's level is odd if it reads right to left, and higher the deeper it is embedded.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

_MAX_LEVEL = 125
_MAX_BRACKETS = 63
_EMBEDDINGS = ("LRE", "RLE", "LRO", "RLO")
_ISOLATES = ("LRI", "RLI", "FSI")
_REMOVED = frozenset((*_EMBEDDINGS, "PDF", "BN"))
_NEUTRAL = frozenset(("B", "S", "WS", "ON", "PDI", *_ISOLATES))
_TRAILING = frozenset(("WS", "PDI", *_ISOLATES, *_REMOVED))
#: The side that each resolved class takes, as far as its neighbours are concerned.
_SIDE = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def first_strong_level(text: str) -> int | None:
    """1 if the first letter outside any isolate reads right to left, 0 if not; None if none."""
    return _first_strong(map(_class_of, text))


def embedding_levels(text: str, base: int) -> list[int]:
    """The level of each character in one paragraph."""
    classes = list(map(_class_of, text))
    ends = _isolate_ends(classes)
    levels, resolved = _explicit_levels(classes, ends, base)
    kept = [at for at, each in enumerate(classes) if each not in _REMOVED]
    for sequence, before, after in list(_run_sequences(kept, classes, levels, ends, base)):
        level, kinds = levels[sequence[0]], [resolved[at] for at in sequence]
        _resolve_weak(kinds, before)
        _resolve_brackets(kinds, [text[at] for at in sequence], before, _side(level))
        _resolve_neutral(kinds, before, after, _side(level))
        for at, kind in zip(sequence, kinds, strict=True):  # I1, I2
            levels[at] = level + (kind != "R" if level % 2 else {"L": 0, "R": 1}.get(kind, 2))
    for at, each in enumerate(classes):
        if each in _REMOVED:  # a joiner must stay with its letters
            levels[at] = levels[at - 1] if at else base
    is_trailing = True
    for at in reversed(range(len(text))):  # L1
        is_trailing = classes[at] in ("S", "B") or (is_trailing and classes[at] in _TRAILING)
        if is_trailing:
            levels[at] = base
    return levels


def visual_order(levels: Sequence[int]) -> list[int]:
    """The positions of one line's items, from left to right (L2)."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        turned: list[int] = []
        for turns, stretch in groupby(order, key=lambda at: levels[at] >= level):
            turned += list(stretch)[:: -1 if turns else 1]
        order = turned
    return order


def _class_of(character: str) -> str:
    return unicodedata.bidirectional(character) or "L"


def _side(level: int) -> str:
    return "R" if level % 2 else "L"


def _first_strong(classes: Iterator[str]) -> int | None:
    """P2, P3."""
    depth = 0
    for each in classes:
        if each in _ISOLATES:
            depth += 1
        elif each == "PDI":
            depth = max(0, depth - 1)
        elif not depth and each in ("L", "R", "AL"):
            return int(each != "L")
    return None


def _isolate_ends(classes: Sequence[str]) -> dict[int, int]:
    """Where each isolate that is closed ends (BD9)."""
    ends, opened = {}, []
    for at, each in enumerate(classes):
        if each in _ISOLATES:
            opened.append(at)
        elif each == "PDI" and opened:
            ends[opened.pop()] = at
    return ends


def _explicit_levels(
    classes: Sequence[str], ends: dict[int, int], base: int
) -> tuple[list[int], list[str]]:
    """The levels that embeddings and isolates give, and the classes after overrides (X1 to X8)."""
    # Each entry is a level, the class that it forces, and whether it is an isolate.
    stack = [(base, "", False)]
    levels, resolved = [], []
    isolates = lost_isolates = lost_embeddings = 0
    for at, each in enumerate(classes):
        if each == "PDI" and lost_isolates:
            lost_isolates -= 1
        elif each == "PDI" and isolates:
            while not stack.pop()[2]:
                pass
            isolates, lost_embeddings = isolates - 1, 0
        elif each == "PDF" and not lost_isolates:
            if lost_embeddings:
                lost_embeddings -= 1
            elif stack[1:] and not stack[-1][2]:
                stack.pop()
        level, forced, _ = stack[-1]
        levels.append(level)
        resolved.append(forced or each)
        if each not in _ISOLATES and each not in _EMBEDDINGS:
            continue
        is_isolate, is_lost = each in _ISOLATES, bool(lost_isolates or lost_embeddings)
        if each == "FSI" and not is_lost:
            each = "RLI" if _first_strong(iter(classes[at + 1 : ends.get(at)])) else "LRI"
        deeper = (level + 1) | 1 if each[0] == "R" else (level + 2) & ~1
        if deeper <= _MAX_LEVEL and not is_lost:
            stack.append((deeper, each[0] if each[2] == "O" else "", is_isolate))
            isolates += is_isolate
        elif is_isolate:
            lost_isolates += 1
        elif not lost_isolates:
            lost_embeddings += 1
    return levels, resolved


def _run_sequences(
    kept: list[int], classes: Sequence[str], levels: Sequence[int], ends: dict[int, int], base: int
) -> Iterator[tuple[list[int], str, str]]:
    """Each run of one level, continued past its isolates, with the sides before and after (X10)."""
    runs = [list(run) for _, run in groupby(kept, key=levels.__getitem__)]
    around = [base, *(levels[run[0]] for run in runs), base]
    waiting = {run[0]: number for number, run in enumerate(runs)}
    for first, run in enumerate(runs):
        if waiting.pop(run[0], None) is None:
            continue
        sequence, last, level = list(run), first, levels[run[0]]
        while (end := ends.get(sequence[-1], -1)) in waiting:
            last = waiting.pop(end)
            sequence += runs[last]
        after = base if classes[sequence[-1]] in _ISOLATES else around[last + 2]
        yield sequence, _side(max(level, around[first])), _side(max(level, after))


def _resolve_weak(kinds: list[str], before: str) -> None:
    """Numbers, their signs and separators, and combining marks."""
    previous = strong = before
    for at, kind in enumerate(kinds):  # W1 to W3
        if kind == "NSM":
            kind = "ON" if previous in (*_ISOLATES, "PDI") else previous
        previous, strong = kind, kind if kind in ("L", "R", "AL") else strong
        kinds[at] = "AN" if (kind, strong) == ("EN", "AL") else "R" if kind == "AL" else kind
    for at in range(1, len(kinds) - 1):  # W4
        left, kind, right = kinds[at - 1 : at + 2]
        if left == right and (left, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[at] = left
    for start, end in _stretches(kinds, frozenset(["ET"])):  # W5
        if "EN" in kinds[max(0, start - 1) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    strong = before
    for at, kind in enumerate(kinds):  # W6, W7
        strong = kind if kind in ("L", "R") else strong
        if kind in ("ES", "ET", "CS"):
            kinds[at] = "ON"
        elif (kind, strong) == ("EN", "L"):
            kinds[at] = "L"


def _resolve_brackets(kinds: list[str], text: Sequence[str], before: str, own: str) -> None:
    """Both brackets of a pair take one side (N0)."""
    for start, end in sorted(_bracket_pairs(kinds, text)):
        inside = {_SIDE[kind] for kind in kinds[start:end] if kind in _SIDE}
        if not inside:
            continue
        earlier = (_SIDE[kinds[at]] for at in reversed(range(start)) if kinds[at] in _SIDE)
        side = own if own in inside else next(earlier, before)
        for at in (start, end):
            kinds[at] = side
            while (at := at + 1) < len(text) and _class_of(text[at]) == "NSM":
                kinds[at] = side


def _bracket_pairs(kinds: Sequence[str], text: Sequence[str]) -> Iterator[tuple[int, int]]:
    """BD16."""
    opened: list[tuple[str, int]] = []
    for at, character in enumerate(text):
        if kinds[at] != "ON":
            continue
        character = unicodedata.normalize("NFC", character)[0]
        if closer := _closer_of(character):
            if len(opened) == _MAX_BRACKETS:
                return
            opened.append((closer, at))
        elif depths := [depth for depth, each in enumerate(opened) if each[0] == character]:
            yield opened[depths[-1]][1], at
            del opened[depths[-1] :]


@cache
def _closer_of(character: str) -> str:
    """Python lacks the table of brackets, but all except two lie just before their partners."""
    if unicodedata.category(character) != "Ps" or not unicodedata.mirrored(character):
        return ""
    if crossed := {"\u298d": "\u2990", "\u298f": "\u298e"}.get(character):
        return crossed
    near = (chr(ord(character) + step) for step in (1, 2))
    return next((each for each in near if unicodedata.category(each) == "Pe"), "")


def _resolve_neutral(kinds: list[str], before: str, after: str, own: str) -> None:
    """Spaces and punctuation follow their neighbours if those agree (N1, N2)."""
    for start, end in _stretches(kinds, _NEUTRAL):
        left = _SIDE[kinds[start - 1]] if start else before
        right = _SIDE[kinds[end]] if end < len(kinds) else after
        kinds[start:end] = [left if left == right else own] * (end - start)


def _stretches(kinds: Sequence[str], wanted: frozenset[str]) -> list[tuple[int, int]]:
    found, start = [], 0
    for is_wanted, stretch in groupby(kinds, key=wanted.__contains__):
        end = start + len(list(stretch))
        found += [(start, end)] * is_wanted
        start = end
    return found
