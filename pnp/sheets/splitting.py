"""Divide a piece that is larger than the paper, along the seams that it offers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pnp.drawing.geometry import Rect
from pnp.drawing.passes import crop
from pnp.drawing.scene import Node, group, place
from pnp.parts.piece import ART_BLEED, Piece, Seams, Section
from pnp.sheets.paper import Paper
from pnp.sheets.seam_labels import seam_labels

#: Both ends of a side, and the seams chosen between them.
Cuts = list[float]

# Past this share of the whole, two sections no longer pass for halves.
_LARGEST_HALF = 0.6
_SLACK = 1e-6


def split(piece: Piece, paper: Paper) -> list[Piece]:
    """The piece itself if it fits or cannot be divided; else quarters; else the fewest sections."""
    seams = piece.seams
    if seams is None or paper.takes(piece.width, piece.height):
        return [piece]
    plans = _plans(piece, seams, paper)
    plan = _quarters(piece, seams, paper) or min(plans, key=lambda cuts: _cost(*cuts), default=None)
    if plan is None:
        return [piece]
    xs, ys = plan
    sections = [
        Section(column, row, len(xs) - 1, len(ys) - 1, Rect(left, top, right - left, bottom - top))
        for row, (top, bottom) in enumerate(pairwise(ys))
        for column, (left, right) in enumerate(pairwise(xs))
    ]
    first = (piece.number - 1) * len(sections) + 1
    return [_cut_out(piece, seams, each, number) for number, each in enumerate(sections, first)]


def _quarters(piece: Piece, seams: Seams, paper: Paper) -> tuple[Cuts, Cuts] | None:
    xs, ys = _halves(piece.width, seams.xs), _halves(piece.height, seams.ys)
    even = max(_longest(xs) / piece.width, _longest(ys) / piece.height) <= _LARGEST_HALF
    return (xs, ys) if even and paper.takes(_longest(xs), _longest(ys)) else None


def _halves(length: float, seams: Sequence[float]) -> Cuts:
    return [0, *sorted(seams, key=lambda seam: round(abs(seam - length / 2), 6))[:1], length]


def _plans(piece: Piece, seams: Seams, paper: Paper) -> Iterator[tuple[Cuts, Cuts]]:
    """The best division for upright sections, and for turned ones."""
    room = paper.area.width, paper.area.height
    for wide, tall in (room, room[::-1]):
        xs = _fewest_cuts(piece.width, seams.xs, wide - seams.lap)
        ys = _fewest_cuts(piece.height, seams.ys, tall)
        if xs and ys:
            yield xs, ys


def _cost(xs: Cuts, ys: Cuts) -> tuple[int, float]:
    """Sections, then the length of seam to join."""
    columns, rows = len(xs) - 1, len(ys) - 1
    return columns * rows, (columns - 1) * ys[-1] + (rows - 1) * xs[-1]


def _fewest_cuts(length: float, seams: Sequence[float], most: float) -> Cuts | None:
    """The fewest stretches no longer than `most`, and of those the most even: never a sliver."""
    best: dict[float, tuple[int, float, Cuts]] = {0: (0, 0, [0])}
    for end in (*seams, length):
        ways = [
            (count + 1, round(squares + (end - start) ** 2, 6), [*cuts, end])
            for start, (count, squares, cuts) in best.items()
            if 0 < end - start <= most + _SLACK
        ]
        if ways:
            best[end] = min(ways)
    return best[length][2] if length in best else None


def _longest(cuts: Cuts) -> float:
    return max(end - start for start, end in pairwise(cuts))


def _cut_out(piece: Piece, seams: Seams, section: Section, number: int) -> Piece:
    window = section.window
    nodes: list[Node] = [place(crop(piece.art, window.grown(ART_BLEED)), -window.x, -window.y)]
    lap = 0.0
    if seams.tab is None:
        nodes += seam_labels(section, seams.rim)
    elif section.column + 1 < section.columns:
        nodes.append(place(seams.tab, window.width))
        lap = seams.lap
    return replace(
        piece,
        number=number,
        art=group(nodes),
        seams=None,
        section=section,
        width=window.width + lap,
        height=window.height,
    )
