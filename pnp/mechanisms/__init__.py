"""Generate, check and encode starting layouts. Each mechanism is a subpackage."""

from pnp.layouts.mechanism import Setup
from pnp.registry import Registry

MECHANISMS = Registry[type[Setup]](
    __name__,
    {
        "districts": "districts.options:DistrictsSetup",
        "heights": "heights.options:HeightsSetup",
        "open-field": "open_field.options:FieldSetup",
        "wall-maze": "wall_maze.options:MazeSetup",
    },
)
