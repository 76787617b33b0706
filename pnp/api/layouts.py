"""Generate and check layouts."""

import secrets
from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from pnp.api.game import GameLike, loaded
from pnp.game.judging import entries_in_file, entries_in_text, is_file, judge
from pnp.layouts.files import entry_from_record
from pnp.layouts.generator import GRADES, Request
from pnp.layouts.layout import Layout
from pnp.layouts.search import search
from pnp.problems import InputError, Place, Problem, excerpt, suggest
from pnp.spec.values import Span, parse_span


def generate(
    game: GameLike,
    count: int = 1,
    *,
    seed: int | None = None,
    style: str | None = None,
    tolerance: int | None = None,
    steps: int | tuple[int, int] | str | None = None,
    difficulty: str | None = None,
    tries: int | None = None,
) -> Iterator[Layout]:
    """Stream different layouts, each legal, solvable and fair.

    `steps` is a route length or an inclusive range that every seat must meet. Raises
    RefusedError, at once or part-way, when no new layout turns up in `tries` tries.
    """
    if difficulty is not None and difficulty not in GRADES:
        message = f"There is no difficulty {excerpt(difficulty)}."
        raise InputError(Problem("usage", message, suggest(difficulty, GRADES)))
    check_numbers(count=(count, 0), seed=(seed, 0), tries=(tries, 1))
    request = Request(style, tolerance, _span(steps), difficulty)
    mechanism = loaded(game)._resolved.needed_mechanism()
    return search(mechanism, request, count, fresh_seed() if seed is None else seed, tries)


def check(
    game: GameLike,
    layout: Layout | Mapping[str, Any] | str | PathLike[str],
    *,
    fair: bool = False,
    tolerance: int | None = None,
) -> Layout:
    """Judge one layout: a record, a Layout, a code, the text of a layout file, or a Path to one.

    A faulty layout is not an error: it comes back with its `problems`. With `fair`, favouring
    a seat counts as one of them.
    """
    source = loaded(game)._source
    if isinstance(layout, Layout | Mapping):
        record = layout.record() if isinstance(layout, Layout) else layout
        entries = [entry_from_record(record, source.game.needed_mechanism())]
    elif isinstance(layout, str) and not is_file(layout):
        entries = list(entries_in_text(source, layout, "the layout"))
    else:
        entries = list(entries_in_file(source, Path(layout)))
    if len(entries) > 1:
        message = f"There are {len(entries)} layouts here."
        raise InputError(Problem("usage", message, "Check them one at a time.", entries[1].place))
    return judge(source, entries[0], fair=fair, tolerance=tolerance)


def check_numbers(**named: tuple[int | None, int]) -> None:
    """Each is an argument, and the least that it may be."""
    for name, (number, least) in named.items():
        if number is not None and number < least:
            raise InputError(Problem("usage", f"The {name} is {number}.", f"Give {least} or more."))


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def _span(steps: int | tuple[int, int] | str | None) -> Span | None:
    try:
        text = "-".join(map(str, steps)) if isinstance(steps, tuple) else str(steps)
        return None if steps is None else parse_span(text)
    except ValueError as error:
        raise InputError(Problem("usage", str(error), "", Place("--steps"))) from None
