"""What is wrong, where, and the mend. Every stage reports in these terms."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from pnp.origins import Origin

_MAX_CHOICES = 60
_MAX_REPEATS_NAMED = 8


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


def suggest(word: str, known: Iterable[str], searched: int | None = None) -> str:
    """A mend for an unknown word: the nearest of the first `searched` known, or the choices."""
    choices = list(known)
    if match := closest(word, choices[:searched]):
        return f"Did you mean '{match}'?"
    return f"Choose from: {listed(choices, _MAX_CHOICES)}." if choices else ""


def listed(items: Sequence[object], most: int) -> str:
    """The first `most` items, and how many are left out."""
    rest = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(map(str, items[:most])) + rest


def also_in(problem: Problem, noun: str, others: Sequence[int]) -> Problem:
    """The problem, naming the other rows or lines that have the same fault."""
    if not others:
        return problem
    where = f"{noun}{'s' if others[1:] else ''} {listed(others, _MAX_REPEATS_NAMED)}"
    return replace(problem, mend=f"{problem.mend} The same goes for {where}.".strip())


def once_each(problems: Iterable[Problem]) -> list[Problem]:
    """Problems of one file, with those that differ only in their line told together."""
    lines: dict[str, dict[int, Problem]] = {}
    for problem in problems:
        line = problem.place.line if problem.place else None
        lines.setdefault(problem.text, {}).setdefault(line or 0, problem)
    return [also_in(same[min(same)], "line", sorted(same)[1:]) for same in lines.values()]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def excerpt(text: str, most: int = 40) -> str:
    """Text in quotes, shortened and escaped for a one-line message."""
    return repr(text if len(text) <= most else text[: most - 3] + "...")
