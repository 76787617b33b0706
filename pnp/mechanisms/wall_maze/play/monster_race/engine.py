"""Binds the monsters' race to a spec."""

from collections.abc import Sequence
from random import Random

from pnp.engines.engine import Bot, Engine, HeatGrid, Transcript
from pnp.engines.state import GOAL
from pnp.layouts.layout import Layout
from pnp.layouts.setup import SetupContext
from pnp.mechanisms.wall_maze.judge import MazeJudge
from pnp.mechanisms.wall_maze.play.monster_race import notation
from pnp.mechanisms.wall_maze.play.monster_race.distances import Distances
from pnp.mechanisms.wall_maze.play.monster_race.greedy import Greedy
from pnp.mechanisms.wall_maze.play.monster_race.kit import read_kit
from pnp.mechanisms.wall_maze.play.monster_race.options import MonsterRacePlay
from pnp.mechanisms.wall_maze.play.monster_race.rules import RaceRules
from pnp.mechanisms.wall_maze.play.monster_race.search import Search
from pnp.mechanisms.wall_maze.play.monster_race.state import (
    KINDS,
    SAVE,
    STRIKE_BACK,
    Act,
    MonsterState,
)


class MonsterRace(Engine[MonsterState]):
    options_model = MonsterRacePlay

    def __init__(self, options: MonsterRacePlay, context: SetupContext, judge: MazeJudge) -> None:
        super().__init__(options, context, judge)
        self.judge, grid = judge, judge.grid
        self.rules = RaceRules(options, read_kit(options, context, grid), grid, self.seats)
        self.distances = Distances(self.rules)
        self.endings = {GOAL: "a whole team got out"}
        allowed = {SAVE: options.save_dice, STRIKE_BACK: options.facing}
        self.kinds = [kind for verb, kind in KINDS.items() if allowed.get(verb, True)]
        blanks = [""] * (grid.room_spaces - 1)  # a room's name goes by its first space
        columns, rows = (
            [label for name in names for label in (name, *blanks)]
            for names in (grid.column_names, grid.row_names)
        )
        self.heat_grid = HeatGrid(columns, rows)

    def start(self, layout: Layout) -> MonsterState:
        return MonsterState(self.rules, self.distances, self.judge.state(layout))

    def greedy(self, random: Random) -> Bot[MonsterState]:
        return Greedy(random)

    def search(self, random: Random) -> Bot[MonsterState]:
        return Search(random)

    def write(self, layout: Layout, actions: Sequence[Act]) -> Transcript:
        return notation.write(self.start(layout), actions)

    def replay(self, layout: Layout, transcript: Transcript) -> MonsterState:
        return notation.replay(self.start(layout), transcript)
