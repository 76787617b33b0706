"""Tables in a rulebook, and the filling of pages."""

import pytest
from books import book, spot, table

import pnp
from pnp.drawing.scene import group
from pnp.typeset import columns
from pnp.typeset.columns import Block, column_height, paginate


def test_a_wide_table_spans_the_page_between_the_text_before_and_after(studio):
    text = f"{'Some words. ' * 60} Before\n\n## Results\n\n{table(10)}\nAfter\n"
    pdf = book(studio, text).build().pdf("rulebook")
    order = [spot(pdf, word) for word in ("Before", "Results", "R0C0x", "R2C9x", "After")]
    assert {page for page, *_ in order} == {0}
    assert [depth for *_, depth in order] == sorted(depth for *_, depth in order)
    assert order[2][1] < 20 and 180 < order[3][2] < 196


@pytest.mark.parametrize("document", ["rulebook", "rulebook-booklet"])
def test_a_wide_table_keeps_every_cell_over_several_pages(studio, document):
    output = book(studio, f"Hello\n\n{table(11, 70)}\nBye").build(documents=[document])
    printed = output.text(document).split()
    assert all(printed.count(f"R{r}C{c}x") == 1 for r in range(1, 70) for c in range(11))
    assert printed.count("R0C0x") > 1  # the head is repeated


def test_columns_align(studio):
    rows = "|Left side|In the middle|Right side|\n|--|:-:|--:|\n|Lx|Mx|Rx|"
    pdf = book(studio, rows).build().pdf("rulebook")
    assert spot(pdf, "Lx")[1] == pytest.approx(spot(pdf, "Left side")[1], abs=0.3)
    assert sum(spot(pdf, "Mx")[1:3]) == pytest.approx(sum(spot(pdf, "In the middle")[1:3]), abs=0.6)
    assert spot(pdf, "Rx")[2] == pytest.approx(spot(pdf, "Right side")[2], abs=0.3)


def test_a_table_too_wide_for_the_page_is_told_once(studio):
    with pytest.raises(pnp.RefusedError) as caught:
        book(studio, f"Hello\n\n{table(40)}").build(documents=["rulebook", "rulebook-booklet"])
    [problem] = caught.value.problems
    assert problem.place.line == 3 and "even at 6 pt" in problem.message


def test_the_work_of_paginating_grows_with_the_length_alone(monkeypatch):
    steps, used = [], columns._Breaker.used
    monkeypatch.setattr(columns._Breaker, "used", lambda *given: steps.append(1) or used(*given))

    def work(count):
        steps.clear()
        blocks = [Block(group(()), 4 + number % 7, number % 3) for number in range(count)]
        filled = [column for page in paginate(blocks, 120, 260, 2) for column in page]
        assert [block for column in filled for block in column] == blocks
        assert max(map(column_height, filled)) <= 260
        return len(steps)

    # A column can start at a page's worth of blocks, and end at a column's worth.
    assert work(6000) < 6000 * 2 * 33


def test_a_word_too_long_for_the_book_and_the_booklet_is_told_once(studio):
    with pytest.raises(pnp.RefusedError) as caught:
        book(studio, "m" * 90).build(documents=["rulebook", "rulebook-booklet"])
    assert len(caught.value.problems) == 1
