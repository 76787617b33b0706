"""Checks what a playtest asks for, and plays it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pnp.engines.bots import BOTS
from pnp.game.source import GameSource
from pnp.layouts.generator import Request
from pnp.layouts.layout import Layout
from pnp.playtesting.results import Results
from pnp.playtesting.runner import Runner, Series
from pnp.problems import InputError, Place, Problem, RefusedError, counted, excerpt, suggest
from pnp.progress import Progress

USUAL_GAMES = 400


def seat_bots(asked: str | Sequence[str], seats: Sequence[str]) -> tuple[str, ...]:
    """A bot for each seat, from one name for all or one for each."""
    written = asked.split(",") if isinstance(asked, str) else asked
    names = tuple(name.strip().lower() for name in written)
    for name in names:
        if name not in BOTS:
            message = f"There is no bot {excerpt(name)}."
            raise InputError(Problem("usage", message, suggest(name, BOTS), Place("--bots")))
    if len(names) not in (1, len(seats)):
        message = f"{counted(len(names), 'bot')} cannot fill {counted(len(seats), 'seat')}."
        mend = f"Name one for all, or one each for {', '.join(seats)}; or change --players."
        raise InputError(Problem("usage", message, mend, Place("--bots")))
    return names * (len(seats) // len(names))


def plan_series(
    source: GameSource,
    layout: Layout | None,
    bots: str | Sequence[str],
    variants: str | Iterable[str],
    seed: int,
    style: str | None = None,
    place: Place | None = None,
) -> Series:
    """A layout need only be legal, since players may change what makes it unsolvable.

    `place` is where it was written. Raises InputError or RefusedError if it cannot be played.
    """
    if layout and not layout.legal:
        raise RefusedError(*(problem.at(place) for problem in layout.problems))
    players = layout.players if layout else source.game.context.players
    names = tuple(dict.fromkeys([variants] if isinstance(variants, str) else variants))
    engine = source.resolved(players).engine(names)
    if style is not None:
        if layout:
            message, mend = "A style is for fresh layouts.", "Leave out the style or the layout."
            raise InputError(Problem("usage", message, mend, Place("--style")))
        source.mechanism(players).generator.sampler(Request(style))  # refuses an unknown one
    return Series(players, seat_bots(bots, engine.seats), seed, names, layout, style)


def play_series(
    runner: Runner,
    series: Series,
    games: int,
    progress: Progress,
    log: Callable[[Mapping[str, Any]], object] | None = None,
) -> Results:
    results = Results(runner.source.game.name, runner.engine(series), series)
    progress("Playing", 0, games)
    for match in runner.matches(replace(series, log=log is not None), games):
        results.add(match)
        progress("Playing", results.games, games)
        if log and match.log:
            log({**match.log, "variants": list(series.variants)})
    return results
