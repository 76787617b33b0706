"""Plays many games on several cores. Game N of a seed is the same game wherever it is played."""

import os
import signal
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Self, cast

from pnp.engines.engine import Engine
from pnp.game.source import GameSource
from pnp.layouts.generator import Request
from pnp.layouts.layout import Layout
from pnp.layouts.search import search
from pnp.playtesting.match import Match, play_match

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

#: Games in one message to a worker: few, so that progress shows and an early stop wastes little.
_BATCH = 4
#: Batches in hand for each worker, so that one long game does not idle the others.
_AHEAD = 3


@dataclass(frozen=True)
class Series:
    """Games that differ only in their dice, and in their layouts if those are fresh."""

    players: int
    #: A name for each seat.
    bots: tuple[str, ...]
    seed: int
    variants: tuple[str, ...] = ()
    #: None gives each game a fresh layout, in `style` or else the spec's.
    layout: Layout | None = None
    style: str | None = None
    log: bool = False


class _Batch(NamedTuple):
    series: Series
    numbers: Sequence[int]


class Runner:
    """A context manager, whose workers serve any number of series of one game."""

    def __init__(self, source: GameSource, jobs: int | None = None) -> None:
        self.source, self.jobs = source, jobs or usable_cores()
        self._engines: dict[tuple[int, tuple[str, ...]], Engine[Any]] = {}
        self._cleanup = ExitStack()

    def engine(self, series: Series) -> Engine[Any]:
        key = series.players, series.variants
        if key not in self._engines:
            self._engines[key] = self.source.resolved(series.players).engine(series.variants)
        return self._engines[key]

    def matches(self, series: Series, games: int) -> Iterator[Match]:
        """In order. Only a few are played ahead of the reader, who may stop at any point."""
        numbers = range(games)
        batches = (_Batch(series, numbers[n : n + _BATCH]) for n in numbers[::_BATCH])
        if self.jobs == 1 or games <= _BATCH:
            yield from (self.match(series, number) for number in numbers)
            return
        waiting: deque[Future[list[Match]]] = deque()
        # None is cancelled on an early stop, as loky fails to shut down with cancelled work.
        while True:
            for batch in islice(batches, _AHEAD * self.jobs - len(waiting)):
                waiting.append(self._pool.submit(_play_batch, batch))
            if not waiting:
                return
            yield from waiting.popleft().result()

    def match(self, series: Series, number: int) -> Match:
        seed, layout = f"{series.seed}/{number}", series.layout
        if layout is None:
            mechanism = self.source.mechanism(series.players)
            layout_seed = Random(f"{seed}/layout").getrandbits(32)
            layout = next(search(mechanism, Request(series.style), 1, layout_seed))
        return play_match(self.engine(series), layout, series.bots, seed, log=series.log)

    @cached_property
    def _pool(self) -> "Executor":
        from loky import ProcessPoolExecutor

        # Unlike the standard pool, loky's does not run the caller's script again in each worker.
        self._cleanup.enter_context(_safe_path())
        pool = ProcessPoolExecutor(
            self.jobs, initializer=_start_worker, initargs=(self.source.arguments,)
        )
        self._cleanup.callback(pool.shutdown, kill_workers=True)
        return cast("Executor", pool)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._cleanup.close()


@contextmanager
def _safe_path() -> Iterator[None]:
    """Keeps new processes from importing a .py file that came in a shared spec's folder."""
    is_set = "PYTHONSAFEPATH" in os.environ
    os.environ.setdefault("PYTHONSAFEPATH", "1")
    try:
        yield
    finally:
        if not is_set:
            os.environ.pop("PYTHONSAFEPATH", None)


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


_worker: list[Runner] = []


def _start_worker(arguments: tuple[Any, ...]) -> None:
    # Ctrl-C reaches every process of the terminal's job, and the parent stops the others.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker.append(Runner(GameSource(*arguments), jobs=1))


def _play_batch(batch: _Batch) -> list[Match]:
    return [_worker[0].match(batch.series, number) for number in batch.numbers]
