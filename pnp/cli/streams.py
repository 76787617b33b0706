"""Ends a command cleanly when its standard output or standard error cannot be written."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from pathlib import Path
from typing import Any


class _StreamError(Exception):
    """Not an OSError, so that code which is writing a file cannot blame that file for it."""

    def __init__(self, stream: Any, cause: OSError) -> None:
        self.stream, self.cause = stream, cause


class _Watched:
    """A stream whose failures to write are `_StreamError`s."""

    def __init__(self, stream: Any, text_stream: Any = None) -> None:
        self._stream, self._text_stream = stream, text_stream or stream

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._stream, name)
        return _Watched(found, self._stream) if name == "buffer" else found

    def write(self, text: str | bytes) -> Any:
        return self._attempt(self._stream.write, text)

    def writelines(self, lines: Iterable[str | bytes]) -> None:
        for line in lines:
            self.write(line)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, action: Callable[..., Any], *arguments: object) -> Any:
        try:
            return action(*arguments)
        except OSError as error:
            raise _StreamError(self._text_stream, error) from None


@contextmanager
def watched_streams() -> Iterator[None]:
    """Exits with 1 if anything that the command printed was lost."""
    before = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = sys.stdin or _closed_stream("r")
    out, err = sys.stdout or _closed_stream("w"), sys.stderr or _closed_stream("w")
    for stream in (out, err):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    sys.stdout, sys.stderr = _Watched(out), _Watched(err)
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
            sys.stderr.flush()
    except _StreamError as failure:
        # A reader such as `head` leaves on purpose, so a broken pipe needs no message.
        if failure.stream is out and not isinstance(failure.cause, BrokenPipeError):
            with suppress(OSError):
                err.write(
                    f"error: Standard output could not be written ({failure.cause.strerror}). "
                    "Free some space, or send it somewhere else.\n"
                )
        _flush_or_discard(out)
        _flush_or_discard(err)
        sys.exit(1)
    finally:
        sys.stdin, sys.stdout, sys.stderr = before


def _closed_stream(mode: str) -> Any:
    """Stands in for a stream that was closed at start-up: it is empty, and writing to it fails."""
    return os.fdopen(os.open(os.devnull, os.O_RDONLY), mode, encoding="utf-8", closefd=False)


def _flush_or_discard(stream: Any) -> None:
    """Otherwise Python tries what is still buffered again as it exits, and complains."""
    try:
        stream.flush()
    except OSError:
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
