"""The newcomer, who does whatever looks best at once."""

from random import Random

from pnp.engines.choosing import best
from pnp.mechanisms.open_field.play.acts import AIM, Act
from pnp.mechanisms.open_field.play.choices import Choice, choices
from pnp.mechanisms.open_field.play.state import BattleState


class Greedy:
    def __init__(self, random: Random) -> None:
        self.random = random
        #: The aims that go with the turret just chosen.
        self.aims: list[Act] = []

    def __call__(self, state: BattleState) -> Act:
        if self.aims and state.steps[-1].name == AIM:
            return self.aims.pop(0)
        act, *self.aims = self.choose(state, choices(state, self.random)).plan
        return act

    def choose(self, state: BattleState, options: list[Choice]) -> Choice:
        return best(options, lambda choice: round(choice.worth, 9), self.random)
