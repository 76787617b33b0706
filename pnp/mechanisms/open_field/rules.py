"""The rules of moves, beams and combat, for a rulebook's examples and for playtests alike."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from pnp.mechanisms.open_field.sweeps import MM, Disc, direction, sweep

HIT, BLOCK, POISON = "skull", "shield", "sigil"
#: The roles of the pieces that are not units.
PORTAL, TURRET, MUMMY = NOT_UNITS = "portal", "turret", "mummy"


class Beam(NamedTuple):
    """In millimetres, from a turret's centre to the field's edge, with the discs on its way."""

    start: tuple[float, float]
    end: tuple[float, float]
    struck: tuple[int, ...]


def slide(
    mover: Disc,
    heading: int,
    others: Sequence[Disc],
    field: tuple[int, int],
    distance: int | None = None,
) -> tuple[Disc, tuple[int, ...]]:
    """Where a disc stops, and what it touches there. It goes at most `distance` millimetres."""
    far, touched = sweep(mover, heading, others, field)
    if distance is not None and distance < far:
        far, touched = distance, ()
    across, down = direction(heading)
    x, y = mover.x + round(across * far * MM), mover.y + round(down * far * MM)
    return Disc(x, y, mover.radius), touched


def move_effect(mover: str, met: str, is_enemy: bool) -> Literal["destroys", "fights"] | None:
    """What a moving piece does to one that it meets, by their roles."""
    if mover == MUMMY:
        return "destroys"
    return "fights" if is_enemy and met not in NOT_UNITS else None


def beam_effect(role: str) -> Literal["destroys", "hits"] | None:
    return "destroys" if role == TURRET else None if role == PORTAL else "hits"


def fire(turret: Disc, heading: int, others: Sequence[Disc], field: tuple[int, int]) -> Beam:
    """A beam has no width, and nothing stops it."""
    ray = turret._replace(radius=0)
    length, (across, down) = sweep(ray, heading, (), field).distance, direction(heading)
    x, y = turret.centre
    struck = (i for i, disc in enumerate(others) if sweep(ray, heading, [disc], field).touched)
    return Beam((x, y), (x + across * length, y + down * length), tuple(struck))


def fire_among(discs: Sequence[Disc], turret: int, heading: int, field: tuple[int, int]) -> Beam:
    """The beam of one of these discs. What it strikes is given as indices into them."""
    others = [index for index in range(len(discs)) if index != turret]
    beam = fire(discs[turret], heading, [discs[index] for index in others], field)
    return beam._replace(struck=tuple(others[index] for index in beam.struck))


def meeting(beams: Mapping[int, Beam], one: int, other: int) -> tuple[float, float] | None:
    """Where two turrets' beams cross or one shoots the other, which explodes a side's pair."""
    for shooter, shot in ((one, other), (other, one)):
        if shot in beams[shooter].struck:
            return beams[shot].start
    return crossing(beams[one], beams[other])


def crossing(one: Beam, other: Beam) -> tuple[float, float] | None:
    """Where two beams cross, if they do."""
    (x, y), (u, v) = one.start, other.start
    along, beside = (one.end[0] - x, one.end[1] - y), (other.end[0] - u, other.end[1] - v)
    skew = along[0] * beside[1] - along[1] * beside[0]
    if abs(skew) < 1e-9:
        return None
    shares = [((u - x) * way[1] - (v - y) * way[0]) / skew for way in (beside, along)]
    if not all(0 <= share <= 1 for share in shares):
        return None
    return x + along[0] * shares[0], y + along[1] * shares[0]


def hits_taken(own: Sequence[str], enemy: Sequence[str]) -> int:
    """Each block thrown cancels one of the enemy's hits; nothing cancels poison."""
    return max(0, enemy.count(HIT) - own.count(BLOCK)) + enemy.count(POISON)
