"""Illustrated steps for each thing that is folded or joined, drawn from the pieces themselves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.documents.flow import Block, draw_column, paginate
from pnp.documents.furniture import page_title, text_frame
from pnp.documents.typeset import INDENT, Typesetter
from pnp.drawing.geometry import Rect
from pnp.drawing.passes import fitted
from pnp.drawing.scene import Fill, Node, Path, Stroke, group, place
from pnp.drawing.shapes import rectangle
from pnp.drawing.solid import Camera, Panel, Pose, draw_solid, fold, resting_on
from pnp.figures.contents import Contents
from pnp.figures.pieces import finished, flat
from pnp.parts.piece import Piece
from pnp.parts.strips import strip_boxes
from pnp.sheets.backs import folded_over
from pnp.sheets.marks import fold_lines
from pnp.sheets.paper import Paper

_TITLE = 16.0
_PICTURE = 23.0
_STEPS = 4
_UNPRINTED = "#ffffff"


def assembly_pages(contents: Contents, paper: Paper) -> list[list[Node]]:
    """None for a kit that is only cut out."""
    design, frame = contents.design, text_frame(paper)
    setter = Typesetter(design.theme, frame.width, 10.5)
    crafts = list(_crafts(contents, setter))
    if not crafts:
        return []
    blocks = [*setter.paragraph(design.words("assembly.intro")), *crafts]
    below = Rect(frame.x, frame.y + _TITLE + 3, frame.width, frame.height - _TITLE - 3)
    pages = [
        draw_column(column, frame if index else below, stretch=True)
        for index, [column] in enumerate(paginate(blocks, below.height, frame.height, 1))
    ]
    pages[0].append(
        page_title(design, design.words("assembly.title"), frame._replace(height=_TITLE))
    )
    return pages


def _crafts(contents: Contents, setter: Typesetter) -> Iterator[Block]:
    """One row of steps for each kind, however many parts are of that kind."""
    kinds: dict[str, list[str]] = {}
    notes: dict[str, list[str]] = {}
    loose, words = [], contents.design.words
    for part, (piece, *_) in contents.by_part.items():
        if piece.net or piece.section or piece.back:
            kinds.setdefault("two-sided" if piece.back else piece.kind, []).append(part)
        elif f"assembly.{piece.kind}.note" in words:
            notes.setdefault(piece.kind, []).append(part)
        elif part in contents.design.parts:
            loose.append(contents.name(part))
    for kind, parts in kinds.items():
        pieces = contents.by_part[parts[0]]
        if pieces[0].back:
            pictures = _doubling(pieces[0])
        elif pieces[0].net:
            pictures = _folding(pieces[0])
        else:
            pictures = _joining(pieces, contents.wholes[parts[0]], setter)
        yield setter.heading(", ".join(map(contents.name, parts)), 14)
        yield _steps(pictures, [words(f"assembly.{kind}.{n + 1}") for n in range(_STEPS)], setter)
    for kind, parts in notes.items():
        yield setter.heading(", ".join(map(contents.name, parts)), 14)
        yield from setter.paragraph(words(f"assembly.{kind}.note"))
    if (kinds or notes) and loose:
        yield setter.heading(words("assembly.flat-heading"), 14)
        yield from setter.paragraph(words("assembly.flat", names=", ".join(loose).lower()))


def _steps(pictures: Sequence[Node], texts: Sequence[str], setter: Typesetter) -> Block:
    nodes: list[Node] = []
    height = 0.0
    cells = Rect(0, 0, setter.width, _PICTURE).columns(_STEPS, 3)
    for number, (picture, text, cell) in enumerate(zip(pictures, texts, cells, strict=True), 1):
        column = Typesetter(setter.theme, cell.width, 9.5)
        lines = column.item(column.narrowed(INDENT).paragraph(text), number)
        nodes.append(Path(rectangle(cell, 1.5), Fill(setter.theme.palette.parchment)))
        nodes.append(fitted(picture, cell.inset(2, 1.5), most=0.85))
        nodes += draw_column(lines, Rect(cell.x, _PICTURE + 1.4, cell.width, 1000))
        height = max(height, sum(line.height for line in lines))
    return Block(group(nodes), _PICTURE + 1.4 + height, 1.8)


def _folding(piece: Piece) -> list[Node]:
    """Flat, creased, nearly closed, and done."""
    net = piece.net
    scores = Path(fold_lines(piece), stroke=Stroke("#000000", 0.5, dash=(2, 1.4)))
    cut_out = place(
        group([flat(piece), scores]), turn=-90 if piece.height > 1.5 * piece.width else 0
    )
    creased = draw_solid(
        net, piece.art, resting_on(fold(net, 0.3), 1, Pose()), Camera(62, 30), tabs=True
    )
    ajar = resting_on(fold(net, ajar=True), 1, fold(net)[1])
    closing = draw_solid(net, piece.art, ajar, Camera(72, 18), tabs=True)
    return [cut_out, creased, closing, finished(piece)]


def _doubling(piece: Piece) -> list[Node]:
    """Side by side, creased, nearly shut, and both sides of the result."""
    spread = replace(folded_over(piece), outline=None)
    front, back = (box for _, box in spread.sides)
    net = (Panel(front.corners), Panel(back.corners, 0, (back.corners[0], back.corners[3]), 180))
    crease = Path(spread.creases, stroke=Stroke("#000000", piece.height / 60, dash=(2, 1.4)))
    leaves = (
        draw_solid(net, spread.art, resting_on(fold(net, amount), 0, Pose()), Camera(-28, 42))
        for amount in (0.3, 0.8)
    )
    reverse = place(flat(replace(piece, art=piece.back or piece.art)), piece.width * 1.15)
    return [group([flat(spread), crease]), *leaves, group([flat(piece), reverse])]


def _joining(sections: Sequence[Piece], whole: Piece, setter: Typesetter) -> list[Node]:
    """Apart, face down, with strips, and done."""
    palette = setter.theme.palette
    spread, pen = whole.width / 12, Stroke(palette.ink, whole.width / 150)
    apart: list[Node] = []
    backs: list[Node] = []
    for piece in sections:
        if section := piece.section:
            x, y = (
                section.window.x + section.column * spread,
                section.window.y + section.row * spread,
            )
            apart.append(place(flat(piece), x, y))
            backs.append(Path(rectangle(section.window), Fill(_UNPRINTED), pen))
    strips = [Path(rectangle(box), Fill(palette.glow), pen) for box in strip_boxes(sections)]
    return [group(apart), group(backs), group([*backs, *strips]), flat(whole)]
