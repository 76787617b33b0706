"""Binds the battle's rules to a spec."""

from collections.abc import Sequence
from random import Random
from weakref import WeakKeyDictionary

from pnp.engines.engine import Bot, Engine, HeatGrid, Side, Transcript
from pnp.engines.state import GOAL
from pnp.layouts.layout import Layout
from pnp.layouts.setup import SetupContext
from pnp.mechanisms.districts.judge import DistrictsJudge
from pnp.mechanisms.districts.notation import KINDS, play, spots_named, written
from pnp.mechanisms.districts.play.appraisal import Appraiser
from pnp.mechanisms.districts.play.bots import Agreements, Greedy, Search
from pnp.mechanisms.districts.play.options import DistrictBattlePlay
from pnp.mechanisms.districts.play.state import NO_REMOVAL, BattleState, Decision, TakeOff
from pnp.mechanisms.districts.play.units import unit_of
from pnp.mechanisms.districts.position import GUESTS, HOST, SIDE_NAMES, Action
from pnp.mechanisms.districts.rules import DistrictRules

_TAKE_OFF = "take-off"


class DistrictBattle(Engine[BattleState]):
    options_model = DistrictBattlePlay
    kinds = KINDS

    def __init__(
        self, options: DistrictBattlePlay, context: SetupContext, judge: DistrictsJudge
    ) -> None:
        super().__init__(options, context, judge)
        self.options, self.judge = options, judge
        self.rules = DistrictRules(judge.board, judge.setup.draw_after, options.act_twice_up_to)
        guests = tuple(range(1, len(self.seats)))
        self.sides = Side(SIDE_NAMES[HOST], (0,)), Side(SIDE_NAMES[GUESTS], guests)
        self.endings = {
            GOAL: "a side won",
            NO_REMOVAL: f"{judge.setup.draw_after} turns passed with no removal",
        }
        self.details = {
            "removal": "the host's avatar, or the last guest, was removed",
            "territory": "one side dominated every occupied district",
        }
        self.heat_grid = HeatGrid(judge.board.grid.column_names, judge.board.grid.row_names)
        self._appraiser = Appraiser(self.rules)
        # Guests confer: those played by the same kind of bot follow one plan.
        self._greedy_plans: Agreements = WeakKeyDictionary()
        self._search_plans: Agreements = WeakKeyDictionary()

    def start(self, layout: Layout) -> BattleState:
        dealt = self.judge.start(self.judge.state(layout))
        position = self.rules.start(dealt.avatars, dealt.stones, dealt.side)
        kept = self.options.attack_stones if dealt.side == HOST else self.options.defence_stones
        return BattleState(self.rules, position, kept)

    def greedy(self, random: Random) -> Bot[BattleState]:
        return Greedy(self._appraiser, self._greedy_plans, random)

    def search(self, random: Random) -> Bot[BattleState]:
        return Search(self._appraiser, self._search_plans, random, self.options.search_plans)

    def write(self, layout: Layout, actions: Sequence[Decision]) -> Transcript:
        state, board, lines = self.start(layout), self.rules.board, []
        for action in actions:
            if isinstance(action, Action):
                lines.append((self.seats[state.actor], written(board, action)))
            elif isinstance(action, TakeOff):
                lines.append((self.seats[state.actor], f"{_TAKE_OFF} {board.name(action.spot)}"))
            state.apply(action)
        return Transcript(lines, {"opener": self.seats[state.order[0]]})

    def replay(self, layout: Layout, transcript: Transcript) -> BattleState:
        state = self.start(layout)
        for number, (seat, text) in enumerate(transcript.actions, 1):
            try:
                self._replay_action(state, seat, text)
            except ValueError as error:
                raise ValueError(f"Action {number}, {seat}'s '{text}': {error}") from None
        return state

    def _replay_action(self, state: BattleState, seat: str, text: str) -> None:
        if state.outcome:
            raise ValueError("The game is over.")
        action: Decision
        if state.surplus:
            kind, _, square = text.partition(" ")
            if kind != _TAKE_OFF:
                raise ValueError(f"The host must first take off a stone, as in '{_TAKE_OFF} a1'.")
            action = TakeOff(*spots_named(self.rules.board, [square]))
            if action not in state.legal_actions():
                raise ValueError("No stone is there.")
        else:
            action = play(self.rules, state.position, text)[0]
            state.apply(unit_of(self.rules.board, action))
        if seat != self.seats[state.actor]:
            raise ValueError(f"That is for {self.seats[state.actor]} to decide.")
        state.apply(action)
