"""Outlines and shadows. They are paths, so a PDF holds each word only once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import hypot

from pnp.drawing.scene import Fill, Group, Node, Path, Stroke, Text, group, place
from pnp.drawing.text.letter_shapes import as_outlines
from pnp.drawing.text.style import Style


def halos(marks: Sequence[tuple[Node, Style]]) -> Iterator[Node]:
    """What goes behind those marks: every shadow, then every outline."""
    shadows: dict[float, list[Node]] = {}
    outlines: list[Node] = []
    for node, look in marks:
        if not (look.outline or look.shadow):
            continue
        art, em = as_outlines(node) if isinstance(node, Text) else node, look.em
        reach = look.outline.width.at(em) if look.outline else 0
        if look.outline:
            outlines += _silhouette(art, look.outline.colour, reach)
        if shadow := look.shadow:
            cast = group(_silhouette(art, shadow.colour, reach))
            moved = place(cast, shadow.x.at(em), shadow.y.at(em))
            shadows.setdefault(shadow.opacity, []).append(moved)
    # Faded together, so that a shadow is no darker where two letters' overlap.
    yield from (group(nodes, opacity=opacity) for opacity, nodes in shadows.items())
    yield from outlines


def _silhouette(node: Node, colour: str, reach: float) -> list[Node]:
    """A node's paths in one colour, grown by `reach` on every side."""
    if isinstance(node, Group):
        # Rounded, so that every use of a letter shares one silhouette.
        inner = float(f"{reach / (hypot(node.matrix.a, node.matrix.b) or 1):.4g}")
        return [(_shared if node.shared else _of_group)(node, colour, inner)]
    if not isinstance(node, Path):
        return []
    width = 2 * reach + (node.stroke.width if node.stroke else 0)
    fill = node.fill and Fill(colour, "halo", even_odd=node.fill.even_odd)
    return [Path(node.shape, fill, Stroke(colour, width, "halo", rounded=True) if width else None)]


def _of_group(node: Group, colour: str, reach: float) -> Group:
    children = (each for child in node.children for each in _silhouette(child, colour, reach))
    return replace(node, children=tuple(children), clip=None if reach else node.clip)


_shared = lru_cache(maxsize=4096)(_of_group)
