"""Verdicts on arbitrary walls, against networkx and brute force."""

from functools import partial
from random import Random

import pytest
from maze_oracle import Crossing, Escape, fewest_by_brute_force, gutters, room_graph

import pnp


def judged(game, walls, **options):
    return pnp.check(game, {"walls": list(walls)}, **options).record()


def test_an_empty_board_takes_fifteen_steps():
    record = judged(Crossing().game(0), [])
    assert Crossing().confirm(record) == dict.fromkeys(("north", "south", "east", "west"), 15)


@pytest.mark.parametrize("seed", range(30))
def test_routes_across_any_board_are_shortest(seed):
    random = Random(seed)
    board = Crossing.random(random, 9)
    every = gutters(*board.size)
    game = board.game(len(every), allow_fewer="yes")
    for _ in range(6):
        tolerance = random.choice((0, 1, 2, 5))
        walls = random.sample(every, round(len(every) * random.uniform(0, 0.6)))
        record = judged(game, walls, tolerance=tolerance)
        steps = board.confirm(record, tolerance)
        assert sorted(record["walls"]) == sorted(walls)
        assert [p["seat"] for p in record["problems"]] == [s for s in steps if not steps[s]]


def test_the_walls_to_remove_are_the_fewest_for_each_seat_and_for_all():
    random, blocked, shared = Random(1), 0, 0
    for _ in range(40):
        board = Crossing.random(random, 4)
        every = gutters(*board.size)
        game = board.game(len(every), allow_fewer="yes")
        for _ in range(4):
            walls = random.sample(every, round(len(every) * random.uniform(0.5, 0.8)))
            record = judged(game, walls)
            if record["solvable"]:
                continue
            each = [([problem["seat"]], problem["walls"]) for problem in record["problems"]]
            for seats, remove in [*each, (board.seats, record["remove"])]:
                opened = partial(board.joined, seats=seats)
                assert set(remove) <= set(walls)
                assert opened(room_graph(board.size, set(walls) - set(remove)))
                assert len(remove) == fewest_by_brute_force(board.size, walls, opened)
            blocked += 1
            shared += len(record["remove"]) < len({w for _, remove in each for w in remove})
    assert blocked > 80
    assert shared, "no case needed the two crossings to share a breach"


@pytest.mark.parametrize("seed", range(15))
def test_the_way_out_of_any_cave_is_shortest(seed):
    random = Random(seed)
    cave = Escape((random.randint(5, 12), random.randint(5, 12)))
    game = cave.game(len(cave.usable))
    for _ in range(10):
        walls = random.sample(cave.usable, round(len(cave.usable) * random.uniform(0, 0.55)))
        cave.confirm(judged(game, [*walls, *cave.cross]))


def test_a_blocked_cave_names_the_fewest_further_walls_and_spares_the_exit_if_it_can():
    random, blocked = Random(2), 0
    for size in ((4, 4), (5, 4), (3, 6), (5, 5)):
        cave = Escape(size)
        game = cave.game(len(cave.usable))
        for _ in range(20):
            own = random.sample(cave.usable, round(len(cave.usable) * 0.6))
            record = judged(game, walls := [*own, *sorted(cave.cross)])
            if cave.confirm(record):
                continue
            remove, blocked = set(record["remove"]), blocked + 1
            assert cave.joined(room_graph(size, set(walls) - remove))
            assert len(remove) == fewest_by_brute_force(size, walls, cave.joined)
            if len(remove) == fewest_by_brute_force(size, walls, cave.joined, own):
                assert judged(game, set(walls) - remove)["solvable"]
    assert blocked > 40


def test_when_an_exit_wall_is_the_quickest_breach_a_legal_mend_is_given_too():
    cave = Escape((6, 6))
    walls = {"d6-e6", "c6-d6", "d5-d6", "f4-f5", "e4-f4", "f3-f4", *cave.cross}
    record = judged(cave.game(), walls)
    assert record["remove"] in (["e5-f5"], ["e5-e6"])
    instead = record["problems"][0]["message"].split("instead: ")[1].rstrip(".").split(", ")
    assert len(instead) == 2
    assert judged(cave.game(), walls - set(instead))["solvable"]


def test_only_seated_players_need_a_route():
    across = [f"c{row}-d{row}" for row in range(1, 8)]
    assert judged(Crossing(players=2).game(7), across)["fair"]
    record = judged(Crossing(players=3).game(7), across)
    assert [(p["kind"], p["seat"]) for p in record["problems"]] == [("cut-off", "east")]
