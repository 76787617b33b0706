"""A module for each kind of part: its options, and how they become pieces."""

from importlib import import_module

from pnp.parts.part import Part

KINDS = {
    "die": "die:Die",
    "mat": "mat:Mat",
    "maze-board": "maze_board:MazeBoard",
    "pad": "pad:Pad",
    "standee": "standee:Standee",
    "token": "token:Token",
    "wall": "wall:Wall",
}


def part_model(kind: str) -> type[Part]:
    module, _, name = KINDS[kind].partition(":")
    model: type[Part] = getattr(import_module(f"{__name__}.{module}"), name)
    return model
