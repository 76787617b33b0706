"""Wide figures, repeated heads, justified text, styles and right-to-left books."""

import numpy as np
import pytest
from books import PROSE, book, spot, table
from designs import RED, block_font, picture
from paper import render


def pdf_of(studio, text, top="", document="rulebook"):
    return book(studio, text, top).build(documents=[document]).pdf(document)


def red_span(pdf):
    """The left and right of what is red on the first page, in millimetres."""
    columns = np.flatnonzero((np.abs(render(pdf, 1, 8).astype(int) - RED).sum(2) < 80).any(0))
    return columns[0] / 8, columns[-1] / 8


@pytest.mark.parametrize(
    ("width", "expected"), [("{width=page}", 182), ("{width=40mm}", 40), ("", 87.5)]
)
def test_a_picture_takes_its_width(studio, width, expected):
    studio.file("map.png", picture(size=(1600, 200), colours=[RED]))
    left, right = red_span(pdf_of(studio, f"{PROSE}\n\n![Map](map.png){width}\n\n{PROSE}"))
    assert right - left == pytest.approx(expected, abs=1)


def test_a_table_repeats_its_head_in_every_column(studio):
    texts = book(studio, table(2, 90)).build(documents=["rulebook"]).texts("rulebook")
    assert [text.count("R0C0x") for text in texts] == [2, 2]
    assert all("".join(texts).count(f"R{row}C1x") == 1 for row in range(1, 90))


def test_a_justified_line_ends_at_the_margin_with_its_soft_hyphen(studio):
    text = "---\nalign: justify\n---\n" + "to go " * 7 + "Zebra&shy;" + "m" * 16 + " ends."
    assert spot(pdf_of(studio, text), "Zebra")[2] == pytest.approx(100.2, abs=0.7)


@pytest.mark.parametrize("text", ["They Burn it.", "They <hot>hurt</hot> it.", "|A|\n|-|\n|Burn|"])
def test_styles_and_keywords_apply(studio, text):
    styles = 'styles: {hot: {colour: "#ff0000", keywords: [Burn]}}'
    left, right = red_span(pdf_of(studio, text, styles))
    assert 4 < right - left < 10


def test_a_keyword_is_not_coloured_on_the_dark_head_of_a_table(studio):
    styles = 'styles: {hot: {colour: "#ff0000", keywords: [Burn]}}'
    left, right = red_span(pdf_of(studio, "|Burn|B|\n|-|-|\n|a|Burn|", styles))
    assert 4 < right - left < 10


def test_a_right_to_left_book_starts_at_the_right_and_is_bound_there(studio):
    studio.file("blocks.ttf", block_font("אבג", 500))
    text = "אבג First\n\n" + ("אבג " * 60 + "\n\n") * 5 + "אבג Last"
    fonts = "fonts: {fallback: blocks.ttf}"
    pdf = pdf_of(studio, text, fonts)
    assert spot(pdf, "First")[1] > 160 and spot(pdf, "Last")[2] < 105
    assert spot(pdf_of(studio, text, fonts, "rulebook-booklet"), "First")[2] < 148
