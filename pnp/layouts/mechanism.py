"""A setup bound to one board and one player count."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple

from pnp.layouts.generator import Generator
from pnp.layouts.judge import Judge
from pnp.layouts.layout import Entry, Layout
from pnp.layouts.needs import Needs


class TextMap(ABC):
    """Writes layouts as text for a terminal, and reads them back."""

    @abstractmethod
    def draw(self, layout: Layout) -> str:
        """A legal layout in plain ASCII."""

    @abstractmethod
    def explain(self, layout: Layout, *, in_full: bool) -> list[str]:
        """The proof as lines of text: all of it, or just its length."""

    def read(self, text: str, name: str) -> list[Entry]:
        """The drawn or typed layouts in a file's text; none if it has another form."""
        return []


class Mechanism(NamedTuple):
    judge: Judge[Any]
    generator: Generator
    text_map: TextMap
    needs: Needs
    #: What a rulebook may quote as `{{ setup.… }}`.
    facts: Mapping[str, object]
