"""One line of progress on a terminal, which is wiped when the job ends. A pipe gets nothing."""

import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pnp.progress import Progress, no_progress

#: A job that is over within this many seconds shows nothing.
QUIET_SECONDS = 0.5
_REFRESH_SECONDS = 0.1
_BAR_WIDTH = 20


@contextmanager
def progress_line(*, beside_output: bool = False) -> Iterator[Progress]:
    """With `beside_output`, shows nothing if the job's own output goes to the terminal too."""
    if not sys.stderr.isatty() or (beside_output and sys.stdout.isatty()):
        yield no_progress
        return
    line = _ProgressLine()
    try:
        yield line.report
    finally:
        line.show("")


class _ProgressLine:
    def __init__(self) -> None:
        self.due = time.monotonic() + QUIET_SECONDS
        self.stage = ""
        self.length = 0

    def report(self, stage: str, done: int, total: int) -> None:
        if time.monotonic() < self.due and (stage == self.stage or not self.length):
            return
        self.stage, self.due = stage, time.monotonic() + _REFRESH_SECONDS
        if total:
            bar = "#" * (_BAR_WIDTH * done // total)
            self.show(f"{stage} [{bar:-<{_BAR_WIDTH}}] {done:,}/{total:,}")
        else:
            self.show(f"{stage}: {done:,}" if done else f"{stage}...")

    def show(self, text: str) -> None:
        """Spaces do the wiping, since not every Windows console knows escape codes."""
        text = text[: shutil.get_terminal_size().columns - 1]
        if text or self.length:
            sys.stderr.write(f"\r{text:<{self.length}}" + ("" if text else "\r"))
            sys.stderr.flush()
        self.length = len(text)
