"""Put finished files in place, all or nothing."""

import os
import re
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pnp.problems import Place, Problem, RefusedError
from pnp.writers.files import File

_STAGING = ".pnp-staging-"
_ABANDONED_SECONDS = 24 * 60 * 60


def publish(
    folder: Path, files: Iterable[File], series: Iterable[tuple[str, str]] = ()
) -> list[Path]:
    """Write the files beside the folder's contents, and only then swap them in.

    For each (stem, suffix) in `series`, numbered files that are not in `files` are deleted.
    """
    made: list[Path] = []
    try:
        _make_folders(folder, made)
        _remove_abandoned_staging(folder)
        with _staging(folder) as staging:
            names = [_stage(staging / "new", *file) for file in files]
            numbered = (name for pair in series for name in _numbered_files(folder, *pair))
            stale = [name for name in numbered if name not in names]
            for name in names:
                _make_folders((folder / name).parent, made)
            _swap(folder, staging, names, stale)
    except BaseException as error:
        for empty in reversed(made):
            with suppress(OSError):
                empty.rmdir()
        if isinstance(error, OSError):
            raise RefusedError(_unwritable(error, folder)) from None
        raise
    return [folder / name for name in names]


def _make_folders(folder: Path, made: list[Path]) -> None:
    made += reversed([path for path in (folder, *folder.parents) if not path.exists()])
    folder.mkdir(parents=True, exist_ok=True)


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    staging = Path(tempfile.mkdtemp(prefix=_STAGING, dir=folder))
    try:
        yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _remove_abandoned_staging(folder: Path) -> None:
    """Clear up after a build that was killed outright, but not after one that is running."""
    for leftover in folder.glob(f"{_STAGING}*"):
        with suppress(OSError):
            if time.time() - leftover.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(leftover)


def _stage(folder: Path, name: str, content: bytes | Iterable[bytes]) -> str:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    with (folder / name).open("wb") as file:
        file.writelines([content] if isinstance(content, bytes) else content)
    return name


def _numbered_files(folder: Path, stem: str, suffix: str) -> list[str]:
    within, _, base = stem.rpartition("/")
    pattern = re.compile(rf"{re.escape(base)}-(0[1-9]|[1-9][0-9]+)\.{suffix}")
    return [
        path.relative_to(folder).as_posix()
        for path in (folder / within).glob(f"*.{suffix}")
        if pattern.fullmatch(path.name) and path.is_file()
    ]


def _swap(folder: Path, staging: Path, names: list[str], stale: list[str]) -> None:
    backups = {
        name: _back_up(folder / name, staging / f"old-{index}")
        for index, name in enumerate(names + stale)
        if (folder / name).is_file()
    }
    touched = []
    try:
        for name in names:
            touched.append(name)
            (staging / "new" / name).replace(folder / name)
        for name in stale:
            touched.append(name)
            (folder / name).unlink()
    except BaseException:
        for name in touched:
            with suppress(OSError):
                if name in backups:
                    backups[name].replace(folder / name)
                else:
                    (folder / name).unlink()
        raise


def _back_up(file: Path, copy: Path) -> Path:
    try:
        os.link(file, copy)
    except OSError:  # not every file system has links
        shutil.copy2(file, copy)
    return copy


def _unwritable(error: OSError, folder: Path) -> Problem:
    name = str(error.filename2 or error.filename or folder)
    message = f"This could not be written ({error.strerror or error}). Nothing was changed."
    mend = "Close any program that has it open, free some space, or choose another --out."
    return Problem("output", message, mend, Place(str(folder) if _STAGING in name else name))
