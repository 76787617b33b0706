"""A theme, and the names that a spec may give to colours."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import AfterValidator

from pnp.drawing.colour import legible_on, mix
from pnp.drawing.text.fonts import FALLBACK, Family
from pnp.drawing.text.inline_symbols import InlinePictures
from pnp.drawing.text.style import SMALLEST_PT, Style, TextStyles
from pnp.problems import excerpt, suggest
from pnp.spec.options import Options
from pnp.spec.values import Colour
from pnp.themes.textures import texture_named
from pnp.themes.textures.tiles import Texture

# The first eight are Okabe and Ito's, which stay distinct under colour blindness.
COLOURS = {
    "vermilion": "#d55e00",
    "blue": "#0072b2",
    "orange": "#e69f00",
    "pink": "#cc79a7",
    "green": "#009e73",
    "sky": "#56b4e9",
    "yellow": "#f0e442",
    "black": "#222222",
    "white": "#ffffff",
    "grey": "#8a8a8a",
    "gray": "#8a8a8a",
    "red": "#c62828",
    "purple": "#7b4fa3",
    "brown": "#86593a",
    "teal": "#00838f",
}

_HEX = re.compile(r"#([0-9a-f]{3}){1,2}")


def plain_colour(written: str, others: Iterable[str] = ()) -> str:
    """Raises ValueError, with a suggestion that may be one of `others`, for an unknown colour."""
    name = written.lower()
    if _HEX.fullmatch(name):
        return name if len(name) == 7 else "#" + "".join(digit * 2 for digit in name[1:])
    if name in COLOURS:
        return COLOURS[name]
    if len(name) == 6 and _HEX.fullmatch(f"#{name}"):
        return f"#{name}"
    from PIL import ImageColor

    if (joined := re.sub("[ _-]", "", name)) in ImageColor.colormap:  # the names that CSS has
        return "#" + bytes(ImageColor.getrgb(joined)).hex()
    mend = suggest(name, [*COLOURS, *others])
    raise ValueError(f'{excerpt(name)} is not a colour. {mend} Codes such as "#0072b2" work too.')


Swatch = Annotated[Colour, AfterValidator(plain_colour)]


class Palette(Options):
    """Each is a colour's name, or a code such as "#0072b2" in quotes."""

    ink: Swatch = ""
    """Text."""
    parchment: Swatch = ""
    """Pale panels, mats and the faces of cards."""
    deep: Swatch = ""
    """Banners, and the frames and backs of cards."""
    accent: Swatch = ""
    """Headings and bullets."""
    glow: Swatch = ""
    """Lettering on the deep colour."""
    floor: Swatch = ""
    """A board's spaces."""
    gutter: Swatch = ""
    """What lies between a board's spaces."""
    rim: Swatch = ""
    """A board's border."""
    stone: Swatch = ""
    """Walls."""
    doorway: Swatch = ""
    """Ways in and out."""

    @property
    def muted(self) -> str:
        return mix(self.ink, self.parchment, 0.32)

    @property
    def rule(self) -> str:
        return mix(self.ink, self.parchment, 0.76)


@dataclass(frozen=True)
class Theme:
    """A game's fonts, texture and palette."""

    heading_font: Family
    text_font: Family
    label_font: Family
    texture: str
    palette: Palette
    #: The spec's own pictures, for text that names them.
    pictures: InlinePictures | None = None
    #: The spec's fonts other than heading, text, label and fallback, by their lower-case names.
    named_fonts: Mapping[str, Family] = field(default_factory=dict, hash=False)
    #: The size, in points, that text may shrink to.
    min_font_size: float = SMALLEST_PT
    #: The spec's styles, as they apply to words within a line.
    text_styles: TextStyles | None = None

    @property
    def surface(self) -> Texture:
        return texture_named(self.texture)

    @property
    def families(self) -> list[Family]:
        own = self.heading_font, self.text_font, self.label_font, *self.named_fonts.values()
        return [*own, Family(FALLBACK), *self.text_font.fallbacks]

    @property
    def font_names(self) -> list[str]:
        return list(dict.fromkeys(family.name for family in self.families))

    def colour(self, name: str) -> str:
        """Raises ValueError, with a suggestion, for an unknown colour."""
        if name.lower() in vars(self.palette):
            return str(getattr(self.palette, name.lower()))
        return plain_colour(name, Palette.model_fields)

    def on(self, ground: str) -> str:
        return legible_on(ground, self.palette.ink)

    def heading(self, size: float, colour: str | None = None, tracking: float = 0.01) -> Style:
        bold = self.heading_font.name == FALLBACK and not self.heading_font.weight
        ink = colour or self.palette.deep
        return self._style(self.heading_font, size, ink, bold, tracking=tracking)

    def body(
        self, size: float, colour: str | None = None, *, bold: bool = False, italic: bool = False
    ) -> Style:
        ink = colour or self.palette.ink
        # A keyword's colour suits running text, and may be lost on a banner or a token.
        is_running = ink == self.palette.ink
        return self._style(self.text_font, size, ink, bold, italic=italic, keywords=is_running)

    def label(self, size: float, colour: str | None = None, *, bold: bool = True) -> Style:
        """For numbers, coordinates and small labels."""
        ink = colour or self.palette.ink
        return self._style(self.label_font, size, ink, bold and not self.label_font.weight)

    def family(self, name: str) -> Family:
        """Raises ValueError, with a suggestion, for an unknown font."""
        own = {"text": self.text_font, "heading": self.heading_font, "label": self.label_font}
        known = {**own, **self.named_fonts}
        if name.lower() not in known:
            mend = f"{suggest(name, known)} Name any other font under 'fonts' first."
            raise ValueError(f"There is no font {excerpt(name)}. {mend}")
        return known[name.lower()]

    def _style(self, family: Family, size: float, ink: str, bold: bool, **more: Any) -> Style:
        more = {"pictures": self.pictures, "named": self.text_styles, "keywords": False} | more
        # A floor above the usual one does not enlarge the small print that pnp adds itself.
        smallest = min(self.min_font_size, max(size, SMALLEST_PT))
        return Style(family, size, ink, bold, smallest=smallest, **more)
