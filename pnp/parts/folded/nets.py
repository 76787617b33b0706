"""The folded shapes that parts are built on, and their glue tabs."""

from dataclasses import dataclass
from math import atan2, degrees, dist, hypot

from pnp.drawing.geometry import PT, Point, Rect
from pnp.drawing.scene import GLUE, Group, Node, Path, group, place
from pnp.drawing.shapes import between, polygon, rectangle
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
        depth = min(self.base * 0.875, _LONGEST_TAB)
        return Rect(0, self.base + 2 * self.slope, self.length, depth)

    @property
    def net(self) -> Net:
        foot = degrees(atan2(self.height, self.base / 2))
        back = self.face._replace(y=self.base)
        front = self.face._replace(y=back.bottom)
        return (
            Panel(Rect(0, 0, self.length, self.base).corners),
            Panel(back.corners, 0, back.edge(0), 180 - foot, closes=True),
            Panel(front.corners, 1, front.edge(0), 2 * foot),
            Panel(self.tab.corners, 2, self.tab.edge(0), 180 - foot, is_tab=True),
        )

    def art(
        self, context: PartContext, front: list[Node], back: list[Node], *, shared: bool = False
    ) -> Group:
        """The net's art. `front` and `back` are drawn upright, covering `face` and its bleed."""
        wide = rectangle(self.face.inset(-ART_BLEED, 0))
        ridge = self.base + self.slope
        underside = Rect(0, 0, self.length, self.base)
        nodes = [
            Path(rectangle(self.tab.inset(-ART_BLEED, 0)), GLUE),
            place(group(back, wide), self.length, ridge, 180),
            place(group(front, wide), 0, ridge),
            *_hint(context, "pieces.base", underside),
            *_hint(context, "pieces.glue", self.tab),
        ]
        return group(nodes, shared=shared)


def tab_on(parent: int, edge: tuple[Point, Point], depth: float, taper: float) -> Panel:
    """A tab outside an edge that runs clockwise. Each end slopes in by `taper` of its length."""
    (start, end), length = edge, dist(*edge)
    out_x, out_y = (end[1] - start[1]) * depth / length, (start[0] - end[0]) * depth / length
    shoulders = (between(start, end, share) for share in (taper, 1 - taper))
    corners = (start, *((x + out_x, y + out_y) for x, y in shoulders), end)
    return Panel(corners, parent, edge, 90, is_tab=True)


def glue_tab(context: PartContext, tab: Panel) -> list[Node]:
    return [Path(polygon(tab.corners), GLUE), *_hint(context, "pieces.glue", tab.box)]


def _hint(context: PartContext, key: str, box: Rect) -> list[Node]:
    """A word on a hidden panel, along its longer side; left off where there is no room."""
    word, style = context.words(key), context.theme.label(SMALLEST_PT, _GLUE_INK, bold=False)
    short, long = sorted((box.width, box.height))
    if text_width(word, style) > long - 2 or short < SMALLEST_PT * PT + 1:
        return []
    return [place(label(word, style, 0, 0), *box.centre, 90 if box.height > box.width else 0)]
