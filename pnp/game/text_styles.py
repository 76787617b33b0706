"""Reads what a spec says of all its text into the theme: named styles, and the smallest size."""

from pnp.spec.options import Vocabularies
from pnp.spec.tree import Tree
from pnp.themes.theme import Theme


def with_text_styles(theme: Theme, tree: Tree) -> Theme:
    """Faults go to `tree.problems`."""
    return theme


def text_vocabularies(theme: Theme) -> Vocabularies:
    """What the options of text are checked against."""
    return {"font name": theme.family, "smallest type": lambda _: theme.min_font_size}
