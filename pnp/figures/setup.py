"""A rulebook's picture of a real starting layout."""

from collections.abc import Sequence

from pnp.drawing.geometry import Rect
from pnp.drawing.passes import bounds
from pnp.drawing.scene import place
from pnp.figures.contents import Contents
from pnp.figures.figure import Figure, Strip
from pnp.spec.values import Switch


class SetupFigure(Figure):
    """The layout on the first setup card."""

    routes: Switch = False

    def draw(self, contents: Contents, width: float) -> Sequence[Strip]:
        if not (contents.layouts and contents.view):
            raise ValueError("This figure shows a setup, and the spec has none. Add 'setup:'.")
        box = Rect(0, 0, width, width * 0.94)
        art = contents.view.map(contents.layouts[0], box, routes=self.routes)
        extent = bounds(art) or box
        return [Strip(place(art, 0, -extent.y), extent.height)]
