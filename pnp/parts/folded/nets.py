"""The folded shapes that parts are built on, and their glue tabs."""

from dataclasses import dataclass
from math import atan2, degrees, hypot

from pnp.drawing.geometry import PT, Point, Rect
from pnp.drawing.scene import GLUE, Group, Node, Path, group, place
from pnp.drawing.shapes import polygon, rectangle
from pnp.drawing.solid import Net, Panel
from pnp.drawing.text.lines import SMALLEST_PT, label, text_width
from pnp.parts.part import PartContext
from pnp.parts.piece import ART_BLEED

_GLUE_INK = "#6f6f6f"
_LONGEST_TAB = 9.0


@dataclass(frozen=True)
class Tent:
    """A triangular tube lying on its base.

    Down the net come the base, the back (printed upside down, as its foot is uppermost), the
    front, and a tab that is glued inside the base.
    """

    length: float
    base: float
    height: float

    @property
    def slope(self) -> float:
        return hypot(self.height, self.base / 2)

    @property
    def face(self) -> Rect:
        """Either face, upright."""
        return Rect(0, 0, self.length, self.slope)

    @property
    def tab(self) -> Rect:
        return Rect(
            0, self.base + 2 * self.slope, self.length, min(self.base * 0.875, _LONGEST_TAB)
        )

    @property
    def net(self) -> Net:
        foot = degrees(atan2(self.height, self.base / 2))
        back = self.face._replace(y=self.base)
        front = self.face._replace(y=back.bottom)
        return (
            Panel(Rect(0, 0, self.length, self.base).corners),
            Panel(back.corners, 0, back.corners[:2], 180 - foot, closes=True),
            Panel(front.corners, 1, front.corners[:2], 2 * foot),
            Panel(self.tab.corners, 2, self.tab.corners[:2], 180 - foot, is_tab=True),
        )

    def art(
        self, context: PartContext, front: list[Node], back: list[Node], *, shared: bool = False
    ) -> Group:
        """Both faces are handed in upright, drawn over `face` and its bleed."""
        wide = rectangle(self.face.inset(-ART_BLEED, 0))
        ridge = self.base + self.slope
        underside = Rect(0, 0, self.length, self.base)
        return group(
            [
                Path(rectangle(self.tab.inset(-ART_BLEED, 0)), GLUE),
                place(group(back, wide), self.length, ridge, 180),
                place(group(front, wide), 0, ridge),
                *_hint(context, "pieces.base", underside),
                *_hint(context, "pieces.glue", self.tab),
            ],
            shared=shared,
        )


def glue_tab(context: PartContext, tab: Panel) -> list[Node]:
    return [
        Path(polygon(tab.corners), GLUE),
        *_hint(context, "pieces.glue", Rect.around(tab.corners)),
    ]


def perimeter(net: Net) -> list[Point]:
    """Panels run clockwise, so an edge that two share appears both ways and cancels out."""
    edges = set()
    for panel in net:
        corners = [(round(x, 6), round(y, 6)) for x, y in panel.corners]
        edges |= set(zip(corners, corners[1:] + corners[:1], strict=True))
    onward = {start: end for start, end in edges if (end, start) not in edges}
    points = [min(onward)]
    while len(points) < len(onward):
        points.append(onward[points[-1]])
    return points


def _hint(context: PartContext, key: str, box: Rect) -> list[Node]:
    """A word on a hidden panel, along its longer side; left off where there is no room."""
    word, style = context.words(key), context.theme.label(SMALLEST_PT, _GLUE_INK, bold=False)
    short, long = sorted((box.width, box.height))
    if text_width(word, style) > long - 2 or short < SMALLEST_PT * PT + 1:
        return []
    return [place(label(word, style, 0, 0), *box.centre, 90 if box.height > box.width else 0)]
