"""`pnp playtest` and `pnp layout --balanced`, as a user runs them."""

import json
import subprocess
import sys
from collections import Counter

import pytest
from pypdf import PdfReader

import pnp

RACE = "jalabyrinth"
QUICK = ["--games", 6, "--seed", 1, "--jobs", 1]


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def codes(count):
    return [layout.code for layout in pnp.generate(RACE, count, seed=1)]


def test_the_report_counts_the_games_that_the_log_holds(run, tmp_path):
    log = tmp_path / "games.jsonl"
    result = run("playtest", RACE, *QUICK, "--json", "--log", log, "--bots", "greedy,random")
    [report], games = records(result.stdout), records(log.read_text())
    assert (report["format"], report["game"], report["games"], len(games)) == (1, RACE, 6, 6)
    wins = Counter(seat for game in games for seat in game["winners"])
    assert [(s["seat"], s["bot"], s["wins"]) for s in report["seats"]] == [
        ("sun", "greedy", wins["sun"]),
        ("moon", "random", wins["moon"]),
    ]
    assert report["endings"] == Counter(game["ending"] for game in games)
    assert report["turns"]["most"] == max(len(game["actions"]) for game in games)
    assert len({game["layout"]["code"] for game in games}) == 6
    assert report == pnp.playtest(RACE, games=6, seed=1, jobs=1, bots=["greedy", "random"])


def test_workers_play_the_same_games_and_run_neither_the_script_nor_files_beside_it(tmp_path):
    (tmp_path / "pickle.py").write_text("raise SystemExit('imported')")
    script = tmp_path / "scripts" / "unguarded.py"
    script.parent.mkdir()
    script.write_text(
        "import json, pnp\n"
        f"game = pnp.load({RACE!r}, settings={{'play.stop-after': 9}})\n"
        "pnp.playtest(game, games=10, seed=2, jobs=2, log=lambda game: print(json.dumps(game)))\n"
        # Stopping with games in hand must be silent too.
        "from pnp.playtesting.runner import Runner, Series\n"
        "with Runner(game._source, 2) as runner:\n"
        "    next(runner.matches(Series(2, ('search', 'search'), 1), 999))\n"
    )
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, cwd=tmp_path)
    alone, game = [], pnp.load(RACE, settings={"play.stop-after": 9})
    report = pnp.playtest(game, games=10, seed=2, jobs=1, log=alone.append)
    assert (records(ran.stdout), ran.stderr) == (alone, "")
    assert report["unfinished"] == report["endings"]["unfinished"] > 0
    assert report["draws"] == 0


def test_each_layout_gets_a_line_and_a_page(run, tmp_path):
    given, out = codes(2), tmp_path / "report.pdf"
    reports = records(run("playtest", RACE, *given, *QUICK, "--json", "--out", out).stdout)
    assert [report["code"] for report in reports] == given
    for report, page in zip(reports, PdfReader(out).pages, strict=True):
        text = page.extract_text()
        assert report["code"] in text
        assert all(f"{seat['share']:.0%}" in text for seat in report["seats"])


def test_the_terminal_shows_wins_endings_actions_and_a_map(run):
    text = run("playtest", RACE, *QUICK).stdout
    for words in ("2 players, 6 games", "sun (greedy)", "How games end", "a b c d e", "Seats:"):
        assert words in text
    assert text.isascii()


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("--bots gredy", "--bots: There is no bot 'gredy'. Did you mean 'greedy'?"),
        ("--bots random,random,random", "3 bots cannot fill 2 seats"),
        ("--variant nope", "--variant: There is no variant 'nope'."),
        ("--set play.stop-after=soon", "play.stop-after"),
        ("--set play.stop-aftre=3", "Did you mean 'stop-after'?"),
        ("--set play.engine=chess", "no engine 'chess'. Choose from: column-race."),
        ("--set play=null", "Add 'play: {engine: NAME}', where NAME is column-race."),
        ("--style ruff", "rough"),
        ("--out report.doc", "End the name in one of: .pdf"),
        ("--log .", "This is a folder."),
    ],
)
def test_a_slip_is_refused_before_any_game_is_played(run, arguments, says):
    result = run("playtest", RACE, *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr


def test_the_log_does_not_replace_the_layouts(run, write):
    file = write("layouts.txt", codes(1)[0])
    assert run("playtest", RACE, file, "--log", file).exit_code == 2
    assert file.read_text() == codes(1)[0]


def test_an_illegal_layout_is_refused_with_its_place(run, write):
    file = write("steep.yaml", f"heights: {[[9] * 5] * 5}")
    result = run("playtest", RACE, file)
    assert result.exit_code == 1
    assert "steep.yaml:1" in result.stderr


def test_a_game_with_no_engine_is_told_so(run, write):
    result = run("playtest", write("g.yaml", "title: Snap\nparts: {deck: {kind: card}}"))
    assert result.exit_code == 2
    assert "Snap has no rules engine" in result.stderr


def test_a_fault_in_a_variant_is_placed_at_its_line_and_stops_no_build(run, write):
    spec = write("g.yaml", f"extends: {RACE}\nplay:\n  variants:\n    x:\n      stop-after: 0\n")
    result = run("playtest", spec, "--variant", "x")
    assert (result.exit_code, "g.yaml:5:" in result.stderr) == (2, True)
    checked = run("check", spec, "--set", "setup.cards=0")
    assert (checked.exit_code, "g.yaml:5:" in checked.stderr) == (0, True)


def test_variants_change_the_rules_in_the_order_given(write):
    variants = "{short: {stop-after: 2}, long: {stop-after: 4}}"
    spec = write("g.yaml", f"extends: {RACE}\nplay: {{variants: {variants}}}")
    for names, turns in (("short", 2), (["short", "long"], 4)):
        assert pnp.playtest(spec, games=1, variants=names)["turns"]["most"] == turns


@pytest.fixture
def rigged(monkeypatch):
    """Games whose winner is known: the layouts in the returned set are even, the rest one-sided."""
    from pnp.engines.state import GOAL, Outcome
    from pnp.playtesting.match import Match
    from pnp.playtesting.runner import Runner

    even, played = set(), Counter()

    def match(self, series, number):
        played[series.layout.code] += 1
        winner = number % 2 if series.layout.code in even else int(number % 5 == 0)
        return Match(Outcome(winner, GOAL), (0, 1), 9, 0, *[Counter()] * 4, None)

    monkeypatch.setattr(Runner, "match", match)
    return even, played


def test_balanced_keeps_the_even_layouts_and_says_on_how_many_games(run, rigged, tmp_path):
    (even, played), drawn = rigged, codes(4)
    even |= {drawn[1], drawn[3]}
    result = run("layout", RACE, "--balanced", "-n", 2, "--seed", 1, "--jobs", 1, "--json")
    kept = records(result.stdout)
    assert [layout["code"] for layout in kept] == [drawn[1], drawn[3]]
    assert kept[0]["balance"]["games"] == played[drawn[1]] == 400
    assert played[drawn[0]] < 100
    assert "400 games" in result.stderr
    assert not pnp.check(RACE, kept[0]).problems
    stored = run("layout", RACE, "--balanced", "--from", "-", "--jobs", 1, input="\n".join(drawn))
    assert stored.stdout.count("Balanced in 400 games between bots: sun 50% (45% to 55%)") == 2


def test_balanced_gives_up_with_what_it_saw(run, rigged):
    result = run("layout", RACE, "--balanced", "--tries", 3, "--jobs", 1)
    assert result.exit_code == 1
    assert "Found 0 of 1 balanced layouts. On the last 3 layouts" in result.stderr
    assert "sun won 80%, moon won 20%" in result.stderr


def test_balanced_refuses_too_few_games_and_its_flags_need_it(run):
    assert "Play at least 94" in run("layout", RACE, "--balanced", "--games", 50).stderr
    assert "Add --balanced" in run("layout", RACE, "--games", 50).stderr


@pytest.mark.parametrize(
    ("game", "is_compared"),
    [(RACE, False), ("lvn-de-novo", False), ("cavern-conundrum", False), ("labyrintus", True)],
)
def test_the_terminal_says_fair_only_where_routes_were_compared(run, game, is_compared):
    layout = next(pnp.generate(game, seed=1))
    assert layout.fair
    assert ("fair" in run("check", game, layout.code).stdout) is is_compared
