"""The command that has bots play a game."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import click

from pnp.cli.layout_commands import layout_entries
from pnp.cli.options import number_option, out_option, say, with_bots, with_game
from pnp.cli.print_options import print_option
from pnp.cli.progress import progress_line
from pnp.problems import counted

if TYPE_CHECKING:
    from pnp.api.game import Game
    from pnp.playtesting.results import Results
    from pnp.playtesting.runner import Series
    from pnp.sheets.print_options import PrintOptions


@click.command()
@with_game
@click.argument("sources", metavar="[LAYOUT]...", nargs=-1)
@number_option("--seed", least=0, help="Play the same games again.")
@with_bots
@click.option("--style", metavar="NAME", help="Of the fresh layouts, as in 'pnp layout'.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON Lines, a line a layout.")
@click.option(
    "--log", type=click.Path(path_type=Path), metavar="FILE", help="Save the games, one a line."
)
@out_option("REPORT.pdf", "Save the report with charts, as .pdf, .svg or .png.")
@print_option("paper")
@print_option("ink")
def playtest(
    game: "Game",
    sources: tuple[str, ...],
    seed: int | None,
    games: int | None,
    bots: str | None,
    variants: tuple[str, ...],
    jobs: int | None,
    style: str | None,
    as_json: bool,
    log: Path | None,
    out: Path | None,
    **printing: str | None,
) -> None:
    """Have bots play, and report who wins and how.

    A LAYOUT is what 'pnp check' takes. Without one, each game gets a fresh layout.
    """
    from pnp.api.layouts import fresh_seed
    from pnp.api.playtest_files import check_paths, save_log, save_report
    from pnp.game.judging import judge
    from pnp.playtesting.series import plan_series
    from pnp.sheets.print_options import print_settings

    source, used_seed = game._source, fresh_seed() if seed is None else seed
    source.game.engine(variants)
    given = {name: value for name, value in printing.items() if value is not None}
    settings = print_settings(**cast("PrintOptions", given))
    check_paths(source, log, out, [Path(name) for name in sources])
    entries = [entry for name in sources for entry in layout_entries(game, name)]
    asked = bots or "greedy", variants, used_seed, style
    planned = [plan_series(source, judge(source, entry), *asked, entry.place) for entry in entries]
    planned = planned or [plan_series(source, None, *asked)]
    if seed is None:
        say(f"Seed {used_seed}: add --seed {used_seed} to play these games again.")
    records: list[Mapping[str, Any]] | None = [] if log else None
    every = list(_reported(game, planned, games, jobs, records, as_json=as_json))
    if log and records:
        save_log(source, records, log)
        say(f"Wrote {counted(len(records), 'game')} to {log}")
    if out:
        say(f"Wrote the report to {', '.join(map(str, save_report(source, every, out, settings)))}")


def _reported(
    game: "Game",
    planned: Sequence["Series"],
    games: int | None,
    jobs: int | None,
    records: list[Mapping[str, Any]] | None,
    *,
    as_json: bool,
) -> Iterator["Results"]:
    """Plays each series and prints its report. The games are added to `records`."""
    import json

    from pnp.cli.playtest_report import playtest_text
    from pnp.playtesting.findings import report_record
    from pnp.playtesting.runner import Runner
    from pnp.playtesting.series import USUAL_GAMES, play_series

    words, log = game._resolved.context.words, None if records is None else records.append
    with Runner(game._source, jobs) as runner:
        for number, series in enumerate(planned):
            with progress_line() as progress:
                results = play_series(runner, series, games or USUAL_GAMES, progress, log)
            if as_json:
                sys.stdout.write(json.dumps(report_record(results, words)) + "\n")
            else:
                sys.stdout.write("\n" * bool(number) + playtest_text(game.title, results, words))
            sys.stdout.flush()
            yield results
