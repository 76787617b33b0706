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


def far_cell():
    book, file = Workbook(), io.BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "count", 1
    book.save(file)
    return file.getvalue()


def swollen_workbook():
    source, file = zipfile.ZipFile(io.BytesIO(far_cell())), io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.namelist():
            with archive.open(name, "w") as member:
                if not name.endswith("sheet1.xml"):
                    member.write(source.read(name))
                    continue
                member.write(b'<worksheet><sheetData><row><c t="inlineStr"><is><t>')
                member.writelines([b"a" * 2**20] * 300)
                member.write(b"</t></is></c></row></sheetData></worksheet>")
    return file.getvalue()


def doubling_svg():
    levels = (f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(40))
    return f'<svg width="9" height="9"><rect id="g0" width="9" height="9"/>{"".join(levels)}</svg>'


def swollen_svg():
    words = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    return f'<!DOCTYPE svg [<!ENTITY e0 "word">{words}]><svg><text>&e10;</text></svg>'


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
}


def write_excess(studio, name):
    options, top, make = LIMITS[name]
    if make:
        studio.file("file.x", make())
    return studio.part(options, top)


if __name__ == "__main__":
    for limit in LIMITS:
        write_excess(Studio(Path(sys.argv[1], limit)), limit)
