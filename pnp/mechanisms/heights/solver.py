"""Look for turns, by both players, that bring one cube to its goal."""

from typing import NamedTuple

from pnp.mechanisms.heights.rules import RacePosition, RaceRules, Turn

# How many positions the quick search may open, beyond one for each turn.
_QUICK_POSITIONS = 40


class Outcome(NamedTuple):
    """If `turns` is None, `exhaustive` says whether the search proved that there are none."""

    turns: list[Turn] | None
    exhaustive: bool = False


def fewest_turns(rules: RaceRules, position: RacePosition, player: int) -> int:
    """The earliest turn of the game on which this cube could arrive, were every step allowed."""
    left = rules.distance(position.cubes[player], player)
    if not left:
        return position.played
    if position.mover != player:
        return position.played + 2 * ((left + 1) // 2)
    return position.played + 1 + 2 * ((left - position.bonus) // 2)


def quick_search(rules: RaceRules, player: int, most_turns: int, effort: int) -> Outcome:
    """A small search for each length of sequence, shortest first."""
    for limit in range(fewest_turns(rules, rules.start, player), most_turns + 1, 2):
        if (outcome := _search(rules, player, limit, min(effort, _QUICK_POSITIONS + limit))).turns:
            return outcome
    return Outcome(None)


def solve(rules: RaceRules, player: int, most_turns: int, effort: int) -> Outcome:
    """Try the quick search, and then a full one that opens up to `effort` positions."""
    outcome = quick_search(rules, player, most_turns, effort)
    return outcome if outcome.turns else _search(rules, player, most_turns, effort)


def _search(rules: RaceRules, player: int, limit: int, effort: int) -> Outcome:
    """Depth first. A position includes its turn number, so none needs opening twice."""
    seen: set[RacePosition] = set()
    path: list[Turn] = []
    choices = [_choices(rules, rules.start, player, limit)]
    while choices:
        if not choices[-1]:
            choices.pop()
            del path[-1:]
            continue
        turn, position = choices[-1].pop()
        if position.cubes[player] == rules.goals[player]:
            return Outcome([*path, turn])
        if position not in seen:
            if len(seen) >= effort:
                return Outcome(None)
            seen.add(position)
            path.append(turn)
            choices.append(_choices(rules, position, player, limit))
    return Outcome(None, exhaustive=True)


def _choices(
    rules: RaceRules, position: RacePosition, player: int, limit: int
) -> list[tuple[Turn, RacePosition]]:
    """Every turn that leaves the cube time to arrive first, with the most promising last."""
    rival, files = 1 - player, rules.size.columns
    goal = rules.goals[player]
    onward = -1 if player else 1

    def priority(choice: tuple[Turn, RacePosition]) -> tuple[int, ...]:
        (line, _), after = choice
        (x, y), blocker = after.cubes[player], after.cubes[rival]
        ahead = [(x + onward, y)] * (x != goal[0]) + [(x, y + onward)] * (y != goal[1])
        lowest = min((rules.height(after.raises, square) for square in ahead), default=0)
        climb = max(0, lowest - rules.height(after.raises, (x, y)))
        # A line that the cube has yet to cross is a wall in its way.
        to_cross = (line - x if line < files else line - files - y) * onward > 0
        return (
            -rules.distance((x, y), player),
            after.bonus,
            blocker != goal,
            -climb,
            -to_cross,
            line in (x, files + y),
            rules.height(after.raises, blocker),
        )

    choices = [
        (turn, after)
        for line in range(len(rules.lines))
        for turn, after in rules.turns(position, line)
        if after.cubes[rival] != rules.goals[rival] and fewest_turns(rules, after, player) <= limit
    ]
    return sorted(choices, key=priority)
