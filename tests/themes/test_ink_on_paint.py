"""Gradients, see-through panels and shadows in low ink and mono."""

import pytest
from designs import WHITE
from painted import WHOLE, face, faces

MARK = "x: 22mm, y: 44mm, width: 16mm, height: 12mm"
WORDS = f"{MARK}, text: HH, font-size: 30pt, bold: yes"
PANELS = [
    f"{WHOLE}, fill: {{linear: [white 68%, navy 72%]}}",
    f"{WHOLE}, fill: {{linear: [transparent 60%, black 75%]}}",
    f"{WHOLE}, fill: {{linear: [navy 28%, white 32%]}}, angle: 180",
    f"{WHOLE}, fill: black/70%",
    f"{WHOLE}, fill: navy, opacity: 70%",
]


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("mark", [WORDS, f"{MARK}, icon: skull, angle: 10"])
def test_low_ink_drops_the_paint_and_darkens_white_marks_on_it(studio, panel, mark):
    painted = face(studio, panel, mark, ink="low")
    assert painted.at(8, 50) == WHITE
    assert (painted.area(22, 44, 38, 56).mean(axis=1) < 170).mean() > 0.1


def test_low_ink_does_not_fade_text_twice_but_keeps_a_watermark_faint(studio):
    def darkest(opacity):
        box = f"{WORDS}, opacity: {opacity}"
        return face(studio, box, ink="low").area(22, 44, 38, 56).min()

    assert darkest("60%") < 115 < 220 < darkest("10%") < 245


def test_low_ink_keeps_a_tint_of_a_gradient_that_differs_by_row(studio):
    box = f'{WHOLE}, fill: {{linear: ["{{{{ c }}}}", "#00f"]}}'
    [painted] = faces(studio, box, rows=[{"c": "#f00"}], ink="low")
    (top,), (bottom,) = painted.area(30, 2, 30.2, 2.2), painted.area(30, 58, 30.2, 58.2)
    assert top[0] - top[2] > 30 and bottom[2] - bottom[0] > 30 and min(*top, *bottom) > 180


def test_low_ink_drops_shadows_and_draws_no_edge_round_a_fade(studio):
    fade = "y: 5mm, height: 20mm, fill: {linear: [transparent, black]}"
    panel = "y: 30mm, height: 10mm, fill: white, drop-shadow: {y: 5mm}"
    painted = face(studio, fade, panel, ink="low")
    assert painted.area(0, 3, 60, 28).min() > 235 and painted.at(30, 43) == WHITE


def test_low_ink_gives_an_arrow_one_colour(studio):
    arrow = "line: [0 50%, 100% 50%], outline: black, outline-width: 2mm, arrowhead: end"
    painted = face(studio, f"{WHOLE}, fill: sky", arrow, ink="low")
    assert tuple(painted.area(52, 30, 53, 31)[0]) == painted.at(20, 30) != painted.at(20, 20)


def test_mono_is_grey_and_patterns_only_gradients_that_tell_rows_apart(studio):
    varying = 'y: 0, height: 30mm, fill: {linear: ["{{ c }}", "{{ c }}/80%"], angle: 90}'
    fixed = "y: 32mm, height: 20mm, fill: {linear: [red, green], angle: 90}, drop-shadow: blue"
    drawn = faces(studio, varying, fixed, rows=[{"c": "red"}, {"c": "teal"}], ink="mono")
    assert all((each.pixels.max(axis=2) == each.pixels.min(axis=2)).all() for each in drawn)
    assert any(each.area(30, 5, 30.2, 25).std() > 8 for each in drawn)
    assert all(each.area(30, 34, 30.2, 50).std() < 2 for each in drawn)


def test_low_ink_takes_a_slanting_band_as_ground_only_for_what_is_on_it(studio):
    band = "x: 0, y: 20mm, width: 100%, height: 6mm, angle: -30, fill: darkred"
    words = f"{WORDS}, colour: white"
    marks = [
        face(studio, f"{WHOLE}, fill: navy", *boxes, ink="low").area(22, 44, 38, 56)
        for boxes in ([band, words], [words])
    ]
    assert (marks[0] == marks[1]).all() and marks[0].min() < 150


@pytest.mark.parametrize("colour", ["white", '"{{ c }}"'])
@pytest.mark.parametrize("mark", [WORDS, f"{MARK}, icon: skull"])
def test_low_ink_darkens_a_mark_that_was_asked_to_be_white(studio, mark, colour):
    boxes = f"{WHOLE}, fill: navy", f"{mark}, colour: {colour}"
    [painted] = faces(studio, *boxes, rows=[{"c": "white"}], ink="low")
    assert (painted.area(22, 44, 38, 56).mean(axis=1) < 150).mean() > 0.1


def test_mono_patterns_a_cream_panel_only_if_it_tells_rows_apart(studio):
    fixed = 'y: 0, height: 30mm, fill: "#f7f1dd"'
    varying = 'y: 32mm, height: 20mm, fill: "{{ c }}"'
    [painted] = faces(studio, fixed, varying, rows=[{"c": "#f7f1dd"}], ink="mono")
    assert painted.area(10, 5, 50, 25).std() < 2 < 8 < painted.area(10, 34, 50, 50).std()


PICKED = """
title: Picked
styles:
  rare: {fill: {linear: [red, darkred]}}
  common: {fill: {linear: [green, darkgreen]}}
  same: {fill: {linear: [blue, navy]}}
parts:
  deck:
    kind: card
    colour: white
    data: [{rarity: rare}, {rarity: common}]
    boxes:
      top: {y: 0, height: 30mm, boxes: {band: {style: "{{ rarity }}"}}}
      foot: {y: 50mm, height: 30mm, style: same}
"""


def test_low_ink_keeps_a_tint_of_a_gradient_that_a_row_picks_by_its_style(studio):
    output = studio.spec(PICKED).build(ink="low", skip=["cover", "assembly"])
    rare, common = (output.cut_out(piece, 2).astype(int) for piece in output.pieces())
    assert rare[30, 60, 0] - rare[30, 60, 1] > 20 < common[30, 60, 1] - common[30, 60, 0]
    assert rare[130, 60].min() == common[130, 60].min() == 255
