"""Scale a bitmap to a box, and give it bleed where the box meets the edge of its piece."""

from typing import NamedTuple

from pnp.drawing.bitmap import Bitmap
from pnp.drawing.geometry import Matrix, Rect
from pnp.drawing.scene import Group, Image, Node, group
from pnp.drawing.shapes import rectangle


class Fit(NamedTuple):
    #: Whether to fill the box and lose what sticks out, rather than show the whole picture.
    crop: bool = False
    #: How much of each side of the picture is bleed of its own, in millimetres as printed.
    bleed: float = 0
    #: The box with the bleed that is wanted round it.
    reach: Rect | None = None


def shown_width(bitmap: Bitmap, box: Rect, fit: Fit) -> float:
    target = box.grown(fit.bleed)
    widths = target.width, target.height / bitmap.proportions
    return max(widths) if fit.crop else min(widths)


def cropped_share(bitmap: Bitmap, box: Rect, fit: Fit) -> float:
    """How much of the picture is lost, not counting bleed of its own."""
    target, width = box.grown(fit.bleed), shown_width(bitmap, box, fit)
    return max(0, 1 - target.width * target.height / (width**2 * bitmap.proportions))


def fit_bitmap(bitmap: Bitmap, box: Rect, fit: Fit) -> Node:
    width = shown_width(bitmap, box, fit)
    shown = Rect.centred(box.centre, width, width * bitmap.proportions)
    image, reach = Image(bitmap, shown), fit.reach or box
    if not fit.crop:
        return group([image], rectangle(reach)) if fit.bleed else image
    # Missing bleed is filled by mirroring the picture, so that none of it is trimmed off.
    across = _mirrors(shown.x, shown.right, reach.x, reach.right)
    down = _mirrors(shown.y, shown.bottom, reach.y, reach.bottom)
    mirrored = [Group((image,), Matrix(a, 0, 0, d, e, f)) for a, e in across for d, f in down]
    return group(reversed(mirrored), rectangle(reach))


def _mirrors(start: float, end: float, low: float, high: float) -> list[tuple[int, float]]:
    """Scale and shift along one axis. Mirrors overlap a hair, so that no seam shows."""
    edges = [start + 0.05] * (low < start - 1e-6) + [end - 0.05] * (high > end + 1e-6)
    return [(1, 0), *((-1, 2 * edge) for edge in edges)]
