"""Pictures of pieces, layouts and moves, for cards and rulebooks alike."""

from pnp.figures.figure import Figure, LayoutView
from pnp.parts.part import Design
from pnp.registry import Registry

#: What a rulebook's `show:` may name.
FIGURES = Registry[type[Figure]](
    "pnp",
    {
        "by-players": "figures.summaries:ByPlayers",
        "components": "figures.summaries:Components",
        "die-faces": "figures.summaries:DieFaces",
        "districts-example": "mechanisms.districts.figures.example:DistrictsExample",
        "field-example": "mechanisms.open_field.figures.example:FieldExample",
        "heights-example": "mechanisms.heights.figures.example:HeightsExample",
        "maze-example": "mechanisms.wall_maze.figures.example:MazeExample",
        "pieces": "figures.samples:Samples",
        "seats": "figures.summaries:Seats",
        "setup": "figures.setup:SetupFigure",
    },
)

#: How each mechanism's layouts are drawn.
VIEWS = Registry[type[LayoutView]](
    "pnp",
    {
        "districts": "mechanisms.districts.figures.view:DistrictsView",
        "heights": "mechanisms.heights.figures.view:HeightsView",
        "open-field": "mechanisms.open_field.figures.view:FieldView",
        "wall-maze": "mechanisms.wall_maze.figures.view:MazeView",
    },
)


def layout_view(design: Design) -> LayoutView:
    if design.mechanism is None:
        raise ValueError("a game with no setup has no layouts to draw")
    return VIEWS[design.mechanism.name](design)
