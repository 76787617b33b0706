"""How text looks: a whole text's style, and the named styles that words within it may take."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from pnp.drawing.geometry import PT
from pnp.drawing.text.fonts import Family, font
from pnp.drawing.text.inline_symbols import InlinePictures
from pnp.drawing.text.markup import WITHIN

SMALLEST_PT = 6.0

Direction = Literal["auto", "left-to-right", "right-to-left"]
Case = Literal["as-typed", "upper", "lower"]


class TypeLength(NamedTuple):
    """Millimetres, or a share of the type size."""

    amount: float
    is_share: bool = False

    def at(self, em: float) -> float:
        return self.amount * em if self.is_share else self.amount


class Outline(NamedTuple):
    colour: str
    #: How much of it shows beyond the letters.
    width: TypeLength


class Shadow(NamedTuple):
    colour: str
    x: TypeLength
    y: TypeLength
    opacity: float = 1


#: What a named style does to the style of the text round it.
StyleChange = Callable[["Style"], "Style"]
#: Fills in the placeholders of an option.
Filler = Callable[[str], str]


@dataclass(frozen=True, eq=False)
class TextStyles:
    """A spec's styles, by their lower-case names."""

    changes: Mapping[str, StyleChange]
    #: Each keyword, with the style that it takes.
    keywords: tuple[tuple[str, str], ...] = ()
    #: The sizes, in points, of the styles that state one.
    sizes: Mapping[str, float] = field(default_factory=dict)
    #: The styles that depend on a piece's row. Until `filled`, `changes` lacks that part of them.
    by_row: Mapping[str, Callable[[Filler], StyleChange]] = field(default_factory=dict)

    def filled(self, fill: Filler) -> "TextStyles":
        """The styles as one piece has them."""
        changes, waiting = dict(self.changes), {}
        for name, settle in self.by_row.items():
            try:
                changes[name] = settle(fill)
            except ValueError:  # it matters only if the text uses the style
                waiting[name] = settle
        return replace(self, changes=changes, by_row=waiting) if self.by_row else self


@dataclass(frozen=True)
class Style:
    """`size` is in points; `tracking`, `leading` and `paragraph_gap` are in ems."""

    family: str | Family
    size: float
    colour: str
    bold: bool = False
    italic: bool = False
    tracking: float = 0
    leading: float = 1.2
    pictures: InlinePictures | None = None
    #: The size that it may shrink to.
    smallest: float = SMALLEST_PT
    named: TextStyles | None = None
    #: Whether the keywords of the named styles are picked out.
    keywords: bool = True
    #: That of its plain text, from 1 to 1000.
    weight: int | None = None
    underline: bool = False
    case: Case = "as-typed"
    outline: Outline | None = None
    shadow: Shadow | None = None
    direction: Direction = "auto"
    paragraph_gap: float = 0
    bullets: bool = False
    #: If so, no line breaks at a printed hyphen or a slash.
    whole_compounds: bool = False
    #: If not, lines open up for scripts with tall letters and stacked marks.
    fixed_leading: bool = False
    #: `size` as a share of the size that was asked for. Named styles shrink by as much.
    shrunk: float = 1

    @property
    def em(self) -> float:
        return self.size * PT

    @property
    def line_height(self) -> float:
        return self.em * self.leading

    @property
    def cap_height(self) -> float:
        return font(self.family, self.bold, self.italic, self.weight).cap_height * self.em

    def scaled(self, share: float) -> "Style":
        """Larger or smaller, though not below its smallest size."""
        size = max(self.smallest, self.size * share)
        return replace(self, size=size, shrunk=self.shrunk * size / self.size)

    def within(self, names: str) -> "Style":
        """The style of words in this text that take those named styles, as in `TextRun.style`."""
        style = self
        for name in names.split(WITHIN):
            if self.named and name in self.named.changes:
                style = self.named.changes[name](style)
        return style
