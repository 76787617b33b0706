"""Boards divided over sheets: nothing lost, the fewest sections, and seams that match up."""

from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest
from paper import Built, blurred

import pnp
from pnp.drawing.scene import group
from pnp.parts.piece import Piece, Seams
from pnp.sheets.paper import Paper
from pnp.sheets.seam_labels import seams_of
from pnp.sheets.splitting import split

SIZES = {"a5": (148, 210), "a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}


def blank(width, height, xs, ys):
    seams = Seams(tuple(xs), tuple(ys))
    return Piece(part="board", kind="board", width=width, height=height, art=group([]), seams=seams)


def divisions(length, seams):
    """Every choice of seams, as its number of stretches and the longest of them."""
    choices = (chosen for n in range(len(seams) + 1) for chosen in combinations(seams, n))
    return {(len(c) + 1, max(b - a for a, b in pairwise([0, *c, length]))) for c in choices}


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_sections_tile_the_board_along_its_seams_and_are_as_few_as_can_be(size):
    paper, random, outcomes = Paper("Test", *size), Random(1), set()
    for _ in range(150):
        width, height = random.randint(100, 700), random.randint(100, 700)
        xs, ys = (sorted(random.sample(range(20, n - 20), 6)) for n in (width, height))
        fitting = [
            (columns, rows, max(wide / width, tall / height))
            for columns, wide in divisions(width, xs)
            for rows, tall in divisions(height, ys)
            if paper.takes(wide, tall)
        ]
        pieces = split(blank(width, height, xs, ys), paper)
        if not fitting or paper.takes(width, height):
            assert [piece.section for piece in pieces] == [None]
            continue
        quarters = any(plan[:2] == (2, 2) and plan[2] <= 0.6 for plan in fitting)
        outcomes.add(quarters)
        assert len(pieces) == (4 if quarters else min(c * r for c, r, _ in fitting))
        windows = [piece.section.window for piece in pieces]
        assert all(paper.takes(piece.width, piece.height) for piece in pieces)
        assert all(w.x in (0, *xs) and w.y in (0, *ys) for w in windows)
        assert not any(one.meets(other) for one, other in combinations(windows, 2))
        assert sum(w.width * w.height for w in windows) == width * height
    assert outcomes == {True, False}


def test_no_section_is_a_sliver():
    pieces = split(blank(570, 100, range(10, 570, 10), ()), Paper("A4", 210, 297))
    assert [piece.width for piece in pieces] == [190, 190, 190]


def test_each_letter_is_on_just_the_two_edges_that_meet():
    edges = {}
    lines = range(100, 1200, 100)
    for piece in split(blank(1200, 1200, lines, lines), Paper("A4", 210, 297)):
        x, y, _, _ = piece.section.window
        for name, *ends in seams_of(piece.section):
            edges.setdefault(name, []).append(sorted((x + u, y + v) for u, v in ends))
    assert len(edges) == 11 * 6 + 12 * 5
    assert all(one == other for one, other in edges.values())


def test_labyrintus_keeps_its_quarters_and_letters_them(built):
    kit = built("labyrintus")
    quarters = sorted(kit.pieces(kind="board"), key=lambda piece: piece["id"])
    assert [(piece["width"], piece["height"]) for piece in quarters] == [(186, 186)] * 4
    for piece, letters in zip(quarters, ("AB", "AC", "BD", "CD"), strict=True):
        words = kit.texts()[piece["page"] - 1].split()
        # Once on the offcut and once on the rim.
        assert sorted(word for word in words if word in set("ABCD")) == sorted(letters * 2)


@pytest.mark.parametrize(("paper", "columns", "rows"), [("a5", 3, 2), ("a4", 2, 2)])
def test_printed_sections_rejoin_into_the_whole_playing_surface(
    write, tmp_path, paper, columns, rows
):
    board = "{kind: grid-board, squares: 12x10, space: 28mm, rim: 8mm}"
    spec = write("big.yaml", f"title: Big\nparts:\n  board: {board}\n")

    def printed(size):
        kit = Built(pnp.build(spec, tmp_path / size, formats=["pdf"], paper=size).folder)
        return [kit.cut_out(p, 4) for p in sorted(kit.pieces(kind="board"), key=lambda p: p["id"])]

    sections, [whole] = printed(paper), printed("400x400mm")
    assert len(sections) == columns * rows
    joined = np.vstack([np.hstack(sections[r * columns :][:columns]) for r in range(rows)])
    assert joined.shape == whole.shape
    one, other = (blurred(pixels[32:-32, 32:-32], 16) for pixels in (joined, whole))
    assert np.abs(one - other).mean() < 2
    assert np.abs(one - other).max() < 35
