"""A playtest's results in words, for a terminal."""

from collections.abc import Iterator, Sequence
from textwrap import fill

from pnp.playtesting.findings import findings, percent, place_names, summary
from pnp.playtesting.match import UNFINISHED
from pnp.playtesting.results import Results
from pnp.playtesting.shares import Share
from pnp.spec.words import Words

_WIDTH = 79
_SHADES = " .:-=+*#%@"
_MARKS = {"problem": "!", "note": "-", "fine": "+"}


def playtest_text(title: str, results: Results, words: Words) -> str:
    series, engine = results.series, results.engine
    sides = [
        f"{side.name} ({', '.join(dict.fromkeys(series.bots[seat] for seat in side.seats))})"
        for side in engine.sides
    ]
    sections = {
        "": [f"{title}: {summary(results, words)}"],
        "Wins by seat, with 95% intervals": _shares(sides, results.by_side),
        "Wins by turn order": _shares(place_names(results, words), results.by_place),
        "How games end": _endings(results, words),
        "Actions: times a game, and how often chosen when on offer": _actions(results),
        f"Where pieces stand, from '{_SHADES[1]}' for rarely to '{_SHADES[-1]}'": _heat(results),
        "What this shows, between bots": [
            fill(text, _WIDTH, initial_indent=f"  {_MARKS[verdict]} ", subsequent_indent="    ")
            for verdict, text in findings(results, words)
        ],
    }
    blocks = ("\n".join(filter(None, [name, *lines])) for name, lines in sections.items())
    return "\n\n".join(blocks) + "\n"


def _shares(names: Sequence[str], shares: Sequence[Share]) -> Iterator[str]:
    width = max(map(len, names))
    for name, share in zip(names, shares, strict=True):
        low, high = share.interval()
        span, bar = f"{low:.0%} to {high:.0%}", "#" * round(share.share * 30)
        figures = f"{share.wins:>5,}  {percent(share.share):>4}  {span:<12}"
        yield f"  {name:<{width}}  {figures} {bar}".rstrip()


def _endings(results: Results, words: Words) -> Iterator[str]:
    meanings = {UNFINISHED: words("playtest.unfinished"), **results.engine.endings}
    details = results.engine.details
    labels = {name: f"  {name}" if name in details else name for name, _ in results.ending_rows()}
    width = max(map(len, labels.values()))
    for name, count in results.ending_rows():
        share, meaning = percent(count / results.games), details.get(name) or meanings[name]
        yield f"  {labels[name]:<{width}}  {count:>5,}  {share:>4}  {meaning}"
    short, usual, long = map(results.length_at, (0.1, 0.5, 0.9))
    changes = results.lead_changes / results.games
    yield f"  Draws: {results.draws:,}. The lead changes {changes:.1f} times a game."
    yield f"  Turns, counting every player's: usually {usual}; four in five take {short} to {long}."


def _actions(results: Results) -> Iterator[str]:
    width = max(map(len, results.engine.kinds))
    for kind in results.engine.kinds:
        offered, often = results.offered[kind], results.taken[kind] / results.games
        chosen = percent(results.chosen[kind] / offered) if offered else ""
        yield f"  {kind:<{width}}  {often:>7.2f}  {chosen:>4}".rstrip()


def _heat(results: Results) -> Iterator[str]:
    columns, rows = results.engine.heat_grid
    most = max(results.heat.values(), default=1)
    yield f"  {'':>2}  {''.join(f'{name[:2]:<2}' for name in columns)}".rstrip()
    for name, counts in zip(rows, results.heat_rows(), strict=True):
        # Roots, or the starting places would outshine all the rest.
        steps = (1 + int((n / most) ** 0.5 * (len(_SHADES) - 2)) if n else 0 for n in counts)
        yield f"  {name:>2} |{''.join(_SHADES[step] * 2 for step in steps)}|"
