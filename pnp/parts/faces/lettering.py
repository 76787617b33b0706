"""The options of text that can also apply to a few words within a line."""

from dataclasses import replace
from typing import Any

from pnp.drawing.geometry import PT
from pnp.drawing.text.style import Case, Filler, Outline, Shadow, Style, TypeLength
from pnp.parts.faces.type_values import (
    LETTER_SPACINGS,
    USUAL_PT,
    FontName,
    LetterSpacing,
    OutlineOption,
    ShadowOption,
    SmallestSize,
    TypeSize,
    Weight,
)
from pnp.parts.unused_options import PartOptions
from pnp.spec.values import Switch
from pnp.themes.theme import Theme


class Lettering(PartOptions):
    font: FontName = "text"
    """text, heading, label, or any other name under the spec's `fonts`."""
    # Before font_size, which is checked against it.
    min_font_size: SmallestSize | None = None
    """The smallest that the text may be or shrink to, from 3pt up. Without it, the spec's."""
    font_size: TypeSize = USUAL_PT
    """The largest type size, such as 14pt. Text shrinks from it to fit, down to min-font-size."""
    bold: Switch = False
    """Whether the text is bold."""
    italic: Switch = False
    """Whether the text is italic."""
    weight: Weight | None = None
    """How heavy the letters are: 1 to 1000, or a name such as light or semi-bold."""
    underline: Switch = False
    """Whether the text is underlined."""
    case: Case = "as-typed"
    """Whether to print the text in capitals or in small letters."""
    letter_spacing: LetterSpacing | None = None
    """Extra room after each letter, such as 0.3pt, or 5% of the type size. It may be negative."""
    text_outline: OutlineOption = None
    """A line round letters and icons: a colour, or {colour: black, width: 0.6pt}."""
    shadow: ShadowOption = None
    """The text's shadow: a colour, or {colour: black, x: 0.3mm, y: 0.3mm, opacity: 60%}."""

    def role_style(self, theme: Theme, size: float, ink: str) -> Style:
        """The font as the theme sets it. Raises ValueError if there is no such font."""
        if self.font == "heading":
            return theme.heading(size, ink)
        style = theme.body(size, ink)
        return style if self.font == "text" else replace(style, family=theme.family(self.font))

    def changes(self, theme: Theme, fill: Filler, size: float) -> dict[str, Any]:
        """The fields of a `Style` that these options state, but for its font and size.

        `size` is the type size before shrinking. Raises ValueError for an unknown colour.
        """
        stated = self.model_fields_set
        fields: dict[str, Any] = {
            k: getattr(self, k) for k in ("bold", "italic", "underline", "case") if k in stated
        }
        if self.weight:
            fields |= {"weight": self.weight, "bold": self.bold}
        if self.min_font_size:
            fields["smallest"] = self.min_font_size
        if self.letter_spacing:
            fields["tracking"] = in_ems(self.letter_spacing, size, LETTER_SPACINGS)
        if "text_outline" in stated:
            fields["outline"] = None
            if (line := self.text_outline) and (colour := _colour(theme, fill, line.colour)):
                fields["outline"] = Outline(colour, line.width)
        if "shadow" in stated:
            fields["shadow"] = None
            if (cast := self.shadow) and (colour := _colour(theme, fill, cast.colour)):
                opacity = 1 if cast.opacity is None else cast.opacity
                fields["shadow"] = Shadow(colour, cast.x, cast.y, opacity)
        return fields


def in_ems(length: TypeLength, size: float, bounds: tuple[float, float]) -> float:
    """A spacing as a share of the type size, so that it shrinks with the text."""
    return max(bounds[0], min(bounds[1], length.at(size * PT) / (size * PT)))


def _colour(theme: Theme, fill: Filler, written: str) -> str:
    """Blank where a row's cell is blank, or says none."""
    name = fill(written).strip()
    return "" if name.lower() in ("", "no", "none") else theme.colour(name)
