"""What the report makes of results whose truth is known."""

from collections import Counter
from random import Random

import pytest

import pnp
from pnp.engines.choosing import best
from pnp.engines.engine import HeatGrid, Side
from pnp.engines.state import GOAL, Outcome
from pnp.playtesting.findings import findings, percent
from pnp.playtesting.match import Match
from pnp.playtesting.results import Results
from pnp.playtesting.runner import Series
from pnp.playtesting.shares import Share
from pnp.spec.words import load_words


def results_of(winners, sides=((0,), (1,)), orders=((0, 1),), bots=None, offered=0, chosen=0):
    """A game for each of `winners`: a side, None for a draw, or the name of another ending."""
    engine = pnp.load("jalabyrinth")._resolved.engine()
    engine.sides = tuple(Side("ABCD"[n], seats) for n, seats in enumerate(sides))
    engine.seats = tuple("wxyz"[: sum(map(len, sides))])
    engine.kinds, engine.heat_grid = ("dig",), HeatGrid("abc", "12")
    series = Series(len(engine.seats), bots or ("greedy",) * len(engine.seats), 0)
    results = Results("trial", engine, series)
    for number, winner in enumerate(winners):
        is_win = isinstance(winner, int)
        outcome = Outcome(winner, GOAL) if is_win else Outcome(None, winner or "drawn")
        counts = Counter(dig=2), Counter(dig=offered), Counter(dig=chosen), Counter({(2, 0): 1})
        results.add(Match(outcome, orders[number % len(orders)], 10 + number % 3, 1, *counts, None))
    return results


def told(results):
    return "\n".join(f"{verdict}: {text}" for verdict, text in findings(results, load_words()))


def test_the_interval_is_wilsons():
    assert Share(204, 400).record() == {"wins": 204, "share": 0.51, "low": 0.461, "high": 0.559}
    assert Share(0, 10).interval() == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("wins", "balanced"), [(179, False), (180, True), (220, True), (221, False)]
)
def test_balanced_means_the_whole_interval_is_within_ten_points(wins, balanced):
    assert Share(wins, 400).is_balanced(2) is balanced


@pytest.mark.parametrize(
    ("first", "second", "says"),
    [
        (204, 196, "fine: Seats: balanced"),
        (7, 3, "note: Seats: too few games to tell"),
        (230, 170, "note: Seats: slightly uneven. Of the 400 games won, A took 57%"),
        (100, 300, "problem: Seats: unbalanced. Of the 400 games won, B took 75% (71% to 79%)"),
    ],
)
def test_bias_is_told_from_noise(first, second, says):
    assert says in told(results_of([0] * first + [1] * second))


def test_an_even_game_of_four_is_called_uneven_one_time_in_twenty_at_most():
    random, four = Random(1), [(0,), (1,), (2,), (3,)]
    results, alarms = results_of([0] * 400, four, [(0, 1, 2, 3)]), 0
    for _ in range(400):
        results.wins = Counter(random.choices(range(4), k=400))
        alarms += "Seats: balanced" not in told(results)
    assert alarms <= 26


def test_draws_are_not_taken_for_bias():
    text = told(results_of([0] * 150 + [1] * 150 + [None] * 200 + ["unfinished"]))
    assert "fine: Seats: balanced" in text
    assert "problem: 40% of games are drawn" in text
    assert "problem: <1% of games were still going" in text
    assert "problem: Only 60% of games end in a win" in text


def test_an_edge_for_the_opener_shows_though_the_seats_are_even():
    text = told(results_of([0, 1] * 200, orders=[(0, 1), (1, 0)]))
    assert "Seats: balanced" in text
    assert "Turn order: unbalanced. Of the 400 games won, first to play took 100%" in text


def test_partners_share_their_sides_wins():
    record = results_of([0, 0, 1, None], [(0, 2), (1, 3)], [(1, 2, 3, 0)]).record()
    assert [(seat["seat"], seat["wins"], seat["share"]) for seat in record["seats"]] == [
        ("w", 2, 0.5),
        ("x", 1, 0.25),
        ("y", 2, 0.5),
        ("z", 1, 0.25),
    ]
    assert (record["draws"], record["first_player"]["wins"]) == (1, 1)
    assert record["endings"] == {"goal": 3, "drawn": 1}
    assert record["heat"] == [[0, 0, 4], [0, 0, 0]]
    assert record["turns"] == {"mean": 10.8, "median": 10.5, "least": 10, "most": 12}


def test_an_action_is_not_worth_taking_only_if_it_was_often_on_offer():
    assert "never found 'dig' worth taking, in 500" in told(results_of([0] * 10, offered=50))
    assert "dig" not in told(results_of([0] * 10, offered=5))
    assert "dig" not in told(results_of([0] * 10, offered=50, chosen=2))


def test_mixed_bots_are_not_passed_off_as_a_fact_about_the_seats():
    assert "compare the bots" in told(results_of([0], bots=("search", "greedy")))


def test_a_rare_thing_is_not_rounded_away():
    assert [percent(part) for part in (0, 0.001, 0.5, 0.999, 1)] == [
        "0%",
        "<1%",
        "50%",
        ">99%",
        "100%",
    ]


def test_ties_are_broken_at_random():
    picks = Counter(best("abcd", lambda x: x != "c", Random(seed)) for seed in range(90))
    assert set(picks) == set("abd")
