"""What results mean, in plain words: what is unbalanced, and what is only noise."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from pnp.engines.state import GOAL
from pnp.playtesting.results import Results
from pnp.playtesting.shares import MARGIN, Share
from pnp.spec.words import Words

MOST_DRAWS = 0.15
LEAST_GOALS = 0.8
#: An action is not worth taking if it is chosen this rarely, having been on offer this often.
_RARELY = 0.005
_LEAST_OFFERS = 200


class Finding(NamedTuple):
    verdict: Literal["problem", "note", "fine"]
    text: str


def percent(part: float) -> str:
    """Never 0% of something that happened, or 100% of something that once did not."""
    text = f"{part:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(text, text) if 0 < part < 1 else text


def place_names(results: Results, words: Words) -> list[str]:
    return [words(f"playtest.places.{n + 1}") for n in range(len(results.engine.sides))]


def findings(results: Results, words: Words) -> list[Finding]:
    sides, bots = results.engine.sides, results.series.bots
    found = []
    if len(set(bots)) > 1:
        found.append(Finding("note", words("playtest.findings.mixed-bots")))
    elif bots[0] == "random":
        found.append(Finding("note", words("playtest.findings.random-bots")))
    found += _balance("seats", [side.name for side in sides], results.by_side, words)
    if len(results.orders) > 1:
        found += _balance("order", place_names(results, words), results.by_place, words)
    else:
        opener = sides[next(iter(results.orders))[0]].name
        found.append(Finding("note", words("playtest.findings.fixed-order", name=opener)))
    return [*found, *_endings(results, words), *_actions(results, words)]


def _balance(
    topic: str, names: Sequence[str], shares: Sequence[Share], words: Words
) -> Iterator[Finding]:
    """Judged on the games that somebody won, so that draws do not look like bias."""
    won, even = sum(share.wins for share in shares), 1 / len(shares)
    if not won:
        return
    # With two sides, one's share fixes the other's.
    comparisons = len(shares) if len(shares) > 2 else 1
    decided = [Share(share.wins, won) for share in shares]
    intervals = [share.interval(comparisons) for share in decided]
    uneven = [n for n, (low, high) in enumerate(intervals) if not low <= even <= high]
    told = {"topic": words(f"playtest.topics.{topic}"), "even": percent(even), "won": f"{won:,}"}
    if not uneven:
        reach = max(abs(end - even) for share in decided for end in share.interval())
        key = "noise" if reach <= MARGIN else "too-few"
        text = words(f"playtest.findings.{key}", points=round(reach * 100), **told)
        yield Finding("fine" if reach <= MARGIN else "note", text)
        return
    worst = max(
        uneven, key=lambda n: (abs(2 * decided[n].wins * len(shares) - 2 * won), decided[n])
    )
    share, (low, high) = decided[worst].share, decided[worst].interval()
    is_large = abs(share - even) > MARGIN
    figures = {"share": percent(share), "low": percent(low), "high": percent(high)}
    key = "unbalanced" if is_large else "slight"
    text = words(f"playtest.findings.{key}", name=names[worst], **figures, **told)
    yield Finding("problem" if is_large else "note", text)


def _endings(results: Results, words: Words) -> Iterator[Finding]:
    games, goals = results.games, results.endings[GOAL] / results.games
    if results.unfinished:
        told = {"share": percent(results.unfinished / games), "turns": results.engine.stop_after}
        yield Finding("problem", words("playtest.findings.unfinished", **told))
    if results.draws / games >= MOST_DRAWS:
        share = percent(results.draws / games)
        yield Finding("problem", words("playtest.findings.draws", share=share))
    if goals < LEAST_GOALS:
        yield Finding("problem", words("playtest.findings.few-goals", share=percent(goals)))
    else:
        yield Finding("fine", words("playtest.findings.goals", share=percent(goals)))


def _actions(results: Results, words: Words) -> Iterator[Finding]:
    for kind in results.engine.kinds:
        offered, chosen = results.offered[kind], results.chosen[kind]
        if offered >= _LEAST_OFFERS and chosen <= _RARELY * offered:
            key = "playtest.findings.rarely" if chosen else "playtest.findings.never"
            told = {"kind": kind, "chosen": f"{chosen:,}", "offered": f"{offered:,}"}
            yield Finding("note", words(key, **told))


def summary(results: Results, words: Words) -> str:
    """What was played, in one line."""
    series = results.series
    bots = series.bots if len(set(series.bots)) > 1 else series.bots[:1]
    facts = [
        words("setups.players", count=series.players),
        words("playtest.games", count=results.games, number=f"{results.games:,}"),
        words("playtest.bots", names="/".join(bots)),
        words("playtest.layout", code=series.layout.code)
        if series.layout
        else words("playtest.fresh"),
        *(words("playtest.variant", name=name) for name in series.variants),
    ]
    return ", ".join(facts)


def report_record(results: Results, words: Words) -> dict[str, Any]:
    """The report as `--json` prints it."""
    return results.record() | {"findings": [each._asdict() for each in findings(results, words)]}
