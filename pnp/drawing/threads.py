"""Threads take turns to draw, so that a build gives the same bytes whatever runs beside it.

A cached group or font is known by its identity, and two threads that fill a cache at once each
make their own. fontTools and reportlab keep unguarded state in a font, too.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock

_lock = RLock()


@contextmanager
def one_thread() -> Iterator[None]:
    """Works as a decorator too."""
    with _lock:
        yield
