"""Swap files into a folder so that a failure is undone at once, and a kill by the next run.

New files wait in a hidden staging folder. Before the first one moves, the files that will be
replaced are linked there too, and a plan is written. Deleting the plan completes the swap, so a
plan that is found later belongs to a swap that must be undone.
"""

import errno
import hashlib
import json
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from pnp.problems import Place, Problem, RefusedError

STAGING = ".pnp-staging-"
_PLAN = "plan.json"
_ABANDONED_SECONDS = 24 * 60 * 60

#: Each file that a swap touches, with its new digest, or None if it is to be deleted.
_Plan = Mapping[str, str | None]


def digest_of(file: Path) -> str:
    with file.open(mode="rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


class Staging:
    """Files that are written but not yet in place."""

    def __init__(self, folder: Path, made: list[Path]) -> None:
        self._folder, self._made = folder, made
        self._digests: dict[str, str] = {}
        # Not mkdtemp: on Windows, files moved out of its folder stay readable by their owner only.
        self.path = folder / f"{STAGING}{os.urandom(8).hex()}"

    def add(self, name: str, content: bytes | Iterable[bytes]) -> str:
        """Returns the file's digest."""
        path, digest = self.path / "new" / name, hashlib.sha256()
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            for chunk in [content] if isinstance(content, bytes) else content:
                file.write(chunk)
                digest.update(chunk)
        self._digests[name] = digest.hexdigest()
        return self._digests[name]

    def swap_in(self, stale: Iterable[str] = ()) -> None:
        """Move the files into place and delete `stale`. Several files need `swap_lock`."""
        plan: _Plan = {**self._digests, **dict.fromkeys(stale)}
        if len(plan) <= 1:  # one move is all or nothing already
            self._carry_out(plan)
            return
        for index, name in enumerate(plan):
            if (self._folder / name).is_file():
                _back_up(self._folder / name, self.path / f"old-{index}")
        (self.path / "draft").write_text(json.dumps(plan), encoding="ascii")
        try:
            (self.path / "draft").replace(self.path / _PLAN)
            self._carry_out(plan)
            (self.path / _PLAN).unlink()
        except BaseException:
            with suppress(OSError):  # the plan then stays, for the next run
                _undo(self._folder, self.path, plan)
            raise

    def _carry_out(self, plan: _Plan) -> None:
        for name, digest in plan.items():
            if digest:
                _make_folders((self._folder / name).parent, self._made)
                (self.path / "new" / name).replace(self._folder / name)
            else:
                (self._folder / name).unlink()


@contextmanager
def staging(folder: Path) -> Iterator[Staging]:
    """On any failure, removes the folders that it made. An OSError becomes a RefusedError."""
    made: list[Path] = []
    staged = Staging(folder, made)
    try:
        try:
            _make_folders(folder, made)
            yield staged
        finally:
            if not (staged.path / _PLAN).exists():
                shutil.rmtree(staged.path, ignore_errors=True)
    except BaseException as error:
        for empty in reversed(made):
            with suppress(OSError):
                empty.rmdir()
        if isinstance(error, OSError):
            raise RefusedError(_unwritable(error, folder)) from None
        raise


@contextmanager
def swap_lock(folder: Path) -> Iterator[bool]:
    """Wait for any other swap in the folder, and undo any that was killed. Yields if one was."""
    with ExitStack() as held:
        with suppress(OSError):  # not every file system has locks
            _lock(folder, held)
        undone = [_clear_up(folder, leftover) for leftover in folder.glob(f"{STAGING}*")]
        yield any(undone)


def recover(folder: Path) -> list[Problem]:
    """Undo a swap that was killed half way, and return a warning if there was one."""
    try:
        if not any(folder.glob(f"{STAGING}*")):
            return []
        with swap_lock(folder) as undone:
            message = (
                "An earlier run was killed while it replaced the files here. "
                "Its changes were undone before this run began."
            )
            return [Problem("interrupted", message, "", Place(str(folder)))] if undone else []
    except OSError as error:
        raise RefusedError(_unwritable(error, folder)) from None


def _lock(folder: Path, held: ExitStack) -> None:
    """The system drops this lock if the process dies, and it leaves no file behind."""
    if sys.platform == "win32":
        import msvcrt

        handle = os.open(folder / ".pnp-lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
        held.callback(os.close, handle)
        while True:
            try:
                msvcrt.locking(handle, msvcrt.LK_LOCK, 1)
                break
            except OSError as error:
                if error.errno != errno.EDEADLOCK:  # which only means ten seconds have passed
                    raise
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        held.callback(os.close, handle)
        fcntl.flock(handle, fcntl.LOCK_EX)


def _clear_up(folder: Path, leftover: Path) -> bool:
    """Returns whether it undid a swap. A recent leftover with no plan may be a running build's."""
    if plan := _read_plan(folder, leftover):
        _undo(folder, leftover, plan)
    for emptied in (within for name in plan for within in Path(name).parents[:-1]):
        with suppress(OSError):
            (folder / emptied).rmdir()
    with suppress(OSError):
        if plan or time.time() - leftover.stat().st_mtime > _ABANDONED_SECONDS:
            shutil.rmtree(leftover)
    return bool(plan)


def _read_plan(folder: Path, leftover: Path) -> _Plan:
    """Folders get shared, so a plan that leads outside its folder is ignored."""
    with suppress(OSError, ValueError):
        plan, home = json.loads((leftover / _PLAN).read_bytes()), folder.resolve()
        if isinstance(plan, dict) and all(home in (home / n).resolve().parents for n in plan):
            return plan
    return {}


def _undo(folder: Path, staged: Path, plan: _Plan) -> None:
    """Safe to repeat. A file that is neither missing nor the swap's own is left as it is."""
    for index, (name, digest) in enumerate(plan.items()):
        file, backup = folder / name, staged / f"old-{index}"
        waiting = (staged / "new" / name).exists()
        moved_in = not waiting and file.is_file() and digest_of(file) == digest
        if backup.exists() and (moved_in or not os.path.lexists(file)):
            file.parent.mkdir(parents=True, exist_ok=True)
            _back_up(backup, staged / "restored")  # the backup stays, in case this is repeated
            (staged / "restored").replace(file)
        elif moved_in:
            file.unlink()
    (staged / _PLAN).unlink(missing_ok=True)


def _make_folders(folder: Path, made: list[Path]) -> None:
    made += reversed([path for path in (folder, *folder.parents) if not path.exists()])
    folder.mkdir(parents=True, exist_ok=True)


def _back_up(file: Path, copy: Path) -> None:
    if copy.exists():
        copy.unlink()
    try:
        os.link(file, copy)
    except OSError:  # not every file system has links
        shutil.copy2(file, copy)


def _unwritable(error: OSError, folder: Path) -> Problem:
    name = str(error.filename2 or error.filename or folder)
    message = f"This could not be written ({error.strerror or error}). Nothing was changed."
    mend = "Close any program that has it open, free some space, or choose another --out."
    return Problem("output", message, mend, Place(str(folder) if STAGING in name else name))
