"""Have bots play a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any

from pnp.api.game import GameLike, loaded
from pnp.api.layouts import check, check_numbers, fresh_seed
from pnp.layouts.layout import Layout
from pnp.playtesting.findings import report_record
from pnp.playtesting.runner import Runner
from pnp.playtesting.series import USUAL_GAMES, plan_series, play_series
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
    source.game.engine()
    judged = None if layout is None else check(game, layout)
    seed = fresh_seed() if seed is None else seed
    series = plan_series(source, judged, bots, variants, seed, style)
    with Runner(source, jobs) as runner:
        results = play_series(runner, series, games, no_progress, log)
    return report_record(results, source.game.context.words)
