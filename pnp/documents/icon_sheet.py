"""Pages of icons with their names, to choose from."""

from collections.abc import Sequence

from pnp.drawing.geometry import Rect
from pnp.drawing.icons import icon
from pnp.drawing.scene import Document, Node, Page, group
from pnp.drawing.text.fonts import FALLBACK
from pnp.drawing.text.lines import Style, text_box
from pnp.drawing.text.markup import TextRun

_INK = "#22262b"
_MARGIN = 9.0
_CELL = 32.0
_ACROSS, _DOWN = 6, 8


def icon_pages(names: Sequence[str]) -> Document:
    pages, style = [], Style(FALLBACK, 8, _INK)
    for start in range(0, len(names), _ACROSS * _DOWN):
        nodes: list[Node] = []
        shown = names[start : start + _ACROSS * _DOWN]
        for index, name in enumerate(shown):
            row, column = divmod(index, _ACROSS)
            cell = Rect(_MARGIN + column * _CELL, _MARGIN + row * _CELL, _CELL, _CELL).inset(1.5)
            words = [TextRun(name if len(name) < 24 else name.replace("-", "- "))]
            nodes.append(icon(name, cell.band(0.04, 0.62).inset(5, 0), _INK))
            nodes.append(text_box(words, style, cell.band(0.7, 1), vertical="top"))
        rows = -(-len(shown) // _ACROSS)
        pages.append(Page(_ACROSS * _CELL + 2 * _MARGIN, rows * _CELL + 2 * _MARGIN, group(nodes)))
    return Document("Icons", "", "en", tuple(pages))
