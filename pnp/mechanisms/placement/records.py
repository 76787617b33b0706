"""Reads the `pieces` of a written layout, and says what is wrong with their names and numbers."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from pnp.boards.bits import members
from pnp.boards.maze_grid import MazeGrid
from pnp.layouts.wall_parser import read_wall, split_walls
from pnp.mechanisms.placement.bit_grid import BitGrid
from pnp.mechanisms.placement.pieces import PieceSet, PlacedPart, State
from pnp.problems import InputError, Problem, excerpt, suggest
from pnp.spec.placeholders import comparable

_WORD = re.compile(r"[^\s,;]+")
_MAX_LISTED = 10_000
_MAX_TOLD = 20


def write_pieces(pieces: PieceSet, state: State) -> dict[str, Any]:
    board, written = pieces.board, {}
    for part in pieces.parts:
        names = {at: pieces.types[t].name for t in part.types for at in members(state[t])}
        named = {board.names[site]: names[site] for site in board.in_order(part.sites(state))}
        written[part.key] = named if part.types[1:] else list(named)
    return written


def listed(value: Any, part: PlacedPart, board: BitGrid) -> list[tuple[str, str | None]]:
    """Each site as it was typed, with its piece's name if one was given."""
    entries: Iterable[tuple[str, str | None]]
    if isinstance(value, Mapping):
        entries = ((str(site).strip(), str(name)) for site, name in value.items())
    elif part.is_wall:
        entries = ((site, None) for site in split_walls(value or ()))
    else:
        items = value if isinstance(value, list | tuple) else [value or ""]
        entries = ((site, None) for item in items for site in _names(str(item), board))
    if len(found := list(islice(entries, _MAX_LISTED + 1))) > _MAX_LISTED:
        message = f"A layout lists more than the limit of {_MAX_LISTED:,} {part.key}."
        raise InputError(Problem("limit", message, "Put a '---' line between layouts, in YAML."))
    return found


def _names(text: str, board: BitGrid) -> list[str]:
    """The name of a map's place may hold spaces and commas, so it is split only if it must be."""
    words = _WORD.findall(text)
    if not board.is_map or not words[1:]:
        return words
    if board.grid.named(text):
        return [text.strip()]
    if all(map(board.grid.named, words)):
        return words
    return [name.strip() for name in re.split("[,;]", text) if name.strip()]


def by_part(written: Any) -> dict[str, Any]:
    """The value under each part's key, whatever its case."""
    if not isinstance(written, Mapping):
        mend = "Write each part with its spaces, as in pieces: {rocks: [a1, c4]}."
        raise InputError(Problem("value", "'pieces' does not say which part is where.", mend))
    return {comparable(str(key)): value for key, value in written.items()}


def read_pieces(pieces: PieceSet, written: Any) -> tuple[State, list[Problem]]:
    """As much of the layout as could be understood, and the problems."""
    given, state = by_part(written), [0] * len(pieces.types)
    keys, problems = [part.key for part in pieces.parts], []
    for key in sorted(given.keys() - set(map(comparable, keys)))[:_MAX_TOLD]:
        message = f"The setup places no part called {excerpt(key)}."
        problems.append(Problem("name", message, suggest(key, keys), details={"part": key}))
    for part in pieces.parts:
        entries = listed(given.get(comparable(part.key)), part, pieces.board)
        problems += list(_read_part(pieces, part, entries, state))[:_MAX_TOLD]
        problems += _wrong_counts(pieces, part, len(entries), state)
    return state, problems


def _read_part(
    pieces: PieceSet, part: PlacedPart, entries: Sequence[tuple[str, str | None]], state: list[int]
) -> Iterator[Problem]:
    """Adds the part's pieces to `state`."""
    types = {comparable(pieces.types[index].name): index for index in part.types}
    taken, told = 0, 0
    for typed, name in entries:
        if isinstance(site := _site(pieces.board, part, typed), Problem):
            yield replace(site, details={"part": part.key, "spaces": [typed[:40]]})
            continue
        where = pieces.board.names[site]
        details = {"part": part.key, "spaces": [where]}
        index = types.get(comparable(name or "")) if part.types[1:] else part.types[0]
        if taken >> site & 1:
            message = f"{where} is listed twice under {part.key}."
            yield Problem("duplicate", message, "List it once.", details=details)
        elif index is not None:
            state[index] |= 1 << site
        elif name is None:
            message = f"The {part.key} differ, and the one on {where} has no name."
            mend = f"Write it as in {{{where}: {pieces.types[part.types[0]].name}}}."
            yield Problem("name", message, mend, details=details)
        elif (told := told + 1) <= _MAX_TOLD:
            message = f"{where} holds {excerpt(name)}, which is none of the {part.key}."
            yield Problem("name", message, suggest(name, types), details=details)
        taken |= 1 << site


def _site(board: BitGrid, part: PlacedPart, typed: str) -> int | Problem:
    grid = board.grid
    if part.is_wall and isinstance(grid, MazeGrid):
        wall = read_wall(typed, grid)
        return wall if isinstance(wall, Problem) else board.gutter_sites[wall]
    if space := grid.named(typed):
        return board.site[space]
    message = f"{excerpt(typed)}, under {part.key}, is not on the board."
    return Problem("off-board", message, grid.naming_hint(typed))


def _wrong_counts(
    pieces: PieceSet, part: PlacedPart, count: int, state: State
) -> Iterator[Problem]:
    def problem(message: str, found: int, expected: int, sites: int) -> Problem:
        mend = f"{'Remove' if found > expected else 'Add'} {abs(found - expected):,}."
        details = {"part": part.key, "count": found, "expected": expected}
        return Problem(
            "count", message, mend, None, {**details, "spaces": pieces.board.named(sites)}
        )

    if count != part.count:
        message = f"The count is wrong: {count:,} of {part.key}, and the setup takes {part.count}."
        yield problem(message, count, part.count, part.sites(state))
    for index in part.types if part.types[1:] else ():
        piece, used = pieces.types[index], state[index].bit_count()
        if used > piece.stock:
            message = f"{used} of the {part.key} are '{piece.name}', and the kit has {piece.stock}."
            yield problem(message, used, piece.stock, state[index])
