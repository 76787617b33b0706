"""Imports run one way: by the table in docs/architecture.md, and from file to file."""

import ast
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import networkx as nx
import pytest
from paper import GAMES

from pnp.mechanisms import MECHANISMS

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


def module_of(file):
    return ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


@cache
def imports():
    return [(file, name) for file in SOURCES for name in imported_by(file)]


def imported_by(file):
    """All that a file imports: at its top, in functions, for types, or by `module:attribute`."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, file
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.Constant):
            lazy = re.fullmatch(r"([a-z_.]+):\w*", str(node.value))
            if lazy:
                yield lazy[1] if lazy[1].startswith("pnp.") else f"{module_of(file)}.{lazy[1]}"


def file_graph():
    modules = set(map(module_of, SOURCES))
    graph = nx.DiGraph()
    for file, name in imports():
        target = name if name in modules else name.rpartition(".")[0]
        if target in modules - {module_of(file)}:
            graph.add_edge(module_of(file), target)
    return graph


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


def test_plain_counters_load_nothing_that_only_richer_kits_need(tmp_path):
    build = ["build", "benchmarks/counters.yaml", "--format", "pdf", "--out", tmp_path]
    command = [sys.executable, "-X", "importtime", "-m", "pnp", *build]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True, cwd=ROOT).stderr
    assert "reportlab" in loaded
    assert not re.findall(r"\b(?:content_box|assembly_diagrams|tabletop|engines|email)\b", loaded)


def test_no_files_import_each_other_even_lazily():
    assert [
        files for files in nx.strongly_connected_components(file_graph()) if len(files) > 1
    ] == []


def test_a_mechanism_is_one_folder_whose_rules_reach_no_drawing_code():
    graph = file_graph()
    for module in graph:
        if found := re.fullmatch(r"pnp\.mechanisms\.(\w+)\.(.+)", module):
            reached = nx.descendants(graph, module)
            assert {m.split(".")[2] for m in reached if m.startswith("pnp.mechanisms.")} <= {
                found[1]
            }
            if not found[2].startswith("figures"):
                assert not {m for m in reached if re.search(r"\.(drawing|parts|figures)\b", m)}


@pytest.mark.parametrize("name", MECHANISMS)
def test_all_that_a_mechanism_offers_can_be_loaded(name):
    plugin = MECHANISMS[name]
    assert {"options", "bind", "view"} <= set(plugin)
    assert all(map(callable, [*plugin.values(), *plugin.figures.values()]))


def test_parts_see_only_a_setups_needs_and_its_plain_description_of_them():
    seen = {name for file, name in imports() if package_of(file) == "parts" and ".layouts." in name}
    assert seen == {"pnp.layouts.needs.Needs", "pnp.layouts.setup.Component"}


def test_the_yaml_tree_goes_no_further_than_compiling():
    assert users("pnp.spec.tree.Tree") <= {"spec", "themes", "game"}
