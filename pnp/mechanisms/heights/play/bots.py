"""The race's two thinking bots. Both score positions by an `Appraisal`."""

from random import Random

from pnp.mechanisms.heights.play.appraisal import WON, Appraisal
from pnp.mechanisms.heights.play.state import Race, RaceState
from pnp.mechanisms.heights.rules import RacePosition, Turn


def ranked_turns(state: RaceState, appraisal: Appraisal, random: Random) -> list[Turn]:
    """A turn for each position that can follow, best-looking first, with ties in random order."""
    # Of two ways to one position, the shorter is kept.
    longest_first = sorted(state.following, key=lambda turn: -len(turn.steps))
    turns = list({state.following[turn]: turn for turn in longest_first}.values())
    random.shuffle(turns)
    return sorted(turns, key=lambda turn: -appraisal.score(state.following[turn]))


def greedy_turn(state: RaceState, random: Random) -> Turn:
    """The best-looking turn that does not let the rival arrive at once, if there is one."""
    turns = ranked_turns(state, Appraisal(state.race), random)
    safe = (turn for turn in turns if not _can_arrive(state.race, state.following[turn]))
    return next(safe, turns[0])


def _can_arrive(race: Race, position: RacePosition) -> bool:
    mover, reach = position.mover, race.turn.steps + race.turn.bonus_steps * position.bonus
    return (
        race.distance(position.cubes[mover], mover) <= reach
        and position.played < 2 * race.rounds
        and race.winner(position) is None
        and any(race.winner(then) == mover for then in race.following(position).values())
    )


def search_turn(state: RaceState, depth: int, random: Random) -> Turn:
    """The turn with the best minimax score. Of equals it takes the one that looks best now."""
    search = AlphaBeta(Appraisal(state.race))
    turns = ranked_turns(state, search.appraisal, random)
    best, highest = turns[0], -WON
    for turn in turns:
        if (score := search.score(state.following[turn], depth - 1, highest, WON)) > highest:
            best, highest = turn, score
    return best


class AlphaBeta:
    """Minimax with alpha-beta pruning, for one decision."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal, self.race = appraisal, appraisal.race
        #: For each depth, the lines in the order to try them: the last refutation's comes first.
        self._lines: dict[int, list[int]] = {}

    def score(self, position: RacePosition, depth: int, low: int, high: int) -> int:
        """For the player who has just moved, after `depth` more turns of best play.

        It is exact between `low` and `high`. Otherwise the true score is at least as far out.
        """
        race, appraise = self.race, self.appraisal.score
        moved = 1 - position.played % 2
        is_over = position.cubes[moved] == race.goals[moved] or position.played == 2 * race.rounds
        if is_over or not depth:
            return appraise(position)
        lines = self._lines.get(depth) or self._lines.setdefault(depth, [*range(len(race.lines))])
        worst = WON
        for line in lines:
            if (raises := race.raised(position, line)) is None:
                continue
            ways = race.ways(position, raises)
            replies = [race.after(position, raises, way, dropped) for way, dropped in ways]
            if depth == 1:
                worst = min(worst, -max(map(appraise, replies)))
            else:
                for reply in sorted(dict.fromkeys(replies), key=appraise, reverse=True):
                    worst = min(worst, -self.score(reply, depth - 1, -min(high, worst), -low))
                    if worst <= low:
                        break
            if worst <= low:
                lines.remove(line)
                lines.insert(0, line)
                break
        return self.appraisal.stopped(position) if worst == WON else worst
