"""Which attacks a deployment allows: by mummies on portals, and by footmen on footmen."""

from collections.abc import Iterator
from math import asin, atan2, ceil, degrees, dist
from typing import Any

from pnp.mechanisms.open_field.battlefield import Battlefield, DeployedPiece
from pnp.mechanisms.open_field.sweeps import TURN, Disc, sweep


def portal_headings(battlefield: Battlefield, pieces: list[DeployedPiece], side: str) -> list[int]:
    """The headings on which a new mummy touches this side's portal before any other piece."""
    discs = [battlefield.disc(piece) for piece in pieces]
    portal = next(i for i, p in enumerate(pieces) if p.side == side and p.role == "portal")
    spawn, field = battlefield.spawn, battlefield.field
    headings = sorted(_towards(spawn, discs[portal]))
    return [each for each in headings if sweep(spawn, each, discs, field).touched == (portal,)]


def attack(
    battlefield: Battlefield, pieces: list[DeployedPiece], side: str
) -> dict[str, Any] | None:
    """A straight move by one of this side's footmen that first touches only enemy footmen."""
    for attacker in sorted(p for p in pieces if p.side == side and p.role == "footman"):
        others = sorted((p for p in pieces if p != attacker), key=lambda p: p.spot)
        mover, discs = battlefield.disc(attacker), [battlefield.disc(piece) for piece in others]
        foes = [i for i, p in enumerate(others) if p.side != side and p.role == "footman"]
        for foe in sorted(foes, key=lambda index: dist(attacker.spot, others[index].spot)):
            for heading in _towards(mover, discs[foe]):
                touched = sweep(mover, heading, discs, battlefield.field).touched
                if foe in touched and all(index in foes for index in touched):
                    target = list(others[foe].spot)
                    return {"attacker": list(attacker.spot), "heading": heading, "target": target}
    return None


def _towards(mover: Disc, target: Disc) -> Iterator[int]:
    """Every heading that could meet the target, with one to spare each way; straightest first."""
    straight = round(degrees(atan2(target.y - mover.y, target.x - mover.x)))
    spread = asin(min(1, (mover.radius + target.radius) / dist(mover[:2], target[:2])))
    yield straight % TURN
    for by in range(1, ceil(degrees(spread)) + 2):
        yield from ((straight + by) % TURN, (straight - by) % TURN)
