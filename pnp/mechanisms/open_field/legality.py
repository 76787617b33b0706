"""Read a deployment as people write it, and find all that makes it illegal."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any

from pnp.mechanisms.open_field.battlefield import ARMIES, Battlefield, Centre, DeployedPiece
from pnp.problems import Problem, closest, excerpt

_KEYS = ("portal", "footmen")
_NUMBER = re.compile(r"([+-]?[0-9]{1,6})(?:\.0*)?(?: ?mm)?")
_BETWEEN = re.compile(r"\s*[,;x×]\s*|\s+(?!mm)")
#: Footmen beyond this many are counted, but their positions are not checked.
_MAX_READ = 15


def find_illegal(
    fields: Mapping[str, Any], battlefield: Battlefield, footmen: int
) -> tuple[list[DeployedPiece], dict[str, Any], list[Problem]]:
    """The pieces that could be read, both sides as they were understood, and the problems."""
    pieces: list[DeployedPiece] = []
    understood: dict[str, Any] = {}
    problems: list[Problem] = []
    for side in ARMIES:
        own = _keys(fields[side])
        problems += _unknown_keys(side, own)
        portals, troops = (_listed(own.get(key)) for key in _KEYS)
        problems += _wrong_count(side, "portal", "portals", len(portals), 1)
        problems += _wrong_count(side, "footman", "footmen", len(troops), footmen)
        understood[side] = {"portal": None, "footmen": []}
        for number, typed in [*enumerate(portals[:1]), *enumerate(troops[:_MAX_READ], 1)]:
            spot = _read_centre(typed)
            piece = DeployedPiece(side, number, spot or (0, 0))
            if spot:
                pieces.append(piece)
            else:
                message = f"The {piece.name} is at {excerpt(_text(typed))}, which is no position."
                mend = "Give its centre as [across, down], in whole millimetres."
                problems.append(_piece_problem("position", message, mend, piece))
            shown = list(spot) if spot else _text(typed)[:40]
            if number:
                understood[side]["footmen"].append(shown)
            else:
                understood[side]["portal"] = shown
    return pieces, understood, [*problems, *_misplaced(pieces, battlefield)]


def _misplaced(pieces: list[DeployedPiece], battlefield: Battlefield) -> Iterator[Problem]:
    gap = f"{battlefield.gap:g} mm"
    for piece in pieces:
        xs, ys = battlefield.allowed_centres(piece.side, piece.role)
        if piece.spot[0] not in xs or piece.spot[1] not in ys:
            mend = "The zone is too small for it: change the spec."
            if xs and ys:
                mend = f"Keep its centre {xs[0]} to {xs[-1]} across and {ys[0]} to {ys[-1]} down."
            yield _piece_problem("zone", f"The {piece} is not wholly within its zone.", mend, piece)
        for site in battlefield.crowded_sites(piece):
            message = f"The {piece} is too near the {site} turret site."
            yield _piece_problem("site", message, f"Leave {gap} between their rims.", piece)
    for one, other in combinations(pieces, 2):
        if battlefield.crowds(one, other):
            message = f"The {one} is too near the {other}."
            yield _piece_problem("crowded", message, f"Leave {gap} between their rims.", one, other)


def _keys(side: Any) -> dict[str, Any]:
    pairs = side.items() if isinstance(side, Mapping) else ()
    return {str(key).strip().lower(): value for key, value in pairs}


def _unknown_keys(side: str, own: Mapping[str, Any]) -> Iterator[Problem]:
    for key, value in list(own.items())[:_MAX_READ]:
        if key not in _KEYS and value:
            meant = closest(key, [name for name in _KEYS if name not in own])
            mend = f"Did you mean '{meant}'?" if meant else "Take it out."
            message = f"The {side} side fields {excerpt(key)}: it may have only portal and footmen."
            yield Problem("extra", message, mend, details={"pieces": [f"{side} {key[:40]}"]})


def _listed(value: Any) -> list[Any]:
    """One position, or several."""
    if value is None or value in ("", [], ()):
        return []
    if not isinstance(value, list | tuple):
        return [value]
    several = any(isinstance(item, list | tuple | Mapping) or _read_centre(item) for item in value)
    return list(value) if several else [value]


def _read_centre(typed: Any) -> Centre | None:
    if isinstance(typed, str):
        typed = _BETWEEN.split(typed[:100].strip("()[] ").lower())
    elif isinstance(typed, Mapping) and set(keys := _keys(typed)) == {"x", "y"}:
        typed = keys["x"], keys["y"]
    if not isinstance(typed, list | tuple) or len(typed) != 2:
        return None
    across, down = (_NUMBER.fullmatch(_scalar(each).strip()) for each in typed)
    return (int(across[1]), int(down[1])) if across and down else None


def _scalar(value: Any) -> str:
    return "..." if isinstance(value, list | tuple | Mapping) else str(value)


def _text(typed: Any) -> str:
    return ", ".join(map(_scalar, typed[:9])) if isinstance(typed, list | tuple) else _scalar(typed)


def _wrong_count(side: str, one: str, many: str, count: int, wanted: int) -> Iterator[Problem]:
    if count != wanted:
        found = f"{side} has {count:,} {one if count == 1 else many}"
        message = f"The count is wrong: {found}, and the setup takes exactly {wanted}."
        mend = f"Remove {count - wanted:,}." if count > wanted else f"Add {wanted - count}."
        if not count:
            mend = "Write a side as 'portal: [x, y]' and 'footmen: [[x, y], ...]'."
        details = {"pieces": [f"{side} {many}"], "count": count, "expected": wanted}
        yield Problem("count", message, mend, details=details)


def _piece_problem(kind: str, message: str, mend: str, *pieces: DeployedPiece) -> Problem:
    return Problem(kind, message, mend, details={"pieces": [piece.name for piece in pieces]})
