"""Match each link within a rulebook to the heading, figure or table that it names."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, count
from typing import NamedTuple

from pnp.drawing.text.markup import TextRun
from pnp.problems import Place, Problem, excerpt, listed, suggest
from pnp.spec.placeholders import comparable
from pnp.typeset.elements import PAGE, PAGE_NOTE, Element, Runs
from pnp.typeset.typesetter import plain

#: A run that stands for the target's own title, until that is known.
TITLE = "\ufdd2"
_MAX_ERRORS = 20


def slug(text: str) -> str:
    """As GitHub names a heading, but with single hyphens."""
    return "-".join(re.sub(r"[^\w -]", "", comparable(text)).replace("-", " ").split())


class _Target(NamedTuple):
    element: Element
    title: Runs
    #: The name that the designer gave it, if any.
    label: str
    is_heading: bool


@dataclass
class References:
    """Gathers targets and links while a book is read. A link may come before its target."""

    targets: list[_Target] = field(default_factory=list)
    #: Each link's target as it was written. Until `resolve`, its runs are marked with its index.
    links: list[tuple[str, Place]] = field(default_factory=list)
    texts: list[Runs] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    #: Names for the top of the book. Unless a heading has one, a link to it is plain text.
    tops: set[str] = field(default_factory=lambda: {"", "top"})

    def add_target(self, element: Element, title: Runs, label: str, *, is_heading: bool) -> None:
        if label or is_heading:
            self.targets.append(_Target(element, title, slug(label), is_heading))

    def add_link(self, name: str, place: Place) -> str:
        """The mark for its runs."""
        self.links.append((name, place))
        return f"#{len(self.links) - 1}"

    def resolve(self, hidden: Iterable[str]) -> None:
        """Names the targets and completes `texts`. `hidden` are the lines in hidden branches."""
        names = self._names()
        titles = {target.element: _quotable(target.title) for target in self.targets}
        unseen = _names_in(hidden) if self.links else set()
        quoting = {run.mark for runs in self.texts for run in runs if run.text in (PAGE, TITLE)}
        found = {
            f"#{at}": self._find(*link, names, unseen, is_needed=f"#{at}" in quoting)
            for at, link in enumerate(self.links)
        }

        def completed(run: TextRun) -> Iterator[TextRun]:
            if run.mark not in found:
                yield run
            elif (target := found[run.mark]) is None:
                if run.text not in (PAGE_NOTE, TITLE):
                    yield run._replace(text="1" if run.text == PAGE else run.text, mark="")
            elif run.text != TITLE:
                yield run._replace(mark=f"#{target.anchor}")
            elif not titles[target]:
                name, place = self.links[int(run.mark[1:])]
                self._fail(f"'#{name}' has no caption to quote.", "Give the link words.", place)
            else:
                for word in titles[target]:
                    bold, italic = word.bold or run.bold, word.italic != run.italic
                    yield word._replace(mark=f"#{target.anchor}", bold=bold, italic=italic)

        for runs in self.texts:
            runs[:] = [each for run in runs for each in completed(run)]

    def _names(self) -> dict[str, list[Element]]:
        """What each name may mean. A label beats a heading's words."""
        labelled: dict[str, list[Element]] = {}
        worded: dict[str, list[Element]] = {}
        for element, title, label, is_heading in self.targets:
            if label in labelled:
                message = f"The name '#{label}' is taken, on line {labelled[label][0].place.line}."
                self._fail(message, "Choose another.", element.place)
            elif label:
                labelled[label], element.anchor = [element], label
            if is_heading:
                worded.setdefault(slug(plain(_quotable(title))), []).append(element)
        names = worded | labelled
        for name, elements in worded.items():
            # GitHub calls the second heading of one name `name-1`.
            numbered = (f"{name or 'section'}-{number}" for number in count(1))
            unused = (each for each in numbered if each not in names)
            anchors = chain([name] if name and name not in labelled else [], unused)
            for element in (each for each in elements if not each.anchor):
                element.anchor = next(anchors)
                names.setdefault(element.anchor, [element])
        names.pop("", None)
        return names

    def _find(
        self,
        written: str,
        place: Place,
        names: dict[str, list[Element]],
        unseen: set[str],
        *,
        is_needed: bool,
    ) -> Element | None:
        """A link that has its own words can do without a target, so its fault is a warning."""
        found = names.get(name := slug(written), [])
        told, link = self.errors if is_needed else self.warnings, excerpt(f"#{written}")
        if len(found) == 1 or (not found and name in self.tops) or len(told) >= _MAX_ERRORS:
            return found[0] if found else None
        if found:
            lines = listed([element.place.line for element in found], 8)
            message = f"{link} could be any of the headings on lines {lines}; it is the first."
            mend, told = f"Put {{#{name}}} at the end of the one that you mean.", self.warnings
        elif name in unseen:
            message = f"{link} is in text that this build leaves out."
            mend = "Put the link inside the same {{ if … }}."
        else:
            message = f"There is no heading or figure {link}."
            mend = suggest(f"#{name}", [f"#{each}" for each in names])
            mend = mend or "Link to a heading by its words, as in (#setting-up)."
        told.append(Problem("reference", message, mend, place))
        return found[0] if found else None

    def _fail(self, message: str, mend: str, place: Place) -> None:
        self.errors.append(Problem("reference", message, mend, place))


def _quotable(title: Runs) -> Runs:
    """Less the links within it, and a caption's full stop."""
    runs = [run._replace(mark="") for run in title if run.text not in ("", PAGE, PAGE_NOTE, TITLE)]
    if runs and not runs[-1].is_icon:
        runs[-1] = runs[-1]._replace(text=runs[-1].text.rstrip().removesuffix("."))
    return runs


def _names_in(lines: Iterable[str]) -> set[str]:
    """The names that these lines would give, if they were read."""
    pattern = re.compile(r"^#+ ([^{]*)|\{#([\w-]+)|^ *id: *([\w-]+)")
    return {slug("".join(found)) for line in lines for found in pattern.findall(line)}
