"""Counts decide which drawings and spreadsheets are accepted, whatever else is going on."""

import io
import mmap
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from excesses import LIMITS, copies, full_workbook, workbook_of, write_excess
from openpyxl import Workbook

from pnp import guarded as guard
from pnp.guarded import OverLimitError, guarded
from pnp.spec.tables.formulas import NO_RESULT
from pnp.spec.tables.reading import read_table

ROOMY = {"seconds": 60, "megabytes": 100}
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits memory")
COUNTED = {
    "entities": "XML entities",
    "swollen workbook": "200 MB when unpacked",
    "SVG elements": "250,000 elements",
    "SVG copies": "250,000 elements",
    "SVG markers": "250,000 elements",
    "SVG copied characters": "100,000,000 characters",
    "SVG nesting": "200 levels",
    "SVG filters": "20,000 filter steps",
    "SVG stylesheet": "characters of stylesheet",
    "SVG selectors": "a CSS rule",
    "SVG variables": "a CSS variable",
    "far cell": "1,000,000 cells",
    "xlsx cells": "1,000,000 cells",
    "xlsx stray cell": "1,000,000 cells",
    "xlsx characters": "20,000,000 characters",
}


@pytest.mark.parametrize("limit", COUNTED)
def test_a_refusal_names_what_was_counted(studio, limit):
    assert limit in LIMITS
    assert COUNTED[limit] in write_excess(studio, limit).refusal()


def test_a_drawing_just_within_the_limit_is_accepted(studio):
    studio.file("a.svg", copies("<g/>" * 997, 250))
    assert len(studio.part("kind: token\nimage: a.svg").pieces()) == 1


def test_a_workbook_at_the_limits_of_cells_and_characters_is_read(studio):
    path = studio.file("a.xlsx", full_workbook(20_000, 50, b"a" * 20))
    numbered = [f"{'a' * 20} {number}" for number in range(1, 51)]
    assert set(read_table(path, None, []).columns) == {"a" * 20, *numbered}


def test_a_formula_without_a_result_is_found_far_down_a_sheet(studio):
    row = b'<row><c t="inlineStr"><is><t>%b</t></is></c></row>'
    formula = b'<row><c r="A%d"><f>' + b"1+" * 300 + b"1</f><v/></c></row>"
    formulas = (formula % number for number in range(302, 15_302))
    rows = [row % b"name", *[row % (b"a" * 6000)] * 300, *formulas]
    table = read_table(studio.file("a.xlsx", workbook_of(rows)), None, ["name"])
    assert [row.cells["name"] for row in table.rows[300:]] == [NO_RESULT] * 15_000


def test_a_table_away_from_the_corner_keeps_its_places(studio):
    book, file = Workbook(), io.BytesIO()
    book.active["C4"], book.active["C5"] = "name", "Imp"
    book.create_sheet("Empty")
    book.create_sheet("Sums")["A1"] = "=1+1"
    book.save(file)
    path = studio.file("a.xlsx", file.getvalue())
    for sheet in (None, "Sheet"):
        table = read_table(path, sheet, ["name"])
        assert table.positions == {"name": 2}
        assert [(row.number, row.cells) for row in table.rows] == [(5, {"name": "Imp"})]


def test_threads_get_their_own_answers_while_other_work_fails():
    def work(number):
        try:
            if number % 10 == 3:
                return guarded("os:_exit", 1, **ROOMY)
            return guarded("operator:mul", str(number), 50_000, **ROOMY)
        except OverLimitError:
            return None

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(work, range(40)))
    assert answers == [None if n % 10 == 3 else str(n) * 50_000 for n in range(40)]


def test_a_worker_that_ended_while_idle_is_replaced():
    guarded("os:getpid", **ROOMY)
    for worker in guard._idle[os.getpid()]:
        worker.kill()
        worker.wait()
    assert guarded("operator:add", 1, 2, **ROOMY) == 3


@on_linux
def test_memory_that_was_mapped_before_the_work_is_not_counted(tmp_path, monkeypatch):
    """As a locale archive is, on some systems."""
    (tmp_path / "mapping.py").write_text(
        f"import mmap\nkept = mmap.mmap(-1, 300 << 20, prot={mmap.PROT_READ})\n"
        "def take(megabytes): return len(bytes(megabytes << 20)) >> 20\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    guard._stop_idle()
    assert guarded("mapping:take", 80, **ROOMY) == 80
    with pytest.raises(OverLimitError, match="100 MB"):
        guarded("mapping:take", 120, **ROOMY)


def test_endless_work_meets_the_backstop():
    with pytest.raises(OverLimitError, match="processor time"):
        guarded("re:fullmatch", "(a+)+b", "a" * 80, seconds=0.5, megabytes=100)
