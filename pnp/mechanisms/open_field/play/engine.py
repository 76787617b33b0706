"""Binds the battle's rules to a spec."""

from collections.abc import Sequence
from random import Random

from pnp.engines.engine import Bot, Engine, HeatGrid, Transcript
from pnp.engines.state import GOAL
from pnp.layouts.layout import Layout
from pnp.layouts.setup import SetupContext
from pnp.mechanisms.open_field.judge import FieldJudge
from pnp.mechanisms.open_field.play import notation
from pnp.mechanisms.open_field.play.acts import OPEN, Act, Piece
from pnp.mechanisms.open_field.play.greedy import Greedy
from pnp.mechanisms.open_field.play.kit import gather_kit
from pnp.mechanisms.open_field.play.options import PortalBattlePlay
from pnp.mechanisms.open_field.play.search import Search
from pnp.mechanisms.open_field.play.state import (
    BY_MUMMIES,
    BY_PORTAL,
    BY_SCORE,
    KINDS,
    LEVEL,
    NO_TURRET_KIND,
    BattleState,
    heat_size,
    recruit_kind,
)


class PortalBattle(Engine[BattleState]):
    options_model = PortalBattlePlay

    def __init__(self, options: PortalBattlePlay, context: SetupContext, judge: FieldJudge) -> None:
        super().__init__(options, context, judge)
        self.judge, self.options = judge, options
        self.kit = gather_kit(options, context, judge)
        self.endings = {GOAL: "one of the three victories", LEVEL: "the final scores were equal"}
        self.details = {
            BY_SCORE: "the higher score after the last round",
            BY_MUMMIES: "enough mummies shot down",
            BY_PORTAL: "the enemy had no portal and no units",
        }
        self.kinds = [*map(recruit_kind, self.kit.units), *KINDS.values(), NO_TURRET_KIND]
        columns, rows = heat_size(self.kit)
        self.heat_grid = HeatGrid([""] * columns, ["N", *[""] * (rows - 2), "S"])

    def start(self, layout: Layout) -> BattleState:
        disc, seat = self.kit.battlefield.disc, self.kit.armies.index
        deployed = self.judge.state(layout)
        pieces = {disc(piece): Piece(piece.role, seat(piece.side)) for piece in deployed}
        return BattleState(self.kit, pieces)

    def greedy(self, random: Random) -> Bot[BattleState]:
        return Greedy(random)

    def search(self, random: Random) -> Bot[BattleState]:
        return Search(random, self.options.search_width)

    def write(self, layout: Layout, actions: Sequence[Act]) -> Transcript:
        state, lines = self.start(layout), []
        for act in actions:
            if act.verb != OPEN:
                lines.append((self.seats[state.steps[-1].seat], notation.written(act)))
            state.apply(act)
        return Transcript(lines, {"opener": self.seats[state.order[0]]} if state.order else {})

    def replay(self, layout: Layout, transcript: Transcript) -> BattleState:
        state, opener = self.start(layout), transcript.opening.get("opener")
        if opener not in self.seats:
            raise ValueError(f"The opener must be {' or '.join(self.seats)}.")
        state.apply(Act(OPEN, number=self.seats.index(opener)))
        for seat, text in transcript.actions:
            is_due = state.outcome is None and seat == self.seats[state.steps[-1].seat]
            if not is_due or (act := notation.read(state, text)) is None:
                raise ValueError(
                    f"Turn {state.turns + 1}, {seat}'s '{text}', is against the rules."
                )
            state.apply(act)
        return state
