"""Square off the see-through, rounded corners of a picture that is a piece's whole face."""

from functools import lru_cache
from typing import TYPE_CHECKING, cast

from pnp.drawing.bitmap import Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

#: A corner that is rounder than this share of the shorter side is part of the picture's shape.
_ROUNDEST = 0.15
_SOLID = 250
#: Pixels between a soft edge and the border's true colour.
_FRINGE = 2


@lru_cache(maxsize=512)
def squared(bitmap: Bitmap) -> Bitmap:
    """Each corner takes its border's colour, or a cut a little off the curve would show white."""
    return bitmap if bitmap.is_opaque else bitmap.changed(_filled)


def _filled(pixels: "Pixels") -> "Pixels":
    """Changes nothing unless all four corners are rounded and the sides between are solid."""
    from PIL import Image

    width, height = pixels.size
    side = int(min(width, height) * _ROUNDEST)
    if not pixels.has_transparency_data or side <= 2 * _FRINGE:
        return pixels
    alpha = pixels.getchannel("A")
    rows = [(side, y, width - side, y + 1) for y in (1, height - 2)]
    columns = [(x, side, x + 1, height - side) for x in (1, width - 2)]
    if any(min(alpha.crop(edge).tobytes()) < _SOLID for edge in rows + columns):
        return pixels
    filled = pixels.convert("RGBA")
    for x, across in ((0, 1), (width - 1, -1)):
        for y, down in ((0, 1), (height - 1, -1)):
            diagonal = [(x + across * step, y + down * step) for step in range(side)]
            solid = [cast(int, alpha.getpixel(at)) >= _SOLID for at in diagonal]
            if solid[0] or True not in solid[:-_FRINGE]:
                return pixels
            depth = solid.index(True)
            # A round corner reaches about 3.4 times as far along the sides as along the diagonal.
            reach = min(side, 4 * (depth + 1))
            left, top = min(x, x + across * (reach - 1)), min(y, y + down * (reach - 1))
            corner = Image.new("RGBA", (reach, reach), filled.getpixel(diagonal[depth + _FRINGE]))
            corner.alpha_composite(filled.crop((left, top, left + reach, top + reach)))
            filled.paste(corner, (left, top))
    return filled.convert(pixels.mode)
