"""Read a rulebook's Markdown into chapters of blocks, with the game's numbers and figures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate, islice
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from pnp.drawing.geometry import Rect
from pnp.drawing.icons import find_icon
from pnp.drawing.scene import flaws
from pnp.drawing.text.markup import TextRun, inline_names, with_icons
from pnp.figures import FIGURES
from pnp.figures.contents import Contents
from pnp.figures.text_table import text_table
from pnp.mechanisms import MECHANISMS
from pnp.parts.part import PIECE_VALUES
from pnp.problems import InputError, Place, Problem, suggest
from pnp.spec.options import require
from pnp.spec.placeholders import fill, names_in, unknown_placeholders
from pnp.spec.tree import MAX_DEPTH, parse_tree
from pnp.typeset.columns import BREAK_PENALTY, Block
from pnp.typeset.typesetter import INDENT, NOTE_PADDING, Typesetter, kept_together

#: The kinds of note, each with its colour in the theme.
NOTES = {"ruling": "deep", "added": "accent", "tip": "doorway"}

_NOTE_MARK = re.compile(r"\[!(\w+)\]\s*")
#: A picture's height, at most, over its column's width.
_TALLEST = 1.2
_MAX_UNKNOWN_NAMES = 20
_LONGEST_UNBROKEN_TABLE = 12
_FIGURE_REGISTRIES = {
    name: each for each in (FIGURES, *(m.figures for m in MECHANISMS.values())) for name in each
}


@dataclass
class Chapter:
    """What follows a `#` heading, which starts a page. The opening chapter has no title."""

    title: str = ""
    blocks: list[Block] = field(default_factory=list)


class MarkdownReader:
    def __init__(self, contents: Contents, name: str) -> None:
        self.contents = contents
        self.name = name
        self.errors: list[Problem] = []
        #: What was understood but cannot be printed, each with its line.
        self.flaws: list[Problem] = []

    def read(self, text: str, setter: Typesetter) -> list[Chapter]:
        self.errors += islice(self.unknown_names(text), _MAX_UNKNOWN_NAMES)
        if len(self.errors) >= _MAX_UNKNOWN_NAMES:
            raise InputError(*self.errors)
        chapters = [Chapter()]
        for node in self.parsed(text):
            if node.tag == "h1":
                chapters.append(Chapter(self.plain(node)))
                continue
            blocks = list(self.blocks(node, setter))
            self.flaws += [flaw.at(self.place(node)) for b in blocks for flaw in flaws(b.art)]
            earlier = chapters[-1].blocks
            if earlier and node.type.endswith("_list"):
                earlier[-1] = replace(earlier[-1], break_cost=None)
            earlier += blocks
        if self.errors:
            self.errors.sort(key=lambda problem: (problem.place.line or 0) if problem.place else 0)
            raise InputError(*self.errors)
        return chapters

    def unknown_names(self, text: str) -> Iterator[Problem]:
        known = [*self.contents.facts, *PIECE_VALUES]
        for number, line in enumerate(text.split("\n"), 1):
            place = Place(self.name, number, line.find("{{") + 1)
            yield from (problem.at(place) for problem in unknown_placeholders(line, known))
            for name in inline_names(line):
                try:
                    (self.contents.context.picture_store.check if "." in name else find_icon)(name)
                except ValueError as error:
                    place = Place(self.name, number, line.find("[[") + 1)
                    yield Problem("icon", str(error), "", place)

    def parsed(self, text: str) -> list[SyntaxTreeNode]:
        tokens = _parser().parse(text)
        for token in tokens:
            nesting = (inner.nesting for inner in token.children or ())
            if max(accumulate(nesting, initial=token.level)) > MAX_DEPTH:
                message = f"This is nested past the limit of {MAX_DEPTH} levels."
                place = Place(self.name, token.map[0] + 1 if token.map else None)
                raise InputError(Problem("limit", message, "Flatten it.", place))
        return SyntaxTreeNode(tokens).children

    def place(self, node: SyntaxTreeNode) -> Place:
        """The line of the node or, for an inline node, of the block that holds it."""
        while not node.map and node.parent:
            node = node.parent
        return Place(self.name, node.map[0] + 1 if node.map else None, 1)

    def blocks(self, node: SyntaxTreeNode, setter: Typesetter) -> Iterator[Block]:
        if node.tag == "h2":
            yield setter.heading(self.plain(node))
        elif node.type == "heading":
            yield setter.subheading(self.runs(node))
        elif node.type == "paragraph" and [n.type for n in node.children[0].children] == ["image"]:
            yield from self.picture(node.children[0].children[0], setter)
        elif node.type == "paragraph":
            yield from setter.paragraph(self.runs(node))
        elif node.type in ("bullet_list", "ordered_list"):
            indented = setter.narrowed(INDENT)
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                inner = [block for child in item.children for block in self.blocks(child, indented)]
                yield from setter.item(inner, number if node.type == "ordered_list" else None)
        elif node.type == "blockquote":
            yield self.note(node, setter)
        elif node.type == "table":
            rows = [row for part in node.children for row in part.children]
            cells = [[self.runs(cell) for cell in row.children] for row in rows]
            strips = text_table(cells, setter.theme, setter.width)
            for index, strip in enumerate(strips):
                held = index == 0 or len(strips) <= _LONGEST_UNBROKEN_TABLE
                cost = 0 if index == len(strips) - 1 else None if held else BREAK_PENALTY
                yield Block(strip.art, strip.height, 0 if index else 2.4, cost)
        elif node.type == "fence" and node.info.strip() == "figure":
            yield from self.figure(node, setter)
        elif node.type in ("fence", "code_block"):
            style = setter.theme.label(9, bold=False)
            yield from setter.paragraph([TextRun(node.content.rstrip())], style)

    def note(self, node: SyntaxTreeNode, setter: Typesetter) -> Block:
        inner = setter.narrowed(2 * NOTE_PADDING, setter.size - 0.5)
        children, kind = list(node.children), "tip"
        blocks: list[Block] = []
        runs = self.runs(children[0]) if children and children[0].type == "paragraph" else []
        if runs and (mark := _NOTE_MARK.match(runs[0].text)):
            if (kind := mark[1].lower()) not in NOTES:
                message = f"There is no kind of note called '{kind}'."
                self.errors.append(Problem("note", message, suggest(kind, NOTES), self.place(node)))
                kind = "tip"
            lead = TextRun(self.contents.context.words(f"rulebook.{kind}") + " ", bold=True)
            after_mark = runs[0]._replace(text=runs[0].text[mark.end() :])
            blocks += inner.paragraph([lead, after_mark, *runs[1:]])
            del children[0]
        blocks += [block for child in children for block in self.blocks(child, inner)]
        return setter.note(blocks, setter.theme.colour(NOTES[kind]))

    def picture_name(self, node: SyntaxTreeNode) -> str:
        name = unquote(str(node.attrs["src"]))
        try:
            self.contents.context.picture_store.proportions(name)
        except ValueError as error:
            self.errors.append(Problem("picture", str(error), "", self.place(node)))
            return ""
        return name

    def picture(self, node: SyntaxTreeNode, setter: Typesetter) -> list[Block]:
        """An image on a line of its own fills the column, over its description."""
        if not (name := self.picture_name(node)):
            return []
        picture_store = self.contents.context.picture_store
        height = setter.width * min(picture_store.proportions(name), _TALLEST)
        art = picture_store.draw(name, Rect(0, 0, setter.width, height))
        caption = [run for child in node.children for run in self.runs(child)]
        return kept_together([Block(art, height, 3), *setter.caption(caption)])

    def figure(self, node: SyntaxTreeNode, setter: Typesetter) -> list[Block]:
        place = self.place(node)
        try:
            tree = parse_tree(node.content, self.name, (place.line or 0) + 1)
            show = tree.get("show")
            if not isinstance(show, str) or show not in _FIGURE_REGISTRIES:
                message = "A figure needs 'show:' and the name of a kind of figure."
                mend = suggest(str(show), sorted(_FIGURE_REGISTRIES))
                raise InputError(Problem("figure", message, mend, tree.place("show")))
            # Columns by player count are filled in a row at a time, by the figure.
            tree.data = {
                key: value if key == "columns" else self.filled(value)
                for key, value in tree.data.items()
            }
            figure = require(_FIGURE_REGISTRIES[show][show], tree)
            strips = figure.draw(self.contents, setter.figure_width)
        except InputError as error:
            self.errors += error.problems
            return []
        except ValueError as error:
            self.errors.append(Problem("figure", str(error), "", place))
            return []
        blocks = []
        for index, strip in enumerate(strips):
            art, space = setter.centred(strip.art), 0 if index else 3
            block = Block(art, strip.height, space, break_cost=BREAK_PENALTY * 4, is_figure=True)
            blocks.append(replace(block, start_cost=BREAK_PENALTY * 7))
        last = [replace(block, break_cost=0) for block in blocks[-1:]]
        return [*blocks[:-1], *kept_together([*last, *setter.caption(figure.caption)])]

    def filled(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self.filled(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.filled(item) for item in value]
        return fill(value, self.contents.facts)

    def runs(self, node: SyntaxTreeNode, bold: bool = False, italic: bool = False) -> list[TextRun]:
        if node.type in ("text", "code_inline"):
            text = fill(node.content, self.contents.facts)
            if stray := next((name for name in names_in(text) if name in PIECE_VALUES), None):
                message = f"'{stray}' has a value only on a piece, or in a figure of the seats."
                mend = "Name a seat by its position, as in {{ seats.1.team }}."
                self.errors.append(Problem("placeholder", message, mend, self.place(node)))
            return with_icons(text, bold or node.type == "code_inline", italic)
        if node.type in ("softbreak", "hardbreak"):
            return [TextRun(" " if node.type == "softbreak" else "\n", bold, italic)]
        if node.type == "image":
            return [TextRun(name, is_icon=True)] if (name := self.picture_name(node)) else []
        bold, italic = bold or node.type == "strong", italic or node.type == "em"
        return [run for child in node.children for run in self.runs(child, bold, italic)]

    def plain(self, node: SyntaxTreeNode) -> str:
        return "".join(run.text for run in self.runs(node) if not run.is_icon)


def _parser() -> MarkdownIt:
    """Tables and curly quotes. HTML stays plain text, and so do ~~tildes~~: none can be drawn."""
    parser = MarkdownIt("js-default", {"typographer": True})
    return parser.disable(["replacements", "strikethrough"])
