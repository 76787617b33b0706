"""A grid of boxes to tick with a pencil."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator

from pnp.drawing.colour import mix
from pnp.drawing.geometry import PT, Rect
from pnp.drawing.scene import Fill, Flaw, Node, Path, Stroke
from pnp.drawing.shapes import polyline
from pnp.drawing.text.lines import label, text_width
from pnp.origins import origin_of
from pnp.parts.faces.outlines import ShapeName, face_area, natural_height, outline_of
from pnp.parts.unused_options import PartOptions
from pnp.problems import Problem, excerpt
from pnp.spec.values import Colour, Switch, length_at_least, parse_whole, text_of, whole
from pnp.themes.theme import Theme

MAX_TICKS = 1000
USUAL_TICK = 4.0
_LINE = 0.25
_CHECK = ((0.24, 0.52), (0.43, 0.72), (0.77, 0.28))
#: A number's type size as a share of its box, and its width as a share of the shape's room.
_NUMBER_SHARE, _NUMBER_ROOM = 0.6, 1.15


def read_ticks(text: str) -> tuple[int, int | None]:
    """How many there are and, if it says, how many go on a line."""
    sides = re.split(r" ?[x×] ?", text_of(text, "a number, or columns and rows such as 5x2"))
    if len(sides) == 1:
        return parse_whole(sides[0], 0, MAX_TICKS), None
    if len(sides) == 2 and all(sides):
        across, rows = (parse_whole(side, 0, MAX_TICKS) for side in sides)
        if across * rows <= MAX_TICKS:
            return across * rows, across
    mend = f"Write a number, or columns and rows such as 5x2, up to {MAX_TICKS} in all."
    raise ValueError(f"{excerpt(text)} will not do. {mend}")


def _parse_count(value: Any) -> str:
    if not (isinstance(value, str) and "{{" in value):
        read_ticks(value)
    return str(value)


def _parse_ticked(value: Any) -> str:
    if not (isinstance(value, str) and "{{" in value):
        parse_whole(value, 0, MAX_TICKS)
    return str(value)


class Ticks(PartOptions):
    """Boxes to tick, drawn in the box's `colour`."""

    count: Annotated[str, PlainValidator(_parse_count)] = ""
    """How many, or columns and rows such as 5x2. With 0 or a blank, there are none."""
    across: Annotated[int, whole(1, MAX_TICKS)] | None = None
    """How many go on a line. Without it, they wrap to suit the box."""
    group: Annotated[int, whole(1, MAX_TICKS)] | None = None
    """Leaves a wider gap after every so many."""
    size: Annotated[float, length_at_least(1.5)] = USUAL_TICK
    """The height of each. They shrink from it to fit."""
    shape: ShapeName = "square"
    """The shape of each."""
    fill: Colour | None = None
    """The colour inside each. Without it white, to take a pencil."""
    ticked: Annotated[str, PlainValidator(_parse_ticked)] = ""
    """How many are ticked already."""
    numbered: Switch = False
    """Whether each has its number in it."""

    @property
    def aspect(self) -> float:
        return 1 / natural_height(self.shape, 1)

    def draw(
        self, theme: Theme, places: Sequence[Rect], ticked: int, ink: str, fill: str
    ) -> Iterator[Node]:
        pen, mark = Stroke(ink, min(_LINE, places[0].height / 10)), theme.on(fill)
        room = face_area(self.shape, places[0])
        style = theme.body(places[0].height * _NUMBER_SHARE / PT, mix(fill, mark, 0.7))
        if self.numbered:
            widest = text_width("0" * len(str(len(places))), style)
            size = style.size * min(1, _NUMBER_ROOM * room.width / widest)
            style = theme.body(size, style.colour)
            if size < theme.min_font_size:
                message = (
                    f"The tick boxes are {places[0].height:.1f} mm, "
                    f"too small to number at {theme.min_font_size:g} pt."
                )
                mend = "Give them a larger 'size' or more room, or remove 'numbered'."
                yield Flaw(Problem("overflow", message, mend, origin=origin_of(self.count)))
        for index, box in enumerate(places):
            box = box.inset(pen.width / 2)
            yield Path(outline_of(self.shape, box), Fill(fill), pen)
            x, y = face_area(self.shape, box).centre
            if index < ticked:
                side = min(box.height, 1.3 * room.height)
                points = [(x + (a - 0.5) * side, y + (b - 0.5) * side) for a, b in _CHECK]
                yield Path(polyline(points), stroke=Stroke(mark, side / 8, rounded=True))
            elif self.numbered:
                yield label(str(index + 1), style, x, y)


def _in_full(value: Any) -> Any:
    if isinstance(value, dict):
        return value
    _parse_count(value)  # here, so that a fault is told at the key that was written
    return {"count": value}


TicksOption = Annotated[Ticks, BeforeValidator(_in_full)]
