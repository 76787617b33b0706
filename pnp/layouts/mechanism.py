"""What every way of setting a game up must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any

from pnp.layouts.layout import Layout
from pnp.problems import Place, Problem
from pnp.spec.options import Options
from pnp.spec.tree import Tree
from pnp.spec.values import Span, whole

GRADES = ("easy", "medium", "hard")

# One try at a layout. None means that this try missed the request.
Sampler = Callable[[Random], Layout | None]


@dataclass(frozen=True)
class Request:
    """What is wanted of new layouts. None leaves the choice to the spec."""

    style: str | None = None
    tolerance: int | None = None
    steps: Span | None = None
    difficulty: str | None = None


@dataclass(frozen=True)
class Entry:
    """A layout as it was written down, not yet judged."""

    fields: Mapping[str, Any]
    place: Place | None = None


@dataclass(frozen=True)
class Table:
    """The game around a setup: who is seated, and the parts that the spec lists."""

    game: str
    players: int
    seats: Sequence[str]
    parts: Mapping[str, Options]
    tree: Tree


class Mechanism(ABC):
    """A setup bound to one board and one player count."""

    name: str
    #: The fields that a written layout must have.
    own_fields: tuple[str, ...]
    #: How many tries in a row may miss before a search gives up.
    patience: int
    #: Whether its layouts are graded by route length, and so take `steps` and `difficulty`.
    has_grades = False
    #: The mend for a search that found nothing.
    when_exhausted = "Loosen the setup, or allow more --tries."

    @abstractmethod
    def judge(self, entry: Entry, tolerance: int | None = None) -> Layout: ...

    @abstractmethod
    def decode(self, code: str) -> Entry: ...

    @abstractmethod
    def sampler(self, request: Request) -> Sampler:
        """Raises at once if no layout can meet the request."""

    @abstractmethod
    def unfairness(self, layout: Layout, tolerance: int | None = None) -> Problem:
        """Why a solvable layout is not fair."""

    @abstractmethod
    def sketch(self, layout: Layout) -> str:
        """The layout drawn in plain ASCII."""

    @abstractmethod
    def explain(self, layout: Layout, *, in_full: bool) -> list[str]:
        """The proof as lines for a terminal: whole, or just its length."""

    @abstractmethod
    def needs(self) -> Mapping[str, int]:
        """How many pieces a setup puts on the table: of each kind, or of a part as `parts.KEY`."""

    @abstractmethod
    def facts(self) -> Mapping[str, object]:
        """What a rulebook may quote as `{{ setup.… }}`."""

    def graded(self, layout: Layout, style: str | None) -> Layout:
        """A judged layout with the style and grade that its card shows."""
        return layout

    def seated(self, entry: Entry) -> int | None:
        """How many players a complete entry shows by itself, if it does."""
        return None

    def advice(self, request: Request) -> str:
        """What to loosen, after a search for this request found nothing."""
        return self.when_exhausted

    def classics(self) -> list[Layout]:
        """Layouts that lead every set of cards, such as the designer's own start."""
        return []

    def read_freehand(self, text: str, name: str) -> list[Entry]:
        """Layouts in a form of this mechanism's own, such as an edited sketch; else none."""
        return []


class Setup(Options):
    """The `setup` section of a spec."""

    mechanism: str
    """How starting layouts are made and judged, such as `wall-maze`."""
    cards: Annotated[int, whole(0, 1000)] = 12
    """How many setup cards a build prints; 0 for none."""

    @abstractmethod
    def bind(self, table: Table) -> Mechanism:
        """Raises InputError if the setup and the parts do not belong together."""
