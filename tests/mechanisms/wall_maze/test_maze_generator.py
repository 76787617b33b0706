"""What each style draws, and what a request for layouts gets."""

import gc
import itertools
import re
import tracemalloc
from collections import Counter
from pathlib import Path
from random import Random

import networkx as nx
import pytest
from maze_oracle import Crossing, Escape, gutters, has_style, room_graph

import pnp
from pnp.layouts.generator import Request
from pnp.layouts.grades import Grades
from pnp.layouts.search import card_layouts
from pnp.mechanisms.wall_maze.style_detection import could_draw

STYLES = ("pillars", "scatter", "maze", "symmetric")


def generator(game):
    return game._resolved.mechanism.generator


def lengths(layouts):
    return [route["steps"] for layout in layouts for route in layout.proof["routes"]]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("players", (2, 3, 4))
def test_labyrintus_layouts_are_legal_solvable_fair_and_of_their_style(style, players):
    game = pnp.load("labyrintus", players=players)
    for layout in pnp.generate(game, 6, seed=players, style=style):
        record = layout.record()
        Crossing(players=players).confirm(record)
        assert record["fair"]
        assert len(set(record["walls"])) == 36
        assert has_style(style, (7, 7), record["walls"])
        assert pnp.check(game, layout).record().items() <= record.items()


@pytest.mark.parametrize("seed", range(32))
def test_any_board_doors_and_wall_count(seed):
    random, style = Random(seed), STYLES[seed % 4]
    board = Crossing.random(random, 8)
    while min(board.size) < 4 or (style == "symmetric" and len(set(board.size)) > 1):
        board = Crossing.random(random, 8)
    pillars = (board.size[0] - 1) * (board.size[1] - 1)
    count = pillars if style == "maze" else random.randint(4, pillars + 2)
    count -= count % 4 if style == "symmetric" else 0
    for layout in pnp.generate(board.game(count), 3, seed=seed, style=style, tolerance=20):
        board.confirm(layout.record(), 20)
        assert layout.fair
        assert len(set(layout.fields["walls"])) == count
        assert has_style(style, board.size, layout.fields["walls"])


@pytest.mark.parametrize(("players", "side", "walls"), [(2, 6, 16), (3, 8, 28), (4, 10, 44)])
def test_a_cave_is_sized_for_its_players(players, side, walls):
    for layout in pnp.generate(pnp.load("cavern-conundrum", players=players), 20, seed=1):
        assert (layout.board, len(layout.fields["walls"])) == ((side, side), walls)
        assert Escape((side, side)).confirm(layout.record())


@pytest.mark.parametrize("size", [(5, 5), (5, 12), (12, 5), (7, 9), (12, 12)])
@pytest.mark.parametrize("style", ["scatter", "pillars"])
def test_other_caves_wall_a_quarter_of_their_usable_gutters(size, style):
    cave = Escape(size)
    for layout in pnp.generate(cave.game(), 5, seed=1, style=style):
        assert len(layout.fields["walls"]) == len(cave.usable) // 4 + 4
        assert cave.confirm(layout.record())


def test_a_cave_in_maze_style_seals_no_room_but_the_exit():
    cave = Escape((6, 6))
    for layout in pnp.generate(cave.game(21), 10, seed=1, style="maze"):
        assert cave.confirm(layout.record())
        assert nx.number_connected_components(room_graph((6, 6), layout.fields["walls"])) == 2


def test_the_maze_style_is_uniform():
    trees = {
        frozenset(walls)
        for walls in itertools.combinations(gutters(3, 3), 4)
        if nx.is_tree(room_graph((3, 3), walls))
    }
    assert len(trees) == 192
    game = pnp.load("labyrintus", settings={"parts.board.rooms": "3x3", "setup.walls": 4})
    draw, random, each = generator(game).sampler(Request("maze", 99)), Random(1), 100
    counts = Counter(frozenset(draw(random).fields["walls"]) for _ in range(each * len(trees)))
    assert counts.keys() == trees
    # The central 99.8% of chi-squared with 191 degrees of freedom.
    assert 136 < sum((count - each) ** 2 / each for count in counts.values()) < 257


def test_a_style_is_recognised_exactly_when_it_could_have_drawn_the_walls():
    random, found = Random(1), Counter()
    grid = generator(
        pnp.load("labyrintus", settings={"parts.board.rooms": "3x3", "setup.walls": 4})
    ).grid
    for _ in range(400):
        walls = random.sample(grid.wall_names, random.choice((2, 4, 4, 4, 6)))
        for style in STYLES:
            could = could_draw(style, grid, 4, {grid.wall_by_name[name] for name in walls})
            assert could == has_style(style, (3, 3), walls)
            found[style, could] += 1
    assert len(found) == 7


def test_a_tournament_gets_thirty_layouts_of_one_length():
    layouts = list(pnp.generate("labyrintus", 30, seed=1, steps=25))
    assert len({layout.code for layout in layouts}) == 30
    assert set(lengths(layouts)) == {25}


def test_a_range_of_steps_holds_for_every_seat():
    found = lengths(pnp.generate("labyrintus", 40, seed=1, steps=(20, 23), tolerance=9))
    assert (min(found), max(found)) == (20, 23)


def test_the_tolerance_bounds_the_spread():
    layouts = pnp.generate("labyrintus", 60, seed=1, tolerance=3)
    assert {max(lengths([each])) - min(lengths([each])) for each in layouts} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("name", "players", "style"),
    [
        *(("labyrintus", players, style) for players in (2, 4) for style in STYLES),
        *(("cavern-conundrum", players, "scatter") for players in (2, 3, 4)),
    ],
)
def test_every_grade_occurs_and_harder_is_longer(name, players, style):
    game, found = pnp.load(name, players=players), []
    for grade in ("easy", "medium", "hard"):
        layouts = list(pnp.generate(game, 3, seed=1, style=style, difficulty=grade))
        assert {layout.grade for layout in layouts} == {grade}
        found.append(lengths(layouts))
    assert max(found[0]) < min(found[1]) <= max(found[1]) < min(found[2])


@pytest.mark.parametrize(
    ("sample", "cuts"),
    [
        (range(1, 10), (3, 6)),
        ([17, 19, 21, 25, 25, 25, 25, 25, 27, 29], (21, 25)),
        ([18] * 99 + [20], (18, 20)),
        ([18], (18, 20)),
    ],
)
def test_grades_are_as_near_thirds_as_the_lengths_allow(sample, cuts):
    grades = Grades.measured(sample)
    assert (grades.longest_easy, grades.longest_medium) == cuts


def test_the_documented_grades_are_the_measured_ones():
    page = (Path(__file__).parents[3] / "docs/mechanisms/wall-maze.md").read_text(encoding="utf-8")
    rows = re.findall(r"\| `([a-z-]+)` \| `(\w+)` \| (\d)[^|]*\| up to (\d+) .* (\d+) and up", page)
    assert len(rows) == 10
    for name, style, players, easy, hard in rows:
        grades = generator(pnp.load(name, players=int(players))).grades(style)
        assert (grades.longest_easy, grades.longest_medium + 1) == (int(easy), int(hard))


@pytest.mark.parametrize("name", ["labyrintus", "cavern-conundrum"])
def test_a_deck_runs_from_easy_to_hard(name):
    cards = card_layouts(generator(pnp.load(name)), 12, 1)
    assert [card.grade for card in cards] == ["easy"] * 4 + ["medium"] * 4 + ["hard"] * 4


def test_a_small_board_gives_all_its_layouts_and_then_says_how_many():
    game = pnp.load("labyrintus", settings={"parts.board.rooms": "3x3", "setup.walls": 4})
    codes = []
    with pytest.raises(pnp.RefusedError, match=r"Found 192 of 200.*3,000 tries.*repeat"):
        codes += (
            each.code
            for each in pnp.generate(game, 200, seed=1, style="maze", tolerance=99, tries=3000)
        )
    assert len(set(codes)) == len(codes) == 192


def test_a_stream_keeps_little_more_than_the_codes():
    stream = pnp.generate("labyrintus", 10**9, seed=1, style="symmetric")
    next(stream)
    tracemalloc.start()
    try:
        count = sum(1 for _ in itertools.islice(stream, 500))
        gc.collect()
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kept / count < 250
