"""Run a parser of untrusted files in another process, with a ceiling on its time and memory.

A few hundred bytes of spreadsheet or SVG can ask a native library for gigabytes, and it cannot
be interrupted from Python. Run as a script, this file is that other process.
"""

import atexit
import marshal
import signal
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from threading import Lock, Timer
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from subprocess import Popen

# Windows cannot limit processor time, so wall time is limited too, to this multiple of it.
_WALL_TIME_FACTOR = 10
_lock = Lock()
_workers: "list[Popen[bytes]]" = []


class OverLimitError(Exception):
    """The work took more time or memory than it was given."""


def guarded(function: str, *arguments: Any, seconds: float = 1.2, megabytes: int = 250) -> Any:
    """Call `module:function` on plain values. Whatever it raises comes back as ValueError."""
    with _lock:
        worker = _worker()
        assert worker.stdin and worker.stdout
        timer = Timer(seconds * _WALL_TIME_FACTOR + 5, worker.kill)
        timer.start()
        try:
            marshal.dump((function, arguments, seconds, megabytes), worker.stdin)
            worker.stdin.flush()
            failure, result = marshal.load(worker.stdout)
        except BaseException as error:
            _stop()
            if isinstance(error, EOFError | OSError):
                raise OverLimitError from None
            raise
        finally:
            timer.cancel()
    if failure:
        raise ValueError(failure)
    return result


def _worker() -> "Popen[bytes]":
    from subprocess import DEVNULL, PIPE, Popen

    if not _workers:
        # -P keeps the working folder, which may be untrusted, off the import path.
        command = [sys.executable, "-P", __file__]
        _workers.append(Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL))
    return _workers[0]


@atexit.register
def _stop() -> None:
    while _workers:
        with suppress(OSError), _workers.pop() as worker:
            worker.kill()


def _limit(seconds: float, megabytes: int) -> None:
    if sys.platform != "win32":
        import resource

        signal.setitimer(signal.ITIMER_PROF, seconds)
        with suppress(ValueError, OSError):  # macOS does not allow it
            ceiling = resource.getrlimit(resource.RLIMIT_AS)[1]
            resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, ceiling))


def _serve() -> None:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    while True:
        function, arguments, seconds, megabytes = marshal.load(sys.stdin.buffer)
        module, _, name = function.partition(":")
        work = getattr(import_module(module), name)
        _limit(seconds, megabytes)
        try:
            answer = None, work(*arguments)
        except MemoryError:
            return
        except BaseException as error:  # a panic in native code is no Exception
            answer = str(error) or type(error).__name__, None  # type: ignore[assignment]
        marshal.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
