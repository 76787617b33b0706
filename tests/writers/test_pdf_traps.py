"""Where reportlab and PDFium need help: threads, versions, and characters above U+FFFF."""

import subprocess
import sys
from pathlib import Path

import pypdf
import pytest
from designs import block_font, picture

import pnp

# In a process of its own, so that the threads also race to fill the caches.
BUILDS = """
import sys
from concurrent.futures import ThreadPoolExecutor
import pnp

game, out, threads = sys.argv[1:]
sys.setswitchinterval(1e-5)
def build(number):
    pnp.build(game, f"{out}/{number}", formats="pdf,svg,png,pieces", paper="a5")
with ThreadPoolExecutor(int(threads)) as pool:
    list(pool.map(build, range(int(threads))))
"""


def contents(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def test_builds_in_four_threads_give_the_bytes_of_one_alone(studio, tmp_path):
    studio.file("a.webp", picture("WEBP"))
    studio.file("b.png", picture(mode="RGBA"))
    studio.file("f.ttf", block_font("迷"))
    studio.file("rules.md", "## Play\n\nPay **one** [[gem]] or *two* [[a.webp]].\n")
    studio.spec("""
        title: Threads
        rules: rules.md
        fonts: {fallback: f.ttf}
        parts:
          cards: {kind: card, count: 4, heading: "迷 {{ number }}", image: b.png, text: "[[gem]]"}
          coins: {kind: token, count: 3, icon: dragon, label: "{{ number }}"}
          heroes: {kind: standee, icon: torch, label: Hero}
    """)
    for threads in ("1", "4"):
        command = [sys.executable, "-c", BUILDS, studio.path, tmp_path / threads, threads]
        subprocess.run(command, check=True, cwd=Path(pnp.__file__).parent.parent)
    alone = contents(tmp_path / "1" / "0")
    assert {file.suffix for file in alone} == {".pdf", ".svg", ".png", ".json"}
    for number in range(4):
        made = contents(tmp_path / "4" / str(number))
        assert [name for name in {*alone, *made} if alone.get(name) != made.get(name)] == []


@pytest.mark.parametrize("backs", ["duplex", "duplex-short"])
def test_a_pdf_that_asks_for_duplex_has_the_version_that_allows_it(studio, backs):
    reader = pypdf.PdfReader(studio.part("kind: card\nback: {label: B}").build(backs=backs).pdf())
    assert "/Duplex" in reader.root_object["/ViewerPreferences"]
    assert reader.pdf_header == "%PDF-1.7"


def test_characters_above_ffff_can_be_copied_from_the_pdf(studio):
    studio.file("f.ttf", block_font("🎲𠮷迷"))
    output = studio.part("kind: card\nheading: 🎲𠮷迷", "fonts: {fallback: f.ttf}").build()
    page = pypdf.PdfReader(output.pdf()).pages[output.pieces()[0]["page"] - 1]
    assert "🎲𠮷迷" in page.extract_text()


def test_a_pdf_too_large_to_hold_gives_the_same_pictures(studio, monkeypatch):
    for number in (1, 2, 3):
        studio.file(f"{number}.png", picture(colours=[(80 * number, 0, 0)]))
    studio.part("kind: token\ncount: 3\nbackground: '{{ number }}.png'")
    whole = contents(studio.build("png,pieces", paper="a5").folder)
    monkeypatch.setattr("pnp.writers.png._MAX_HELD_BYTES", 1)
    assert contents(studio.build("png,pieces", paper="a5").folder) == whole


def test_only_the_forms_that_have_text_list_fonts(studio):
    """Poppler reads a form's fonts each time it draws it, and a map has thousands of trees."""
    output = studio.spec("""
        title: Woods
        parts:
          map: {kind: hex-board, hexes: 2x2, terrain: "w w\\nw .", legend: {w: woods}}
          coins: {kind: token, count: 2, label: One}
    """).build(skip=["cover", "assembly"])
    holders, found = list(pypdf.PdfReader(output.pdf()).pages), set()
    while holders:
        for reference in holders.pop()["/Resources"].get("/XObject", {}).values():
            holders.append(form := reference.get_object())
            found.add((b" Tf " in form.get_data(), "/Font" in form["/Resources"]))
    assert found == {(True, True), (False, False)}
