"""Ink modes: each is one pass over finished pages."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from pnp.drawing.bitmap import Bitmap
from pnp.drawing.colour import luminance
from pnp.drawing.passes import repainted, rewrite
from pnp.drawing.scene import Document, Group, Image, Node, Path, Text, group


def inked(document: Document, mode: str) -> Document:
    """`mode` is full, low or mono."""
    if mode == "full":
        return document
    if mode == "low":
        from pnp.themes.low_ink import LowInk

        change: Callable[[Group], Group] = LowInk().page
    else:
        change = _Mono().page
    return replace(document, pages=tuple(replace(p, art=change(p.art)) for p in document.pages))


@cache
def grey(colour: str) -> str:
    """The grey of the same luminance, which keeps contrast."""
    return "#" + f"{round(255 * luminance(colour) ** (1 / 2.2)):02x}" * 3


class _Mono:
    def __init__(self) -> None:
        self.groups: dict[Group, Group] = {}
        self.bitmap = cache(_grey_bitmap)

    def page(self, art: Group) -> Group:
        return group([rewrite(art, self.leaf, self.groups)])

    def leaf(self, node: Node) -> Node:
        if isinstance(node, Text):
            return replace(node, fill=node.fill._replace(colour=grey(node.fill.colour)))
        if isinstance(node, Image):
            return replace(node, bitmap=self.bitmap(node.bitmap))
        return repainted(node, grey) if isinstance(node, Path) else node


def _grey_bitmap(bitmap: Bitmap) -> Bitmap:
    return bitmap.changed(lambda image: image.convert("LA" if image.has_transparency_data else "L"))
