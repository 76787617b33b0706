"""`cells: shown` prints a spreadsheet's numbers in their formats; and headers that repeat."""

import io
from datetime import date, datetime

import pytest
from odf import opendocument, table, text
from openpyxl import Workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from pnp.spec.tables.number_formats import formatted

SHOWN = 'kind: card\ndata: cards.xlsx\ncells: shown\nboxes: {a: {text: "{{ value }}"}}'
MARCH_1 = 45717


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (0.5, "0%", "50%"),
        (0.12345, "0.0%", "12.3%"),
        (2.675, "0.00", "2.68"),
        (2.5, "0", "3"),
        (-0.001, "0.0", "0.0"),
        (0.5, "#.0#", ".5"),
        (7, "000", "007"),
        (1234567.5, "#,##0", "1,234,568"),
        (1234567, '0.0,,"M"', "1.2M"),
        (-1234.5, '"$"#,##0.00', "-$1,234.50"),
        (-5, "#,##0_);[Red](#,##0)", "(5)"),
        (5, r"#,##0.00\ [$€-407]", "5.00 €"),
        (0, '_("$"* #,##0_);_("$"* (#,##0);_("$"* "-"??_);_(@_)', "$-"),
        (3, "+0;-0;0", "+3"),
        (-3, "+0;-0;0", "-3"),
        (0, "+0;-0;;", ""),
        (4, 'General" days"', "4 days"),
        (1, '[=1]0" coin";0" coins"', "1 coin"),
        (-2, '[=1]0" coin";0" coins"', "-2 coins"),
        (1234, "00-00", "12-34"),
        (99960, "0.00E+00", "1.00E+05"),
        (0.00123, "0.0E+0", "1.2E-3"),
        (1.5, "# ?/?", "1 1/2"),
        (0.25, "# ?/8", "2/8"),
        (2, "# ?/?", "2"),
        (3, "@", "3"),
        (MARCH_1, "dd/mm/yy", "01/03/25"),
        (MARCH_1, r"[$-F800]dddd\,\ mmmm\ d\,\ yyyy", "Saturday, March 1, 2025"),
        (MARCH_1, "[$-407]DD.MM.YYYY;@", "01.03.2025"),
        (MARCH_1 + 0.545, "m/d h:mm AM/PM", "3/1 1:04 PM"),
        (90.25 / 86400, "m:ss.00", "1:30.25"),
        (1.5, "[h]:mm", "36:00"),
    ],
)
def test_a_format_code_is_followed(number, code, shown):
    assert formatted(number, code) == shown


def test_a_date_on_which_spreadsheets_disagree_is_not_guessed():
    with pytest.raises(ValueError, match="12"):
        formatted(12, "d-mmm")


def xlsx(studio, cells, **settings):
    book = Workbook()
    for name, value in settings.items():
        setattr(book, name, value)
    book.active.append(["name", "value", "unused"])
    for row, (value, code) in enumerate(cells, 2):
        book.active.append(["x", value, MARCH_1])
        book.active.cell(row, 2).number_format = code
        book.active.cell(row, 3).number_format = "[$-40C]mmmm"
    book.save(file := io.BytesIO())
    studio.file("cards.xlsx", file.getvalue())


@pytest.mark.parametrize("settings", [{}, {"epoch": CALENDAR_MAC_1904}, {"iso_dates": True}])
def test_an_xlsx_prints_as_shown_only_when_asked(studio, settings):
    cells = [(0.5, "0%"), (3, "0.0"), (2, '0" <&>"'), (7, "General"), ("text", "0%")]
    cells += [(date(2025, 3, 1), "d mmm yyyy"), (datetime(2025, 3, 1), "mm-dd-yy")]
    xlsx(studio, cells, **settings)
    shown = ["50%", "3.0", "2 <&>", "7", "text", "1 Mar 2025", "2025-03-01"]
    assert studio.part(SHOWN).words() == shown
    stored = ["0.5", "3", "2", "7", "text", "2025-03-01", "2025-03-01"]
    assert studio.part(SHOWN.replace("cells: shown", "")).words() == stored


@pytest.mark.parametrize("code", ["[$-40C]d mmmm", "[DBNum1]0", "ggge"])
def test_a_format_that_cannot_be_followed_is_refused_at_its_cell(studio, code):
    xlsx(studio, [(1, "0"), (MARCH_1, code)])
    assert "row 3, column 'value': pnp cannot tell how" in studio.part(SHOWN).refusal()


def test_a_table_in_a_box_is_shown_too(studio):
    book = Workbook()
    book.active.append([0.5, 3])
    book.active["A1"].number_format, book.active["B1"].number_format = "0%", "0.0"
    book.save(file := io.BytesIO())
    studio.file("odds.xlsx", file.getvalue())
    part = "kind: card\nboxes: {a: {table: {data: odds.xlsx, cells: shown}}}"
    assert studio.part(part).words() == ["50% 3.0"]


def test_an_ods_prints_the_text_that_it_showed(studio):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Cards")
    for shown, stored in [
        ("value", {"valuetype": "string"}),
        ("12,5 %", {"valuetype": "percentage", "value": 0.125}),
        ("1. März 2025", {"valuetype": "date", "datevalue": "2025-03-01"}),
        (None, {"valuetype": "float", "value": 4}),
    ]:
        row, cell = table.TableRow(), table.TableCell(**stored)
        if shown:
            cell.addElement(text.P(text=shown))
        row.addElement(cell)
        sheet.addElement(row)
    book.spreadsheet.addElement(sheet)
    book.write(file := io.BytesIO())
    studio.file("cards.ods", file.getvalue())
    assert studio.part(SHOWN.replace("xlsx", "ods")).words() == ["12,5 %", "1. März 2025", "4"]


def test_a_repeated_header_is_reached_by_its_number(studio):
    studio.file("cards.csv", "name,Cost,gain,cost\nRat,1,2,3\nOx,4,5,6\n")
    part = 'kind: card\ndata: cards.csv\nwhere: {cost 2: 6}\ntext: "{{ cost 1 }}-{{ Cost 2 }}"'
    assert studio.part(part).words() == ["4-6"]
    refusal = studio.part(part.replace("cost 1", "cost")).refusal()
    assert "Or say which, from {{ cost 1 }} to {{ cost 2 }}." in refusal
