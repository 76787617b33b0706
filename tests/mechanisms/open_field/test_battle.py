"""The battle's engine: whole games before a referee, and single rulings from set positions."""

from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest
from battle_referee import SIZES, Referee

import pnp
from pnp.engines.bots import new_bot
from pnp.engines.state import Outcome
from pnp.mechanisms.open_field.play import notation
from pnp.mechanisms.open_field.play.acts import NOBODY, OPEN, Act, Piece
from pnp.mechanisms.open_field.play.state import BattleState
from pnp.mechanisms.open_field.sweeps import Disc
from pnp.playtesting.match import play_match
from pnp.problems import InputError
from pnp.resources import SPECS

GAME = "laser-mummies"
NORTH, SOUTH = 0, 1
PORTALS = "north portal 200,40", "south portal 200,330"


@cache
def engine(*settings, variants=()):
    pairs = (setting.split("=") for setting in settings)
    changes = {key: None if value == "null" else value for key, value in pairs}
    return pnp.load(GAME, settings=changes)._resolved.engine(variants)


@cache
def layouts():
    return list(islice(pnp.generate(pnp.load(GAME), seed=1, count=6), 6))


def matches(bots, games, *settings, variants=()):
    rules = engine(*settings, variants=variants)
    return [play_match(rules, layouts()[n % 6], bots, str(n), log=True) for n in range(games)]


def position(*pieces, rules=None):
    """North is to throw. A piece is `north footman 30,40`, then any wounds and aim."""
    field = {}
    for text in pieces:
        side, role, spot, *more = text.split()
        seat = {"north": NORTH, "south": SOUTH, "a": NOBODY}[side]
        field[Disc.at(*map(int, spot.split(",")), SIZES[role])] = Piece(role, seat, *map(int, more))
    state = BattleState((rules or engine()).kit, field)
    state.apply(Act(OPEN, number=NORTH))
    return state


def play(state, lines):
    for text in lines.split("; "):
        act = notation.read(state, text)
        assert act, text
        state.apply(act)
    return state


def allows(state, text):
    return notation.read(state, text) is not None


def roles(state, seat):
    return sorted(piece.role for piece in state.pieces.values() if piece.seat == seat)


def decision(bot, state):
    return notation.written(new_bot(bot, engine(), Random(1))(state))


@pytest.mark.parametrize("variants", [(), ("true-elites",)])
@pytest.mark.parametrize(("bot", "games"), [("random", 25), ("greedy", 15), ("search", 1)])
def test_the_referee_agrees_with_whole_games(bot, games, variants):
    for match in matches([bot, bot], games, variants=variants):
        told = match.log["winners"], match.log["ending"], match.outcome.detail
        assert Referee(match.log, variants).result() == told


def test_the_referee_agrees_on_scores_and_draws_in_short_games():
    played = matches(["greedy", "random"], 25, "parts.track.to=3")
    assert {"score", ""} <= {match.outcome.detail for match in played}
    for match in played:
        told = match.log["winners"], match.log["ending"], match.outcome.detail
        assert Referee(match.log, rounds=3).result() == told


def test_greedy_beats_random_from_either_seat():
    for seat, bots in enumerate((["greedy", "random"], ["random", "greedy"])):
        assert sum(match.outcome.winner == seat for match in matches(bots, 12)) >= 9


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bot_gives_up_both_turrets_to_shoot_the_winning_mummy(bot):
    state = position(*PORTALS, "north turret 10,10", "a mummy 125,150")
    state.tallies[NORTH] = 1
    player = new_bot(bot, engine(), Random(1))
    play(state, "throw sigil")
    for _ in range(3):
        state.apply(player(state))
    assert state.outcome == Outcome(NORTH, "goal", "mummies")


def test_search_sees_that_only_a_long_shot_can_win_the_last_turn():
    state = position(*PORTALS, "north footman 50,50", "south big-hitter 50,300 1")
    state.order, state.turns, state.scores = (SOUTH, NORTH), 39, [0, 80]
    play(state, "throw shield; token 2")
    assert decision("greedy", state) != "move 50,50 90"
    assert decision("search", state) == "move 50,50 90"


def test_the_odds_are_those_of_the_kit():
    def odds(state):
        return {notation.written(act): pytest.approx(p) for act, p in state.chances()}

    state = position(*PORTALS, "north big-hitter 50,50", "south footman 50,300")
    assert odds(state) == {"throw skull": 1 / 2, "throw shield": 1 / 3, "throw sigil": 1 / 6}
    assert odds(play(state, "throw shield")) == {"token 1": 0.5, "token 2": 0.25, "token 3": 0.25}
    fight = odds(play(state, "token 1; move 50,50 90"))
    assert fight["dice skull,skull,sigil shield"] == 3 * (1 / 2) ** 2 / 6 / 3
    tags = odds(play(state, "dice skull,skull,sigil shield"))
    assert (tags["tag 30"], tags["tag XXL"]) == (4 / 40, 2 / 40)
    assert odds(play(state, "tag 30; throw shield")) == {f"token {n}": 1 / 3 for n in (1, 2, 3)}


def test_a_graze_starts_a_fight_and_a_millimetre_more_does_not():
    for x, step in ((66, "dice"), (67, "throw")):
        state = position(*PORTALS, "north footman 50,50", f"south footman {x},200")
        assert play(state, "throw shield; token 1; move 50,50 90").steps[-1].name == step


def test_a_unit_that_meets_two_enemies_at_once_picks_one_and_may_attack_either_again():
    state = position(*PORTALS, "north footman 50,50", *(f"south footman {x},200" for x in (40, 60)))
    play(state, "throw shield; token 2; move 50,50 90; strike 60,200; dice shield shield")
    assert [notation.written(act) for act in state.orders().attacks] == [
        "attack 50,188 40,200",
        "attack 50,188 60,200",
    ]


def test_when_both_die_the_active_side_draws_and_spends_first():
    state = position(*PORTALS, "north footman 50,50", "south elite 50,200")
    play(state, "throw shield; token 1; move 50,50 90; dice skull skull; tag S; tag M")
    assert (state.actor, state.bag["S"], state.bag["M"]) == (NORTH, 1, 1)
    play(state, "recruit big-hitter 50,50; tag S")
    assert (state.actor, state.turns, state.bag["S"], state.bag["M"]) == (SOUTH, 0, 1, 2)


def test_the_bag_is_refilled_when_its_last_number_is_drawn():
    state = position(*PORTALS, "north footman 50,50", "south footman 50,200")
    state.bag |= dict.fromkeys(state.kit.scores, 0) | {"44": 1}
    play(state, "throw shield; token 1; move 50,50 90; dice sigil shield; tag 44")
    assert (state.scores, sum(state.bag.values())) == ([44, 0], 40)


def test_recruits_need_a_portal_room_in_the_zone_and_a_piece_in_the_pool():
    state = play(position(*PORTALS, "north big-hitter 50,50"), "throw shield; token 3")
    spots = {"10,10": True, "100,72": True, "100,73": False, "177,40": True, "178,40": False}
    assert {spot: allows(state, f"recruit footman {spot}") for spot in spots} == spots
    assert not allows(state, "recruit big-hitter 100,50")
    state = play(position(PORTALS[1], "north footman 50,50"), "throw shield; token 3")
    assert not allows(state, "recruit footman 100,50")


def test_the_listed_recruits_are_just_those_that_are_allowed():
    state = position(*PORTALS, "north footman 20,30", "north footman 37,33", "a mummy 99,85")
    orders = play(state, "throw shield; token 1").orders()
    allowed = list(
        filter(None, (orders.recruit("footman", x, y) for y in range(81) for x in range(251)))
    )
    assert orders[-len(allowed) - 1].verb == "move"
    assert orders[-len(allowed) :: 37] == allowed[::37]


def test_a_new_mummy_crushes_what_is_beneath_and_the_active_side_wins_a_double_wipe_out():
    state = position("north footman 130,185", "south footman 125,300")
    play(state, "throw skull; raise; spin 90; steer 125,185")
    assert (state.outcome, state.scores) == (Outcome(NORTH, "goal", "portal"), [0, 0])
    assert roles(state, NORTH) == []


def test_turrets_do_not_keep_a_side_in_the_game_and_a_unit_does():
    for piece, winner in (("turret 10,360", NORTH), ("footman 10,360", None)):
        state = position(PORTALS[0], "south portal 125,330", f"south {piece}")
        play(state, "throw skull; raise; spin 90; steer 125,185")
        assert (state.outcome and state.outcome.winner) == winner


def test_three_mummies_must_move_and_one_that_is_flattened_loses_its_spin():
    state = position(*PORTALS, *(f"a mummy {x},150" for x in (30, 90, 150)))
    assert not allows(play(state, "throw skull"), "raise")
    play(state, "march; spin 0; steer 30,150; spin 90; steer 150,150")
    assert (state.turns, state.tallies, roles(state, NOBODY)) == (1, [0, 0], ["mummy"] * 2)


@pytest.mark.parametrize(
    ("aims", "left"), [((50, 130), 0), ((0, 90), 0), ((90, 90), 2), ((80, 100), 2)]
)
def test_turrets_explode_if_their_beams_meet_on_the_field(aims, left):
    state = position(*PORTALS, "north turret 10,10", "a mummy 125,147")
    play(state, "throw sigil; turret east; aim west {}; aim east {}".format(*aims))
    assert roles(state, NORTH).count("turret") == left
    assert state.tallies[NORTH] == (aims == (50, 130))


def test_a_turret_that_is_shot_first_does_not_fire_and_a_survivor_earns_tags():
    pieces = *PORTALS, "south turret 10,360 0 280", "north footman 56,100"
    state = play(position(*pieces), "throw sigil; turret west; aim west 90")
    assert (roles(state, NORTH), roles(state, SOUTH)) == (
        ["footman", "portal", "turret"],
        ["portal"],
    )
    state = play(position(*pieces), "throw sigil; turret none; tag 30")
    assert (roles(state, NORTH), state.scores) == (["portal"], [0, 30])


def test_friendly_fire_earns_nothing_and_an_occupied_site_takes_no_turret():
    state = position(*PORTALS, "south footman 225,15", "north footman 10,100")
    assert not allows(play(state, "throw sigil"), "turret east")
    play(state, "turret west; aim west 90")
    assert (state.turns, roles(state, NORTH)) == (1, ["portal", "turret"])


def test_opposite_corners_fall_in_opposite_cells_of_the_heat_map():
    columns, rows = map(len, engine().heat_grid)
    state = position("a mummy 13,13", "a mummy 237,357")
    assert list(state.occupied()) == [(0, 0), (columns - 1, rows - 1)]


def test_one_setting_changes_the_kit_and_the_engine_alike():
    settings = "values.elite-dice=4", "values.xxl-points=9", "parts.elites.count=1 per player"
    kit = engine(*settings, "parts.dice.faces.skull.sides=2", "parts.dice.faces.sigil.sides=2").kit
    assert (kit.units["elite"].dice, kit.units["elite"].most, kit.letters["XXL"]) == (4, 1, 9)
    assert kit.face_odds == (1 / 3,) * 3


def test_a_seat_holds_the_zone_of_its_name_whatever_the_order(tmp_path):
    text = (SPECS / f"{GAME}.yaml").read_text(encoding="utf-8")
    north, south = (line for line in text.splitlines(True) if ": {team:" in line)
    (tmp_path / "turned.yaml").write_text(text.replace(north + south, south + north), "utf-8")
    rules = pnp.load(tmp_path / "turned.yaml")._resolved.engine(())
    assert rules.seats == ("south", "north")
    log = play_match(rules, layouts()[0], ["greedy"] * 2, "1", log=True).log
    assert Referee(log).result()[0] == log["winners"]


@pytest.mark.parametrize(
    ("setting", "told"),
    [
        ("play.parts.elite=elite", "no part 'elite' to be the elite"),
        ("parts.elites.shape=square", "elites: the elite must be a disc"),
        ("parts.dice.faces.skull.sides=2", "dice: every side of the die must be"),
        ("play.parts.shields=wounds", "wounds: play needs shield tokens"),
        ("play.parts.track=marker", "marker: play needs a track"),
        ("play.tag-points.XXL=null", "the tag 'XXL' is neither"),
        ("values.elite-dice=0", "elite-dice"),
    ],
)
def test_a_kit_that_does_not_suit_is_refused(setting, told):
    with pytest.raises(InputError, match=told):
        engine(setting)


def test_the_report_tells_the_three_victories_apart():
    logs = []
    report = pnp.playtest(GAME, games=10, seed=1, jobs=1, log=logs.append)
    found = Counter(Referee(log).result()[2] for log in logs)
    assert len(found) > 1
    assert report["victories"] == {name: found[name] for name in ("score", "mummies", "portal")}
