"""Binds a placement setup to its board, and turns its rules into checks and goals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from pnp.boards.grid import Grid
from pnp.boards.maze_grid import MazeGrid
from pnp.layouts.mechanism import Mechanism
from pnp.layouts.needs import Needs
from pnp.layouts.setup import SetupContext, setup_fault
from pnp.mechanisms.placement.bit_grid import BitGrid
from pnp.mechanisms.placement.checks import (
    Apart,
    Check,
    Clusters,
    Near,
    NotNeighbours,
    NotOn,
    Symmetry,
    Total,
)
from pnp.mechanisms.placement.generator import PlacementGenerator
from pnp.mechanisms.placement.goals import FairRule, Goals
from pnp.mechanisms.placement.judge import PlacementJudge
from pnp.mechanisms.placement.names import NameBook
from pnp.mechanisms.placement.options import Fairness, PlacementSetup, Requirement, RouteOptions
from pnp.mechanisms.placement.pieces import PieceSet, PlacedPart, SiteGroup
from pnp.mechanisms.placement.place_list import PlaceList
from pnp.mechanisms.placement.routes import RouteRule
from pnp.mechanisms.placement.text_map import PlacementTextMap
from pnp.problems import InputError, excerpt, suggest
from pnp.spec.placeholders import comparable
from pnp.spec.tree import KeyPath

_MAX_CHECKS = 5000


def bind(setup: PlacementSetup, context: SetupContext) -> Mechanism:
    names = NameBook(setup, context, BitGrid(_board(context)))
    checks: list[Check] = []
    parts = [_with_room(part, names, checks) for part in names.parts]
    for index, rule in enumerate(setup.require):
        checks += islice(_checks(rule, ("require", index), names), _MAX_CHECKS + 1 - len(checks))
    if len(checks) > _MAX_CHECKS:
        message = f"these rules make more than the limit of {_MAX_CHECKS:,} separate tests."
        names.fault(("require",), message, "Use fewer rules with 'each' or 'alike'.")
    solve = setup.solve
    blocked = names.group(solve.blocked_by, ("solve", "blocked-by"), walls=True)
    routes = [_route(name, options, names) for name, options in solve.routes.items()]
    fair = [_fair_rule(rule, ("fair", index), names) for index, rule in enumerate(setup.fair)]
    if names.problems:
        raise InputError(*names.problems)
    pieces = PieceSet(names.board, names.types, parts)
    goals = Goals(pieces, blocked, solve.connected, routes, solve.effort, fair)
    judge = PlacementJudge(context, checks, goals)
    if judge.codes.book.is_too_long:
        message = "There are too many different pieces for a layout to fit in a code."
        raise InputError(setup_fault(message, "Place fewer.", "setup", "place"))
    counts = {part.key: part.count for part in parts}
    needs = Needs(of_part=counts, on_spaces=[part.key for part in parts if not part.is_wall])
    facts = {f"place.{key}.count": count for key, count in counts.items()}
    generator = PlacementGenerator(judge, repr(setup))
    text_map = PlaceList(judge) if names.board.is_map else PlacementTextMap(judge)
    return Mechanism(judge, generator, text_map, needs, facts)


def _board(context: SetupContext) -> Grid:
    boards = {key: p.board for key, p in context.parts.items() if isinstance(p.board, Grid)}
    if len(boards) != 1:
        message = f"This setup needs one board of spaces, and there are {len(boards)}."
        mend = "Give exactly one part of kind grid-board, hex-board, maze-board or map-board."
        raise InputError(setup_fault(message, mend, "setup"))
    [(key, grid)] = boards.items()
    if isinstance(grid, MazeGrid) and grid.start:
        message = f"{key}: a start and an exit bring fixed walls, which only 'wall-maze' places."
        raise InputError(
            setup_fault(message, "Mark them as regions instead.", "parts", key, "start")
        )
    return grid


def _with_room(part: PlacedPart, names: NameBook, checks: list[Check]) -> PlacedPart:
    """The part with its `on` and `not-on`. What must wait for a later part is added to `checks`."""
    path, options, first = ("place", part.key), names.setup.place[part.key], part.types[0]
    on = names.group(options.on, (*path, "on")) if options.on else None
    not_on = names.group(options.not_on, (*path, "not-on"))
    if on and on.types and on.types[-1] >= first:
        message = f"{names.types[on.types[-1]].part} is not on the board yet."
        names.fault((*path, "on"), message, f"Name only parts that are listed before {part.key}.")
    if set(not_on.types) & set(part.types):
        names.fault((*path, "not-on"), "a part cannot keep off itself.", "Use an 'apart' rule.")
    if later := tuple(index for index in not_on.types if index >= first):
        own, where = SiteGroup(part.key, 0, part.types), ("setup", *path, "not-on")
        checks.append(NotOn(names.board, where, own, SiteGroup(not_on.name, 0, later)))
    earlier = tuple(index for index in not_on.types if index < first)
    return replace(part, on=on, not_on=not_on._replace(types=earlier))


def _checks(rule: Requirement, path: KeyPath, names: NameBook) -> Iterator[Check]:
    board, where = names.board, ("setup", *path)

    def group(key: str, written: Sequence[str]) -> SiteGroup:
        return names.group(written, (*path, key), walls=key == "of")

    def classes(whole: SiteGroup) -> dict[str, SiteGroup]:
        """The group, divided by the `alike` column if there is one."""
        if rule.alike is None:
            return {"": whole}
        types: dict[str, list[int]] = {}
        for index, cell in names.cells(whole, rule.alike, (*path, "alike")).items():
            types.setdefault(comparable(cell), []).append(index)
        return {
            cell: SiteGroup(f"{whole.name} with {rule.alike} {excerpt(cell)}", 0, tuple(own))
            for cell, own in types.items()
        }

    if rule.apart:
        steps = rule.steps or 2
        others = classes(group("from", rule.from_)) if rule.from_ else None
        for cell, own in classes(group("apart", rule.apart)).items():
            if others is None:
                yield (
                    NotNeighbours(board, where, own)
                    if steps == 2
                    else Apart(board, where, own, steps)
                )
            elif cell in others:
                yield Apart(board, where, own, steps, others[cell])
    elif rule.near:
        yield Near(board, where, group("near", rule.near), rule.steps or 1, group("to", rule.to))
    elif rule.is_:
        tally = names.tally(rule.count, rule.add, path)
        for area in _areas(rule, path, names):
            yield Total(board, where, tally.group, tally, area, rule.is_)
    elif rule.size:
        for own in classes(group("clusters", rule.clusters)).values():
            yield Clusters(board, where, own, rule.size)
    elif board.is_map:
        mend = "Balance it with 'count' rules over regions, or with 'fair'."
        names.fault((*path, "symmetry"), "a map's places have no symmetry to keep.", mend)
    elif rule.symmetry and (images := board.images(rule.symmetry)):
        yield Symmetry(board, where, group("of", rule.of), rule.symmetry, images)
    else:
        message = f"a {rule.symmetry} does not fit this board onto itself."
        names.fault((*path, "symmetry"), message, "Choose another symmetry, or another board.")


def _areas(rule: Requirement, path: KeyPath, names: NameBook) -> Iterator[SiteGroup]:
    board, grid = names.board, names.board.grid
    if not rule.each:
        whole = SiteGroup("the board", board.spaces)
        yield names.group(rule.in_, (*path, "in")) if rule.in_ else whole
    for each in rule.each:
        if (word := each[0].lower()) not in ("column", "row") or each[1:]:
            yield names.group(each, (*path, "each"))
            continue
        if board.is_map and not (names.is_defined(word) or grid.named(word)):
            mend = "List regions instead, as in each: [north, south]."
            names.fault((*path, "each"), f"a map has no {word}s.", mend)
            continue
        if board.is_map:
            yield names.group(each, (*path, "each"))
            continue
        if names.is_defined(word):
            message = f"'{word}' is both a group and the board's {word}s."
            names.fault((*path, "each"), message, "Rename the group.")
        for line, name in enumerate(grid.row_names if word == "row" else grid.column_names):
            if spaces := board.mask(at for at in grid.spaces if at[word == "row"] == line):
                yield SiteGroup(f"{word} {name}", spaces)


def _route(name: str, options: RouteOptions, names: NameBook) -> RouteRule:
    def group(written: Sequence[str], *key: str) -> SiteGroup:
        return names.group(written, ("solve", "routes", name, *key))

    if options.moves == "slide" and names.board.is_map:
        message = "a map has no straight lines to slide along."
        names.fault(("solve", "routes", name, "moves"), message, "Remove it, to step along links.")
    locks = [(group([d], "locks", d), group(keys, "locks", d)) for d, keys in options.locks.items()]
    starts, ends, via = (
        group(options.from_, "from"),
        group(options.to, "to"),
        group(options.via, "via"),
    )
    return RouteRule(name, starts, ends, options.moves == "slide", via, locks, options.steps)


def _fair_rule(rule: Fairness, path: KeyPath, names: NameBook) -> FairRule:
    routes, fair = list(names.setup.solve.routes), FairRule(("setup", *path), rule.within)
    if rule.count:
        around = names.group(rule.around, (*path, "around"))
        tally = names.tally(rule.count, rule.add, path)
        return fair._replace(tally=tally, around=around, steps=rule.steps)
    if rule.route not in routes:
        mend = suggest(rule.route, routes) or "Add it under solve.routes."
        names.fault((*path, "route"), f"there is no route {excerpt(rule.route)}.", mend)
        return fair
    return fair._replace(route=routes.index(rule.route))
