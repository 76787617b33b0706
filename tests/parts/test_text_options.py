"""A box's alignment, spacing, bullets, case, underline, weight, size, outline and shadow."""

import numpy as np
import pytest
from lettered import LEFT, WIDTH, lettered, with_text
from painted import face
from paper import blurred, render, render_svg
from PIL import Image

from pnp.drawing.geometry import PT, Rect
from pnp.drawing.shapes import points_of

PROSE = "When it is in play, each of your foes has to put a card of his or her own on top of it."
RIGHT, EM = LEFT + WIDTH, 10 * PT


def test_justified_lines_fill_the_box_but_for_each_paragraphs_last(studio):
    card = lettered(studio, f"{PROSE}\nThe **bold** end.", "align: justify")
    *full, last, other = card.rights
    assert full[1:] and full == pytest.approx([RIGHT] * len(full))
    assert max(last, other) < RIGHT - 1
    assert card.lefts == pytest.approx([LEFT] * len(card.lines))


def test_a_line_too_loose_to_justify_stays_ragged(studio):
    card = lettered(studio, "a b incomprehensibilitiesnesses", "align: justify")
    assert card.lines[0] == "a b" and card.rights[0] < LEFT + 6


@pytest.mark.parametrize(
    ("options", "steps"),
    [
        ("", [1.2 * EM] * 2),
        ("line-spacing: 150%", [1.5 * EM] * 2),
        ("line-spacing: 1.5", [1.5 * EM] * 2),
        ("line-spacing: 7mm", [7, 7]),
        ("line-spacing: 7mm, paragraph-spacing: 2mm", [7, 9]),
    ],
)
def test_line_and_paragraph_spacing(studio, options, steps):
    card = lettered(studio, "one\u2028two\nthree", options)
    assert np.diff(card.baselines) == pytest.approx(steps)


def test_letter_spacing_widens_a_word_and_leaves_it_centred(studio):
    plain, spaced = (lettered(studio, "HHHH", each) for each in ("", "letter-spacing: 1mm"))
    assert plain.lefts[0] - spaced.lefts[0] == pytest.approx(1.5)
    assert spaced.runs[0].width - plain.runs[0].width == pytest.approx(4)


@pytest.mark.parametrize("bullet", ["-", "•", "10.", "[[gem]]", "[[gem]][[gem]]:"])
def test_later_lines_hang_under_the_first_word(studio, bullet):
    card = lettered(studio, f"{bullet} {PROSE}", "bullets: yes")
    start = card.run("When").x
    assert start > LEFT + 1.5
    assert card.lines[2:] and card.lefts[1:] == pytest.approx([start] * len(card.lines[1:]))


def test_a_dash_is_a_dot_only_with_bullets_and_before_a_space(studio):
    assert lettered(studio, "- one\n-1 life").lines == ["- one", "-1 life"]
    card = lettered(studio, "- one\n-1 life", "bullets: yes")
    assert card.lines == ["•one", "-1 life"]
    assert card.run("•").font is not card.run("one").font


def test_numbered_items_start_in_one_column(studio):
    card = lettered(studio, "9. nine\n10. ten", "bullets: yes")
    assert card.run("nine").x == pytest.approx(card.run("ten").x)


@pytest.mark.parametrize(
    ("language", "case", "typed", "printed"),
    [
        ("en", "upper", "Straße é i [[gem]]", "STRASSE É I "),
        ("en", "lower", "FIRE I", "fire i"),
        ("en", "upper", "Δράκος ή ύλη Μάιος", "ΔΡΑΚΟΣ Ή ΥΛΗ ΜΑΪΟΣ"),
        ("tr", "upper", "iyi ılık", "İYİ ILIK"),
        ("tr", "lower", "İYİ ILIK", "iyi ılık"),
    ],
)
def test_case(studio, language, case, typed, printed):
    card = lettered(studio, typed, f"case: {case}", f"words: {{language: {language}}}")
    assert (card.lines, card.errors) == ([printed], [])


def test_an_underline_is_unbroken_from_the_first_letter_to_the_last(studio):
    card = lettered(studio, "a **b** [[gem]] c", "underline: yes, letter-spacing: 1mm")
    rules = [Rect.around(points_of(path.shape)) for path in card.underlines]
    assert [rule.x for rule in rules] == pytest.approx(
        [*card.lefts, *(r.right for r in rules[:-1])]
    )
    assert rules[-1].right == pytest.approx(card.rights[0] - 1)
    assert all(0 < rule.y - card.baselines[0] < EM / 4 for rule in rules)


def test_heavier_weights_take_more_ink(studio):
    boxes = (f"text: Heavy, font-size: 30pt, weight: {w}" for w in ("light", 400, "black"))
    light, regular, black = ((255 - face(studio, box).pixels).sum() for box in boxes)
    assert light * 1.1 < regular < black / 1.1


def test_a_weight_that_the_font_lacks_draws_a_warning(studio):
    card = lettered(studio, "a", "font: heading, weight: 900", "fonts: {heading: Marcellus}")
    assert "has only one weight" in card.warnings[0]


def test_type_under_six_points_must_be_allowed(studio):
    assert "'min-font-size: 4pt'" in with_text(studio, "a", "font-size: 4pt").refusal()
    for options, top in (("min-font-size: 4pt", ""), ("", "min-font-size: 4pt")):
        card = lettered(studio, "a", f"font-size: 4pt, {options}", top)
        assert card.runs[0].size == pytest.approx(4 * PT)


def test_text_shrinks_as_far_as_is_allowed(studio):
    assert "at 6 pt" in lettered(studio, PROSE * 20).errors[0]
    assert 3 * PT <= lettered(studio, PROSE * 20, top="min-font-size: 3pt").runs[0].size < 6 * PT


@pytest.mark.parametrize(
    ("option", "mend"),
    [
        ("line-spacing: 12", "Give 50% to 500%"),
        ("letter-spacing: -50%", "Give -20% to 500%"),
        ("weight: heavyish", "semi-bold"),
        ("min-font-size: 1pt", "Give 3pt to"),
        ("text-outline: blak", "'black'"),
        ("shadow: {opacity: 150%}", "Give 0% to 100%"),
    ],
)
def test_a_bad_value_is_refused_at_its_key(studio, option, mend):
    message = with_text(studio, "a", option).refusal()
    assert f"words.{option.partition(':')[0]}" in message and mend in message


TITLE = 'font: label, font-size: 60pt, bold: yes, colour: "#ffffff"'
OUTLINE = 'text-outline: {colour: "#ff0000", width: 1mm}'
SHADOW = 'shadow: {colour: "#0000ff", x: 3mm, y: 2mm, opacity: 50%}'


def extent(pixels, colour):
    """Left, top, right and bottom, at 5 pixels to the millimetre."""
    rows, columns = np.nonzero(abs(pixels - colour).max(axis=2) < 40)
    return np.array([columns.min(), rows.min(), columns.max(), rows.max()]) / 5


@pytest.mark.parametrize("text", ["HH", "[[mdi:square]]"])
def test_an_outline_lies_outside_the_letters_and_the_shadow_behind_it(studio, text):
    plain = face(studio, f'text: "{text}", {TITLE.replace("ffffff", "00ff00")}').pixels
    pixels = face(studio, f'text: "{text}", {TITLE}, {OUTLINE}, {SHADOW}').pixels
    outline = extent(pixels, (255, 0, 0))
    assert outline - extent(plain, (0, 255, 0)) == pytest.approx([-1, -1, 1, 1], abs=0.25)
    assert (extent(pixels, (128, 128, 255)) - outline)[2:] == pytest.approx([3, 2], abs=0.25)
    assert np.median(pixels[(plain == (0, 255, 0)).all(axis=2)]) == 255


@pytest.mark.parametrize("ink", ["low", "mono"])
@pytest.mark.parametrize("text", ["HH", "[[mdi:square]]"])
def test_white_outlined_text_shows_on_white_in_every_ink_mode(studio, text, ink):
    pixels = face(studio, f'text: "{text}", {TITLE}, {OUTLINE}', ink=ink).area(9, 9, 51, 51)
    assert (pixels.max(axis=1) < 160).sum() > 1000


def test_outlined_text_is_alike_in_every_format_and_is_found_once(studio):
    out = with_text(studio, "Lair", f"{TITLE}, {OUTLINE}, {SHADOW}").build("pdf,svg,png")
    [piece] = out.pieces()
    assert out.texts()[piece["page"] - 1].count("Lair") == 1
    pdf = render(out.pdf(), piece["page"], 4)
    name = f"kit-{piece['page']:02}"
    png = Image.open(out.folder / "png" / f"{name}.png").convert("RGB").resize(pdf.shape[1::-1])
    for other in (render_svg(out.folder / "svg" / f"{name}.svg", pdf.shape[1]), np.asarray(png)):
        assert abs(blurred(pdf, 8) - blurred(other.astype(int), 8)).max() < 50
