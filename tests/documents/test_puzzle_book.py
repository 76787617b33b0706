"""Books are read back from the written files: each answer must solve its own puzzle."""

import json
import re
from itertools import groupby

import networkx as nx
import numpy as np
import pypdf
import pytest
from maze_oracle import gutters, lattice, name, rooms_of, wall
from paper import GAMES, MM, page_texts, pages
from printed import Box, Grid, district_pieces, palette_of, printed_heights, read_page

from pnp.mechanisms.wall_maze.figures.view import MazeView

GRADES = ["easy", "medium", "hard", None]
BIG = "--set parts.board.rooms=20x20 --set setup.walls=361 --style maze --tolerance 999"


@pytest.fixture
def book(run, tmp_path):
    """Writes a book, and gives its files and its layouts' records in the order of the book."""

    def make(arguments, out="book.svg"):
        seed = () if re.search("--from|--code", arguments) else ("--seed", 3)
        result = run("layout", *arguments.split(), *seed, "--json", "--out", tmp_path / out)
        assert result.exit_code == 0 and "warning" not in result.stderr, result.stderr
        records = [json.loads(line) for line in result.stdout.splitlines()]
        records.sort(key=lambda record: GRADES.index(record.get("grade")))
        return sorted(tmp_path.glob(out.replace(".", "*."))), records

    return make


def panels(files, game):
    """Puzzles and answers by number: the page that each is on, the page it names, and its area."""
    found = {"Answer": {}, "Puzzle": {}}
    for number, page in enumerate(map(read_page, files[1:]), 2):
        assert f"Page {number}" in page.texts
        pointers = [w for w in page.words if re.fullmatch(r"(Answer|Puzzle): page \d+", w.text)]
        tabs = [
            outline.box
            for outline in page.outlines
            if outline.fill == palette_of(game)["accent"]
            and outline.has_round_corners
            and not outline.is_disc
        ]
        foot = next(words.box.top for words in page.words if words.text == f"Page {number}")
        for tab, pointer in zip(tabs, pointers, strict=True):
            bottom = min([other.top for other in tabs if other.top > tab.bottom] + [foot - 1])
            area = page.within(Box(tab.left, tab.bottom + 0.1, pointer.box.right + 1, bottom))
            [label] = page.within(tab).texts
            target, named = pointer.text.split(": page ")
            found[target][int(label)] = number, int(named), area
    return found["Answer"], found["Puzzle"]


def maze_in(area, game, size):
    """The grid, the inner walls by name, and the gaps in the outer wall."""
    ink, doorway = (palette_of(game)[key] for key in ("ink", "doorway"))
    runs = [each for each in area.outlines if each.commands == "ML" and each.stroke == ink]
    grid = Grid(Box.around([point for run in runs for point in run.points]), *size)
    walled, ends = set(), set()
    for run in runs:
        (left, top), (right, bottom) = ([round(v) for v in grid.position(p)] for p in run.points)
        own = {(left == right, left, top), (left == right, right, bottom)}
        assert not own & ends, "a straight wall is drawn in two pieces"
        ends |= own
        walled |= {((x + 1, top), (x + 1, top + 1)) for x in range(left, right)}
        walled |= {((left, y + 1), (left + 1, y + 1)) for y in range(top, bottom)}
    rooms = lattice(*size)
    walls = {wall(*pair) for pair in walled if all(room in rooms for room in pair)}
    for bar in (each for each in area.outlines if each.stroke == doorway):
        x, y = grid.position(bar.box.centre)
        walls.add(wall((int(x + 0.75), int(y + 0.75)), (int(x + 1.25), int(y + 1.25))))
    return grid, walls, 2 * sum(size) - sum(not all(r in rooms for r in pair) for pair in walled)


def drawn_routes(area, grid):
    """The rooms that each curved, open line passes through."""
    for way in area.outlines:
        if way.round_ends and not way.fill and way.commands.startswith("MLC"):
            spots = (grid.position(point) for point in way.points[1:-1])
            yield [room for room, _ in groupby((int(x) + 1, int(y) + 1) for x, y in spots)]


@pytest.mark.parametrize(
    ("game", "flags", "count", "gaps"),
    [
        ("labyrintus", "--per-page 4", 11, 4),
        (
            "labyrintus",
            "--per-page 2 --players 2 --set parts.board.rooms=7x9 --style scatter",
            7,
            2,
        ),
        ("labyrintus", f"--per-page 1 {BIG}", 2, 4),
        ("cavern-conundrum", "--per-page 6", 14, 0),
    ],
)
def test_each_answer_is_a_way_through_its_own_maze(book, game, flags, count, gaps):
    files, records = book(f"{game} -n {count} --answers {flags}")
    puzzles, answers = panels(files, game)
    assert list(puzzles) == list(answers) == list(range(1, count + 1))
    for number, record in enumerate(records, 1):
        (page, answer_page, puzzle), answer = puzzles[number], answers[number]
        assert page == 2 + (number - 1) // int(flags.split()[1])
        assert answer[:2] == (answer_page, page)
        size = record["board"]
        large, walls, open_sides = maze_in(puzzle, game, size)
        small, same_walls, _ = maze_in(answer[2], game, size)
        assert walls == same_walls == set(record["walls"]) < set(gutters(*size))
        assert open_sides == gaps and small.cell < large.cell
        assert list(drawn_routes(puzzle, large)) == []
        assert set(puzzle.texts) <= {record["code"], "START", "EXIT"}
        ways, graph = list(drawn_routes(answer[2], small)), lattice(*size)
        broken = record["routes"][0].get("demolish")
        graph.remove_edges_from(rooms_of(walls - {broken}))
        assert len(ways) == max(1, gaps // 2)
        for way, axis in zip(ways, (1, 0), strict=False):
            assert nx.is_path(graph, way)
            if broken:
                assert name(way[0]) in ("b1", "a2") and name(way[-1]) in broken.split("-")
                assert len(way) + 1 == record["routes"][0]["steps"]
            else:
                assert (way[0][axis], way[-1][axis]) == (1, size[axis])
        assert f"{record['routes'][0]['steps']} steps" in " ".join(answer[2].texts)


def board_of(area, record):
    boxes = [outline.box for outline in area.filled_rectangles]
    return Grid(max(boxes, key=lambda box: box.width * box.height), *record["board"])


def test_a_terrains_answer_has_its_heights_and_both_games_in_full(book):
    files, records = book("jalabyrinth -n 5 --answers")
    puzzles, answers = panels(files, "jalabyrinth")
    for number, record in enumerate(records, 1):
        puzzle, answer = puzzles[number][2], answers[number][2]
        for area in (puzzle, answer):
            assert printed_heights(area, board_of(area, record)) == record["heights"]
        assert not re.search("turn|:", " ".join(puzzle.texts))
        assert all(each["moves"] in " ".join(answer.texts) for each in record["witness"].values())


def test_a_deployments_answer_has_its_stones_and_every_turn(book):
    files, records = book("lvn-de-novo -n 7 --answers --per-page 6")
    puzzles, answers = panels(files, "lvn-de-novo")
    for number, record in enumerate(records, 1):
        puzzle, answer = puzzles[number][2], answers[number][2]
        for area in (puzzle, answer):
            assert district_pieces(area, board_of(area, record))[0] == sorted(record["stones"])
        assert ("Host attacks and opens" in puzzle.texts) == (record["role"] == "attack")
        assert "win" not in " ".join(puzzle.texts)
        for game in record["witness"].values():
            assert all("; ".join(turn) in " ".join(answer.texts) for turn in game["turns"])


def test_a_fields_answer_has_its_pieces_and_a_line_for_each_heading(book):
    files, records = book("laser-mummies -n 3 --answers --per-page 2")
    puzzles, answers = panels(files, "laser-mummies")
    for number, record in enumerate(records, 1):
        sides = [record[side] for side in ("north", "south")]
        spots = sorted(spot for side in sides for spot in (side["portal"], *side["footmen"]))
        lines = []
        for area in (puzzles[number][2], answers[number][2]):
            field, ink = board_of(area, record), palette_of("laser-mummies")["ink"]
            centres = (field.position(d.box.centre) for d in area.discs if d.stroke == ink)
            assert sorted([round(x), round(y)] for x, y in centres) == spots
            middle = Box.around([field.frame.centre]).grown(0.1)
            lines.append(sum(middle.holds(o.points[0]) for o in area.outlines if not o.fill))
        assert lines == [0, sum(len(each["headings"]) for each in record["witness"].values())]


def test_it_runs_from_easy_to_hard_and_its_contents_and_bookmarks_say_where(book):
    [file], records = book("labyrintus -n 14 --answers", "book.pdf")
    texts, grades = page_texts(file), [record["grade"].title() for record in records]
    printed = re.findall(r"(\d+) (Easy|Medium|Hard) Answer: page \d+ (\w+)", " ".join(texts))
    assert printed == [(str(n + 1), grades[n], r["code"]) for n, r in enumerate(records)]
    for grade in ("Easy", "Medium", "Hard"):
        first = grades.index(grade)
        assert re.search(rf"{grade} Puzzles? {first + 1}(–\d+)? {2 + first // 4}\b", texts[0])
    assert "Answers 1–14 6" in texts[0] and "How to solve" in texts[0]
    reader = pypdf.PdfReader(file)
    marks = {m.title.split(" · ")[0]: reader.get_destination_page_number(m) for m in reader.outline}
    assert list(marks.values()) == list(range(7))
    assert (marks["Puzzles 13–14"], marks["Answers 10–14"]) == (4, 6)


def test_without_answers_none_is_mentioned(book):
    [file], _ = book("labyrintus -n 3 --per-page 2", "book.pdf")
    texts = page_texts(file)
    assert len(texts) == 3 and not re.search("answer|steps", " ".join(texts), re.IGNORECASE)


def test_the_cover_shows_no_puzzle_of_the_book_in_play(book, monkeypatch):
    from pnp.mechanisms.wall_maze.figures import cover

    shown, figures = [], cover._figures
    monkeypatch.setattr(cover, "_figures", lambda *a: shown.append(a[0].code) or figures(*a))
    _, records = book("cavern-conundrum -n 4 --answers", "book.pdf")
    assert len(shown) == 1 and shown[0] not in [record["code"] for record in records]


def test_a_booklet_folds_into_page_order(book):
    [file], _ = book("labyrintus -n 8 --per-page 2 --answers --booklet", "book.pdf")
    numbers = [list(map(int, re.findall(r"Page (\d+)", text))) for text in page_texts(file)]
    assert numbers == [[], [2, 7], [6, 3], [4, 5]]
    reader = pypdf.PdfReader(file)
    assert float(reader.pages[0].mediabox.width) / MM == pytest.approx(297, abs=0.1)
    assert reader.trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipShortEdge"


@pytest.mark.parametrize(
    ("game", "flags"),
    [
        *zip(GAMES, ["--paper a5 --booklet --per-page 1"] * 5, strict=True),
        *zip(
            GAMES,
            [f"--paper {p} --per-page 6" for p in ("a3", "a5", "legal", "letter", "297x210mm")],
            strict=True,
        ),
        ("labyrintus", "--paper tabloid --margin 25 --ink low"),
        ("labyrintus", "--ink mono"),
    ],
)
def test_every_paper_and_ink_keeps_within_the_margins(book, game, flags):
    [file], _ = book(f"{game} -n 2 --answers {flags}", "book.pdf")
    edge = (25 if "--margin" in flags else 6) * 2 - 1
    for pixels in pages(file, 2):
        assert (pixels < 250).sum() == (pixels[edge:-edge, edge:-edge] < 250).sum() > 0
        assert (np.ptp(pixels, axis=2).max() < 3) == ("mono" in flags)


def test_stored_layouts_make_a_book_and_mixed_player_counts_are_told(book, run, write):
    lines = [
        run("layout", "cavern-conundrum", "--players", n, "--json", "--seed", 1).stdout
        for n in (2, 4)
    ]
    stored = write("mixed.jsonl", "".join(lines))
    [file], records = book(f"cavern-conundrum --from {stored} --answers", "book.pdf")
    assert all(f"{r['players']} players {r['code']}" in page_texts(file)[1] for r in records)
    files, _ = book(
        f"cavern-conundrum --code {records[0]['code']} --players 2 --answers", "one.png"
    )
    assert [each.name for each in files] == ["one-01.png", "one-02.png", "one-03.png"]


def test_a_view_with_no_puzzle_of_its_own_no_scores_and_no_routes(run, tmp_path, monkeypatch):
    plain = MazeView.map
    for method in ("puzzle", "instructions", "answer_notes"):
        monkeypatch.delattr(MazeView, method)
    monkeypatch.setattr(MazeView, "scores", lambda *_: [])
    arguments = "layout", "labyrintus", "--seed", 1, "--answers", "--out", tmp_path / "book.pdf"
    assert "warning" not in run(*arguments).stderr
    assert len(page_texts(tmp_path / "book.pdf")) == 3
    monkeypatch.setattr(MazeView, "map", lambda view, layout, box, routes: plain(view, layout, box))
    result = run(*arguments)
    assert result.exit_code == 0 and "nothing to solve" in result.stderr
    texts = page_texts(tmp_path / "book.pdf")
    assert len(texts) == 2 and not re.search("Answer|How to", " ".join(texts))


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        ("--answers", 2, "--out book.pdf"),
        ("--booklet --json", 2, "--booklet makes a puzzle book"),
        ("--per-page 3 --out b.pdf", 2, "'1', '2', '4', '6'"),
        ("--per-page 4 --routes --out b.pdf", 2, "--answers prints the routes"),
        ("--answers --out b.yaml", 2, ".pdf, .svg, .png."),
        ("--per-page 2 --out b.html", 2, "puzzle book cannot be"),
        ("--booklet --paper 100x140mm --out b.pdf", 1, "leave out --booklet"),
        ("--booklet --paper a5 --per-page 6 --answers --out b.pdf", 1, "--per-page"),
    ],
)
def test_what_cannot_be_done_is_explained(run, tmp_path, monkeypatch, flags, status, said):
    monkeypatch.chdir(tmp_path)
    result = run("layout", "lvn-de-novo", "--seed", 1, *flags.split())
    assert (result.exit_code, list(tmp_path.iterdir())) == (status, [])
    assert result.stderr.count(said) == 1


def test_with_no_other_layout_to_picture_the_cover_shows_the_puzzle(book):
    files, [record] = book("jalabyrinth --style flat --per-page 1")
    digits = [text for text in read_page(files[0]).texts if text in ("0", "1")]
    assert digits.count("0") == sum(row.count(0) for row in record["heights"]) == 23
