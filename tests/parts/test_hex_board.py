"""Hex boards, measured on the written page."""

from collections import Counter
from math import dist, sqrt

import numpy as np
import pypdfium2
import pytest
from paper import MM, Built, render


@pytest.fixture
def board(run, write):
    def make(options):
        path = write("own.yaml", f"title: Hive\nparts:\n  board: {{kind: hex-board, {options}}}\n")
        result = run("build", path, "--out", path.parent, "--format", "pdf")
        return Built(path.parent / "own") if result.exit_code == 0 else result

    return make


def names_on(output):
    """Where each hex's name is printed, in millimetres from the top left of its page."""
    [piece] = output.pieces(kind="board")
    page = pypdfium2.PdfDocument(output.pdf())[piece["page"] - 1]
    text, found = page.get_textpage(), {}
    for name in (f"{letter}{number}" for letter in "abcdefghi" for number in range(1, 10)):
        if hit := text.search(name, match_case=True).get_next():
            left, low, _, high = text.get_charbox(hit[0], loose=True)
            right = text.get_charbox(hit[0] + 1, loose=True)[2]
            found[name] = (left + right) / 2 / MM, (page.get_height() - (low + high) / 2) / MM
    return found


def neighbours(names, space):
    return {
        name: {other for other, there in names.items() if abs(dist(here, there) - space) < 0.1}
        for name, here in names.items()
    }


@pytest.mark.parametrize(
    ("top", "size", "around_b2"),
    [
        ("pointy", (5.5 * 20, 20 * (1.5 * 3 + 2) / sqrt(3)), "a2 c2 b1 c1 b3 c3"),
        ("flat", (20 * (1.5 * 4 + 2) / sqrt(3), 4.5 * 20), "b1 b3 a2 a3 c2 c3"),
    ],
)
def test_a_rectangle(board, top, size, around_b2):
    output = board(f"hexes: 5x4, space: 20mm, top: {top}")
    [piece], names = output.pieces(kind="board"), names_on(output)
    assert (piece["width"] - 16, piece["height"] - 16) == pytest.approx(size, abs=0.01)
    assert len(names) == 20
    assert neighbours(names, 20)["b2"] == set(around_b2.split())


@pytest.mark.parametrize("top", ["pointy", "flat"])
@pytest.mark.parametrize("side", [2, 3, 4])
def test_a_hexagon_has_six_equal_sides(board, side, top):
    names = names_on(board(f"shape: hexagon, side: {side}, top: {top}, space: 20mm"))
    touching = Counter(map(len, neighbours(names, 20).values()))
    assert touching == +Counter({3: 6, 4: 6 * (side - 2), 6: 3 * (side - 1) * (side - 2) + 1})


def test_regions_tint_and_mark_their_hexes_alone(board):
    regions = "{sea: {hexes: 'b1:c2', colour: blue}, camp: {hexes: [d3], label: Camp}}"
    output = board(f"hexes: 4x3, space: 30mm, regions: {regions}")
    number = output.pieces(kind="board")[0]["page"]
    pixels = render(output.pdf(), number, 2)
    colours = {
        n: pixels[round((y + 18) * 2), round(x * 2)] for n, (x, y) in names_on(output).items()
    }
    assert {n for n, (red, _, blue) in colours.items() if blue > red + 20} == {
        "b1",
        "c1",
        "b2",
        "c2",
    }
    assert output.texts()[number - 1].count("Camp") == 1


def test_coordinates_can_be_left_off(board):
    assert names_on(board("hexes: 3x3, coordinates: no")) == {}


@pytest.mark.parametrize("top", ["pointy", "flat"])
def test_a_large_board_is_divided_with_nothing_lost(board, top):
    output = board(f"hexes: 12x12, space: 30mm, top: {top}")
    sections = output.pieces(kind="board")
    whole = (12.5 * 30 + 16) * (30 * (1.5 * 11 + 2) / sqrt(3) + 16)
    assert len(sections) > 1 and output.pieces(kind="strip")
    assert np.sum([p["width"] * p["height"] for p in sections]) == pytest.approx(whole, rel=1e-4)
    printed = output.text()
    assert all(f"{letter}{row}" in printed for letter in "abcdefghijkl" for row in range(1, 13))


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("hexes: 3x3, regions: {x: {hexes: d1}}", "'d1' is not on the board"),
        ("shape: hexagon, side: 3, regions: {x: {hexes: a1}}", "Hexes run from b1 to d5"),
        ("regions: {x: {hexes: ''}}", "This is empty. Write hexes"),
        ("shape: hexagon, hexes: 5x5", "'side: 4'"),
        ("side: 4", "'shape: hexagon'"),
        ("shape: hexagon, side: 14", "2 to 13"),
        ("top: pointed", "Did you mean 'pointy'?"),
    ],
)
def test_bad_options_are_explained(board, options, said):
    result = board(options)
    assert result.exit_code == 2
    assert said in result.stderr
