"""The checks that stand between a valid spec and a written file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from pnp.drawing.scene import Document, Group, flaws
from pnp.parts.part import CountedPart, Design
from pnp.parts.piece import Piece
from pnp.problems import Place, Problem, counted
from pnp.sheets.backs import as_printed
from pnp.sheets.printing import Printing

_MAX_FLAWS_PER_PART = 5


def check_pieces(design: Design, pieces: Sequence[Piece]) -> list[Problem]:
    return [
        *_shortages(design, pieces),
        *_fit_problems(design),
        *_flawed(design, pieces),
    ]


def picture_warnings(
    design: Design, pieces: Sequence[Piece], documents: Mapping[str, Document]
) -> list[Problem]:
    if design.gallery.is_empty:
        return []
    on_pieces = list(_flawed(design, pieces, fatal=False))
    if any(problem.kind == "flaws" for problem in on_pieces):
        return on_pieces
    return [*on_pieces, *check_pages(design, documents, on_pieces, fatal=False)]


def check_pages(
    design: Design,
    documents: Mapping[str, Document],
    known: Iterable[Problem] = (),
    *,
    fatal: bool = True,
) -> Iterator[Problem]:
    """Flaws on pages, less the known ones: a piece's flaw recurs in each picture of it."""
    told = [problem.message for problem in known]
    seen: set[Group] = set()
    for name, document in documents.items():
        for number, page in enumerate(document.pages, 1):
            for flaw in flaws(page.art, seen, fatal=fatal):
                if not any(message.endswith(flaw.message) for message in told):
                    told.append(flaw.message)
                    yield _located(design, flaw, f"{name}, page {number}")


def _fit_problems(design: Design) -> Iterator[Problem]:
    for key, part in design.parts.items():
        for form in part.forms(design, key):
            yield from form.check_fit(design, key)


def _shortages(design: Design, pieces: Sequence[Piece]) -> Iterator[Problem]:
    if not pieces:
        yield Problem(
            "shortage",
            "The kit has no pieces.",
            "Raise a count above 0.",
            design.tree.place("parts"),
        )
    printed, by_part = Counter(p.kind for p in pieces), Counter(p.part for p in pieces)
    for key, part in design.every(CountedPart).items():
        if not part.print_:  # the players bring these
            by_part[key] = part.total(design, key)
            printed[part.kind] += by_part[key]
    for kind, needed in design.mechanism.needs().items() if design.mechanism else ():
        if (key := kind.removeprefix("parts.")) != kind:
            if (made := by_part[key]) < needed:
                message = f"the kit has {made}, and the setup needs {needed}."
                mend = f"Raise parts.{key}.count to {needed} or more."
                yield design.fault("shortage", f"{key}.count", message, mend)
            continue
        if printed[kind] >= needed:
            continue
        message = f"the kit has {counted(printed[kind], kind)}, and the setup needs {needed}."
        parts = {
            k: p.total(design, k) for k, p in design.every(CountedPart).items() if p.kind == kind
        }
        if parts:
            key = max(parts, key=parts.__getitem__)
            enough = parts[key] + needed - printed[kind]
            mend = f"Raise parts.{key}.count to {enough} or more, or set up with fewer."
            yield design.fault("shortage", f"{key}.count", message, mend)
        else:
            yield Problem(
                "shortage",
                f"setup: {message}",
                f"Add a part of kind '{kind}'.",
                design.tree.place("setup"),
            )


def check_sizes(design: Design, pieces: Sequence[Piece], printing: Printing) -> Iterator[Problem]:
    paper, told = printing.paper, set()
    for piece in {(p.part, p.width, p.height, p.back is None): p for p in pieces}.values():
        flat = as_printed(piece, printing)
        if piece.part in told or paper.takes(flat.width, flat.height):
            continue
        told.add(piece.part)
        message = (
            f"a piece of {flat.width:.0f} x {flat.height:.0f} mm"
            f"{'' if flat is piece else ', with its back beside it,'} is larger than the paper: "
            f"{paper.name} takes {int(paper.area.width)} x {int(paper.area.height)} mm."
        )
        mend = "Make it smaller, or change --paper or --margin: nothing is shrunk to fit."
        if paper.takes(piece.width, piece.height):
            mend = "Use --backs duplex or --backs separate, or make it smaller."
        option = "space" if piece.seams else "size"
        yield design.fault("size", f"{piece.part}.{option}", message, mend)


def _flawed(design: Design, pieces: Sequence[Piece], *, fatal: bool = True) -> Iterator[Problem]:
    found: dict[str, dict[Problem, list[Piece]]] = {}
    seen: set[Group] = set()
    for piece in pieces:
        for flaw in dict.fromkeys(
            f for art in (piece.art, piece.back) if art for f in flaws(art, seen, fatal=fatal)
        ):
            found.setdefault(piece.part, {}).setdefault(flaw, []).append(piece)
    for key, faults in found.items():
        for flaw, (first, *others) in list(faults.items())[:_MAX_FLAWS_PER_PART]:
            where = f"{key}, piece {first.number}" + (f" and {len(others)} more" if others else "")
            yield _in_row(design, flaw, first) or _located(design, flaw, where, "parts", key)
        if (untold := len(faults) - _MAX_FLAWS_PER_PART) > 0:
            yield design.fault("flaws", key, f"{counted(untold, 'more fault')} like those.", "")


def _in_row(design: Design, flaw: Problem, piece: Piece) -> Problem | None:
    """A flaw with its row, and its column if the text that caused it can be found there."""
    part = design.parts.get(piece.part)
    if not isinstance(part, CountedPart) or part.table is None:
        return None
    words, cells = str(flaw.details.get("text", "")).split(), part.table.rows[piece.row].cells
    shares = {
        c: sum(len(w) for w in words if w in cells[c]) for c in cells if c in part.table.columns
    }
    column = max(shares, key=shares.__getitem__) if any(shares.values()) else None
    told = part.table.fault(piece.row, column, flaw)
    return replace(told, message=f"{piece.part}, piece {piece.number}, {told.message}")


def _located(design: Design, flaw: Problem, where: str, *under: str) -> Problem:
    """A flaw with the piece or page that it is on, and the line of the spec that it came from."""
    tree, text = design.tree, str(flaw.details.get("text", ""))
    place: Place | None = None
    if text:
        place = tree.find(text, *under) or (tree.find(text) if flaw.kind == "glyph" else None)
    return replace(
        flaw,
        message=f"{where}: {flaw.message}",
        place=place or (tree.place(*under) if under else None),
    )
