"""Fold `strip` and `no-glue` pieces along the dashed lines in their PDF, as their steps say.

The front stays where it is printed, so down the page is down to the table, and the print faces
forwards.
"""

from math import atan2, hypot, pi

import numpy as np
import pytest
from designs import BLUE, RED, picture
from folding import PRINT, hinge, one_of_each_turn, read, way, where

from pnp.drawing.solid import fold

BARE = ["cover", "assembly"]
FIGURE = "kind: standee\nsize: 18x30mm\nbase: 16mm\ncolour: blue\nlabel: F\n"


def size_of(piece):
    size = piece["width"], piece["height"]
    return size[::-1] if piece["rotation"] else size


def dashed_lines(output, piece):
    """The places of the folds that run down the piece, and of those that run across it."""
    folds, _ = read(output, piece)
    return [
        sorted({round(f[0, axis], 2) for f in folds if abs(f[0, axis] - f[1, axis]) < 0.01})
        for axis in (0, 1)
    ]


def across(y, towards, angle):
    return hinge([(0, y), (1, y)], (0, towards), angle)


def down(x, towards, angle):
    return hinge([(x, 0), (x, 1)], (towards, 0), angle)


def feet(output, piece):
    """The moves of the back's foot and the front's, each with its span down the piece."""
    _, (heel, ridge, toe) = dashed_lines(output, piece)
    length = size_of(piece)[1]
    return [
        (across(ridge, 0, pi) @ across(heel, 0, -pi / 2), heel, 0),
        (across(toe, length, -pi / 2), toe, length),
    ]


def check_feet(output, piece, height, base):
    (back, heel, _), (front, toe, length) = feet(output, piece)
    assert toe - heel == pytest.approx(2 * height, abs=0.1)
    assert where(back, (0, 0)) == pytest.approx([0, toe, base / 2], abs=0.1)
    assert where(front, (0, length)) == pytest.approx([0, toe, -base / 2], abs=0.1)
    for move in (back, front):
        assert way(move, PRINT) == pytest.approx([0, -1, 0], abs=0.01)


def ends(output, piece, bend):
    """Where the free edge of each end comes to, once its two layers are seen to agree."""
    (left, right), ys = dashed_lines(output, piece)
    ridge, width, tips = ys[len(ys) // 2], size_of(piece)[0], []
    for x, edge, angle in ((left, 0, bend), (right, width, -bend)):
        front, back = down(x, edge, angle), across(ridge, 0, pi) @ down(x, edge, -angle)
        tips.append(where(front, (edge, ridge + 5)))
        assert where(back, (edge, ridge - 5)) == pytest.approx(tips[-1], abs=0.01)
    folds = [f for f in read(output, piece)[0] if abs(f[:, 1] - ridge).max() < 0.01]
    assert sum(np.ptp(f[:, 0]) for f in folds) == pytest.approx(width, abs=0.1)
    return np.array([[left, 0], [right, 0], *(tip[::2] for tip in tips)])


def test_a_strip_wall_stands_on_feet_that_fill_its_gutter_with_its_coping_on_top(built):
    output, per_mm = built("labyrintus"), 6
    for piece in output.pieces(part="walls"):
        check_feet(output, piece, 15, 8)
    for piece in one_of_each_turn(output, "walls"):
        rows = output.cut_out(piece, per_mm).mean(axis=(1, 2))
        for face in (range(5 * per_mm, 19 * per_mm), range(19 * per_mm, 33 * per_mm)):
            assert abs(max(face, key=rows.__getitem__) / per_mm - 19) < 2


def test_a_strip_monster_is_upright_on_both_faces(built):
    output, numbers = built("labyrintus"), []
    for piece in output.pieces(part="monsters"):
        check_feet(output, piece, 30, 18)
        behind, before = sorted(read(output, piece)[1], key=lambda letter: letter.at[1])
        back = across(39, 0, pi)
        assert way(back, behind.up) == pytest.approx([*before.up, 0], abs=0.01)
        assert where(back, behind.at)[1] == pytest.approx(before.at[1], abs=0.2)
        assert before.up[1] < -0.99 and behind.character == before.character
        numbers.append(before.character)
    assert sorted(numbers) == sorted("1234" * 4)


@pytest.mark.parametrize("style", ["strip", "no-glue"])
def test_both_arrows_lie_flat_and_point_forwards(studio, style):
    output, per_mm = studio.part(f"{FIGURE}facing: yes\nstyle: {style}").build(skip=BARE), 10
    [piece] = output.pieces()
    check_feet(output, piece, 30, 16)
    pixels = output.cut_out(piece, per_mm).min(axis=2)
    middle = pixels.shape[1] // 2
    for move, *span in feet(output, piece):
        top, bottom = (round(y * per_mm) for y in sorted(span))
        widths = (pixels[top + 4 : bottom - 4, middle - 60 : middle + 60] > 200).sum(axis=1)
        first, *_, last = widths[widths > 0][2:-2]
        # An arrow's tail is wider than its point.
        assert way(move, (0, np.sign(first - last))) == pytest.approx(PRINT, abs=0.01)


@pytest.mark.parametrize(("length", "thickness"), [(43, 8), (14, 4)])
def test_a_no_glue_wall_reaches_all_four_corners_of_its_gutter(studio, length, thickness):
    studio.part(f"kind: wall\nstyle: no-glue\nlength: {length}mm\nthickness: {thickness}mm")
    output = studio.build(skip=BARE)
    [piece] = output.pieces()
    assert dashed_lines(output, piece)[1] == [15] and size_of(piece)[1] == 30
    corners = ends(output, piece, pi / 2 + atan2(thickness, length))
    for corner in corners:
        reach = sorted(np.linalg.norm(corners - corner, axis=1))
        assert reach == pytest.approx([0, thickness, length, hypot(length, thickness)], abs=0.1)


@pytest.mark.parametrize("facing", ["yes", "no"])
def test_a_no_glue_figure_has_one_side_back_and_one_forwards(studio, facing):
    output = studio.part(f"{FIGURE}style: no-glue\nfacing: {facing}").build(skip=BARE)
    [piece] = output.pieces()
    plan = np.array([[8, 0], [26, 0], [8, 8], [26, -8]])
    assert ends(output, piece, pi / 2) == pytest.approx(plan, abs=0.1)


def test_a_background_stays_on_its_face(studio):
    studio.file("a.png", picture(colours=[RED]))
    studio.part("kind: standee\nstyle: no-glue\ncolour: '#0000ff'\nbackground: a.png")
    output = studio.build(skip=BARE)
    row = output.cut_out(output.pieces()[0], 4)[45 * 4]
    assert [tuple(row[x * 4]) for x in (8, 10, 26, 28)] == [BLUE, RED, RED, BLUE]


@pytest.mark.parametrize("style", ["strip", "no-glue"])
@pytest.mark.parametrize(
    ("part", "size"), [("kind: wall\n", (43, 8, 15)), (f"{FIGURE}facing: yes\n", (18, 16, 30))]
)
def test_pictures_show_it_on_the_table_at_its_size_and_facing_south(studio, style, part, size):
    [piece] = studio.part(f"{part}style: {style}").pieces()
    poses = fold(piece.net)
    posed = zip(piece.net, poses, strict=True)
    corners = np.array([pose.at(*at) for panel, pose in posed for at in panel.corners])
    assert corners.min(axis=0) == pytest.approx([-size[0] / 2, -size[1] / 2, 0], abs=1e-6)
    assert corners.max(axis=0) == pytest.approx([size[0] / 2, size[1] / 2, size[2]])
    assert poses[2].out[1] > 0.9 and poses[1].out[1] < -0.9


def test_pieces_of_one_size_share_a_strip_only_if_their_folds_line_up(studio):
    studio.spec("""
        title: Trial
        parts:
          low: {kind: standee, style: strip, size: 18x25mm, base: 20mm}
          tall: {kind: standee, style: strip, size: 18x30mm, base: 10mm}
          twin: {kind: standee, style: strip, size: 18x30mm, base: 10mm}
    """)
    assert studio.build(skip=BARE).manifest["making"]["gluings"] == 2
