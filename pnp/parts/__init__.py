"""A module for each kind of part: its options, and how they become pieces."""

from pnp.parts.part import Part
from pnp.registry import Registry

KINDS = Registry[type[Part]](
    __name__,
    {
        "die": "die:Die",
        "grid-board": "grid_board:GridBoard",
        "mat": "mat:Mat",
        "maze-board": "maze_board:MazeBoard",
        "pad": "pad:Pad",
        "standee": "standee:Standee",
        "token": "token:Token",
        "track": "track:Track",
        "wall": "wall:Wall",
    },
)
