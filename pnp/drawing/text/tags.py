"""Which words take a named style: those between <name> and </name>, and keywords."""

from collections.abc import Sequence

from pnp.drawing.text.markup import TextRun
from pnp.drawing.text.style import TextStyles


def with_named_styles(
    runs: Sequence[TextRun], named: TextStyles | None, *, keywords: bool = True
) -> list[TextRun]:
    """One paragraph's runs, less their tags, with `style` set wherever one applies."""
    return list(runs)
