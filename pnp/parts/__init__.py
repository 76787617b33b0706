"""A module for each kind of part: its options, and how they become pieces."""

from pnp.parts.part import Part
from pnp.registry import Registry

KINDS = Registry[type[Part]](
    __name__,
    {
        "box": "box:Box",
        "card": "card:Card",
        "cube": "cube:Cube",
        "die": "die:Die",
        "envelope": "envelope:Envelope",
        "field-board": "field_board:FieldBoard",
        "grid-board": "grid_board:GridBoard",
        "hex-board": "hex_board:HexBoard",
        "mat": "mat:Mat",
        "maze-board": "maze_board:MazeBoard",
        "pad": "pad:Pad",
        "riser": "riser:Riser",
        "ruler": "ruler:Ruler",
        "spinner": "spinner:Spinner",
        "standee": "standee:Standee",
        "token": "token:Token",
        "track": "track:Track",
        "wall": "wall:Wall",
    },
)
