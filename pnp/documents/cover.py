"""The kit's first page: the game, a checklist, print settings, a scale check and credits."""

from collections.abc import Iterator
from dataclasses import replace

from pnp.documents.flow import Block, Column, column_height, draw_column, paginate
from pnp.documents.furniture import COLUMN_GAP, TITLE_BAND, masthead, text_frame
from pnp.documents.typeset import INDENT, Typesetter, kept_together
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import Node, Path, Stroke, group, place
from pnp.drawing.shapes import line, rectangle
from pnp.drawing.text import label, text_box
from pnp.figures.contents import Contents
from pnp.figures.pieces import part_picture
from pnp.parts.part import Design
from pnp.sheets.paper import Paper

CHECK_LENGTH = 100
_RULER = 10.0
_CHECKLIST = 90.0
_SHORTEST_MASTHEAD = TITLE_BAND + 62
_TALLEST_MASTHEAD = TITLE_BAND + 116


def cover_pages(
    contents: Contents, paper: Paper, sheets_by_stock: dict[str, str]
) -> list[list[Node]]:
    """One page, unless the checklist runs on. `sheets_by_stock` holds page ranges such as 3–9."""
    frame = text_frame(paper)
    body = Rect(frame.x + _RULER, frame.y, frame.width - _RULER, frame.height - _RULER)
    columns = body.columns(2, COLUMN_GAP)
    setter = Typesetter(contents.design.theme, columns[0].width, 10)
    checklist = list(_checklist(contents, setter))
    advice = list(_advice(contents, setter, paper, sheets_by_stock))
    room = body.height - _SHORTEST_MASTHEAD - 5
    first: list[Column] = [checklist, advice]
    later: list[list[Column]] = []
    if max(map(column_height, first)) > room:
        first, *later = paginate([*checklist, *advice], room, body.height, 2)
    tall = min(_TALLEST_MASTHEAD, body.height - 5 - max(map(column_height, first)))
    top = frame.y + tall + 5
    head = masthead(contents, frame._replace(height=tall), contents.design.words("cover.kind"))

    def poured(page: list[Column], y: float) -> list[Node]:
        frames = (column._replace(y=y, height=body.bottom - y) for column in columns)
        return [
            node
            for blocks, box in zip(page, frames, strict=True)
            for node in draw_column(blocks, box)
        ]

    opening = [head, *poured(first, top), *_scale_check(contents.design, frame, top)]
    return [opening, *(poured(page, body.y) for page in later)]


def _checklist(contents: Contents, setter: Typesetter) -> Iterator[Block]:
    design, theme = contents.design, setter.theme
    yield setter.heading(
        design.words("cover.checklist", count=design.players)
        if design.spec.players
        else design.words("cover.parts"),
        14,
    )
    row = min(12.5, max(9.0, _CHECKLIST / len(contents.by_part)))
    for part, pieces in contents.by_part.items():
        nodes = [
            Path(
                rectangle(Rect.centred((2.2, row / 2), 3.6), 0.5),
                stroke=Stroke(theme.palette.ink, 0.3),
            ),
            part_picture(contents.uncut(part), Rect(6.5, 0.7, 24, row - 1.4)),
            text_box(
                str(len(pieces)),
                theme.figures(12, theme.palette.accent),
                Rect(31, 1, 10, row - 2),
                "right",
            ),
            text_box(
                contents.name(part),
                theme.body(11.5),
                Rect(43, 1, setter.width - 43, row - 2),
                "left",
            ),
        ]
        yield Block(group(nodes), row, 0.4)


def _advice(
    contents: Contents, setter: Typesetter, paper: Paper, sheets: dict[str, str]
) -> Iterator[Block]:
    design = contents.design
    words, spec, inner = design.words, design.spec, setter.narrowed(INDENT)
    glued = any(piece.net or piece.section or piece.back for piece in contents.pieces)
    sections = {
        "cover.supply": [*spec.supply, words("cover.tools-and-glue" if glued else "cover.tools")],
        "cover.printing": [
            words("cover.scale", paper=paper.name),
            *(
                words(f"cover.on-{stock}", sheets=pages, count=1 if pages.isdigit() else 0)
                for stock, pages in sheets.items()
            ),
            words("cover.check"),
        ],
    }
    for key, items in sections.items():
        listed = [
            replace(b, space=min(b.space, 0.8))
            for text in items
            for b in setter.item(inner.paragraph(text))
        ]
        yield from kept_together([setter.heading(words(key), 14), *listed])
    fonts = ", ".join(design.theme.font_names)
    made_by = (
        words("cover.designed", game=spec.title, designer=spec.designer) if spec.designer else ""
    )
    credit = " ".join(filter(None, (made_by, spec.credits, words("cover.credits", fonts=fonts))))
    small = setter.theme.body(8.5, setter.theme.palette.muted)
    yield from kept_together(
        [setter.heading(words("cover.credit"), 14), *setter.paragraph(credit, small)]
    )


def _scale_check(design: Design, frame: Rect, top: float) -> list[Node]:
    """Two rulers from one corner. The upright one moves aside if the masthead is in its way."""
    theme = design.theme
    ticks = tuple(
        segment
        for mark in range(CHECK_LENGTH + 1)
        for segment in line((mark, 0), (mark, 3 if mark % 10 == 0 else 2 if mark % 5 == 0 else 1.2))
    )
    style = theme.figures(7, bold=False)

    def ruler(key: str) -> Node:
        scale = Path(
            line((0, 0), (CHECK_LENGTH, 0)) + ticks, stroke=Stroke(theme.palette.ink, 0.18)
        )
        return group([scale, label(design.words(key), style, CHECK_LENGTH / 2, 5.2)])

    foot = frame.bottom - 5.5
    x = frame.x if foot - CHECK_LENGTH >= top - 3 else frame.x - 7.4
    return [
        place(ruler("cover.across"), frame.x + _RULER, foot),
        place(ruler("cover.down"), x, foot, -90),
    ]
