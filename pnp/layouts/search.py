"""Draw layouts until there are enough, with no repeats and no endless search."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from pnp.layouts.generator import GRADES, Generator, Request, Sampler
from pnp.layouts.layout import Layout
from pnp.layouts.mechanism import Mechanism
from pnp.problems import InputError, Problem, RefusedError

#: Builds the error for a failed search, from the number found and whether it was finding repeats.
GiveUp = Callable[[int, bool], Problem]


def search(
    mechanism: Mechanism, request: Request, count: int, seed: int, tries: int | None = None
) -> Iterator[Layout]:
    """Stream `count` different layouts. Only their codes stay in memory."""
    generator = mechanism.generator
    if not generator.has_grades and (request.steps or request.difficulty):
        message = "This game's layouts have no route length to ask for."
        raise InputError(Problem("usage", message, "Leave out --steps and --difficulty."))
    mechanism.judge.limits(request.tolerance)  # refuses one that does not apply
    try:
        sampler = generator.sampler(request)
    except RefusedError as error:
        found = f"Found 0 of {count:,}."
        problems = (replace(p, message=f"{found} {p.message}") for p in error.problems)
        raise RefusedError(*problems) from None

    def give_up(found: int, repeated: bool) -> Problem:
        mend = "Ask for fewer, or allow more --tries." if repeated else generator.advice(request)
        return _exhausted(found, count, max_attempts, repeated, request, mend)

    max_attempts = tries or generator.max_attempts
    return _distinct(
        sampler, Random(seed), count, max_attempts, set(), give_up, 0, generator.repeat_cost
    )


def card_layouts(generator: Generator, count: int, seed: int) -> list[Layout]:
    """Layouts for a set of cards, easy to hard, with a third of each grade where they occur."""
    random = Random(seed)
    layouts = generator.fixed_layouts()[:count]
    seen = {layout.code for layout in layouts}
    share = (count - len(layouts)) // len(GRADES)

    def give_up(found: int, repeated: bool) -> Problem:
        mend = "Lower setup.cards." if repeated else generator.card_advice()
        return _exhausted(found, count, max_attempts, repeated, Request(), mend)

    max_attempts = generator.max_attempts
    for grade in GRADES if generator.has_grades else ():
        with suppress(RefusedError):
            sampler = generator.sampler(Request(difficulty=grade))
            layouts.extend(_distinct(sampler, random, share, max_attempts // 5, seen, give_up))
    sampler = generator.sampler(Request())
    rest = len(layouts), generator.repeat_cost
    layouts.extend(_distinct(sampler, random, count, max_attempts, seen, give_up, *rest))
    return sorted(layouts, key=lambda layout: GRADES.index(layout.grade or GRADES[0]))


def _distinct(
    sampler: Sampler,
    random: Random,
    count: int,
    tries: int,
    seen: set[str | None],
    give_up: GiveUp,
    found: int = 0,
    repeat_cost: float = 1,
) -> Iterator[Layout]:
    while found < count:
        spent, repeated = 0.0, False
        while (layout := sampler(random)) is None or not layout.fair or layout.code in seen:
            is_repeat = layout is not None and layout.code in seen
            spent, repeated = spent + (repeat_cost if is_repeat else 1), repeated or is_repeat
            if spent >= tries:
                raise RefusedError(give_up(found, repeated))
        seen.add(layout.code)
        found += 1
        yield layout


def _exhausted(
    found: int, count: int, tries: int, repeated: bool, request: Request, mend: str
) -> Problem:
    wanted = ["legal", "proved solvable", "fair"]
    if request.difficulty:
        wanted.append(request.difficulty)
    if steps := request.steps:
        wanted.append(f"{str(steps).replace('–', ' to ')} steps long")
    reason = f"none was {', '.join(wanted[:-1])} and {wanted[-1]}"
    if repeated:
        reason = "every layout that met the request was a repeat"
    spent = "1 try" if tries == 1 else f"{tries:,} tries"
    message = f"Found {found:,} of {count:,}, then no new layout in {spent}: {reason}."
    return Problem("exhausted", message, mend, details={"found": found})
