"""`pnp layout` and `pnp check`, as a user runs them."""

import json
import re
from xml.etree import ElementTree

import numpy as np
import pypdf
import pypdfium2
import pytest
from maze_oracle import Crossing, gutters, name
from paper import MM, page_texts, render
from PIL import Image

import pnp

CODE = "AD77HVSFBT4GUQD9CTTAVUR6"
FAIR = pnp.check("labyrintus", CODE).fields["walls"]
# The quickest style to draw and to grade.
QUICK = ("layout", "labyrintus", "--style", "symmetric", "--seed", 1)
SEVEN = ("--set", "setup.walls=7")
ACROSS = " ".join(f"c{row}-d{row}" for row in range(1, 8))
UNEVEN = "b3-b4 c3-c4 d3-d4 e3-e4 f3-f4 a1-b1 f7-g7"


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_mazes_record_ends_with_its_routes_style_and_grade(run):
    result = run(*QUICK, "--json")
    [record] = records(result)
    assert (result.exit_code, result.stderr) == (0, "")
    assert (record["board"], record["players"]) == ([7, 7], 4)
    assert list(record)[-3:] == ["routes", "style", "grade"]
    assert list(record["routes"][0]) == ["seat", "steps", "path"]


def test_a_seed_that_was_picked_is_told(run):
    first = run("layout", "cavern-conundrum", "--json")
    seed = re.search(r"--seed (\d+)", first.stderr)[1]
    assert records(run("layout", "cavern-conundrum", "--json", "--seed", seed)) == records(first)


def test_the_search_flags_reach_the_generator(run):
    flags = ("-n", 12, "--players", 3, "--style", "Maze", "--tolerance", 2, "--steps", "27-31")
    found = records(
        run("layout", "labyrintus", *flags, "--difficulty", "HARD", "--json", "--seed", 1)
    )
    assert len({record["code"] for record in found}) == 12
    assert {(r["players"], r["style"], r["grade"]) for r in found} == {(3, "maze", "hard")}
    steps = [[route["steps"] for route in record["routes"]] for record in found]
    assert all(min(each) >= 27 and max(each) <= 31 for each in steps)
    assert 0 < max(max(each) - min(each) for each in steps) <= 2


def test_the_terminal_shows_steps_or_whole_routes(run):
    brief, full = (
        run("layout", "labyrintus", "--code", CODE, *f).stdout for f in ([], ["--routes"])
    )
    assert brief.startswith("Labyrintus: layout 1, 4 players, pillars, hard\n")
    assert brief.endswith(f"Steps: north 28, south 28, east 28, west 28\nCode: {CODE}\n")
    assert "north  28 steps: d1 c1 b1 a1 a2 b2 b3 c3 d3 d4 e4 e5 e6 e7 d7\n" in full
    assert full.isascii()


def test_a_code_alone_rebuilds_a_layout_in_the_specs_style(run):
    options = "layout", "labyrintus", "--players", 2, "--json"
    [record] = records(run(*options, "--seed", 5))
    assert records(run(*options, "--code", record["code"])) == [record]


def test_a_rebuilt_layout_is_not_given_a_style_that_could_not_draw_it(run):
    [record] = records(run("layout", "labyrintus", "--style", "scatter", "--seed", 1, "--json"))
    for asked in ([], ["--style", "maze"]):
        again = run("layout", "labyrintus", "--code", record["code"], "--json", *asked)
        assert records(again) == [record]


def test_a_code_that_suits_fewer_players_says_so(run):
    [record] = records(run("check", "labyrintus", *SEVEN, ACROSS, "--json"))
    result = run("layout", "labyrintus", *SEVEN, "--code", record["code"])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "east seat is cut off" in result.stderr
    assert "Use --players 2." in result.stderr


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--set setup.walls=83", "No layout of 83 walls is solvable"),
        ("--style maze --set setup.walls=30", "setup.walls=36"),
        ("--style symmetric --set setup.walls=35", "The nearest is 36"),
        ("--style symmetric --set parts.board.rooms=6x8", "The nearest is 7x7"),
        ("--steps 14", "an empty board takes 15 steps"),
        ("--steps 500", "only 196 spaces"),
        (
            "--style symmetric --steps 150 --tries 50",
            "in 50 tries: none was legal, proved solvable, fair and 150 steps long. A sample",
        ),
        ("--style symmetric --steps 15 --difficulty hard --tries 50", "hard and 15 steps long"),
        ("--set setup.walls=70 --tries 50", "fewer walls"),
    ],
)
def test_a_request_that_cannot_be_met(run, flags, said):
    result = run("layout", "labyrintus", "-n", 3, "--json", "--seed", 1, *flags.split())
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Found 0 of 3" in result.stderr
    assert said in result.stderr


def test_a_search_that_runs_dry_prints_what_it_found_but_saves_nothing(run, write):
    flags = ("layout", "labyrintus", "--set", "setup.walls=0", "-n", 2, "--tries", 9)
    result = run(*flags, "--json")
    assert (result.exit_code, len(records(result))) == (1, 1)
    assert "Found 1 of 2" in result.stderr
    old = write("kept.jsonl", "old")
    assert run(*flags, "--out", old).exit_code == 1
    assert (list(old.parent.iterdir()), old.read_text()) == ([old], "old")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("labyrintus -n 0", "-n"),
        ("labyrintus --seed -1", "--seed"),
        ("labyrintus --tolerance -1", "--tolerance"),
        ("labyrintus --tries 0", "--tries"),
        ("labyrintus --steps 30-20", "low to high"),
        ("labyrintus --steps many", "not a range"),
        ("labyrintus --difficulty evil", "--difficulty"),
        ("labyrintus --style mase", "Did you mean 'maze'"),
        ("labyrintus --players 5", "2 to 4"),
        ("labyrintus --set setup.walls=85", "84 usable gutters"),
        ("labyrintus --set parts.board.doors={north:_a2}", "not on the north side"),
        ("labyrintus --set parts.board.doors={north:_a1}", "needs a south doorway"),
        (f"labyrintus --code {CODE} -n 2", "cannot go with -n"),
        (f"labyrintus --code {CODE} --from a.yaml", "cannot go with --from"),
        (f"labyrintus --code {CODE[:-1]}7", "mistyped"),
        ("labyrintus --from missing.yaml", "cannot be read"),
        ("labyrintus --out cards.doc", ".pdf"),
        ("labyrintus --out cards.pdf --paper a44", "a4"),
        ("cavern-conundrum --set parts.board.rooms=4x6", "5 to 12"),
        ("cavern-conundrum --set parts.board.rooms=13x6", "5 to 12"),
        ("labyrinthus", "Did you mean 'labyrintus'"),
    ],
)
def test_a_request_that_cannot_be_understood(run, monkeypatch, tmp_path, arguments, said):
    monkeypatch.chdir(tmp_path)
    result = run("layout", *(word.replace("_", " ") for word in arguments.split()))
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("suffix", ["yml", "JSONL"])
def test_saved_layouts_are_checked_and_rebuilt(run, tmp_path, suffix):
    file = tmp_path / "new" / f"round.{suffix}"
    drawn = records(run(*QUICK, "-n", 3, "--players", 3, "--json", "--out", file))
    checked = run("check", "labyrintus", file, "--fair", "--json")
    assert (checked.exit_code, checked.stderr) == (0, "3 of 3 layouts passed.\n")
    assert [r["routes"] for r in records(checked)] == [r["routes"] for r in drawn]
    assert records(run("layout", "labyrintus", "--from", file, "--json")) == drawn
    seated = records(run("check", "labyrintus", file, "--players", 2, "--json"))
    assert {record["players"] for record in seated} == {2}


def test_saving_never_overwrites_the_spec(run, write):
    text = pnp.load("labyrintus")._source.path.read_bytes()
    spec = write("mine.yaml", text)
    assert run("layout", spec, "--out", spec).exit_code == 2
    assert spec.read_bytes() == text


def test_saved_layouts_print_as_numbered_cards(run, tmp_path):
    saved, cards = tmp_path / "round.yaml", tmp_path / "round.pdf"
    drawn = records(run(*QUICK, "-n", 5, "--json", "--out", saved))
    result = run("layout", "labyrintus", "--from", saved, "--out", cards, "--paper", "letter")
    assert (result.exit_code, result.stdout) == (0, "")
    pages = page_texts(cards)
    assert [page.count("Setup ") for page in pages] == [4, 1]
    assert float(pypdf.PdfReader(cards).pages[0].mediabox.width) / MM == pytest.approx(
        215.9, abs=0.01
    )
    faces = re.split(r"Setup (?=\d)", " ".join(pages))[1:]
    for number, (face, record) in enumerate(zip(faces, drawn, strict=True), 1):
        assert face.startswith(f"{number} {record['grade'].capitalize()}")
        assert face.count(f"{record['routes'][0]['steps']} steps") == 4
        assert record["code"] in face


def room_centres(pdf):
    """Where each room's name is printed, in millimetres from the top left."""
    page = pypdfium2.PdfDocument(pdf)[0]
    text, centres = page.get_textpage(), {}
    for match in re.finditer(r"\b[a-g][1-7]\b", text.get_text_range()):
        left, _, _, _ = text.get_charbox(match.start())
        _, bottom, right, top = text.get_charbox(match.start() + 1)
        centres[match[0]] = np.array([left + right, 2 * page.get_height() - bottom - top]) / 2 / MM
    return centres


def test_a_card_shows_exactly_its_walls_and_its_routes_only_on_request(run, tmp_path):
    plain, routed, per_mm = tmp_path / "plain.pdf", tmp_path / "routed.pdf", 6
    run("layout", "labyrintus", "--code", CODE, "--out", plain)
    run("layout", "labyrintus", "--code", CODE, "--out", routed, "--routes")
    centres, pixels = room_centres(plain), render(plain, 1, per_mm)
    shown = set()
    for gutter in gutters(7, 7):
        x, y = np.mean([centres[room] for room in gutter.split("-")], axis=0) * per_mm
        if pixels[round(y), round(x)].max() < 80:
            shown.add(gutter)
    assert shown == set(FAIR)
    changed = np.abs(render(routed, 1, per_mm) - pixels).max(axis=2) > 60
    reach = 4 * per_mm
    crossed = {
        room
        for room, (x, y) in ((r, (at * per_mm).astype(int)) for r, at in centres.items())
        if changed[y - reach : y + reach, x - reach : x + reach].any()
    }
    paths = (route["path"] for route in pnp.check("labyrintus", CODE).proof["routes"])
    assert crossed == {name(Crossing().room(space)) for path in paths for space in path}


@pytest.mark.parametrize("suffix", ["svg", "png"])
@pytest.mark.parametrize(("count", "stems"), [(1, ["card"]), (2, ["card-01", "card-02"])])
def test_pictures_hold_a_card_each(run, tmp_path, suffix, count, stems):
    out = tmp_path / f"card.{suffix}"
    assert run("layout", "cavern-conundrum", "-n", count, "--routes", "--out", out).exit_code == 0
    files = sorted(tmp_path.iterdir())
    assert [file.name for file in files] == [f"{stem}.{suffix}" for stem in stems]
    assert len({file.read_bytes() for file in files}) == count
    for file in files:
        if suffix == "svg":
            size = map(float, ElementTree.parse(file).getroot().get("viewBox").split()[2:])
        else:
            with Image.open(file) as image:
                size = [side * 25.4 / image.info["dpi"][0] for side in image.size]
        assert list(size) == pytest.approx([107.4, 140.4], abs=0.2)


def test_a_card_calls_a_seat_by_its_printed_name(run, tmp_path):
    run(
        "layout",
        "labyrintus",
        "--code",
        CODE,
        "--set",
        "seats.north.name=nord",
        "--out",
        tmp_path / "a.pdf",
    )
    [text] = page_texts(tmp_path / "a.pdf")
    assert ("Nord" in text, "North" in text, "South" in text) == (True, False, True)


def test_no_card_is_printed_from_a_file_with_a_faulty_layout(run, write, tmp_path):
    file = write("round.yaml", f"code: {CODE}\n---\nwalls: [a1-b1]\n")
    result = run("layout", "labyrintus", "--from", file, "--out", tmp_path / "cards.pdf")
    assert result.exit_code == 1
    assert "round.yaml:3:1: The count is wrong" in result.stderr
    assert list(tmp_path.iterdir()) == [file]


def test_an_uneven_layout_is_printed_but_marked(run, tmp_path):
    flags = ("layout", "labyrintus", *SEVEN, "--from", "-")
    assert "not fair" in run(*flags, input=UNEVEN).stdout
    run(*flags, "--out", tmp_path / "card.pdf", input=UNEVEN)
    assert "uneven routes" in page_texts(tmp_path / "card.pdf")[0]


@pytest.mark.parametrize(
    ("walls", "flags", "exit_code", "said"),
    [
        (UNEVEN, "", 0, "legal and solvable, but not fair"),
        (UNEVEN, "--fair", 1, "and the tolerance is 0"),
        (UNEVEN, "--fair --tolerance 20", 0, "legal, solvable and fair"),
        (UNEVEN, "--fair --set setup.tolerance=20", 0, "legal, solvable and fair"),
        (UNEVEN, "--fair --players 2", 0, "legal, solvable and fair (2 players)"),
        (ACROSS, "", 1, "The west seat is cut off from its exit. Removing 1 wall opens a way"),
        (ACROSS, "", 1, "Fewest walls to remove for everyone"),
        ("a1-b1", "", 1, "illegal"),
    ],
)
def test_verdicts_and_exit_codes(run, walls, flags, exit_code, said):
    result = run("check", "labyrintus", *SEVEN, "-", *flags.split(), input=walls)
    assert result.exit_code == exit_code
    assert said in result.stdout


def test_a_layout_may_be_typed_on_the_command_line(run):
    result = run("check", "labyrintus", CODE, " ".join(FAIR), "--json")
    assert [record["code"] for record in records(result)] == [CODE, CODE]


def test_one_bad_layout_hides_none_of_the_others(run, write):
    codes = write("codes.txt", f"{CODE}\n{CODE[:-1]}7\n{CODE}\n")
    result = run("check", "labyrintus", "missing.yaml", codes, "--json")
    assert (result.exit_code, len(records(result))) == (2, 2)
    for said in ("2 of 3 layouts passed", "missing.yaml: This cannot", "codes.txt:2:1: The code"):
        assert said in result.stderr


def test_with_no_layout_check_runs_the_preflight(run, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    result = run("check", "cavern-conundrum", "--players", 2, "--paper", "letter", "--json")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "ready to build" in result.stderr
    assert run("check", "labyrintus", "--set", "parts.walls.count=35").exit_code == 1
    assert not list(tmp_path.iterdir())
