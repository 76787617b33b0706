"""Markdown's syntax, less the parts of it that would swallow text which a designer typed."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from pnp.drawing.text.markup import multiplication_signs
from pnp.problems import InputError, Place, Problem
from pnp.spec.tree import MAX_DEPTH

# A URL, an anchor, or a path with an extension.
_ADDRESS = re.compile(r"<?(?:[a-zA-Z]+:\S|#|\.{0,2}/|\S*\.[a-zA-Z]\w{1,4}\b)")
_ITEM_NUMBER = re.compile(r"[\s>]*(?:\{\{[^{}]*\}\} *)?([0-9]{1,9})[.)] ")
_CELL_BORDER = re.compile(r"(?<!\\)\|")


def parse_markdown(text: str, name: str) -> list[SyntaxTreeNode]:
    tokens = _parser().parse(text)
    for token in tokens:
        if _is_too_deep(token):
            message = f"This is nested past the limit of {MAX_DEPTH} levels."
            place = Place(name, token.map[0] + 1 if token.map else None)
            raise InputError(Problem("limit", message, "Flatten it.", place))
    return SyntaxTreeNode(tokens).children


def parse_inline(text: str) -> list[SyntaxTreeNode]:
    """The words of one paragraph. If they are nested too deeply, they stay as they were typed."""
    tokens = _parser().parseInline(text)
    is_plain = any(map(_is_too_deep, tokens))
    return SyntaxTreeNode([Token("text", "", 0, content=text)] if is_plain else tokens).children


def _is_too_deep(token: Token) -> bool:
    nesting = (inner.nesting for inner in token.children or ())
    return max(accumulate(nesting, initial=token.level)) > MAX_DEPTH


@cache
def _parser() -> MarkdownIt:
    """Tables and curly quotes. HTML stays plain text, and so do ~~tildes~~: none can be drawn."""
    parser = MarkdownIt("js-default", {"typographer": True})
    # Without `text_join` an escaped character is a token of its own, so it makes no [[icon]].
    parser.disable(["replacements", "strikethrough", "text_join"])
    signs = lru_cache(maxsize=4)(multiplication_signs)

    def multiplication(state: StateInline, silent: bool) -> bool:
        if state.src[state.pos] != "*" or state.pos not in signs(state.src):
            return False
        stars = "**" if state.src.startswith("**", state.pos) else "*"
        state.pending += "" if silent else stars
        state.pos += len(stars)
        return True

    parser.inline.ruler.before("emphasis", "multiplication", multiplication)
    parser.block.ruler.at("reference", _link_definition)
    return parser


def is_address(text: str) -> bool:
    return bool(_ADDRESS.match(text))


def _link_definition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line such as '[Fire]: burns' is text. Only one with an address defines a link."""
    target = state.src[state.bMarks[start] : state.eMarks[start]].partition("]:")[2]
    return is_address(target.strip()) and reference(state, start, end, silent)


def cells_typed(row: str) -> list[str]:
    """The cells on a table's line. The parser drops any beyond the last heading."""
    return _CELL_BORDER.split(row.lstrip("> \t").removeprefix("|"))


def list_numbers(items: SyntaxTreeNode, hidden: Iterable[str]) -> Sequence[int | None]:
    """A list's numbers as they were typed, unless any repeats, as in 1. 1. 1.

    Steps close up round those among the `hidden` lines. Numbers with gaps, such as rolls, stay.
    """
    if items.type != "ordered_list":
        return [None] * len(items.children)
    typed = [int(item.info) for item in items.children]
    unseen = {int(found[1]) for found in map(_ITEM_NUMBER.match, hidden) if found}
    if len(set(typed)) < len(typed):
        return range(typed[0], typed[0] + len(typed))
    known = unseen.union(typed)
    if not unseen or typed != sorted(typed) or typed[-1] - typed[0] >= len(known):
        return typed
    first = typed[0]
    while first - 1 in unseen:
        first -= 1
    has_gaps = not known.issuperset(range(first, typed[-1]))
    return typed if has_gaps else range(first, first + len(typed))
