"""Write layouts to a file: as cards or a book to print, a page that deals them, or records."""

from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path

from pnp.api.game import Game
from pnp.documents.book_options import BookOptions
from pnp.drawing.scene import Document
from pnp.layouts.files import json_lines, json_list, yaml_documents
from pnp.layouts.layout import Layout
from pnp.output import publish
from pnp.problems import InputError, Place, Problem
from pnp.progress import Progress, no_progress, stepper
from pnp.sheets.printing import Printing
from pnp.writers import FORMATS, Rendering
from pnp.writers.files import numbered

_RECORDS = {"yaml": yaml_documents, "yml": yaml_documents, "jsonl": json_lines, "json": json_list}


def save(
    game: Game,
    layouts: Iterable[Layout],
    path: Path,
    printing: Printing,
    *,
    routes: bool = False,
    book: BookOptions | None = None,
    progress: Progress = no_progress,
    warn: Callable[[Problem], object] = lambda problem: None,
) -> list[Path]:
    """The suffix picks the form. Several pages as SVG or PNG become numbered files."""
    kind = path.suffix.lower().removeprefix(".")
    if path.resolve() == game._source.path.resolve():
        mend = "Choose another name for the layouts."
        raise InputError(Problem("usage", "This is the game's own spec.", mend, Place(str(path))))
    reads = game._source.folders.looked_up
    if book:
        check_suffix(path, FORMATS, "A puzzle book cannot be this kind of file.")
        from pnp.documents.puzzle_book import puzzle_book

        document, warnings = puzzle_book(game._source, layouts, printing, book, progress)
        for warning in warnings:
            warn(warning)
        return write_document(document, path, progress, reads)
    if kind == "html":
        from pnp.documents.dealer import dealer
        from pnp.writers.dealer_page import write_dealer

        page = write_dealer(dealer(game._source, layouts, printing.ink, routes=routes))
        return publish(path.parent, [(path.name, page)], reads=reads)
    if kind in _RECORDS:
        chunks = (text.encode() for text in _RECORDS[kind](layouts))
        return publish(path.parent, [(path.name, chunks)], reads=reads)
    check_suffix(path, (*FORMATS, "html", *_RECORDS))
    from pnp.documents.compose import setup_cards

    document = setup_cards(game._source, layouts, printing, routes=routes, on_sheets=kind == "pdf")
    return write_document(document, path, progress, reads)


def save_icons(names: Sequence[str], path: Path) -> list[Path]:
    from pnp.documents.icon_sheet import icon_pages

    check_suffix(path, FORMATS)
    return write_document(icon_pages(names), path, no_progress)


def check_suffix(
    path: Path, known: Sequence[str], message: str = "The kind of file is not clear."
) -> None:
    if path.suffix.lower().removeprefix(".") not in known:
        mend = f"End the name in one of: {', '.join(f'.{name}' for name in known)}."
        raise InputError(Problem("usage", message, mend, Place(str(path))))


def write_document(
    document: Document, path: Path, progress: Progress, reads: Collection[Path] = ()
) -> list[Path]:
    kind = path.suffix.lower().removeprefix(".")
    steps = len(document.pages) * (2 if kind == "png" else 1)
    rendering = Rendering(document, stepper(progress, "Writing the pages", steps))
    if kind == "pdf":
        return publish(path.parent, [(path.name, rendering.pdf)], reads=reads)
    several = len(document.pages) > 1
    pages = enumerate(rendering.pages(kind), 1)
    stem, suffix = path.stem, path.suffix[1:]
    files = ((numbered(stem, n, suffix) if several else path.name, page) for n, page in pages)
    return publish(path.parent, files, named=not several, reads=reads)
