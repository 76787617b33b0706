"""The rulebook: its Markdown poured into two columns under the game's masthead."""

from pathlib import Path

from pnp.documents.flow import draw_column, paginate
from pnp.documents.furniture import (
    COLUMN_GAP,
    TITLE_BAND,
    document,
    footer,
    masthead,
    page,
    page_title,
    text_frame,
)
from pnp.documents.markdown import Reader
from pnp.documents.typeset import Typesetter
from pnp.drawing.scene import Document, Node
from pnp.figures.contents import Contents
from pnp.problems import Problem
from pnp.sheets.paper import Paper
from pnp.spec.files import read_text

_MASTHEAD = TITLE_BAND + 92
_CHAPTER_TITLE = 16.0
_BELOW_TITLE = 5.0


def rulebook(contents: Contents, paper: Paper, source: Path) -> tuple[Document, list[Problem]]:
    """The book, and whatever in its text cannot be printed."""
    design, frame = contents.design, text_frame(paper)
    columns = frame.columns(2, COLUMN_GAP)
    reader = Reader(contents, str(source))
    chapters = reader.read(read_text(source), Typesetter(design.theme, columns[0].width))
    if not chapters[0].blocks and len(chapters) > 1:
        # A file that opens with a '#' title means the book's own, which the masthead gives.
        del chapters[0]
    leaves: list[tuple[list[Node], list[str]]] = []
    for chapter in chapters:
        head = frame._replace(height=_CHAPTER_TITLE if leaves else _MASTHEAD)
        if leaves:
            nodes, marks = [page_title(design, chapter.title, head)], [chapter.title]
        else:
            nodes, marks = [masthead(contents, head, design.words("rulebook.kind"))], []
        top = head.bottom + _BELOW_TITLE
        pages = paginate(chapter.blocks, frame.bottom - top, frame.height, len(columns))
        for filled in pages:
            for blocks, column in zip(filled, columns, strict=True):
                box = column._replace(y=top, height=frame.bottom - top)
                nodes += draw_column(blocks, box, stretch=True)
                marks += [block.bookmark for block in blocks if block.bookmark]
            leaves.append((nodes, marks))
            nodes, marks, top = [], [], frame.y
    name = design.words("rulebook.title", game=design.spec.title)
    foot = paper.caption._replace(x=frame.x, width=frame.width)
    finished = (
        page(
            paper,
            [
                *nodes,
                footer(
                    design,
                    foot,
                    name,
                    design.words("rulebook.page", number=number, total=len(leaves)),
                ),
            ],
            marks,
        )
        for number, (nodes, marks) in enumerate(leaves, 1)
    )
    return document(design, "rulebook", finished), reader.flaws
