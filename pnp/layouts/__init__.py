"""Generate, check and encode starting layouts. Each mechanism is a subpackage."""

from pnp.layouts.mechanism import Setup
from pnp.registry import Registry

MECHANISMS = Registry[type[Setup]](
    __name__,
    {
        "wall-maze": "wallmaze.options:MazeSetup",
    },
)
