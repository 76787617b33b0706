"""What a spec says about placing pieces: where they may go, and what must hold of them."""

import re
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, PlainValidator, field_validator, model_validator

from pnp.layouts.setup import Setup
from pnp.problems import excerpt
from pnp.spec.conditions import Condition
from pnp.spec.options import Options
from pnp.spec.placeholders import column_name
from pnp.spec.values import MAX_PIECES, Range, Span, Switch, text_of, whole

_AMOUNT = re.compile(r"(-?[0-9]{1,9})(?:\s*(?:-|–|to)\s*(-?[0-9]{1,9}))?")
_MAX_RULES = 200


def _parse_amount(value: Any) -> Span:
    text = text_of(value, "a number, or a range such as 0-2")
    match = _AMOUNT.fullmatch(text)
    if not match or int(match[1]) > int(match[2] or match[1]):
        raise ValueError(f"{excerpt(text)} is not a range. Write a number, or low to high: 0-2.")
    return Span(int(match[1]), int(match[2] or match[1]))


def _parse_names(value: Any) -> tuple[str, ...]:
    names = value if isinstance(value, list) else [value]
    if not names or not all(isinstance(name, str) and name.strip() for name in names):
        raise ValueError(
            "This takes the name of a part, region, group or space, or a list of them."
        )
    return tuple(name.strip() for name in names)


def _parse_each(value: Any) -> tuple[tuple[str, ...], ...]:
    return tuple(map(_parse_names, value if isinstance(value, list) and value else [value]))


Amount = Annotated[Span, PlainValidator(_parse_amount)]
GroupNames = Annotated[tuple[str, ...], PlainValidator(_parse_names)]
Column = Annotated[str, AfterValidator(column_name)]
Steps = Annotated[int, whole(0, 1000)]


class _OneOfSeveral(Options):
    """A rule whose first key says which kind it is, and so which other keys it takes."""

    #: For each kind: the keys that it needs, and those that it may have.
    KINDS: ClassVar[dict[str, tuple[str, str]]]

    @property
    def kind(self) -> str:
        return next(kind for kind in self.KINDS if kind in self.model_fields_set)

    @model_validator(mode="after")
    def _has_its_keys(self) -> Self:
        given = {name.rstrip("_") for name in self.model_fields_set}
        if len(given & self.KINDS.keys()) != 1:
            raise ValueError(f"A rule has exactly one of these keys: {', '.join(self.KINDS)}.")
        needed, optional = (keys.split() for keys in self.KINDS[self.kind])
        if missing := [key for key in needed if key not in given]:
            raise ValueError(f"This '{self.kind}' rule needs '{missing[0]}'. Add it.")
        if extra := sorted(given - {self.kind, *needed, *optional}):
            takes = ", ".join([*needed, *optional])
            raise ValueError(f"'{extra[0]}' means nothing to '{self.kind}', which takes: {takes}.")
        if given >= {"in", "each"}:
            raise ValueError("A count goes by 'in' or by 'each', not both. Remove one.")
        return self


class PieceGroup(Options):
    """Some of a placed part's pieces, under a name of your own."""

    part: str
    """The part that they belong to."""
    where: Condition | None = None
    """Only the pieces with these values, as in {name: [6, 8]}."""
    unless: Condition | None = None
    """Leave out the pieces with these values."""


class Placing(Options):
    """How one part is dealt onto the board."""

    count: Annotated[int, whole(0, MAX_PIECES)] | None = None
    """How many to place, drawn at random from the part. The default is all."""
    on: GroupNames = ()
    """The groups where they may go. They go on top of any pieces that this names."""
    not_on: GroupNames = ()
    """The groups where they may not go."""

    @model_validator(mode="before")
    @classmethod
    def _may_be_blank(cls, data: Any) -> Any:
        return data or {}


class Requirement(_OneOfSeveral):
    """One thing that a legal layout must satisfy."""

    KINDS = {
        "apart": ("", "from steps alike"),
        "near": ("to", "steps"),
        "count": ("is", "in each add"),
        "clusters": ("size", "alike"),
        "symmetry": ("of", ""),
    }

    apart: GroupNames = ()
    """Every two of this group are at least `steps` apart."""
    from_: GroupNames = ()
    """With `apart`: each keeps that far from this group instead."""
    near: GroupNames = ()
    """Each of this group has one of `to` on another space within `steps`."""
    to: GroupNames = ()
    """With `near`: the group to be near."""
    steps: Annotated[int, whole(1, 1000)] | None = None
    """Steps between neighbours, on the empty board. The default is 2 for `apart`, 1 for `near`."""
    alike: Column | None = None
    """With `apart` or `clusters`: only pieces that agree in this column count together."""
    count: GroupNames = ()
    """The group to count."""
    in_: GroupNames = ()
    """With `count`: the group to count within, if not the whole board."""
    each: Annotated[tuple[tuple[str, ...], ...], PlainValidator(_parse_each)] = ()
    """In place of `in`: `row`, `column`, or a list of groups, to test one by one."""
    add: Column | None = None
    """With `count`: a column of whole numbers to add up, instead of counting spaces."""
    is_: Amount | None = None
    """With `count`: what it must come to, such as 3 or 0-2."""
    clusters: GroupNames = ()
    """Every set of this group that is joined by neighbours has a `size` in range."""
    size: Range | None = None
    """With `clusters`: how many spaces each may have, such as 1-4."""
    symmetry: Literal["half-turn", "quarter-turn", "mirror"] | None = None
    """What must leave the spaces or walls of `of` unchanged. A mirror swaps left and right."""
    of: GroupNames = ()
    """With `symmetry`: the group that has it."""


class RouteOptions(Options):
    """The fewest moves from each space of one group to any space of another."""

    from_: GroupNames
    """Where it starts. There is a route from each of these spaces."""
    to: GroupNames
    """Where it may end."""
    moves: Literal["step", "slide"] = "step"
    """A step goes to a neighbour. A slide goes straight on until something stops it."""
    via: GroupNames = ()
    """It must have stood on every space of this group, in any order, by its end."""
    locks: dict[str, GroupNames] = {}
    """Doors and their keys, as in {gates: keys}: a door opens after standing on any of its keys."""
    steps: Amount | None = None
    """The lengths to make, such as 8-20. 'pnp check' does not judge this."""


class Solving(Options):
    """What makes a legal layout solvable."""

    blocked_by: GroupNames = ()
    """The groups that cannot be entered. Walls always block."""
    connected: Switch = False
    """Whether all unblocked spaces must be joined by steps, with every lock open."""
    routes: dict[str, RouteOptions] = {}
    """The routes that must exist, each under a name of your own."""
    effort: Annotated[int, whole(1, 2_000_000)] = 50_000
    """How many rounds of moves the search for one route may try before it says unproven."""


class Fairness(_OneOfSeveral):
    """One way in which a fair layout treats the players alike."""

    KINDS = {"route": ("", "within"), "count": ("around", "steps within add")}

    route: str = ""
    """The route whose lengths, from its several starts, are compared."""
    count: GroupNames = ()
    """The group whose numbers around each of `around` are compared."""
    around: GroupNames = ()
    """With `count`: the group to count around."""
    steps: Steps = 1
    """With `count`: how far around."""
    add: Column | None = None
    """With `count`: a column of whole numbers to add up, instead of counting spaces."""
    within: Annotated[int, whole(0, 1_000_000)] = 0
    """How much the most and the least may differ. --tolerance replaces it."""


class PlacementSetup(Setup):
    """Pieces and walls dealt onto a grid, hex or maze board, under rules of your own."""

    groups: dict[str, PieceGroup] = {}
    """Names of your own for some of a part's pieces."""
    place: dict[str, Placing]
    """The parts to place, in order, from the bottom up."""
    require: tuple[Requirement, ...] = ()
    """What makes a layout legal."""
    solve: Solving = Solving()
    """What makes a layout solvable. Without it, any legal layout is."""
    fair: tuple[Fairness, ...] = ()
    """What makes a solvable layout fair."""

    @field_validator("place")
    @classmethod
    def _places_something(cls, parts: dict[str, Placing]) -> dict[str, Placing]:
        if not parts:
            raise ValueError("Nothing is placed. List a part, as in 'rocks: {}'.")
        return parts

    @model_validator(mode="after")
    def _few_enough_rules(self) -> Self:
        if len(self.require) + len(self.fair) + len(self.solve.routes) > _MAX_RULES:
            raise ValueError(f"The limit is {_MAX_RULES} rules and routes. Join or drop some.")
        return self

    def columns(self, part: str) -> set[str]:
        groups = (group for group in self.groups.values() if group.part == part)
        picked = (c for group in groups for c in (*(group.where or ()), *(group.unless or ())))
        read = [*(r.alike for r in self.require), *(r.add for r in self.require + self.fair)]
        return {"name", *picked, *filter(None, read)} if part in self.place else set()
