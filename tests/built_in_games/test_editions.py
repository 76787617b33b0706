"""The editions of the built-in games."""

import json
import re

import pytest
from paper import GAMES, marks

import pnp

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_the_quick_edition_is_flat_and_needs_no_glue(built, game):
    output = built(game, "a4", "--edition quick --skip setups")
    assert not re.search(r"glue|crease", output.text() + output.text("rulebook"), re.IGNORECASE)
    assert not output.pieces(side="back")
    kinds = {piece["kind"] for piece in output.pieces()}
    assert not kinds & {"die", "cube", "strip", "envelope"}
    for page in {piece["page"] for piece in output.pieces()}:
        assert len(marks(output.pdf(), page)[1]) == 1, "only the key has a dashed line"
    if "die" in {piece["kind"] for piece in built(game).pieces()}:
        assert "ordinary six-sided" in output.texts()[0]


@pytest.mark.parametrize("game", ["labyrintus", "cavern-conundrum"])
@pytest.mark.parametrize("edition", ["no-glue", "pocket"])
def test_walls_can_stand_with_no_glue(built, game, edition):
    output = built(game, "a4", f"--edition {edition} --skip rulebook,setups")
    assert "The wall stands as a Z" in output.text()
    assert "glue" not in output.text().lower()
    assert output.manifest["making"]["gluings"] == 0
    assert all(min(wall["width"], wall["height"]) >= 16 for wall in output.pieces(kind="wall"))


@pytest.mark.parametrize("game", ["labyrintus", "cavern-conundrum"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_pocket_edition_fits_one_sheet_and_takes_the_same_codes(tmp_path, game, players):
    pocket = pnp.load(game, players=players, edition="pocket")
    for paper in ("a4", "letter"):
        done = pnp.build(pocket, tmp_path, formats="pdf", paper=paper, only=["board"])
        assert len(json.loads((done.folder / "reprint.json").read_text())["pieces"]) == 1
    [layout] = pnp.generate(pnp.load(game, players=players), seed=3)
    again = pnp.check(pocket, layout.code)
    assert (again.solvable, again.fields["walls"]) == (True, layout.fields["walls"])
