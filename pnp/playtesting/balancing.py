"""Keeps only the layouts on which bots find every side to have an even chance."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count

from pnp.game.source import GameSource
from pnp.layouts.layout import Layout
from pnp.playtesting.findings import percent
from pnp.playtesting.results import Results
from pnp.playtesting.runner import Runner
from pnp.playtesting.series import USUAL_GAMES, plan_series
from pnp.playtesting.shares import MARGIN, Share
from pnp.problems import InputError, Place, Problem, RefusedError, counted
from pnp.progress import Progress

#: How many layouts in a row may fail before a search gives up.
USUAL_TRIES = 40
_LOOK_EVERY = 20
# A layout is looked at many times on the way, so only a wide interval may end its games early.
_EARLY_CAUTION = 10


def balanced_layouts(
    source: GameSource,
    layouts: Iterable[Layout],
    seed: int,
    progress: Progress,
    *,
    wanted: int | None = None,
    tries: int | None = None,
    games: int = USUAL_GAMES,
    bots: str = "greedy",
    variants: Sequence[str] = (),
    jobs: int | None = None,
) -> Iterator[Layout]:
    """The first `wanted` that pass, or else all that do. Each has `balance` in its proof.

    Raises RefusedError if there are too few, or if `tries` in a row fail.
    """
    with Runner(source, jobs) as runner:
        balancer = _Balancer(runner, bots, variants, games, seed)
        yield from balancer.kept(layouts, wanted, wanted and (tries or USUAL_TRIES), progress)


class _Balancer:
    def __init__(
        self, runner: Runner, bots: str, variants: Sequence[str], games: int, seed: int
    ) -> None:
        self.runner, self.bots, self.variants = runner, bots, variants
        self.games, self.seed = games, seed
        self._check_games(len(runner.source.game.engine(variants).sides))

    def kept(
        self, layouts: Iterable[Layout], wanted: int | None, tries: int | None, progress: Progress
    ) -> Iterator[Layout]:
        found, failed = 0, list[Results]()
        try:
            for number, layout in enumerate(layouts, 1):
                results = self._play(layout, f"Playing layout {number}", progress)
                if results.games == self.games and results.is_balanced:
                    found, failed = found + 1, []
                    yield replace(layout, proof={**layout.proof, "balance": _evidence(results)})
                else:
                    failed.append(results)
                if found == wanted or len(failed) == tries:
                    break
        except RefusedError:
            if not found and not failed:
                raise
        if found < (wanted or 1):
            raise RefusedError(self._too_few(found, wanted, failed))

    def _play(self, layout: Layout, stage: str, progress: Progress) -> Results:
        series = plan_series(self.runner.source, layout, self.bots, self.variants, self.seed)
        results = Results(layout.game, self.runner.engine(series), series)
        for match in self.runner.matches(series, self.games):
            results.add(match)
            progress(stage, results.games, self.games)
            if results.games % _LOOK_EVERY == 0 and self._is_hopeless(results):
                break
        return results

    def _is_hopeless(self, results: Results) -> bool:
        sides = len(results.engine.sides)
        passing = [wins / self.games for wins in _passing_wins(self.games, sides)]
        intervals = (share.interval(_EARLY_CAUTION) for share in results.by_side)
        return not passing or any(high < passing[0] or low > passing[-1] for low, high in intervals)

    def _check_games(self, sides: int) -> None:
        if not _passing_wins(self.games, sides):
            least = next(games for games in count(self.games) if _passing_wins(games, sides))
            message = f"{counted(self.games, 'game')} cannot show that any layout is balanced."
            mend = f"Play at least {least}; at 400 a nearly even layout passes too."
            raise InputError(Problem("usage", message, mend, Place("--games")))

    def _too_few(self, found: int, wanted: int | None, failed: list[Results]) -> Problem:
        message = f"Found {found:,} of {wanted:,} balanced layouts." if wanted else "None is kept."
        mend = "Ask for fewer."
        if failed:
            games, sides = sum(results.games for results in failed), failed[-1].engine.sides
            wins = [sum(results.wins[side] for results in failed) for side in range(len(sides))]
            shares = ", ".join(
                f"{side.name} won {percent(won / games)}"
                for side, won in zip(sides, wins, strict=True)
            )
            message += (
                f" On the last {counted(len(failed), 'layout')}, a side was not shown to be within"
                f" {MARGIN * 100:.0f} points of an even share: in {games:,} games, {shares}."
            )
            names = self.runner.source.game.play.variants
            variant = f" or a --variant ({', '.join(names)})" if names else ""
            mend = f"Try more {'--tries or ' if wanted else ''}--games{variant}."
        return Problem("exhausted", message, mend, details={"found": found})


@lru_cache(maxsize=8)
def _passing_wins(games: int, sides: int) -> list[int]:
    return [wins for wins in range(games + 1) if Share(wins, games).is_balanced(sides)]


def _evidence(results: Results) -> dict[str, object]:
    record = results.record()
    return {key: record[key] for key in ("games", "seed", "variants", "draws", "seats")}
