"""Replays a logged game of Labyrintus by the rulebook, and shares no code with pnp.

Spaces are (column, row) from 1, as in the log. A foul raises AssertionError.
"""

from collections import Counter
from dataclasses import dataclass

STEP = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}
ACROSS = {"north": "south", "south": "north", "east": "west", "west": "east"}
CLOCKWISE = ["north", "east", "south", "west"]
PAD, OUT = "pad", "out"


@dataclass
class Table:
    """What the players agreed on. The board is square, with an odd number of rooms a side."""

    players: int = 2
    rooms: int = 7
    span: int = 2
    steps: int = 4
    team: int = 4
    dice: int = 4
    walls: int = 46
    wall_faces: tuple = (1, 2)
    move_faces: tuple = (3, 4, 5, 6)
    saving: bool = False
    facing: bool = False
    late_start: bool = False


class Referee:
    def __init__(self, table, walls):
        self.table, self.walls = table, set(walls)
        self.seats = ["north", "south", "east", "west"][: table.players]
        self.at = {(seat, n + 1): PAD for seat in self.seats for n in range(table.team)}
        self.looks, self.kept = {}, {}
        self.side = side = table.rooms * table.span
        middle = [table.rooms // 2 * table.span + n + 1 for n in range(table.span)]
        self.door = {
            "north": {(n, 1) for n in middle},
            "south": {(n, side) for n in middle},
            "west": {(1, n) for n in middle},
            "east": {(side, n) for n in middle},
        }
        self.turn = self.winner = self.may_reply = None
        #: How often the rarer rules came up.
        self.seen = Counter()

    def room(self, space):
        column, row = ((n - 1) // self.table.span for n in space)
        return f"{chr(ord('a') + column)}{row + 1}"

    def joined(self, here, there):
        if {here, there} & {PAD, OUT} or not all(1 <= n <= self.side for n in there):
            return False
        is_next = abs(here[0] - there[0]) + abs(here[1] - there[1]) == 1
        return is_next and "-".join(map(self.room, sorted([here, there]))) not in self.walls

    def looks_at(self, monster, other):
        (x, y), (across, down) = self.at[monster], STEP[self.looks[monster]]
        return (x + across, y + down) == self.at[other]

    def roll(self, seat, *thrown):
        kept = self.kept.pop(seat, [])
        is_early = self.seen["roll"] <= 8 * len(self.seats)
        sits_out = self.table.late_start and is_early and ACROSS[seat] not in self.seats
        assert len(thrown) + len(kept) == (0 if sits_out else self.table.dice)
        meaning = dict.fromkeys(self.table.wall_faces, "wall")
        meaning |= dict.fromkeys(self.table.move_faces, "move")
        self.hand = Counter([*kept, *map(meaning.get, numbers(thrown))])
        self.turn, self.moved, self.halted, self.pairs = seat, False, False, set()

    def spend(self, die):
        assert self.hand[die] > 0
        self.hand[die] -= 1

    def add(self, seat, wall):
        self.spend("wall")
        (a, b), (c, d) = ((ord(room[0]) - ord("a") + 1, int(room[1:])) for room in wall.split("-"))
        assert (c - a, d - b) in [(0, 1), (1, 0)]
        assert all(1 <= n <= self.table.rooms for n in (a, b, c, d))
        assert wall not in self.walls and len(self.walls) < self.table.walls
        self.walls.add(wall)

    def remove(self, seat, wall):
        self.spend("wall")
        assert wall in self.walls
        self.walls.remove(wall)

    def move(self, seat, number, *path):
        self.spend("move")
        monster = seat, int(number)
        here = self.at.pop(monster)
        assert not self.halted and here != OUT
        if self.table.facing and path[-1] != OUT:
            *path, word, self.looks[monster] = path
            assert word == "face" and self.looks[monster] in STEP
        assert len(path) <= self.table.steps
        for text in path:
            there = OUT if text == OUT else tuple(map(int, text.split(",")))
            if there == OUT:
                assert here in self.door[ACROSS[seat]]
            else:
                assert there in self.door[seat] if here == PAD else self.joined(here, there)
                assert there not in self.at.values()
            here = there
        self.at[monster], self.moved = here, True
        assert not any(door <= set(self.at.values()) for door in self.door.values())
        if all(at == OUT for (owner, _), at in self.at.items() if owner == seat):
            self.winner = seat

    def attack(self, seat, number, target, blow, parry):
        attacker, defender = (seat, int(number)), named(target)
        assert defender[0] != seat and (attacker, defender) not in self.pairs
        self.pairs.add((attacker, defender))
        self.halted = self.moved
        here = self.at[attacker]
        if here == PAD:
            assert self.at[defender] in self.door[seat]
            self.seen["from the pad"] += 1
        else:
            assert self.joined(here, self.at[defender])
            assert not self.table.facing or self.looks_at(attacker, defender)
        friends = sum(self.joined(here, at) for (owner, _), at in self.at.items() if owner == seat)
        self.seen["linked"] += bool(friends)
        held = self.fight(defender, blow, parry, 1 + friends)
        if held and self.table.facing and here != PAD and self.looks_at(defender, attacker):
            self.may_reply = defender, attacker

    def fight(self, defender, blow, parry, dice):
        """Whether the defender held."""
        thrown, [defence] = numbers(blow.split(",")), numbers([parry])
        assert len(thrown) == dice
        if max(thrown) > defence:
            self.at[defender] = PAD
        return max(thrown) <= defence

    def save(self, seat, *dice):
        assert self.table.saving
        for die in dice:
            self.spend(die)
        self.kept[seat], self.turn = dice, None


def numbers(words):
    assert set(words) <= set("123456")
    return [int(word) for word in words]


def named(text):
    seat, number = text.split(":")
    return seat, int(number)


def replay(log, table):
    """The referee at the end of a log, whose `winner` is a seat or None."""
    referee = Referee(table, log["layout"]["walls"])
    ring = [seat for seat in CLOCKWISE if seat in referee.seats]
    ring = {"clockwise": ring, "anticlockwise": ring[::-1]}[log["direction"]]
    due = ring.index(log["opener"])
    for seat, text in log["actions"]:
        assert referee.winner is None
        verb, *words = text.split()
        reply, referee.may_reply = referee.may_reply, None
        referee.seen[verb] += 1
        if verb == "strike-back":
            assert reply == ((seat, int(words[0])), named(words[1]))
            referee.fight(reply[1], *words[2:], dice=1)
            continue
        if verb == "roll":
            assert seat == ring[due % len(ring)]
            due += 1
        else:
            assert seat == referee.turn and verb in ("add", "remove", "move", "attack", "save")
        getattr(referee, verb)(seat, *words)
    return referee
