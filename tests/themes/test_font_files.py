"""Fonts of every format and weight, under any name, and what is said of bad ones."""

import numpy as np
import pytest
from designs import block_font
from font_samples import altered, postscript_font, variable_font
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.ttLib.tables._g_l_y_f import Glyph
from paper import render

import pnp
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Document, Fill, Page, Text, group
from pnp.drawing.shapes import points_of
from pnp.drawing.text import woff
from pnp.drawing.text.fonts import font
from pnp.drawing.text.glyphs import outline
from pnp.guarded import OverLimitError
from pnp.writers.pdf import write_pdf

TOKEN = "kind: token\nsize: 30mm\nboxes: {a: {text: I, font: %s}}"


def theme(studio, top, name="text"):
    return studio.part(TOKEN % name, top).load()._resolved.context.theme


def extent(chosen):
    box = Rect.around(points_of(outline(chosen, chosen.glyph_number("I"))))
    return round(box.width * 1000), round(box.height * 1000)


def warnings(studio):
    return "\n".join(map(str, studio.load()._resolved.warnings))


@pytest.mark.parametrize(
    ("name", "make", "square_ems"),
    [
        ("a.otf", postscript_font, 0.384),
        ("a.otf", lambda: postscript_font(2), 0.384),
        ("a.ttf", variable_font, 0.28),
        ("a.woff", lambda: altered(postscript_font(), flavour="woff"), 0.384),
        ("a.woff2", lambda: altered(variable_font(), flavour="woff2"), 0.28),
    ],
)
def test_every_format_prints_its_outlines(studio, tmp_path, name, make, square_ems):
    studio.file(name, make())
    chosen = font(theme(studio, f"fonts: {{text: {name}}}").text_font)
    page = Page(70, 40, group([Text(5, 35, "I\ue000", chosen, 30, Fill("#000000"))]))
    (tmp_path / "a.pdf").write_bytes(write_pdf(Document("", "", "en", (page,))))
    inked = (1 - render(tmp_path / "a.pdf", 1, 10)[..., 0] / 255).sum()
    assert inked / 300**2 == pytest.approx(2 * square_ems, rel=0.02)
    assert chosen.path.read_bytes()[:4] in (b"OTTO", b"\0\1\0\0")  # as SVG art needs it


@pytest.mark.parametrize("slant_axis", ["slnt", "ital"])
def test_a_variable_font_has_real_weights_and_italics(studio, slant_axis):
    studio.file("v.ttf", variable_font(slant_axis))
    fonts = "fonts: {text: v.ttf, heading: {file: v.ttf, weight: extra-bold, axes: {TALL: 800}}}"
    found = theme(studio, fonts)
    styles = [{}, {"bold": True}, {"weight": 550}, {"weight": 1000}, {"italic": True}]
    assert [extent(font(found.text_font, **s))[0] for s in styles] == [400, 700, 550, 900, 600]
    assert extent(font(found.heading_font)) == (800, 800)
    assert extent(font(found.heading_font, bold=True)) == (900, 800)


def test_named_fonts_come_from_the_theme_and_the_spec_and_are_credited(studio):
    studio.file("v.ttf", variable_font())
    studio.file("a.otf", postscript_font())
    studio.file("b.ttf", block_font("迷"))
    studio.file("look.yaml", "fonts: {runes: Righteous, spare: a.otf, fallback: b.ttf}")
    found = theme(studio, "theme: look.yaml\nfonts: {Runes: v.ttf}", "runes")
    named = {key: (f.name, f.fallbacks[0].name) for key, f in found.named_fonts.items()}
    assert named == {"runes": ("Bars", "Blocks"), "spare": ("Arches", "Blocks")}
    assert warnings(studio) == ""
    assert "Type: Fira Sans, Alegreya Sans, Bars, Arches, Blocks." in studio.build().text()


def test_an_installed_package_is_a_font_by_its_familys_name(studio):
    found = theme(studio, "fonts: {title: cinzel, text: {family: Amiri, weight: 700}}", "title")
    title = found.family("title")
    assert title.name == "Cinzel"
    assert [font(title, bold).axes for bold in (False, True)] == [
        (("wght", w),) for w in (400, 700)
    ]
    assert font(found.text_font, italic=True).path.name == "Amiri-BoldItalic.ttf"


@pytest.mark.parametrize(
    ("name", "mend"),
    [("Cinzle", "Did you mean 'Cinzel'?"), ("Old Mill 2", "'pip install fontpkg-old-mill-2'")],
)
def test_a_font_that_is_not_installed_is_told_with_the_way_to_get_it(studio, name, mend):
    assert mend in studio.part("kind: token", f"fonts: {{text: {name}}}").refusal()


@pytest.mark.parametrize(
    ("asks", "weight"),
    [('"runes"', 800), ('"Gone, BARS"', 400), ('"Bars" font-weight="600"', 600)],
)
def test_text_in_svg_art_finds_a_font_by_either_name(studio, asks, weight):
    studio.file("v.woff2", altered(variable_font(), flavour="woff2"))
    text = f'<text y="90" font-size="100" font-family={asks}>I</text>'
    studio.file(
        "a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{text}</svg>'
    )
    studio.part("kind: token\nimage: a.svg", "fonts: {Runes: {file: v.woff2, weight: 800}}")
    store = studio.load()._resolved.context.theme.pictures
    cover = np.asarray(store._source("a.svg")(200).pixels().convert("RGBA"))[..., 3].mean() / 255
    assert cover == pytest.approx(0.7 * weight / 1000, rel=0.03)
    assert warnings(studio) == ""


def test_features_and_the_language_change_the_glyphs(studio):
    fonts = "fonts: {label: {family: Fira Sans, features: tnum -liga}}"
    label, plain = font(theme(studio, fonts).label_font), font("Fira Sans")
    assert label.width("1") == label.width("0") and plain.width("1") < plain.width("0")
    turkish = font(theme(studio, "words: {language: tr}").label_font)
    counts = [len(f.word("fi", False, False).clusters) for f in (plain, label, turkish)]
    assert counts == [1, 2, 2]


def test_a_stop_on_its_own_takes_its_arabic_form_in_an_arabic_game(studio):
    def stop(chosen, word):
        return chosen.word(word, False, True).clusters[0].glyphs[0][0]

    arabic = font(theme(studio, "fonts: {text: Amiri}\nwords: {language: ar}").text_font)
    assert stop(arabic, ".") == stop(arabic, "سوق.") != stop(font("Amiri"), ".")


def test_symbols_print_with_no_set_up_and_can_be_searched(studio):
    symbols = "♠ ♥ ♦ ♣ ♤ ♡ ♢ ♧ ★ ☆ ✓ ✔ ✗ ⚀ ⚁ ⚂ ⚃ ⚄ ⚅"
    assert (
        f"Take 2♥. {symbols}"
        in studio.part(f"kind: card\ntext: Take 2♥\ufe0f. {symbols}").build().text()
    )


def test_a_misspelt_role_is_refused_and_an_unused_name_draws_a_warning(studio):
    told = studio.part("kind: token", "fonts: {headng: Marcellus}").refusal()
    assert "game.yaml:5" in told and "Did you mean 'heading'?" in told
    studio.part("kind: token", "fonts: {title: Marcellus}")
    assert "Nothing uses the font 'title'" in warnings(studio)
    assert theme(studio, "fonts: {texts: Marcellus}", "texts") and warnings(studio) == ""
    studio.part("kind: token", "fonts: {text: {family: Marcellus, weight: 800}}")
    assert "Marcellus has only one weight" in warnings(studio)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("{file: v.ttf, wieght: 800}", "Did you mean 'weight'?"),
        ("{file: v.ttf, weight: 1200}", "1 to 1000"),
        ("{file: v.ttf, weight: lite}", "is not a weight"),
        ("{file: v.ttf, axes: {TALL: 5}}", "Give 700 to 900"),
        ("{file: v.ttf, axes: {wdth: 75}}", "Bars has no axis 'wdth'"),
        ("{file: v.ttf, bold: yes}", "takes the file of that style"),
        ("{family: Marcellus, axes: {wdth: 75}}", "not a variable font"),
        ("{family: Fira Sans, features: [smpc]}", "Did you mean 'smcp'?"),
        ("{family: Fira Sans, file: v.ttf}", "Give one"),
        ("[v.ttf]", "Give one"),
    ],
)
def test_a_bad_font_key_is_told_once_with_its_mend(studio, written, said):
    studio.file("v.ttf", variable_font())
    with pytest.raises(pnp.InputError) as caught:
        theme(studio, f"fonts: {{runes: {written}}}", "runes")
    [problem] = caught.value.problems
    assert "fonts.runes" in str(problem) and said in str(problem)


def blank(file):
    file["glyf"]["u49"] = Glyph()


def coloured(file):
    blank(file)
    file["COLR"] = buildCOLR({"u49": [(".notdef", 0)]})
    file["CPAL"] = buildCPAL([[(1, 0, 0, 1)]])


def changed(change):
    return altered(block_font("I"), change)


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: b"<html>Not found</html>", "is not a font"),
        (lambda: b"", "is not a font"),
        (lambda: variable_font()[:-40], "is cut short"),
        (lambda: b"OTTO" + bytes(99), "has no 'cmap' table"),
        (lambda: altered(variable_font(), flavour="woff2")[:-40], "does not unpack"),
        (lambda: changed(blank), "have no outlines"),
        (lambda: changed(coloured), "only glyphs in colour"),
    ],
)
def test_a_font_that_would_print_nothing_is_refused(studio, make, said):
    studio.file("f.ttf", make())
    told = studio.part("kind: token", "fonts: {text: f.ttf}").refusal()
    assert "fonts.text: f.ttf" in told and said in told


def test_the_limit_on_size_holds_for_a_font_when_unpacked(monkeypatch):
    monkeypatch.setattr(woff, "MAX_UNPACKED_MEGABYTES", 0.01)
    assert woff.unpack(altered(block_font("I"), flavour="woff")).startswith(b"\0\1")
    with pytest.raises(OverLimitError, match="when unpacked"):
        woff.unpack(altered(font("Righteous").data, flavour="woff"))
