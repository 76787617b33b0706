"""What any board may have on and around it: margins, and a designer's own boxes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Group, Node, Path, group, place
from pnp.drawing.shapes import rectangle
from pnp.parts.faces.boxes import Boxes, draw_boxes
from pnp.parts.part import Part, PartContext
from pnp.parts.piece import ART_BLEED, Piece, Seams
from pnp.parts.unused_options import Unused, unused_if
from pnp.problems import excerpt, suggest
from pnp.spec.values import Colour, parse_length

#: A wide margin may be divided about this often.
_SEAM_PITCH = 20.0
#: A stretch of this length fits any paper, so it need not be cut through a box.
_FITS_A_SHEET = 180.0


class Margins(NamedTuple):
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0


def _parse_margins(value: Any) -> Margins:
    sides = value if isinstance(value, dict) else dict.fromkeys(Margins._fields, value)
    for side in sides:
        if side not in Margins._fields:
            raise ValueError(f"{excerpt(side)} is not a side. {suggest(side, Margins._fields)}")
    return Margins(**{side: 0 if w == "0" else parse_length(w) for side, w in sides.items()})


class Surround(Part):
    """A board's own lengths count from the corner of its rim; only boxes count in the margins."""

    margin: Annotated[Margins, PlainValidator(_parse_margins)] = Margins()
    """Room for boxes outside the rim: one length, or some sides, as in {top: 20mm, right: 7cm}."""
    margin_colour: Colour | None = None
    """The colour of the margins. Without it, the theme's parchment."""
    boxes: Boxes = {}
    """Your own text, icons, images and tables, placed from the top left of the whole board."""

    def unused(self) -> Unused:
        no_margin = unused_if(not any(self.margin), "margin-colour", "without a 'margin'")
        return super().unused() | no_margin

    def with_margins(self, box: Rect) -> Rect:
        left, top, right, bottom = self.margin
        return Rect(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)

    def surrounded(
        self, context: PartContext, key: str, box: Rect, art: Group, seams: Seams
    ) -> Piece:
        """The playing surface, with its margins and boxes."""
        if not (self.boxes or any(self.margin)):
            return self.surface(key, box, art, seams)
        theme, (left, top, _, _) = context.theme, self.margin
        whole = self.with_margins(box)._replace(x=0, y=0)
        # Each child moves by itself, so that a section can still leave out what it does not show.
        nodes = [place(child, left, top) if left or top else child for child in art.children]
        panels = list(self._panels(whole, theme.colour(self.margin_colour or "parchment")))
        boxes = draw_boxes(self.boxes, context, whole, theme.palette.floor, panels)
        areas = [each.area(whole) for each in self.boxes.values()]
        xs = _seams(seams.xs, left, box.width, whole.width, [(a.x, a.right) for a in areas])
        ys = _seams(seams.ys, top, box.height, whole.height, [(a.y, a.bottom) for a in areas])
        art = replace(art, children=(*nodes, *panels, group(boxes)))
        return self.surface(key, whole, art, seams._replace(xs=xs, ys=ys))

    def _panels(self, whole: Rect, colour: str) -> Iterator[Node]:
        """They go over the board, to hide its bleed."""
        bled = whole.grown(ART_BLEED)
        left, top, right, bottom = (width + ART_BLEED for width in self.margin)
        panels = (
            bled._replace(width=left),
            bled._replace(height=top),
            bled._replace(x=bled.right - right, width=right),
            bled._replace(y=bled.bottom - bottom, height=bottom),
        )
        for width, panel in zip(self.margin, panels, strict=True):
            if width:
                yield Path(rectangle(panel), Fill(colour))


def _seams(
    own: Sequence[float],
    start: float,
    length: float,
    whole: float,
    boxes: Sequence[tuple[float, float]],
) -> tuple[float, ...]:
    """Along one axis: the board's seams, its edges, and more in the margins, clear of boxes."""
    seams = {start, start + length, *(start + seam for seam in own)}
    for low, high in ((0, start), (start + length, whole)):
        count = ceil((high - low) / _SEAM_PITCH)
        offered = [low + (high - low) * step / count for step in range(1, count)]
        is_wide = high - low > _FITS_A_SHEET
        seams |= {at for at in offered if is_wide or not any(a < at < b for a, b in boxes)}
    return tuple(sorted(seam for seam in seams if 1e-6 < seam < whole - 1e-6))


def even_seams(length: float, shortest: float = 40) -> tuple[float, ...]:
    """Open ground can be cut anywhere, so offer the seams of every equal division."""
    counts = range(2, min(16, int(length / shortest)) + 1)
    return tuple(sorted({round(length * at / n, 6) for n in counts for at in range(1, n)}))
