"""A game as a line of `--log`, and its replay."""

from collections.abc import Mapping, Sequence
from typing import Any

from pnp.engines.engine import Engine, Transcript
from pnp.engines.state import Outcome, State
from pnp.layouts.layout import Layout

LOG_FORMAT = 1


def log_record(
    engine: Engine[Any], layout: Layout, actions: Sequence[Any], outcome: Outcome
) -> dict[str, Any]:
    transcript = engine.write(layout, actions)
    winners = () if outcome.winner is None else engine.sides[outcome.winner].seats
    return {
        "format": LOG_FORMAT,
        "layout": layout.record(),
        **transcript.opening,
        "actions": [list(action) for action in transcript.actions],
        "winners": [engine.seats[seat] for seat in winners],
        "ending": outcome.ending,
    }


def replay_record(engine: Engine[Any], layout: Layout, record: Mapping[str, Any]) -> State[Any]:
    """Where a logged game ends. Raises ValueError at the first action against the rules."""
    state: State[Any] = engine.replay(layout, Transcript(record["actions"], record))
    return state
