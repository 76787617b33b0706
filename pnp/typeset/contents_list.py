"""A book's headings, each with a dotted line to its page number."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Link, Node, Path, Stroke, group, place
from pnp.drawing.shapes import line
from pnp.drawing.text.lines import Align, Style, draw_line, label, text_width, wrap
from pnp.typeset.columns import BREAK_PENALTY, Block
from pnp.typeset.elements import Heading
from pnp.typeset.page_numbers import NoRoomError, PageNumbers, Pages
from pnp.typeset.typesetter import Typesetter

_INDENT = 4.0
_DOT = 0.32
_PITCH = 1.5


def contents_entries(
    headings: Sequence[Heading], setter: Typesetter, numbers: PageNumbers
) -> Iterator[Block]:
    # Sections before the first chapter belong to none, so they are not indented.
    top = 2
    for index, heading in enumerate(headings):
        top = min(top, heading.level)
        entry = _entry(heading, (heading.level - top) * _INDENT, setter, numbers)
        has_children = any(after.level > heading.level for after in headings[index + 1 : index + 2])
        yield replace(entry, break_cost=BREAK_PENALTY * 8 if has_children else 0)


def _entry(heading: Heading, indent: float, setter: Typesetter, numbers: PageNumbers) -> Block:
    palette, width, is_chapter = setter.theme.palette, setter.width, heading.level == 1
    size, colour = setter.size - (heading.level > 2), palette.deep if is_chapter else palette.ink
    style = replace(setter.style, size=size, colour=colour, bold=is_chapter)
    number_room = text_width("0" * numbers.digits, style) + 2 * _PITCH
    room = width - indent - number_room
    lines = wrap([run._replace(mark="") for run in heading.runs], style, room)
    left = number_room if setter.right_to_left else indent
    nodes: list[Node] = []
    y = 0.0
    for each in lines:
        nodes += draw_line(each, left, y, room, "right" if setter.right_to_left else "left")
        y += each.height
    start = indent + (lines[-1].width if lines else 0) + _PITCH
    tail = partial(_leader_and_number, heading.anchor, start, number_room, style, setter)
    nodes.append(place(numbers.later(tail), 0, y - style.line_height / 2))
    nodes.append(Link(Rect(0, 0, width, y), f"#{heading.anchor}"))
    return Block(group(nodes), y, 2.2 if is_chapter else 0.5, start_cost=0)


def _leader_and_number(
    anchor: str, start: float, room: float, style: Style, setter: Typesetter, pages: Pages
) -> Node:
    """Drawn about the middle of the line. `start` is how far along it the words end."""
    number, width = str(pages.get(anchor, 0)), setter.width
    if (taken := text_width(number, style)) > room - _PITCH:
        raise NoRoomError
    side: Align = "left" if setter.right_to_left else "right"
    nodes: list[Node] = [label(number, style, setter.along(width), 0, side)]
    # The dots are counted from the margin, so that they stand in columns.
    end, y = width - (taken // _PITCH + 2) * _PITCH, style.cap_height / 2 - _DOT / 2
    if end > start:
        dots = Stroke(setter.theme.palette.muted, _DOT, dash=(0.01, _PITCH - 0.01), rounded=True)
        nodes.append(Path(line((setter.along(end), y), (setter.along(start), y)), stroke=dots))
    return group(nodes)
