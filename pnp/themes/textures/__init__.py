"""Seeded vector detail, low in contrast."""

from functools import cache

from pnp.registry import Registry
from pnp.themes.textures.tiles import Texture

TEXTURES = Registry[type[Texture]](
    __name__,
    {
        "basalt": "basalt:Basalt",
        "lacquer": "lacquer:Lacquer",
        "masonry": "masonry:Masonry",
        "plain": "tiles:Texture",
        "rock": "rock:Rock",
        "sand": "sand:Sand",
    },
)


@cache
def texture_named(name: str) -> Texture:
    return TEXTURES[name]()
