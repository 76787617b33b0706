"""Options that several commands share."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from pnp.api.game import Game

Command = Callable[..., None]

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print JSON Lines, a line a layout."
)
tolerance_option = click.option(
    "--tolerance",
    type=click.IntRange(min=0),
    metavar="N",
    help="How many steps the seats' routes may differ by.  [default: the spec's]",
)


def with_game(command: Command) -> Command:
    """Adds GAME, --players and --set, and hands the command the loaded game."""

    @click.argument("name", metavar="GAME")
    @click.option("--players", type=int, metavar="N", help="[default: the most the game takes]")
    @click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="KEY=VALUE",
        help="Change the spec, as in parts.walls.count=50. Repeatable.",
    )
    @wraps(command)
    def run(name: str, players: int | None, settings: Iterable[str], **options: Any) -> None:
        command(_load(name, players, settings), **options)

    return run


def say(message: str) -> None:
    click.echo(message, err=True)


def _load(name: str, players: int | None, settings: Iterable[str]) -> "Game":
    from pnp.api.game import load
    from pnp.spec.overrides import parse_setting

    return load(name, players=players, settings=dict(map(parse_setting, settings)))
