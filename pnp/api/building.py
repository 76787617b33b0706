"""Build a game's documents and put them in place."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Unpack

from pnp.api.composing import DOCUMENTS, USUAL_SEED, Composition, compose
from pnp.api.game import GameLike, loaded
from pnp.api.printing import PrintOptions, print_settings
from pnp.documents.kit import Kit
from pnp.output import File, numbered, publish
from pnp.problems import InputError, Problem, excerpt, suggest
from pnp.sheets.marks import side_boxes
from pnp.sheets.paper import Paper
from pnp.writers import FORMATS, Rendering

MANIFEST_FORMAT = 1


@dataclass(frozen=True)
class Build:
    """What a build wrote: its folder, every file, and how many pages each document has."""

    folder: Path
    files: tuple[Path, ...]
    pages: Mapping[str, int]
    #: What may print badly or may not be what was meant.
    warnings: tuple[Problem, ...] = ()
    #: For each table, the rows read and the pieces made.
    notes: tuple[str, ...] = ()


def build(
    game: GameLike,
    out: str | PathLike[str] = "output",
    *,
    formats: Iterable[str] = ("pdf", "svg"),
    seed: int = USUAL_SEED,
    documents: Iterable[str] = DOCUMENTS,
    **options: Unpack[PrintOptions],
) -> Build:
    """Write the kit, rulebook and setup cards under `out/<the game's name>/`.

    The same input gives the same bytes; `seed` picks the setups. Raises RefusedError, with
    nothing written, if the preflight fails.
    """
    wanted, kinds = _chosen(documents, DOCUMENTS, "document"), _chosen(formats, FORMATS, "format")
    printing, ready = print_settings(**options), loaded(game)
    composition = compose(ready, printing, seed, wanted)
    if not composition.documents:
        message = f"{ready.title} has no {' or '.join(wanted)} to write."
        mend = "A rulebook needs 'rules:' in the spec, and setup cards need 'setup:'."
        raise InputError(Problem("spec", message, mend, ready._design.tree.start))
    folder = Path(out) / ready.name
    series = [
        (f"{kind}/{name}", kind)
        for name in composition.documents
        for kind in kinds
        if kind != "pdf"
    ]
    files = publish(folder, _files(ready.name, composition, kinds, printing.paper), series)
    return Build(
        folder,
        tuple(files),
        {name: len(d.pages) for name, d in composition.documents.items()},
        composition.warnings,
        ready._design.notes,
    )


def _chosen(names: Iterable[str], known: Collection[str], what: str) -> list[str]:
    listed = names.split(",") if isinstance(names, str) else names
    chosen = list(dict.fromkeys(name.strip().lower() for name in listed if name.strip()))
    problems = [
        Problem("usage", f"There is no {what} {excerpt(name)}.", suggest(name, known))
        for name in chosen or [""]
        if name not in known
    ]
    if problems:
        raise InputError(*problems)
    return chosen


def _files(game: str, composition: Composition, formats: list[str], paper: Paper) -> Iterator[File]:
    for name, document in composition.documents.items():
        rendering = Rendering(document)
        for kind in formats:
            if kind == "pdf":
                yield f"{name}.pdf", rendering.pdf
                continue
            for number, page in enumerate(rendering.pages(kind), 1):
                yield numbered(f"{kind}/{name}", number, kind), page
    if composition.kit:
        yield "manifest.json", _manifest(game, composition.kit, paper)


def _manifest(game: str, kit: Kit, paper: Paper) -> bytes:
    head = {
        "format": MANIFEST_FORMAT,
        "game": game,
        "paper": {"width": paper.width, "height": paper.height},
    }
    entries = (
        {
            "id": placed.piece.id,
            "part": placed.piece.part,
            "kind": placed.piece.kind,
            "side": side,
            "page": page,
            **{name: round(float(value), 3) for name, value in box._asdict().items()},
            "rotation": 90 if placed.turned else 0,
        }
        for page, placed in kit.placements
        for side, box in side_boxes(placed)
    )
    lines = ",\n".join(f"  {json.dumps(entry)}" for entry in entries)
    return f'{json.dumps(head)[:-1]},\n "pieces": [\n{lines}\n]}}\n'.encode()
