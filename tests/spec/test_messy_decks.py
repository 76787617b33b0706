"""Decks as they come from other tools, with tags, pasted text, formulas and unfinished rows."""

import io

import pytest
from designs import picture
from odf import opendocument, table, text
from openpyxl import Workbook
from pypdfium2 import PdfDocument

from pnp.drawing.scene import Group, Text
from pnp.drawing.text.markup import marked_up
from pnp.themes.theme import plain_colour

TEXT = 'text: "{{ text }}"'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">{}</svg>'


def deck(studio, rows, options=TEXT, top=""):
    studio.file("deck.csv", rows)
    return studio.part(f"kind: card\ndata: deck.csv\n{options}", top)


def workbook(rows, *merged):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(file)
    return file.getvalue()


def warnings(studio):
    studio.build()
    return "\n".join(map(str, studio.done.warnings))


@pytest.mark.parametrize(
    ("written", "bold", "italic", "printed"),
    [
        ("**Flying: **x", "Flying: ", "", "Flying: x"),
        ("**a\nb** *c\nd*", "a\nb", "c\nd", "a\nb c\nd"),
        ("**a***b*", "a", "b", "ab"),
        ("**a *b***", "a b", "b", "a b"),
        ("***a** b*", "a", "a b", "a b"),
        ("**a****b**", "ab", "", "ab"),
        ("5* or 6**, 2 * 3 ** 4", "", "", "5* or 6**, 2 * 3 ** 4"),
        ("*one\n*two ****", "", "", "*one\n*two ****"),
    ],
)
def test_emphasis_as_tags_turn_into_it(written, bold, italic, printed):
    runs = marked_up(written)
    assert "".join(run.text for run in runs if run.bold) == bold
    assert "".join(run.text for run in runs if run.italic) == italic
    assert "".join(run.text for run in runs) == printed


def test_stars_round_a_blank_cell_go_with_it(studio):
    options = 'text: "**{{ key }}** {{ text }} *{{ lore }}*"'
    assert deck(studio, "key,text,lore\n,a,\nK,b,L", options).words() == ["a", "K b L"]


def test_replacements_leave_the_names_of_icons_alone(studio):
    options = TEXT + '\nreplace: {"-": "−", gem: "[[gem]]"}'
    assert deck(studio, "text\n[[wolf-head]] [[gem]] gem -1", options).words() == ["−1"]


def test_an_icon_with_a_space_gets_a_suggestion(studio):
    assert "Did you mean 'wolf-head'?" in deck(studio, "text\n[[Wolf Head]]").refusal()


def test_pasted_spaces_hyphens_and_marks_print(studio):
    deck(studio, "text\nOui\u202f! a\u2009b re\u2011roll\u200e →\ufe0f\u2028c\vd").build()
    assert studio.words() == ["Oui ! a b re-roll → c d"]


def test_a_missing_symbol_points_to_replace(studio):
    assert 'replace: {"☂"' in deck(studio, "text\n2 ☂").refusal(Exception)


@pytest.mark.parametrize("separator", [",", "\t"])
def test_speech_keeps_its_quotes(studio, separator):
    rows = 'id|text\n"1"|"Run, now!" she said\n2|"a ""b"""'.replace("|", separator)
    assert deck(studio, rows).words() == ['"Run, now!" she said', 'a "b"']


@pytest.mark.parametrize(
    "cell",
    [
        "Огненный шар".encode("cp1251"),
        "火球术".encode("gbk"),
        "ファイア".encode("shift-jis"),
        "Café ".encode() + b"\xe9",
    ],
)
def test_other_encodings_are_refused_rather_than_garbled(studio, cell):
    assert "CSV UTF-8" in deck(studio, b"text\n" + cell).refusal()


def test_western_text_is_not_taken_for_another_encoding(studio):
    cell = "«Été…» AÇÃO þýðing größe ×××××× ——————"
    assert deck(studio, f"text\n{cell}".encode("cp1252")).words() == [cell]


def test_a_count_that_may_be_thousands_is_refused(studio):
    assert "row 2, column 'count': '1,000' may" in deck(studio, 'text,count\na,"1,000"').refusal()


def test_merged_cells_count_for_each_row(studio):
    rows = [["faction", "text", "stats"], [None, None, "attack"], ["Elf", "a"], [None, "b"]]
    rows += [["Orc", "c"], []]
    book = workbook(rows, "A1:A2", "B1:B2", "A3:A4", "A5:A6", "B5:B6")
    options = TEXT + '\nheading: "{{ faction }}"'
    assert deck(studio, book, options).words() == ["Elf a", "Elf b", "Orc c"]


def test_failed_formulas_are_errors_only_where_they_are_used(studio):
    rows = [["text", "notes"], ["a", "#REF!"], ["#N/A", "=1+1"], ["=2+2"]]
    first, second = deck(studio, workbook(rows)).refusal().splitlines()
    assert "row 3, column 'text': Its formula gives #N/A" in first
    assert "row 4, column 'text': This formula has no stored result" in second
    assert "gives #NAME?" in deck(studio, "text\n#NAME?").refusal()


def test_a_failed_formula_as_libreoffice_saves_it(studio):
    book, file = opendocument.OpenDocumentSpreadsheet(), io.BytesIO()
    book.spreadsheet.addElement(sheet := table.Table(name="Deck"))
    for shown in ("text", "#DIV/0!"):
        sheet.addElement(row := table.TableRow())
        row.addElement(cell := table.TableCell(valuetype="string"))
        cell.addElement(text.P(text=shown))
    cell.setAttribute("stringvalue", "")
    calc = "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"
    cell.setAttrNS(calc, "value-type", "error")
    book.write(file)
    assert "gives #DIV/0!" in deck(studio, file.getvalue()).refusal()


def test_rows_that_are_only_numbered_draw_a_warning(studio):
    assert "Row 3 (and 1 more) is blank" in warnings(deck(studio, "id,text\n1,a\n2,\n3,"))
    assert not warnings(deck(studio, "count,text\n1,a\n2,"))


def test_a_row_with_a_count_of_0_may_be_unfinished(studio):
    studio.file("a.png", picture())
    options = TEXT + '\nimage: "{{ text }}.png"\ncolour: {column: text, values: {a: red}}'
    assert deck(studio, "text,count\na,1\nb,0", options).words() == ["a"]


def test_a_slip_in_a_boxs_condition_draws_a_warning(studio):
    options = 'boxes: {a: {text: "{{ text }}", when: {type: Fo}}}'
    assert "Did you mean 'foe'?" in warnings(deck(studio, "text,type\na,Foe", options))


def test_a_lookup_need_not_cover_rows_that_hide_its_box(studio):
    options = "boxes: {a: {text: {column: text, values: {f: Fire}}, when: {type: Foe}}}"
    assert deck(studio, "text,type\nf,Foe\n-,Item", options).words() == ["Fire", ""]


def test_a_lookups_result_follows_the_rules_for_placeholders(studio):
    options = 'text: {column: text, values: {a: "Cost {{ cost }}"}}'
    assert deck(studio, "text,cost\na,2\na,", options).words() == ["Cost 2", ""]
    assert "Did you mean 'costs'?" in deck(studio, "text,costs\na,2", options).refusal()


def test_an_unknown_value_in_a_cell_is_an_error(studio):
    said = deck(studio, "text\n{{ values.gaol }}", top="values: {goal: 3}").refusal()
    assert "row 2, column 'text'" in said
    assert "Did you mean 'values.goal'?" in said


@pytest.mark.parametrize(
    ("typed", "code"),
    [("Gold", "#ffd700"), ("dark red", "#8b0000"), ("FF8800", "#ff8800"), ("blue", "#0072b2")],
)
def test_colours_as_a_spreadsheet_holds_them(typed, code):
    assert plain_colour(typed) == code


def inks(node):
    if isinstance(node, Text):
        return {node.text: node.fill.colour}
    children = node.children if isinstance(node, Group) else ()
    return {word: ink for child in children for word, ink in inks(child).items()}


@pytest.mark.parametrize("face", ["", "heading: Name"])
def test_text_suits_the_panel_that_it_lies_on(studio, face):
    studio.part(f"""
        kind: card
        {face}
        boxes:
          panel: {{fill: black, y: 60mm, height: 20mm}}
          over: {{text: over, y: 65mm, height: 10mm}}
          beside: {{text: beside, y: 30mm, height: 10mm}}
    """)
    found = inks(studio.pieces()[0].art)
    assert found["over"] == "#ffffff"
    assert found["beside"] == studio.load()._resolved.context.theme.palette.ink


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "flowed text"),
        ("<text>Hi <tspan>火</tspan></text>", "has '火' in its text"),
    ],
)
def test_svg_text_that_would_not_print_is_refused(studio, content, said):
    studio.file("a.svg", SVG.format(content))
    assert said in studio.part("kind: card\nimage: a.svg").refusal()


def test_what_inkscape_leaves_behind_is_no_fault(studio):
    content = '<color-profile href="/icc/sRGB.icc"/><flowRoot><flowPara/></flowRoot>'
    studio.file("a.svg", SVG.format(content + '<rect width="9" height="9"/>'))
    assert not warnings(studio.part("kind: card\nimage: a.svg\nfit: whole"))


def test_a_struck_rule_does_not_print_as_a_live_one(studio):
    studio.file("rules.md", "Draw ~~two~~ three.")
    output = studio.part("kind: card", "rules: rules.md").build()
    assert (
        "Draw ~~two~~ three."
        in PdfDocument(output.pdf("rulebook"))[0].get_textpage().get_text_bounded()
    )


def test_a_pieces_placeholder_is_an_error_in_a_rulebook(studio):
    studio.file("rules.md", "Hello.\n\nThe {{ seat.team }} start.")
    assert "rules.md:3:1: 'seat.team' has" in studio.part("kind: card", "rules: rules.md").refusal()
