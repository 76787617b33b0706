"""The four pictures for walls and figures that are made in strips, or with no glue."""

from dataclasses import replace

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Fill, Group, Node, Path, Stroke, group, place
from pnp.drawing.shapes import joined, line, rectangle
from pnp.drawing.solid import Camera, Net, Pose, draw_solid, fold, stood
from pnp.figures.pieces import CAMERA, finished, on_table
from pnp.parts.piece import Piece
from pnp.sheets.marks import fold_lines
from pnp.themes.theme import Theme

#: About how long a strip is in the pictures, beside a piece's height.
_STRIP_SHAPE = 2.0
_FRONT = 2


def strip_of(piece: Piece) -> Piece:
    """A few copies, side by side as on the sheet, as one long piece."""
    count = _shown(piece)
    cell = rectangle(piece.box)
    copies = (place(group([piece.art], cell), index * piece.width) for index in range(count))
    joins = (index * piece.width for index in range(1, count))
    cuts = Path(joined(line((x, 0), (x, piece.height)) for x in joins), stroke=_pen(piece))
    net = tuple(
        replace(
            panel,
            corners=tuple((x * count, y) for x, y in panel.corners),
            hinge=panel.hinge
            and ((0, panel.hinge[0][1]), (piece.width * count, panel.hinge[0][1])),
        )
        for panel in piece.net
    )
    return replace(piece, width=piece.width * count, art=group([*copies, cuts]), net=net)


def strip_steps(piece: Piece, strip: Piece, theme: Theme) -> list[Node]:
    """After the flat strip: creased, its blank side with the glue, and snipped apart."""
    faces = Rect.around((*strip.net[1].corners, *strip.net[_FRONT].corners))
    pen, dash = _pen(piece), piece.height / 16
    blank = [
        Path(rectangle(strip.box), Fill("#ffffff"), pen),
        Path(rectangle(faces.inset(1.2), 1), Fill(theme.palette.glow)),
        Path(fold_lines(strip), stroke=pen._replace(dash=(dash, dash * 0.7))),
    ]
    apart = (on_table(piece, (i * piece.width * 1.35, 0), CAMERA) for i in range(_shown(piece)))
    return [_bent(strip, ridge=125, flaps=0.7), group(blank), group(apart)]


def no_glue_steps(piece: Piece) -> list[Node]:
    """After the flat piece: doubled over, its ends half bent, and done."""
    return [_bent(piece, ridge=135, flaps=0), _bent(piece, ridge=180, flaps=0.55), finished(piece)]


def _bent(piece: Piece, ridge: float, flaps: float) -> Group:
    """With its ridge folded by that many degrees, and every other fold by that share."""
    net: Net = tuple(
        replace(panel, angle=ridge if panel.closes else panel.angle * flaps) for panel in piece.net
    )
    # The front leans back by half of what the ridge is open, so that both feet touch the table.
    lean = replace(net[_FRONT], parent=0, angle=ridge / 2)
    pose = fold((replace(net[1], parent=None, stance=Pose()), lean))[1]
    camera = Camera(48, 28) if piece.making == "strip" else Camera(14, 48)
    return draw_solid(net, piece.art, fold(stood(net, _FRONT, pose)), camera)


def _shown(piece: Piece) -> int:
    return min(4, max(2, round(_STRIP_SHAPE * piece.height / piece.width + 0.5)))


def _pen(piece: Piece) -> Stroke:
    return Stroke("#000000", piece.height / 70)
