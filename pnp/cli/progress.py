"""One line of progress on a terminal, which is wiped when the job ends. A pipe gets nothing."""

import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pnp.progress import Progress, unwatched

#: A job that is over within this many seconds shows nothing.
PATIENCE = 0.5
_REFRESH = 0.1
_BAR = 20


@contextmanager
def watching(*, beside_output: bool = False) -> Iterator[Progress]:
    """A job whose output goes to the terminal shows its progress by that."""
    if not sys.stderr.isatty() or (beside_output and sys.stdout.isatty()):
        yield unwatched
        return
    line = _Line()
    try:
        yield line.report
    finally:
        line.show("")


class _Line:
    def __init__(self) -> None:
        self.due = time.monotonic() + PATIENCE
        self.stage = ""
        self.length = 0

    def report(self, stage: str, done: int, total: int) -> None:
        if time.monotonic() < self.due and (stage == self.stage or not self.length):
            return
        self.stage, self.due = stage, time.monotonic() + _REFRESH
        if total:
            bar = "#" * (_BAR * done // total)
            self.show(f"{stage} [{bar:-<{_BAR}}] {done:,}/{total:,}")
        else:
            self.show(f"{stage}: {done:,}" if done else f"{stage}...")

    def show(self, text: str) -> None:
        """Spaces do the wiping, since not every Windows console knows escape codes."""
        text = text[: shutil.get_terminal_size().columns - 1]
        if text or self.length:
            sys.stderr.write(f"\r{text:<{self.length}}" + ("" if text else "\r"))
            sys.stderr.flush()
        self.length = len(text)
