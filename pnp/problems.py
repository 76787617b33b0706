"""What is wrong, where, and the mend. Every stage reports in these terms."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from pnp.origins import Origin


@dataclass(frozen=True)
class Place:
    """A spot in a file, or the command-line option that stands in for one."""

    file: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return ":".join(str(item) for item in (self.file, self.line, self.column) if item)


@dataclass(frozen=True)
class Problem:
    """One fault. `kind` is for programs; `message` and `mend` are for people."""

    kind: str
    message: str
    mend: str = ""
    place: Place | None = None
    details: Mapping[str, object] = field(default_factory=dict, hash=False)
    #: Set by stages that cannot see the spec's file. `game` turns it into a place.
    origin: Origin | None = field(default=None, repr=False)

    @property
    def text(self) -> str:
        return f"{self.message} {self.mend}".strip()

    def at(self, place: Place | None) -> "Problem":
        """This problem, given a place if it has none yet."""
        return self if self.place else replace(self, place=place)

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text


class PnpError(Exception):
    """Everything that one stage found wrong, in `problems`."""

    exit_code = 1

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = tuple(dict.fromkeys(problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class InputError(PnpError):
    """The input could not be understood."""

    exit_code = 2


class RefusedError(PnpError):
    """The input was understood, and what it asks for cannot be done."""


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a misspelling of."""
    from difflib import get_close_matches

    spellings = {name.lower(): name for name in known}
    matches = get_close_matches(word.lower()[:100], spellings, n=1, cutoff=0.6)
    return spellings[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A mend for an unknown word: the nearest known one, or the choices."""
    choices = list(known)
    if match := closest(word, choices):
        return f"Did you mean '{match}'?"
    shown = ", ".join(choices[:20]) + (", ..." if len(choices) > 20 else "")
    return f"Choose from: {shown}." if choices else ""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def excerpt(text: str, most: int = 40) -> str:
    """Text in quotes, shortened and escaped for a one-line message."""
    return repr(text if len(text) <= most else text[: most - 3] + "...")
