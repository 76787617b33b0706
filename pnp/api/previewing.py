"""A game that is built again, in memory, whenever one of its files changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import RLock
from time import time_ns
from typing import Any

from pnp.api.composing import USUAL_SEED, compose
from pnp.api.game import Game, folders_of, load_within, locate
from pnp.api.layouts import generate
from pnp.api.saving import setup_cards
from pnp.drawing.scene import Document
from pnp.problems import PnpError
from pnp.sheets.printing import Printing
from pnp.writers.svg import write_svg

_Stamps = dict[Path, tuple[int, int] | None]


@dataclass(frozen=True)
class Snapshot:
    """The last pages that could be made, and what is wrong with the files as they are now."""

    #: Changes whenever the pages do.
    version: str = ""
    game: Game | None = None
    documents: Mapping[str, Document] = field(default_factory=dict)
    errors: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


class LiveGame:
    """Safe to use from several threads."""

    def __init__(self, name: str, loading: Mapping[str, Any], printing: Printing) -> None:
        self.path = locate(name)
        self._loading = dict(loading)
        self._allow = self._loading.pop("allow", ())
        folders_of(self.path, self._allow)
        self._printing = printing
        self._lock = RLock()
        self._stamps: _Stamps = {}
        self._snapshot = Snapshot()
        self._pages: dict[tuple[str, int], bytes] = {}

    def current(self) -> Snapshot:
        with self._lock:
            if not self._stamps or any(_stamp(p) != old for p, old in self._stamps.items()):
                self._rebuild()
            return self._snapshot

    def page(self, document: str, number: int) -> bytes | None:
        """As SVG; None if there is no such page."""
        with self._lock:
            found = self._snapshot.documents.get(document)
            if found is None or not 1 <= number <= len(found.pages):
                return None
            if (document, number) not in self._pages:
                self._pages[document, number] = write_svg(found.pages[number - 1], found.title)
            return self._pages[document, number]

    def layout(self, seed: int, *, routes: bool) -> bytes | None:
        """A fresh layout's card as SVG; None if the game has no setup."""
        with self._lock:
            game = self._snapshot.game
            if game is None or not game.has_layouts:
                return None
            card = setup_cards(
                game, generate(game, seed=seed), self._printing, routes=routes, on_sheets=False
            )
            return write_svg(card.pages[0], card.title)

    def _rebuild(self) -> None:
        # Stamped before reading, so that a save during the build is not missed.
        before, started = {path: _stamp(path) for path in {self.path, *self._stamps}}, time_ns()
        folders = None
        try:
            folders = folders_of(self.path, self._allow)
            game = load_within(self.path, folders, **self._loading)
            made = compose(game, self._printing, USUAL_SEED)
        except PnpError as error:
            self._snapshot = replace(self._snapshot, errors=tuple(map(str, error.problems)))
        except Exception as error:  # whatever a half-typed file provokes, the preview stays up
            self._snapshot = replace(self._snapshot, errors=(f"pnp itself failed: {error!r}",))
        else:
            warnings = tuple(map(str, made.warnings))
            self._snapshot = Snapshot(f"{started:x}", game, made.documents, (), warnings)
            self._pages = {}
        watched = {self.path, *(folders.sought if folders else ())}
        self._stamps = {path: before[path] if path in before else _stamp(path) for path in watched}


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        about = path.stat()
    except OSError:
        return None
    return about.st_mtime_ns, about.st_size
