"""Mazes that are mended because plain drawing would be too slow."""

from collections import Counter
from random import Random

import pytest
from maze_oracle import Crossing, Escape, has_style

import pnp
from pnp.layouts.generator import Request
from pnp.mechanisms.wall_maze import sources
from pnp.mechanisms.wall_maze.draft import MazeDraft, Target
from pnp.mechanisms.wall_maze.wall_moves import MOVERS
from pnp.spec.values import Span

STYLES = ("pillars", "scatter", "maze", "symmetric")


def generator(game):
    return game._resolved.mechanism.generator


def square(side, players=4, span=2):
    middle = (side + 1) // 2
    doors = {
        "north": (middle, 1),
        "south": (middle, side),
        "east": (side, middle),
        "west": (1, middle),
    }
    return Crossing((side, side), span, players, doors)


@pytest.fixture
def menders(monkeypatch):
    """Grows by one whenever a search turns to mending."""
    made, real = [], sources.Mender
    monkeypatch.setattr(sources, "Mender", lambda *args: made.append(args) or real(*args))
    return made


@pytest.mark.parametrize(
    ("style", "count"),
    [
        ("pillars", 7),
        ("pillars", 16),
        ("pillars", 22),
        ("scatter", 16),
        ("maze", 16),
        ("symmetric", 16),
    ],
)
def test_every_change_keeps_the_count_the_style_and_the_true_steps(style, count):
    board, random = square(5), Random(1)
    game = board.game(count)
    goal = generator(game).goal
    draft, seen = MazeDraft(goal, MOVERS[style](goal.grid, count)), set()
    while not draft.deal(random, Target(0, Span(19, 19), 19)):
        pass
    for turn in range(300):
        draft.change(random, draft.cost + random.choice((0, 50, 50)))
        walls = [goal.grid.wall_names[wall] for wall in draft.mover.walls]
        seen.add(frozenset(walls))
        assert len(set(walls)) == count
        assert has_style(style, board.size, walls)
        if turn % 20 == 19:
            steps = board.confirm(pnp.check(game, {"walls": walls}).record())
            assert draft.steps == [steps[seat] for seat in ("north", "east") if steps[seat]]
    assert len(seen) > 20


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("side", "players", "steps"), [(7, 4, 38), (15, 4, 90)])
def test_rare_lengths_are_built(style, side, players, steps, menders):
    board = square(side, players)
    game = board.game((side - 1) ** 2)
    for layout in pnp.generate(game, 2, seed=1, style=style, steps=steps):
        assert set(board.confirm(layout.record()).values()) == {steps}
        assert len(set(layout.fields["walls"])) == (side - 1) ** 2
        assert has_style(style, board.size, layout.fields["walls"])
    assert menders


def test_the_largest_board_gets_fair_mazes():
    board = square(26)
    for layout in pnp.generate(board.game(625), 2, seed=1, style="maze", tolerance=0):
        assert len(set(board.confirm(layout.record()).values())) == 1
        assert has_style("maze", board.size, layout.fields["walls"])


def test_walls_too_dense_to_draw_are_mended_and_graded():
    board = square(14)
    game = board.game(250, style="scatter")
    for layout in pnp.generate(game, 2, seed=1, difficulty="hard"):
        board.confirm(layout.record())
        assert (layout.fair, layout.grade) == (True, "hard")


def test_common_requests_are_never_mended(menders):
    for style in STYLES:
        assert len(list(pnp.generate("labyrintus", 30, seed=1, style=style))) == 30
    assert not menders


def test_a_seed_gives_the_same_mended_layouts():
    def codes(seed):
        return [each.code for each in pnp.generate("labyrintus", 3, seed=seed, steps=35)]

    assert codes(1) == codes(1) != codes(2)


@pytest.mark.parametrize(
    ("players", "side", "lengths"),
    [(2, 6, range(12, 17, 2)), (3, 8, range(16, 25, 2)), (4, 10, range(20, 31, 2))],
)
def test_caves_are_spread_evenly_over_their_detours(players, side, lengths):
    game, cave = pnp.load("cavern-conundrum", players=players), Escape((side, side))
    layouts = list(pnp.generate(game, 150, seed=1, tries=1))
    found = Counter(cave.confirm(layout.record()) for layout in layouts)
    assert sorted(found) == list(lengths)
    assert min(found.values()) > 150 / len(lengths) / 2
    assert len({layout.grade for layout in layouts}) == 3


@pytest.mark.parametrize(("steps", "found"), [(18, {18}), (40, {40}), ((23, 28), {24, 26, 28})])
def test_steps_overrule_the_detour(steps, found):
    layouts = pnp.generate(pnp.load("cavern-conundrum", players=4), 15, seed=1, steps=steps)
    assert {Escape((10, 10)).confirm(layout.record()) for layout in layouts} == found


@pytest.mark.parametrize("settings", [{"setup.detour": "0%"}, {"setup.walls": 2}])
def test_without_a_detour_or_the_walls_for_one_caves_are_plain_draws(settings):
    game = pnp.load("cavern-conundrum", players=4, settings=settings)
    steps = [each.proof["routes"][0]["steps"] for each in pnp.generate(game, 40, seed=1)]
    assert steps.count(18) > 30


def test_a_detour_stops_at_what_the_walls_can_make():
    game = pnp.load("cavern-conundrum", players=2, settings={"setup.detour": "300%"})
    layouts = pnp.generate(game, 3, seed=1, difficulty="hard")
    assert all(16 <= Escape((6, 6)).confirm(layout.record()) <= 24 for layout in layouts)


def test_a_detour_works_between_doorways():
    board = square(7)
    layouts = pnp.generate(board.game(36, detour="40%", style="scatter"), 20, seed=1)
    found = [set(board.confirm(layout.record()).values()) for layout in layouts]
    assert {steps for [steps] in found} == {17, 19, 21}


def test_a_detour_must_be_a_percentage():
    with pytest.raises(pnp.InputError, match="not a percentage"):
        pnp.load("cavern-conundrum", settings={"setup.detour": 8})


def test_an_odd_cave_is_refused_by_parity():
    with pytest.raises(pnp.RefusedError, match=r"exactly 25 steps.*in pairs.*--steps 24-26"):
        list(pnp.generate(pnp.load("cavern-conundrum", players=4), 1, steps=25))


def test_parity_refuses_fairness_only_where_it_is_fixed():
    doors = {"north": (2, 1), "south": (2, 4), "east": (5, 2), "west": (1, 2)}
    with pytest.raises(pnp.RefusedError, match="No layout is fair"):
        list(pnp.generate(Crossing((5, 4), 1, 4, doors).game(8), 1))
    for span, tolerance, south in ((1, 1, (2, 4)), (2, 0, (3, 4))):
        board = Crossing((5, 4), span, 4, {**doors, "south": south})
        [layout] = pnp.generate(board.game(8), 1, seed=1, tolerance=tolerance)
        board.confirm(layout.record(), tolerance)
        assert layout.fair


@pytest.mark.parametrize(
    ("walls", "style"), [(0, "scatter"), (0, "pillars"), (4, "symmetric"), (36, "maze")]
)
def test_a_hopeless_request_ends_with_advice(walls, style):
    game = square(7).game(walls)
    with pytest.raises(
        pnp.RefusedError, match=r"no new layout in 4,000 tries.*change setup\.walls"
    ):
        list(pnp.generate(game, 1, seed=1, style=style, steps=150, tries=4000))


def test_mending_reaches_every_maze_of_a_small_board():
    cave = generator(square(3, players=2, span=1).game(4))
    draw, random = cave.sampler(Request("maze", steps=Span(8, 8))), Random(1)
    drawn = {frozenset(each.fields["walls"]) for _ in range(5000) if (each := draw(random))}
    mender = sources.Mender(cave._maker("maze"), [Target(0, Span(8, 8), 8)])
    mazes = filter(None, (mender(random) for _ in range(5000)))
    assert {frozenset(cave.grid.wall_names[wall] for wall in maze[0]) for maze in mazes} == drawn
    assert len(drawn) > 5
