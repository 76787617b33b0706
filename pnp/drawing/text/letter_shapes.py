"""Text as plain paths."""

from functools import lru_cache

from pnp.drawing.geometry import placement
from pnp.drawing.scene import Fill, Group, Path, Text, group, place
from pnp.drawing.shapes import transformed
from pnp.drawing.text.fonts import Font
from pnp.drawing.text.glyphs import outline, positions

# Letters are stored this large, so that a writer's rounding cannot roughen them.
_LETTER = 20


def as_outlines(text: Text) -> Group:
    return group(
        place(
            _letter(text.font, character, text.fill),
            text.x + offset * text.size,
            text.y,
            scale=text.size / _LETTER,
        )
        for character, offset in positions(text)
    )


@lru_cache(maxsize=4096)
def _letter(font: Font, character: str, fill: Fill) -> Group:
    shape = transformed(outline(font, character), placement(scale=_LETTER))
    return group([Path(shape, fill)], shared=True)
