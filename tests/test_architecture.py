"""Imports run one way, in the order of the table in docs/architecture.md."""

import ast
import re
import subprocess
import sys
from pathlib import Path

from paper import GAMES

ROOT = Path(__file__).resolve().parent.parent
MANUAL = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
ORDER = re.findall(r"^\| `(\w+)` \|", MANUAL, re.MULTILINE)
SOURCES = [
    file
    for file in (ROOT / "pnp").rglob("*.py")
    if file.parent.name != "pnp" or file.stem[0] != "_"
]


def package_of(file):
    return file.relative_to(ROOT).parts[1].removesuffix(".py")


def imports():
    """Each module that a source file imports, anywhere in it."""
    for file in SOURCES:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert node.level == 0, file
                yield from ((file, f"{node.module}.{alias.name}") for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from ((file, alias.name) for alias in node.names)


def users(module):
    return {package_of(file) for file, name in imports() if f"{name}.".startswith(f"{module}.")}


def test_a_package_imports_only_those_above_it():
    assert sorted(ORDER) == sorted(set(map(package_of, SOURCES)))
    upward = [
        (str(file.relative_to(ROOT)), name)
        for file, name in imports()
        if name.startswith("pnp.")
        and ORDER.index(name.split(".")[1]) > ORDER.index(package_of(file))
    ]
    assert upward == []


def test_drawing_knows_no_game_and_each_library_keeps_to_its_place():
    assert "drawing" not in users("pnp.layouts") | users("pnp.spec")
    for library in ("reportlab.pdfgen", "svgwrite", "pypdfium2", "ezdxf"):
        assert users(library) == {"writers"}
    assert users("click") == {"cli"}


def test_no_game_is_named_in_the_code():
    names = re.compile("|".join(game.replace("-", ".") for game in GAMES), re.IGNORECASE)
    assert [file for file in SOURCES if names.search(file.read_text(encoding="utf-8"))] == []


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "pnp", "--help"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True, cwd=ROOT).stderr
    assert "click" in loaded
    assert not re.findall(r"\b(?:pydantic|yaml|reportlab|PIL|fontTools|svgwrite)\b", loaded)
