"""Pictures of pieces, layouts and moves, for cards and rulebooks alike."""

from pnp.figures.figure import Figure, LayoutView
from pnp.parts.part import Design
from pnp.registry import Registry

#: What a rulebook's `show:` may name.
FIGURES = Registry[type[Figure]](
    __name__,
    {
        "by-players": "tables:ByPlayers",
        "components": "tables:Components",
        "die-faces": "tables:DieFaces",
        "districts-example": "districts.example:DistrictsExample",
        "field-example": "field.example:FieldExample",
        "heights-example": "heights.example:HeightsExample",
        "maze-example": "maze.example:MazeExample",
        "pieces": "samples:Samples",
        "seats": "tables:Seats",
        "setup": "setup:SetupFigure",
    },
)

#: How each mechanism's layouts are drawn.
VIEWS = Registry[type[LayoutView]](
    __name__,
    {
        "districts": "districts.view:DistrictsView",
        "heights": "heights.view:HeightsView",
        "open-field": "field.view:FieldView",
        "wall-maze": "maze.view:MazeView",
    },
)


def layout_view(design: Design) -> LayoutView:
    if design.mechanism is None:
        raise ValueError("a game with no setup has no layouts to draw")
    return VIEWS[design.mechanism.name](design)
