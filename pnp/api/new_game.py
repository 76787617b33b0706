"""Start a designer's own game: the small starter, or a copy of an example or another game."""

import json
import re
from dataclasses import replace
from pathlib import Path

from pnp.documents.compose import DEFAULT_SEED, compose
from pnp.game.schema import schema_text
from pnp.game.source import GameSource, folders_of, locate
from pnp.output import publish
from pnp.output.swap import STAGING, recover
from pnp.problems import InputError, Place, Problem, RefusedError, closest
from pnp.resources import EXAMPLES, SPECS, TEMPLATES, stems
from pnp.sheets.printing import Printing
from pnp.spec.files import read_text

SCHEMA_FILE = "pnp.schema.json"
_STARTER = TEMPLATES / "starter"
_SCHEMA_LINE = "# yaml-language-server: $schema="
_UNSAFE = re.compile(r'[<>:"|?*\\\x00-\x1f]|^\.|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)


def start_game(folder: Path, original: str | None = None) -> Path:
    """Write `folder/<its name>.yaml` and the files that it needs, and return the spec's path."""
    if not folder.name or _UNSAFE.search(folder.name):
        message = "This cannot be a game's name on every system."
        mend = "Use letters, digits, spaces and hyphens, as in 'my-game'."
        raise InputError(Problem("usage", message, mend, Place(str(folder))))
    recover(folder)
    if folder.exists() and not _is_empty(folder):
        message = "This already exists, and nothing was changed."
        raise RefusedError(Problem("exists", message, "Pick another name.", Place(str(folder))))
    name = f"{folder.name}.yaml"
    text, files = _starter(folder.name) if original is None else _copy_of(original, folder.name)
    lines = [line for line in text.split("\n") if not line.startswith(_SCHEMA_LINE)]
    spec = "\n".join([_SCHEMA_LINE + SCHEMA_FILE, *lines])
    publish(folder, [*files.items(), (name, spec.encode()), (SCHEMA_FILE, schema_text().encode())])
    return folder / name


def _is_empty(folder: Path) -> bool:
    """But for what a killed run may have left."""
    return folder.is_dir() and all(path.name.startswith(STAGING) for path in folder.iterdir())


def _starter(name: str) -> tuple[str, dict[str, bytes]]:
    title = " ".join(word[0].upper() + word[1:] for word in re.findall(r"[^\s_-]+", name)) or name
    text = read_text(_STARTER / "game.yaml").replace("game.yaml", f"{name}.yaml")
    text = text.replace("My Game", json.dumps(title, ensure_ascii=False))
    others = (file for file in sorted(_STARTER.iterdir()) if file.name != "game.yaml")
    return text, {file.name: file.read_bytes() for file in others}


def _original(name: str) -> Path:
    """The spec that `--from` names. The designer's own game comes before an example of its name."""
    examples = stems(EXAMPLES, ".yaml")
    try:
        return locate(name)
    except InputError as error:
        if name.lower() in examples:
            return EXAMPLES / f"{name.lower()}.yaml"
        [problem] = error.problems
    mend = problem.mend
    if near := closest(name, examples):
        mend = f"Did you mean '{near}'?"
    listed = f"The examples are {', '.join(examples)}."
    raise InputError(replace(problem, mend=f"{mend} {listed}"))


def _copy_of(original: str, name: str) -> tuple[str, dict[str, bytes]]:
    """The spec, and each file that any of its editions reads."""
    path = _original(original)
    folders = folders_of(path)
    source = GameSource(path, folders)
    for edition in source.editions:
        GameSource(path, folders, edition=edition)
    is_built_in = path.parent == SPECS
    if not is_built_in and source.game.rules:
        compose(source, Printing(), DEFAULT_SEED, ["rulebook"])  # finds the rulebook's pictures
    home = (TEMPLATES / "rules" if is_built_in else path.parent).resolve()
    read = {file.resolve() for file in folders.looked_up if file.is_file()} - {path.resolve()}
    files = {
        file.relative_to(home).as_posix(): file.read_bytes()
        for file in sorted(read)
        if file.is_relative_to(home)
    }
    text = read_text(path)
    if is_built_in:
        text = text.replace(f"my-{path.stem}.yaml", f"{name}.yaml")
    elif path.parent == EXAMPLES:
        text = text.replace(f" {path.name}", f" {name}.yaml")  # the commands in its comments
    return text, files
