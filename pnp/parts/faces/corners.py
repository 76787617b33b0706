"""Fills the see-through corners of a picture that was drawn as a card with rounded corners."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from pnp.drawing.bitmap import Bitmap
from pnp.drawing.geometry import IDENTITY, Rect
from pnp.drawing.scene import Fill, Group, Image, Node, Path, group
from pnp.drawing.shapes import polygon, rectangle
from pnp.parts.piece import ART_BLEED

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

#: How deep a rounded corner is along its diagonal, as a share of its radius.
_DEPTH = 0.293
#: The deepest corner, as a share of the shorter side. Any deeper, and the picture is a cut-out.
_DEEPEST = 0.06
_OPAQUE = 250


class _Corner(NamedTuple):
    #: From 0 at the top left, clockwise.
    position: int
    #: Along the diagonal, as a share of the picture's width.
    depth: float
    colour: str


def corner_patches(picture: Node, piece: Rect) -> list[Node]:
    """A patch of its border's colour for each corner of a picture, to go under it."""
    patches = []
    for image in _images(picture):
        for corner in _rounded_corners(image.bitmap):
            (x, y), depth = image.box.corners[corner.position], corner.depth * image.box.width
            reach = depth / _DEPTH
            # A star, because the bleed mirrors the corner on its other three sides.
            quarter = [(reach, 0), (depth, depth)]
            half = [*quarter, *((-v, u) for u, v in quarter)]
            star = polygon((x + s * u, y + s * v) for s in (1, -1) for u, v in half)
            patches.append(Path(star, Fill(corner.colour, "texture")))
    return [group(patches, rectangle(piece.grown(ART_BLEED)))] if patches else []


def _images(node: Node) -> Iterator[Image]:
    """Those that are neither mirrored nor turned, with their boxes in the node's coordinates."""
    if isinstance(node, Image):
        yield node
    elif isinstance(node, Group) and node.matrix[:4] == IDENTITY[:4]:
        for image in (image for child in node.children for image in _images(child)):
            yield Image(image.bitmap, Rect.around(map(node.matrix.apply, image.box.corners)))


@lru_cache(maxsize=512)
def _rounded_corners(bitmap: Bitmap) -> tuple[_Corner, ...]:
    if bitmap.is_opaque or not (pixels := bitmap.pixels()).has_transparency_data:
        return ()
    (width, height), pixels = pixels.size, pixels.convert("RGBA")
    limit, corners = max(1, round(min(width, height) * _DEEPEST)), []
    for index, (right, low) in enumerate(((0, 0), (1, 0), (1, 1), (0, 1))):
        spots = (
            (width - 1 - at if right else at, height - 1 - at if low else at) for at in range(limit)
        )
        diagonal = [pixels.crop((x, y, x + 1, y + 1)).tobytes() for x, y in spots]
        depth = next((at for at, pixel in enumerate(diagonal) if pixel[3] >= _OPAQUE), 0)
        # A stray mark near the corner of a see-through picture is not a border.
        if depth and _has_border(pixels, right, low, depth):
            # One pixel further in is clear of the smoothed edge.
            colour = diagonal[min(depth + 1, limit - 1)][:3]
            corners.append(_Corner(index, (depth + 1) / width, f"#{colour.hex()}"))
    return tuple(corners)


def _has_border(pixels: "Pixels", right: int, low: int, depth: int) -> bool:
    """Whether both sides that meet at a corner are solid, near the edge, where its curve ends."""
    width, height = pixels.size
    along, deep = round((depth + 1) / _DEPTH), depth + 2
    alpha = pixels.getchannel("A")
    for left, top, across, down in ((along, 0, 1, deep), (0, along, deep, 1)):
        x, y = width - left - across if right else left, height - top - down if low else top
        if max(alpha.crop((x, y, x + across, y + down)).tobytes()) < _OPAQUE:
            return False
    return True
