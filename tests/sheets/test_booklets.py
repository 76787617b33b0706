"""Booklets and bookmarks, found by reading the files back."""

import itertools
import re
from collections import Counter

import pypdf
import pypdfium2
import pytest
from paper import GAMES, MM, page_count

every_game = pytest.mark.parametrize("game", GAMES)
RED_SQUARES = 'kind: token\nsize: 30mm\ncount: 7\ncolour: "#ff0000"'


def booklet_order(path, backs):
    """The folio on each half page, as a reader meets them once the sheets are folded."""
    sides = []
    for page in pypdfium2.PdfDocument(path):
        (width, height), text = page.get_size(), page.get_textpage()
        halves = (text.get_text_bounded(x, 0, x + width / 2, height) for x in (0, width / 2))
        folios = (re.search(r"Page (\d+) of", half) for half in halves)
        sides.append([folio and int(folio[1]) for folio in folios])
    half = len(sides) // 2
    fronts, rears = (
        (sides[:half], sides[half:]) if backs == "separate" else (sides[::2], sides[1::2])
    )
    # A sheet that turns on its long edge keeps its left half on the left.
    sheets = [(f, r[::-1] if backs == "duplex" else r) for f, r in zip(fronts, rears, strict=True)]
    inwards = [folio for front, rear in sheets for folio in (front[1], rear[0])]
    return inwards + [folio for front, rear in sheets[::-1] for folio in (rear[1], front[0])]


@pytest.mark.parametrize(
    ("game", "backs"), list(zip(GAMES, itertools.cycle(["fold", "duplex", "separate"])))
)
def test_a_booklet_reads_in_order_in_type_of_a_good_size(run, tmp_path, game, backs):
    arguments = ["--booklet", "--backs", backs, "--format", "pdf", "--out", tmp_path]
    assert run("rules", game, *arguments).exit_code == 0
    [path] = (tmp_path / game).glob("[!.]*")
    assert path.name == "rulebook-booklet.pdf"
    order = booklet_order(path, backs)
    length = max(filter(None, order))
    blanks = [None] * (-length % 4)
    assert order in (
        [*range(1, length), *blanks, length],
        [*range(1, length - 1), *blanks, length - 1, length],
    )
    sizes = Counter()
    for number, page in enumerate(pypdfium2.PdfDocument(path)):
        assert [side / MM for side in page.get_size()] == pytest.approx((297, 210), abs=0.01)
        text, matrix = page.get_textpage(), pypdfium2.raw.FS_MATRIX()
        for index in range(0, text.count_chars(), 5):
            pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
            size = pypdfium2.raw.FPDFText_GetFontSize(text, index) * matrix.a
            sizes[round(-size if backs == "duplex" and number % 2 else size, 1)] += 1
    assert sizes.most_common(1)[0][0] >= 10
    assert sum(n for size, n in sizes.items() if size < -2) == 0, "upside down"
    assert "Player aid" in [entry.title for entry in pypdf.PdfReader(path).outline]


def test_a_short_booklets_blanks_come_before_its_back_cover(studio):
    studio.file("rules.md", "Throw things.\n\n# Aid\n\nThrow.\n")
    output = studio.part(RED_SQUARES, "rules: rules.md").build(documents=["rulebook-booklet"])
    assert booklet_order(output.pdf("rulebook-booklet"), "fold") == [1, None, None, 2]


@every_game
def test_documents_have_bookmarks_and_no_heading_ends_a_page(built, game):
    output = built(game)
    assert len(pypdf.PdfReader(output.pdf()).outline) == page_count(output.pdf())
    reader, texts = pypdf.PdfReader(output.pdf("rulebook")), output.texts("rulebook")
    assert len(reader.outline) > 8
    for entry in reader.outline:
        body = texts[reader.get_destination_page_number(entry)].rpartition(": rulebook")[0]
        assert len(body.partition(entry.title)[2]) > 60, entry.title
