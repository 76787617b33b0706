"""The options for a whole rulebook, between two `---` lines at the top of its file."""

import re
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import PlainValidator

from pnp.problems import InputError, excerpt
from pnp.spec.options import Options, require
from pnp.spec.tree import parse_tree
from pnp.spec.values import Switch, parse_switch, text_of, whole
from pnp.typeset.branches import Source

_KEY = re.compile(r"([\w-]+) *:")
#: How alike a key is to one of ours, at least, to be taken as a slip for it.
_SLIP = 0.8


def _parse_contents(value: Any) -> bool | None:
    if (text := text_of(value, "yes, no or auto")) == "auto":
        return None
    try:
        return parse_switch(text)
    except ValueError:
        raise ValueError(f"{excerpt(text)} will not do. Write yes, no or auto.") from None


class FrontMatter(Options):
    contents: Annotated[bool | None, PlainValidator(_parse_contents)] = None
    """Whether there is a contents list. By default, only a long book has one."""
    contents_depth: Annotated[int, whole(1, 3)] = 2
    """The most `#` signs that a listed heading has."""
    page_references: Switch = True
    """Whether a link to a heading or a figure is followed by its page number."""
    align: Literal["start", "justify"] = "start"
    """Whether paragraphs are ragged, or fill their lines."""
    direction: Literal["auto", "left-to-right", "right-to-left"] = "auto"
    """The side that the book starts from. By default, that of most of its letters."""


def split_front_matter(source: Source) -> tuple[FrontMatter, Source]:
    """Lines that have none of our keys are ordinary text between two dividing lines."""
    lines = [line.rstrip() for line in source.lines]
    first = next((index for index, line in enumerate(lines) if line), 0)
    if lines[first] == "---" and "---" in lines[first + 1 :]:
        last = lines.index("---", first + 1)
        inner = lines[first + 1 : last]
        is_emptied = not inner and any(source.hidden(last, last + 1))
        if is_emptied or _has_our_keys(inner):
            rest = replace(source, lines=[""] * (last + 1) + source.lines[last + 1 :])
            try:
                tree = parse_tree("\n".join(inner) or "{}", source.name, first + 2)
                return require(FrontMatter, tree), rest
            except InputError as error:
                raise InputError(*map(source.placed, error.problems)) from None
    return FrontMatter.model_construct(), source


def _has_our_keys(lines: list[str]) -> bool:
    from difflib import get_close_matches

    ours = [name.replace("_", "-") for name in FrontMatter.model_fields]
    keys = [_KEY.match(line) for line in lines if line and line[0] not in "# "]
    return all(keys) and any(get_close_matches(key[1], ours, 1, _SLIP) for key in keys if key)
