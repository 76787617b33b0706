"""Change a spec from outside it: `--set KEY=VALUE`."""

from typing import Any

from pnp.problems import InputError, Place, Problem
from pnp.spec.merging import REMOVALS, REMOVED, borrows
from pnp.spec.tree import KeyPath, Tree, british_spelling, parse_tree


def parse_setting(setting: str) -> tuple[str, Any]:
    """Split `KEY=VALUE` and read the value as YAML. `null` gives None, which removes the key."""
    key, equals, text = (item.strip() for item in setting.partition("="))
    place = Place(f"--set {setting}")
    if not equals or not key:
        message = "A setting is a key, '=' and a value."
        raise InputError(Problem("usage", message, "Write --set parts.walls.count=50.", place))
    if text in ("null", "~"):
        return key, None
    if not text or text.startswith(("#", "{{")):
        return key, text  # YAML would take a colour for a comment, a placeholder for a mapping
    try:
        tree = parse_tree(text, place.file)
        problems = tuple(tree.problems)
    except InputError as error:
        problems = error.problems
    if problems:
        raise InputError(*(Problem(p.kind, p.message, p.mend, place) for p in problems))
    return key, tree.data


def apply_override(tree: Tree, key: str, value: object) -> None:
    place = Place(f"--set {key}")
    steps = key.split(".")
    node = tree.data
    path: KeyPath = ()
    waits = False
    for name in steps[:-1]:
        step = _step(node, name, path, place)
        path = (*path, step)
        if isinstance(node, dict) and (step not in node or (waits and node[step] in REMOVALS)):
            node[step] = {}
            tree.keys[path] = place
        node = node[step]
        waits = waits or (isinstance(node, dict) and borrows(node, path))
    step = _step(node, steps[-1], path, place)
    path = (*path, step)
    if value is None and waits and isinstance(node, dict) and path[2:] != ("kind",):
        value = REMOVED if step in node else "null"  # a face or a style may hold the key
    if value is None:
        if isinstance(node, dict) and step not in node:
            raise InputError(Problem("usage", "There is no such key to remove.", "", place))
        del node[step]
        return
    node[step] = _as_text(value)
    for places in (tree.keys, tree.values):
        for stale in [known for known in places if known[: len(path)] == path]:
            del places[stale]
        places[path] = place


def _step(node: Any, name: str, path: KeyPath, place: Place) -> str | int:
    if isinstance(node, dict) and name:
        return british_spelling(name, path)
    if isinstance(node, list) and name in map(str, range(1, len(node) + 1)):
        return int(name) - 1
    holder = ".".join(map(str, path)) or "The spec"
    mend = f"Set {holder} itself."
    if isinstance(node, list):
        mend = f"It is a list: give a position from 1 to {len(node)}."
    raise InputError(Problem("usage", f"{holder} has nothing called '{name}' in it.", mend, place))


def _as_text(value: object) -> Any:
    if isinstance(value, dict):
        return {str(key): _as_text(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_text(item) for item in value]
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
