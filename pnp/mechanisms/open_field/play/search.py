"""The bot that looks ahead: expectimax over the rest of its turn, at the true odds."""

from collections.abc import Iterator
from random import Random

from pnp.engines.choosing import best
from pnp.mechanisms.open_field.play import acts
from pnp.mechanisms.open_field.play.acts import Act
from pnp.mechanisms.open_field.play.appraisal import chance_of_winning
from pnp.mechanisms.open_field.play.choices import Choice, choices
from pnp.mechanisms.open_field.play.greedy import Greedy
from pnp.mechanisms.open_field.play.sight import EVERY_HEADING, first_met
from pnp.mechanisms.open_field.play.state import BattleState
from pnp.mechanisms.open_field.play.worth import fight_results
from pnp.mechanisms.open_field.sweeps import TURN, Disc

#: How many more orders it follows after the one that it is choosing.
_DEPTH = 2
#: It plans nothing beyond a fight that can end in more ways than this, or the tree would explode.
_MOST_RESULTS = 16
#: How many headings stand for all those on which a mummy strikes nothing.
_MISSES = 3
_STOP = Choice(0, (Act(acts.STOP),))


class Search(Greedy):
    def __init__(self, random: Random, width: int) -> None:
        super().__init__(random)
        self.width = width

    def choose(self, state: BattleState, options: list[Choice]) -> Choice:
        seat = state.actor
        if state.steps[-1].name == acts.SPEND:
            options = [*self._likeliest(options, self.width), *self._placings(state)]
        else:
            options = self._likeliest(options, 3 * self.width)
        if len(options) == 1:
            return options[0]

        def value(choice: Choice) -> float:
            # Between futures that look alike, trust the first impression.
            return self._value(_after(state, *choice.plan), seat, _DEPTH) + choice.worth * 1e-6

        return best(options, value, self.random)

    def _likeliest(self, options: list[Choice], count: int) -> list[Choice]:
        """The best at first sight. Stopping and recruiting always get a look."""
        self.random.shuffle(options)
        options.sort(key=lambda choice: -choice.worth)
        others = (c for c in options[count:] if c.plan[0].verb in (acts.STOP, acts.RECRUIT))
        return [*options[:count], *others]

    def _placings(self, state: BattleState) -> Iterator[Choice]:
        """The best of some random places for each kind of recruit, and for a unit to move to."""
        orders, seat = state.orders(), state.actor
        tried: dict[str, list[Act]] = {}
        for _ in range(4 * self.width):
            if (act := orders.drawn(self.random)).verb in (acts.MOVE, acts.RECRUIT):
                tried.setdefault(act.word, []).append(act)
        for some in tried.values():
            act = max(some, key=lambda act: self._value(_after(state, act), seat, 0))
            yield Choice(-1, (act,))

    def _value(self, state: BattleState, seat: int, depth: int) -> float:
        """The seat's chance of winning. It may change the state."""
        step = state.steps[-1]
        if state.outcome or step.name == acts.THROW:
            return chance_of_winning(state, seat)
        if step.name == acts.DICE:
            results = fight_results(state.kit, *(state.pieces[disc] for disc in step.discs))
            depth = depth if len(results) <= _MOST_RESULTS else 0
            return sum(odds * self._value(_after(state, act), seat, depth) for act, odds in results)
        if step.name == acts.SPIN:
            return self._value_of_spins(state, seat)
        if step.name == acts.TAG:
            state.steps.pop()
            state.scores[step.seat] += step.number * state.kit.mean_score
            state.advance()
            return self._value(state, seat, depth)
        if step.name == acts.STRIKE:
            options = choices(state, self.random)
        elif step.seat == seat and depth > 0:
            ranked = sorted(choices(state, self.random), key=lambda choice: -choice.worth)
            options = list(dict.fromkeys([*ranked[:depth], _STOP]))
        else:
            options = [_STOP]
        return max(self._value(_after(state, *c.plan), seat, depth - 1) for c in options)

    def _value_of_spins(self, state: BattleState, seat: int) -> float:
        """Each mummy's spin is weighed as if it were the only one, and the effects are added."""
        step = state.steps.pop()
        waiting = [disc for disc in step.discs if disc in state.pieces]
        total = 0.0
        for mummy in waiting:
            for heading, odds in _spins(state, mummy):
                then = state.clone()
                then.steps.append(step._replace(discs=(mummy,)))
                then.apply(Act(acts.SPIN, number=heading))
                then.apply(Act(acts.STEER, piece=mummy))
                total += odds * self._value(then, seat, 0)
        if len(waiting) > 1:
            state.advance()
            total -= (len(waiting) - 1) * self._value(state, seat, 0)
        return total


def _after(state: BattleState, *plan: Act) -> BattleState:
    state = state.clone()
    for act in plan:
        state.apply(act)
    return state


def _spins(state: BattleState, mummy: Disc) -> Iterator[tuple[int, float]]:
    """A heading for each piece that it may strike and a few that miss, with their odds."""
    strikes = first_met(mummy, state.pieces).values()
    groups = [*((headings, 1) for headings in strikes), (EVERY_HEADING - sum(strikes), _MISSES)]
    for headings, count in groups:
        listed = [heading for heading in range(TURN) if headings >> heading & 1]
        for index in range(count if listed else 0):
            yield listed[len(listed) * (2 * index + 1) // (2 * count)], len(listed) / count / TURN
