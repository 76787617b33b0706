"""Generate and check layouts."""

import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from pnp.api.game import Game, GameLike, loaded, mechanism_of
from pnp.layouts.codes import looks_like_code
from pnp.layouts.files import MAX_LAYOUT_BYTES, complete, entry_from, read_entries
from pnp.layouts.layout import Layout
from pnp.layouts.mechanism import GRADES, Entry, Mechanism, Request
from pnp.layouts.search import search
from pnp.problems import (
    InputError,
    Place,
    PnpError,
    Problem,
    RefusedError,
    counted,
    excerpt,
    suggest,
)
from pnp.spec.files import read_text
from pnp.spec.values import Span, parse_span, parse_whole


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
    for name, number, least in (("count", count, 0), ("seed", seed, 0), ("tries", tries, 1)):
        if number is not None and number < least:
            raise InputError(Problem("usage", f"The {name} is {number}.", f"Give {least} or more."))
    request = Request(style, tolerance, _span(steps), difficulty)
    mechanism = mechanism_of(loaded(game)._design)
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
    ready = loaded(game)
    if isinstance(layout, Layout | Mapping):
        record = layout.record() if isinstance(layout, Layout) else layout
        entries = [entry_from(record, mechanism_of(ready._design))]
    elif isinstance(layout, str) and not _is_file(layout):
        entries = list(entries_in_text(ready, layout, "the layout"))
    else:
        entries = list(entries_in_file(ready, Path(layout)))
    if len(entries) > 1:
        message = f"There are {len(entries)} layouts here."
        raise InputError(Problem("usage", message, "Check them one at a time.", entries[1].place))
    return judge(ready, entries[0], fair=fair, tolerance=tolerance)


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def entries_in_text(game: Game, text: str, name: str) -> Iterator[Entry]:
    return read_entries(text, name, mechanism_of(game._design))


def entries_in_file(game: Game, path: Path) -> Iterator[Entry]:
    return entries_in_text(game, read_text(path, MAX_LAYOUT_BYTES), str(path))


def entries_named(game: Game, name: str) -> Iterator[Entry]:
    """The layouts in a file; or, if there is no such file, a layout or a code typed in full."""
    if not _is_file(name) and "." not in name:
        if typed := mechanism_of(game._design).read_freehand(name, "typed"):
            return iter(typed)
        if looks_like_code(name):
            return iter([Entry({"code": name})])
    return entries_in_file(game, Path(name))


def judge(game: Game, entry: Entry, *, fair: bool = False, tolerance: int | None = None) -> Layout:
    try:
        mechanism = mechanism_for(game, _players(game, entry))
        tolerance = mechanism.tolerance(tolerance)
        layout = mechanism.judge(complete(entry, mechanism), tolerance)
    except InputError as error:
        raise InputError(
            *(_with_players(game, entry, p.at(entry.place)) for p in error.problems)
        ) from None
    if fair and layout.solvable and not layout.fair:
        return replace(layout, problems=(*layout.problems, mechanism.unfairness(layout, tolerance)))
    return layout


def rebuild(
    game: Game, entries: Iterable[Entry], style: str | None, tolerance: int | None
) -> list[Layout]:
    """Stored layouts as their cards show them. A saved style counts unless another is asked for.

    Raises RefusedError, with every fault of every layout, unless all can be played.
    """
    layouts, faults = [], []
    for entry in entries:
        layout = judge(game, entry, tolerance=tolerance)
        faults += [problem.at(entry.place) for problem in layout.problems]
        if layout.problems and (players := _players_that_suit(game, entry)):
            message = f"This layout works for {counted(players, 'player')}."
            faults.append(Problem("players", message, f"Use --players {players}.", entry.place))
        saved = entry.fields.get("style")
        try:
            mechanism = mechanism_for(game, layout.players)
            layouts.append(mechanism.graded(layout, style or (str(saved) if saved else None)))
        except InputError as error:
            raise InputError(*(p if style else p.at(entry.place) for p in error.problems)) from None
    if faults:
        raise RefusedError(*faults)
    return layouts


def mechanism_for(game: Game, players: int) -> Mechanism:
    return mechanism_of(game._source.design(players))


def _players(game: Game, entry: Entry) -> int:
    written = entry.fields.get("players")
    if game._asked is not None:
        return game.players
    if written is None:
        mechanism = mechanism_of(game._design)
        shown = mechanism.seated(complete(entry, mechanism))
        return shown if shown and game._design.player_range.holds(shown) else game.players
    try:
        return parse_whole(str(written), *game._design.player_range)
    except ValueError as error:
        raise InputError(Problem("value", f"players: {error}", "", entry.place)) from None


def _with_players(game: Game, entry: Entry, problem: Problem) -> Problem:
    if problem.kind == "code-grid" and (players := _players_that_suit(game, entry)):
        return replace(problem, mend=f"Use --players {players}.")
    return problem


def _players_that_suit(game: Game, entry: Entry) -> int | None:
    """The most players for whom a layout is sound: a code does not say whom it was drawn for."""
    for players in reversed(game._design.player_range.numbers()):
        with suppress(PnpError):
            mechanism = mechanism_for(game, players)
            if mechanism.judge(complete(entry, mechanism)).solvable:
                return players
    return None


def _span(steps: int | tuple[int, int] | str | None) -> Span | None:
    try:
        text = "-".join(map(str, steps)) if isinstance(steps, tuple) else str(steps)
        return None if steps is None else parse_span(text)
    except ValueError as error:
        raise InputError(Problem("usage", str(error), "", Place("--steps"))) from None


def _is_file(name: str) -> bool:
    try:
        return Path(name).is_file()
    except (OSError, ValueError):
        return False
