"""Put a piece's back where it will end up behind its front."""

from dataclasses import replace

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import group, place
from pnp.drawing.shapes import line, rectangle
from pnp.parts.piece import ART_BLEED, Piece


def folded_over(piece: Piece) -> Piece:
    """One flat piece with the back to the right of the front, to be folded like a book."""
    if piece.back is None:
        return piece
    front = piece.box
    back = front._replace(x=piece.width)
    half = Rect(-ART_BLEED, -ART_BLEED, piece.width + ART_BLEED, piece.height + 2 * ART_BLEED)
    art = group(
        [
            group([piece.art], rectangle(half)),
            group([place(piece.back, piece.width)], rectangle(half._replace(x=piece.width))),
        ]
    )
    # A shape is cut after folding, through both layers, so its crease runs on to its neighbours.
    reach = 2.0 if piece.outline else 0
    return replace(
        piece,
        width=2 * piece.width,
        art=art,
        back=None,
        creases=line((piece.width, -reach), (piece.width, piece.height + reach)),
        sides=(("front", front), ("back", back)),
    )
