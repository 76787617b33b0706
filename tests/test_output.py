"""A build replaces its documents all together or not at all, and touches nothing else."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import pnp
from pnp import output

SPEC = """\
title: Small
rules: rules.md
parts:
  chits: {kind: token, size: 90mm, shape: square, count: 8}
"""
CHANGED = ("--set", "title=Changed", "--set", "parts.chits.count=1")

_STOPPED_WHILE_WRITING = """
import os, sys
from pnp import output
from pnp.cli import main

def stage(folder, name, content, usual=output._stage):
    if name.startswith("rulebook"):
        os.kill(os.getpid(), int(sys.argv[1]))
    return usual(folder, name, content)

output._stage = stage
main(sys.argv[2:])
"""


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }


@pytest.fixture
def spec(write):
    write("rules.md", "## The game\n\nTake a chit.\n")
    return write("small.yaml", SPEC)


@pytest.fixture
def folder(spec, tmp_path):
    return pnp.build(spec, tmp_path / "out").folder


def test_a_refused_build_changes_nothing(run, spec, folder):
    before = contents(folder)
    result = run("build", spec, "--out", folder.parent, "--set", "parts.chits.size=40cm")
    assert (result.exit_code, contents(folder)) == (1, before)


@pytest.mark.parametrize(
    ("error", "exit_code", "said"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), 1, "Nothing was changed"),
        (KeyboardInterrupt(), 130, "Interrupted"),
    ],
    ids=["full disk", "ctrl-c"],
)
@pytest.mark.parametrize("method", ["open", "replace", "unlink"])
def test_a_failure_at_any_step_leaves_the_previous_output_whole(
    run, spec, folder, monkeypatch, error, exit_code, said, method
):
    before, usual, allowed = contents(folder), getattr(Path, method), 0

    def failing(path, *arguments, **options):
        nonlocal calls
        writes = folder in path.parents and options.get("mode") != "rb"
        calls += writes
        if calls == allowed + 1 and writes:
            raise error
        return usual(path, *arguments, **options)

    while True:
        calls = 0
        with monkeypatch.context() as patch:
            patch.setattr(Path, method, failing)
            result = run("build", spec, "--out", folder.parent, "--format", "svg", *CHANGED)
        if calls <= allowed:
            break
        assert (result.exit_code, contents(folder)) == (exit_code, before), allowed
        assert said in result.stderr
        allowed += 1
    assert allowed
    assert result.exit_code == 0
    assert contents(folder) != before


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_stopped_process_leaves_the_previous_output_whole(spec, folder, name):
    before, number = contents(folder), getattr(signal, name)
    arguments = [str(number.value), "build", spec, "--out", folder.parent, *CHANGED]
    command = [sys.executable, "-c", _STOPPED_WHILE_WRITING, *arguments]
    code = subprocess.run(command, capture_output=True).returncode
    assert code == (130 if name == "SIGTERM" else -number)
    assert before.items() <= contents(folder).items()
    leftovers = list(folder.glob(".*"))
    assert len(leftovers) == (name == "SIGKILL")
    for leftover in leftovers:
        os.utime(leftover, (0, 0))
    pnp.build(spec, folder.parent)
    assert contents(folder) == before


def test_a_failed_first_build_leaves_no_folder(tmp_path):
    def files():
        yield "svg/kit-01.svg", b"page"
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        output.publish(tmp_path / "new" / "game", files())
    assert not list(tmp_path.iterdir())


def test_something_in_the_way_is_named_and_nothing_changes(run, spec, folder):
    (folder / "manifest.json").unlink()
    (folder / "manifest.json").mkdir()
    before = contents(folder)
    result = run("build", spec, "--out", folder.parent, *CHANGED)
    assert (result.exit_code, contents(folder)) == (1, before)
    assert "manifest.json: This could not be written" in result.stderr


def test_only_stale_pages_of_the_replaced_documents_are_removed(run, spec, folder):
    mine = [
        "notes.txt",
        "svg/kit-notes.svg",
        "svg/kit-7.svg",
        "svg/my-kit-09.svg",
        "svg/kit-09.png",
    ]
    others = ["png/kit-09.png", "svg/setups-09.svg"]
    (folder / "png").mkdir()
    for name in (*mine, *others, "svg/rulebook-09.svg"):
        (folder / name).write_text("old")
    before = contents(folder)

    run("rules", spec, "--out", folder.parent, *CHANGED)
    after = contents(folder)
    assert before.keys() - after.keys() == {"svg/rulebook-09.svg"}
    assert {name for name in after if after[name] != before[name]} == {
        "rulebook.pdf",
        "svg/rulebook-01.svg",
    }

    run("build", spec, "--out", folder.parent, "--format", "pdf", *CHANGED)
    assert contents(folder).keys() == after.keys()

    pages = pnp.build(pnp.load(spec, settings={"parts.chits.count": 1}), folder.parent).pages["kit"]
    assert after.keys() - contents(folder).keys() == {f"svg/kit-{pages + 1:02d}.svg"}
    assert {contents(folder)[name] for name in (*mine, *others)} == {b"old"}
