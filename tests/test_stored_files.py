"""Files as users have saved them must always open. Add to tests/stored/, and never edit it."""

from collections import Counter
from pathlib import Path

import pytest
import yaml
from paper import Built

import pnp
from pnp.api.printing import print_settings

FORMAT_1 = Path(__file__).parent / "stored" / "format-1"


@pytest.mark.parametrize(
    "game", ["labyrintus", "cavern-conundrum", "jalabyrinth", "lvn-de-novo", "laser-mummies"]
)
def test_a_saved_layout_and_its_code_open_alike(game):
    file = FORMAT_1 / f"{game}.yaml"
    code = yaml.safe_load(file.read_text(encoding="utf-8"))["code"]
    layout = pnp.check(game, file)
    assert (layout.solvable, layout.fair, layout.code) == (True, True, code)
    assert pnp.check(game, code).fields == layout.fields


def test_a_saved_spec_builds_the_same_kit(tmp_path):
    output = Built(pnp.build(FORMAT_1 / "spec.yaml", tmp_path, formats=["pdf"]).folder)
    made = Counter(piece["part"] for piece in output.pieces(side="front"))
    assert (made["events"], made["walls"], made["monsters"]) == (3, 22, 16)
    assert "snip" in output.text() and "16 walls" in output.text("rulebook")


def test_a_saved_printer_profile_keeps_its_corrections():
    printer = print_settings(printer=FORMAT_1 / "printer.yaml").printer
    assert (printer.scale, printer.back_offset) == ((1, 0.995), (1.5, -0.5))
