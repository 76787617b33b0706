"""What a rulebook says, apart from how any page or screen sets it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pnp.drawing.text.lines import Align
from pnp.drawing.text.markup import TextRun
from pnp.figures.figure import Figure, Width
from pnp.problems import Place, Problem
from pnp.typeset.front_matter import FrontMatter

#: A link's runs have its target as their `mark`: "#" and an anchor, or a web address.
Runs = list[TextRun]

# In a link, each of these is a run of its own. Unicode keeps the characters for such uses.
#: The number of the target's page.
PAGE = "\ufdd0"
#: The whole of " (page 7)", which only paper needs.
PAGE_NOTE = "\ufdd1"

#: The kinds of note, each with its colour in the theme.
NOTES = {"ruling": "deep", "added": "accent", "tip": "doorway"}


@dataclass(eq=False)
class Element:
    place: Place
    #: The name that links go to, if any may.
    anchor: str = field(default="", kw_only=True)


@dataclass(eq=False)
class Heading(Element):
    #: 1 starts a page, 2 a section, and any more is a subheading.
    level: int
    runs: Runs


@dataclass(eq=False)
class Paragraph(Element):
    runs: Runs


@dataclass(eq=False)
class Code(Element):
    text: str


@dataclass(eq=False)
class Items(Element):
    """A list. A bullet's number is None."""

    numbers: Sequence[int | None]
    items: list[list[Element]]


@dataclass(eq=False)
class Note(Element):
    kind: str
    children: list[Element]


@dataclass(eq=False)
class Table(Element):
    """The first row is the head."""

    rows: list[list[Runs]]
    aligns: list[Align]
    width: Width | None = None


@dataclass(eq=False)
class Picture(Element):
    name: str
    caption: Runs
    width: Width | None = None


@dataclass(eq=False)
class Drawing(Element):
    figure: Figure
    caption: Runs


class Divider(Element):
    """A line across the column."""


@dataclass(eq=False)
class ContentsList(Element):
    #: False if it stands under a heading of the designer's.
    is_titled: bool = True


@dataclass
class Book:
    options: FrontMatter
    elements: list[Element]
    right_to_left: bool
    #: The faults found in reading it. Drawing its figures may find more, and all are told together.
    errors: list[Problem]
    #: What is left out of the print.
    warnings: list[Problem]

    @property
    def places_contents(self) -> bool:
        return any(isinstance(element, ContentsList) for element in self.elements)

    def listed(self) -> list[Heading]:
        """The headings in the contents list, less one that heads only the list itself."""
        each = self.elements
        own = {
            each[at - 1]
            for at, element in enumerate(each)
            if isinstance(element, ContentsList) and not element.is_titled
            if all(isinstance(after, Heading) for after in each[at + 1 : at + 2])
        }
        headings = (element for element in each if isinstance(element, Heading))
        deepest = self.options.contents_depth
        return [h for h in headings if h.level <= deepest and h.runs and h not in own]


def walk(elements: Sequence[Element]) -> Iterator[Element]:
    for element in elements:
        yield element
        if isinstance(element, Note):
            yield from walk(element.children)
        elif isinstance(element, Items):
            yield from walk([inner for item in element.items for inner in item])


def runs_of(element: Element) -> Runs:
    """Its own words, and not those of the elements within it."""
    if isinstance(element, Heading | Paragraph):
        return element.runs
    if isinstance(element, Picture | Drawing):
        return element.caption
    rows = element.rows if isinstance(element, Table) else []
    return [run for row in rows for cell in row for run in cell]
