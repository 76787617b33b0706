"""Have bots play a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any

from pnp.api.game import GameLike, loaded
from pnp.api.layouts import check, check_numbers, fresh_seed
from pnp.layouts.layout import Layout
from pnp.playtesting.findings import findings
from pnp.playtesting.runner import Runner, Series
from pnp.playtesting.series import (
    USUAL_GAMES,
    check_playable,
    play_series,
    seat_bots,
    variant_names,
)
from pnp.progress import no_progress


def playtest(
    game: GameLike,
    layout: Layout | Mapping[str, Any] | str | PathLike[str] | None = None,
    *,
    games: int = USUAL_GAMES,
    seed: int | None = None,
    bots: str | Sequence[str] = "greedy",
    variants: str | Iterable[str] = (),
    style: str | None = None,
    jobs: int | None = None,
    log: Callable[[Mapping[str, Any]], object] | None = None,
) -> dict[str, Any]:
    """The report that `pnp playtest --json` prints.

    `layout` takes what `check` takes; without one, each game gets a fresh layout in `style`.
    `bots` is one name for all seats, or one for each. `log` is called with each game's record.
    """
    check_numbers(games=(games, 1), seed=(seed, 0), jobs=(jobs, 1))
    source = (game := loaded(game))._source
    names = variant_names(variants)
    source.game.engine(names)
    judged = None if layout is None else check(game, layout)
    if judged:
        check_playable(judged, None)
    players = judged.players if judged else game.players
    seats = seat_bots(bots, source.resolved(players).engine(names).seats)
    seed = fresh_seed() if seed is None else seed
    series = Series(players, seats, seed, names, judged, style, log is not None)
    with Runner(source, jobs) as runner:
        results = play_series(runner, series, games, no_progress, log)
    told = findings(results, source.game.context.words)
    return results.record() | {"findings": [finding._asdict() for finding in told]}
