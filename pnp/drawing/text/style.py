"""How text looks: a whole text's style, and the named styles that words within it may take."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pnp.drawing.geometry import PT
from pnp.drawing.text.fonts import Family, font
from pnp.drawing.text.inline_symbols import InlinePictures

SMALLEST_PT = 6.0


@dataclass(frozen=True, eq=False)
class TextStyles:
    """A spec's styles, by their lower-case names."""

    changes: Mapping[str, Any]
    keywords: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Style:
    """`size` is in points; `tracking` and `leading` are in ems."""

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

    @property
    def em(self) -> float:
        return self.size * PT

    @property
    def line_height(self) -> float:
        return self.em * self.leading

    @property
    def cap_height(self) -> float:
        return font(self.family, self.bold, self.italic).cap_height * self.em
