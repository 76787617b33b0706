"""What differs when a placement's board is a map. The referee judges them with the other boards."""

import re
from pathlib import Path

import pypdfium2
import pytest

import pnp

MAP = (Path(__file__).parents[2] / "stored/format-1/placement/map.yaml").read_text("utf-8")
ROUTE = "  solve: {routes: {home: {from: rocks, to: port}}}\n"
PIECES = {"rocks": ["Birch", "Fir"], "gems": {"Elm": "Ruby", "Yew": "jet", "Cedar": "jet"}}


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("  fair: [{count: gems, around: rim}]", "a map has no rim"),
        ("    - {symmetry: mirror, of: rocks}", "no symmetry"),
        ("    - {count: rocks, each: row, is: 1}", "a map has no rows"),
        ("  solve: {routes: {a: {from: rocks, to: port, moves: slide}}}", "no straight lines"),
    ],
)
def test_rules_that_need_a_grid_are_refused_at_their_line(studio, rule, said):
    line = MAP.count("\n") + 1
    assert re.match(rf"game\.yaml:{line}:\d+: .*{said}", studio.spec(MAP + rule).refusal())


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("not-on: [port, Fir]", "rocks may not go on port or Fir"),
        ("on: [port, Fir]", "rocks must go on port or Fir"),
    ],
)
def test_a_list_of_places_to_go_or_to_avoid_reads_with_or(studio, keys, said):
    game = studio.spec(MAP.replace("not-on: port", keys)).load()
    [problem] = pnp.check(game, {"pieces": PIECES}).problems
    assert said in problem.message


def test_a_code_outlives_new_links_positions_and_order_but_not_a_new_name(studio):
    code = pnp.check(studio.spec(MAP).load(), {"pieces": PIECES}).code
    yew = "      - {name: Yew, x: 215, y: 130}\n"
    moved = MAP.replace(yew, "").replace("    places:\n", "    places:\n" + yew.replace("21", "19"))
    again = pnp.check(studio.spec(moved.replace("Öland, to: Elm", "Cedar, to: Elm")).load(), code)
    assert again.fields["pieces"] == PIECES
    with pytest.raises(pnp.PnpError):
        pnp.check(studio.spec(MAP.replace("Yew", "Aspen")).load(), code)


def test_a_route_is_printed_with_commas_between_names(studio, run):
    code = pnp.check(studio.spec(MAP + ROUTE).load(), {"pieces": PIECES}).code
    drawn = run("layout", studio.path, "--code", code, "--routes").stdout
    assert "home, 2 moves: Birch, Öland, Ash Vale\n" in drawn


def test_cards_and_books_name_the_places_and_say_how_to_move(studio, run, tmp_path):
    code = pnp.check(studio.spec(MAP + ROUTE).load(), {"pieces": PIECES}).code

    def printed(*flags):
        result = run("layout", studio.path, "--code", code, "--out", tmp_path / "a.pdf", *flags)
        assert result.exit_code == 0, result.stderr
        pages = pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())

    card = printed()
    assert all(name in card for name in [*PIECES["rocks"], *PIECES["gems"]])
    book = printed("--answers")
    assert "one step along a line" in book and "shares a side" not in book
