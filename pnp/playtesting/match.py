"""One game between bots, with all that a report needs of it."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from pnp.engines.bots import new_bot
from pnp.engines.engine import Engine
from pnp.engines.state import CHANCE, Outcome
from pnp.layouts.layout import Layout
from pnp.playtesting.logs import log_record

UNFINISHED = "unfinished"


class Match(NamedTuple):
    outcome: Outcome
    #: The seats in the order of their first turns.
    order: tuple[int, ...]
    turns: int
    lead_changes: int
    #: By kind: how often an action was taken; and for bots that think, how often they had it to
    #: choose beside another kind, and then chose it.
    taken: Counter[str]
    offered: Counter[str]
    chosen: Counter[str]
    #: For each cell of the heat map, how many pieces stood there as a turn ended.
    heat: Counter[tuple[int, int]]
    log: dict[str, Any] | None


def play_match(
    engine: Engine[Any], layout: Layout, bots: Sequence[str], seed: str, *, log: bool = False
) -> Match:
    """`bots` has a name for each seat. The dice are out of every bot's reach."""
    dice = Random(f"{seed}/dice")
    players = [new_bot(name, engine, Random(f"{seed}/{seat}")) for seat, name in enumerate(bots)]
    taken, offered, chosen = Counter[str](), Counter[str](), Counter[str]()
    heat = Counter[tuple[int, int]]()
    state, actions = engine.start(layout), []
    turns, leader, lead_changes = 0, None, 0
    while state.outcome is None and turns < engine.stop_after:
        if state.actor == CHANCE:
            action = state.random_chance(dice)
        else:
            action = players[state.actor](state)
            kind = state.kind(action)
            if kind:
                taken[kind] += 1
            if bots[state.actor] != "random" and len(kinds := state.kinds_on_offer()) > 1:
                offered.update(filter(None, kinds))
                chosen.update([kind] if kind else [])
        state.apply(action)
        actions.append(action)
        if state.turns != turns:
            turns = state.turns
            heat.update(state.occupied())
            # In a race the lead would pass with every turn, so it is read once a round.
            if turns % len(engine.sides) == 0 and (ahead := _leader(state.standings())) is not None:
                lead_changes += leader is not None and ahead != leader
                leader = ahead
    outcome = state.outcome or Outcome(None, UNFINISHED)
    lead_changes += None not in (leader, outcome.winner) and outcome.winner != leader
    record = log_record(engine, layout, actions, outcome) if log else None
    return Match(outcome, state.order, turns, lead_changes, taken, offered, chosen, heat, record)


def _leader(standings: Sequence[float]) -> int | None:
    highest = max(standings)
    return standings.index(highest) if standings.count(highest) == 1 else None
