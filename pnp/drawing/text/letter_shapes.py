"""Text as plain paths, which a PDF reader does not take for words."""

from functools import lru_cache

from pnp.drawing.geometry import placement
from pnp.drawing.scene import Fill, Group, Path, Shape, Stroke, Text, group, place
from pnp.drawing.shapes import transformed
from pnp.drawing.text.fonts import Font
from pnp.drawing.text.glyphs import outline, positions

# Letters are stored this large, so that a writer's rounding cannot roughen them.
_LETTER = 20


def as_outlines(text: Text, stroke: Stroke | None = None) -> Group:
    """Each glyph is stored once. `stroke` is as wide as it will be on the page."""
    size, scale = text.size, text.size / _LETTER
    pen = stroke._replace(width=stroke.width / scale) if stroke else None
    return group(
        place(
            _letter(text.font, glyph, text.fill, pen),
            text.x + x * size,
            text.y + y * size,
            0,
            scale,
        )
        for glyph, x, y in positions(text)
    )


def run_outline(text: Text) -> Shape:
    """All of a run's glyphs as one shape, to be filled by the non-zero rule."""
    size = text.size
    return tuple(
        segment
        for glyph, x, y in positions(text)
        for segment in transformed(
            outline(text.font, glyph), placement(text.x + x * size, text.y + y * size, scale=size)
        )
    )


@lru_cache(maxsize=4096)
def _letter(font: Font, glyph: int, fill: Fill, stroke: Stroke | None) -> Group:
    shape = transformed(outline(font, glyph), placement(scale=_LETTER))
    return group([Path(shape, fill, stroke)], shared=True)
