"""Validate a spec against the models of its parts and its setup, reporting every fault at once."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from pnp.drawing.icons import find_icon
from pnp.layouts import MECHANISMS
from pnp.layouts.mechanism import Table
from pnp.parts import KINDS
from pnp.parts.part import PIECE_VALUES, CountedPart, Design, Part, Seat
from pnp.problems import InputError, Place, Problem, closest, excerpt, suggest
from pnp.resources import TEMPLATES
from pnp.spec import model
from pnp.spec.options import Options, Vocabularies, dotted, validate
from pnp.spec.placeholders import column_name
from pnp.spec.resolve import resolve
from pnp.spec.tree import KeyPath, Tree
from pnp.spec.values import MOST_PIECES, Span
from pnp.spec.words import Words, load_words
from pnp.themes.theme import Theme, load_theme, theme_names

Model = TypeVar("Model", bound=Options)


def design_from(path: Path, tree: Tree, asked: int | None) -> Design:
    allowed = _player_range(tree)
    players = allowed.most if asked is None else asked
    if not allowed.holds(players):
        takes = (
            f"{allowed.least} to {allowed.most}" if allowed.least < allowed.most else allowed.most
        )
        message = f"This game is for {takes}, not {players}."
        tree.problems.append(
            Problem("usage", message, "Give a number of players that it takes.", Place("--players"))
        )
        players = allowed.most
    resolve(tree, players, _early_values(tree, players), _piece_values(tree))
    theme, words = _theme(tree), load_words()
    known: Vocabularies = {"colour": theme.colour, "icon": find_icon}
    spec = validate(model.Spec, tree, (), known)
    listed = tree.get("parts") if isinstance(tree.get("parts"), dict) else {}
    found = {key: _chosen(tree, ("parts", key), "kind", KINDS, known) for key in listed}
    parts = {key: part for key, part in found.items() if part}
    setup = None
    if isinstance(tree.get("setup"), dict):
        setup = _chosen(tree, ("setup",), "mechanism", MECHANISMS, known)
    _check_references(path, tree, parts, listed)
    if spec is None or len(parts) < len(listed):
        raise _in_order(tree)
    seats = _seats(spec, allowed, theme, words, tree)
    design = Design(path.stem, spec, tree, players, allowed, seats, theme, words, parts)
    if setup:
        table = Table(path.stem, players, [seat.name for seat in design.seats], parts, tree)
        try:
            design = replace(design, mechanism=setup.bind(table), setup_cards=setup.cards)
        except InputError as error:
            tree.problems += error.problems
    _check_counts(design)
    if tree.problems:
        raise _in_order(tree)
    return design


def rules_file(spec_path: Path, name: str) -> Path | None:
    """Beside the spec, or among the built-in texts. A spec reads from nowhere else."""
    for folder in (spec_path.parent, TEMPLATES / "rules"):
        with suppress(OSError, ValueError):
            path = folder / name
            if path.resolve().is_relative_to(folder.resolve()) and path.is_file():
                return path
    return None


def _player_range(tree: Tree) -> Span:
    """Read ahead of validation, because other options depend on it."""
    with suppress(ValueError):
        return model.parse_players(tree.get("players"))
    seats = tree.get("seats")
    return Span(1, min(len(seats), model.MOST_PLAYERS) if isinstance(seats, dict) and seats else 1)


def _early_values(tree: Tree, players: int) -> dict[str, str]:
    """What a placeholder in any option may look up."""
    ahead = Tree(
        {key: tree.data[key] for key in ("title", "values") if key in tree.data}, tree.start
    )
    resolve(ahead, players, {}, {})
    values = ahead.get("values") if isinstance(ahead.get("values"), dict) else {}
    named = {f"values.{name.lower()}": str(value) for name, value in values.items()}
    return {"game.title": str(ahead.get("title") or ""), "game.seated": str(players), **named}


def _piece_values(tree: Tree) -> dict[str, list[str]]:
    """For each part, what its placeholders may look up piece by piece: its columns and more."""
    parts = tree.get("parts") if isinstance(tree.get("parts"), dict) else {}
    names = {}
    for key in parts:
        rows = tree.get("parts", key, "data")
        columns = (
            (name for row in rows if isinstance(row, dict) for name in row)
            if isinstance(rows, list)
            else ()
        )
        names[key] = list(dict.fromkeys([*map(column_name, columns), *PIECE_VALUES]))
    return names


def _theme(tree: Tree) -> Theme:
    name = tree.get("theme")
    if isinstance(name, str) and name in theme_names():
        return load_theme(name)
    if isinstance(name, str):
        message = f"There is no theme {excerpt(name)}."
        tree.problems.append(
            Problem("value", message, suggest(name, theme_names()), tree.place("theme"))
        )
    return load_theme("plain")


def _chosen(
    tree: Tree,
    path: KeyPath,
    key: str,
    names: Mapping[str, type[Model]],
    known: Vocabularies,
) -> Model | None:
    """Options whose model is picked by one of their own keys."""
    name, options = tree.get(*path, key), tree.get(*path)
    if isinstance(name, str) and name in names:
        return validate(names[name], tree, path, known)
    place = tree.place(*path, key)
    if name is not None:
        message, mend = (
            f"{dotted(path)}: there is no {key} {excerpt(str(name))}.",
            suggest(str(name), names),
        )
    else:
        message, mend = f"{dotted(path)} needs '{key}'.", f"Add one of: {', '.join(names)}."
        siblings = [other for other in tree.get(*path[:-1]) if other != path[-1]]
        if isinstance(options, dict) and (slip := closest(key, options)):
            mend, place = f"Did you mean '{key}' for '{slip}'?", tree.key_place(*path, slip)
        elif place.line is None and (meant := closest(str(path[-1]), siblings)):
            mend = f"Did you mean '{meant}'?"
    tree.problems.append(Problem("value", message, mend, place))
    return None


def _check_references(
    path: Path, tree: Tree, parts: dict[str, Part], listed: Collection[str]
) -> None:
    for key, part in parts.items():
        for option, name in part.references().items():
            if name not in listed:
                place = tree.place("parts", key, *option)
                tree.problems.append(
                    Problem(
                        "value", f"There is no part {excerpt(name)}.", suggest(name, listed), place
                    )
                )
    if tree.get("parts") == {}:
        tree.problems.append(
            Problem("missing", "There are no parts.", "List at least one.", tree.place("parts"))
        )
    rules = tree.get("rules")
    if isinstance(rules, str) and rules_file(path, rules) is None:
        message = f"There is no rules text {excerpt(rules)} in the spec's folder."
        mend = "Put the Markdown file beside the spec, or in a folder below it."
        tree.problems.append(Problem("file", message, mend, tree.place("rules")))


def _seats(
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
        colour = usual["colour"] if not given.colour or "{{" in given.colour else given.colour
        seats.append(
            Seat(
                name,
                given.team or name.capitalize(),
                theme.colour(colour),
                given.icon or usual["icon"],
            )
        )
    return tuple(seats)


def _check_counts(design: Design) -> None:
    counted = design.every(CountedPart)
    if faults := [fault for key, part in counted.items() for fault in part.miscounts(design, key)]:
        design.tree.problems += faults
        return
    total = sum(part.total(design, key) for key, part in counted.items())
    if total > MOST_PIECES:
        message = f"The kit has {total:,} pieces, over the limit of {MOST_PIECES:,}."
        design.tree.problems.append(
            Problem("limit", message, "Lower the counts.", design.tree.place("parts"))
        )


def _in_order(tree: Tree) -> InputError:
    """Top to bottom, and one problem for each place: a second is usually the first's echo."""
    first: dict[object, Problem] = {}
    for problem in tree.problems:
        echo = problem.kind in ("value", "placeholder", "limit")
        first.setdefault(
            problem.place if echo and problem.place and problem.place.line else problem, problem
        )

    def position(problem: Problem) -> tuple[int, int]:
        return (problem.place.line or 0, problem.place.column or 0) if problem.place else (0, 0)

    return InputError(*sorted(first.values(), key=position))
