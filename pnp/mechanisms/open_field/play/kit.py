"""The battle's numbers, gathered from the `play` section, the setup and the parts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from pnp.layouts.setup import Component, PieceValues, SetupContext, setup_fault
from pnp.mechanisms.open_field.battlefield import ARMIES, Battlefield
from pnp.mechanisms.open_field.judge import FieldJudge
from pnp.mechanisms.open_field.play.options import PortalBattlePlay
from pnp.mechanisms.open_field.rules import BLOCK, HIT, POISON
from pnp.mechanisms.open_field.sweeps import Disc
from pnp.problems import InputError, Problem, excerpt, suggest

FOOTMAN, ELITE, BIG_HITTER = "footman", "elite", "big-hitter"
FACES = HIT, BLOCK, POISON
HANDS = "west", "east"
_SIDES_OF_A_DIE = 6
_MOST_POINTS = 20


class Profile(NamedTuple):
    """A kind of unit."""

    dice: int
    toughness: int
    value: int
    diameter: float
    #: How many a side may field at once; None for any number.
    most: int | None


@dataclass(frozen=True, eq=False)
class Kit:
    battlefield: Battlefield
    #: For each seat, the zone that it holds: that of its own name, or else north for the first.
    armies: Sequence[str]
    units: Mapping[str, Profile]
    #: For each seat, its turret sites by hand.
    sites: Sequence[Mapping[str, Disc]]
    turrets: int
    mummies: int
    mummy_toughness: int
    mummies_to_win: int
    rounds: int
    #: The odds of each of `FACES`.
    face_odds: tuple[float, ...]
    shields: tuple[int, ...]
    #: How many of each tag the full bag holds; and what each scores, or gives in unit points.
    bag: Mapping[str, int]
    scores: Mapping[str, int]
    letters: Mapping[str, int]

    @cached_property
    def mean_score(self) -> float:
        """Of a tag that has a number; never less than 1."""
        counts = [self.bag[tag] for tag in self.scores]
        return max(1, fmean(self.scores.values(), counts))


def gather_kit(options: PortalBattlePlay, context: SetupContext, judge: FieldJudge) -> Kit:
    """Raises InputError with every way in which the parts do not suit the battle."""
    reader, battlefield, roles = _PartReader(options, context), judge.battlefield, judge.setup.roles
    sizes = {
        FOOTMAN: (battlefield.footman, None),
        ELITE: reader.unit(ELITE),
        BIG_HITTER: reader.unit(BIG_HITTER),
    }
    written = {name.replace("_", "-"): value for name, value in options}
    units = {
        role: Profile(dice, toughness, value, *size)
        for role, size in sizes.items()
        for dice, toughness, value in [(written[f"{role}-{key}"] for key in Profile._fields[:3])]
    }
    rounds, odds, shields, bag = reader.rounds(), reader.face_odds(), reader.shields(), reader.bag()
    mummies = len(_pieces(context.parts[roles.mummy]))
    if not mummies:
        reader.refuse(roles.mummy, "a skull needs a mummy to raise.", "Give it a count.")
    if reader.problems:
        raise InputError(*reader.problems)
    letters = {tag: options.tag_points[tag] for tag in bag if tag in options.tag_points}
    armies = tuple(context.seats) if set(context.seats) == set(ARMIES) else ARMIES
    return Kit(
        battlefield,
        armies,
        units,
        sites=[{hand: battlefield.sites[f"{side}-{hand}"] for hand in HANDS} for side in armies],
        turrets=_each(context.parts[roles.turret]),
        mummies=mummies,
        mummy_toughness=options.mummy_toughness,
        mummies_to_win=options.mummies_to_win,
        rounds=rounds,
        face_odds=odds,
        shields=shields,
        bag=bag,
        scores={tag: int(tag) for tag in bag if tag not in letters},
        letters=letters,
    )


def _pieces(part: Component) -> Sequence[PieceValues]:
    return part.pieces() if part.pieces else ()


def _each(part: Component) -> int:
    return len(_pieces(part)) // len(ARMIES)


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10


class _PartReader:
    """Reads the parts that `play.parts` names. What it returns after a refusal is not used."""

    def __init__(self, options: PortalBattlePlay, context: SetupContext) -> None:
        self.options, self.parts = options, context.parts
        self.problems: list[Problem] = []

    def refuse(self, key: str, message: str, mend: str) -> None:
        self.problems.append(setup_fault(f"{key}: {message}", mend, "parts", key))

    def part(self, role: str) -> tuple[str, Component | None]:
        key = str(getattr(self.options.parts, role.replace("-", "_")))
        if key not in self.parts:
            message = f"There is no part {excerpt(key)} to be the {role}."
            mend = f"Add it, or name another as play.parts.{role}. {suggest(key, self.parts)}"
            self.problems.append(setup_fault(message, mend, "play", "parts", role))
        return key, self.parts.get(key)

    def unit(self, role: str) -> tuple[float, int]:
        """Its diameter, and how many each side has."""
        key, part = self.part(role)
        if part and part.diameter:
            return part.diameter, _each(part)
        if part:
            message = f"the {role} must be a disc, as play goes by where rims touch."
            self.refuse(key, message, "Use 'kind: token', 'shape: circle' and one size.")
        return 0, 0

    def rounds(self) -> int:
        key, part = self.part("track")
        if part and part.numbers and part.numbers[-1] > 0:
            return part.numbers[-1]
        if part:
            self.refuse(key, "play needs a track of rounds.", "Use 'kind: track' and 'to: 20'.")
        return 0

    def face_odds(self) -> tuple[float, ...]:
        key, part = self.part("die")
        sides = [len((part.faces or {}).get(face, ())) for face in FACES] if part else []
        if part and sum(sides) != _SIDES_OF_A_DIE:
            message = f"every side of the die must be a {HIT}, a {BLOCK} or a {POISON}."
            self.refuse(key, message, "Use 'kind: die', with faces of those names on 6 sides.")
        return tuple(count / _SIDES_OF_A_DIE for count in sides)

    def shields(self) -> tuple[int, ...]:
        key, part = self.part("shields")
        cells = [piece.values.get("points", "") for piece in _pieces(part)] if part else []
        if cells and all(_is_number(cell) and int(cell) <= _MOST_POINTS for cell in cells):
            return tuple(sorted(map(int, cells)))
        if part:
            mend = f"Give each row 'points', from 0 to {_MOST_POINTS}."
            self.refuse(key, "play needs shield tokens that each give unit points.", mend)
        return ()

    def bag(self) -> dict[str, int]:
        key, part = self.part("tags")
        if not part:
            return {}
        bag = Counter(piece.values.get("size", "") for piece in _pieces(part))
        numbers = [tag for tag in bag if tag not in self.options.tag_points]
        if unknown := [tag for tag in numbers if not _is_number(tag)]:
            message = f"the tag {excerpt(unknown[0])} is neither a score nor a known letter."
            self.refuse(key, message, "Make its 'size' a number, or list it in play.tag-points.")
        elif not numbers:
            self.refuse(key, "no tag scores anything.", "Add rows whose 'size' is a number.")
        return dict(bag)
