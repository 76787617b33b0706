"""Repeated icons, tick boxes and small tables."""

import pytest
from designs import picture
from laid_out import laid_out, only
from painted import with_boxes
from pytest import approx

RED = "#ff0000"
STRIP = "x: 10mm, y: 10mm, width: 40mm, height: 6mm"
AREA = "x: 10mm, y: 10mm, width: 42mm, height: 30mm"
DISC = "icon: 'mdi:circle', repeat: '{{ n }}'"
ROWS = "[[Die, A, B], [1, DE, x], [2, y, z]]"


def counts(*numbers):
    return [{"n": number} for number in numbers]


def test_repeats_come_from_a_cell_and_shrink_then_wrap(studio):
    box = f"{STRIP}, {DISC}, align: right, gap: 0"
    faces = laid_out(studio, box, rows=counts("", 0, 2, 8, 26))
    assert [len(each.icons) for each in faces] == [0, 0, 2, 8, 26]
    assert faces[2].icons == [approx((38, 10, 6, 6)), approx((44, 10, 6, 6))]
    assert faces[3].icons[0] == approx((10, 10.5, 5, 5))
    assert (faces[4].icons[0], faces[4].icons[-1]) == (
        approx((11, 10, 3, 3)),
        approx((47, 13, 3, 3)),
    )


def test_a_tall_box_repeats_pictures_downwards(studio):
    studio.file("a.png", picture(size=(200, 100)))
    box = "x: 5mm, y: 5mm, width: 8mm, image: a.png, repeat: 2, vertical: top, gap: 1mm"
    assert only(studio, box).pictures == [approx((5, 5, 8, 4)), approx((5, 10, 8, 4))]


def test_repeats_keep_to_their_size(studio):
    drawn = only(studio, "icon: 'mdi:circle', repeat: 3, repeat-size: 4mm")
    assert [icon.height for icon in drawn.icons] == approx([4] * 3)


@pytest.mark.parametrize("content", [DISC, "ticks: '{{ n }}'", "ticks: {count: '{{ n }}'}"])
@pytest.mark.parametrize("cell", ["X", "-1", "1001"])
def test_a_bad_count_is_told_at_its_cell(studio, content, cell):
    studio.file("t.csv", f"n,m\n1,a\n,a\n{cell},a\n")
    boxes = f"boxes: {{s: {{row: {{a: {{{content}}}}}}}}}"
    told = studio.part(f"kind: card\ndata: t.csv\n{boxes}").refusal()
    assert "t.csv:4" in told and "column 'n'" in told and "t.csv:3" not in told


def test_ticks_form_a_grid(studio):
    box = f"{AREA}, align: left, vertical: top, gap: 1mm, ticks: {{count: 4x2, group: 2}}"
    centres = [box.centre for box in only(studio, box).strokes]
    assert centres == [approx((x, y)) for y in (12, 17) for x in (12, 17, 24, 29)]


def test_ticks_are_ticked_and_numbered_from_the_reading_side(studio):
    ticks = "ticks: {count: 3, ticked: '{{ n }}', numbered: yes}"
    none, two = laid_out(studio, f"direction: right-to-left, {ticks}", rows=counts("", 2))
    assert (none.texts, len(none.strokes)) == (["1", "2", "3"], 3)
    assert (two.texts, len(two.strokes)) == (["3"], 5)
    assert none.word("1").x > none.word("3").x


@pytest.mark.parametrize(
    ("box", "told"),
    [
        (f"{STRIP}, icon: sword, repeat: 100", "100 repeats overflow"),
        (f"{STRIP}, ticks: 200", "200 tick boxes overflow"),
        ("ticks: {count: 2, ticked: 3}", "only 2 tick boxes"),
        ("ticks: {count: 20, size: 2mm, numbered: yes}", "too small to number"),
        (f"{STRIP}, table: {ROWS}", "The table 'b0' overflows"),
    ],
)
def test_what_does_not_fit_is_an_error(studio, box, told):
    [drawn] = laid_out(studio, box)
    assert told in drawn.errors[0]


def test_a_table_has_even_cells_headers_stripes_and_fills(studio):
    looks = "header-fill: black, header-columns: 1, header-column-fill: '#00ff00', lines: all"
    looks += f", stripes: '#0000ff', fills: {{de: '{RED}'}}"
    drawn = only(studio, f"{AREA}, table: {{data: {ROWS}, {looks}}}")
    assert drawn.panels(RED) == [approx((24, 20, 14, 10))]
    assert drawn.panels("#0000ff") == [approx((24, 30, 28, 10))]
    assert drawn.panels("#00ff00") == [approx((10, y, 14, 10)) for y in (20, 30)]
    assert drawn.word("A").colour == "#ffffff" != drawn.word("x").colour
    assert (drawn.word("z").x + drawn.word("z").right) / 2 == approx(45, abs=0.1)
    assert len(drawn.strokes) == 2 + 6


def test_columns_take_widths_alignments_and_joined_cells(studio):
    table = "data: [[Top, <<], [a, b]], widths: [10mm, auto], align: right left, padding: 1mm"
    drawn = only(studio, f"{AREA}, table: {{{table}}}")
    assert drawn.texts == ["Top", "a", "b"]
    assert (drawn.word("Top").right, drawn.word("a").right) == approx((51, 19), abs=0.1)
    assert drawn.word("b").x == approx(21, abs=0.1)


def test_a_right_to_left_table_starts_at_the_right(studio):
    drawn = only(studio, f"direction: right-to-left, table: {ROWS}")
    assert drawn.word("Die").x > drawn.word("A").x > drawn.word("B").x


def test_cells_take_placeholders_and_icons_and_shrink_together(studio):
    table = "table: [[A, B], ['{{ n }}', '[[sword]]']]"
    short, long = laid_out(studio, f"{AREA}, {table}", rows=counts("x", "word " * 30))
    assert not long.errors and len(short.icons) == 1 and short.texts == ["A", "B", "x"]
    [size] = {word.points for word in long.words}
    assert size < short.word("A").points


def test_a_row_picks_a_table_file(studio):
    studio.file("a.csv", "Die,Die\n1,{{ game.title }}\n")
    studio.file("b.csv", "Odds;\n1:2;DE\n")
    box = "stack: {t: {table: '{{ n }}.csv'}}"
    first, second, blank = laid_out(studio, box, rows=counts("a", "b", ""))
    assert first.texts[:3] == ["Die", "Die", "1"] and "{" not in first.texts[3]
    assert (second.texts, blank.texts) == (["Odds", "1:2", "DE"], [])


@pytest.mark.parametrize(
    ("table", "told"),
    [
        ("../t.csv", "outside the spec's folder"),
        ("tt.csv", "Did you mean 't.csv'?"),
        ("t.csv", "t.csv, in the cell '[[swrod]]': There is no icon"),
        ("{data: t.csv, sheet: One}", "has no sheets"),
        ("[[a, b], [c]]", "Row 2 has 1 cells, and row 1 has 2"),
        ("[[<<, b]]", "no cell to join"),
        ("[a, b]", "Row 1 is not a list of cells"),
        ("{data: [[a]], align: [left, right]}", "lists 2 columns, and there are 1"),
        ("{data: [[a]], stripe: no}", "Did you mean 'stripes'?"),
        ("{data: [[a]], stripes: bleu}", "bleu"),
        (str([["a"]] * 101), "over the limit of 100 rows"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_tables_are_refused(studio, table, told):
    studio.file("t.csv", "a,b\n1,[[swrod]]\n")
    assert told in with_boxes(studio, [f"table: {table}"]).refusal()
