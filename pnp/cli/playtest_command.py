"""The command that has bots play a game."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli.layout_commands import layout_entries
from pnp.cli.options import bots_option, number_option, say, variant_option, with_game
from pnp.cli.progress import progress_line

if TYPE_CHECKING:
    from pnp.api.game import Game
    from pnp.layouts.layout import Layout


@click.command()
@with_game
@click.argument("sources", metavar="[LAYOUT]...", nargs=-1)
@number_option("--games", least=1, help="How many to play, on each layout.  [default: 400]")
@number_option("--seed", least=0, help="Play the same games again.")
@bots_option
@variant_option
@click.option("--style", metavar="NAME", help="Of the fresh layouts, as in 'pnp layout'.")
@number_option("--jobs", least=1, help="How many games to play at once.  [default: every core]")
@click.option("--json", "as_json", is_flag=True, help="Print JSON Lines, a line a layout.")
@click.option(
    "--log", type=click.Path(path_type=Path), metavar="FILE", help="Save the games, one a line."
)
def playtest(
    game: "Game",
    sources: tuple[str, ...],
    games: int | None,
    seed: int | None,
    bots: str | None,
    variants: tuple[str, ...],
    style: str | None,
    jobs: int | None,
    as_json: bool,
    log: Path | None,
) -> None:
    """Have bots play, and report who wins and how.

    A LAYOUT is what 'pnp check' takes. Without one, each game gets a fresh layout.
    """
    import json

    from pnp.api.layouts import fresh_seed
    from pnp.cli.playtest_report import playtest_text
    from pnp.game.judging import judge
    from pnp.output import publish
    from pnp.playtesting.findings import findings
    from pnp.playtesting.runner import Runner, Series
    from pnp.playtesting.series import (
        USUAL_GAMES,
        check_playable,
        play_series,
        seat_bots,
        variant_names,
    )

    source, names = game._source, variant_names(variants)
    source.game.engine(names)
    layouts: list[Layout | None] = []
    for entry in (entry for name in sources for entry in layout_entries(game, name)):
        layouts.append(judged := judge(source, entry))
        check_playable(judged, entry.place)
    if seed is None:
        seed = fresh_seed()
        say(f"Seed {seed}: add --seed {seed} to play these games again.")
    words, lines = source.game.context.words, list[bytes]()
    with Runner(source, jobs) as runner:
        for layout in layouts or [None]:
            players = layout.players if layout else game.players
            seats = seat_bots(bots or "greedy", source.resolved(players).engine(names).seats)
            series = Series(players, seats, seed, names, layout, style, log is not None)
            with progress_line() as progress:
                results = play_series(
                    runner,
                    series,
                    games or USUAL_GAMES,
                    progress,
                    lambda record: lines.append(json.dumps(record).encode() + b"\n"),
                )
            told = {"findings": [finding._asdict() for finding in findings(results, words)]}
            text = playtest_text(game.title, results, words)
            sys.stdout.write(json.dumps(results.record() | told) + "\n" if as_json else text)
    if log:
        publish(log.parent, [(log.name, iter(lines))], reads=source.folders.looked_up)
