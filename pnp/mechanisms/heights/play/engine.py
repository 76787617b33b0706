"""Binds the race's rules to a spec."""

from collections.abc import Sequence
from random import Random

from pnp.engines.engine import Bot, Engine, HeatGrid, Transcript
from pnp.engines.state import GOAL
from pnp.layouts.layout import Layout
from pnp.layouts.setup import SetupContext
from pnp.mechanisms.heights.judge import HeightsJudge
from pnp.mechanisms.heights.play.bots import greedy_turn, search_turn
from pnp.mechanisms.heights.play.options import ColumnRacePlay
from pnp.mechanisms.heights.play.state import (
    CLIMB,
    DROP,
    STALEMATE,
    STAY,
    STEP,
    Race,
    RaceState,
    kind_name,
)
from pnp.mechanisms.heights.rules import Turn, flat_terrain


class ColumnRace(Engine[RaceState]):
    options_model = ColumnRacePlay

    def __init__(self, options: ColumnRacePlay, context: SetupContext, judge: HeightsJudge) -> None:
        super().__init__(options, context, judge)
        self.options, self.judge = options, judge
        self.endings = {GOAL: "a cube reached its goal", STALEMATE: "nobody got home"}
        moves = [STAY, STEP, DROP, *[CLIMB] * bool(options.climb or options.climb_after_stall)]
        self.kinds = [kind_name(move, blocks) for blocks in (False, True) for move in moves]
        grid = judge.rules(flat_terrain(judge.size)).grid
        self.heat_grid = HeatGrid(grid.column_names, grid.row_names)

    def start(self, layout: Layout) -> RaceState:
        return RaceState(Race(self.judge.state(layout), self.judge.setup, self.options))

    def greedy(self, random: Random) -> Bot[RaceState]:
        return lambda state: greedy_turn(state, random)

    def search(self, random: Random) -> Bot[RaceState]:
        return lambda state: search_turn(state, self.options.search_depth, random)

    def write(self, layout: Layout, actions: Sequence[Turn]) -> Transcript:
        rules = self.start(layout).race
        lines = [(self.seats[n % 2], rules.written([turn])) for n, turn in enumerate(actions)]
        return Transcript(lines, {"opener": self.seats[0]})

    def replay(self, layout: Layout, transcript: Transcript) -> RaceState:
        state = self.start(layout)
        for seat, text in transcript.actions:
            turns = state.race.read(text)
            is_legal = len(turns) == 1 and turns[0] in state.following
            if not is_legal or seat != self.seats[state.actor]:
                number = state.turns + 1
                raise ValueError(f"Turn {number}, {seat}'s '{text}', is against the rules.")
            state.apply(turns[0])
        return state
