"""What every engine must do, for every player count and every variant of the built-in games."""

import json
from functools import cache
from itertools import islice
from random import Random

import pytest
from paper import GAMES

import pnp
from pnp.engines.bots import BOTS, new_bot
from pnp.engines.state import CHANCE, Outcome
from pnp.playtesting.logs import log_record, replay_record
from pnp.playtesting.match import play_match

load = cache(pnp.load)


def tables():
    """Each game at every player count, and each variant at the most that it takes."""
    for name in GAMES:
        game = load(name)._resolved
        if game.play.is_written:
            counts = game.context.player_range
            yield from ((name, players, ()) for players in range(counts.least, counts.most + 1))
            yield from ((name, counts.most, (variant,)) for variant in game.play.variants)


@pytest.fixture(
    params=list(tables()), ids=lambda table: "-".join([*map(str, table[:2]), *table[2]])
)
def table(request):
    name, players, variants = request.param
    return load(name, players=players)._resolved.engine(variants), first_layout(name, players)


@cache
def first_layout(name, players):
    return next(pnp.generate(load(name, players=players), seed=1))


def steps(engine, layout, seed, bot="random"):
    """Yields each state of a game, with the action that comes next."""
    state, random = engine.start(layout), Random(seed)
    bots = [new_bot(bot, engine, Random(seed + seat)) for seat in range(len(engine.seats))]
    while state.outcome is None and state.turns < engine.stop_after:
        action = state.random_chance(random) if state.actor == CHANCE else bots[state.actor](state)
        yield state, action
        state.apply(action)


def view(state):
    """All that the interface shows of a state."""
    shown = state.actor, state.outcome, state.turns, state.order
    shown += tuple(state.standings()), sorted(state.occupied())
    if state.outcome:
        return shown
    choices = state.chances() if state.actor == CHANCE else state.legal_actions()
    return shown, len(choices), [choices[n] for n in range(0, len(choices), len(choices) // 9 + 1)]


def test_chances_sum_to_one_and_actions_are_legal_and_of_known_kinds(table):
    engine, layout = table
    columns, rows = map(len, engine.heat_grid)
    for state, action in islice(steps(engine, layout, 1), 120):
        if state.actor == CHANCE:
            results, odds = zip(*state.chances(), strict=True)
            assert sum(odds) == pytest.approx(1)
            assert min(odds) > 0
            assert len(set(results)) == len(results)
            assert action in results
        else:
            assert action in state.legal_actions()
            assert state.kind(action) in state.kinds_on_offer()
            assert set(state.kinds_on_offer()) <= {*engine.kinds, None}
        assert len(state.standings()) == len(engine.sides)
        assert all(0 <= x < columns and 0 <= y < rows for x, y in state.occupied())


def test_a_clone_plays_on_alike_and_leaves_the_original_alone(table):
    engine, layout = table
    untouched, random = engine.start(layout), Random(5)
    for number, (state, action) in enumerate(islice(steps(engine, layout, 2), 100)):
        if number % 7 == 0:
            clone = state.clone()
            assert view(clone) == view(state)
            for _ in range(25):
                if clone.outcome is None:
                    draw = clone.random_chance if clone.actor == CHANCE else clone.random_action
                    clone.apply(draw(random))
            assert view(state) == view(untouched)
        untouched.apply(action)


def test_games_end_and_their_logs_replay(table):
    engine, layout = table
    match = play_match(engine, layout, ["greedy"] * len(engine.seats), "3", log=True)
    assert match.outcome.ending in engine.endings
    assert sorted(match.order) == list(range(len(engine.seats)))
    record = json.loads(json.dumps(match.log))
    assert {seat for seat, _ in record["actions"]} <= set(engine.seats)
    end = replay_record(engine, layout, record)
    assert (end.outcome, end.turns) == (match.outcome, match.turns)


def test_a_log_of_random_play_replays_to_the_same_position_and_a_false_one_does_not(table):
    engine, layout = table
    actions = []
    for state, action in steps(engine, layout, 4):
        if state.turns >= 12:
            break
        actions.append(action)
    record = json.loads(json.dumps(log_record(engine, layout, actions, outcome_of(state))))
    end = replay_record(engine, layout, record)
    assert (list(end.standings()), sorted(end.occupied())) == (
        list(state.standings()),
        sorted(state.occupied()),
    )
    seat, text = record["actions"][0]
    other = next(name for name in engine.seats if name != seat)
    for false in ([other, text], [seat, "fly away"]):
        with pytest.raises(ValueError, match=r"\w"):
            replay_record(engine, layout, record | {"actions": [false, *record["actions"][1:]]})


def outcome_of(state):
    return state.outcome or Outcome(None, "unfinished")


@pytest.mark.parametrize("bot", BOTS[1:])
def test_a_bot_plays_legally_and_changes_nothing(table, bot):
    engine, layout = table
    untouched = engine.start(layout)
    for state, action in islice(steps(engine, layout, 6, bot), 12 if bot == "search" else 60):
        assert view(state) == view(untouched)
        assert state.actor == CHANCE or action in state.legal_actions()
        untouched.apply(action)


@pytest.mark.parametrize("bot", BOTS[1:])
def test_no_bot_can_know_a_die_or_a_hidden_token_before_it_shows(table, bot):
    """A state draws nothing for itself, so the actions so far are all that there is to know."""
    engine, layout = table
    played = [action for _, action in islice(steps(engine, layout, 7, "greedy"), 9)]
    twins = engine.start(layout), engine.start(layout)
    for state in twins:
        for action in played[:-1]:
            state.apply(action)
        random = Random(8)
        while state.outcome is None and state.actor == CHANCE:
            state.apply(state.random_chance(random))
        assert not any(isinstance(value, Random) for value in attributes(state))
    assert attributes(twins[0]) == attributes(twins[1])
    first, second = (new_bot(bot, engine, Random(9))(state) for state in twins)
    assert first == second


def attributes(state):
    """Its plain data, without the rules and caches that it shares."""
    names = [*getattr(state, "__dict__", ()), *getattr(state, "__slots__", ())]
    values = (getattr(state, name, None) for name in names)
    return [v for v in values if isinstance(v, int | str | tuple | list | dict | set | Random)]
