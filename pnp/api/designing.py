"""Validate a spec against the models of its parts and its setup, reporting every fault at once."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TypeVar

from pnp.api.reading import read_part
from pnp.api.reading.written import WrittenPart
from pnp.art.gallery import Gallery
from pnp.drawing.icons import find_icon
from pnp.drawing.text.fonts import font
from pnp.layouts.mechanism import SetupContext
from pnp.mechanisms import MECHANISMS
from pnp.parts import KINDS
from pnp.parts.part import CountedPart, Design, Part, Seat
from pnp.problems import InputError, Place, Problem, closest, counted, excerpt, suggest
from pnp.resources import TEMPLATES
from pnp.spec import model
from pnp.spec.folders import Folders
from pnp.spec.options import MAX_ERRORS, Options, Vocabularies, dotted, validate
from pnp.spec.resolve import resolve
from pnp.spec.tree import KeyPath, Tree, read_tree
from pnp.spec.values import MAX_PIECES, Span
from pnp.spec.words import Words, load_words
from pnp.themes.loading import theme_of
from pnp.themes.theme import Theme

MAX_PARTS = 200
Model = TypeVar("Model", bound=Options)


def design_from(path: Path, tree: Tree, asked: int | None, folders: Folders) -> Design:
    allowed = _player_range(tree)
    players = _players(tree, allowed, asked)
    words = _words(tree, folders)
    values = _early_values(tree, players)
    resolve(tree, players, values)
    theme = theme_of(tree, folders)
    gallery = Gallery(
        folders, lambda: [font(f, bold) for f in theme.families for bold in (False, True)]
    )
    theme = replace(theme, pictures=gallery.draw)
    known: Vocabularies = {"colour": theme.colour, "icon": find_icon, "picture": gallery.check}
    spec = validate(model.Spec, tree, (), known)
    listed = tree.get("parts") if isinstance(tree.get("parts"), dict) else {}
    parts: dict[str, Part] = {}
    warnings: list[Problem] = []
    made = 0
    for key in islice(listed, MAX_PARTS):
        if len(tree.problems) < MAX_ERRORS and (
            kind := _chosen(tree, ("parts", key), "kind", KINDS)
        ):
            written = WrittenPart(kind, tree, key, known)
            if part := read_part(written, folders, values):
                parts[key] = part
            warnings += written.warnings
            made += part.stated(players) if isinstance(part, CountedPart) else 0
            if made > MAX_PIECES:  # before reading any more tables
                tree.problems.append(_too_many(tree))
                raise _in_order(tree)
    setup = None
    if isinstance(tree.get("setup"), dict) and (
        way := _chosen(tree, ("setup",), "mechanism", MECHANISMS)
    ):
        setup = validate(way, tree, ("setup",), known)
    _check_references(tree, parts, listed, folders)
    if spec is None or len(parts) < len(listed):
        raise _in_order(tree)
    seats = _seats(spec, allowed, theme, words, tree)
    name = path.stem.strip(". ") or "game"
    design = Design(name, spec, tree, players, allowed, seats, theme, words, parts, gallery)
    if setup:
        table = SetupContext(name, players, [seat.name for seat in design.seats], parts, tree)
        try:
            design = replace(design, mechanism=setup.bind(table), setup_cards=setup.cards)
        except InputError as error:
            tree.problems += error.problems
    if sum(p.total(design, key) for key, p in design.every(CountedPart).items()) > MAX_PIECES:
        tree.problems.append(_too_many(tree))
    if tree.problems:
        raise _in_order(tree)
    return replace(design, warnings=tuple(warnings), notes=tuple(_table_notes(design)))


def rules_file(folders: Folders, name: str) -> Path:
    """Raises ValueError, with the mend."""
    return folders.find(name, TEMPLATES / "rules")


def _players(tree: Tree, allowed: Span, asked: int | None) -> int:
    if asked is None or allowed.holds(asked):
        return asked or allowed.most
    takes = f"{allowed.least} to {allowed.most}" if allowed.least < allowed.most else allowed.most
    message = f"This game is for {takes}, not {asked}."
    mend = "Give a number of players that it takes."
    tree.problems.append(Problem("usage", message, mend, Place("--players")))
    return allowed.most


def _words(tree: Tree, folders: Folders) -> Words:
    """Taken out of the tree, because their placeholders are not the spec's."""
    words, written = load_words(), tree.get("words")
    if isinstance(written, dict):
        words = words.replaced(tree, ("words",))
    elif written is not None:
        try:
            file = read_tree(folders.find(str(written)))
            words = words.replaced(file)
            tree.problems += file.problems
        except ValueError as error:
            tree.problems.append(Problem("file", f"words: {error}", "", tree.place("words")))
        except InputError as error:
            tree.problems += error.problems
    tree.data = {key: value for key, value in tree.data.items() if key != "words"}
    return words


def _player_range(tree: Tree) -> Span:
    """Read ahead of validation, because other options depend on it."""
    with suppress(ValueError):
        return model.parse_players(tree.get("players"))
    seats = tree.get("seats")
    return Span(1, min(len(seats), model.MAX_PLAYERS) if isinstance(seats, dict) and seats else 1)


def _early_values(tree: Tree, players: int) -> dict[str, str]:
    """What a placeholder in any option may look up."""
    ahead = Tree(
        {key: tree.data[key] for key in ("title", "values") if key in tree.data}, tree.start
    )
    resolve(ahead, players, {})
    values = ahead.get("values") if isinstance(ahead.get("values"), dict) else {}
    named = {f"values.{name.lower()}": str(value) for name, value in values.items()}
    return {"game.title": str(ahead.get("title") or ""), "game.seated": str(players), **named}


def _chosen(
    tree: Tree, path: KeyPath, key: str, names: Mapping[str, type[Model]]
) -> type[Model] | None:
    """The model that a group of options picks with one of its own keys."""
    name, options = tree.get(*path, key), tree.get(*path)
    if isinstance(name, str) and name.lower() in names:
        options[key] = name.lower()
        return names[name.lower()]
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
    tree: Tree, parts: dict[str, Part], listed: Collection[str], folders: Folders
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
    if len(listed) > MAX_PARTS:
        message = f"There are {len(listed):,} parts, over the limit of {MAX_PARTS}."
        mend = "Make like pieces one part, with a row of data each."
        tree.problems.append(Problem("limit", message, mend, tree.place("parts")))
    if isinstance(rules := tree.get("rules"), str):
        try:
            rules_file(folders, rules)
        except ValueError as error:
            tree.problems.append(Problem("file", f"rules: {error}", "", tree.place("rules")))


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
                given.team or name.capitalize(),
                colour,
                given.icon or usual["icon"],
                given.name,
            )
        )
    return tuple(seats)


def _table_notes(design: Design) -> Iterator[str]:
    for key, part in design.every(CountedPart).items():
        if (table := part.table) and table.name:
            kept = len(table.rows) + table.omitted
            chosen = f", {kept:,} chosen" if kept < table.read else ""
            yield (
                f"{key}: {counted(table.read, 'row')} read from {Path(table.name).name}{chosen}, "
                f"{counted(part.total(design, key), 'piece')} made."
            )


def _too_many(tree: Tree) -> Problem:
    message = f"The kit is over the limit of {MAX_PIECES:,} pieces."
    return Problem("limit", message, "Lower the counts.", tree.place("parts"))


def _in_order(tree: Tree) -> InputError:
    """Top to bottom, and one problem for each place: a second is usually the first's echo."""
    first: dict[object, Problem] = {}
    for problem in tree.problems:
        echo = problem.kind in ("value", "placeholder", "limit") and "row" not in problem.details
        first.setdefault(
            problem.place if echo and problem.place and problem.place.line else problem, problem
        )

    def position(problem: Problem) -> tuple[bool, str, int, int]:
        place = problem.place if problem.place and problem.place.line else Place(tree.start.file)
        return place.file != tree.start.file, place.file, place.line or 0, place.column or 0

    return InputError(*sorted(first.values(), key=position)[:MAX_ERRORS])
