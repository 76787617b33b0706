"""Markdown's syntax, less the parts of it that would swallow text which a designer typed."""

import re
from functools import lru_cache
from itertools import accumulate

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

from pnp.drawing.text.markup import multiplication_signs
from pnp.problems import InputError, Place, Problem
from pnp.spec.tree import MAX_DEPTH

# A URL, an anchor, or a path with an extension.
_ADDRESS = re.compile(r"<?(?:[a-zA-Z]+:\S|#|\.{0,2}/|\S*\.[a-zA-Z]\w{1,4}\b)")
_CELL_BORDER = re.compile(r"(?<!\\)\|")


def parse_markdown(text: str, name: str) -> list[SyntaxTreeNode]:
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
    tokens = parser.parse(text)
    for token in tokens:
        nesting = (inner.nesting for inner in token.children or ())
        if max(accumulate(nesting, initial=token.level)) > MAX_DEPTH:
            message = f"This is nested past the limit of {MAX_DEPTH} levels."
            place = Place(name, token.map[0] + 1 if token.map else None)
            raise InputError(Problem("limit", message, "Flatten it.", place))
    return SyntaxTreeNode(tokens).children


def is_address(text: str) -> bool:
    return bool(_ADDRESS.match(text))


def _link_definition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line such as '[Fire]: burns' is text. Only one with an address defines a link."""
    target = state.src[state.bMarks[start] : state.eMarks[start]].partition("]:")[2]
    return is_address(target.strip()) and reference(state, start, end, silent)


def cells_typed(row: str) -> list[str]:
    """The cells on a table's line. The parser drops any beyond the last heading."""
    return _CELL_BORDER.split(row.lstrip("> \t").removeprefix("|"))
