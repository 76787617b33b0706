"""The monsters' race: single rulings from set positions, and kits that do not suit it."""

from functools import cache
from random import Random

import pytest

import pnp
from pnp.engines.bots import new_bot
from pnp.engines.engine import Transcript
from pnp.mechanisms.wall_maze.play.monster_race import notation
from pnp.mechanisms.wall_maze.play.monster_race.dice import odds_of_beating
from pnp.mechanisms.wall_maze.play.monster_race.state import DIRECT, MOVE, OPEN, Act, MonsterState
from pnp.problems import InputError

MOVES, WALLS = "roll 3 4 5 6", "roll 1 1 2 2"
FACING, SAVING = ("directional-combat",), ("dice-saving",)


@cache
def engine(variants=(), players=2, **settings):
    return pnp.load("labyrintus", players=players, settings=settings)._resolved.engine(variants)


def position(north="", south="", walls="", race=None):
    """Each team as `7,1 out 8,3/east`, from monster 1 on. The rest wait on the pad."""
    race = race or engine()
    rules = race.rules
    state = MonsterState(rules, race.distances, [rules.grid.wall_by_name[w] for w in walls.split()])
    for team, written in zip(rules.teams, (north, south), strict=False):
        for monster, text in zip(team, written.split(), strict=False):
            at, _, facing = text.partition("/")
            space = () if at == "out" else tuple(map(int, at.split(",")))
            place = rules.finder.counted_from_one.index(space) if space else rules.out
            state._put(monster, place, facing)
    return state


def play(state, script):
    """Lines between `;`. They are north's until one begins with `south `, and so on."""
    seat, lines = "north", []
    for line in map(str.strip, script.split(";")):
        if line.split()[0] in state.rules.seats:
            seat, line = line.split(" ", 1)
        lines.append((seat, line))
    return notation.replay(state, Transcript(lines, {}))


def case(script, last_is_legal, **setting):
    return pytest.param(setting, script, last_is_legal, id=script[-40:])


DUEL = {"north": "5,5", "south": "6,5"}
CASES = [
    # Steps
    case(f"{MOVES}; move 1 7,1 7,2 7,3 7,4", True),
    case(f"{MOVES}; move 1 7,1 7,2 7,3 7,4 7,5", False),
    case(f"{MOVES}; move 1 7,1 8,2", False),
    case(f"{MOVES}; move 1 7,1 7,2 7,3", False, walls="d1-d2"),
    case(f"{MOVES}; move 2 7,1 7,2 7,3", False, north="7,2"),
    case(f"{MOVES}; move 1 1,6", False, north="14,5"),
    case("roll 1 1 1 3; move 1 7,1; move 1 7,2", False),
    # Doorways
    case(f"{MOVES}; move 1 7,14", False),
    case(f"{MOVES}; move 1 7,1 out", False),
    case(f"{MOVES}; move 1 7,12 7,13 7,14 out", True, north="7,11"),
    case(f"{MOVES}; move 1 7,11 7,12 7,13 7,14 out", False, north="7,10"),
    case(f"{MOVES}; move 1 7,14", False, north="out"),
    case(f"{MOVES}; move 1 8,1 8,2", True, south="7,1"),
    case(f"{MOVES}; move 1 8,1", False, south="7,1"),
    case(f"{MOVES}; move 1 8,1", True, north="7,1"),
    case(f"{MOVES}; move 1 1,7", False, north="2,7 1,8"),
    # Walls
    case(f"{WALLS}; add c1-d1; add d1-e1; add d1-d2", True),
    case(f"{WALLS}; add c1-d1; add c1-d1", False),
    case(f"{WALLS}; remove c1-d1", False),
    case(f"{MOVES}; add c1-d1", False),
    # Attacks
    case(f"{MOVES}; attack 1 south:1 4 4; move 1 5,6", True, **DUEL),
    case(f"{MOVES}; attack 1 south:1 4 4; move 1 6,5", False, **DUEL),
    case(f"{MOVES}; attack 1 south:1 5 4; move 1 6,5", True, **DUEL),
    case(f"{MOVES}; attack 1 south:1 4 4; attack 1 south:1 4 4", False, **DUEL),
    case(f"{MOVES}; move 2 7,1; attack 1 south:1 1 4; move 2 7,2", False, **DUEL),
    case("roll 1 3 3 3; move 2 7,1; attack 1 south:1 1 4; add a1-a2", True, **DUEL),
    case(f"{MOVES}; attack 1 south:1 4 4", False, north="6,5", south="7,5", walls="c3-d3"),
    case(f"{MOVES}; attack 1 north:2 4,4 4", False, north="5,5 6,5"),
    case(f"{MOVES}; attack 1 south:1 1,2,3 4", True, north="5,5 5,6 4,5", south="6,5"),
    case(f"{MOVES}; attack 1 south:1 1 4", True, north="5,5 4,5 6,6", south="6,5", walls="b3-c3"),
    # Pads
    case(f"{MOVES}; attack 1 south:1 1 4; attack 2 south:1 1 4", True, south="7,1"),
    case(f"{MOVES}; attack 1 south:1 1,2 4", False, south="7,1"),
    case(f"{MOVES}; attack 1 south:1 1 4", True, north="7,1", south="7,2"),
    case(f"{MOVES}; attack 1 south:1 1 4", False, south="7,2"),
    case(f"{MOVES}; attack 1 south:1 1 4", False, south="7,14"),
    case(f"{MOVES}; attack 1 south:1 6 1", False, north="7,14"),
    case(f"{MOVES}; attack 1 south:1 6 1", False, north="7,1", south="out"),
    # The end, and variants that were not agreed
    case(f"{MOVES}; move 4 out; move 4 out", False, north="out out out 7,14"),
    case(f"{MOVES}; save move", False),
    case(f"{MOVES}; attack 1 south:1 1 4; south strike-back 1 north:1 6 1", False, **DUEL),
]
HELD = f"{MOVES}; attack 1 south:1 1 4; south strike-back 1 north:1"
EYE_TO_EYE = {"north": "5,5/east", "south": "6,5/west", "variants": FACING}
KEPT = f"roll 1 3 3 3; save wall move; south {MOVES}; north roll"
CASES += [
    case(f"{HELD} 6 1; north move 1 7,1 face south", True, **EYE_TO_EYE),
    case(f"{HELD} 1 6; north strike-back 1 south:1 6 1", False, **EYE_TO_EYE),
    case(f"{HELD} 6 1", False, **EYE_TO_EYE | {"south": "6,5/north"}),
    case(f"{HELD} 6 1", False, south="7,1/north", variants=FACING),
    case(f"{HELD} 6,6 1", False, **EYE_TO_EYE | {"south": "6,5/west 6,6/west"}),
    case(f"{MOVES}; attack 1 south:1 1 4", False, **EYE_TO_EYE | {"north": "5,5/west"}),
    case(f"{MOVES}; move 1 face west", True, **EYE_TO_EYE),
    case(f"{MOVES}; move 1 5,6", False, **EYE_TO_EYE),
    case(f"{KEPT} 3 3; add a1-a2; move 1 7,1; move 1 7,2; move 1 7,3", True, variants=SAVING),
    case(f"{KEPT} 3 3 3 3", False, variants=SAVING),
    case("roll 1 3 3 3; add a1-a2; save wall", False, variants=SAVING),
]


@pytest.mark.parametrize(("setting", "script", "last_is_legal"), CASES)
def test_a_ruling_allows_or_forbids_the_last_action(setting, script, last_is_legal):
    where = {key: value for key, value in setting.items() if key != "variants"}
    state = position(**where, race=engine(setting.get("variants", ())))
    if last_is_legal:
        play(state, script)
    else:
        with pytest.raises(ValueError, match=f"^Action {script.count(';') + 1},"):
            play(state, script)


def test_the_last_monster_out_wins_though_rivals_wait_outside_its_exit():
    state = play(position("out out 8,13 7,14"), f"{MOVES}; move 4 out")
    assert state.outcome is None
    state = play(position("out out out 7,14"), f"{MOVES}; move 4 out")
    assert (state.outcome.winner, state.outcome.ending) == (0, "goal")


def test_a_wall_is_added_only_from_the_reserve():
    race = engine()
    full = " ".join(race.rules.grid.wall_names[:46])
    play(position(walls=full), f"{WALLS}; remove a1-b1; add f7-g7")
    with pytest.raises(ValueError, match="Action 2"):
        play(position(walls=full), f"{WALLS}; add f7-g7")


def test_one_die_from_the_pad_reaches_the_twenty_spaces_within_four_steps():
    moves = [a for a in play(position(), MOVES).legal_actions() if (a.verb, a.who) == (MOVE, 0)]
    assert len(moves) == 8 + 6 + 4 + 2


def test_the_opener_chooses_which_way_play_goes():
    for anticlockwise, seats in enumerate(["east south west north", "east north west south"]):
        state = position(race=engine(players=4))
        state.apply(Act(OPEN, to=2))
        assert state.actor == 2
        state.apply(Act(DIRECT, to=anticlockwise))
        assert [state.rules.seats[seat] for seat in state.order] == seats.split()


def test_the_odds_of_a_blow():
    assert [odds_of_beating(1), odds_of_beating(2)] == pytest.approx([15 / 36, 125 / 216])


def test_a_log_is_written_in_the_fixed_notation():
    lines = [
        "roll 1 3 5 6",
        "add c3-d3",
        "move 3 7,14 out",
        "move 2 7,1 7,2",
        "attack 2 south:1 2,5 4",
    ]
    setting = {"north": "8,2", "south": "7,3"}
    state, actions = position(**setting), []
    state._put(2, state.rules.finder.counted_from_one.index((7, 13)), "")
    fresh, apply = state.clone(), state.apply
    state.apply = lambda action: (actions.append(action), apply(action))
    play(state, ";".join(lines))
    written = notation.write(fresh, actions)
    assert written.actions == [["north", line] for line in lines]
    assert written.opening == {"opener": "north", "direction": "clockwise"}


def turn_of(bot, state):
    """The verbs of north's actions, up to the end of its turn or a throw of the dice."""
    choose, verbs = new_bot(bot, engine(), Random(1)), []
    while state.actor == 0 and not state.outcome:
        state.apply(action := choose(state))
        verbs.append(action.verb)
    return verbs


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bot_breaks_out_to_win_and_attacks_a_rival_about_to_leave(bot):
    state = play(position("out out out 7,12", walls="c7-d7 d6-d7 d7-e7"), "roll 1 3 3 3")
    assert (turn_of(bot, state), state.outcome.winner) == (["remove", "move"], 0)
    assert turn_of(bot, play(position(south="out out out 7,2"), MOVES))[-1] == "attack"


def test_search_walks_through_a_gutter_and_then_walls_it_against_a_rival():
    corridor = "c1-d1 d1-e1 c2-d2 d2-e2"
    state = play(position("out out out 7,2", "11,5 12,5 11,6 12,6", corridor), "roll 1 3 3 3")
    state.move_dice = 1
    assert turn_of("search", state) == ["move", "add", "end"]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"parts.dice.count": 11}, "11 action dice"),
        ({"play.dice-part": "dyce"}, "Did you mean 'dice'?"),
        ({"play.dice-part": "walls"}, "need a face named 'move'"),
        ({"play.monster-part": "walls"}, "'4 per player'"),
        ({"values.steps": 0}, "1 to 50"),
        ({"values.steps": 1, "parts.board.room-spaces": 1}, "No monster could enter"),
    ],
)
def test_a_kit_that_does_not_suit_the_race_is_refused(settings, said):
    with pytest.raises(InputError) as refusal:
        engine(**settings)
    [problem] = refusal.value.problems
    assert said in problem.text and problem.place


def test_a_maze_with_a_start_is_refused(write):
    spec = write("g.yaml", "extends: cavern-conundrum\nplay: null")
    with pytest.raises(InputError, match="from door to door"):
        pnp.playtest(pnp.load(spec, settings={"play.engine": "monster-race"}))
