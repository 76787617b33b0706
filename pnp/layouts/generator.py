"""The interface of a mechanism's generator, which `layouts.search` calls repeatedly."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from random import Random

from pnp.layouts.layout import Layout
from pnp.problems import InputError, Problem, excerpt, suggest
from pnp.spec.values import Span

GRADES = ("easy", "medium", "hard")

# One try at a layout. None, or a layout that is not fair, is a miss.
Sampler = Callable[[Random], Layout | None]


@dataclass(frozen=True)
class Request:
    """What is wanted of new layouts. None leaves the choice to the spec."""

    style: str | None = None
    tolerance: int | None = None
    steps: Span | None = None
    difficulty: str | None = None


class Generator(ABC):
    #: How many tries in a row may miss before a search gives up.
    max_attempts = 2000
    #: How much of a try is used up by finding a layout again; less, if a miss takes far longer.
    repeat_cost = 1.0
    #: Whether its layouts are graded by route length, and so take `steps` and `difficulty`.
    has_grades = False
    #: What `--style` may name.
    styles: Collection[str] = ()

    @abstractmethod
    def sampler(self, request: Request) -> Sampler:
        """Raises at once if no layout can meet the request."""

    def labelled(self, layout: Layout, style: str | None) -> Layout:
        """A judged layout, with the style and grade that its card shows."""
        return layout if style is None else replace(layout, style=style_named(style, self.styles))

    def advice(self, request: Request) -> str:
        """What to loosen, after a search for this request found nothing."""
        return "Loosen the setup, or allow more --tries."

    def card_advice(self) -> str:
        """The same, for a build, which takes none of the flags that `advice` may name."""
        return "Loosen the setup, or try another --seed."

    def fixed_layouts(self) -> list[Layout]:
        """Layouts that come first in every set of cards, such as the designer's own start."""
        return []


def style_named(asked: str, styles: Collection[str]) -> str:
    if (style := asked.strip().lower()) not in styles:
        mend = suggest(style, styles) or "This game's layouts have none: leave out --style."
        raise InputError(Problem("usage", f"There is no style {excerpt(asked)}.", mend))
    return style
