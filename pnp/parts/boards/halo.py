"""Lettering that can be read over a map's lines."""

from dataclasses import replace

from pnp.drawing.passes import rewrite
from pnp.drawing.scene import Fill, Node, Stroke, Text, group
from pnp.drawing.text.letter_shapes import as_outlines


def with_halo(words: Node, colour: str, reach: float) -> Node:
    """The words, over a border of that colour which reaches so far round each letter."""
    # As a patch of ground it stays in low ink, which drops halos but keeps the lines under them.
    fill, pen = Fill(colour), Stroke(colour, 2 * reach, rounded=True)

    def border(node: Node) -> Node:
        return as_outlines(replace(node, fill=fill), pen) if isinstance(node, Text) else group(())

    return group([rewrite(words, border, {}), words])
