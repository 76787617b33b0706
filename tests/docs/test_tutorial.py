"""The tutorial's finished game builds as the page says, and the page matches its folder."""

import json
import re
import shlex
from collections import Counter

import pypdfium2
import pytest
from test_docs import ROOT, blocks

PAGE = ROOT / "docs" / "tutorial.md"
FOLDER = ROOT / "docs" / "tutorial"
MINI = (44.45, 63.5)


def build(run, tmp_path, which):
    """Runs one of the page's two last commands, and gives the folder written."""
    commands = re.findall(r"`pnp build tailwinds\.yaml(.*?)`", PAGE.read_text(encoding="utf-8"))
    options = [*shlex.split(commands[which]), "--out", str(tmp_path), "--format", "pdf"]
    result = run("build", str(FOLDER / "tailwinds.yaml"), *options)
    assert result.exit_code == 0 and "warning" not in result.stderr, result.stderr
    return tmp_path / "tailwinds"


def pieces(folder, side="front"):
    manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
    return [piece for piece in manifest["pieces"] if piece["side"] == side]


def counts(folder, side="front"):
    return Counter(piece["part"] for piece in pieces(folder, side))


def assert_size(folder, part, expected):
    sizes = [sorted((p["width"], p["height"])) for p in pieces(folder) if p["part"] == part]
    assert sizes and all(size == pytest.approx(expected, abs=0.01) for size in sizes), sizes


def text(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())


def test_the_finished_game(run, tmp_path):
    folder = build(run, tmp_path, 0)
    assert counts(folder) == Counter(
        board=1, balloons=4, crates=18, orders=12, winds=18, baskets=4, box=1
    )
    assert counts(folder, "back") == Counter(orders=12, winds=18)
    for part in ("orders", "winds", "baskets"):
        assert_size(folder, part, MINI)
    assert_size(folder, "crates", (19, 19))
    kit, rules = text(folder / "kit.pdf"), text(folder / "rulebook.pdf")
    for words in ("Garden Party", "North-east", "Dolphins"):
        assert words in kit
    for words in ("earn 12 coins wins", "the 12 orders", "holds 3 crates", "Player aid"):
        assert words in rules
    assert "{{" not in kit + rules


def test_the_short_edition_for_two(run, tmp_path):
    folder = build(run, tmp_path, 1)
    assert counts(folder) == Counter(
        board=1, balloons=2, crates=18, orders=9, winds=18, baskets=2, box=1
    )
    assert_size(folder, "balloons", (18, 18))
    assert "Garden Party" not in text(folder / "kit.pdf")
    rules = text(folder / "rulebook.pdf")
    for words in ("earn 7 coins wins", "the 9 orders", "holds 2 crates"):
        assert words in rules


def test_files_on_the_page_are_those_in_the_folder():
    shown = {name: content for _, content, name in blocks(PAGE) if name}
    assert list(shown) == ["board.yaml", "pieces.yaml", "orders.csv", "deck.yaml", "boxed.yaml"]
    for name, content in shown.items():
        assert content == (FOLDER / name).read_text(encoding="utf-8"), name


def test_excerpts_are_from_the_finished_files():
    sources = {"yaml": "tailwinds.yaml", "markdown": "rules.md"}
    excerpts = [block for block in blocks(PAGE) if block[0] in sources and not block[2]]
    assert excerpts
    for language, content, _ in excerpts:
        assert content in (FOLDER / sources[language]).read_text(encoding="utf-8")


def test_the_picture_is_small():
    assert (FOLDER / "result.png").stat().st_size < 300_000
