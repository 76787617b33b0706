"""Write docs/spec-reference.md from the schema. `make docs` runs this."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pnp.game.schema import schema

Schema = dict[str, Any]
PAGE = Path(__file__).resolve().parent.parent / "docs" / "spec-reference.md"
_SHARED_BY = 3
_INTRO = """# Spec reference

Every key that a spec can have. [Writing a spec](specs.md) explains how values are written.
This page is generated from `pnp schema` by `make docs`.
"""


def reference() -> str:
    whole = schema()
    groups = whole["$defs"]
    parts = _choices(whole["properties"]["parts"]["anyOf"][0]["additionalProperties"]["anyOf"][0])
    setups = _choices(whole["properties"]["setup"]["anyOf"][0])
    engines = _choices(whole["properties"]["play"]["anyOf"][0])
    uses = Counter(row for name in parts.values() for row in _rows(groups[name]))
    commonest: dict[str, str] = {}
    for row, count in uses.most_common():
        if count >= _SHARED_BY:
            commonest.setdefault(_key(row), row)
    shared = list(commonest.values())
    listed = (*parts.values(), *setups.values(), *engines.values(), "Varying")
    inner = [name for name in groups if name not in listed]
    blocks = [_INTRO, "## The top level\n", _table(list(_rows(whole)))]
    blocks += ["## Keys that parts share\n", _table(shared), "## Parts\n"]
    for kind, name in parts.items():
        blocks += _section(f"kind: {kind}", groups[name], shared)
    blocks.append("## Setups\n")
    for mechanism, name in setups.items():
        blocks += _section(f"mechanism: {mechanism}", groups[name], [])
    blocks.append("## Engines\n")
    for engine, name in engines.items():
        blocks += _section(f"engine: {engine}", groups[name], [])
    blocks.append("## Groups of keys\n")
    for name in sorted(inner):
        blocks += _section(name, groups[name], shared)
    return "\n".join(blocks)


def _choices(picked: Schema) -> dict[str, str]:
    """Each kind or mechanism, with the name of its definition."""
    return {
        next(iter(case["if"]["properties"].values()))["const"]: _named(case["then"])
        for case in picked["allOf"]
    }


def _named(reference: Schema) -> str:
    return str(reference["$ref"].rpartition("/")[2])


def _section(title: str, group: Schema, shared: list[str]) -> Iterator[str]:
    rows = list(_rows(group))
    yield f"### {title}\n\n{group['description']}\n"
    if own := [row for row in rows if row not in shared]:
        yield _table(own)
    if also := [_key(row) for row in rows if row in shared]:
        yield f"[Shared keys](#keys-that-parts-share): {', '.join(also)}.\n"


def _key(row: str) -> str:
    return row.split(" | ")[0].removeprefix("| ")


def _table(rows: list[str]) -> str:
    return "\n".join(["| Key | Meaning | Default |", "|---|---|---|", *rows]) + "\n"


def _rows(group: Schema) -> Iterator[str]:
    for key, about in group["properties"].items():
        if key == "color":
            continue
        default = f"`{about['default']}`" if "default" in about else ""
        meaning = " ".join([about["description"], *_takes(about.get("anyOf", [{}])[0])])
        meaning = meaning.replace("|", "\\|").replace("*", "\\*")
        yield f"| `{key}` | {meaning} | {'required' if about.get('x-required') else default} |"


def _takes(takes: Schema) -> Iterator[str]:
    if "enum" in takes and True not in takes["enum"]:
        words = [word for word in takes["enum"] if isinstance(word, str) and word != "center"]
        yield f"One of {', '.join(f'`{word}`' for word in words)}."
    if "allOf" not in json.dumps(takes):
        yield from (f"See [{name}](#{name.lower()})." for name in _linked(takes))


def _linked(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        if "$ref" in node and _named(node) not in ("Varying", "#"):
            yield _named(node)
        node = list(node.values())
    for child in node if isinstance(node, list) else ():
        yield from _linked(child)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
