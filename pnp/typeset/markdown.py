"""Read a rulebook's Markdown into chapters of blocks, with the game's numbers and figures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, islice
from typing import Any
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from pnp.drawing.geometry import Rect
from pnp.drawing.icons import find_icon
from pnp.drawing.scene import Flaw, flaws, group
from pnp.drawing.text.lines import Align
from pnp.drawing.text.markup import TextRun, inline_names, with_icons
from pnp.figures import FIGURES
from pnp.figures.contents import Contents
from pnp.figures.text_table import least_width, text_table
from pnp.mechanisms import MECHANISMS
from pnp.parts.part import PIECE_VALUES
from pnp.problems import InputError, Place, Problem, excerpt, once_each, suggest
from pnp.spec.options import require
from pnp.spec.placeholders import comparable, fill, names_in, unknown_placeholders
from pnp.spec.tree import parse_tree
from pnp.typeset.columns import BREAK_PENALTY, Block
from pnp.typeset.markdown_parser import cells_typed, is_address, parse_markdown
from pnp.typeset.typesetter import INDENT, NOTE_PADDING, Typesetter, kept_together, plain

#: The kinds of note, each with its colour in the theme.
NOTES = {"ruling": "deep", "added": "accent", "tip": "doorway"}

_NOTE_MARK = re.compile(r"\[!(\w+)\]\s*")
#: A picture's height, at most, over its column's width.
_TALLEST = 1.2
_MAX_UNKNOWN_NAMES = 20
_LONGEST_UNBROKEN_TABLE = 12
_MAX_FAULTY_NAMES = 200
_ALIGNS: dict[object, Align] = {"text-align:center": "centre", "text-align:right": "right"}
_BREAKS = ("softbreak", "hardbreak")
_FIGURE_REGISTRIES = {
    name: each for each in (FIGURES, *(m.figures for m in MECHANISMS.values())) for name in each
}


@dataclass
class Chapter:
    """What follows a `#` heading, which starts a page. The opening chapter has no title."""

    title: Sequence[TextRun] = ()
    blocks: list[Block] = field(default_factory=list)


class MarkdownReader:
    """Parses a rulebook once, and sets it at any size."""

    def __init__(self, contents: Contents, name: str, text: str) -> None:
        self.contents, self.name, self.lines = contents, name, text.split("\n")
        self.errors = list(islice(self.unknown_names(), _MAX_FAULTY_NAMES))
        if len(told := once_each(self.errors)) >= _MAX_UNKNOWN_NAMES:
            raise InputError(*told[:_MAX_UNKNOWN_NAMES])
        self.nodes = parse_markdown(text, name)
        #: What is left out of the print, until the next block takes it into the scene.
        self.warnings: list[Problem] = []

    def read(self, setter: Typesetter) -> tuple[list[Chapter], list[Problem]]:
        """The chapters, and what was understood but cannot be printed, each with its line."""
        chapters, self.warnings = [Chapter()], []
        unprintable: list[Problem] = []
        lead: list[SyntaxTreeNode] = []
        for node in self.nodes:
            earlier = chapters[-1].blocks
            if node.tag != "h1":
                blocks = list(self.blocks(node, setter))
            elif node is self.nodes[0]:
                # The masthead opens the book, so its own title is not repeated.
                is_title = self.is_books_title(plain(self.runs(node)))
                blocks = [] if is_title else [setter.heading(self.runs(node))]
            else:
                chapters.append(Chapter(self.runs(node)))
                lead = []
                continue
            unprintable += [flaw.at(self.place(node)) for b in blocks for flaw in flaws(b.art)]
            if earlier and node.type.endswith("_list"):
                earlier[-1] = replace(earlier[-1], break_cost=None)
            if lead and blocks and blocks[0].is_wide:
                earlier[-len(lead) :] = self.wide_headings(lead, setter)
            lead = [*lead, node] if node.type == "heading" and blocks else []
            earlier += self.with_warnings(blocks)
        if self.errors:
            self.errors.sort(key=lambda problem: (problem.place.line or 0) if problem.place else 0)
            raise InputError(*once_each(self.errors))
        return chapters, unprintable

    def is_books_title(self, title: str) -> bool:
        context = self.contents.context
        game, heading = (re.sub(r"\W", "", comparable(t)) for t in (context.about.title, title))
        kind = comparable(context.words("rulebook.kind"))
        return heading in ("", "rules", kind) or game in heading

    def wide_headings(self, nodes: Sequence[SyntaxTreeNode], setter: Typesetter) -> Iterator[Block]:
        """The headings directly above a wide table, which span the page with it."""
        wide = replace(setter, width=setter.page_width)
        for node in nodes:
            make = wide.heading if node.tag in ("h1", "h2") else wide.subheading
            yield replace(make(self.runs(node)), is_wide=True)

    def with_warnings(self, blocks: list[Block]) -> list[Block]:
        if not (self.warnings and blocks):
            return blocks
        marks = [Flaw(warning, fatal=False) for warning in self.warnings]
        self.warnings = []
        return [replace(blocks[0], art=group([blocks[0].art, *marks])), *blocks[1:]]

    def unknown_names(self) -> Iterator[Problem]:
        known = [*self.contents.facts, *PIECE_VALUES]
        for number, line in enumerate(self.lines, 1):
            place = Place(self.name, number, line.find("{{") + 1)
            unescaped = line.replace("\\{", "")
            yield from (problem.at(place) for problem in unknown_placeholders(unescaped, known))
            for name in inline_names(line):
                try:
                    (self.contents.context.picture_store.check if "." in name else find_icon)(name)
                except ValueError as error:
                    place = Place(self.name, number, line.find("[[") + 1)
                    yield Problem("icon", str(error), "", place)

    def place(self, node: SyntaxTreeNode) -> Place:
        """The line of the node or, for an inline node, of the block that holds it."""
        while not node.map and node.parent:
            node = node.parent
        return Place(self.name, node.map[0] + 1 if node.map else None, 1)

    def blocks(self, node: SyntaxTreeNode, setter: Typesetter) -> Iterator[Block]:
        if node.tag == "h2":
            yield setter.heading(self.runs(node))
        elif node.type == "heading":
            yield setter.subheading(self.runs(node))
        elif node.type == "paragraph":
            yield from self.paragraph(node, setter)
        elif node.type in ("bullet_list", "ordered_list"):
            indented = setter.narrowed(INDENT)
            for number, item in zip(_numbers(node), node.children, strict=True):
                inner = [block for child in item.children for block in self.blocks(child, indented)]
                yield from setter.item(inner, number)
        elif node.type == "blockquote":
            yield self.note(node, setter)
        elif node.type == "table":
            yield from self.table(node, setter)
        elif node.type == "hr":
            yield setter.divider()
        elif node.type == "fence" and node.info.strip() == "figure":
            yield from self.figure(node, setter)
        elif node.type in ("fence", "code_block"):
            style = setter.theme.label(9, bold=False)
            text = fill(node.content.rstrip(), self.contents.facts)
            yield from setter.paragraph([TextRun(text)], style)

    def paragraph(self, node: SyntaxTreeNode, setter: Typesetter) -> Iterator[Block]:
        """Its text, and any picture that has a line to itself."""
        inline = node.children[0].children
        kinds = ["softbreak", *(child.type for child in inline), "softbreak"]
        pictures = {
            child
            for child, before, after in zip(inline, kinds, kinds[2:], strict=False)
            if child.type == "image" and before in _BREAKS and after in _BREAKS
        }
        for is_picture, children in groupby(inline, pictures.__contains__):
            if is_picture:
                yield from self.picture(next(children), setter)
            else:
                runs = [run for child in children for run in self.runs(child)]
                yield from setter.paragraph(runs)

    def table(self, node: SyntaxTreeNode, setter: Typesetter) -> Iterator[Block]:
        rows = [row for part in node.children for row in part.children]
        cells = [[self.runs(cell) for cell in row.children] for row in rows]
        aligns = [_ALIGNS.get(cell.attrs.get("style"), "left") for cell in rows[0].children]
        for row in rows[1:]:
            typed = cells_typed(self.lines[(self.place(row).line or 1) - 1])
            if lost := "|".join(typed[len(aligns) :]).strip("| \t"):
                message = f"{excerpt(lost)} is beyond the table's last heading, and is left out."
                mend = r"Add a heading, or write a bar within a cell as \|."
                self.warnings.append(Problem("table", message, mend, self.place(row)))
        may_span = node.level == 0 and setter.page_width > setter.width
        is_wide = may_span and least_width(cells, setter.theme) > setter.width
        width = setter.page_width if is_wide else setter.width
        strips = text_table(cells, setter.theme, width, aligns)
        for index, strip in enumerate(strips):
            held = index == 0 or len(strips) <= _LONGEST_UNBROKEN_TABLE
            cost = 0 if index == len(strips) - 1 else None if held else BREAK_PENALTY
            yield Block(strip.art, strip.height, 0 if index else 2.4, cost, is_wide=is_wide)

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
        caption = caption or [TextRun(str(node.attrs.get("title", "")))]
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
        if node.type == "text_special":
            return [TextRun(node.content, bold, italic)]
        if node.type in _BREAKS:
            return [TextRun(" " if node.type == "softbreak" else "\n", bold, italic)]
        if node.type == "image":
            return [TextRun(name, is_icon=True)] if (name := self.picture_name(node)) else []
        bold, italic = bold or node.type == "strong", italic != (node.type == "em")
        runs = [run for child in node.children for run in self.runs(child, bold, italic)]
        return self.link(node, runs, bold, italic) if node.type == "link" else runs

    def link(
        self, node: SyntaxTreeNode, runs: list[TextRun], bold: bool, italic: bool
    ) -> list[TextRun]:
        target = unquote(str(node.attrs["href"]))
        if not is_address(target):  # as in [Action](2)
            return [TextRun("[", bold, italic), *runs, TextRun(f"]({target})", bold, italic)]
        if "//" in target and target.partition("//")[2].rstrip("/") not in plain(runs):
            message = "Links print without their addresses."
            mend = "If readers need an address, type it as text."
            self.warnings.append(Problem("link", message, mend, self.place(node)))
        return runs


def _numbers(items: SyntaxTreeNode) -> Sequence[int | None]:
    """A list's numbers as they were typed, unless any repeats, as in 1. 1. 1."""
    if items.type != "ordered_list":
        return [None] * len(items.children)
    typed = [int(item.info) for item in items.children]
    return typed if len(set(typed)) == len(typed) else range(typed[0], typed[0] + len(typed))
