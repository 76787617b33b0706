"""A spec past each limit. Run as a script, it writes them all into a folder for a benchmark."""

import io
import struct
import sys
import zipfile
import zlib
from pathlib import Path

from designs import Studio, picture
from openpyxl import Workbook


def claimed_png(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    chunk = struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))
    return picture()[:8] + chunk + picture()[33:]


def far_cell(cell="XFD1048576"):
    book, file = Workbook(), io.BytesIO()
    book.active["A1"], book.active[cell] = "count", 1
    book.save(file)
    return file.getvalue()


def workbook_of(rows):
    """An .xlsx whose sheet has these rows of XML."""
    source, file = zipfile.ZipFile(io.BytesIO(far_cell())), io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.namelist():
            with archive.open(name, "w") as member:
                if not name.endswith("sheet1.xml"):
                    member.write(source.read(name))
                    continue
                member.writelines([b"<worksheet><sheetData>", *rows, b"</sheetData></worksheet>"])
    return file.getvalue()


def swollen_workbook(megabytes=300):
    text = [b"a" * 2**20] * megabytes
    return workbook_of([b'<row><c t="inlineStr"><is><t>', *text, b"</t></is></c></row>"])


def full_workbook(rows, columns, text=b"a"):
    row = b"<row>%b</row>" % (b'<c t="inlineStr"><is><t>%b</t></is></c>' % text * columns)
    return workbook_of([row] * rows)


def doubling_svg():
    levels = (f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(40))
    return drawing(f'<rect id="g0" width="9" height="9"/>{"".join(levels)}')


def drawing(content):
    return f'<svg width="9" height="9">{content}</svg>'


def copies(content, times):
    return drawing(f'<defs><g id="a">{content}</g></defs>' + '<use href="#a"/>' * times)


def doubling_variables():
    levels = "".join(f"--v{n + 1}: var(--v{n}) var(--v{n});" for n in range(40))
    return drawing(f'<g style="--v0: a; {levels}"/>')


def swollen_svg():
    words = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    return f'<!DOCTYPE svg [<!ENTITY e0 "word">{words}]><svg><text>&e10;</text></svg>'


FILTERED = f'<filter id="f">{"<feTurbulence/>" * 100}</filter><rect filter="url(#f)"/>'
MARKED = f'<marker id="m">{"<g/>" * 900}</marker><path marker-mid="url(#m)" d="M{"1 1 " * 900}"/>'
DRAWINGS = {
    "elements": lambda: drawing("<g/>" * 2_000_000),
    "copies": doubling_svg,
    "markers": lambda: drawing(MARKED),
    "copied characters": lambda: copies(f'<path d="M{"1 1 " * 250_000}"/>', 200),
    "nesting": lambda: drawing("<g>" * 9000 + "</g>" * 9000),
    "filters": lambda: copies(FILTERED, 300),
    "stylesheet": lambda: drawing(f"<style>{'a{b:c}' * 200_000}</style>"),
    "selectors": lambda: drawing(f"<style>{'[a]{b:c}' * 1000}</style>{'<g/>' * 9000}"),
    "variables": doubling_variables,
}
WORKBOOKS = {
    "cells": lambda: full_workbook(19_000, 60),
    "characters": lambda: full_workbook(3000, 1, b"a" * 9000),
    "long cell": lambda: swollen_workbook(150),
    "stray cell": lambda: far_cell("Z200000"),
}
WIDE_ROW = "{" + ", ".join(f"c{number}: 1" for number in range(900)) + "}"
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
#: A part's options, more top-level keys, and what makes the file that the part names.
LIMITS = {
    "pieces by rows": ("kind: token\ndata: file.x", "", lambda: "count\n" + "2\n" * 20000),
    "one long line": ("kind: token\ndata: file.x", "", lambda: "ab," * 3_000_000),
    "cells": ("kind: token\ndata: file.x", "", lambda: ("ab," * 900 + "\n") * 3500),
    "cells in the spec": (f"kind: token\ndata: [{WIDE_ROW}{', {}' * 9000}]", "", None),
    "blank lines": ("kind: token\ndata: file.x", "", lambda: "count" + "\n" * 9_000_000),
    "entities": ("kind: token\nimage: file.x", "", swollen_svg),
    "file size": ("kind: token", "#" * 2**20, None),
    "nesting": ("kind: token\nlabel: " + "[" * 9000 + "]" * 9000, "", None),
    "aliases": ("kind: token", ALIASES, None),
    "count": ("kind: token\ncount: 999999999", "", None),
    "pieces": ("kind: token\ncount: 15000\ndata: [{a: 1}, {a: 2}]", "", None),
    "length": ("kind: token\nsize: 900cm", "", None),
    "text": ("kind: token\nlabel: " + "a" * 10001, "", None),
    "rows": ("kind: token\ndata: file.x", "", lambda: "count\n" + "0\n" * 20001),
    "columns": ("kind: token\ndata: file.x", "", lambda: "a," * 5000),
    "table size": ("kind: token\ndata: file.x", "", lambda: "a" * 11 * 2**20),
    "far cell": ("kind: token\ndata: file.x", "", far_cell),
    "swollen workbook": ("kind: token\ndata: file.x", "", swollen_workbook),
    "pixels": ("kind: token\nimage: file.x", "", lambda: claimed_png(8000, 8000)),
    "many more pixels": ("kind: token\nimage: file.x", "", lambda: claimed_png(90000, 90000)),
    **{f"SVG {name}": ("kind: token\nimage: file.x", "", make) for name, make in DRAWINGS.items()},
    **{f"xlsx {name}": ("kind: token\ndata: file.x", "", make) for name, make in WORKBOOKS.items()},
}


def write_excess(studio, name):
    options, top, make = LIMITS[name]
    if make:
        studio.file("file.x", make())
    return studio.part(options, top)


if __name__ == "__main__":
    for limit in LIMITS:
        write_excess(Studio(Path(sys.argv[1], limit)), limit)
