"""Ways of setting a game up. Each is a folder, with its rules apart from its `figures`."""

from pnp.mechanisms.plugin import Plugin
from pnp.registry import Registry

MECHANISMS = Registry[Plugin](
    __name__,
    {
        "districts": "districts:PLUGIN",
        "heights": "heights:PLUGIN",
        "open-field": "open_field:PLUGIN",
        "placement": "placement:PLUGIN",
        "wall-maze": "wall_maze:PLUGIN",
    },
)
