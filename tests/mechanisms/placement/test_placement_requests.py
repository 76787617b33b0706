"""Requests that are tight, impossible or beyond a search."""

from collections import Counter
from random import Random

import pytest
from random_setups import Trial, board_of

import pnp
from pnp.layouts.generator import Request


def trial_of(folder, size, pieces, shape="squares", **setup):
    """`pieces` has each part's count, or its rows."""
    parts = {"board": board_of(shape, size, size)}
    for key, many in pieces.items():
        kind = {"kind": "wall", "style": "flat"} if key == "walls" else {"kind": "token"}
        parts[key] = {**kind, "count" if isinstance(many, int) else "data": many}
    setup = {"place": {key: {} for key in pieces}, **setup}
    return Trial(folder, {"parts": parts, "setup": setup})


def refusal(trial, count=1, **options):
    with pytest.raises(pnp.RefusedError) as caught:
        list(pnp.generate(trial.game, count, seed=1, **options))
    return caught.value.problems[0]


def route(**keys):
    return {"routes": {"way": {"from": "a1", **keys}}}


_COINS = [{"name": "penny", "count": 3, "worth": 1}, {"name": "pound", "count": 2, "worth": 5}]
_LETTERS = "pqrst"


@pytest.mark.parametrize(
    ("pieces", "setup", "reason"),
    [
        ({"rocks": 17}, {}, "need 17 spaces, and can have only 16"),
        ({"rocks": 9, "gems": 8}, {}, "rocks and gems need 17 spaces"),
        ({"rocks": 13}, {"place": {"rocks": {"on": "rim"}}}, "only 12"),
        ({"rocks": 9}, {"require": [{"apart": "rocks"}]}, "at most 8 of their 9"),
        ({"rocks": 9}, {"require": [{"count": "rocks", "each": "row", "is": 2}]}, "take only 8"),
        (
            {"coins": _COINS},
            {"require": [{"count": "coins", "add": "worth", "each": "row", "is": "4-6"}]},
            "at most 13",
        ),
        ({"rocks": 5}, {"require": [{"symmetry": "mirror", "of": "rocks"}]}, "no 5 of the places"),
        ({"rocks": 7}, {"require": [{"clusters": "rocks", "size": 3}]}, "7 cannot be divided"),
        ({"rocks": 1}, {"solve": route(to="d4", steps="1-5")}, "at least 6 steps"),
        ({"rocks": 3}, {"solve": route(to="d4", steps=7)}, "an even number of steps, not 7"),
        ({"walls": 10}, {"shape": "maze", "solve": {"connected": "yes"}}, "at most 9 walls"),
    ],
)
def test_counting_refutes_the_usual_impossible_requests(tmp_path, pieces, setup, reason):
    problem = refusal(trial_of(tmp_path, 4, pieces, **setup))
    assert problem.kind == "impossible" and reason in problem.message
    assert problem.place.line == problem.details["line"] > 1


def test_a_route_from_pieces_with_nowhere_to_stand_is_refused(tmp_path):
    place, solve = {"rocks": {"on": "a1", "not-on": "rim"}}, route(to="d4", steps=2)
    solve["routes"]["way"]["from"] = "rocks"
    assert (
        refusal(trial_of(tmp_path, 4, {"rocks": 1}, place=place, solve=solve)).kind == "impossible"
    )


def test_a_search_that_fails_names_the_rules_and_claims_no_proof(tmp_path):
    harmless = {"count": "rocks", "in": "rim", "is": "0-2"}
    rules = [harmless, {"apart": "rocks", "steps": 3}, {"near": "rocks", "to": "rocks"}]
    trial = trial_of(tmp_path, 5, {"rocks": 2}, require=rules)
    problem = refusal(trial, tries=3)
    assert problem.kind == "exhausted" and "may still exist" in problem.mend
    named = [f"game.yaml:{trial.lines['require', i]} " in problem.mend for i in range(3)]
    assert not named[0] and any(named)


_CORNER = [f"{column}{row}" for column in "abcd" for row in "1234"]
_TIGHT = {
    "a Latin square": (
        5,
        {"letters": [{"name": letter, "count": 5} for letter in _LETTERS]},
        {
            "groups": {each: {"part": "letters", "where": {"name": each}} for each in _LETTERS},
            "require": [
                {"count": each, "each": line, "is": 1}
                for each in _LETTERS
                for line in ("row", "column")
            ],
        },
    ),
    "one great cluster": (20, {"sea": 100}, {"require": [{"clusters": "sea", "size": 100}]}),
    "a later part needs the earlier one gathered": (
        12,
        {"huts": 30, "wells": 10},
        {"require": [{"near": "huts", "to": "wells"}]},
    ),
    "a later part needs room left": (
        9,
        {"rocks": 50, "guards": 16},
        {"place": {"rocks": {}, "guards": {"on": _CORNER}}},
    ),
    "a perfect maze": (8, {"walls": 49}, {"shape": "maze", "solve": {"connected": "yes"}}),
    "a long route through a symmetric maze": (
        6,
        {"walls": 20},
        {
            "shape": "maze",
            "require": [{"symmetry": "half-turn", "of": "walls"}],
            "solve": route(to="f6", steps="16-30"),
        },
    ),
}


@pytest.mark.parametrize("name", _TIGHT)
def test_tight_rules_are_met(tmp_path, name):
    size, pieces, setup = _TIGHT[name]
    trial = trial_of(tmp_path, size, pieces, **setup)
    first, second = pnp.generate(trial.game, 2, seed=1)
    assert all(trial.referee.accepts(layout.fields["pieces"]) for layout in (first, second))


def test_asking_for_more_than_exist_gives_every_one_and_then_says_so(tmp_path):
    trial = trial_of(tmp_path, 3, {"rocks": 3}, require=[{"apart": "rocks"}])
    problem = refusal(trial, 100)
    assert problem.details["found"] == len(list(trial.referee.all_layouts())) == 22
    assert "repeat" in problem.message


def test_loose_rules_are_dealt_evenly(tmp_path):
    trial = trial_of(tmp_path, 3, {"rocks": 3}, require=[{"apart": "rocks"}])
    draw, random = trial.game._resolved.needed_mechanism().generator.sampler(Request()), Random(1)
    drawn = Counter(draw(random).code for _ in range(2200))
    # Chi-squared with 21 degrees of freedom passes 47 once in a thousand samples.
    assert len(drawn) == 22 and sum((times - 100) ** 2 / 100 for times in drawn.values()) < 47


@pytest.mark.parametrize(
    ("effort", "solvable", "kinds"), [(5, None, ["unproven"]), (999, True, [])]
)
def test_a_route_search_that_runs_out_is_unproven(tmp_path, effort, solvable, kinds):
    solve = {**route(to="a1", via="gems"), "effort": effort}
    trial = trial_of(tmp_path, 5, {"gems": 3}, solve=solve)
    layout = pnp.check(trial.game, {"pieces": {"gems": ["e1", "e5", "a5"]}})
    assert (layout.legal, layout.solvable, layout.fair) == (True, solvable, solvable)
    assert [problem.kind for problem in layout.problems] == kinds
    assert layout.proof["routes"][0]["steps"] == (16 if solvable else None)


def test_steps_and_tolerance_replace_those_of_the_spec(tmp_path):
    solve = {"blocked-by": "rocks", "routes": {"way": {"from": "men", "to": "c3", "steps": 1}}}
    trial = trial_of(tmp_path, 5, {"men": 3, "rocks": 6}, solve=solve, fair=[{"route": "way"}])
    layouts = pnp.generate(trial.game, 20, seed=1, steps="3-8", tolerance=2)
    found = [trial.referee.judge(each.fields["pieces"]).lengths.values() for each in layouts]
    assert all(3 <= length <= 8 for lengths in found for length in lengths)
    assert max(max(lengths) - min(lengths) for lengths in found) == 2
