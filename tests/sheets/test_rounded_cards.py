"""Cards with a radius, on paper, in pictures and in cut files."""

from itertools import pairwise
from math import dist, pi

import ezdxf
import numpy as np
import pytest
from designs import RED, WHITE, colour_at
from paper import box, marks
from PIL import Image

WIDE, TALL = 63.5, 88.9
CARDS = 'kind: card\ncolour: "#ff0000"\nboxes: {a: {text: x}}\n'


def slanted(segments):
    return [(a, b) for a, b in segments if min(abs(a[0] - b[0]), abs(a[1] - b[1])) > 0.01]


def lengths(output):
    """Of all the cuts and all the scores in the one DXF file."""
    [file] = (output.folder / "dxf").iterdir()
    total = {"cut": 0, "fold": 0}
    for line in ezdxf.readfile(file).modelspace():
        points = list(line.get_points("xy"))
        total[line.dxf.layer] += sum(dist(*p) for p in pairwise(points + points[: line.closed]))
    return pytest.approx((total["cut"], total["fold"]), abs=0.3)


def test_they_share_straight_cuts_and_have_an_arc_in_each_corner(studio):
    square = studio.part(f"{CARDS}count: 9").build().pieces()
    output = studio.part(f"{CARDS}count: 9\nradius: 4mm").build()
    assert output.pieces() == square
    arcs = slanted(marks(output.pdf(), square[0]["page"])[0])
    assert [dist(*arc) for arc in arcs] == pytest.approx([4 * 2**0.5] * 36, abs=0.01)
    left, top, _, _ = box(square[4])
    assert any(dist(a, (left, top + 4)) + dist(b, (left + 4, top)) < 0.02 for a, b in arcs)
    # The waste in the corner is bleed.
    assert colour_at(output, square[4], 0.008, 0.006) == RED


def test_corner_marks_leave_the_curve_to_a_punch(studio):
    output = studio.part(f"{CARDS}radius: 4mm").build(marks="corners")
    solid = marks(output.pdf(), output.pieces()[0]["page"])[0]
    assert solid and not slanted(solid)


def test_pictures_of_both_sides_are_clear_outside_the_curve(studio):
    output = studio.part(f"{CARDS}radius: 10mm\nback: {{colour: blue}}").build("pieces")
    for name in ("things-01.png", "things_back-01.png"):
        clear = np.asarray(Image.open(output.folder / "pieces" / name))[..., 3] < 128
        assert clear.mean() * WIDE * TALL == pytest.approx((4 - pi) * 100, rel=0.02)


@pytest.mark.parametrize(
    ("more", "options", "cuts", "scores"),
    [
        ("count: 9", {}, 12 * (WIDE + TALL - 12) + 9 * 6 * pi, 0),
        ("count: 2", {"gap": "4mm"}, 4 * (WIDE + TALL - 12) + 2 * 6 * pi, 0),
        ("back: {label: B}", {}, 4 * (WIDE - 6) + 2 * (TALL - 6) + 2 * 6 * pi, TALL - 6),
    ],
)
def test_a_machine_cuts_every_side_and_corner_once(studio, more, options, cuts, scores):
    output = studio.part(f"{CARDS}radius: 3mm\n{more}").build("dxf", **options)
    assert (cuts, scores) == lengths(output)


def test_a_square_card_beside_a_rounded_one_keeps_its_corners(studio):
    rows = 'radius: "{{ r }}"\ndata: [{r: 3mm}, {r: 0}]'
    expected = 2 * (WIDE + TALL) + 2 * (WIDE - 6) + (TALL - 6) + 6 * pi
    assert (expected, 0) == lengths(studio.part(CARDS + rows).build("dxf"))


def test_the_ready_made_frame_follows_the_curve(studio):
    output = studio.part('kind: card\ncolour: "#ff0000"\ntext: x\nradius: 10mm').build()
    [card] = output.pieces()
    assert colour_at(output, card, 4.4 / WIDE, 4.4 / TALL) == RED
    assert colour_at(output, card, 7 / WIDE, 7 / TALL) == WHITE


def test_a_radius_that_would_cut_into_the_face_is_refused(studio):
    refusal = studio.part("kind: card\nsize: mini\nradius: 8mm").refusal()
    assert "things.radius: 8 mm would cut into this card's face. Give 7mm or less." in refusal
