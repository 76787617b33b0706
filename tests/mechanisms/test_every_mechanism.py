"""What holds for the layouts of every built-in game, at every player count."""

import copy
import json
from functools import cache
from random import Random

import pytest
import yaml

import pnp
from pnp.game.source import built_in_games

#: Each game's own fields and its proof, as they are published.
PUBLISHED = {
    "labyrintus": (["walls"], "routes"),
    "cavern-conundrum": (["walls"], "routes"),
    "jalabyrinth": (["heights"], "witness"),
    "lvn-de-novo": (["role", "host", "stones", "guests"], "witness"),
    "laser-mummies": (["north", "south"], "witness"),
}
#: The quickest to draw and to grade, where there is much to choose.
STYLES = {"labyrintus": "symmetric"}
LABELS = ("style", "grade")

load = cache(pnp.load)
TABLES = [
    (name, n) for name in PUBLISHED for n in load(name)._resolved.context.player_range.numbers()
]
every_game = pytest.mark.parametrize("name", PUBLISHED)
every_table = pytest.mark.parametrize(("name", "players"), TABLES)


def plain(layout):
    return json.loads(json.dumps(layout.record(), allow_nan=False))


def unlabelled(record):
    return {key: value for key, value in record.items() if key not in LABELS}


def records(result):
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def draw(name, players, count=3, seed=1):
    game = load(name, players=players)
    return [plain(each) for each in pnp.generate(game, count, seed=seed, style=STYLES.get(name))]


drawn = cache(draw)


def sample(name):
    return copy.deepcopy(drawn(name, load(name).players)[0])


def style_of(name):
    return ("--style", STYLES[name]) if name in STYLES else ()


def drawing(name, players):
    return "layout", name, "--players", players, "-n", 3, "--seed", 1, *style_of(name)


def test_no_game_is_left_out():
    assert set(PUBLISHED) == {name for name in built_in_games() if load(name).has_layouts}


@every_table
def test_a_record_has_the_published_fields(name, players):
    own, proof = PUBLISHED[name]
    for record in drawn(name, players):
        assert list(unlabelled(record)) == [
            *("format", "game", "board", "players", "code", *own),
            *("legal", "solvable", "fair", "problems", proof),
        ]
        assert (record["format"], record["game"], record["players"]) == (1, name, players)
        assert [type(side) for side in record["board"]] == [int, int]
        assert record["legal"] is record["solvable"] is record["fair"] is True
        assert record["problems"] == []
        if proof == "witness":
            assert [type(each) for each in record[proof].values()] == [dict, dict]
        else:
            assert all(list(route)[:3] == ["seat", "steps", "path"] for route in record[proof])


@every_table
def test_a_seed_gives_the_same_layouts_and_a_longer_run_begins_with_a_shorter(name, players):
    three = drawn(name, players)
    assert len({record["code"] for record in three}) == 3
    assert draw(name, players, 2) == three[:2] != draw(name, players, 2, seed=2)


@every_table
def test_a_record_its_fields_and_its_code_are_judged_alike(name, players):
    game = load(name, players=players)
    for record in drawn(name, players):
        fields = {key: record[key] for key in PUBLISHED[name][0]}
        untrue = record | {"legal": False, "solvable": None, "code": "stale"}
        for form in (record, fields, untrue, record["code"], record["code"].lower()):
            assert plain(pnp.check(game, form, fair=True)) == unlabelled(record)
        assert plain(pnp.check(load(name), record)) == unlabelled(record)


@every_table
def test_the_terminal_sketch_is_read_back(run, name, players):
    shown = run(*drawing(name, players), "--routes").stdout
    assert shown.isascii()
    checked = records(run("check", name, "-", "--json", "--fair", input=shown))
    assert checked == [unlabelled(record) for record in drawn(name, players)]


@every_table
def test_a_code_rebuilds_the_whole_record(run, name, players):
    record = drawn(name, players)[0]
    options = "--players", players, "--code", record["code"].lower(), *style_of(name)
    assert records(run("layout", name, *options, "--json")) == [record]


@every_game
@pytest.mark.parametrize("suffix", ["yaml", "json", "jsonl"])
def test_saved_layouts_are_checked_and_rebuilt(run, tmp_path, name, suffix):
    # The fewest players are never the default, if there is a choice.
    players, file = load(name)._resolved.context.player_range.least, tmp_path / f"round.{suffix}"
    wanted = drawn(name, players)
    assert records(run(*drawing(name, players), "--json", "--out", file)) == wanted
    checked = run("check", name, file, "--fair", "--json")
    assert records(checked) == [unlabelled(record) for record in wanted]
    assert checked.stderr == "3 of 3 layouts passed.\n"
    assert records(run("layout", name, "--from", file, "--json")) == wanted


@every_table
def test_every_other_game_refuses_its_code(name, players):
    for other in PUBLISHED.keys() - {name}:
        with pytest.raises(pnp.InputError) as caught:
            pnp.check(load(other), drawn(name, players)[0]["code"])
        assert [problem.kind for problem in caught.value.problems] == ["code-mechanism"]


@every_game
@pytest.mark.parametrize("board", [[3, 4], "3x4", "big", [7, 7, 7], [], 0, {"a": 1}], ids=str)
def test_a_layout_for_another_board_is_illegal(name, board):
    record = plain(pnp.check(load(name), sample(name) | {"board": board}))
    assert [problem["kind"] for problem in record["problems"]] == ["board"]
    assert [record[key] for key in ("legal", "code", "solvable", "fair")] == [False, *[None] * 3]
    assert PUBLISHED[name][1] not in record


@every_game
def test_the_board_may_be_written_in_other_ways(name):
    record = sample(name)
    across, down = record["board"]
    for board in (None, f"{across}x{down}", f"{across} × {down}", [float(across), str(down)]):
        assert pnp.check(load(name), record | {"board": board}).code == record["code"]


@every_game
@pytest.mark.parametrize("players", [1, 9, "many", [2], True], ids=str)
def test_a_player_count_that_the_game_does_not_take_is_refused(name, players):
    with pytest.raises(pnp.InputError, match=r"players: .* Give a whole number, 2 to"):
        pnp.check(load(name), sample(name) | {"players": players})


@pytest.mark.parametrize("name", ["labyrintus", "lvn-de-novo", "laser-mummies"])
def test_a_count_gives_its_numbers(name):
    record = sample(name)
    pieces = record.get("walls") or record.get("stones") or record.get("north", {}).get("footmen")
    expected = len(pieces)
    pieces.pop()
    [problem] = plain(pnp.check(load(name), record))["problems"]
    assert [problem[key] for key in ("kind", "count", "expected")] == [
        "count",
        expected - 1,
        expected,
    ]


@every_game
def test_an_unknown_style_is_refused_where_it_was_given(run, name):
    record = sample(name)
    for source in ([], ["--code", record["code"]]):
        result = run("layout", name, "--style", "tartan", *source)
        assert (result.exit_code, result.stdout) == (2, "")
        assert "There is no style 'tartan'" in result.stderr
    saved = run("layout", name, "--from", "-", input=json.dumps(record | {"style": "tartan"}))
    assert saved.exit_code == 2
    assert "stdin:1:1: There is no style 'tartan'" in saved.stderr


@every_game
def test_a_tolerance_is_refused_unless_it_has_an_effect(run, name):
    exit_code = 2 if name in ("jalabyrinth", "lvn-de-novo") else 0
    for command in (drawing(name, 2), ("check", name, sample(name)["code"])):
        result = run(*command, "--tolerance", 99)
        assert result.exit_code == exit_code
        assert ("Leave out --tolerance" in result.stderr) == bool(exit_code)
    with pytest.raises(pnp.InputError, match="tolerance"):
        pnp.check(load(name), sample(name), tolerance=-1)


def test_a_negative_seed_is_not_taken_for_its_positive():
    with pytest.raises(pnp.InputError, match="The seed is -1"):
        pnp.generate(load("labyrintus"), seed=-1)


def nested(depth):
    return [nested(depth - 1)] if depth else 1


ODD = [
    *(None, True, False, 0, -1, 7, 0.5, 10**30, -(10**400), 1e308, float("nan"), float("inf")),
    *("", " ", "x", "a1", "z999", "a0", "²", "٣", "\x00", "\ud800", "9" * 5000, "a1-b1 " * 300),
    *([], [None], [[]], [[], []], [1, 2], [[1, 2]] * 40, ["a1", ["b1"]], nested(30), nested(300)),
    *({}, {"a": 1}, {"x": [], "y": {}}, {"portal": {"portal": 1}}, [{"a1": "b1"}]),
]


def spoilt(record, random):
    """The record with one value, at any depth, replaced, removed or repeated."""
    holder, key = record, random.choice([*record, "style", "gaps", "mummies"])
    while isinstance(holder, list) or key in holder:
        inner = holder[key]
        if not (isinstance(inner, dict | list) and inner and random.random() < 0.7):
            break
        holder, key = (
            inner,
            random.choice([*inner] if isinstance(inner, dict) else range(len(inner))),
        )
    change = random.random()
    if change < 0.15:
        holder.pop(key) if isinstance(holder, list) else holder.pop(key, None)
    elif change < 0.25 and isinstance(holder, list):
        holder += holder[key : key + 1] * random.choice((1, 50))
    else:
        holder[key] = json.loads(json.dumps(random.choice(ODD)))
    return record


def outcome(game, written):
    """Every fault must be told in words that a terminal can show."""
    try:
        layout = pnp.check(game, written, fair=True)
    except pnp.InputError as error:
        assert error.problems and all(0 < len(p.text.encode()) < 400 for p in error.problems)
        return "refused"
    assert plain(layout)["legal"] == (layout.code is not None)
    assert bool(layout.fair) != bool(layout.problems)
    assert all(0 < len(problem.text.encode()) < 600 for problem in layout.problems)
    return "legal" if layout.legal else "illegal"


@every_game
def test_a_malformed_record_gets_a_verdict_or_a_clear_error(name):
    random, outcomes, whole = Random(1), set(), sample(name)
    kept = ("format", "board", "players", "code", *PUBLISHED[name][0])
    for _ in range(200):
        record = copy.deepcopy({key: whole[key] for key in kept})
        for _ in range(random.choice((1, 1, 3))):
            record = spoilt(record, random)
        text = json.dumps(record)
        # A comment makes it YAML, in which every value arrives as text.
        outcomes.add(outcome(load(name), random.choice((record, text, f"{text} # mine"))))
    assert outcomes == {"refused", "illegal", "legal"}


@every_game
def test_values_that_only_python_can_give_are_survived(name):
    loop = []
    loop += [loop, loop]
    for key in ("format", "board", "players", *PUBLISHED[name][0]):
        for value in (10**5000, [[10**5000, 1]], {10**5000: 1}, loop, b"a1", {1.5}, object()):
            assert outcome(load(name), sample(name) | {key: value}) != "legal"
    assert outcome(load(name), sample(name) | {7: 7, None: None}) == "legal"


@every_game
def test_a_damaged_sketch_gets_a_verdict_or_a_clear_error(run, name):
    shown = run("layout", name, "--code", sample(name)["code"], *style_of(name)).stdout
    random, outcomes = Random(1), set()
    scraps = [*"aHoz019-|+ \t\n#:,[]{}'*²٣\x00\ud800", "9" * 30, ""]
    for _ in range(60):
        text = shown
        for _ in range(random.choice((1, 2, 8))):
            at = random.randrange(len(text) + 1)
            text = text[:at] + random.choice(scraps) + text[at + random.choice((0, 1, 9, 200)) :]
        outcomes.add(outcome(load(name), text))
    assert "legal" in outcomes and len(outcomes) > 1


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_record_holds_only_plain_values(name):
    [layout] = pnp.generate(name, seed=1)
    assert yaml.safe_load(yaml.safe_dump(layout.record())) == json.loads(
        json.dumps(layout.record())
    )
