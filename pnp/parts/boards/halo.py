"""Lettering that can be read over a map's lines."""

from pnp.drawing.passes import rewrite
from pnp.drawing.scene import Node, Stroke, Text, group
from pnp.drawing.text.letter_shapes import as_outlines


def with_halo(words: Node, colour: str, reach: float) -> Node:
    """The words, over a border of that colour which reaches so far round each letter."""
    pen = Stroke(colour, 2 * reach, "halo", rounded=True)

    def border(node: Node) -> Node:
        return as_outlines(node, pen) if isinstance(node, Text) else group(())

    return group([rewrite(words, border, {}), words])
