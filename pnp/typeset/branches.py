"""Keep the text whose `{{ if … }}` holds, and remember which line of the file each line was."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from pnp.problems import InputError, Place, Problem, once_each

_TAG = re.compile(
    r"(?<!\\)\{\{ *(?:(?P<test>if|else +if|elif)(?![\w.-])(?P<rest>[^{}\n]*)"
    r"|(?P<plain>else|end|end *if) *)\}\}",
    re.IGNORECASE,
)
# What is left of a list item, a heading, a table's row or a note's line whose words are all gone.
_ONLY_MARKS = re.compile(r"[\s>]*(?:[-+*]|[0-9]{1,9}[.)]|#{1,6}|\|[\s|]*)?")
_MAX_ERRORS = 20


@dataclass
class Source:
    """A rulebook's text, less its hidden branches. Its lines count from 0."""

    name: str
    #: The lines of the file.
    written: list[str]
    lines: list[str]
    #: For each of `lines`, its index in `written`.
    origins: list[int]

    def place(self, line: int, column: int = 1) -> Place:
        return Place(self.name, self.origins[min(line, len(self.origins) - 1)] + 1, column)

    def placed(self, problem: Problem) -> Problem:
        """A problem that a parser placed among `lines`, placed in the file."""
        if not (problem.place and problem.place.line):
            return problem
        return replace(problem, place=self.place(problem.place.line - 1, problem.place.column or 1))

    def all_hidden(self) -> Iterator[str]:
        yield from self.hidden(0, len(self.lines))
        yield from self.written[self.origins[-1] + 1 :]

    def hidden(self, start: int, end: int) -> Iterator[str]:
        """The lines that were left out just before each of those from `start` up to `end`."""
        for line in range(start, min(end, len(self.origins))):
            yield from self.written[self.origins[line - 1] + 1 if line else 0 : self.origins[line]]


@dataclass
class _Branch:
    place: Place
    #: Whether the text round it is shown.
    is_reached: bool
    is_shown: bool = False
    was_taken: bool = False
    had_else: bool = False


@dataclass
class _Branches:
    holds: Callable[[str], bool]
    unfinished: list[_Branch] = field(default_factory=list)

    @property
    def is_shown(self) -> bool:
        return not self.unfinished or self.unfinished[-1].is_shown

    def follow(self, tag: re.Match[str], place: Place) -> None:
        """Raises ValueError, with the mend."""
        word = (tag["test"] or tag["plain"]).lower()
        if word == "if":
            self.unfinished.append(_Branch(place, self.is_shown))
        elif not self.unfinished:
            raise ValueError(f"{tag[0]} has no {{{{ if … }}}} before it. Add one, or delete this.")
        if word.startswith("end"):
            self.unfinished.pop()
            return
        branch = self.unfinished[-1]
        if branch.had_else:
            raise ValueError(f"{tag[0]} follows an {{{{ else }}}}. Put {{{{ end }}}} between them.")
        branch.had_else, branch.is_shown = word == "else", False
        holds = branch.had_else or self.holds(tag["rest"])
        branch.is_shown = branch.is_reached and holds and not branch.was_taken
        branch.was_taken |= holds


def chosen_text(name: str, text: str, holds: Callable[[str], bool]) -> Source:
    """Raises InputError for any faulty test, even one in a hidden branch."""
    source, branches = Source(name, text.split("\n"), [], []), _Branches(holds)
    errors: list[Problem] = []
    kept, origin, has_tag = "", 0, False
    for index, line in enumerate(source.written):
        start = 0
        for tag in [*(_TAG.finditer(line) if "{{" in line else ()), None]:
            if branches.is_shown:
                origin = origin if kept.strip("> \t") else index
                kept = _joined(kept, line[start : tag.start() if tag else None])
            if tag and len(errors) < _MAX_ERRORS:
                start, has_tag, place = tag.end(), True, Place(name, index + 1, tag.start() + 1)
                try:
                    branches.follow(tag, place)
                except ValueError as error:
                    errors.append(Problem("condition", str(error), "", place))
        if branches.is_shown:
            if not (has_tag and _ONLY_MARKS.fullmatch(kept.rstrip())):
                source.lines.append(kept)
                source.origins.append(origin)
            kept, has_tag = "", False
    if len(errors) < _MAX_ERRORS:
        message, mend = "This {{ if … }} is never ended.", "Add {{ end }} after its text."
        errors += [Problem("condition", message, mend, each.place) for each in branches.unfinished]
    if errors:
        raise InputError(*once_each(errors))
    return source if source.lines else replace(source, lines=[""], origins=[0])


def _joined(before: str, after: str) -> str:
    """The spaces on both sides of a tag must not add up to an indent or a line break."""
    return before + (after.lstrip(" ") if before.endswith(" ") else after)
