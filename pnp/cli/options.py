"""Options that several commands share."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

import click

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


def with_game_name(command: Command) -> Command:
    """Adds GAME and its options. The command gets `name`, and `loading` for `load`."""

    @click.argument("name", metavar="GAME")
    @click.option("--players", type=int, metavar="N", help="[default: the most the game takes]")
    @click.option("--edition", metavar="NAME", help="One of the spec's editions, such as quick.")
    @click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="KEY=VALUE",
        help="Change the spec, as in parts.walls.count=50. Repeatable.",
    )
    @click.option(
        "--allow",
        multiple=True,
        metavar="FOLDER",
        help="Let the spec read files in this folder too. Repeatable.",
    )
    @wraps(command)
    def run(name: str, settings: Iterable[str], **options: Any) -> None:
        from pnp.spec.overrides import parse_setting

        loading = {key: options.pop(key) for key in ("players", "edition", "allow")}
        command(name, {**loading, "settings": dict(map(parse_setting, settings))}, **options)

    return run


def with_game(command: Command) -> Command:
    """The same, handing the command the loaded game."""

    @wraps(command)
    def run(name: str, loading: dict[str, Any], **options: Any) -> None:
        from pnp.api.game import load

        command(load(name, **loading), **options)

    return with_game_name(run)


def say(message: str) -> None:
    click.echo(message, err=True)
