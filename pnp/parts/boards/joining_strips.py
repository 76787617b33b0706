"""Strips that join a divided board from underneath."""

from collections.abc import Iterator, Sequence

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Path, group
from pnp.drawing.shapes import joined, polygon
from pnp.drawing.text.lines import text_box
from pnp.parts.part import PartContext
from pnp.parts.piece import Piece

STRIP_WIDTH = 15.0
_LONGEST = 150.0
_SHORTEST = 40.0
_NOTCH = 4.0


def has_glue_tabs(sections: Sequence[Piece]) -> bool:
    """Whether sections carry glue tabs of their own, and so need no strips."""
    return any(p.section and p.width > p.section.window.width + 1e-6 for p in sections)


def strip_boxes(sections: Sequence[Piece]) -> list[Rect]:
    """Where each strip goes, in the whole board's coordinates: one for each shared edge."""
    if has_glue_tabs(sections):
        return []
    boxes = []
    for section in (piece.section for piece in sections if piece.section):
        window = section.window
        if section.column + 1 < section.columns:
            centre = window.right, window.centre[1]
            boxes.append(Rect.centred(centre, STRIP_WIDTH, _length(window.height)))
        if section.row + 1 < section.rows:
            centre = window.centre[0], window.bottom
            boxes.append(Rect.centred(centre, _length(window.width), STRIP_WIDTH))
    return boxes


def joining_strips(context: PartContext, sections: Sequence[Piece]) -> Iterator[Piece]:
    lengths = [max(box.width, box.height) for box in strip_boxes(sections)]
    if not lengths:
        return
    # One length for all, so that any strip suits any seam and they share their cuts.
    box, muted = Rect(0, 0, min(lengths), STRIP_WIDTH), context.theme.palette.muted
    middle = STRIP_WIDTH / 2
    notches = joined(
        polygon([(tip, middle), (tail, middle - 2), (tail, middle + 2)])
        for tip, tail in ((1, 1 + _NOTCH), (box.right - 1, box.right - 1 - _NOTCH))
    )
    style = context.theme.label(8, muted, bold=False)
    words = text_box(context.words("pieces.strip"), style, box.inset(_NOTCH + 2.5, 2))
    art = group([Path(notches, Fill(muted, "symbol")), words], shared=True)
    for number in range(1, len(lengths) + 1):
        yield Piece(
            part=f"{sections[0].part}-strips",
            kind="strip",
            number=number,
            width=box.width,
            height=box.height,
            art=art,
            stock=sections[0].stock,
        )


def _length(edge: float) -> float:
    return min(_LONGEST, max(_SHORTEST, edge - 2 * STRIP_WIDTH))
