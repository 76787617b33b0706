"""Divide a piece that is larger than the paper, along the seams that it offers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from pnp.drawing.geometry import Rect
from pnp.drawing.passes import crop
from pnp.drawing.scene import place
from pnp.parts.piece import ART_BLEED, Piece, Section
from pnp.sheets.paper import Paper

Cuts = list[float]

# Past this share of the whole, two sections no longer pass for halves.
_LARGEST_HALF = 0.6


def split(piece: Piece, paper: Paper) -> list[Piece]:
    """The piece itself if it fits or cannot be divided; else quarters; else the fewest sections."""
    if piece.seams is None or paper.takes(piece.width, piece.height):
        return [piece]
    across, down = (piece.width, piece.seams.xs), (piece.height, piece.seams.ys)
    xs, ys = _even(*across, 2), _even(*down, 2)
    lopsided = max(_longest(xs) / piece.width, _longest(ys) / piece.height) > _LARGEST_HALF
    if lopsided or not paper.takes(_longest(xs), _longest(ys)):
        short, long = paper.area.width, paper.area.height
        plans = [
            (_fewest(*across, wide), _fewest(*down, tall))
            for wide, tall in ((short, long), (long, short))
        ]
        plans = [(xs, ys) for xs, ys in plans if paper.takes(_longest(xs), _longest(ys))]
        if not plans:
            return [piece]
        xs, ys = min(plans, key=lambda plan: (len(plan[0]) - 1) * (len(plan[1]) - 1))
    sections = [
        Section(column, row, len(xs) - 1, len(ys) - 1, Rect(left, top, right - left, bottom - top))
        for row, (top, bottom) in enumerate(pairwise(ys))
        for column, (left, right) in enumerate(pairwise(xs))
    ]
    return [_cut_out(piece, section, number) for number, section in enumerate(sections, 1)]


def _cut_out(piece: Piece, section: Section, number: int) -> Piece:
    window = section.window
    art = place(crop(piece.art, window.grown(ART_BLEED)), -window.x, -window.y)
    return replace(
        piece,
        number=number,
        art=art,
        seams=None,
        section=section,
        width=window.width,
        height=window.height,
    )


def _longest(cuts: Cuts) -> float:
    return max(end - start for start, end in pairwise(cuts))


def _even(length: float, seams: Sequence[float], count: int) -> Cuts:
    ideal = [length * step / count for step in range(1, count)]
    nearest = {min(seams, key=lambda seam: round(abs(seam - spot), 6)) for spot in ideal if seams}
    return [0, *sorted(nearest), length]


def _fewest(length: float, seams: Sequence[float], most: float) -> Cuts:
    cuts: Cuts = [0]
    while length - cuts[-1] > most + 1e-6:
        within = [seam for seam in seams if cuts[-1] < seam <= cuts[-1] + most + 1e-6]
        if not within:
            break
        cuts.append(within[-1])
    even = _even(length, seams, len(cuts))
    return even if _longest(even) <= most + 1e-6 else [*cuts, length]
