"""Deployments: what is generated, what is refused, codes, and the command line."""

import json

import pytest
from districts_referee import IllegalError, replay

import pnp

GAME = "lvn-de-novo"
OUTER = {f"{column}{row}" for column in "abcghi" for row in "123789"}
SMALL = {"role": "attack", "host": "a1", "stones": "b2 c3 g1 a9 i9", "guests": ["e4"]}


def records(result):
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def with_setup(players=2, **options):
    settings = {f"setup.{name.replace('_', '-')}": value for name, value in options.items()}
    return pnp.load(GAME, players=players, settings=settings)


def assert_both_win(record, limit=6):
    for side in ("host", "guests"):
        game = replay(record, side)
        assert game.result == (side, record["witness"][side]["by"])
        assert game.turn == len(record["witness"][side]["turns"]) <= limit


@pytest.mark.parametrize("role", ["attack", "defence"])
@pytest.mark.parametrize("players", range(2, 7))
def test_layouts_are_legal_and_the_referee_accepts_both_wins(run, players, role):
    options = ["--players", players, "--style", role, "--seed", 3, "-n", 6, "--json"]
    drawn = records(run("layout", GAME, *options))
    assert len({record["code"] for record in drawn}) == 6
    for record in drawn:
        army, guests = [record["host"], *record["stones"]], record["guests"]
        assert (record["role"], record["players"], record["board"]) == (role, players, [9, 9])
        assert (len(record["stones"]), len(guests)) == (5 * (players - 1), players - 1)
        assert len({*army, *guests}) == len(army + guests)
        assert "e5" not in record["stones"]
        attackers, defenders = (army, guests) if role == "attack" else (guests, army)
        assert OUTER.issuperset(attackers) and OUTER.isdisjoint(defenders)
        assert_both_win(record)
    lines = "".join(json.dumps(record) + "\n" for record in drawn)
    assert records(run("check", GAME, "-", "--json", "--fair", input=lines)) == drawn


def test_the_referee_rejects_a_witness_that_skips_an_action():
    record = pnp.check(GAME, SMALL).record()
    record["witness"]["host"]["turns"][0].pop()
    with pytest.raises(IllegalError, match="an action is left"):
        replay(record, "host")


def test_both_roles_are_drawn():
    roles = {layout.fields["role"] for layout in pnp.generate(GAME, 8, seed=1)}
    assert roles == {"attack", "defence"}


def test_a_host_walled_in_by_stones_is_still_proved():
    stones = [f"{c}{r}" for c in "def" for r in range(1, 10) if f"{c}{r}" not in ("e5", "d1")]
    layout = {"role": "defence", "host": "e5", "stones": stones, "guests": "a1 b1 a2 b2 c1"}
    assert_both_win(pnp.check(GAME, layout).record())


@pytest.mark.parametrize(
    ("change", "kind", "pieces"),
    [
        ({"role": "siege"}, "role", None),
        ({"stones": "b2 c3 g1 a9"}, "count", ["b2", "c3", "g1", "a9"]),
        ({"guests": "e4 e6"}, "count", ["e4", "e6"]),
        ({"guests": []}, "count", []),
        ({"host": "a1 a2"}, "count", ["a1", "a2"]),
        ({"host": "j1"}, "off-board", ["j1"]),
        ({"guests": ["e0"]}, "off-board", ["e0"]),
        ({"guests": [5]}, "off-board", ["5"]),
        ({"host": "b2"}, "shared", ["b2"]),
        ({"stones": "b2 B2 g1 a9 i9"}, "shared", ["b2"]),
        ({"host": "d1"}, "zone", ["d1"]),
        ({"stones": "b2 c3 g1 a4 f9"}, "zone", ["a4", "f9"]),
        ({"guests": "i1"}, "zone", ["i1"]),
        (
            {"role": "defence", "host": "d1", "stones": "e1 e2 e3 e4 e5", "guests": "a1"},
            "origin",
            ["e5"],
        ),
    ],
)
def test_each_kind_of_illegal_layout_is_refused(run, change, kind, pieces):
    result = run("check", GAME, "-", "--json", "--players", 2, input=json.dumps(SMALL | change))
    record = json.loads(result.stdout)
    assert result.exit_code == 1
    assert [(p["kind"], p.get("pieces")) for p in record["problems"]] == [(kind, pieces)]
    assert [record[key] for key in ("legal", "code", "solvable", "fair")] == [False, *[None] * 3]
    assert "witness" not in record


def test_every_problem_is_listed():
    layout = {"role": "attack", "host": "z9", "stones": "e5 a1 a1", "guests": "c3"}
    kinds = [problem.kind for problem in pnp.check(GAME, layout).problems]
    assert kinds == ["count", "off-board", "shared", "origin", "zone", "zone"]


def test_a_search_that_runs_out_is_unproven(run):
    result = run("check", GAME, "-", "--set", "setup.effort=5", input=json.dumps(SMALL))
    assert result.exit_code == 1
    assert "legal, but unproven" in result.stdout
    layout = pnp.check(with_setup(effort=5), SMALL)
    assert (layout.legal, layout.solvable, layout.fair) == (True, None, None)
    assert layout.proof == {"witness": {"host": None, "guests": None}}
    assert {problem.kind for problem in layout.problems} == {"unproven"}


def test_nobody_can_win_in_one_turn(run):
    layout = pnp.check(with_setup(turn_limit=1), SMALL)
    assert (layout.solvable, [p.details["side"] for p in layout.problems]) == (
        False,
        ["host", "guests"],
    )
    assert run("layout", GAME, "--set", "setup.turn-limit=1").exit_code == 1


def test_a_search_of_every_position_shows_that_a_side_cannot_win():
    # The lone guest may not strike in turn 1, and cannot enclose or outnumber the host in turn 2.
    layout = {"role": "defence", "host": "e4", "stones": "d9", "guests": "a1"}
    judged = pnp.check(with_setup(stones_per_guest=1, turn_limit=2), layout)
    assert judged.solvable is False
    assert [(p.kind, p.details["side"]) for p in judged.problems] == [("unsolvable", "guests")]
    assert judged.proof["witness"]["guests"] is None
    assert replay(judged.record(), "host").result[0] == "host"
    assert_both_win(pnp.check(with_setup(stones_per_guest=1, turn_limit=3), layout).record(), 3)


def test_the_search_of_every_position_finds_wins_too(monkeypatch):
    monkeypatch.setattr("pnp.mechanisms.districts.solver._guided", lambda *_: None)
    layout = {"role": "defence", "host": "e4", "stones": "d9", "guests": "a1"}
    assert_both_win(pnp.check(with_setup(stones_per_guest=1, turn_limit=3), layout).record(), 3)


def test_the_generator_gives_up_rather_than_emit_the_unproven(run):
    result = run("layout", GAME, "--set", "setup.effort=5", "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Found 0 of 1" in result.stderr


@pytest.mark.parametrize(
    ("code", "fields"),
    [
        ("AS9922222222KY6VWZGUA8SZ3EU9KA7MHP", ("attack", "a1", "g1 b2 c3 a9 i9", "e4")),
        (
            "AS9922222224Y3RNJGVUAKK88V83YFGWMM",
            ("defence", "e5", "d1 e1 f1 a4 i4 a6 i6 d9 e9 f9", "i9 a1"),
        ),
    ],
)
def test_stored_codes_keep_their_meaning(run, code, fields):
    [record] = records(run("layout", GAME, "--code", code.lower(), "--json"))
    stones, guests = " ".join(record["stones"]), " ".join(record["guests"])
    assert (record["role"], record["host"], stones, guests) == fields
    assert record["code"] == code
    assert run("check", GAME, code[:-4] + code[-3:]).exit_code == 2


def test_layouts_are_taken_as_people_type_them(run, write, tmp_path):
    typed = write("mine.yaml", "Role: Attack\nhost: A1\nstones: i9, a9; G1 b2 c3\nguests: e4\n")
    [record] = records(run("check", GAME, typed, "--json"))
    assert record == json.loads(json.dumps(pnp.check(GAME, SMALL).record()))
    saved = tmp_path / "saved.yaml"
    assert run("layout", GAME, "--from", typed, "--out", saved).exit_code == 0
    assert records(run("check", GAME, saved, "--json")) == [record]


def test_a_swapped_role_is_suggested_only_when_every_piece_fits_it():
    swapped = pnp.check(GAME, SMALL | {"role": "defence"}).problems
    assert ["'role: attack'" in problem.mend for problem in swapped] == [True] * 3
    [stray] = pnp.check(GAME, SMALL | {"guests": ["a2"]}).problems
    assert stray.mend == "When the host attacks, they start in the inner districts."


@pytest.mark.parametrize(
    ("guests", "said"), [([[5, 4]], "Not on the board: '[5, 4]'"), ([], "has 1 guest, not 0")]
)
def test_a_slip_among_the_guests_does_not_change_the_number_of_players(guests, said):
    [problem] = pnp.check(GAME, SMALL | {"guests": guests}).problems
    assert said in problem.message


def test_the_terminal_map_can_be_edited_and_checked(run):
    maps = run("layout", GAME, "--players", 4, "--seed", 1).stdout
    assert (
        "has 15 stones, not 14"
        in run("check", GAME, "-", input=maps.replace(" o ", " . ", 1)).stdout
    )
    mistyped = run("check", GAME, "-", input=maps.replace(" o ", " x ", 1))
    assert (mistyped.exit_code, "not a row of 9 squares" in mistyped.stderr) == (2, True)


def test_the_terminal_shows_the_board_and_the_wins(run):
    shown = run("layout", GAME, "--from", "-", "--routes", input=json.dumps(SMALL)).stdout
    assert " 1 | H . . | . . . | o . . |" in shown
    assert " 4 | . . . | . 1 . | . . . |\n 5 | . . . | . * . | . . . |" in shown
    for game in pnp.check(GAME, SMALL).proof["witness"].values():
        assert all("; ".join(turn) in shown for turn in game["turns"])


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--style", "pillars"], "attack, defence, either"),
        (["--tolerance", 1], "Leave out --tolerance"),
        (["--difficulty", "hard"], "--difficulty"),
        (
            ["--code", "AS9922222222KY6VWZGUA8SZ3EU9KA7MHP", "--style", "defence"],
            "is attack, not defence",
        ),
        (["--set", "setup.stones-per-guest=8"], "7 stones a guest or fewer"),
        (["--set", "setup.effort=99999999"], "1 to 1000000"),
        (["--set", "parts.board.blocks=9x9"], "blocks: 3x3"),
        (["--set", "parts.board.squares=18x18"], "15 squares a side or fewer"),
        (["--set", "parts.board.regions.outer.squares=a1:d4"], "overlap"),
        (["--set", "parts.board.squares=12x12"], "leave out 63 squares"),
        (
            [
                "--set",
                "parts.board.regions.outer.squares=a1",
                "--set",
                "parts.board.regions.inner.squares=b1:i9 a2:a9",
            ],
            "do not fit",
        ),
        (["--set", "players=1"], "at least one guest"),
    ],
)
def test_a_request_that_makes_no_sense_gets_a_clear_error(run, options, said):
    result = run("layout", GAME, *options)
    assert result.exit_code == 2
    assert said in result.stderr
