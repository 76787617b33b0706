"""Cards, and the boxes that cards, tokens and standees share."""

import numpy as np
import pypdfium2
import pytest
from designs import BLUE, RED, WHITE, colour_at, words_on
from paper import MM

import pnp


def letters(output, piece):
    """Each character on an upright piece: its text, box within the piece, size and font."""
    page = pypdfium2.PdfDocument(output.pdf())[piece["page"] - 1]
    text, found = page.get_textpage(), []
    for index in range(text.count_chars()):
        left, bottom, right, top = (side / MM for side in text.get_charbox(index))
        x, y = left - piece["x"], page.get_height() / MM - top - piece["y"]
        character = text.get_text_range(index, 1)
        if character.strip() and 0 <= x <= piece["width"] and 0 <= y <= piece["height"]:
            size = pypdfium2.raw.FPDFText_GetFontSize(text, index)
            found.append((character, (x, y, x + right - left, y + top - bottom), size))
    return found


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ("", (63.5, 88.9)),
        ("size: Bridge", (57.15, 88.9)),
        ("size: tarot", (69.85, 120.65)),
        ("size: mini\nlandscape: yes", (44.45, 63.5)),
        ("size: 2x3in", (50.8, 76.2)),
    ],
)
def test_standard_and_custom_sizes_take_the_whole_default_face(studio, options, size):
    face = (
        "heading: Night\nicon: key\nlabel: Spell\ntext: Draw two cards.\ncorner: 3\nfooter: Set A"
    )
    output = studio.part(f"kind: card\n{face}\n{options}").build()
    [piece] = output.pieces()
    assert sorted((piece["width"], piece["height"])) == pytest.approx(size, abs=0.01)
    for words in ("Night", "Spell", "Draw two cards.", "Set A"):
        assert words in output.texts()[piece["page"] - 1]


def test_markup_is_bold_italic_icons_and_breaks_and_all_else_is_literal(studio):
    text = r"> # - <d6> x<y & 2 * 3 * 4 **bold** *slant* [[key]]\nnext"
    output = studio.part(f'kind: card\ntext: "{text}"').build()
    assert "> # - <d6> x<y & 2 * 3 * 4 bold slant next" in output.text()
    data = output.pdf().read_bytes()
    assert b"AlegreyaSans-Bold" in data and b"AlegreyaSans-Italic" in data


def test_backs_are_one_drawing_for_all_or_follow_the_row(studio):
    rows = "kind: card\nheading: '{{ name }}'\ndata: [{name: A, age: I}, {name: B, age: II}]\n"
    one, other = studio.part(rows + "back: {label: Event}").pieces()
    assert one.back is other.back and words_on(one.back) == "Event"
    studio.part(rows + "back: {label: 'Age {{ age }}'}")
    assert [words_on(piece.back) for piece in studio.pieces()] == ["Age I", "Age II"]
    assert [(p["id"], p["side"]) for p in studio.build().pieces(id="things-2")] == [
        ("things-2", "front"),
        ("things-2", "back"),
    ]


def test_text_wraps_and_shrinks_to_stay_in_its_box(studio):
    box = "{text: '{{ t }}', x: 10mm, y: 20mm, width: 40mm, height: 25%, font-size: 14pt}"
    rows = f"[{{t: Short}}, {{t: {'many words ' * 18}}}]"
    output = studio.part(f"kind: card\nboxes: {{a: {box}}}\ndata: {rows}").build()
    short, long = (letters(output, piece) for piece in output.pieces(rotation=0))
    assert {round(size) for _, _, size in short} == {14}
    assert len(long) == 9 * 18 and all(6 <= size < 12 for _, _, size in long)
    corners = np.array([corner for _, corner, _ in short + long])
    assert corners[:, 0].min() > 9.9 and corners[:, 2].max() < 50.1
    assert corners[:, 1].min() > 19.5 and corners[:, 3].max() < 20 + 88.9 / 4 + 0.1


@pytest.mark.parametrize("kind", ["card", "token", "standee"])
def test_boxes_vanish_with_their_placeholders_or_their_condition(studio, kind):
    studio.part(f"""
        kind: {kind}
        data: [{{health: 2, type: Foe}}, {{health: '', type: Ally}}]
        boxes:
          health: {{text: "HP +{{{{ health }}}}", y: 0, height: 30%, fill: red}}
          art: {{image: "{{{{ health }}}}.png", when: {{type: Boss}}}}
          foe: {{text: foe, y: 35%, height: 30%, when: {{type: foe}}}}
          ally: {{text: ally, y: 70%, height: 30%, unless: {{type: foe}}}}
    """)
    first, second = studio.words()
    assert first.startswith("HP +2 foe") and "ally" not in first
    assert second.startswith("ally") and "HP" not in second
    assert ["#c62828" in repr(piece.art) for piece in studio.pieces()] == [True, False]


def test_a_box_at_the_edge_runs_into_the_bleed(studio):
    output = studio.part("""
        kind: card
        boxes:
          band: {x: 0, y: 0, width: 100%, height: 20%, fill: "#ff0000"}
          dot: {width: 20mm, height: 20mm, shape: circle, fill: "#0000ff"}
    """).build()
    [card] = output.pieces()
    assert colour_at(output, card, 0.5, 0.1) == RED
    assert colour_at(output, card, -0.015, 0.1) == RED
    assert colour_at(output, card, 0.5, 0.5) == BLUE
    assert colour_at(output, card, 0.36, 0.4) == WHITE


def test_a_turned_box_reads_down_the_side(studio):
    box = "{text: Downward, x: 3mm, width: 8mm, turn: 90}"
    output = studio.part(f"kind: card\ncount: 2\nboxes: {{a: {box}}}").build()
    found = letters(output, output.pieces(rotation=0)[0])
    assert "".join(c for c, _, _ in sorted(found, key=lambda each: each[1][1])) == "Downward"
    assert all(3 <= corner[0] <= corner[2] <= 11 for _, corner, _ in found)


def test_a_box_off_its_piece_is_refused_by_name(studio):
    studio.part("kind: token\nboxes: {cost: {text: '1', x: 15mm, width: 10mm}}")
    assert "The box 'cost'" in studio.refusal(pnp.RefusedError)


def test_a_flat_standee_is_a_counter_the_size_of_its_base(studio):
    [piece] = studio.part("kind: standee\nstyle: flat\nfacing: yes\nlabel: A").pieces()
    assert (piece.width, piece.height, piece.net, words_on(piece.art)) == (18, 18, (), "A")
