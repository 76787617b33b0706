"""Fonts to test with: installed ones, and small ones of every format made on the spot."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from pnp.drawing.text.fonts import Family, font_file
from pnp.resources import package_folder

ARABIC, HEBREW = "noto_sans_arabic", "heebo"
DEVANAGARI, THAI = "noto_sans_devanagari", "noto_sans_thai"


def font_path(package):
    return next((package_folder(f"fontpkg_{package}") / "files").glob("*.ttf"))


def family_in(path):
    file = font_file(path)
    return Family(file.family_name, (file,) * 4)


def family(package):
    return family_in(font_path(package))


def _builder(is_truetype, name):
    builder = FontBuilder(1000, isTTF=is_truetype)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap({ord("I"): "bar", 0xE000: "bar"})
    builder.setupNameTable({"familyName": name, "styleName": "Regular"})
    return builder


def _finished(builder):
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "bar": (1000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2()
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()


def variable_font(slant_axis="slnt"):
    """`I` is a bar 700 tall, as wide as the weight, which is 100 unless asked. Italic leans 200."""
    builder, pen = _builder(True, "Bars"), TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (100, 700), (100, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    slant, peak = ((-12, 0, 0), (-1, -1, 0)) if slant_axis == "slnt" else ((0, 0, 1), (0, 1, 1))
    axes = [("wght", 100, 100, 900), (slant_axis, *slant), ("TALL", 700, 700, 900)]
    builder.setupFvar([(*axis, axis[0]) for axis in axes], [])
    still = (0, 0)
    moves = {
        ("wght", (0, 1, 1)): [still, still, (800, 0), (800, 0)],
        (slant_axis, peak): [still, (200, 0), (200, 0), still],
        ("TALL", (0, 1, 1)): [still, (0, 200), (0, 200), still],
    }
    builder.setupGvar(
        {"bar": [TupleVariation(dict([at]), [*by, *[still] * 4]) for at, by in moves.items()]}
    )
    return _finished(builder)


def postscript_font(version=1):
    """`I` is an arch 800 wide and 600 tall, of 0.384 square ems."""
    builder = _builder(False, "Arches")
    arch, end = (
        [0, 0, "rmoveto", 0, 800, 800, 0, 0, -800, "rrcurveto"],
        ["endchar"] * (version == 1),
    )
    glyphs = {".notdef": T2CharString(program=end), "bar": T2CharString(program=arch + end)}
    if version == 1:
        builder.setupCFF("Arches", {}, glyphs, {})
    else:
        builder.setupFvar([("wght", 400, 400, 900, "Weight")], [])
        builder.setupCFF2(glyphs, regions=[{"wght": (0, 1, 1)}])
    return _finished(builder)


def altered(data, change=lambda font: None, flavour=None):
    font = TTFont(io.BytesIO(data))
    change(font)
    font.flavor = flavour
    font.save(file := io.BytesIO())
    return file.getvalue()
