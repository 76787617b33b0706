"""Run a parser of untrusted files in another process, with a ceiling on its time and memory.

A few hundred bytes of spreadsheet or SVG can ask a native library for gigabytes, and it cannot
be interrupted from Python. The parsers count what they can, and raise `OverLimitError`. The
ceilings are a backstop for what cannot be counted.
"""

import atexit
import marshal
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from threading import BoundedSemaphore, Timer
from typing import IO, TYPE_CHECKING, Any

if TYPE_CHECKING:
    from subprocess import Popen

# Windows cannot limit processor time, so wall time is limited too, to this multiple of it.
_WALL_TIME_FACTOR = 10
_MAX_WORKERS = 4
_START = "import sys; sys.path.insert(0, sys.argv[1]); from pnp.guarded import serve; serve()"
_turns = BoundedSemaphore(_MAX_WORKERS)
#: The workers that each process has started and is not using. A fork must not share its parent's.
_idle: "dict[int, list[Popen[bytes]]]" = {}


class OverLimitError(Exception):
    """The message says which limit, worded to follow "is over the limit of"."""


def guarded(function: str, *arguments: Any, seconds: float, megabytes: int) -> Any:
    """Call `module:function` on plain values. Its other errors come back as ValueError.

    Each call has a worker to itself, so threads neither mix up answers nor end each other's work.
    """
    idle = _idle.setdefault(os.getpid(), [])
    with _turns:
        worker = _take(idle)
        assert worker.stdin and worker.stdout
        timer = Timer(seconds * _WALL_TIME_FACTOR, worker.kill)
        timer.daemon = True
        timer.start()
        try:
            _send((function, arguments, seconds, megabytes), worker.stdin)
            outcome, result = _receive(worker.stdout)
        except BaseException as error:
            _stop(worker)
            if not isinstance(error, EOFError | OSError):
                raise
            spent = f"{seconds:g} seconds of processor time or {megabytes:,} MB of memory"
            raise OverLimitError(spent) from None
        finally:
            timer.cancel()
        idle.append(worker)
    if outcome == "done":
        return result
    raise (OverLimitError if outcome == "limit" else ValueError)(result)


def _take(idle: "list[Popen[bytes]]") -> "Popen[bytes]":
    from subprocess import DEVNULL, PIPE, Popen

    with suppress(IndexError):
        # One may have been ended while it waited, which is no fault of the next file.
        while (worker := idle.pop()).poll() is not None:
            _stop(worker)
        return worker
    # -P keeps the working folder, which may be untrusted, off the import path.
    command = [sys.executable, "-P", "-c", _START, str(Path(__file__).resolve().parent.parent)]
    return Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)


def _stop(worker: "Popen[bytes]") -> None:
    with suppress(OSError), worker:
        worker.kill()


@atexit.register
def _stop_idle() -> None:
    for worker in _idle.pop(os.getpid(), []):
        _stop(worker)


def _send(value: Any, pipe: IO[bytes]) -> None:
    packed = marshal.dumps(value)
    pipe.write(len(packed).to_bytes(8))
    pipe.write(packed)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> Any:
    """Raises EOFError if the other end has gone."""
    return marshal.loads(pipe.read(int.from_bytes(pipe.read(8))))


def _mapped_bytes() -> int:
    """The address space in use, which on some systems includes an archive of every locale."""
    try:
        return int(Path("/proc/self/statm").read_bytes().split()[0]) * os.sysconf("SC_PAGE_SIZE")
    except OSError:
        return 0


def _limit(seconds: float, megabytes: int | None) -> None:
    """Allow this much more than is in use already. With 0 and None, lift both ceilings."""
    if sys.platform != "win32":
        import resource

        signal.setitimer(signal.ITIMER_PROF, seconds)
        with suppress(ValueError, OSError):  # macOS does not allow it
            hard = resource.getrlimit(resource.RLIMIT_AS)[1]
            soft = hard if megabytes is None else _mapped_bytes() + (megabytes << 20)
            resource.setrlimit(resource.RLIMIT_AS, (soft, hard))


def _answer(function: str, arguments: Any, seconds: float, megabytes: int) -> tuple[str, Any]:
    module, _, name = function.partition(":")
    try:
        work = getattr(import_module(module), name)
        _limit(seconds, megabytes)
        return "done", work(*arguments)
    except MemoryError:
        raise
    except OverLimitError as error:
        return "limit", str(error)
    except BaseException as error:  # a panic in native code is no Exception
        return "failed", str(error) or type(error).__name__
    finally:
        _limit(0, None)


def serve() -> None:
    """The worker's loop. It ends with an error when the caller goes, or memory runs out."""
    while True:
        _send(_answer(*_receive(sys.stdin.buffer)), sys.stdout.buffer)
