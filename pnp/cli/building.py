"""The commands that list games and write documents."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli.options import Command, say, with_game
from pnp.cli.printing import with_printing
from pnp.problems import counted

if TYPE_CHECKING:
    from pnp.api.game import Game
    from pnp.api.printing import PrintOptions


def _writing_options(command: Command) -> Command:
    options = (
        click.option(
            "--out",
            type=click.Path(path_type=Path),
            default="output",
            metavar="DIR",
            show_default=True,
            help="Files go in DIR/GAME/.",
        ),
        click.option(
            "--format",
            "formats",
            default="pdf,svg",
            metavar="LIST",
            show_default=True,
            help="Any of pdf, svg and png.",
        ),
        click.option(
            "--seed",
            type=click.IntRange(min=0),
            default=1,
            metavar="N",
            show_default=True,
            help="Picks the setups.",
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.command("list")
def list_games() -> None:
    """List the built-in games."""
    from pnp.api.game import built_in_games, load

    for name in built_in_games():
        design = load(name)._design
        players = f"{design.player_range.least}-{design.player_range.most} players"
        click.echo(f"{name:<18}{players:<13}{design.spec.tagline}")


@click.command()
@with_game
@_writing_options
@with_printing
def build(game: "Game", **options: Any) -> None:
    """Write a game's kit, rulebook and setup cards."""
    _write(game, **options)


@click.command()
@with_game
@_writing_options
@with_printing
def rules(game: "Game", **options: Any) -> None:
    """Write just the rulebook."""
    _write(game, documents=["rulebook"], **options)


def _write(game: "Game", printing: "PrintOptions", **options: Any) -> None:
    from pnp.api import building

    done = building.build(game, **options, **printing)
    for warning in done.warnings:
        say(f"warning: {warning}")
    for note in done.notes:
        say(note)
    say(f"{game.title}: written to {done.folder}")
    for name, pages in done.pages.items():
        kinds = sorted({file.suffix[1:] for file in done.files if file.name.startswith(name)})
        say(f"  {name:<10}{counted(pages, 'page'):<10}{', '.join(kinds)}")
    if "kit" in done.pages:
        say("Print at 100% (actual size). The kit's first page has the settings and a scale check.")
