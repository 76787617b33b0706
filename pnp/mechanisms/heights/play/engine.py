"""Binds the race's rules to a spec."""

from collections.abc import Sequence
from random import Random

from pnp.engines.choosing import best
from pnp.engines.engine import Bot, Engine, HeatGrid, Transcript
from pnp.engines.state import GOAL
from pnp.layouts.layout import Layout
from pnp.layouts.setup import SetupContext
from pnp.mechanisms.heights.judge import HeightsJudge
from pnp.mechanisms.heights.play.options import ColumnRacePlay
from pnp.mechanisms.heights.play.state import KINDS, STALEMATE, RaceState
from pnp.mechanisms.heights.rules import Turn, flat_terrain


class ColumnRace(Engine[RaceState]):
    options_model = ColumnRacePlay
    kinds = KINDS

    def __init__(self, options: ColumnRacePlay, context: SetupContext, judge: HeightsJudge) -> None:
        super().__init__(options, context, judge)
        self.judge = judge
        self.endings = {GOAL: "a cube reached its goal", STALEMATE: "nobody got home"}
        grid = judge.rules(flat_terrain(judge.size)).grid
        self.heat_grid = HeatGrid(grid.column_names, grid.row_names)

    def start(self, layout: Layout) -> RaceState:
        return RaceState(self.judge.rules(self.judge.state(layout)), self.judge.setup.rounds)

    def greedy(self, random: Random) -> Bot[RaceState]:
        def choose(state: RaceState) -> Turn:
            def nearness(turn: Turn) -> float:
                return -state.rules.distance(state.following[turn].cubes[state.actor], state.actor)

            return best(state.following, nearness, random)

        return choose

    def search(self, random: Random) -> Bot[RaceState]:
        return self.greedy(random)

    def write(self, layout: Layout, actions: Sequence[Turn]) -> Transcript:
        rules = self.start(layout).rules
        lines = [(self.seats[n % 2], rules.written([turn])) for n, turn in enumerate(actions)]
        return Transcript(lines, {"opener": self.seats[0]})

    def replay(self, layout: Layout, transcript: Transcript) -> RaceState:
        state = self.start(layout)
        for seat, text in transcript.actions:
            [turn] = state.rules.read(text)
            if state.outcome or seat != self.seats[state.actor] or turn not in state.following:
                raise ValueError(
                    f"Turn {state.turns + 1}, {seat}'s '{text}', is against the rules."
                )
            state.apply(turn)
        return state
