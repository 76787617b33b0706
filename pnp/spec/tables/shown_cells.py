"""Turns the numbers and dates in a spreadsheet's XML into the text that it shows for them.

Calamine gives only stored values, so this is done before it reads. It runs in the guarded process.
"""

import re
from collections.abc import Callable
from datetime import datetime, time, timedelta
from functools import partial
from html import escape
from xml.etree import ElementTree
from zipfile import ZipFile

from pnp.spec.tables.formulas import NO_FORMAT
from pnp.spec.tables.number_formats import DAY_ZERO, formatted

#: The formats that an .xlsx names only by number. The date in 14 and 22 follows each computer's
#: region, so here it has the one order that cannot be misread.
_BUILT_IN = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
    48: "##0.0E+0",
    49: "@",
}
_XLSX_CELL = re.compile(
    rb"<((?:\w+:)?)c (?P<keys>[^<>]*)(?<!/)>\s*"
    rb"(?:<\1f\b[^<>]*(?:/>|>[^<]*</\1f>)\s*)?<\1v>(?P<value>[^<]+)</\1v>"
)
_XLSX_KEY = re.compile(rb"""(\w+)=["']([^"']*)["']""")
_ODS_CELL = re.compile(
    rb"<table:(?:covered-)?table-cell [^<>]*(?<!/)>(?=\s*<(?:text:p|office:annotation)\b)"
)
_ODS_VALUE = re.compile(rb'\soffice:(?:date-|time-|boolean-)?value="[^"]*"')


def rewriter(book: ZipFile) -> Callable[[bytes], bytes]:
    """What to do to each stretch of whole cells."""
    if "content.xml" in book.namelist():
        return partial(_ODS_CELL.sub, _ods_cell)
    settings = ElementTree.fromstring(book.read("xl/workbook.xml")).find("{*}workbookPr")
    is_1904 = settings is not None and settings.get("date1904") in ("1", "true")
    day_zero = datetime(1904, 1, 1) if is_1904 else DAY_ZERO
    return partial(_XLSX_CELL.sub, partial(_xlsx_cell, _codes(book), day_zero))


def _ods_cell(cell: re.Match[bytes]) -> bytes:
    """An .ods keeps the text that it showed, beside the value."""
    tag = _ODS_VALUE.sub(b"", cell[0])
    return re.sub(rb'office:value-type="\w+"', b'office:value-type="string"', tag)


def _codes(book: ZipFile) -> dict[bytes, str | None]:
    """The format of each style of cell, by the style's number."""
    if "xl/styles.xml" not in book.namelist():
        return {}
    styles = ElementTree.fromstring(book.read("xl/styles.xml"))
    codes = _BUILT_IN | {
        int(each.get("numFmtId", 0)): each.get("formatCode") or "General"
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    return {
        b"%d" % number: codes.get(int(style.get("numFmtId", 0)))
        for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    }


def _xlsx_cell(codes: dict[bytes, str | None], day_zero: datetime, cell: re.Match[bytes]) -> bytes:
    keys = dict(_XLSX_KEY.findall(cell["keys"]))
    code, sort = codes.get(keys.get(b"s", b"0"), "General"), keys.get(b"t", b"n")
    if code == "General" or sort not in (b"n", b"d"):
        return cell[0]
    try:
        value = cell["value"].decode()
        days = float(value) if sort == b"n" else _days(value, day_zero)
        text = formatted(days, code, day_zero) if code else NO_FORMAT
    except (ValueError, ArithmeticError):
        text = NO_FORMAT
    prefix, name = cell[1], b' r="%b"' % keys[b"r"] if b"r" in keys else b""
    shown = escape(text, quote=False).encode()
    return b'<%bc%b t="str"><%bv>%b</%bv>' % (prefix, name, prefix, shown, prefix)


def _days(written: str, day_zero: datetime) -> float:
    """Some workbooks store a date or a time as ISO 8601 text."""
    if written[2:3] == ":":
        moment = datetime.combine(day_zero, time.fromisoformat(written))
    else:
        moment = datetime.fromisoformat(written)
    return (moment.replace(tzinfo=None) - day_zero) / timedelta(days=1)
