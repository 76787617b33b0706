"""How the text in a box is set."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import PlainValidator

from pnp.drawing.geometry import PT, Rect
from pnp.drawing.scene import Node
from pnp.drawing.text.lines import SMALLEST_PT, Style, natural_size, text_box
from pnp.parts.part import Copy, PartContext
from pnp.parts.unused_options import PartOptions, Unused, unused_if
from pnp.spec.values import (
    Switch,
    parse_length,
    text_of,
)

_SLACK = 0.01


def _parse_type_size(value: Any) -> float:
    text = text_of(value, "a type size such as 10pt")
    points = parse_length(text if text[-1].isalpha() else f"{text}pt") / PT
    if not SMALLEST_PT - _SLACK <= points <= 500:
        raise ValueError(f"{text} will not do. Give {SMALLEST_PT:g}pt to 500pt.")
    return points


TypeSize = Annotated[float, PlainValidator(_parse_type_size)]


class TextOptions(PartOptions):
    font: Literal["text", "heading", "label"] = "text"
    """Which of the game's three fonts to use."""
    font_size: TypeSize = 10
    """The largest type size, such as 14pt. Text shrinks from it to fit, down to 6pt."""
    bold: Switch = False
    """Whether the text is bold."""
    italic: Switch = False
    """Whether the text is italic."""
    align: Literal["left", "centre", "right"] = "centre"
    """Where lines of text go across the box."""
    vertical: Literal["top", "middle", "bottom"] = "middle"
    """Where text goes down the box."""

    def text_style(self, context: PartContext, ink: str) -> Style:
        theme, size = context.theme, self.font_size
        style = {
            "text": theme.body(size, ink),
            "heading": theme.heading(size, ink),
            "label": theme.label(size, ink, bold=False),
        }[self.font]
        return replace(
            style,
            bold=self.bold if "bold" in self.model_fields_set else style.bold,
            italic=self.italic,
        )

    def draw_text(
        self, context: PartContext, copy: Copy, text: str, box: Rect, ink: str, scale: float = 1
    ) -> Node:
        """`text`, already filled in, wrapped and shrunk to fit. `scale` multiplies its size."""
        return text_box(text, self._scaled(context, ink, scale), box, self.align, self.vertical)

    def measure_text(
        self, context: PartContext, copy: Copy, text: str, width: float, scale: float = 1
    ) -> tuple[float, float]:
        """The width and height that `draw_text` needs. One long word may be wider than `width`."""
        return natural_size(text, self._scaled(context, context.theme.palette.ink, scale), width)

    def smallest_text_scale(self, context: PartContext) -> float:
        """Below this `scale`, the text gets no smaller."""
        return min(1, context.theme.min_font_size / self.font_size)

    def unused_text(self, has_text: object) -> Unused:
        keys = " ".join(field.alias or name for name, field in TextOptions.model_fields.items())
        return unused_if(not has_text, keys, "without 'text'")

    def _scaled(self, context: PartContext, ink: str, scale: float) -> Style:
        style = self.text_style(context, ink)
        return replace(style, size=max(style.smallest, style.size * scale))
