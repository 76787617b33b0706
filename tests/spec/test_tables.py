"""Rows from the spec, delimited text and spreadsheets, as designers keep and save them."""

import csv
import io

import pytest
from designs import Studio
from hypothesis import given, settings
from hypothesis import strategies as st
from odf import opendocument, table, text
from openpyxl import Workbook

import pnp
from pnp.spec.tables.delimited import read_records

DECK = 'kind: card\ndata: deck.csv\nheading: "{{ name }}"\ntext: "{{ card text }}"'
ROWS = [
    ["name", "count", "card text"],
    ["Café", "2", "Draw; then rest, €5"],
    ["No", "1", "010"],
    ["1.10", "", ""],
]
WORDS = ["Café Draw; then rest, €5"] * 2 + ["No 010", "1.10"]


@pytest.fixture
def studio(tmp_path):
    return Studio(tmp_path / "my game é")


def delimited(rows=ROWS, separator=",", **options):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator="\n", **options).writerows(rows)
    return file.getvalue()


def xlsx(sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def ods(sheets):
    book, file = opendocument.OpenDocumentSpreadsheet(), io.BytesIO()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for row in rows:
            sheet.addElement(line := table.TableRow())
            for value in row:
                kind = {"valuetype": "float", "value": value}
                cell = table.TableCell(
                    **({"valuetype": "string"} if isinstance(value, str) else kind)
                )
                cell.addElement(text.P(text=str(value)))
                line.addElement(cell)
    book.write(file)
    return file.getvalue()


SAVED = {
    "clean": delimited(),
    "byte-order mark": delimited().encode("utf-8-sig"),
    "CRLF": delimited().replace("\n", "\r\n"),
    "CR": delimited().replace("\n", "\r"),
    "UTF-16 with tabs": delimited(separator="\t").encode("utf-16"),
    "UTF-16 unmarked": delimited().encode("utf-16-le"),
    "Windows-1252": delimited().encode("cp1252"),
    "semicolons": delimited(separator=";"),
    "all quoted": delimited(separator=";", quoting=csv.QUOTE_ALL),
    "sep line": "sep=;\n" + delimited(separator=";"),
    "title": "My deck, version 2\n\n" + delimited(),
    "padded title": "My deck;;\n;;\n" + delimited(separator=";"),
    "header case and spaces": delimited([[" NAME", "Count ", "Card  Text"], *ROWS[1:]]),
    "spaces after commas": 'name, count, card text\nCafé, 2, "Draw; then rest, €5"\nNo,1,010\n1.10',
    "pasted with a fence": f"```csv\n{delimited()}```\n",
    "full-width digits": delimited().replace(",2,", ",２,"),
    "empty rows": delimited().replace("\n", "\n,,\n\n"),
    "point zero": delimited().replace(",2,", ",2.0,"),
    "decimal comma": delimited(separator=";").replace(";2;", ";2,0;"),
    "unused and repeated columns": delimited([["x", *row, "x", ""] for row in ROWS]),
    "header again": delimited([*ROWS[:2], ROWS[0], *ROWS[2:]]),
    "xlsx": xlsx({"Notes": [["Ideas", "go here"]], "Cards": [["Title"], [], *ROWS]}),
    "ods": ods({"Cards": ROWS}),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(studio, form):
    studio.file("deck.csv", SAVED[form])
    assert studio.part(DECK).words() == WORDS


def test_commas_win_over_more_semicolons_in_the_text(studio):
    studio.file("deck.csv", "name,card text\nA,one; two; three\nB,four; five; six\n")
    assert studio.part(DECK).words() == ["A one; two; three", "B four; five; six"]


def test_a_single_column_keeps_its_commas(studio):
    studio.file("deck.csv", "name\nSalt, pepper\nOil\n")
    assert studio.part('kind: card\ndata: deck.csv\ntext: "{{ name }}"').words() == [
        "Salt, pepper",
        "Oil",
    ]


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_sheet_can_be_picked_and_numbers_print_as_they_show(studio, save):
    header = ["name", "card text"]
    studio.file("deck.csv", save({"One": [header, ["a", "b"]], "Two": [header, [3.0, 0.1 + 0.2]]}))
    assert studio.part(DECK).words() == ["a b"]
    assert studio.part(DECK + "\nsheet: two").words() == ["3 0.3"]
    assert "Did you mean 'Two'?" in studio.part(DECK + "\nsheet: Twoo").refusal()


def test_point_zero_goes_unless_the_column_is_text(studio):
    studio.file("deck.csv", "name,card text\n3.0,1.0\n2.5,1.10\n")
    assert studio.part(DECK).words() == ["3 1.0", "2.5 1.10"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("name,card text,Name\na,b,c", "deck.csv:1:3: row 1: 2 columns are called"),
        ("name,card text\na,b\nc,d, e", "deck.csv:3: row 3: there are 3 cells under 2 headers"),
        ('name,card text\na,"b\nc,"d"\ne,f', "deck.csv:2: Row 2 opens a quote"),
        ("Deck\nname,card text,count\na,b,two", "deck.csv:3:3: row 3, column 'count': 'two'"),
        ("name,card text,count\na,b,1.5", "row 2, column 'count'"),
        ("name,card text\na,[[dragn]]", "row 2, column 'card text': There is no icon 'dragn'"),
        ("name,card txt\na,b", "no value called 'card text'. Did you mean 'card txt'?"),
        ("\n\n", "empty"),
        (b"PK\x03\x04 cut short", "cannot be read"),
    ],
)
def test_a_fault_names_its_row_and_column(studio, content, said):
    studio.file("deck.csv", content)
    assert said in studio.part(DECK).refusal()


def test_every_bad_cell_is_told_at_once(studio):
    studio.file("deck.csv", "Icon,Color,art\nkey,bleu,\ndragn,red,\nkey,red,missing\n")
    told = studio.part("""
        kind: token
        data: deck.csv
        icon: "{{ icon }}"
        color: "{{ color }}"
        image: "{{ art }}.png"
    """).refusal()
    first, second, third = told.split("\n")
    assert "row 2, column 'Color'" in first and "'blue'" in first
    assert "row 3, column 'Icon'" in second and "'dragon'" in second
    assert "row 4, column 'art'" in third and "missing.png" in third


def test_a_glyph_or_overflow_in_a_cell_names_its_row_and_column(studio):
    studio.file("deck.csv", f"name,card text\nA,fine\nB,a ☠ here\nC,{'word ' * 1500}\n")
    told = studio.part(DECK).refusal(pnp.RefusedError)
    assert "things, piece 2, row 3, column 'card text': The fonts have no glyph for '☠'" in told
    assert "things, piece 3, row 4, column 'card text': The text" in told


def test_an_unused_quantity_column_warns_and_the_build_reports_its_rows(studio, run):
    studio.file("deck.csv", "name,Qty,card text\na,3,b\nc,0,d\ne,,f\n")
    result = run("build", studio.part(DECK).path, "--out", studio.folder, "--format", "pdf")
    assert "warning:" in result.stderr and 'count: "{{ Qty }}"' in result.stderr
    assert "3 rows read from deck.csv, 3 pieces made" in result.stderr
    studio.part(DECK + '\ncount: "{{ qty }}"').build()
    assert studio.done.warnings == ()
    assert studio.done.notes == ("things: 3 rows read from deck.csv, 4 pieces made.",)
    assert studio.words() == ["a b"] * 3 + ["e f"]


def test_a_last_row_of_totals_draws_a_warning(studio):
    studio.file("deck.csv", delimited([*ROWS, ["Total", "4", ""]]))
    assert "Row 5 looks like a total" in studio.part(DECK).load()._resolved.warnings[0].text


TYPED = "name,type\nZap,Spell\nAxe,ITEM\nOrc,Foe\nNil,\n"
LABELLED = 'kind: token\ndata: deck.csv\nlabel: "{{ name }}"\n'


@pytest.mark.parametrize(
    ("choice", "names"),
    [
        ("where: {Type: spell}", ["Zap"]),
        ("where: {type: [Spell, Item]}", ["Zap", "Axe"]),
        ("unless: {type: [Foe, '']}", ["Zap", "Axe"]),
        ("where: {type: ''}", ["Nil"]),
    ],
)
def test_rows_can_be_chosen_by_a_column(studio, choice, names):
    studio.file("deck.csv", TYPED)
    assert studio.part(LABELLED + choice).words() == names


def test_a_choice_that_no_row_meets_is_a_slip(studio):
    studio.file("deck.csv", TYPED)
    assert "Did you mean 'spell'?" in studio.part(LABELLED + "where: {type: Spel}").refusal()
    assert "Did you mean 'type'?" in studio.part(LABELLED + "where: {typ: Spell}").refusal()


def test_a_lookup_maps_values_and_has_a_default(studio):
    studio.file("deck.csv", TYPED)
    lookup = "colour: {column: Type, values: {spell: blue, Item: '#102030'}%s}"
    pieces = studio.part(LABELLED + lookup % ", default: white").pieces()
    assert [piece.ground for piece in pieces] == ["#0072b2", "#102030", "#ffffff", "#ffffff"]
    assert "row 4, column 'type': parts.things.colour has nothing for 'Foe'" in (
        studio.part(LABELLED + lookup % "").refusal()
    )
    assert "game.yaml:7:" in (told := studio.part(LABELLED + lookup % ", default: whte").refusal())
    assert "'white'" in told


def test_a_placeholder_works_in_any_option(studio):
    studio.file("deck.csv", "name;size;shape;count\na;19,5 mm;circle;2\nb;;;1\nc;30x20mm;;1\n")
    options = LABELLED.replace("}}", "}}{{ number }}") + 'size: "{{ size }}"\nshape: "{{ shape }}"'
    pieces = studio.part(options).pieces()
    assert [(p.width, p.outline is None) for p in pieces] == [
        *[(19.5, False)] * 2,
        (20, True),
        (30, True),
    ]
    assert studio.words() == ["a1", "a2", "b3", "c4"]
    studio.file("deck.csv", "name;size;shape\na;19;circle\n")
    assert "row 2, column 'size': 19 has no unit" in studio.refusal()


def test_rows_in_the_spec_and_a_number_column(studio):
    options = 'kind: token\nlabel: "{{ number }}"\ndata:\n- {Number: 7, count: 2}\n- {number: 010}'
    assert studio.part(options).words() == ["7", "7", "010"]


def test_own_strings_become_icons_and_breaks_in_one_pass(studio):
    studio.file("deck.csv", "name,card text\nA,τ: go<br>stop a\n")
    [piece] = studio.part(
        DECK + '\nreplace: {τ: "[[sun]]", a: τ}', top='replace: {"<br>": "\\n"}'
    ).pieces()
    [plain] = studio.part('kind: card\nheading: A\ntext: "[[sun]]: go\\nstop τ"').pieces()
    assert repr(piece.art) == repr(plain.art)


cells = st.text('ab ,;\t"\né', max_size=6).map(str.strip)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(cells.filter(bool), cells), max_size=5), st.sampled_from(",;\t"))
def test_any_table_that_is_written_properly_is_read_back(rows, separator):
    written = [["name", "text"], *map(list, rows)]
    records = read_records(delimited(written, separator), "file", {"name", "text"})
    assert [record.cells for record in records] == written
