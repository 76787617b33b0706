"""Look for turns, by both players, that bring one cube to its goal."""

from typing import NamedTuple

from pnp.layouts.heights.rules import Arena, Position, Turn

# How many wrong positions a glance for a short sequence may open.
_GLANCE = 40


class Outcome(NamedTuple):
    """With no `turns`, there are none if the search was `exhaustive`; otherwise nobody knows."""

    turns: list[Turn] | None
    exhaustive: bool = False


def fewest_turns(arena: Arena, position: Position, player: int) -> int:
    """The earliest turn of the game on which this cube could arrive, were every step allowed."""
    left = arena.distance(position.cubes[player], player)
    if not left:
        return position.played
    if position.mover != player:
        return position.played + 2 * ((left + 1) // 2)
    return position.played + 1 + 2 * ((left - position.bonus) // 2)


def glance(arena: Arena, player: int, most_turns: int, effort: int) -> Outcome:
    """A brief look for a sequence of each length in turn, shortest first."""
    for limit in range(fewest_turns(arena, arena.start, player), most_turns + 1, 2):
        if (outcome := _search(arena, player, limit, min(effort, _GLANCE + limit))).turns:
            return outcome
    return Outcome(None)


def solve(arena: Arena, player: int, most_turns: int, effort: int) -> Outcome:
    """What a glance finds; failing that, a search that opens up to `effort` positions."""
    outcome = glance(arena, player, most_turns, effort)
    return outcome if outcome.turns else _search(arena, player, most_turns, effort)


def _search(arena: Arena, player: int, limit: int, effort: int) -> Outcome:
    """Depth first. A position includes its turn number, so none needs opening twice."""
    seen: set[Position] = set()
    path: list[Turn] = []
    choices = [_choices(arena, arena.start, player, limit)]
    while choices:
        if not choices[-1]:
            choices.pop()
            del path[-1:]
            continue
        turn, position = choices[-1].pop()
        if position.cubes[player] == arena.goals[player]:
            return Outcome([*path, turn])
        if position not in seen:
            if len(seen) >= effort:
                return Outcome(None)
            seen.add(position)
            path.append(turn)
            choices.append(_choices(arena, position, player, limit))
    return Outcome(None, exhaustive=True)


def _choices(
    arena: Arena, position: Position, player: int, limit: int
) -> list[tuple[Turn, Position]]:
    """Every turn that leaves the cube time to arrive first, with the most promising last."""
    rival, files = 1 - player, arena.size.columns
    goal = arena.goals[player]
    onward = -1 if player else 1

    def promise(choice: tuple[Turn, Position]) -> tuple[int, ...]:
        (line, _), after = choice
        (x, y), blocker = after.cubes[player], after.cubes[rival]
        ahead = [(x + onward, y)] * (x != goal[0]) + [(x, y + onward)] * (y != goal[1])
        lowest = min((arena.height(after.raises, square) for square in ahead), default=0)
        climb = max(0, lowest - arena.height(after.raises, (x, y)))
        # A line that the cube has yet to cross is a wall in its way.
        to_cross = (line - x if line < files else line - files - y) * onward > 0
        return (
            -arena.distance((x, y), player),
            after.bonus,
            blocker != goal,
            -climb,
            -to_cross,
            line in (x, files + y),
            arena.height(after.raises, blocker),
        )

    return sorted(
        (
            (turn, after)
            for line in range(len(arena.lines))
            for turn, after in arena.turns(position, line)
            if after.cubes[rival] != arena.goals[rival]
            and fewest_turns(arena, after, player) <= limit
        ),
        key=promise,
    )
