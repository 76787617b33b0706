"""The race's engine and bots, against a referee and from set positions."""

from functools import cache
from random import Random

import pytest
from heights_referee import FoulError, Table, judge_log

import pnp
from pnp.engines.state import Outcome
from pnp.mechanisms.heights.play.appraisal import WON, Appraisal
from pnp.mechanisms.heights.play.bots import AlphaBeta
from pnp.playtesting.match import play_match

GAME = "jalabyrinth"
CLIMBING = {"climb-after-stall": True, "opening-bonus": True}
KEEP_MOVING = CLIMBING | {"must-advance": True}
#: The moon is two steps from a1, and the sun is to move from a2.
ENDGAME = "5:b1, 5:d5-c5, 1:c1-c2, c:c4-c3, 3:b2-a2, 2:b3-b2"


@cache
def layouts(style="rough"):
    return list(pnp.generate(GAME, 1 if style == "flat" else 8, seed=3, style=style))


@cache
def _engine(changes, variants):
    settings = {
        f"{'values' if key in ('ceiling', 'rounds') else 'play'}.{key}": value
        for key, value in changes
    }
    if "values.rounds" in settings:
        settings["setup.turns"] = 2
    return pnp.load(GAME, settings=settings)._resolved.engine(variants)


def engine(changes=None, variants=()):
    return _engine(tuple((changes or {}).items()), variants)


def after(turns, changes=None, variants=()):
    state = engine(changes, variants).start(layouts("flat")[0])
    for turn in state.race.read(turns):
        state.apply(turn)
    return state


def legal(state):
    return {state.race.written([turn]) for turn in state.legal_actions()}


@pytest.mark.parametrize(("variants", "changes"), [((), {}), (("keep-moving",), KEEP_MOVING)])
@pytest.mark.parametrize(
    ("bots", "games"), [("random random", 8), ("greedy greedy", 6), ("search greedy", 1)]
)
def test_the_referee_agrees_with_logs(variants, changes, bots, games):
    for seed, layout in enumerate([*layouts("flat"), *layouts()][:games]):
        log = play_match(engine(None, variants), layout, bots.split(), str(seed), log=True).log
        assert judge_log(log, changes) == (log["winners"], log["ending"])


def test_the_referee_refuses_the_variants_climbs_under_the_usual_rules():
    log = play_match(engine(KEEP_MOVING), layouts()[0], ["random"] * 2, "1", log=True).log
    with pytest.raises(FoulError):
        judge_log(log)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        KEEP_MOVING,
        {"steps": 2, "bonus-steps": 0, "lines": "occupied"},
        {"bonus-steps": 2, "climb": 1},
        {"must-advance": True, "lines": "own"},
        {"ceiling": 3},
    ],
    ids=str,
)
def test_the_engine_offers_exactly_the_turns_that_the_referee_allows(changes):
    random = Random(1)
    for layout in layouts()[:3]:
        state, table = engine(changes).start(layout), Table(layout.record()["heights"], changes)
        while not state.outcome:
            assert (legal(state), table.result()) == (table.legal_turns(), None)
            turn = state.random_action(random)
            assert state.kind(turn) in engine(changes).kinds
            table.play(state.race.written([turn]))
            state.apply(turn)
        assert state.outcome[:2] == table.result()


def test_a_drop_gives_one_bonus_step_for_one_turn():
    assert "4:e4-d4" not in legal(after("b:b1"))
    assert {"4:e4-d4", "4:e4-e5"} <= legal(after("a:b1"))
    assert max(len(turn.steps) for turn in after("a:b1, 5:d5-d4").legal_actions()) == 2
    assert max(len(turn.steps) for turn in after("a:b1, 3:, 3:").legal_actions()) == 1


def test_arriving_by_a_drop_wins_at_once():
    state = after(f"{ENDGAME}, 2:a3-b3, b:a2-a1")
    assert (state.outcome, state.legal_actions()) == (Outcome(1, "goal"), [])


@pytest.mark.parametrize(
    ("turns", "tie", "winner"),
    [
        ("b:b1, c:", "second", 0),
        ("c:, 4:e4", "draw", 1),
        ("b:b1, 4:e4", "draw", None),
        ("b:b1, 4:e4", "opener", 0),
        ("b:b1, 4:e4", "second", 1),
    ],
)
def test_after_the_last_round_the_nearer_cube_wins(turns, tie, winner):
    assert after(turns, {"rounds": 1, "tie": tie}).outcome == Outcome(winner, "stalemate")


@pytest.mark.parametrize(("stall", "may_climb"), [("c:", True), ("c:e5", True), ("c:d4", False)])
def test_staying_or_going_back_lets_the_rival_climb_for_one_turn(stall, may_climb):
    turns = f"b:b1, 4:e4, c:, {stall}"
    assert ("c:c1" in legal(after(turns, CLIMBING))) is may_climb
    assert "c:c1" not in legal(after(turns))
    assert "c:c1" not in legal(after("b:b1, c:, c:, 4:e4", CLIMBING))


@pytest.mark.parametrize(
    ("turn", "kind"),
    [
        ("c:", "stay"),
        ("b:b1", "step"),
        ("a:b1", "drop"),
        ("d:", "stay"),
        ("4:, 4:, a:", "stay"),
        ("c:, d:, d:", "block and stay"),
        ("c:, d:, d:b1", "block and drop"),
        ("b:, b:, a:b1", "step"),
        ("b:, b:, c:b1", "climb"),
    ],
)
def test_kinds_show_drops_climbs_and_raises_that_wall_the_rival_in(turn, kind):
    before, _, last = turn.rpartition(", ")
    state = after(before, CLIMBING)
    assert state.kind(*state.race.read(last)) == kind


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bot_takes_a_win_and_does_not_hand_one_over(bot):
    for seed in range(4):
        choose = getattr(engine(), bot)(Random(seed))
        state = after(f"{ENDGAME}, 2:a3-b3")
        state.apply(choose(state))
        assert state.outcome == Outcome(1, "goal")
        state = after(ENDGAME)
        state.apply(choose(state))
        assert all(state.race.winner(then) is None for then in state.following.values())


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bot_breaks_ties_at_random(bot):
    assert len({getattr(engine(), bot)(Random(seed))(after("")) for seed in range(8)}) > 1


def minimax(position, depth, appraisal):
    race = appraisal.race
    if not depth or race.winner(position) is not None:
        return appraisal.score(position)
    scores = [minimax(then, depth - 1, appraisal) for then in race.following(position).values()]
    return -max(scores) if scores else appraisal.stopped(position)


def test_pruning_never_changes_the_score():
    changes = {"lines": "occupied", "ceiling": 6, **KEEP_MOVING}
    state, choose = engine(changes).start(layouts()[1]), engine(changes).greedy(Random(2))
    while not state.outcome:
        appraisal = Appraisal(state.race)
        pruned = AlphaBeta(appraisal).score(state.position, 3, -WON, WON)
        assert pruned == minimax(state.position, 3, appraisal)
        state.apply(choose(state))


@pytest.mark.parametrize(("strong", "weak"), [("greedy", "random"), ("search", "greedy")])
def test_each_bot_beats_the_one_below_from_either_seat(strong, weak):
    wins = 0
    for number, layout in enumerate(layouts()):
        bots = [weak, strong] if number % 2 else [strong, weak]
        match = play_match(engine(KEEP_MOVING), layout, bots, str(number))
        wins += match.outcome.winner == number % 2
    assert wins >= 6
