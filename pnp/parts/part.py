"""What every kind of part has, and the design that parts are made for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, TypeVar

from pnp.layouts.mechanism import Mechanism
from pnp.parts.piece import Piece
from pnp.problems import Problem
from pnp.spec.model import Spec
from pnp.spec.options import Options
from pnp.spec.tree import KeyPath, Tree
from pnp.spec.values import Count, Quantity, Span, length_from
from pnp.spec.words import Words
from pnp.themes.theme import Theme

#: Placeholders whose value differs from piece to piece.
PIECE_VALUES = ("number", "number-in-seat", "seat.name", "seat.team", "seat.colour", "seat.icon")

Kind = TypeVar("Kind", bound="Part")


class Seat(NamedTuple):
    name: str
    team: str
    colour: str
    icon: str


class Copy(NamedTuple):
    """One of a part's pieces, before it is drawn."""

    number: int = 1
    seat: Seat | None = None
    number_in_seat: int = 1

    @property
    def values(self) -> dict[str, object]:
        seat = self.seat or Seat("", "", "", "")
        return dict(zip(PIECE_VALUES, (self.number, self.number_in_seat, *seat), strict=True))


@dataclass(frozen=True)
class Design:
    """A valid spec, settled for one player count."""

    name: str
    spec: Spec
    tree: Tree
    players: int
    player_range: Span
    #: Every seat that the game has; the first `players` are taken.
    all_seats: tuple[Seat, ...]
    theme: Theme
    words: Words
    parts: Mapping[str, "Part"]
    mechanism: Mechanism | None = None
    setup_cards: int = 0

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.all_seats[: self.players]

    def every(self, kind: type[Kind]) -> dict[str, Kind]:
        return {key: part for key, part in self.parts.items() if isinstance(part, kind)}

    def first(self, kind: type[Kind]) -> Kind | None:
        return next(iter(self.every(kind).values()), None)

    def deal(self, count: Quantity, total: int) -> Iterator[Copy]:
        """`total` copies, of which each seat gets its share if the count is per player."""
        each = count.number
        for index in range(total):
            if count.per_player and index < each * self.players:
                yield Copy(index + 1, self.seats[index // each], index % each + 1)
            else:
                yield Copy(index + 1, None, index + 1)

    def fault(self, kind: str, path: str, message: str, mend: str) -> Problem:
        """A problem with the option at a dotted path under `parts`."""
        steps = path.split(".")
        return Problem(kind, f"{steps[0]}: {message}", mend, self.tree.place("parts", *steps))


class Part(Options):
    kind: str
    name: str = ""
    stock: Literal["card", "paper"] = "card"

    def pieces(self, design: Design, key: str) -> Iterator[Piece]:
        """Every kind has its own. `key` is the part's name in the spec."""
        raise NotImplementedError

    def misfits(self, design: Design, key: str) -> Iterator[Problem]:
        """Ways in which this part does not go with the others."""
        return iter(())

    def references(self) -> Mapping[KeyPath, str]:
        """The other parts that this one names, by the path of the option."""
        return {}

    def facts(self, design: Design, key: str) -> Mapping[str, object]:
        """What a rulebook may quote as `{{ parts.KEY.… }}`."""
        return {}


class Board(Part):
    """A playing surface with spaces that figures must fit."""

    space: Annotated[float, length_from(8)] = 22.0


class CountedPart(Part):
    count: Count = Quantity(1)

    def total(self, design: Design, key: str) -> int:
        stated = self.count.total(design.players)
        if not (self.count.at_least and design.mechanism):
            return stated
        others = sum(
            part.count.total(design.players)
            for other, part in design.every(type(self)).items()
            if other != key
        )
        return max(stated, design.mechanism.needs().get(self.kind, 0) - others)

    def copies(self, design: Design, key: str) -> Iterator[Copy]:
        return design.deal(self.count, self.total(design, key))

    def facts(self, design: Design, key: str) -> Mapping[str, object]:
        return {"each": self.count.number} if self.count.per_player else {}


def places_for(design: Design, key: str, *, one_seat: bool) -> int:
    """How many places it takes to hold a part's pieces: all of them, or one seat's."""
    part = design.parts[key]
    if not isinstance(part, CountedPart):
        return 1
    return part.count.number if one_seat and part.count.per_player else part.total(design, key)
