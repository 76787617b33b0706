"""A map's key: a sample of each terrain, road and river, beside its name."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil
from typing import Annotated, NamedTuple

from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Flaw, Node, group, place
from pnp.drawing.text.lines import text_box
from pnp.origins import Origin
from pnp.parts.faces.measures import Distance
from pnp.parts.faces.type_values import TypeSize
from pnp.parts.unused_options import PartOptions
from pnp.problems import Problem
from pnp.spec.values import Colour, whole
from pnp.themes.theme import Theme

#: The most that a sample's space measures, in millimetres, and the room round it in spaces.
_LARGEST_SAMPLE = 16.0
_ROOM = 1.2


class KeyEntry(NamedTuple):
    name: str
    note: str
    #: Draws it on a space of that width, centred on the origin.
    sample: Callable[[float], Node]


class MapKey(PartOptions):
    """A key to the map. It is placed as a box is, and lies on top of the boxes."""

    x: Distance
    """From the left edge of the whole board, with its margins."""
    y: Distance
    """From the top edge."""
    width: Distance
    """A length or a percentage."""
    height: Distance
    """A length or a percentage. The samples shrink to fit."""
    columns: Annotated[int, whole(1, 20)] = 1
    """How many entries stand side by side."""
    font_size: TypeSize = 9
    """The largest type size of the names. Notes are a little smaller."""
    colour: Colour | None = None
    """The colour of the text. Without it, dark or white to suit the margin."""

    def draw(
        self, entries: Sequence[KeyEntry], theme: Theme, board: Rect, ground: str, origin: Origin
    ) -> Node:
        x, width = self.x.on(board.width), self.width.on(board.width)
        y, height = self.y.on(board.height), self.height.on(board.height)
        rows = max(1, ceil(len(entries) / self.columns))
        across, down = width / self.columns, height / rows
        space = min(_LARGEST_SAMPLE, down / _ROOM, across / 3)
        if x + width > board.width + 0.01 or y + height > board.height + 0.01:
            message = (
                f"The key does not lie on the {board.width:.1f} x {board.height:.1f} mm board."
            )
            mend = "Change its x, y, width or height, or widen the board's margin."
            return Flaw(Problem("overflow", message, mend, origin=origin))
        if space < 4:
            message = f"The key has too little room for its {len(entries)} entries."
            mend = "Make it larger, or change its columns."
            return Flaw(Problem("overflow", message, mend, origin=origin))
        ink = theme.colour(self.colour) if self.colour else theme.on(ground)
        name_style = theme.body(self.font_size, ink, bold=True)
        note_style = replace(name_style, bold=False).scaled(0.88)
        nodes: list[Node] = []
        for index, entry in enumerate(entries):
            column, row = divmod(index, rows)
            left, top, indent = x + column * across, y + row * down, space * _ROOM + 1.5
            nodes.append(place(entry.sample(space), left + space * _ROOM / 2, top + down / 2))
            words = Rect(left + indent, top, across - indent - 1, down)
            if entry.note:
                nodes.append(
                    text_box(entry.name, name_style, words.band(0, 0.47), "start", "bottom")
                )
                nodes.append(text_box(entry.note, note_style, words.band(0.53, 1), "start", "top"))
            else:
                nodes.append(text_box(entry.name, name_style, words, "start"))
        return group(nodes, origin=origin)
