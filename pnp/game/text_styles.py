"""Reads what a spec says of all its text into the theme: named styles, and the smallest size."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import ValidationError

from pnp.drawing.text.style import Filler, StyleChange, TextStyles
from pnp.spec.conditions import Lookup
from pnp.spec.options import MAX_ERRORS, Vocabularies, explain
from pnp.spec.placeholders import comparable
from pnp.spec.tree import Tree
from pnp.themes.theme import Theme

_MAX_KEYWORDS = 1000


def with_text_styles(theme: Theme, tree: Tree) -> Theme:
    """Faults go to `tree.problems`."""
    if (smallest := tree.get("min-font-size")) is not None:
        from pnp.parts.faces.type_values import parse_smallest_size

        try:
            theme = replace(theme, min_font_size=parse_smallest_size(smallest))
        except ValueError as error:
            tree.report("value", ("min-font-size",), f"min-font-size: {error}")
    if not (tree.get("styles") and isinstance(tree.get("styles"), dict)):
        return theme
    return replace(theme, text_styles=_read_styles(theme, tree))


def text_vocabularies(theme: Theme) -> Vocabularies:
    """What the options of text are checked against."""
    return {"font name": theme.family, "smallest type": lambda _: theme.min_font_size}


def _read_styles(theme: Theme, tree: Tree) -> TextStyles:
    from pnp.parts.faces.inline_style import InlineStyle

    # The smallest size depends on the box, so it is checked where a style is used.
    known = {"colour": theme.colour, "font name": theme.family, "smallest type": lambda _: 1}
    own_keys = {field.alias for field in InlineStyle.model_fields.values()}

    def settled(keys: dict[str, Any], fill: Filler) -> StyleChange:
        return InlineStyle.model_validate(_filled(keys, fill), context=known).change(theme)

    changes: dict[str, StyleChange] = {}
    by_row: dict[str, Callable[[Filler], StyleChange]] = {}
    sizes: dict[str, float] = {}
    keywords: list[tuple[str, str]] = []
    for written, box in tree.get("styles").items():
        name = written.lower()
        keys = {k: v for k, v in box.items() if k in own_keys} if isinstance(box, dict) else {}
        fixed = {key: value for key, value in keys.items() if not _varies(value)}
        try:
            style = InlineStyle.model_validate(fixed, context=known)
        except ValidationError as error:
            faults = error.errors()[:MAX_ERRORS]
            tree.problems += [explain(f, InlineStyle, tree, ("styles", written)) for f in faults]
            continue
        changes[name] = style.change(theme)
        keywords += [(word, name) for word in style.keywords]
        if style.fixed_size and not style.min_font_size:
            sizes[name] = style.fixed_size
        if fixed != keys:
            by_row[name] = partial(settled, keys)
    if len(keywords) > _MAX_KEYWORDS:
        message = (
            f"The styles have {len(keywords):,} keywords, over the limit of {_MAX_KEYWORDS:,}."
        )
        tree.report("limit", ("styles",), message, "Mark the rarer ones with tags.")
    return TextStyles(changes, tuple(keywords), sizes, by_row)


def _varies(value: Any) -> bool:
    """Whether it has a placeholder or a lookup."""
    if isinstance(value, dict):
        return "column" in value or any(map(_varies, value.values()))
    return isinstance(value, str) and "{{" in value


def _filled(value: Any, fill: Filler) -> Any:
    """An option as one piece has it. A blank key is left out."""
    if isinstance(value, dict) and isinstance(column := value.get("column"), str):
        lookup = Lookup.model_validate(value)
        results = {comparable(cell): result for cell, result in lookup.values.items()}
        value = results.get(comparable(fill(f"{{{{ {column} }}}}")), lookup.default)
        if value is None:
            raise ValueError("The lookup has nothing for this row.")
    if isinstance(value, dict):
        return {key: item for key, each in value.items() if (item := _filled(each, fill))}
    if isinstance(value, str) and "{{" in (value := fill(value)):
        raise ValueError("The piece has no such column.")
    return value
