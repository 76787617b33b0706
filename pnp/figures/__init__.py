"""Pictures that any game can use: its pieces, a board with pieces on it, a cover."""

from pnp.figures.figure import Figure
from pnp.registry import Registry

#: What any rulebook's `show:` may name. Each mechanism adds its worked examples.
FIGURES = Registry[type[Figure]](
    __name__,
    {
        "by-players": "summaries:ByPlayers",
        "components": "summaries:Components",
        "die-faces": "summaries:DieFaces",
        "pieces": "samples:Samples",
        "seats": "summaries:Seats",
        "setup": "setup:SetupFigure",
    },
)
