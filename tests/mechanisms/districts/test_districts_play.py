"""The engine and its bots, from set positions and against the referee."""

import re
from functools import cache
from itertools import islice
from random import Random

import pytest
from districts_referee import Game, IllegalError, replay_log

import pnp
from pnp.boards.bits import bits_of, members
from pnp.engines.bots import new_bot
from pnp.mechanisms.districts.notation import play, written
from pnp.mechanisms.districts.play.reach import Reach
from pnp.mechanisms.districts.play.state import BattleState
from pnp.mechanisms.districts.play.units import AVATAR, unit_of
from pnp.mechanisms.districts.position import GUESTS, HOST
from pnp.playtesting.logs import replay_record
from pnp.playtesting.match import play_match
from pnp.resources import TEMPLATES

GAME, EVEN = "lvn-de-novo", ("even-sides",)
PLAYERS = range(2, 7)
RULEBOOK = (TEMPLATES / "rules" / f"{GAME}.md").read_text(encoding="utf-8")


def stones_kept(players, role):
    """What the rulebook's table says that the variant leaves the host."""
    [row] = re.findall(rf"\| {players - 1} \| (\d+) \| (\d+) \|", RULEBOOK)
    return int(row[role == "defence"])


@cache
def engine_for(players, variants=()):
    return pnp.load(GAME, players=players)._resolved.engine(variants)


@cache
def layouts(players, count=2):
    return list(islice(pnp.generate(pnp.load(GAME, players=players), count, seed=3), count))


def logged(players, variants, bot, number):
    engine, layout = engine_for(players, variants), layouts(players)[number]
    return play_match(engine, layout, [bot] * players, f"{bot}{number}", log=True)


class Table:
    """A game from a set position, in a turn after the opening."""

    def __init__(self, host, stones, guests, side, variants=()):
        self.engine = engine_for(1 + len(guests.split()), variants)
        rules = self.engine.rules
        self.board = rules.board
        avatars = [self.board.named(name) for name in (host, *guests.split())]
        start = rules.start(avatars, bits_of(map(self.board.named, stones.split())), side, 3)
        self.state = BattleState(rules, start, None)

    def play(self, *texts):
        """The seat that decided each action."""
        state, seats = self.state, []
        for text in texts:
            action = play(state.rules, state.position, text)[0]
            if state.unit is None:
                state.apply(unit_of(self.board, action))
            seats.append(state.actor)
            state.apply(action)
        return seats

    def turn_by(self, bot, seed=0):
        state, turns = self.state, self.state.turns
        bots = [new_bot(bot, self.engine, Random(seed)) for _ in self.engine.seats]
        while state.turns == turns:
            state.apply(bots[state.actor](state))
        return state


@pytest.mark.parametrize("variants", [(), EVEN], ids=["plain", "even-sides"])
@pytest.mark.parametrize("players", PLAYERS)
def test_the_referee_agrees_with_every_bots_games(players, variants):
    seats = engine_for(players).seats
    for bot, number in [("greedy", 0), ("greedy", 1), ("search" if players % 2 else "random", 1)]:
        match = logged(players, variants, bot, number)
        rules = (stones_kept(players, match.log["layout"]["role"]), 2) if variants else ()
        verdict = replay_log(match.log, seats, *rules)
        assert verdict == (match.log["winners"], match.log["ending"], match.turns)


def test_the_two_decisions_reach_every_action_that_the_referee_allows():
    host, stones, guests = "h8", "e2 g9 i7 e7", "a1 b2 h1 i3"
    state, ours = Table(host, stones, guests, GUESTS).state, set()
    for unit in state.legal_actions():
        chosen = state.clone()
        chosen.apply(unit)
        ours |= {written(state.rules.board, action) for action in chosen.legal_actions()}
    game = Game(host, stones.split(), guests.split(), "guests", 3)
    theirs = {(kind, frozenset(g.board.items())) for kind, g in game.vetted(game.candidates())}
    assert {(t.split()[0], frozenset(game.play(t).board.items())) for t in ours} == theirs
    assert {"simultaneous-attack", "group-charge", "split"} <= {kind for kind, _ in theirs}


def test_the_kinds_on_offer_are_those_of_the_legal_actions():
    state, random = engine_for(5).start(layouts(5)[0]), Random(1)
    while state.turns < 3:
        assert state.kinds_on_offer() == set(map(state.kind, state.legal_actions()))
        state.apply(state.random_action(random))


def test_a_district_is_decided_by_its_first_guest_and_may_act_between_avatars():
    table = Table("i9", "", "e4 d1 b2 a1", GUESTS)
    assert (table.state.actor, table.state.legal_actions()) == (1, [AVATAR, 0])
    assert table.play("move e4-e5", "march a1-a4 b2-b5", "move d1-d2") == [1, 3, 2]


def test_a_side_with_no_action_passes_and_two_frozen_sides_draw():
    table = Table("a1", "i9", "b2", GUESTS)
    assert (table.state.actor, table.state.turns) == (0, 3)
    state = Table("a1", "", "b2", GUESTS).state
    assert (state.outcome[:2], state.turns) == ((None, "no-removal"), 50)


@pytest.mark.parametrize(
    ("guests", "variants", "actions"),
    [("a1 d4", (), 2), ("a1 d4", EVEN, 4), ("a1 d4 g2", EVEN, 3), ("a1", EVEN, 2)],
)
def test_in_the_variant_each_of_the_last_two_guests_acts_twice(guests, variants, actions):
    table, seats = Table("i9", "", guests, GUESTS, variants), []
    while table.state.position.side == GUESTS:
        seats.append(table.state.actor)
        table.state.apply(table.state.legal_actions()[0])
    assert (len(seats), seats) == (actions, sorted(seats))


def test_a_guest_who_freezes_loses_the_second_action():
    table = Table("i9", "e2", "a1 a7", GUESTS, EVEN)
    assert table.play("move a1-d1", "move a7-a8") == [1, 2]


def test_the_host_takes_stones_off_before_the_first_turn():
    log, engine = logged(4, EVEN, "greedy", 0).log, engine_for(4, EVEN)
    kept = stones_kept(4, log["layout"]["role"])
    assert sum(text.startswith("take-off") for _, text in log["actions"]) == 15 - kept
    for false, said in [(f"take-off {log['layout']['host']}", "No stone"), ("move a1-a2", "first")]:
        record = log | {"actions": [["host", false], *log["actions"][1:]]}
        with pytest.raises(ValueError, match=f"Action 1.*{said}"):
            replay_record(engine, layouts(4)[0], record)
        with pytest.raises(IllegalError):
            replay_log(record, engine.seats, kept, 2)


def test_the_rulebook_gives_the_variants_numbers():
    for players in PLAYERS:
        options = engine_for(players, EVEN).options
        assert options.attack_stones == stones_kept(players, "attack")
        assert options.defence_stones == stones_kept(players, "defence")


def test_reach_is_what_walking_each_line_finds():
    board, random = engine_for(2).rules.board, Random(2)
    reach, spots = Reach(board), list(members(board.whole))
    for _ in range(200):
        start, *others = random.sample(spots, random.randint(1, 25))
        empty, walked = board.whole & ~bits_of([start, *others]), set()
        for ray in board.rays[start]:
            walked.update(ray[: next((n for n, s in enumerate(ray) if s in others), 8) + 1])
        assert reach.slides(1 << start, empty) == bits_of(walked)
        assert reach.matching(1 << start) == bits_of(r[2] for r in board.rays[start] if len(r) > 2)


@pytest.mark.parametrize("bot", ["greedy", "search"])
@pytest.mark.parametrize(
    ("position", "winner"),
    [
        (("d3", "b1 c2", "a1", GUESTS), GUESTS),
        (("c9", "h8", "a1 b2", GUESTS), GUESTS),
        (("i9", "a1 b2", "e2", HOST), HOST),
    ],
    ids=["a chain of jumps", "a group action and then a slide", "an invasion"],
)
def test_a_bot_takes_a_win(bot, position, winner):
    assert Table(*position).turn_by(bot).outcome.winner == winner


@pytest.mark.parametrize("seed", range(5))
def test_greedy_keeps_out_of_reach(seed):
    for position in [("a9", "h8 i8", "a1 b4 d3", HOST), ("i5", "d2 e3 b4", "a1", GUESTS)]:
        table = Table(*position)
        state = table.turn_by("greedy", seed)
        assert not any(after.result for _, after in state.rules.options(state.position))


def test_ties_are_broken_at_random():
    ends = {Table("i9", "", "a1", GUESTS).turn_by("greedy", seed).position for seed in range(8)}
    assert len(ends) > 1


def test_guests_with_different_bots_play_legally():
    engine, bots = engine_for(6), ["greedy", "search", "random", "greedy", "search", "random"]
    match = play_match(engine, layouts(6)[0], bots, "1", log=True)
    assert replay_log(match.log, engine.seats)[0] == match.log["winners"]


@pytest.mark.parametrize(
    ("better", "worse", "games"), [("greedy", "random", 8), ("search", "greedy", 15)]
)
def test_each_bot_beats_the_one_below_it_with_sides_swapped(better, worse, games):
    engine, wins = engine_for(3, EVEN), [0, 0]
    for number, layout in enumerate(layouts(3, games)):
        for side, bots in ((HOST, [better, worse, worse]), (GUESTS, [worse, better, better])):
            winner = play_match(engine, layout, bots, str(number)).outcome.winner
            if winner is not None:
                wins[winner != side] += 1
    assert wins[0] >= 1.5 * wins[1] + 1
