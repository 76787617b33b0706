"""Illegal mazes, and walls and maps as people type them."""

import json
from random import Random

import pytest
from maze_oracle import Crossing, Escape, gutters

import pnp

GAME = pnp.load("labyrintus")
CAVE = pnp.load("cavern-conundrum", players=2)
CODE = "AD77HVSFBT4GUQD9CTTAVUR6"
WALLS = pnp.check(GAME, CODE).fields["walls"]
CROSS = sorted(Escape((6, 6)).cross)
MAP = """\
     a   b   c   d   e   f   g
   +---+---+---+ N +---+---+---+
 1 |               |           |
   +   +---+---+---+   +   +---+
 2 |       |           |       |
   +---+   +---+   +---+---+   +
 3 |               |   |   |   |
   +   +---+   +   +   +   +---+
 4 W       |   |       |   |   E
   +   +---+   +---+   +   +   +
 5 |       |       |   |       |
   +---+   +---+---+   +   +   +
 6 |               |   |   |   |
   +---+   +   +---+   +   +   +
 7 |       |   |           |   |
   +---+---+---+ S +---+---+---+
"""


def kinds(layout):
    return [problem.kind for problem in layout.problems]


def typed_over(line, column, text, drawing=MAP):
    lines = drawing.split("\n")
    lines[line - 1] = (
        lines[line - 1][: column - 1] + text + lines[line - 1][column - 1 + len(text) :]
    )
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("a1-c1", "not-neighbours"),
        ("a1-b2", "not-neighbours"),
        ("c3-c3", "not-neighbours"),
        ("h1-h2", "off-board"),
        ("a1-z9", "off-board"),
        ("g1-h1", "rim"),
        ("a7-a8", "rim"),
        ("b0-b1", "rim"),
        ("a1-west", "rim"),
        ("d1-d0", "doorway"),
        ("d7-d8", "doorway"),
        ("h4-g4", "doorway"),
        ("a4-West", "doorway"),
        ("c3", "name"),
        ("wall", "name"),
        ("a1-ſouth", "name"),
        ("a1-ı1", "name"),
    ],
)
def test_a_wall_that_is_in_no_gutter(typed, kind):
    record = pnp.check(GAME, {"walls": [*WALLS[1:], typed]}).record()
    [problem] = record["problems"]
    assert (problem["kind"], problem["walls"]) == (kind, [typed])
    assert typed in problem["message"]
    assert [record[key] for key in ("legal", "code", "solvable", "fair")] == [False, *[None] * 3]
    assert "routes" not in record


@pytest.mark.parametrize(
    ("walls", "mend"), [(WALLS[2:], "Add 2."), ([*WALLS, "a1-b1"], "Remove 1."), ([], "Add 36.")]
)
def test_a_wrong_count(walls, mend):
    [problem] = pnp.check(GAME, {"walls": walls}).problems
    assert (problem.kind, problem.mend) == ("count", mend)
    assert problem.details == {"count": len(walls), "expected": 36}


def test_a_duplicate_is_found_however_it_is_spelt():
    [problem] = pnp.check(GAME, {"walls": [*WALLS, "E1 | d1"]}).problems
    assert (problem.kind, problem.details["walls"]) == ("duplicate", ["d1-e1"])


def test_every_problem_is_listed_at_once():
    layout = pnp.check(GAME, "c3-d3 d3-c3 a1-c1 y1-z1 g1-h1 d1-north oops")
    expected = ["not-neighbours", "off-board", "rim", "doorway", "name", "duplicate", "count"]
    assert kinds(layout) == expected


@pytest.mark.parametrize(
    ("walls", "expected"),
    [
        (CROSS, []),
        (CROSS[1:], ["exit"]),
        *(([*CROSS, banned], ["start"]) for banned in ("a1-b1", "a1-a2", "b1-b2", "a2-b2")),
        ([*CROSS, *Escape((6, 6)).usable[:13]], ["count"]),
        ([*CROSS, "f6-g6"], ["rim"]),
    ],
)
def test_what_is_legal_in_a_cave(walls, expected):
    assert kinds(pnp.check(CAVE, {"walls": walls})) == expected


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        ([7, 7], []),
        ("7x7", []),
        ([7.0, 7.0], []),
        ([8, 7], ["board"]),
        ("6x6", ["board"]),
        ("big", ["board"]),
    ],
)
def test_a_stated_board_must_be_the_games(board, expected):
    assert kinds(pnp.check(GAME, {"walls": WALLS, "board": board})) == expected


def test_written_verdicts_and_a_stale_code_are_ignored():
    layout = pnp.check(GAME, {"walls": WALLS[1:], "code": CODE, "legal": True, "problems": []})
    assert kinds(layout) == ["count"]


@pytest.mark.parametrize(
    "spelling",
    ["{A}-{B}", "{b} - {a}", "{a}|{b}", "{a} – {b}", "{a}/{B}", "{b} {a}", "{a}\u00a0-\u00a0{b}"],
)
@pytest.mark.parametrize("between", ["\n", ", ", "; ", " ", "  # a note\n"])
def test_walls_as_people_type_them(spelling, between):
    pairs = (wall.split("-") for wall in WALLS)
    typed = [spelling.format(a=a, b=b, A=a.upper(), B=b.upper()) for a, b in pairs]
    assert pnp.check(GAME, between.join(typed)).code == CODE
    assert pnp.check(GAME, {"walls": typed}).code == CODE


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"- {wall}\n" for wall in WALLS),
        "".join(f"* {wall}\n" for wall in WALLS),
        "".join(f"{number}. {wall}\n" for number, wall in enumerate(WALLS, 1)),
        ",".join(f'"{wall}"' for wall in WALLS),
        f"Walls: {' '.join(WALLS)}",
        f"walls:\u00a0[{', '.join(WALLS)}]",
        "walls:\n" + "".join(f"  - {wall}\n" for wall in WALLS),
        json.dumps(WALLS),
        json.dumps({"walls": [wall.split("-") for wall in WALLS]}, indent=2),
        json.dumps({"format": 1.0, "players": 4.0, "walls": WALLS}),
        f"```json\n{json.dumps({'walls': WALLS})}\n```",
        f"// Friday\n# round 2\n{json.dumps({'walls': WALLS})}",
        f"# Friday\n{CODE}\n",
        f"Code: {CODE}",
    ],
    ids=lambda text: text[:12],
)
def test_the_forms_of_a_layout_file(text):
    assert pnp.check(GAME, text).code == CODE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_files_as_windows_saves_them(write, encoding):
    text = "\r\n".join(WALLS).replace("-", "–")
    assert pnp.check(GAME, write("maze.txt", text.encode(encoding))).code == CODE


def test_a_slip_in_the_first_wall_is_named_like_any_other():
    [problem] = pnp.check(GAME, "\n".join(["d1-ee1", *WALLS[1:]])).problems
    assert problem.details["walls"] == ["d1-ee1"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "no layout here"),
        ("wals: [a1-b1]", "Did you mean 'walls'"),
        (f"code: {CODE}\nwall: [a1-b1]", "Did you mean 'walls'"),
        (f"code: {CODE}\nplayer: 2", "Did you mean 'players'"),
        (f"code: {CODE}\nplayers: 5", "2 to 4"),
        (f"code: {CODE}\nformat: 2", "format 1, not '2'"),
        ("walls: [a1-b1]\nwalls: [b1-c1]", "given twice"),
        ('{"walls": [], "walls": []}', "given twice"),
        ("walls: [a1-b1", "not valid YAML"),
        ('{"walls": []}\n{"walls": [', ":2:1: This line is not valid JSON"),
        ('{"walls": ' + "[" * 900 + "]" * 900 + "}", "limit of 40 levels"),
        ("a1-b1 " * 10_001, "limit of 10,000 walls"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_cannot_be_understood_says_why(text, said):
    with pytest.raises(pnp.InputError, match=said):
        pnp.check(GAME, text)


def test_the_map_is_drawn_as_it_is_read(run):
    assert MAP in run("layout", "labyrintus", "--code", CODE).stdout
    assert pnp.check(GAME, MAP).code == CODE


@pytest.mark.parametrize("seed", range(10))
def test_any_map_reads_back(seed):
    random = Random(seed)
    board = Crossing.random(random, 14)
    every = gutters(*board.size)
    game = board.game(len(every) // 2)
    layout = pnp.check(game, {"walls": random.sample(every, len(every) // 2)})
    assert pnp.check(game, game._resolved.mechanism.text_map.draw(layout)) == layout


def test_a_whole_printout_reads_back_with_its_players_and_despite_its_old_code(run):
    printed = run("layout", "labyrintus", "--code", CODE, "--players", 2, "--routes").stdout
    edited = typed_over(5, 20, " ", typed_over(5, 8, "|", printed))
    layout = pnp.check(GAME, edited)
    assert layout.players == 2
    assert set(layout.fields["walls"]) ^ set(WALLS) == {"a1-b1", "d1-e1"}


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace("\n", "  \n"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: "".join(f"    {line}\n" for line in text.split("\n")),
        lambda text: text.split("\n", 1)[1],
        lambda text: text.replace("---", "___").replace(" N ", "   "),
        lambda text: f"My best maze\n```\n{text}```\n",
    ],
)
def test_a_map_survives_an_editor(edit):
    assert pnp.check(GAME, edit(MAP)).code == CODE


@pytest.mark.parametrize(
    ("line", "column", "text", "kind"),
    [(2, 17, "---", "doorway"), (9, 4, "|", "doorway"), (2, 5, "   ", "rim"), (3, 8, "|", "count")],
)
def test_an_edit_can_make_a_map_illegal(line, column, text, kind):
    assert kinds(pnp.check(GAME, typed_over(line, column, text))) == [kind]


def test_a_map_that_is_out_of_line_is_refused_at_the_place():
    with pytest.raises(pnp.InputError, match=r":5:13: The map is out of line"):
        pnp.check(GAME, MAP.replace(" 2 |   ", " 2 |    "))


@pytest.mark.parametrize(
    "sample",
    [
        MAP,
        " ".join(WALLS),
        CODE,
        json.dumps({"players": 3, "board": [7, 7], "walls": WALLS}),
        f"players: 2\nwalls: [{', '.join(WALLS)}]",
    ],
    ids=["map", "walls", "code", "json", "yaml"],
)
def test_damaged_input_gets_a_verdict_or_a_clear_error(sample):
    random, outcomes = Random(1), set()
    scraps = [
        *"abgzAD0179-|+ \t\n#:,[]{}\"'&*!%\\ſıİß–٣²\x00\x85\ud800😀",
        "north",
        "---",
        "9" * 30,
        "",
    ]
    for _ in range(400):
        text = sample
        for _ in range(random.choice((1, 1, 2, 8))):
            at = random.randrange(len(text) + 1)
            text = text[:at] + random.choice(scraps) + text[at + random.choice((0, 1, 1, 9)) :]
        try:
            layout = pnp.check(GAME, text)
        except pnp.InputError as error:
            assert all(problem.message for problem in error.problems)
            outcomes.add("refused")
            continue
        json.dumps(layout.record())
        assert layout.solvable or layout.problems
        assert not layout.legal or len(set(layout.fields["walls"])) == 36
        outcomes.add("judged")
    assert outcomes == {"refused", "judged"}


def test_fields_of_any_type_get_a_verdict_or_a_clear_error():
    odd = [None, True, 7, -1, 1e99, "", "x", [], [None], [[]], [7, 7, 7], {"a": 1}, [{"a1": "b1"}]]
    for key in ("walls", "board", "players", "format", "code", "gaps", "style"):
        for value in odd:
            try:
                layout = pnp.check(GAME, json.dumps({"walls": WALLS, key: value}))
            except pnp.InputError:
                assert key in ("walls", "players", "format")
            else:
                assert layout.code == CODE or layout.problems
