"""Generate, check and encode starting layouts. Each mechanism is a subpackage."""

from importlib import import_module

from pnp.layouts.mechanism import Setup

MECHANISMS = {
    "wall-maze": "wallmaze.options:MazeSetup",
}


def setup_model(mechanism: str) -> type[Setup]:
    module, _, name = MECHANISMS[mechanism].partition(":")
    model: type[Setup] = getattr(import_module(f"{__name__}.{module}"), name)
    return model
