"""What a designer types: specs with slips, edited maps, damaged layouts and old codes."""

import copy
import json
from pathlib import Path
from random import Random

import pytest
from random_setups import SHAPES, Trial, board_of, random_trial

import pnp

STORED = Path(__file__).parents[2] / "stored" / "format-1" / "placement"
_ROWS = [{"name": "ruby", "worth": 3, "hue": "red"}, {"name": "jet", "worth": 1, "hue": "black"}]
_JUNK = [None, "", "x", -1, 0, 10**12, 2.5, True, [], {}, [[]], ["a1", "a1"], {"a1": None}]
_JUNK += ["rim", "row", "z99", "a1-b1", "9-1", "walls", "board", [{"a": 1}], {"a1": ["ruby"]}]


def spec_of(shape="squares", rows=_ROWS, rocks=2, **setup):
    parts = {
        "board": board_of(shape, 3, 3),
        "rocks": {"kind": "token", "count": rocks},
        "gems": {"kind": "token", "data": rows},
    }
    place = {"rocks": {}, "gems": {"on": ["rocks", "rim"]}}
    if shape == "maze":
        parts["walls"], place["walls"] = {"kind": "wall", "style": "flat", "count": 2}, {}
    return {"parts": parts, "setup": {"place": place, **setup}}


def damaged(value, random):
    """A copy with one value, at any depth, replaced by junk."""
    value = holder = copy.deepcopy(value)
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.85):
            holder[key] = random.choice(_JUNK)
            return value
        holder = holder[key]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("{apart: rock}", "Did you mean 'rocks'"),
        ("{apart: d9}", "d9 is not on the board"),
        ("{apart: gems, alike: hew}", "no column 'hew'"),
        ("{count: gems, add: hue, is: 3}", "whole numbers"),
        ("{near: gems}", "needs 'to'"),
        ("{apart: gems, size: 2}", "'size' means nothing to 'apart'"),
        ("{apart: gems, near: rocks}", "exactly one of these keys"),
        ("{count: gems, in: rim, each: row, is: 1}", "not both"),
        ("{count: gems, is: 3-1}", "not a range"),
        ("{symmetry: quarter-turn, of: gems}", "does not fit this board"),
    ],
)
def test_a_slip_in_a_rule_is_reported_at_its_line(tmp_path, run, rule, words):
    trial = Trial(tmp_path, spec_of("pointy-hexagon", require=[{"apart": "rim"}]))
    trial.path.write_text(trial.text.replace("{apart: rim}", rule), encoding="utf-8")
    result = run("layout", trial.path)
    assert result.exit_code == 2 and words in result.stderr
    assert f"game.yaml:{trial.lines['require', 0]}:" in result.stderr


@pytest.mark.parametrize("shape", SHAPES[:3])
def test_junk_in_a_setup_gets_a_placed_error_or_a_layout(tmp_path, shape):
    random, refused = Random(shape), 0
    for seed in range(25):
        spec = random_trial(tmp_path, shape, seed, tiny=True).spec
        setup = {"mechanism": "placement", **damaged(spec["setup"], random)}
        players = {"players": len(spec["seats"])} if "seats" in spec else {}
        text = json.dumps({"title": "Junk", **players, **spec, "setup": setup}, indent=1)
        (tmp_path / "junk.yaml").write_text(text, encoding="utf-8")
        try:
            assert next(pnp.generate(tmp_path / "junk.yaml", seed=1, tries=1)).fair
        except pnp.InputError as error:
            assert all(problem.place and problem.place.line for problem in error.problems), text
            refused += 1
        except pnp.RefusedError as error:
            assert error.problems[0].kind in ("impossible", "exhausted")
    assert refused > 10


def test_junk_in_a_layout_or_a_map_gets_a_verdict_or_an_error(tmp_path, run):
    trial, random = Trial(tmp_path, spec_of("maze")), Random(1)
    layout = next(pnp.generate(trial.game, seed=1))
    drawn = run("layout", trial.path, "--code", layout.code).stdout
    forms = [damaged(layout.fields, random) for _ in range(300)]
    for at in random.choices(range(len(drawn)), k=300):
        forms.append(drawn[:at] + random.choice(["", *"|+-/. RJ9\n"]) + drawn[at + 1 :])
    for form in forms:
        try:
            verdict = pnp.check(trial.game, form)
        except pnp.InputError as error:
            assert error.problems[0].mend, form
        else:
            assert verdict.legal != bool(verdict.problems), form
            assert not verdict.legal or trial.referee.accepts(verdict.fields["pieces"]), form


@pytest.mark.parametrize(
    ("pieces", "kind", "spaces"),
    [
        ({"rocks": ["a1", "d1"]}, "off-board", ["d1"]),
        ({"rocks": ["a1", "A1"]}, "duplicate", ["a1"]),
        ({"rocks": ["a1"]}, "count", ["a1"]),
        ({"gems": {"a1": "ruby", "c3": "opal"}}, "name", ["c3"]),
        ({"gems": {"a1": "ruby", "c3": "ruby"}}, "count", ["a1", "c3"]),
        ({"gems": {"a1": "ruby", "b2": "jet"}}, "place", ["b2"]),
        ({"rocks": ["b1", "c1"]}, "apart", ["b1", "c1"]),
    ],
)
def test_a_fault_in_a_layout_names_its_spaces(tmp_path, pieces, kind, spaces):
    trial = Trial(tmp_path, spec_of(require=[{"apart": "rocks"}]))
    good = {"rocks": ["a1", "c1"], "gems": {"a1": "ruby", "c3": "jet"}}
    [problem] = pnp.check(trial.game, {"pieces": good | pieces}).problems
    assert (problem.kind, problem.details["spaces"]) == (kind, spaces)


@pytest.mark.parametrize(
    ("shape", "typed", "rocks", "gems"),
    [
        ("squares", "1 | . r . |\n2 |.   R/J .|\n3 | RU . . |", "b1 b2", "b2 a3"),
        ("pointy-hexagon", "1 | R . |\n2 | . R/J . |\n3 | . RU |", "b1 b2", "b2 c3"),
        (
            "flat-rectangle",
            "1 | . R |\n1 | J |\n2 | . . |\n2 | R |\n3 | RU . |\n3 | . |",
            "c1 b2",
            "b1 a3",
        ),
        (
            "maze",
            "+-+-+-+\n1 | R | . J |\n+ + +--+\n2 | . R . |\n+ + + +\n3 | RU . . |\n+-+-+-+",
            "a1 b2",
            "c1 a3",
        ),
    ],
)
def test_a_typed_map_is_read_cell_by_cell(tmp_path, shape, typed, rocks, gems):
    layout = pnp.check(Trial(tmp_path, spec_of(shape)).game, typed)
    walls = {"walls": ["a1-b1", "c1-c2"]} if shape == "maze" else {}
    named = dict(zip(gems.split(), ["jet", "ruby"], strict=True))
    assert layout.fields["pieces"] == {"rocks": rocks.split(), "gems": named, **walls}


def test_a_code_outlives_new_rules_and_a_new_order_of_rows(tmp_path):
    layouts = list(pnp.generate(Trial(tmp_path / "old", spec_of()).game, 10, seed=1))
    rules = [{"count": "gems", "is": 2}]
    new = Trial(tmp_path / "new", spec_of(rows=_ROWS[::-1], require=rules))
    for layout in layouts:
        assert pnp.check(new.game, layout.code).fields == layout.fields


@pytest.mark.parametrize(
    "other",
    [
        spec_of(rocks=3),
        spec_of(rows=[_ROWS[0], {**_ROWS[1], "name": "opal"}]),
        spec_of("pointy-rectangle"),
    ],
)
def test_a_game_with_other_pieces_refuses_a_code(tmp_path, other):
    code = next(pnp.generate(Trial(tmp_path / "one", spec_of()).game, seed=1)).code
    with pytest.raises(pnp.InputError, match="is for other pieces or another board"):
        pnp.check(Trial(tmp_path / "other", other).game, code)


@pytest.mark.parametrize("shape", [*SHAPES, "map", "path"])
def test_stored_codes_open_as_the_layouts_stored_beside_them(shape):
    game = pnp.load(STORED / f"{shape}.yaml")
    lines = (STORED / f"{shape}.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 3
    for record in map(json.loads, lines):
        assert pnp.check(game, record["code"]).fields["pieces"] == record["pieces"]
        assert pnp.check(game, record).code == record["code"]
