"""One chapter of a rulebook in pages, under the masthead or under its own banner."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnp.documents.page_frame import TITLE_BAND, masthead, page_title, text_columns
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Anchor, Node
from pnp.figures.contents import Contents
from pnp.problems import Problem
from pnp.typeset.chapters import Chapter
from pnp.typeset.columns import breaks_badly, draw_column
from pnp.typeset.pages import BAND_GAP, Band, band_height, page_height
from pnp.typeset.typesetter import plain

BELOW_TITLE = 5.0
#: A longer chapter is set at one size only: setting it again would cost much and gain little.
_MAX_PAGES_TO_REFIT = 24
_TALLEST_PICTURE = 134.0


class ChapterPages(NamedTuple):
    chapter: Chapter
    #: The height of its masthead or banner.
    head: float
    pages: list[list[Band]]
    #: The share of its last page that is used.
    filled: float
    #: What could not be printed at these sizes.
    flaws: Sequence[Problem]

    @property
    def is_long(self) -> bool:
        return len(self.pages) > _MAX_PAGES_TO_REFIT

    @property
    def bad_breaks(self) -> int:
        columns = [column for page in self.pages for band in page for column in band if column]
        return sum(breaks_badly(column, following[0]) for column, following in pairwise(columns))

    def drawn(
        self, contents: Contents, frame: Rect, *, opening: bool, right_to_left: bool
    ) -> Iterator[tuple[list[Node], list[str]]]:
        """Each page's art and bookmarks."""
        context, head, title = (
            contents.context,
            frame._replace(height=self.head),
            self.chapter.title,
        )
        if opening:
            # The picture grows into whatever the first page's text leaves.
            room = frame.height - BELOW_TITLE - page_height(self.pages[0])
            head = head._replace(height=min(room, TITLE_BAND + _TALLEST_PICTURE))
            kind = context.words("rulebook.kind")
            nodes, marks = [masthead(contents, head, kind, right_to_left=right_to_left)], []
        else:
            nodes = [Anchor(head.x, head.y, self.chapter.anchor), page_title(context, title, head)]
            marks = [plain(title)]
        top, columns = head.bottom + BELOW_TITLE, text_columns(frame)[:: -1 if right_to_left else 1]
        for bands in self.pages:
            for band in bands:
                height = frame.bottom - top if band is bands[-1] else band_height(band)
                for blocks, column in zip(band, columns if band[1:] else [frame], strict=True):
                    box = column._replace(y=top, height=height)
                    nodes += draw_column(blocks, box, stretch=True)
                    marks += [block.bookmark for block in blocks if block.bookmark]
                top += height + BAND_GAP
            yield nodes, marks
            nodes, marks, top = [], [], frame.y
