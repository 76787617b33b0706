"""Write a playtest's log and its report."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from pnp.game.source import GameSource
from pnp.output import publish
from pnp.playtesting.results import Results
from pnp.problems import InputError, Place, Problem
from pnp.progress import no_progress
from pnp.sheets.printing import Printing
from pnp.writers import FORMATS


def check_paths(
    source: GameSource, log: Path | None, report: Path | None, layouts: Iterable[Path]
) -> None:
    """Refuses a wrong name before the games are played, and not after."""
    taken = {path.resolve() for path in (source.path, *source.folders.looked_up, *layouts)}
    for path in filter(None, (log, report)):
        if path.is_dir() or path.resolve() in taken:
            message = "This is a folder." if path.is_dir() else "This playtest already uses it."
            raise InputError(Problem("usage", message, "Choose another name.", Place(str(path))))
        taken.add(path.resolve())
    if report:
        from pnp.api.layout_files import check_suffix

        check_suffix(report, FORMATS)


def save_log(source: GameSource, records: Iterable[Mapping[str, Any]], path: Path) -> None:
    lines = (json.dumps(record).encode() + b"\n" for record in records)
    publish(path.parent, [(path.name, lines)], reads=source.folders.looked_up)


def save_report(
    source: GameSource, every: Sequence[Results], path: Path, printing: Printing
) -> list[Path]:
    from pnp.api.layout_files import write_document
    from pnp.documents.playtest_report import playtest_report

    report = playtest_report(source, every, printing)
    return write_document(report, path, no_progress, source.folders.looked_up)
