"""Whole games of the monsters' race, replayed by a referee that shares no code with it."""

import pytest
from monster_referee import Table, replay

import pnp

SMALL = {
    "parts.board.rooms": "3x3",
    "setup.walls": 4,
    "parts.walls.count": 6,
    "play.stop-after": 150,
}
NARROW = {"parts.board.rooms": "5x5", "parts.board.room-spaces": 1, "setup.walls": 10}
ODD_DICE = {
    "values.steps": 3,
    "parts.dice.count": 5,
    "parts.dice.faces.wall.numbers": "6",
    "parts.dice.faces.move.numbers": "2-5",
    "parts.monsters.count": "2 per player",
}
ODD_TABLE = Table(steps=3, dice=5, wall_faces=(6,), move_faces=(2, 3, 4, 5), team=2)
BOTH = ("dice-saving", "directional-combat")


def logs(table, bots, games, settings=None, variants=()):
    game, played = pnp.load("labyrintus", players=table.players, settings=settings or {}), []
    pnp.playtest(game, games=games, seed=1, jobs=1, bots=bots, variants=variants, log=played.append)
    return played


@pytest.mark.parametrize(
    ("table", "bots", "settings", "variants", "shown"),
    [
        (Table(), ["greedy", "search"], {}, (), "linked"),
        (Table(3), "greedy", {}, (), "linked"),
        (Table(3, late_start=True), "greedy", {}, ("late-start",), "add"),
        (Table(4, late_start=True), "greedy", {}, ("late-start",), "linked"),
        (Table(saving=True), ["search", "greedy"], {}, BOTH[:1], "save"),
        (Table(facing=True), ["search", "greedy"], {}, BOTH[1:], "strike-back"),
        (Table(4, rooms=3, walls=6), "random", SMALL, (), "from the pad"),
        (Table(4, rooms=3, walls=6, saving=True, facing=True), "random", SMALL, BOTH, "save"),
        (Table(rooms=5, span=1), "greedy", NARROW, (), "move"),
        (ODD_TABLE, "greedy", ODD_DICE, (), "add"),
    ],
)
def test_the_referee_agrees_with_every_game(table, bots, settings, variants, shown):
    seen = 0
    for log in logs(table, bots, 2, settings, variants):
        referee = replay(log, table)
        seen += referee.seen[shown]
        expected = ([referee.winner], "goal") if referee.winner else ([], "unfinished")
        assert (log["winners"], log["ending"]) == expected
        assert referee.winner or bots == "random"
    assert seen


def test_the_referee_refuses_a_game_played_by_other_numbers():
    [log] = logs(Table(), "greedy", 1)
    for other in (Table(steps=3), Table(dice=5), Table(wall_faces=(1,))):
        with pytest.raises(AssertionError):
            replay(log, other)


def test_greedy_beats_random_from_either_seat():
    for bots, winner in ((["greedy", "random"], "north"), (["random", "greedy"], "south")):
        assert [log["winners"] for log in logs(Table(), bots, 4)] == [[winner]] * 4
