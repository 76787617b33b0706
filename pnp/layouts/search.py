"""Draw layouts until there are enough, with no repeats and no endless search."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from pnp.layouts.layout import Layout
from pnp.layouts.mechanism import GRADES, Mechanism, Request, Sampler
from pnp.problems import InputError, Problem, RefusedError


def search(
    mechanism: Mechanism, request: Request, count: int, seed: int, tries: int | None = None
) -> Iterator[Layout]:
    """Stream `count` different layouts. Only their codes are kept."""
    if not mechanism.has_grades and (request.steps or request.difficulty):
        message = "This game's layouts have no route length to ask for."
        raise InputError(Problem("usage", message, "Leave out --steps and --difficulty."))
    try:
        sampler = mechanism.sampler(request)
    except RefusedError as error:
        found = f"Found 0 of {count:,}."
        raise RefusedError(
            *(replace(p, message=f"{found} {p.message}") for p in error.problems)
        ) from None
    return _distinct(sampler, Random(seed), count, tries or mechanism.patience, set())


def deck(mechanism: Mechanism, count: int, seed: int) -> list[Layout]:
    """Layouts for a set of cards, easy to hard, with a third of each grade where they occur."""
    random = Random(seed)
    layouts = mechanism.classics()[:count]
    seen = {layout.code for layout in layouts}
    share = (count - len(layouts)) // len(GRADES)
    for grade in GRADES if mechanism.has_grades else ():
        with suppress(RefusedError):
            sampler = mechanism.sampler(Request(difficulty=grade))
            layouts.extend(_distinct(sampler, random, share, mechanism.patience // 5, seen))
    layouts.extend(
        _distinct(
            mechanism.sampler(Request()), random, count, mechanism.patience, seen, len(layouts)
        )
    )
    return sorted(layouts, key=lambda layout: GRADES.index(layout.grade or GRADES[0]))


def _distinct(
    sampler: Sampler, random: Random, count: int, tries: int, seen: set[str | None], found: int = 0
) -> Iterator[Layout]:
    while found < count:
        repeats = 0
        for _ in range(tries):
            layout = sampler(random)
            if layout is None:
                continue
            if layout.code not in seen:
                break
            repeats += 1
        else:
            raise RefusedError(_exhausted(found, count, tries, repeats))
        seen.add(layout.code)
        found += 1
        yield layout


def _exhausted(found: int, count: int, tries: int, repeats: int) -> Problem:
    if repeats:
        reason = "every layout that met the request was a repeat"
        mend = "Ask for fewer, or use a larger board."
    else:
        reason = "none was solvable, fair and of the length asked for"
        mend = (
            "Allow more --tolerance, a wider --steps, another --style, fewer walls or more --tries."
        )
    message = f"Found {found:,} of {count:,}, then no new layout in {tries:,} tries: {reason}."
    return Problem("exhausted", message, mend, details={"found": found})
