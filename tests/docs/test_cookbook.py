"""Each example starts a game that builds cleanly, and the cookbook shows it as it is."""

import re

import pypdfium2
import pytest
from test_docs import ROOT, blocks

PAGE = ROOT / "docs" / "cookbook.md"
FOLDER = ROOT / "templates" / "examples"
NAMES = sorted(spec.stem for spec in FOLDER.glob("*.yaml"))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def source(name):
    return (FOLDER / f"{name}.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", NAMES)
def test_a_game_started_from_an_example_builds_without_warnings(name, run, tmp_path):
    assert run("new", "mine", "--from", name).exit_code == 0
    spec = (tmp_path / "mine" / "mine.yaml").read_text(encoding="utf-8")
    assert spec.partition("\n")[2] == source(name).replace(f"{name}.yaml", "mine.yaml")
    result = run("build", "mine", "--out", "out", "--format", "pdf")
    assert result.exit_code == 0 and "warning" not in result.output.lower(), result.output
    written = {file.stem for file in (tmp_path / "out" / "mine").glob("*.pdf")}
    assert written == {"kit", "setups", *(["rulebook"] if "\nrules:" in spec else [])}
    with pypdfium2.PdfDocument(tmp_path / "out" / "mine" / "setups.pdf") as cards:
        assert "Setup 12" in cards[len(cards) - 1].get_textpage().get_text_range()


def test_the_page_has_each_examples_setup_picture_and_command():
    text = PAGE.read_text(encoding="utf-8")
    names = re.findall(r"^pnp new \S+ --from (\S+)$", text, re.MULTILINE)
    assert sorted(names) == NAMES and len(NAMES) == 6
    shown = [content for language, content, _ in blocks(PAGE) if language == "yaml"]
    assert shown == ["setup:" + source(name).partition("\nsetup:")[2] for name in names]
    assert re.findall(r"\(cookbook/(\w+)\.png\)", text) == names
    for name in names:
        assert (ROOT / "docs" / "cookbook" / f"{name}.png").stat().st_size < 120_000


def test_the_help_and_an_unknown_name_list_the_examples(run, tmp_path):
    unknown, misspelt = run("new", "a", "--from", "zzz"), run("new", "a", "--from", "ilands")
    for result in (run("new", "--help"), unknown, misspelt):
        assert set(NAMES) <= set(re.findall(r"\w+", result.output))
    assert unknown.exit_code == 2 and "labyrintus" in unknown.stderr
    assert "Did you mean 'islands'?" in misspelt.stderr
    assert not list(tmp_path.iterdir())


def test_a_game_may_be_named_after_its_example_and_is_then_the_one_copied(run, tmp_path):
    (tmp_path / "ice").mkdir()
    assert run("new", "ice", "--from", "ice").exit_code == 0
    spec = tmp_path / "ice" / "ice.yaml"
    spec.write_text(spec.read_text(encoding="utf-8").replace("Thin", "Thick"), encoding="utf-8")
    assert run("new", "second", "--from", "ice").exit_code == 0
    assert "Thick Ice" in (tmp_path / "second" / "second.yaml").read_text(encoding="utf-8")
