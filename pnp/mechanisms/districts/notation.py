"""Actions as text: a kind, then each moving piece's squares, as in `march a1-d1 b2-e2`."""

from collections.abc import Iterator, Sequence
from typing import Any, get_args

from pnp.mechanisms.districts.bitboard import Bit, Bitboard
from pnp.mechanisms.districts.position import Action, ActionKind, Position
from pnp.mechanisms.districts.rules import DistrictRules, LegalAction
from pnp.mechanisms.districts.solver import Step
from pnp.problems import excerpt, suggest

KINDS: tuple[str, ...] = get_args(ActionKind)

Paths = Sequence[tuple[Bit, ...]]


def written(board: Bitboard, action: Action) -> str:
    return " ".join([action.kind, *("-".join(map(board.name, path)) for path in action.paths)])


def written_game(board: Bitboard, start: Position, steps: Sequence[Step]) -> dict[str, Any]:
    """How a game was won, and each turn's actions."""
    turns: list[list[str]] = [[] for _ in range(start.turn, steps[-1][1].turn + 1)]
    for action, after in steps:
        if action:
            turns[after.turn - start.turn].append(written(board, action))
    result = steps[-1][1].result
    return {"by": result and result.by, "turns": turns}


def play(rules: DistrictRules, position: Position, text: str) -> LegalAction:
    """The legal action that the text names. Raises ValueError if there is none."""
    board = rules.board
    kind, *moves = text.lower().split() or [""]
    if kind not in KINDS:
        raise ValueError(f"{excerpt(kind)} is not an action. {suggest(kind, KINDS)}")
    paths = [spots_named(board, move.split("-")) for move in moves]
    wanted, other = _action_key(position, kind, paths), None
    for action, after in rules.options(position):
        if action.kind == kind:
            if _action_key(position, kind, action.paths) == wanted:
                return action._replace(paths=tuple(paths)), after
            other = other or action
    mend = f"One that is: '{written(board, other)}'." if other else f"No {kind} is."
    raise ValueError(f"{excerpt(text, 60)} is not legal here. {mend}")


def replay(
    rules: DistrictRules, position: Position, turns: Sequence[Sequence[str]]
) -> Iterator[tuple[Position, Action, Position]]:
    """Each action of a witness, between the positions before and after it."""
    for turn in turns:
        for text in turn:
            action, after = play(rules, position, text)
            yield position, action, after
            position = after
        position = rules.closed(position)


def spots_named(board: Bitboard, names: Sequence[str]) -> tuple[Bit, ...]:
    """Raises ValueError for a name that is not on the board."""
    spots = []
    for name in names:
        if (spot := board.named(name)) is None:
            mend = f"Give one of {board.grid.name_range}."
            raise ValueError(f"{excerpt(name)} is not a square. {mend}")
        spots.append(spot)
    return tuple(spots)


def _action_key(position: Position, kind: str, paths: Paths) -> object:
    """A key that is equal for equivalent actions. In a rearrangement, stones are all alike."""
    if kind != "rearrange" or any(len(path) != 2 for path in paths):
        return sorted(paths)
    stones = [path for path in paths if position.stones >> path[0] & 1]
    left, filled = (sorted(path[end] for path in stones) for end in (0, 1))
    return left, filled, sorted(path for path in paths if path not in stones)
