"""What every way of setting a game up must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, TypeVar

from pnp.layouts.layout import Layout
from pnp.problems import InputError, Place, Problem, excerpt, suggest
from pnp.spec.options import Options
from pnp.spec.tree import Tree
from pnp.spec.values import Span, whole

GRADES = ("easy", "medium", "hard")

# One try at a layout. None means that this try missed the request.
Sampler = Callable[[Random], Layout | None]

Model = TypeVar("Model")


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
class SetupContext:
    """The game around a setup: who is seated, and the parts that the spec lists."""

    game: str
    players: int
    seats: Sequence[str]
    parts: Mapping[str, Options]
    tree: Tree

    def board(self, model: type[Model], kind: str) -> tuple[str, Model]:
        """The key and the model of the one board that layouts are set out on."""
        boards = [
            (key, m)
            for key, part in self.parts.items()
            if type(m := getattr(part, "model", None)) is model
        ]
        if len(boards) != 1:
            message = f"This setup needs one {kind.replace('-', ' ')}, and there are {len(boards)}."
            raise InputError(self.fault(message, f"Give exactly one part 'kind: {kind}'.", "setup"))
        return boards[0]

    def fault(self, message: str, mend: str, *path: str) -> Problem:
        """Something at this path in the spec that does not suit the setup."""
        return Problem("setup", message, mend, self.tree.place(*path))


class Mechanism(ABC):
    """A setup bound to one board and one player count."""

    name: str
    #: The fields that a written layout must have.
    own_fields: tuple[str, ...]
    #: How many tries in a row may miss before a search gives up.
    max_attempts: int
    #: Whether its layouts are graded by route length, and so take `steps` and `difficulty`.
    has_grades = False
    #: How unequal the spec lets the seats be; None if every solvable layout is fair.
    usual_tolerance: int | None = None
    #: The mend for a search that found nothing.
    when_exhausted = "Loosen the setup, or allow more --tries."

    def __init__(self, context: SetupContext, size: tuple[int, int]) -> None:
        self.context, self._size = context, size

    @abstractmethod
    def judge(self, entry: Entry, tolerance: int = 0) -> Layout: ...

    @abstractmethod
    def decode(self, code: str) -> Entry: ...

    @abstractmethod
    def sampler(self, request: Request) -> Sampler:
        """Raises at once if no layout can meet the request."""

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

    @abstractmethod
    def graded(self, layout: Layout, style: str | None) -> Layout:
        """A judged layout with the style and grade that its card shows."""

    def tolerance(self, asked: int | None) -> int:
        """The one asked for, or else the spec's. Raises InputError if it makes no sense."""
        if asked is None:
            return self.usual_tolerance or 0
        if self.usual_tolerance is None:
            message, mend = "Every solvable layout of this game is fair.", "Leave out --tolerance."
        elif asked < 0:
            message, mend = f"The tolerance is {asked}.", "Give 0 or more."
        else:
            return asked
        raise InputError(Problem("usage", message, mend, Place("--tolerance")))

    def unfairness(self, layout: Layout, tolerance: int) -> Problem:
        """Why a solvable layout is not fair. Only a mechanism with a tolerance is asked."""
        raise NotImplementedError

    def seated(self, entry: Entry) -> int | None:
        """How many players a complete entry shows by itself, if it does."""
        return None

    def advice(self, request: Request) -> str:
        """What to loosen, after a search for this request found nothing."""
        return self.when_exhausted

    def fixed_layouts(self) -> list[Layout]:
        """Layouts that lead every set of cards, such as the designer's own start."""
        return []

    def read_freehand(self, text: str, name: str) -> list[Entry]:
        """Layouts in a form of this mechanism's own, such as an edited sketch; else none."""
        return []

    def _layout(self, fields: Mapping[str, Any], **verdict: Any) -> Layout:
        context = self.context
        return Layout(
            game=context.game, board=self._size, players=context.players, fields=fields, **verdict
        )


def style_named(asked: str, styles: Collection[str]) -> str:
    if (style := asked.strip().lower()) not in styles:
        mend = suggest(style, styles) or "This game's layouts have none: leave out --style."
        raise InputError(Problem("usage", f"There is no style {excerpt(asked)}.", mend))
    return style


class Setup(Options):
    """The `setup` section of a spec."""

    mechanism: str
    """How starting layouts are made and judged, such as `wall-maze`."""
    cards: Annotated[int, whole(0, 1000)] = 12
    """How many setup cards a build prints; 0 for none."""

    @abstractmethod
    def bind(self, context: SetupContext) -> Mechanism:
        """Raises InputError if the setup and the parts do not belong together."""
