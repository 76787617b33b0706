"""Pictures of pieces, layouts and moves, for cards and rulebooks alike."""

from importlib import import_module

from pnp.figures.figure import Figure, LayoutView
from pnp.parts.part import Design

#: What a rulebook's `show:` may name.
FIGURES = {
    "by-players": "tables:ByPlayers",
    "components": "tables:Components",
    "die-faces": "tables:DieFaces",
    "maze-example": "maze_example:MazeExample",
    "seats": "tables:Seats",
    "setup": "setup:SetupFigure",
}

#: How each mechanism's layouts are drawn.
VIEWS = {
    "wall-maze": "maze_view:MazeView",
}


def figure_model(name: str) -> type[Figure]:
    module, _, model = FIGURES[name].partition(":")
    found: type[Figure] = getattr(import_module(f"{__name__}.{module}"), model)
    return found


def layout_view(design: Design) -> LayoutView:
    if design.mechanism is None:
        raise ValueError("a game with no setup has no layouts to draw")
    module, _, view = VIEWS[design.mechanism.name].partition(":")
    found: LayoutView = getattr(import_module(f"{__name__}.{module}"), view)(design)
    return found
