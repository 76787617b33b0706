"""A theme, and the names that a spec may give to colours."""

import re
from functools import cache

from pnp.drawing.colour import legible_on, mix
from pnp.drawing.fonts import FALLBACK
from pnp.drawing.text import Style
from pnp.problems import excerpt, suggest
from pnp.resources import TEMPLATES, stems
from pnp.spec.options import Options, require
from pnp.spec.tree import read_tree
from pnp.themes.textures import texture_named
from pnp.themes.textures.tiles import Texture

BODY = "Alegreya Sans"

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


class Palette(Options):
    ink: str
    parchment: str
    deep: str
    accent: str
    glow: str
    floor: str
    gutter: str
    rim: str
    stone: str
    doorway: str

    @property
    def muted(self) -> str:
        return mix(self.ink, self.parchment, 0.32)

    @property
    def rule(self) -> str:
        return mix(self.ink, self.parchment, 0.76)


class Theme(Options):
    display: str
    texture: str
    palette: Palette

    @property
    def surface(self) -> Texture:
        return texture_named(self.texture)

    @property
    def font_names(self) -> list[str]:
        return list(dict.fromkeys((self.display, BODY, FALLBACK)))

    def colour(self, name: str) -> str:
        """Raises ValueError, with a suggestion, for a name that is no colour."""
        if _HEX.fullmatch(name):
            return name if len(name) == 7 else "#" + "".join(digit * 2 for digit in name[1:])
        if name in COLOURS:
            return COLOURS[name]
        if name in Palette.model_fields:
            return str(getattr(self.palette, name))
        mend = suggest(name, [*COLOURS, *Palette.model_fields])
        raise ValueError(
            f'{excerpt(name)} is not a colour. {mend} Codes such as "#0072b2" work too.'
        )

    def on(self, ground: str) -> str:
        return legible_on(ground, self.palette.ink)

    def heading(self, size: float, colour: str | None = None, tracking: float = 0.01) -> Style:
        bold = self.display == FALLBACK
        return Style(self.display, size, colour or self.palette.deep, bold, tracking=tracking)

    def body(
        self, size: float, colour: str | None = None, *, bold: bool = False, italic: bool = False
    ) -> Style:
        return Style(BODY, size, colour or self.palette.ink, bold, italic)

    def figures(self, size: float, colour: str | None = None, *, bold: bool = True) -> Style:
        """For numbers, coordinates and small labels."""
        return Style(FALLBACK, size, colour or self.palette.ink, bold)


def theme_names() -> list[str]:
    return stems(TEMPLATES / "themes", ".yaml")


@cache
def load_theme(name: str) -> Theme:
    return require(Theme, read_tree(TEMPLATES / "themes" / f"{name}.yaml"))
