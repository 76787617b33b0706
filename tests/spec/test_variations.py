"""Specs that extend others, editions, and translations."""

import re

import pytest
import yaml
from designs import Studio

import pnp

BASE = """
title: Base
parts:
  things: {kind: token, count: 4, size: 25mm, label: A}
  extra: {kind: standee, facing: yes}
editions:
  small:
    parts:
      things: {size: 15mm}
      extra: null
"""


@pytest.fixture
def studio(tmp_path):
    made = Studio(tmp_path / "game")
    made.file("shared/base.yaml", BASE)
    return made


def test_a_spec_states_only_what_differs(studio):
    studio.spec("""
        extends: shared/base.yaml
        parts:
          things: {count: 2, label: null}
          extra: {kind: token}
    """)
    assert [piece.width for piece in studio.pieces()] == [25, 25]
    assert studio.words() == ["", ""]
    assert studio.load().title == "Base"
    assert len(studio.build().pieces(part="extra", kind="token")) == 1


def test_an_edition_lies_over_the_spec_and_settings_over_that(studio):
    studio.spec("extends: shared/base.yaml\neditions: {small: {parts: {things: {count: 9}}}}")
    design = studio.load(edition="Small", settings={"parts.things.label": "B"})._resolved.context
    assert list(design.parts) == ["things"]
    assert [piece.width for piece in design.pieces("things")] == [15] * 9
    assert design.parts["things"].label == "B"
    assert studio.load().editions == ("small",)
    with pytest.raises(pnp.InputError, match="Did you mean 'small'"):
        studio.load(edition="smal")


def test_a_fault_is_placed_in_the_file_that_has_it(studio):
    studio.file("shared/base.yaml", BASE.replace("25mm", "25").replace("15mm", "15"))
    studio.spec("extends: shared/base.yaml\nparts: {things: {colour: bleu}, extr: null}")
    places = [line.split(": ")[0] for line in studio.refusal().split("\n")]
    assert places == ["game.yaml:2:26", "game.yaml:2:33", "shared/base.yaml:4:41"]
    with pytest.raises(pnp.InputError, match=r"base.yaml:9:22: .*15 has no unit"):
        studio.load(edition="small")


def test_an_extended_spec_finds_its_own_files(studio):
    studio.file("shared/deck.yaml", "title: D\nparts: {things: {kind: token, data: a.csv}}")
    studio.file("shared/a.csv", "count\n3\n")
    assert len(studio.spec("extends: shared/deck.yaml").pieces()) == 3


@pytest.mark.parametrize(
    ("parent", "said"),
    [("game.yaml", "extends itself"), ("labyrintos", "'labyrintus'"), ("[a]", "this takes")],
)
def test_a_bad_parent_is_refused(studio, parent, said):
    assert said in studio.spec(f"extends: {parent}").refusal()


def test_a_built_in_game_can_be_extended_and_translated(studio):
    studio.file("de.yaml", 'kit.cut: schneiden\nsetups:\n  steps: "{{ count }} Schritte"\n')
    output = studio.spec("""
        extends: labyrintus
        title: Irrgarten
        words: de.yaml
        seats: {north: {name: Norden, team: Drachen}}
        parts: {walls: {count: 40, name: Mauern}}
    """).build(documents=["kit", "setups"])
    assert len(output.pieces(part="walls")) == 40
    for word in ("Irrgarten", "schneiden", "Mauern", "Drachen", "Norden"):
        assert word in output.text()
    assert "Schritte" in output.text("setups") and "steps" not in output.text("setups")
    assert "Norden" in output.text("setups")


def test_no_printed_word_escapes_translation(studio, run):
    """With every phrase turned to Greek, no Latin letter is left on a game's pages."""
    greek = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπϊρστθωςχυζ")
    phrases = {
        key: re.sub(
            r"(\{\{.*?\}\}|\[\[.*?\]\])|\w+", lambda m: m[1] or m[0].lower().translate(greek), text
        )
        for key, text in yaml.safe_load(run("words").stdout).items()
        if not re.search(r"^(symbols\.|language)|\.(icon|colour)$", key)
    }
    studio.file("el.yaml", yaml.safe_dump(phrases))
    studio.file("rules.md", "## Α\n\n```figure\nshow: components\n```\n\n> [!ruling] Β\n")
    output = studio.spec("""
        title: Ω
        players: 2
        words: el.yaml
        rules: rules.md
        setup: {mechanism: wall-maze, cards: 4}
        parts:
          α: {kind: maze-board, space: 30mm}
          β: {kind: wall, count: 36}
          γ: {kind: die}
          δ: {kind: card, back: {}}
    """).build()
    printed = " ".join(output.text(name) for name in ("kit", "rulebook", "setups"))
    assert set(re.findall(r"[A-Za-z]*[a-z]{2,}", printed)) == {"Fira", "Alegreya", "Sans"}


@pytest.mark.parametrize(
    ("words", "said"),
    [("{kit.cutt: x}", "Did you mean 'kit.cut'?"), ("{kit: {title: '{{ gam }}'}}", "'game'")],
)
def test_a_slip_in_a_translation_is_refused(studio, words, said):
    assert said in studio.part("kind: token", f"words: {words}").refusal()


def test_a_part_that_the_players_supply_is_quoted_but_not_printed(studio):
    studio.file("rules.md", "## Play\n\nThrow {{ parts.dice.count }} dice.\n")
    output = studio.spec("""
        title: Trial
        rules: rules.md
        parts: {dice: {kind: die, count: 4, print: no}, things: {kind: token}}
    """).build()
    assert [piece["part"] for piece in output.pieces()] == ["things"]
    assert "Throw 4 dice." in output.text("rulebook")
