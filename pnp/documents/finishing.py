"""The last passes over a document of layouts: its pictures' resolution, and its ink."""

from collections.abc import Iterable, Iterator

from pnp.drawing.resolution import capped
from pnp.drawing.scene import Document, Group
from pnp.parts.part import PartContext
from pnp.parts.piece import Piece
from pnp.sheets.printing import Printing
from pnp.themes.ink import inked


def finished_document(document: Document, printing: Printing, context: PartContext) -> Document:
    """In mono, each colour gets the pattern that it has in the kit."""
    pieces = (piece for key in context.parts for piece in context.pieces(key))
    return inked(capped(document, printing.dpi), printing.ink, piece_sides(pieces))


def piece_sides(pieces: Iterable[Piece]) -> Iterator[tuple[str, Group]]:
    return ((piece.kind, art) for piece in pieces for art in (piece.art, piece.back) if art)
