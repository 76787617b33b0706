"""From a game to finished pages, checked but not yet written."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from pnp.api.game import Game
from pnp.api.preflight import check_pages, check_pieces, check_sizes, picture_warnings
from pnp.api.progress import Progress, unwatched
from pnp.api.selecting import select
from pnp.documents.kit.pages import FRONT_MATTER, Kit, card_sheets, kit
from pnp.drawing.scene import Document
from pnp.figures.contents import Contents
from pnp.layouts.layout import Layout
from pnp.layouts.search import deck
from pnp.parts.boards.joining_strips import joining_strips
from pnp.parts.part import Design
from pnp.parts.piece import Piece
from pnp.problems import Problem, RefusedError
from pnp.sheets.paper import Paper
from pnp.sheets.printing import Printing
from pnp.sheets.splitting import split
from pnp.themes.ink import inked

DOCUMENTS = ("kit", "rulebook", "setups")
BOOKLET = "rulebook-booklet"
REPRINT = "reprint"
USUAL_SEED = 1


@dataclass(frozen=True)
class Composition:
    #: Ready to write, in the ink that was asked for.
    documents: dict[str, Document]
    #: Where the pieces lie, for each document that is cut up.
    kits: dict[str, Kit]
    #: The pieces that were asked for, with divided boards whole again.
    pieces: Sequence[Piece]
    warnings: tuple[Problem, ...]


def compose(
    game: Game,
    printing: Printing,
    seed: int,
    wanted: Collection[str] = DOCUMENTS,
    *,
    only: Sequence[str] = (),
    skip: Sequence[str] = (),
    progress: Progress = unwatched,
) -> Composition:
    """`wanted` may name the booklet and the reprint too.

    Raises RefusedError with everything that the preflight found.
    """
    design, source = game._design, game._source
    progress("Drawing the pieces", 0, 0)
    pieces, wholes = _pieces(design, printing.paper)
    chosen, skipped = select(pieces, design.parts, only, skip)
    names = [name for name in wanted if (name if name != BOOKLET else "rulebook") not in skipped]
    problems = check_pieces(design, pieces)
    if "kit" in names or REPRINT in names:
        problems += check_sizes(design, chosen, printing)
    layouts: list[Layout] = []
    if design.mechanism and set(names) - {REPRINT}:
        progress("Finding setups", 0, 0)
        try:
            layouts = deck(design.mechanism, max(1, design.setup_cards), seed)
        except RefusedError as error:
            problems += [problem.at(design.tree.place("setup")) for problem in error.problems]
    # Pages can be made of flawed pieces, which lets their own faults be told in the same run.
    if any(problem.kind not in ("glyph", "overflow", "flaws", "fit") for problem in problems):
        raise RefusedError(*problems)
    contents = Contents(design, pieces, wholes, layouts, source.design)
    documents: dict[str, Document] = {}
    kits: dict[str, Kit] = {}
    for name in names:
        progress(f"Laying out the {name}", 0, 0)
        if name in ("kit", REPRINT):
            front = [each for each in FRONT_MATTER if name == "kit" and each not in skipped]
            kits[name] = kit(contents, chosen, printing, front, name)
        elif name == "setups" and design.setup_cards:
            from pnp.documents import setup_cards as setups

            cards = setups.cards([design] * len(layouts), layouts)
            kits[name] = card_sheets(design, name, cards, printing)
        elif name in ("rulebook", BOOKLET) and source.rules:
            from pnp.documents.rulebook import booklet, rulebook

            make = booklet if name == BOOKLET else rulebook
            documents[name], faults = make(contents, printing, source.rules)
            known = [problem.message for problem in problems]
            problems += [f for f in faults if not any(told.endswith(f.message) for told in known)]
        if name in kits:
            documents[name] = kits[name].document
    if not any(problem.kind == "flaws" for problem in problems):
        problems += list(check_pages(design, documents, problems))
    if problems:
        raise RefusedError(*problems)
    parts = dict.fromkeys(piece.part for piece in chosen if piece.part in design.parts)
    return Composition(
        {name: inked(document, printing.ink) for name, document in documents.items()},
        kits,
        [piece for part in parts for piece in contents.uncut(part)],
        (*design.warnings, *picture_warnings(design, pieces, documents)),
    )


def _pieces(design: Design, paper: Paper) -> tuple[list[Piece], dict[str, Piece]]:
    pieces: list[Piece] = []
    wholes = {}
    for key in design.parts:
        taped = design.parts[key].join == "tape"
        for piece in design.pieces(key):
            if taped and piece.seams:
                piece = replace(piece, seams=piece.seams._replace(tab=None, lap=0))
            sections = split(piece, paper)
            pieces += sections
            if len(sections) > 1:
                wholes[key] = piece
                pieces += () if taped else joining_strips(design, sections)
    return pieces, wholes
