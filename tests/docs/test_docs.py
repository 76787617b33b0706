"""The manual's examples are run, its links lead somewhere, and its reference is the schema's.

A block is saved as a file when the line above it ends with that file's name and a colon.
"""

import re
import runpy
import shlex
from pathlib import Path

import pytest
from designs import picture
from markdown_it import MarkdownIt

import pnp
from pnp.drawing.text.fonts import font

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").rglob("*.md")])
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def blocks(page):
    """Each fenced block: its language, its text, and the file that it is, if any."""
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    for index, token in enumerate(tokens):
        if token.type == "fence":
            named = re.search(r"`([\w./-]+\.\w+)`:$", tokens[index - 2].content)
            yield token.info, token.content, named and named[1]


def save(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if list(blocks(page))], ids=lambda page: page.stem
)
def test_the_examples_run(page, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("fireball", "goblin", "parchment", "course"):
        save(f"art/{name}.png", picture(size=(800, 1100 if name == "parchment" else 600)))
    for name in ("Story", "Story-Bold", "Chinese"):
        save(f"fonts/{name}.ttf", font("Marcellus").data)
    for _, text, name in blocks(page):
        if name:
            save(name, text.encode())
    for language, text, name in blocks(page):
        if name:
            if language == "yaml" and re.search(r"^(title|extends):", text, re.MULTILINE):
                result = run("check", name)
                assert result.exit_code == 0 and "warning" not in result.stderr, result.stderr
        elif language == "python":
            exec(text, {})
        elif language == "sh":
            for line in text.splitlines():
                if re.match("pnp (?!preview)", line):
                    run_line(run, line)


def run_line(run, line):
    """Commands joined by pipes, and perhaps sent to a file."""
    commands, _, target = line.partition(" > ")
    piped = None
    for command in commands.split(" | "):
        result = run(*shlex.split(command, comments=True)[1:], input=piped)
        assert result.exit_code == 0, f"{command}\n{result.stderr}"
        piped = result.stdout
    if target:
        save(target.split()[0], piped.encode())


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_every_link_leads_somewhere(page):
    tokens = MarkdownIt("js-default").parse(page.read_text(encoding="utf-8"))
    inline = [child for token in tokens for child in token.children or ()]
    for target in filter(
        None, (each.attrs.get("href") or each.attrs.get("src") for each in inline)
    ):
        name, _, anchor = target.partition("#")
        linked = page.parent / name if name else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), target


def test_the_spec_reference_is_the_schemas():
    script = runpy.run_path(str(ROOT / "scripts" / "spec_reference.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["reference"](), "Run 'make docs'."


def test_every_command_and_public_name_is_in_the_manual():
    from pnp.cli import main

    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert [name for name in main.commands if f"`pnp {name}" not in manual] == []
    assert [name for name in pnp.__all__ if f"`{name}" not in manual] == []
    everything = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    flags = {flag for c in main.commands.values() for option in c.params for flag in option.opts}
    assert [flag for flag in sorted(flags) if flag[0] == "-" and flag not in everything] == []
