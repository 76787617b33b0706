"""A back's `when` and `unless`."""

import pytest
from designs import BLUE, words_on
from paper import box, render, turned_over

ROWS = "data: [{type: aid}, {type: spell, count: 2}, {type: aid}, {type: spell}]\n"
BLUE_BACK = 'back: {colour: "#0000ff", boxes: {a: {text: " "}}, unless: {type: aid}}'


@pytest.mark.parametrize("kind", ["card", "token", "sheet", "standee\nstyle: flat"])
@pytest.mark.parametrize("condition", ["when: {type: Spell}", "unless: {type: aid}"])
def test_only_some_rows_have_the_back(studio, kind, condition):
    pieces = studio.part(f"kind: {kind}\n{ROWS}back: {{label: B, {condition}}}").pieces()
    assert [piece.back and words_on(piece.back) for piece in pieces] == [None, "B", "B", None, "B"]


@pytest.mark.parametrize("backs", ["duplex", "duplex-short"])
def test_a_duplex_deck_keeps_its_order_and_its_register(studio, backs):
    output = studio.part(f"kind: card\n{ROWS}{BLUE_BACK}").build(backs=backs)
    fronts = output.pieces(side="front")
    assert [(p["id"], p["page"]) for p in fronts] == [(f"things-{n}", 3) for n in range(1, 6)]
    behind, shown = render(output.pdf(), 4, 1), []
    for front in fronts:
        left, top, right, bottom = turned_over(box(front), 210, 297, backs == "duplex")
        inside = behind[round(top) + 2 : round(bottom) - 2, round(left) + 2 : round(right) - 2]
        shown.append({tuple(pixel) for pixel in inside.reshape(-1, 3)})
    assert shown == [{(255, 255, 255)}, {BLUE}, {BLUE}, {(255, 255, 255)}, {BLUE}]


def test_the_steps_show_the_fold_though_the_first_row_has_no_back(studio):
    output = studio.part(f"kind: card\n{ROWS}{BLUE_BACK}").build()
    assert [p["id"] for p in output.pieces(side="back")] == ["things-2", "things-3", "things-5"]
    assert "through both layers" in " ".join(output.text().split())


def test_a_row_with_no_back_need_not_fill_in_its_cells(studio):
    rows = "data: [{type: aid, hue: n/a}, {type: spell, hue: red}]\n"
    part = f'kind: card\n{rows}back: {{colour: "{{{{ hue }}}}", unless: {{type: aid}}}}'
    assert [bool(piece.back) for piece in studio.part(part).pieces()] == [False, True]


def test_slips_in_the_condition_are_told(studio):
    studio.part(f"kind: card\n{ROWS}back: {{label: B, when: {{typ: aid}}}}")
    assert "There is no column 'typ'. Did you mean 'type'?" in studio.refusal()
    studio.part(f"kind: card\n{ROWS}back: {{label: B, when: {{type: spel}}}}").build()
    assert "No row has 'spel' in the column 'type'." in str(studio.done.warnings[0])
