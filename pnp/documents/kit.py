"""The kit: a cover, assembly steps, and the sheets to cut."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pnp.documents.assembly import assembly_pages
from pnp.documents.cover import cover_pages
from pnp.documents.furniture import document, footer, page
from pnp.drawing.scene import Document, Node
from pnp.figures.contents import Contents, part_name
from pnp.parts.piece import Piece
from pnp.sheets.backs import folded_over
from pnp.sheets.marks import draw_sheet
from pnp.sheets.packing import Placement, Sheet, pack
from pnp.sheets.paper import Paper


@dataclass(frozen=True)
class Kit:
    document: Document
    #: Each piece with the page that it is on, counted from 1.
    placements: Sequence[tuple[int, Placement]]


def kit(contents: Contents, paper: Paper) -> Kit:
    design = contents.design
    words = design.words
    sheets = pack([folded_over(piece) for piece in contents.pieces], paper.area)
    assembly = assembly_pages(contents, paper)
    # The cover says which sheets are card, and its own length moves those numbers.
    length = 0
    cover: list[list[Node]] = [[]]
    while length < len(cover):
        length = len(cover)
        cover = cover_pages(contents, paper, _ranges(sheets, length + len(assembly) + 1))
    reading = [(nodes, words("kit.cover")) for nodes in cover]
    reading += [(nodes, words("assembly.title")) for nodes in assembly]
    every = [(nodes, name, "paper", False) for nodes, name in reading]
    every += [([draw_sheet(s)], _describe(s, contents), s.stock, True) for s in sheets]
    pages = []
    for number, (nodes, name, stock, is_cut) in enumerate(every, 1):
        left = words("kit.caption", game=design.spec.title, contents=name)
        right = words("kit.sheet", stock=words(f"stock.{stock}"), number=number, total=len(every))
        pages.append(
            page(paper, [*nodes, footer(design, paper.caption, left, right, legend=is_cut)], [name])
        )
    placements = [
        (number, placement)
        for number, sheet in enumerate(sheets, len(reading) + 1)
        for placement in sheet.placements()
    ]
    return Kit(document(design, "kit", pages), placements)


def _ranges(sheets: Sequence[Sheet], first: int) -> dict[str, str]:
    numbers: dict[str, list[int]] = {}
    for number, sheet in enumerate(sheets, first):
        numbers.setdefault(sheet.stock, []).append(number)
    return {stock: "–".join(map(str, sorted({n[0], n[-1]}))) for stock, n in numbers.items()}


def _describe(sheet: Sheet, contents: Contents) -> str:
    counts = Counter(_piece_name(placement.piece, contents) for placement in sheet.placements())
    words = contents.design.words
    return ", ".join(words("kit.pieces", name=name, count=count) for name, count in counts.items())


def _piece_name(piece: Piece, contents: Contents) -> str:
    words, name, section = contents.design.words, contents.name(piece.part), piece.section
    if section is None:
        return name
    whole = part_name(contents.design, piece.part)
    if section.columns == section.rows == 2:
        return words("kit.quarter", name=whole, corner=words(f"kit.corners.{piece.number}"))
    return words("kit.section", name=whole, row=section.row + 1, column=section.column + 1)
