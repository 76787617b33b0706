"""What every kind of part has, and the design that parts are made for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, TypedDict, TypeVar

from pnp.layouts.mechanism import Mechanism
from pnp.parts.piece import Piece
from pnp.problems import Problem
from pnp.spec.model import Spec
from pnp.spec.options import Options
from pnp.spec.placeholders import column_name, fill, names_in
from pnp.spec.tree import KeyPath, Tree
from pnp.spec.values import Count, Quantity, Span, length_from, parse_count
from pnp.spec.words import Words
from pnp.themes.theme import Theme

#: Placeholders whose value differs from piece to piece.
PIECE_VALUES = ("number", "number-in-seat", "seat.name", "seat.team", "seat.colour", "seat.icon")

_COUNT_COLUMN = "{{ count }}"

Kind = TypeVar("Kind", bound="Part")


class Seat(NamedTuple):
    name: str
    team: str
    colour: str
    icon: str


class Identity(TypedDict):
    number: int
    seat: str | None
    row: int


class Copy(NamedTuple):
    """One of a part's pieces, before it is drawn."""

    number: int = 1
    seat: Seat | None = None
    number_in_seat: int = 1
    row: int = 0
    columns: Mapping[str, str] = {}

    @property
    def identity(self) -> "Identity":
        """What the piece keeps of this."""
        return {
            "number": self.number,
            "seat": self.seat.name if self.seat else None,
            "row": self.row,
        }

    @property
    def values(self) -> dict[str, object]:
        seat = self.seat or Seat("", "", "", "")
        own = zip(PIECE_VALUES, (self.number, self.number_in_seat, *seat), strict=True)
        return {**dict(own), **self.columns}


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
    warnings: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.all_seats[: self.players]

    def every(self, kind: type[Kind]) -> dict[str, Kind]:
        return {key: part for key, part in self.parts.items() if isinstance(part, kind)}

    def first(self, kind: type[Kind]) -> Kind | None:
        return next(iter(self.every(kind).values()), None)

    def pieces(self, key: str) -> Iterator[Piece]:
        """What one part prints."""
        return self.parts[key].pieces(self, key)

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
    """With `data`, each row makes `count` pieces, and its columns fill their placeholders."""

    count: Count = Quantity(1, template=_COUNT_COLUMN)
    data: tuple[dict[str, str], ...] | None = None

    @cached_property
    def rows(self) -> list[dict[str, str]]:
        """Every row with every column; a part without data has one empty row."""
        rows = [{column_name(name): cell for name, cell in row.items()} for row in self.data or ()]
        blank = dict.fromkeys((name for row in rows for name in row), "")
        return [{}] if self.data is None else [blank | row for row in rows]

    def row_count(self, row: Mapping[str, str]) -> Quantity:
        """Raises ValueError if the row's count is no count."""
        if not self.count.template:
            return self.count
        return parse_count(fill(self.count.template, {"count": "", **row}).strip())

    def miscounts(self, design: Design, key: str) -> Iterator[Problem]:
        for index, row in enumerate(self.rows):
            try:
                self.row_count(row)
            except ValueError as error:
                column = next(iter(names_in(self.count.template)), "count")
                place = design.tree.place("parts", key, "data", index, column)
                yield Problem(
                    "value", f"{key}, row {index + 1}, column '{column}': {error}", "", place
                )

    def stated(self, players: int) -> int:
        return sum(self.row_count(row).total(players) for row in self.rows)

    def total(self, design: Design, key: str) -> int:
        stated = self.stated(design.players)
        if not (self.count.at_least and design.mechanism):
            return stated
        if (needed := design.mechanism.needs().get(f"parts.{key}")) is not None:
            return max(stated, needed)
        others = sum(
            part.stated(design.players)
            for other, part in design.every(type(self)).items()
            if other != key
        )
        return max(stated, design.mechanism.needs().get(self.kind, 0) - others)

    def copies(self, design: Design, key: str) -> Iterator[Copy]:
        made, extra = 0, self.total(design, key) - self.stated(design.players)
        for index, row in enumerate(self.rows):
            count = self.row_count(row)
            total = count.total(design.players) + extra * (index == len(self.rows) - 1)
            for copy in design.deal(count, total):
                yield copy._replace(number=made + copy.number, row=index, columns=row)
            made += total

    def facts(self, design: Design, key: str) -> Mapping[str, object]:
        return {"each": self.count.number} if self.count.per_player else {}


def places_for(design: Design, key: str, *, one_seat: bool) -> int:
    """How many places it takes to hold a part's pieces: all of them, or one seat's."""
    part = design.parts[key]
    if not isinstance(part, CountedPart):
        return 1
    return part.count.number if one_seat and part.count.per_player else part.total(design, key)
