"""A spinner's paper clip and pencil, as pictures."""

from math import cos, radians, sin

from pnp.drawing.geometry import Point
from pnp.drawing.scene import Fill, Node, Path, Stroke, group, place
from pnp.drawing.shapes import arrow, polygon, polyline, rounded
from pnp.figures.diagrams import stroked
from pnp.figures.pieces import flat
from pnp.parts.piece import Piece
from pnp.themes.theme import Theme

#: The wire of a clip 36 long, which points right and turns about the origin.
_WIRE = [(9, -1.2), (29, -1.2), (29, 4), (-2, 4), (-2, -4), (34, -4), (34, 6.2), (8, 6.2)]


def paper_clip(pivot: Point, heading: float, length: float, colour: str) -> Node:
    wire = rounded(_WIRE, 5, closed=False)
    art = group([stroked(wire, "#ffffff", 2.8), stroked(wire, colour, 1.4)])
    return place(art, *pivot, heading, length / 36)


def spinner_steps(piece: Piece, theme: Theme) -> list[Node]:
    """Four pictures: the bare dial, the clip added, the pencil added, and the clip spun."""
    palette, dial, (x, y) = theme.palette, flat(piece), piece.box.centre
    size = piece.width
    resting, spun = (paper_clip((x, y), turn, size * 0.45, palette.ink) for turn in (20, 125))
    pen = Stroke(palette.ink, 0.8, rounded=True)
    shaft = [
        Path(polygon([(0, 0), (14, -4.5), (14, 4.5)]), Fill(palette.floor), pen),
        Path(polygon([(0, 0), (5, -1.6), (5, 1.6)]), Fill(palette.ink, "symbol")),
        Path(polygon([(14, -4.5), (58, -4.5), (58, 4.5), (14, 4.5)]), Fill(palette.glow), pen),
    ]
    pencil = place(group(shaft), x, y, -55, size / 100)
    sweep = [
        (x + size * 0.33 * cos(radians(turn)), y + size * 0.33 * sin(radians(turn)))
        for turn in (*range(0, 81, 8), 108)
    ]
    trail = stroked(polyline(sweep[:-1]), palette.accent, size * 0.05)
    head = Path(arrow(sweep[-2], sweep[-1], size * 0.16), Fill(palette.accent, "symbol"))
    stages: list[list[Node]] = [[], [resting], [resting, pencil], [trail, head, spun, pencil]]
    return [group([dial, *stage]) for stage in stages]
