"""Who plays: the player count, and each seat's name, colour and symbol."""

from contextlib import suppress

from pnp.origins import derived
from pnp.parts.part import Seat
from pnp.problems import Place, Problem
from pnp.spec import model
from pnp.spec.tree import Tree
from pnp.spec.values import Span
from pnp.spec.words import Words
from pnp.themes.theme import Theme


def read_player_range(tree: Tree) -> Span:
    """Read ahead of validation, because other options depend on it."""
    with suppress(ValueError):
        return model.parse_players(tree.get("players"))
    seats = tree.get("seats")
    return Span(1, min(len(seats), model.MAX_PLAYERS) if isinstance(seats, dict) and seats else 1)


def settle_players(tree: Tree, allowed: Span, asked: int | None) -> int:
    if asked is None or allowed.holds(asked):
        return asked or allowed.most
    takes = f"{allowed.least} to {allowed.most}" if allowed.least < allowed.most else allowed.most
    message = f"This game is for {takes}, not {asked}."
    mend = "Give a number of players that it takes."
    tree.problems.append(Problem("usage", message, mend, Place("--players")))
    return allowed.most


def settle_seats(
    spec: model.Spec, allowed: Span, theme: Theme, words: Words, tree: Tree
) -> tuple[Seat, ...]:
    if 0 < len(spec.seats) < allowed.most:
        message = f"There are {len(spec.seats)} seats for up to {allowed.most} players."
        tree.problems.append(
            Problem("value", message, "Add seats, or lower 'players'.", tree.place("seats"))
        )
    listed = list(spec.seats.items())
    seats = []
    for index in range(allowed.most):
        usual = {key: words(f"seats.{index + 1}.{key}") for key in ("team", "colour", "icon")}
        name, given = (
            listed[index] if index < len(listed) else (usual["team"].lower(), model.Seat())
        )
        try:
            colour = theme.colour(given.colour or usual["colour"])
        except ValueError as error:
            colour = theme.palette.ink
            tree.problems.append(
                Problem("value", str(error), "", tree.place("seats", name, "colour"))
            )
        seats.append(
            Seat(
                name,
                given.team or derived(name.capitalize(), name),
                colour,
                given.icon or usual["icon"],
                given.name,
            )
        )
    return tuple(seats)
