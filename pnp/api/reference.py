"""What a designer looks up: the spec's schema, icons by name, and the printed words."""

import json
from collections.abc import Mapping

from pnp.drawing.icons import icon_names
from pnp.mechanisms import MECHANISMS
from pnp.parts import KINDS
from pnp.spec.model import Spec
from pnp.spec.options import Options
from pnp.spec.schema import SCALAR, Schema, SchemaBuilder
from pnp.spec.words import load_words
from pnp.themes.fonts import Fonts
from pnp.themes.loading import OwnTheme


def schema() -> Schema:
    builder = SchemaBuilder()
    top = builder.group(
        Spec,
        parts=builder.mapping(_picked_by("kind", KINDS, builder)),
        setup=_picked_by("mechanism", MECHANISMS, builder),
        theme={"anyOf": [SCALAR, builder.reference(OwnTheme)]},
        fonts=builder.reference(Fonts),
        words={"type": ["string", "object"]},
        editions=builder.mapping({"$ref": "#"}),
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A pnp game spec",
        **top,
        "$defs": builder.definitions,
    }


def schema_text() -> str:
    return json.dumps(schema(), indent=1) + "\n"


def _picked_by(key: str, models: Mapping[str, type[Options]], builder: SchemaBuilder) -> Schema:
    """The key may be missing, as it is where one spec changes a part of another."""
    description = builder.group(next(iter(models.values())))["properties"][key]["description"]
    return {
        "type": "object",
        "properties": {key: {"description": description, "enum": list(models)}},
        "allOf": [
            {
                "if": {"properties": {key: {"const": name}}, "required": [key]},
                "then": builder.reference(model),
            }
            for name, model in models.items()
        ],
    }


def find_icons(words: str) -> list[str]:
    """Names that hold every word, or failing that any: exact ones first, then whole words."""
    wanted = words.lower().replace("-", " ").split()

    def rank(name: str) -> tuple[bool, bool]:
        own = name.rpartition(":")[2].split("-")
        return own != wanted, not set(wanted) <= set(own)

    found = sorted((name for name in icon_names() if all(w in name for w in wanted)), key=rank)
    if found or len(wanted) < 2:
        return found
    return list(dict.fromkeys(name for word in wanted for name in find_icons(word)))


def words_text() -> str:
    """Every printed word, as a file that a spec's `words` can name."""
    lines = (
        f"{key}: {json.dumps(phrase, ensure_ascii=False)}\n"
        for key, phrase in load_words().phrases.items()
    )
    return "# Keep the lines that you change. Keep each {{ placeholder }} as it is.\n" + "".join(
        lines
    )
