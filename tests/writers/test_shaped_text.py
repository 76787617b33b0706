"""Shaped text looks the same in every file, and can be copied out of a PDF."""

import io
import shutil
import subprocess
import unicodedata

import numpy as np
import pypdf
import pytest
from font_samples import ARABIC, DEVANAGARI, HEBREW, THAI, family
from fontTools.ttLib import TTFont
from paper import blurred, page_texts, render, render_svg

from pnp.drawing.scene import Document, Fill, Page, Path, Text, group
from pnp.drawing.text.fonts import FALLBACK, font, fonts_to_try
from pnp.drawing.text.letter_shapes import as_outlines, run_outline
from pnp.writers.pdf import write_pdf
from pnp.writers.svg import write_svg

BLACK = Fill("#000000", "text")
SAMPLES = {
    "ligatures": (font("Alegreya Sans"), "AVATAR To office flight", False),
    "arabic": (font(family(ARABIC), bold=True), "بِسْمِ الله لا می\u200cخواهم", True),
    "hebrew": (font(family(HEBREW)), "שָׁלוֹם עוֹלָם", True),
    "hindi": (font(family(DEVANAGARI)), "किताब क्षत्रिय शर्त खींचिए", False),
    "thai": (font(family(THAI)), "น้ำที่ป่าใหญ่ กำลัง", False),
    "symbols": (fonts_to_try(FALLBACK, False, False)[-1], "♠♡★✓⚄", False),
}


def text(name, y=10, **options):
    chosen, words, backwards = SAMPLES[name]
    return Text(4, y, words, chosen, 6, BLACK, right_to_left=backwards, **options)


def page(nodes):
    return Page(100, 120, group(nodes))


def saved(path, nodes):
    path.write_bytes(write_pdf(Document("Trial", "", "en", (page(nodes),))))
    return path


def pdftotext(path):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed")
    return subprocess.check_output(["pdftotext", "-enc", "UTF-8", path, "-"]).decode()


READERS = {
    "pdfium": lambda path: page_texts(path)[0],
    "pypdf": lambda path: pypdf.PdfReader(path).pages[0].extract_text(),
    "poppler": pdftotext,
}


@pytest.mark.parametrize("reader", READERS)
def test_text_is_copied_as_it_was_written(tmp_path, reader):
    for name, (_, words, _) in SAMPLES.items():
        found = READERS[reader](saved(tmp_path / f"{name}.pdf", [text(name)]))
        found = unicodedata.normalize("NFC", found.strip("\u202a\u202b\u202c \n\f"))
        assert found == unicodedata.normalize("NFC", words)


def test_pdf_svg_and_outlines_put_every_glyph_in_the_same_place(tmp_path):
    runs = [text(name, 9 + 19 * row) for row, name in enumerate(SAMPLES)]
    runs += [text(n, 18 + 19 * row, tracking=0.7, word_spacing=2) for row, n in enumerate(SAMPLES)]
    wanted = render(saved(tmp_path / "text.pdf", runs), 1, 10)
    assert all((wanted[round(r.y * 10) - 30 : round(r.y * 10)] < 99).sum() > 3000 for r in runs)
    (tmp_path / "a.svg").write_bytes(write_svg(page(runs), "Trial"))
    shapes = [Path(run_outline(run), BLACK) for run in runs]
    others = [
        render_svg(tmp_path / "a.svg", 1000),
        render(saved(tmp_path / "letters.pdf", map(as_outlines, runs)), 1, 10),
        render(saved(tmp_path / "shapes.pdf", shapes), 1, 10),
    ]
    for other in others:
        assert np.abs(blurred(wanted, 8) - blurred(other, 8)).max() < 70
    assert page_texts(tmp_path / "letters.pdf") == [""]


def test_a_font_is_cut_down_to_its_text_however_many_characters_that_has(tmp_path):
    fira = font(FALLBACK)
    letters = [c for c in map(chr, range(0xC0, 0x460)) if c.isalpha() and fira.covers(c)][:300]
    lines = ["".join(letters[at : at + 30]) for at in range(0, 300, 30)]
    runs = [Text(4, 9 + 9 * row, line, fira, 4, BLACK) for row, line in enumerate(lines)]
    path = saved(tmp_path / "many.pdf", runs)
    assert page_texts(path) == [" ".join(lines)]
    counts = []
    for entry in pypdf.PdfReader(path).pages[0]["/Resources"]["/Font"].values():
        entry = entry.get_object()
        data = entry["/FontDescriptor"]["/FontFile2"].get_data()
        file = TTFont(io.BytesIO(data), checkChecksums=2)
        file.ensureDecompiled()
        assert [file["hmtx"][name][0] / 2 for name in file.getGlyphOrder()] == entry["/Widths"]
        counts.append(file["maxp"].numGlyphs - 1)
    assert counts == [255, 45] and path.stat().st_size < 40_000
