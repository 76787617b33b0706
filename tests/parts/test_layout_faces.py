"""Sheets and boxes that show a layout, tiles, and a maze's regions, read back from the paper."""

import json
import re
from math import dist, sqrt

import pytest
from designs import colour_at
from paper import marks, render

import pnp
from pnp.drawing.shapes import points_of

ROLL_AND_WRITE = """
title: Trial
parts:
  board: {kind: grid-board, squares: 4x4, print: no}
  blots: {kind: tile, count: 5, colour: "#ff0000", print: no}
  things: %s
setup: {mechanism: placement, cards: 0, place: {blots: {}}}
"""
SQUARES = [f"{column}{row}" for row in range(1, 5) for column in "abcd"]


def sheets(studio, options, **printing):
    built = studio.spec(ROLL_AND_WRITE % options).build(skip=["cover", "assembly"], **printing)
    return built, built.pieces(part="things")


def code_on(built, page):
    text = built.texts()[page - 1]
    return re.search(r"AP44(?: [A-Z2-9]{4}){2} [A-Z2-9]{2}", text)[0].replace(" ", "")


def red_squares(built, page):
    """Which squares are red, with the board found by its dark border."""
    pixels = render(built.pdf(), page, 2).astype(int)[20:-60]
    rows, columns = (pixels.sum(axis=2) < 250).nonzero()
    bottom, right = rows.max(), columns.max()
    side = right - columns[rows > bottom - 2].min()
    spots = {
        name: (bottom - side * (3.5 - index // 4) / 4, right - side * (3.5 - index % 4) / 4)
        for index, name in enumerate(SQUARES)
    }
    return [n for n, (y, x) in spots.items() if tuple(pixels[int(y), int(x)]) == (255, 0, 0)]


def test_twenty_sheets_each_show_the_layout_of_their_own_code(studio):
    built, placed = sheets(studio, "{kind: sheet, count: 20, layout: board}")
    codes = [code_on(built, piece["page"]) for piece in placed]
    assert len(set(codes)) == 20
    for piece, code in list(zip(placed, codes, strict=True))[::4]:
        layout = pnp.check(studio.load(), code)
        assert red_squares(built, piece["page"]) == layout.fields["pieces"]["blots"]


def test_the_seed_picks_the_layouts_and_a_back_matches_its_front(studio):
    options = "{kind: sheet, count: 2, layout: board, back: {layout: answer}}"
    built, _ = sheets(studio, options, backs="duplex", seed=7)
    first, second = (layout.code for layout in pnp.generate(studio.load(), 2, seed=7))
    assert [code_on(built, page) for page in (1, 2, 3, 4)] == [first, first, second, second]


@pytest.mark.parametrize(("paper", "width", "height"), [("a5", 148, 210), ("a3", 297, 420)])
@pytest.mark.parametrize("landscape", ["no", "yes"])
def test_a_sheet_fills_the_page_and_has_no_cut_lines(studio, paper, width, height, landscape):
    options = f"{{kind: sheet, text: Words, landscape: {landscape}}}"
    built, [piece] = sheets(studio, options, paper=paper)
    assert (piece["width"], piece["height"]) == pytest.approx((width - 12, height - 16.4))
    assert piece["rotation"] == (90 if landscape == "yes" else 0)
    assert not any(marks(built.pdf(), 1))


def test_a_kit_of_sheets_asks_for_no_scissors(studio):
    built = studio.spec(ROLL_AND_WRITE % "{kind: sheet, layout: board}").build()
    assert not re.search("Scissors|You supply", built.texts()[0])


@pytest.mark.parametrize("kind", ["card", "token, size: 60mm", "standee, size: 22x60mm"])
def test_a_box_on_any_face_shows_another_layout_on_each_copy(studio, kind):
    built, _ = sheets(studio, f"{{kind: {kind}, count: 3, boxes: {{a: {{layout: code}}}}}}")
    text = re.sub(r"\s", "", built.texts()[0])
    assert all(layout.code in text for layout in pnp.generate(studio.load(), 3, seed=1))


def test_more_copies_than_there_are_layouts_is_refused(studio):
    studio.spec((ROLL_AND_WRITE % "{kind: sheet, count: 20, layout: map}").replace("5,", "1,"))
    assert "only 16 different layouts turned up" in studio.refusal(pnp.RefusedError)


@pytest.mark.parametrize(
    "options", ["kind: sheet\nlayout: map", "kind: card\nboxes: {a: {layout: map}}"]
)
def test_a_layout_needs_a_setup(studio, options):
    assert re.match(r"game.yaml:\d.*has no setup", studio.part(options).refusal(pnp.RefusedError))


@pytest.mark.parametrize(
    ("board", "width", "height", "corners"),
    [
        ({"kind": "grid-board", "space": "25mm"}, 25, 25, 4),
        ({"kind": "maze-board", "space": "15mm", "room-spaces": 2}, 30, 30, 4),
        ({"kind": "hex-board", "space": "30mm"}, 30, 60 / sqrt(3), 6),
        ({"kind": "hex-board", "space": "30mm", "top": "flat"}, 60 / sqrt(3), 30, 6),
    ],
)
def test_a_tile_has_the_shape_of_a_space(studio, board, width, height, corners):
    parts = {"board": board, "things": {"kind": "tile", "count": 2, "back": {"label": "B"}}}
    tile, _ = studio.spec(json.dumps({"title": "T", "parts": parts})).pieces()
    assert (tile.kind, tile.width, tile.height) == ("tile", *map(pytest.approx, (width, height)))
    points = points_of(tile.edge)
    sides = [dist(point, points[index - 1]) for index, point in enumerate(points)]
    assert sides == pytest.approx([sides[0]] * corners)
    assert tile.back is not None


def test_a_placed_piece_must_fit_a_space(studio):
    spec = (ROLL_AND_WRITE % "{kind: token, size: 30mm}").replace("{blots: {}}", "{things: {}}")
    told = studio.spec(spec).refusal(pnp.RefusedError)
    assert re.match(r"game.yaml:5:\d+: things: 30 x 30 mm does not fit a 22 mm space", told)


def test_a_maze_shows_its_regions_and_can_have_no_doors(studio):
    studio.part("""
        kind: maze-board
        rooms: 3x3
        doors: none
        regions: {pool: {rooms: b1, colour: "#0000ff"}}
    """)
    built = studio.build()
    [board] = built.pieces(part="things")
    pool, bare, door = (
        colour_at(built, board, *at).expected for at in ((0.5, 0.2), (0.5, 0.5), (0.45, 0.02))
    )
    assert int(pool[2]) - int(pool[0]) > 40 > int(bare[2]) - int(bare[0])
    assert max(door) < 200
