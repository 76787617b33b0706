"""Pick out what --only and --skip name."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, cycle, islice

from pnp.parts.piece import Piece
from pnp.problems import InputError, Place, Problem, excerpt, suggest
from pnp.spec.values import MAX_PIECES, parse_whole

#: Besides parts, what a build can leave out.
SKIPPABLE = ("cover", "assembly", "rulebook", "setups")


def select(
    pieces: Sequence[Piece], parts: Iterable[str], only: Sequence[str], skip: Sequence[str]
) -> tuple[list[Piece], set[str]]:
    """The pieces to print, and those of `SKIPPABLE` that are left out.

    `only` holds PART, PART:COUNT or a piece's id. Any item may be a list with commas.
    """
    by_part: dict[str, list[Piece]] = {part: [] for part in parts}
    for piece in pieces:
        by_part.setdefault(piece.part, []).append(piece)
    problems: list[Problem] = []
    skipped_parts, skipped = set(), set()
    for name in _items(skip, by_part):
        if part := _find(name, by_part):
            # A board's joining strips are no use without it.
            skipped_parts |= {part, f"{part}-strips"} - ({*parts} - {part})
        elif name.lower() in SKIPPABLE:
            skipped.add(name.lower())
        else:
            problems.append(_unknown(name, [*by_part, *SKIPPABLE], "--skip"))
    chosen = _asked_for(only, by_part, problems) if only else pieces
    kept = [piece for piece in chosen if piece.part not in skipped_parts]
    if (only or skipped_parts) and not kept and not problems:
        place = Place("--skip" if skipped_parts else "--only")
        problems.append(Problem("usage", "That leaves nothing to print.", "Name a part.", place))
    if problems:
        raise InputError(*problems)
    return kept, skipped


def _asked_for(
    only: Sequence[str], by_part: Mapping[str, list[Piece]], problems: list[Problem]
) -> list[Piece]:
    known = {piece.id: [piece] for each in by_part.values() for piece in each} | dict(by_part)
    chosen: list[Piece] = []
    for item in _items(only, known):
        name, colon, wanted = (item, "", "") if _find(item, known) else item.rpartition(":")
        found = _find(name.strip(), known)
        try:
            if found is None:
                problems.append(_unknown(name or item, by_part, "--only"))
            elif not known[found]:
                raise ValueError("This part has no pieces to print. Raise its count.")
            else:
                total = parse_whole(wanted, 1, MAX_PIECES) if colon else len(known[found])
                if len(chosen) + total > MAX_PIECES:
                    raise ValueError(f"That is over the limit of {MAX_PIECES:,} pieces.")
                chosen += islice(cycle(known[found]), total)
        except ValueError as error:
            problems.append(Problem("usage", f"{excerpt(item)}: {error}", "", Place("--only")))
    return list(_renumber_spares(chosen, by_part))


def _renumber_spares(
    pieces: Iterable[Piece], by_part: Mapping[str, list[Piece]]
) -> Iterator[Piece]:
    """A second copy of a piece is a spare, numbered on from the last of its part."""
    spare = {part: count(len(each) + 1) for part, each in by_part.items()}
    seen = set()
    for piece in pieces:
        yield replace(piece, number=next(spare[piece.part])) if piece.id in seen else piece
        seen.add(piece.id)


def _items(given: Sequence[str], known: Mapping[str, object]) -> Iterator[str]:
    for item in [given] if isinstance(given, str) else given:
        whole = item in known or item.rpartition(":")[0] in known
        yield from [item] if whole else re.split(r"\s*,\s*", item.strip())


def _find(name: str, known: Mapping[str, object]) -> str | None:
    return name if name in known else next((k for k in known if k.lower() == name.lower()), None)


def _unknown(name: str, known: Iterable[str], option: str) -> Problem:
    message = f"There is no part {excerpt(name)}."
    return Problem("usage", message, suggest(name, known), Place(option))
