"""From a game to finished pages, checked but not yet written."""

from collections.abc import Collection
from dataclasses import dataclass

from pnp.api.game import Game
from pnp.api.preflight import check_pages, check_pieces, piece_warnings
from pnp.documents import setups
from pnp.documents.kit import Kit, kit
from pnp.drawing.scene import Document
from pnp.figures.contents import Contents
from pnp.layouts.layout import Layout
from pnp.layouts.search import deck
from pnp.parts.part import Design
from pnp.parts.piece import Piece
from pnp.parts.strips import joining_strips
from pnp.problems import InputError, Place, Problem, RefusedError, excerpt, suggest
from pnp.sheets.paper import PAPERS, Paper
from pnp.sheets.printing import Printing
from pnp.sheets.splitting import split

DOCUMENTS = ("kit", "rulebook", "setups")
USUAL_SEED = 1


@dataclass(frozen=True)
class Composition:
    documents: dict[str, Document]
    kit: Kit | None
    warnings: tuple[Problem, ...]


def paper_named(name: str) -> Paper:
    if name.lower() not in PAPERS:
        message = f"There is no paper {excerpt(name)}."
        raise InputError(Problem("usage", message, suggest(name, PAPERS), Place("--paper")))
    return PAPERS[name.lower()]


def compose(
    game: Game, printing: Printing | Paper, seed: int, wanted: Collection[str] = DOCUMENTS
) -> Composition:
    """Raises RefusedError with everything that the preflight found."""
    paper = printing if isinstance(printing, Paper) else printing.paper
    design, source = game._design, game._source
    pieces, wholes = _pieces(design, paper)
    problems = check_pieces(design, pieces, paper)
    layouts: list[Layout] = []
    if design.mechanism:
        try:
            layouts = deck(design.mechanism, max(1, design.setup_cards), seed)
        except RefusedError as error:
            problems += [problem.at(design.tree.place("setup")) for problem in error.problems]
    # Pages can be made of flawed pieces, which lets their own faults be told in the same run.
    if any(problem.kind not in ("glyph", "overflow", "flaws", "fit") for problem in problems):
        raise RefusedError(*problems)
    contents = Contents(design, pieces, wholes, layouts, source.design)
    documents: dict[str, Document] = {}
    made = kit(contents, paper) if "kit" in wanted else None
    if made:
        documents["kit"] = made.document
    if "rulebook" in wanted and source.rules:
        from pnp.documents.rulebook import rulebook

        documents["rulebook"], faults = rulebook(contents, paper, source.rules)
        known = [problem.message for problem in problems]
        problems += [f for f in faults if not any(message.endswith(f.message) for message in known)]
    if "setups" in wanted and design.setup_cards:
        cards = setups.cards([design] * len(layouts), layouts)
        documents["setups"] = setups.on_sheets(design, cards, paper)
    if not any(problem.kind == "flaws" for problem in problems):
        problems += list(check_pages(design, documents, problems))
    if problems:
        raise RefusedError(*problems)
    return Composition(documents, made, (*design.warnings, *piece_warnings(design, pieces)))


def _pieces(design: Design, paper: Paper) -> tuple[list[Piece], dict[str, Piece]]:
    pieces: list[Piece] = []
    wholes = {}
    for key in design.parts:
        for piece in design.pieces(key):
            sections = split(piece, paper)
            pieces += sections
            if len(sections) > 1:
                wholes[key] = piece
                pieces += joining_strips(design, sections)
    return pieces, wholes
