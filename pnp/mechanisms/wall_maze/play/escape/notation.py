"""A game as lines of a log: `roll 3`, `move b1 b2 c2`, `shoot east`, `build c3-d3`."""

from collections.abc import Sequence
from itertools import pairwise

from pnp.boards.spaces import space_name
from pnp.engines.engine import Transcript
from pnp.engines.state import CHANCE
from pnp.mechanisms.wall_maze.play.escape.state import (
    BUILD,
    CHOOSE_TO_MOVE,
    DEMOLISH,
    MOVE,
    ORDER,
    ROLL,
    WALK,
    Deed,
    EscapeState,
)


def write_game(state: EscapeState, seats: Sequence[str], deeds: Sequence[Deed]) -> Transcript:
    """Plays the deeds on `state`. Choosing to move needs no line, since its throw follows."""
    lines = []
    for deed in deeds:
        if deed.verb not in (ORDER, MOVE):
            lines.append((seats[state.mover], _text(state, deed)))
        state.apply(deed)
    order = [seats[seat] for seat in state.order]
    return Transcript(lines, {"opener": order[0], "order": order} if order else {})


def _text(state: EscapeState, deed: Deed) -> str:
    board = state.cave.board
    if deed.verb == WALK:
        path = state.cave.path(state.pawns[state.mover], deed.target, state.steps)
        return " ".join([MOVE, *(space_name(board.spaces[room]) for room in path)])
    if deed.verb in (BUILD, DEMOLISH):
        return f"{deed.verb} {board.grid.wall_names[deed.target]}"
    return f"{deed.verb} {deed.target}"


def replay_game(state: EscapeState, seats: Sequence[str], transcript: Transcript) -> EscapeState:
    named = transcript.opening.get("order")
    orders = [order for order in state.table.orders if [seats[seat] for seat in order] == named]
    if not orders:
        raise ValueError("The log's 'order' must list every seat once, with sides alternating.")
    state.apply(Deed(ORDER, orders[0]))
    for seat, text in transcript.actions:
        is_due = state.outcome is None and seat == seats[state.mover]
        if is_due and text.startswith(ROLL) and not state.steps:
            state.apply(CHOOSE_TO_MOVE)
        if not is_due or (deed := _read(state, text)) is None:
            raise ValueError(f"Turn {state.turns + 1}, {seat}'s '{text}', is against the rules.")
        state.apply(deed)
    return state


def _read(state: EscapeState, text: str) -> Deed | None:
    if state.steps:
        return _read_walk(state, text)
    is_throw = state.actor == CHANCE
    deeds = [deed for deed, _ in state.chances()] if is_throw else state.legal_actions()
    return next((deed for deed in deeds if deed.verb != MOVE and _text(state, deed) == text), None)


def _read_walk(state: EscapeState, text: str) -> Deed | None:
    cave, (verb, *names) = state.cave, text.split(" ")
    rooms = {space_name(space): room for space, room in cave.board.number.items()}
    if verb != MOVE or len(names) != state.steps or not rooms.keys() >= set(names):
        return None
    path = [state.pawns[state.mover], *(rooms[name] for name in names)]
    is_open = all(cave.walks(here, 1)[1] >> there & 1 for here, there in pairwise(path))
    return Deed(WALK, path[-1]) if is_open and state.stops(state.steps) >> path[-1] & 1 else None
