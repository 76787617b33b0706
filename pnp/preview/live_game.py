"""A game that is built again, in memory, whenever one of its files changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import RLock
from time import time_ns
from typing import Any

from pnp.api.game import Game
from pnp.api.layouts import generate
from pnp.documents.compose import DEFAULT_SEED, DOCUMENTS, compose, setup_cards
from pnp.drawing.scene import Document
from pnp.game.source import GameSource, folders_of, locate
from pnp.problems import PnpError
from pnp.sheets.printing import Printing
from pnp.writers.pdf import write_pdf
from pnp.writers.png import write_for_screen
from pnp.writers.svg import write_svg

_Stamps = dict[Path, tuple[int, int] | None]


@dataclass(frozen=True)
class Snapshot:
    """The last pages that could be made, and what is wrong with the files as they are now."""

    game: Game | None = None
    documents: Mapping[str, Document] = field(default_factory=dict)
    #: For each document, something that changes whenever it is made again.
    versions: Mapping[str, str] = field(default_factory=dict)
    errors: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


class LiveGame:
    """Safe to use from several threads."""

    def __init__(self, name: str, loading: Mapping[str, Any], printing: Printing) -> None:
        self.path = locate(name)
        self._loading = dict(loading)
        self._allow = self._loading.pop("allow", ())
        self._folders = folders_of(self.path, self._allow)
        self._printing = printing
        self._lock = RLock()
        self._stamps: _Stamps = {}
        self._snapshot = Snapshot()
        self._is_partial = False
        #: The versions of the documents that have been made since the last change.
        self._fresh: dict[str, str] = {}

    def current(self, first: Sequence[str] = ()) -> Snapshot:
        """After a change, the documents in `first` are made now and the rest on the next call."""
        with self._lock:
            if not self._stamps or any(_stamp(p) != old for p, old in self._stamps.items()):
                # An error stays on show until every document has been made without it.
                is_clean = self._snapshot.game and not self._snapshot.errors
                self._rebuild([name for name in DOCUMENTS if name in first and is_clean])
            elif self._is_partial:
                self._rebuild(())
            return self._snapshot

    def page(self, name: str, number: int, pixels: int | None = None) -> bytes | None:
        """As a PNG that many pixels wide, or else as SVG; None if there is no such page."""
        with self._lock:
            document = self._snapshot.documents.get(name)
            if document is None or not 1 <= number <= len(document.pages):
                return None
            page = document.pages[number - 1]
            if pixels is None:
                return write_svg(page, document.title)
            return write_for_screen(write_pdf(replace(document, pages=(page,))), pixels)

    def layout(self, seed: int, *, routes: bool) -> bytes | None:
        """A fresh layout's card as SVG; None if the game has no setup."""
        with self._lock:
            game = self._snapshot.game
            if game is None or not game.has_layouts:
                return None
            layouts, printing = generate(game, seed=seed), self._printing
            card = setup_cards(game._source, layouts, printing, routes=routes, on_sheets=False)
            return write_svg(card.pages[0], card.title)

    def _rebuild(self, only: Sequence[str]) -> None:
        # Stamped before reading, so that a save during the build is not missed.
        before = {path: _stamp(path) for path in {self.path, *self._stamps}}
        is_completion = self._is_partial and before == self._stamps
        self._is_partial = False
        try:
            self._snapshot = self._build_snapshot(only, self._snapshot, is_completion)
            self._is_partial = bool(only)
        except PnpError as error:
            self._snapshot = replace(self._snapshot, errors=tuple(map(str, error.problems)))
        except Exception as error:  # whatever a half-typed file provokes, the preview stays up
            self._snapshot = replace(self._snapshot, errors=(f"pnp itself failed: {error!r}",))
        watched = {self.path, *self._folders.looked_up, *(before if only else ())}
        self._stamps = {path: before[path] if path in before else _stamp(path) for path in watched}

    def _build_snapshot(self, only: Sequence[str], old: Snapshot, is_completion: bool) -> Snapshot:
        game = old.game
        if game is None or not is_completion:
            self._folders = folders_of(self.path, self._allow)
            game = Game(GameSource(self.path, self._folders, **self._loading))
            self._fresh = {}
        made = compose(game._source, self._printing, DEFAULT_SEED, only or DOCUMENTS)
        game._source.game.context.picture_store.check_pixels()
        self._fresh = dict.fromkeys(made.documents, f"{time_ns():x}") | self._fresh
        documents = {**old.documents, **made.documents} if only else made.documents
        versions = {**old.versions, **self._fresh}
        return Snapshot(game, documents, versions, (), tuple(map(str, made.warnings)))


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        about = path.stat()
    except OSError:
        return None
    return about.st_mtime_ns, about.st_size
