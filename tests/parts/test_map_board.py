"""Maps from two tables, numbered paths, and the boxes and margins of every board."""

import json
from itertools import combinations, pairwise
from math import dist

import pytest
from designs import BLUE, RED, colour_at, words_on

from pnp.drawing.polygons import encloses
from pnp.drawing.shapes import polygon
from pnp.parts import KINDS
from pnp.parts.boards.score_track import stops
from pnp.parts.part import Board

PLACES = "Name,x,y\nAsh,20,20\nElm,130,20\nOak,75,80\n"
LINKS = "From,To\nAsh,Elm\nElm,Oak\n"


def mapped(studio, places=PLACES, links=LINKS, more="", tables="places: p.csv\nlinks: l.csv"):
    studio.file("p.csv", places)
    studio.file("l.csv", links)
    return studio.part(f"kind: map-board\nsize: 150x100mm\n{tables}\n{more}")


def board_of(studio):
    return studio.load()._resolved.context.parts["things"]


def colours(studio, *points):
    """At millimetres inside the rim of a map of 150 by 100."""
    output = studio.build()
    [piece] = output.pieces(part="things")
    return [colour_at(output, piece, (x + 6) / 162, (y + 6) / 112) for x, y in points]


def test_two_tables_make_a_map_whose_slots_print_where_they_should(studio):
    links = "from,to,colour,length\nAsh,Elm,#ff0000,2\nElm,Oak,#0000ff,\n"
    mapped(studio, links=links, more="slot-size: 20x8mm")
    first, gap, second, line = colours(studio, (61, 22), (75, 22), (89, 22), (102.5, 50))
    assert first == RED and second == RED and gap != RED and line == BLUE
    assert sorted(studio.words()[0].split()) == ["Ash", "Elm", "Oak"]
    assert not studio.done.warnings


def test_twin_links_run_side_by_side_and_a_bend_goes_left_of_its_link(studio):
    links = "from,to,colour,bend,width\nAsh,Elm,#ff0000,,4\nAsh,Elm,#0000ff,,4\n"
    mapped(studio, links=links + "Oak,Ash,#ff0000,20%,4\n")
    assert colours(studio, (75, 17.6), (75, 22.4), (35.5, 61)) == [RED, BLUE, RED]


def test_positions_may_be_units_shares_or_lengths(studio):
    mapped(studio, "name,x,y\nAsh,300,500\nElm,50%,10%\nOak,4cm,80mm\n", more="units: 1500x1000")
    assert [spot.centre for spot in board_of(studio).shapes.places] == [
        (36, 56),
        (81, 16),
        (46, 86),
    ]


def test_keys_quote_other_columns_and_a_place_left_out_takes_its_links(studio):
    tables = """places: {data: p.csv, name: "{{ town }}", unless: {town: Oak}}
links: {data: l.csv, colour: {column: to, values: {Elm: red}, default: blue}}"""
    board = board_of(mapped(studio, PLACES.replace("Name", "Town"), tables=tables))
    assert (board.grid.names, board.grid.links) == (("Ash", "Elm"), ((0, 1),))
    assert board.shapes.links[0].look.colour == "red"


@pytest.mark.parametrize(
    ("places", "links", "start", "said"),
    [
        (PLACES, LINKS + "Ahs,Oak", "l.csv:4:1", "no place 'Ahs'. Did you mean 'Ash'?"),
        (PLACES, LINKS + "Ash,Ash", "l.csv:4:2", "from Ash to itself"),
        (PLACES, "from,to,colour\nAsh,Elm,rde", "l.csv:2:3", "Did you mean 'red'?"),
        (PLACES, "from,end\nAsh,Elm", "game.yaml:7", "no column 'to'"),
        ("town,x,y\nAsh,9,9", LINKS, "game.yaml:6", "no column 'name'"),
        (PLACES + "ash,9,9", LINKS, "p.csv:5:1", "two places called"),
        (PLACES + "Fir,9,900", LINKS, "p.csv:5:3", "off the 150 x 100 mm map"),
        (PLACES + "Fir,,9", LINKS, "p.csv:5:2", "Fir has no position"),
        (PLACES + "Fir,20,20", LINKS, "p.csv:5:2", "exactly where Ash is"),
        ("name,x,y\n", LINKS, "game.yaml:3", "no places"),
    ],
)
def test_a_bad_table_gets_one_error_at_its_cell(studio, places, links, start, said):
    [error] = mapped(studio, places, links).refusal().splitlines()
    assert error.startswith(start) and said in error


@pytest.mark.parametrize(
    ("place", "links", "said"),
    [
        ("Fir,20,80", LINKS, "No link leads to Fir"),
        ("Fir,22,25", LINKS + "Fir,Oak", "Fir overlaps Ash"),
        ("Fir,1,80", LINKS + "Fir,Oak", "Fir sticks out"),
        ("Fir,75,20", LINKS + "Fir,Oak", "Ash–Elm runs under Fir"),
        ("", "from,to,length\nAsh,Elm,30\nElm,Oak,", "room for 30 slots"),
        ("", "from,to,bend\nAsh,Elm,40%\nElm,Oak,", "runs off the map"),
    ],
)
def test_what_would_print_badly_is_warned_of_at_its_row(studio, place, links, said):
    mapped(studio, PLACES + place, links).build()
    assert any(said in each.message and ".csv:" in str(each) for each in studio.done.warnings)


def test_a_crowded_label_wraps_and_keeps_off_the_slots(studio):
    around = [(130, 50), (103, 92), (47, 92), (20, 50), (47, 8), (103, 8)]
    places = "".join(f"{n},{x},{y}\n" for n, (x, y) in enumerate(around))
    links = "".join(f"Market on Sea,{n},2\n" for n in range(6))
    mapped(studio, f"name,x,y\nMarket on Sea,75,50\n{places}", f"from,to,length\n{links}")
    context = studio.load()._resolved.context
    art = context.parts["things"]._art(context)
    [box] = [box for spot, box, _ in art.labels if spot.row == 0]
    for lane in art.shapes.lanes:
        for at in lane.slots:
            ends = at - lane.slot_length / 2, at + lane.slot_length / 2
            slot = polygon(lane.line.band(*ends, lane.width))
            assert not any(encloses(slot, corner) for corner in box.inset(0.6).corners)
    assert box.height > 1.5 * art.style.em


@pytest.mark.parametrize("ink", ["full", "low", "mono"])
def test_a_link_does_not_run_through_a_label(studio, ink):
    places = "name,x,y,side,label\nAsh,20,20,right,IIIIIIII\nElm,130,20,none,\n"
    output = mapped(studio, places, "from,to\nAsh,Elm", "label-size: 20pt").build(ink=ink)
    [piece] = output.pieces(part="things")
    along = [colour_at(output, piece, x / 162, 26 / 112).expected for x in range(34, 45)]
    assert min(map(min, along)) < 140 and max(map(min, along)) > 230


@pytest.mark.parametrize("shape", ["snake", "spiral", "loop"])
def test_a_band_of_100_is_numbered_in_order_and_never_folds_over_itself(studio, shape):
    studio.part(f"kind: map-board\npath: {{spaces: 100, shape: {shape}}}")
    assert studio.words()[0].split() == [str(number) for number in range(1, 101)]
    board = board_of(studio)
    assert len(board.grid.links) == 99 + (shape == "loop")
    for one, other in pairwise(board.shapes.places):
        assert 18 < dist(one.centre, other.centre) < 40
        # Their shared edge aside, no corner of one lies in the other.
        inside = [c for c in one.cell if encloses(other.outline, c)]
        assert all(min(dist(c, corner) for corner in other.cell) < 0.01 for c in inside)


def test_stones_do_not_touch_at_the_turns(studio):
    studio.part("kind: map-board\nspace: 16mm\npath: {spaces: 100, look: stones}")
    places = board_of(studio).shapes.places
    assert all(dist(a.centre, b.centre) > a.size + 1 for a, b in combinations(places, 2))


def test_a_path_that_does_not_fit_is_told_a_size_that_does(studio):
    path = "kind: map-board\npath: {spaces: 100}\nsize: "
    size = studio.part(path + "100x100mm").refusal().split("'size: ")[1].split("'")[0]
    assert len(board_of(studio.part(path + size)).shapes.places) == 100


@pytest.mark.parametrize("last", [3, 38, 49])
def test_a_score_track_has_each_number_once_and_one_on_each_corner(studio, last):
    mapped(studio, more=f"rim: 10mm\nscore-track: 0-{last}")
    assert studio.words()[0].split()[: last + 1] == [str(number) for number in range(last + 1)]
    points = stops(board_of(studio).box, 10, last + 1)
    corners = [at for at in points if at in [(5, 5), (165, 5), (165, 115), (5, 115)]]
    assert corners == [(5, 5), (165, 5), (165, 115), (5, 115)] and len(set(points)) == last + 1


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("score-track: 0-20", "Give 'rim: 8mm'"),
        ("rim: 9mm\nscore-track: 0-99", "100 numbers do not fit"),
        ("score-track: 50", "Write 0-99"),
    ],
)
def test_a_score_track_that_cannot_be_printed_is_refused(studio, more, said):
    assert said in mapped(studio, more=more).refusal()


def test_a_large_map_is_split_and_loses_no_name(studio):
    rows = "".join(f"Town{n:02},{40 + n % 10 * 75},{40 + n // 10 * 100}\n" for n in range(50))
    studio.file("p.csv", "name,x,y\n" + rows)
    output = studio.part("kind: map-board\nsize: 760x480mm\nplaces: p.csv").build()
    assert len({piece["page"] for piece in output.pieces(part="things")}) >= 8
    text = output.text()
    assert all(f"Town{n:02}" in text for n in range(50))


BOARDS = {
    "field-board": {"size": "60x60mm"},
    "grid-board": {"squares": "3x3"},
    "hex-board": {"hexes": "3x3"},
    "map-board": {"space": "12mm", "path": {"spaces": 8}},
    "maze-board": {"rooms": "2x2"},
}


@pytest.mark.parametrize("kind", [kind for kind in KINDS if issubclass(KINDS[kind], Board)])
def test_every_board_takes_margins_and_boxes(studio, kind):
    def spec(**more):
        parts = {"things": {"kind": kind, **BOARDS[kind], **more}}
        return studio.spec(json.dumps({"title": "Trial", "parts": parts}))

    [bare] = spec().pieces()
    box = {"x": 0, "y": 0, "width": "50%", "height": "10mm", "fill": "#ff0000", "text": "Key"}
    margin = {"margin": {"top": "20mm", "right": "30mm"}, "margin-colour": "#0000ff"}
    [piece] = spec(**margin, boxes={"key": box}).pieces()
    assert (piece.width, piece.height) == pytest.approx((bare.width + 30, bare.height + 20))
    assert words_on(piece.art).split() == [*words_on(bare.art).split(), "Key"]
    output = studio.build()
    [placed] = output.pieces(part="things")
    assert colour_at(output, placed, 0.04, 0.04) == RED
    assert colour_at(output, placed, 0.95, 0.6) == BLUE
