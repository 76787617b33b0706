"""Terrain, roads and rivers, measured on the rendered board or tile."""

import numpy as np
import pypdfium2
import pytest
from designs import words_on
from paper import MM

import pnp
from pnp.drawing.colour import channels
from pnp.drawing.scene import Document, Page
from pnp.drawing.shapes import between
from pnp.parts.landscape.terrain import GROUNDS
from pnp.themes.ink import inked
from pnp.writers.pdf import write_pdf

PER_MM = 5
RED, BLUE = (255, 0, 0), (0, 0, 255)
HEXES = "kind: hex-board\nhexes: 4x3\nspace: 30mm\ncoordinates: no\n"
BOARDS = [HEXES, HEXES + "top: flat\n", "kind: grid-board\nsquares: 4x3\nspace: 30mm\n"]


class Printed:
    def __init__(self, piece, ink="full"):
        document = Document("", "", "en", (Page(piece.width, piece.height, piece.art),))
        pdf = write_pdf(inked(document, ink, [(piece.kind, piece.art)]))
        image = pypdfium2.PdfDocument(pdf)[0].render(scale=PER_MM / MM).to_pil()
        self.pixels = np.asarray(image.convert("RGB")).astype(int)

    def around(self, point, reach):
        x, y, by = (round(value * PER_MM) for value in (*point, reach))
        return self.pixels[max(0, y - by) : y + by + 1, max(0, x - by) : x + by + 1].reshape(-1, 3)

    def shows(self, colour, point, reach=2):
        return bool((abs(self.around(point, reach) - colour).max(axis=1) < 6).any())


def rgb(colour):
    return [round(255 * channel) for channel in channels(colour)]


def board_of(studio, options, ink="full"):
    [piece] = studio.part(options).pieces()
    return studio.load()._resolved.context.parts["things"], Printed(piece, ink)


def sides_showing(board, printed, colour):
    return {
        "-".join(map(board.grid.name, edge))
        for edge in board.grid.edges
        if printed.shows(colour, between(*map(board.centre, edge)))
    }


@pytest.mark.parametrize("kind", BOARDS)
def test_a_road_crosses_only_the_sides_between_its_spaces(studio, kind):
    board, printed = board_of(studio, kind + "roads: {through: w a1 b1 b2 c2, colour: '#f00'}")
    assert sides_showing(board, printed, RED) == {"a1-b1", "b1-b2", "b2-c2"}
    y = board.centre((0, 0))[1]
    assert printed.shows(RED, (board.rim + 3, y), 3)
    assert not printed.shows(RED, (board.rim / 2, y), 3)


@pytest.mark.parametrize("kind", BOARDS)
def test_a_river_runs_along_its_sides_under_a_bridge(studio, kind):
    along = "b1-c1 b2-c1 b2-c2" if kind == HEXES else "b1-c1 b1-c2 b2-c2"
    along = "b1-c1 b2-c2" if "grid" in kind else along
    ways = f"rivers: {{along: {along}, colour: '#00f'}}\n"
    board, printed = board_of(studio, kind + ways)
    assert sides_showing(board, printed, BLUE) == set(along.split())
    crossing = between(board.centre((1, 1)), board.centre((2, 1)))
    for bridges in ("yes", "no"):
        _, printed = board_of(studio, f"{kind}{ways}roads: {{through: b2 c2, bridges: {bridges}}}")
        assert printed.shows(rgb("#26211b"), crossing, 3) == (bridges == "yes")


@pytest.mark.parametrize("kind", BOARDS)
def test_each_letter_colours_its_own_space_and_makes_a_region(studio, kind):
    legend = "legend: {x: {colour: '#f00', name: Hot Rock}, o: water}\n"
    board, printed = board_of(studio, f"{kind}{legend}terrain: |\n  x . . o\n   . x . o\n  ....")
    for colour, names in ((RED, "a1 b2"), (rgb(GROUNDS["water"]), "d1 d2")):
        found = [at for at in board.grid.spaces if printed.shows(colour, board.centre(at), 4)]
        assert list(map(board.grid.name, found)) == names.split()
    assert board.grid.region("hot-rock") == [(0, 0), (1, 1)]


def test_trees_keep_off_the_rim(studio):
    rows = "terrain: |\n" + "  wwww\n" * 3
    board, printed = board_of(studio, f"{HEXES}legend: {{w: woods}}\n{rows}")
    rim = round((board.rim - 0.5) * PER_MM)
    for strip in (printed.pixels[2:rim, 2:-2], printed.pixels[2:-2, 2:rim]):
        assert len(np.unique(strip.reshape(-1, 3), axis=0)) == 1


@pytest.mark.parametrize("ink", ["low", "mono"])
def test_terrain_and_roads_show_in_every_ink(studio, ink):
    rows = "legend: {w: woods, m: marsh}\nterrain: |\n  wm..\n  ....\n  ....\nroads: a3 b3"
    board, printed = board_of(studio, HEXES + rows, ink)
    spaces = ((0, 0), (1, 0), (0, 2), (3, 1))
    *marked, clear = (printed.around(board.centre(at), 7).mean(axis=1) for at in spaces)
    assert np.ptp(clear) == 0
    assert all(clear[0] - patch.min() > 50 for patch in marked)
    if ink == "low":
        assert clear[0] == 255
        assert marked[0].mean() > 205


def test_the_key_lists_what_the_map_has(studio):
    studio.part(
        HEXES + "margin: {bottom: 40mm}\nkey: {x: 0, y: 105mm, width: 100%, height: 35mm}\n"
        "legend: {w: {type: woods, note: Slow}, m: marsh}\nterrain: |\n  w...\n  ....\n  ....\n"
        "roads: [{through: a1 b1, name: Pike}, a2 b2]\nlabels: {c2: {text: Elm, style: loud}}",
        top="styles: {loud: {case: upper}}",
    )
    assert studio.words() == ["ELM Clear Woods Slow Pike"]


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("roads:\n- a1 b1\n- a1 c1", "game.yaml:10:7: parts.things.roads.2: a1 and c1 do not adjo"),
        ("roads: a1 e1", "game.yaml:8:5: parts.things.roads.1: 'e1' is not on the board"),
        ("roads: a1", "A road needs two hexes"),
        ("roads: a1 to", "'to' needs a place"),
        ("roads: b2 c2 west", "c2 is not on the board's west rim"),
        ("rivers: a1-c1", "a1 and c1 do not adjoin. Next to a1 are a2, b1."),
        ("rivers: a1-b1 c2-d2", "c2-d2 does not start where a1-b1 ends"),
        ("rivers: a1 b1", "'a1' is not a side"),
        ("rivers: a1-north", "a1 has no north side"),
        ("labels: {z9: Far}", "game.yaml:8:18: parts.things.labels.z9: 'z9' is not on the board"),
        ("terrain: ....", "This has 1 row, not 3"),
        ("terrain: |\n  ....\n  ...\n  ....", "Row 2 has 3 letters. It needs 4, for a2 to d2"),
        ("terrain: |\n  ....\n  ..q.\n  ....", "Row 2 has 'q' for c2"),
        ("legend: {ww: woods}", "keyed by single letters"),
        ("legend: {w: wods}", "Did you mean 'woods'"),
    ],
)
def test_a_fault_names_its_place(studio, option, message):
    assert message in studio.part(HEXES + option).refusal()


@pytest.mark.parametrize(("numbering", "last"), [("a1", "bh2"), ("0101", "6002")])
def test_sixty_columns_have_names_that_a_setup_can_use(studio, numbering, last):
    studio.spec(f"""
        title: Wide
        parts:
          things:
            kind: hex-board
            hexes: 60x2
            space: 14mm
            numbering: {numbering}
            regions: {{far: {{hexes: {last}, colour: red}}}}
          men: {{kind: token, size: 10mm}}
        setup: {{mechanism: placement, cards: 1, place: {{men: {{on: far}}}}}}
    """)
    names = words_on(studio.pieces()[0].art).split()
    assert (len(set(names)), names[-1]) == (120, last)
    assert f"Men: {last}" in studio.build().text("setups")


def test_a_setup_can_name_a_terrain(studio):
    setup = "setup: {mechanism: placement, cards: 1, place: {men: {on: woods}}}"
    rows = f"terrain: |\n  {'.' * 28}w.\n  {'.' * 30}"
    studio.part(f"kind: hex-board\nhexes: 30x2\nlegend: {{w: woods}}\n{rows}")
    studio.spec(studio.path.read_text() + "  men: {kind: token}\n" + setup)
    assert "Men: ac1" in studio.build().text("setups")


def test_a_tile_takes_its_roads_and_rivers_from_its_row(studio):
    rows = "[{r: n s, v: ''}, {r: 'n e, w', v: s}, {r: '', v: north west}]"
    studio.part(f"kind: tile\nroads: '{{{{ r }}}}'\nrivers: '{{{{ v }}}}'\ndata: {rows}")
    sides = {"n": (15, 1.5), "e": (28.5, 15), "s": (15, 28.5), "w": (1.5, 15)}
    found = [
        "".join(side for side, at in sides.items() if printed.shows(rgb(colour), at, 0.5))
        for printed in map(Printed, studio.pieces())
        for colour in ("#f7ecc9", GROUNDS["water"])
    ]
    assert found == ["ns", "", "new", "s", "", "nw"]


@pytest.mark.parametrize(("cell", "message"), [("n up", "'up' is not a side"), ("ne", "no north")])
def test_a_tile_refuses_a_side_that_it_lacks(studio, cell, message):
    studio.file("tiles.csv", f"r\nn s\n{cell}\n")
    refusal = studio.part("kind: tile\nroads: '{{ r }}'\ndata: tiles.csv").refusal(pnp.PnpError)
    assert message in refusal
    assert "tiles.csv:3" in refusal
