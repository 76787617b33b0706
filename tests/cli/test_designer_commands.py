"""`new`, `schema` and `icons`."""

import json

import pytest
import yaml
from designs import Studio, picture
from jsonschema import Draft202012Validator
from paper import GAMES, Built, page_texts

import pnp
from pnp.drawing.icons import find_icon
from pnp.game.schema import schema
from pnp.resources import SPECS, TEMPLATES


def test_a_new_game_builds_at_once_and_points_at_its_schema(run, tmp_path):
    folder = tmp_path / "café race"
    assert run("new", folder).exit_code == 0
    spec = folder / "café race.yaml"
    pointer = spec.read_text(encoding="utf-8").split("\n")[0]
    assert pointer.startswith("# yaml-language-server: $schema=")
    assert (folder / pointer.partition("=")[2]).read_text() == run("schema").stdout
    done = pnp.build(spec, tmp_path / "out", formats="pdf")
    assert list(done.pages) == ["kit", "rulebook", "setups"] and not done.warnings
    assert "Café Race" in Built(done.folder).text()


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_a_built_in_game_has_its_own_rules(run, tmp_path, game):
    assert run("new", tmp_path / "mine", "--from", game).exit_code == 0
    copy = pnp.load(tmp_path / "mine")
    assert copy.title == pnp.load(game).title
    assert copy._resolved.rules == tmp_path / "mine" / f"{game}.md"


def test_a_copy_of_ones_own_game_takes_the_files_that_it_reads(run, tmp_path):
    studio = Studio(tmp_path / "old")
    studio.part("kind: token\ndata: d.csv\nimage: art/{{ art }}.png", "rules: r.md")
    for name, content in {"d.csv": "art\na", "r.md": "![](b.png)", "notes.txt": ""}.items():
        studio.file(name, content)
    studio.file("art/a.png", picture())
    studio.file("b.png", picture())
    assert run("new", tmp_path / "new", "--from", studio.path).exit_code == 0
    copied = {file.name for file in (tmp_path / "new").rglob("*.*")}
    assert copied == {"new.yaml", "pnp.schema.json", "d.csv", "r.md", "a.png", "b.png"}


def test_new_never_overwrites_and_refuses_a_bad_name_or_model(run, write, tmp_path):
    mine = write("mine/mine.yaml", "precious")
    assert run("new", mine.parent).exit_code == 1
    assert mine.read_text() == "precious"
    assert run("new", tmp_path / "what?").exit_code == run("new", tmp_path / "aux").exit_code == 2
    assert "'labyrintus'" in run("new", tmp_path / "other", "--from", "labirintus").stderr
    assert [path.name for path in tmp_path.iterdir()] == ["mine"]


def test_the_schema_is_valid_and_describes_every_key(run):
    printed = json.loads(run("schema").stdout)
    Draft202012Validator.check_schema(printed)
    groups = {"top": printed, **printed["$defs"]}
    assert [name for name, group in groups.items() if not group["description"]] == []
    assert [
        (name, key)
        for name, group in groups.items()
        for key, about in group.get("properties", {}).items()
        if not about["description"]
    ] == []


@pytest.mark.parametrize(
    "path", [*sorted(SPECS.glob("*.yaml")), TEMPLATES / "starter/game.yaml"], ids=lambda p: p.stem
)
def test_the_schema_accepts_real_specs(path):
    Draft202012Validator(schema()).validate(yaml.safe_load(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "part",
    [
        {"kind": "tokn"},
        {"kind": "token", "sise": "20mm"},
        {"kind": "token", "shape": "blob"},
        {"kind": "card", "boxes": {"a": {"txt": "x"}}},
    ],
)
def test_the_schema_refuses_unknown_keys_and_choices(part):
    assert not Draft202012Validator(schema()).is_valid({"title": "x", "parts": {"a": part}})


def test_icons_are_found_by_word_and_can_be_drawn(run, tmp_path):
    result = run("icons", "Dragon", "--out", tmp_path / "found.pdf")
    names = result.stdout.split()
    assert names[0] == "dragon" and "dragon-wing" in names
    assert all(find_icon(name)() for name in names)
    assert "dragon-wing" in page_texts(tmp_path / "found.pdf")[0]
    assert "mdi:sword-cross" in run("icons", "cross", "sword").stdout
    missing = run("icons", "dragn")
    assert missing.exit_code == 1 and "'dragon'" in missing.stderr
