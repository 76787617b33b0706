"""Generate, check and encode starting layouts. Each mechanism is a subpackage."""

from pnp.layouts.mechanism import Setup
from pnp.registry import Registry

MECHANISMS = Registry[type[Setup]](
    __name__,
    {
        "districts": "districts.options:DistrictsSetup",
        "heights": "heights.options:HeightsSetup",
        "open-field": "openfield.options:FieldSetup",
        "wall-maze": "wallmaze.options:MazeSetup",
    },
)
