"""A race in progress. An action spends one die, makes one attack or ends the turn."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple, Self

from pnp.boards.bits import bits_of, members
from pnp.boards.spaces import SIDES
from pnp.engines.state import CHANCE, GOAL, Outcome, State
from pnp.mechanisms.wall_maze.play.monster_race.dice import NUMBERS, beats, throws
from pnp.mechanisms.wall_maze.play.monster_race.distances import Distances
from pnp.mechanisms.wall_maze.play.monster_race.rules import RaceRules

# What chance does.
OPEN, ROLL, BLOW, PARRY = "open", "roll", "blow", "parry"
# What players do.
DIRECT, MOVE, ADD, REMOVE, END = "direct", "move", "add", "remove", "end"
ATTACK, STRIKE_BACK, HOLD = "attack", "strike-back", "hold"

LINKED, FROM_PAD, SAVE = "linked attack", "attack from the pad", "save dice"
KINDS = {MOVE: "move", ADD: "add a wall", REMOVE: "remove a wall", ATTACK: "attack"}
KINDS |= {LINKED: LINKED, FROM_PAD: FROM_PAD, STRIKE_BACK: "strike back", SAVE: SAVE}


class Act(NamedTuple):
    verb: str
    #: The monster that acts. For END, the wall dice saved.
    who: int = 0
    #: A place, a gutter or a rival monster. For OPEN, a seat; for DIRECT, 1 if anticlockwise;
    #: for END, the movement dice saved.
    to: int = 0
    facing: str = ""
    dice: tuple[int, ...] = ()


#: Actions that differ only in `to`: a verb, `who`, a set of `to` and a facing.
Choices = tuple[str, int, int, str]


class Fight(NamedTuple):
    attacker: int
    defender: int
    dice: int
    is_reply: bool = False
    thrown: tuple[int, ...] = ()


class MonsterState(State[Act]):
    def __init__(self, rules: RaceRules, distances: Distances, walls: Sequence[int]) -> None:
        self.rules, self.distances = rules, distances
        self.walls, self.openings = bits_of(walls), rules.finder.openings(walls)
        self.reserve = max(0, rules.kit.walls - len(walls))
        monsters = rules.kit.team * len(rules.seats)
        self.places, self.facings = [rules.pad] * monsters, [""] * monsters
        #: The spaces that monsters stand on.
        self.taken = 0
        #: Each seat's saved wall dice and movement dice.
        self.saved = [(0, 0)] * len(rules.seats)
        #: Whose turn it is, which a strike back does not change.
        self.mover = 0
        #: The verb that must come next; empty while the mover has a free choice.
        self.actor, self.awaited = CHANCE, OPEN
        self.wall_dice = self.move_dice = 0
        self.has_moved = False
        #: Whether the mover has attacked after moving, and so may move no more.
        self.is_halted = False
        #: Each attacker and defender of this turn.
        self.fought: tuple[tuple[int, int], ...] = ()
        self.fight = Fight(0, 0, 0)

    def clone(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.places, twin.facings, twin.saved = self.places[:], self.facings[:], self.saved[:]
        return twin

    def seat_of(self, monster: int) -> int:
        return monster // self.rules.kit.team

    def team_places(self, seat: int) -> list[int]:
        team = self.rules.teams[seat]
        return self.places[team.start : team.stop]

    def rivals(self) -> int:
        """The spaces of the monsters that are not the mover's."""
        rivals = self.taken
        for monster in self.rules.teams[self.mover]:
            rivals &= ~(1 << self.places[monster])
        return rivals

    def engaged(self) -> list[int]:
        """The mover's monsters that have a rival within reach."""
        rules, rivals = self.rules, self.rivals()
        near = rules.finder.beside(self.openings, rivals)
        near |= bool(rivals & rules.entrances[self.mover]) << rules.pad
        return [monster for monster in rules.teams[self.mover] if near >> self.places[monster] & 1]

    def gaps(self) -> int:
        """The gutters where a wall may be added."""
        return self.rules.gutters ^ self.walls if self.reserve else 0

    def may_move(self, monster: int) -> bool:
        return self.move_dice > 0 and not self.is_halted and self.places[monster] != self.rules.out

    def stops(self, monster: int) -> int:
        place = self.places[monster]
        others = self.taken & ~(1 << place)
        return self.rules.stops(self.openings, self.seat_of(monster), place, others)

    def neighbours(self, monster: int) -> list[int]:
        """The monsters on the board within its reach, of any team."""
        near = self.rules.touching(self.openings, self.seat_of(monster), self.places[monster])
        near &= self.taken
        return [self.places.index(space) for space in members(near)] if near else []

    def faces(self, monster: int, other: int) -> bool:
        """Whether it may strike that neighbour. One on its pad faces its whole doorway."""
        place, facing = self.places[monster], self.facings[monster]
        return not facing or place + self.rules.strides[facing] == self.places[other]

    def targets(self, monster: int) -> list[int]:
        return [
            other
            for other in self.neighbours(monster)
            if self.seat_of(other) != self.seat_of(monster)
            and self.faces(monster, other)
            and (monster, other) not in self.fought
        ]

    def attack_dice(self, monster: int) -> int:
        """One, and one for each friend beside it. A pad is beside nothing."""
        if self.places[monster] == self.rules.pad:
            return 1
        team = self.rules.teams[self.seat_of(monster)]
        near = self.rules.finder.beside(self.openings, 1 << self.places[monster]) & self.taken
        return 1 + sum([near >> self.places[friend] & 1 for friend in team])

    def may_strike_back(self, defender: int, attacker: int) -> bool:
        is_exposed = self.rules.options.facing and self.places[attacker] != self.rules.pad
        return is_exposed and self.faces(defender, attacker)

    def _choices(self) -> Iterator[Choices]:
        rules = self.rules
        if self.awaited == DIRECT:
            yield DIRECT, 0, 0b11, ""
            return
        if self.awaited == STRIKE_BACK:
            yield STRIKE_BACK, self.fight.defender, 1 << self.fight.attacker, ""
            yield HOLD, 0, 1, ""
            return
        for monster in rules.teams[self.mover]:
            if self.may_move(monster):
                yield from self._moves(monster)
            yield ATTACK, monster, bits_of(self.targets(monster)), ""
        if self.wall_dice:
            yield REMOVE, 0, self.walls, ""
            yield ADD, 0, self.gaps(), ""
        walls, moves = self.savable()
        for count in range(walls + 1):
            yield END, count, (2 << moves) - 1, ""

    def _moves(self, monster: int) -> Iterator[Choices]:
        stops, board = self.stops(monster), self.rules.board
        if self.rules.options.facing:
            on_board = (stops | 1 << self.places[monster]) & board
            yield from ((MOVE, monster, on_board, side) for side in SIDES)
            stops &= ~board
        yield MOVE, monster, stops, ""

    def savable(self) -> tuple[int, int]:
        return (self.wall_dice, self.move_dice) if self.rules.options.save_dice else (0, 0)

    def legal_actions(self) -> Sequence[Act]:
        return [
            Act(verb, who, to, facing)
            for verb, who, choices, facing in self._choices()
            for to in members(choices)
        ]

    def random_action(self, random: Random) -> Act:
        groups = list(self._choices())
        [(verb, who, choices, facing)] = random.choices(groups, [g[2].bit_count() for g in groups])
        to = next(islice(members(choices), random.randrange(choices.bit_count()), None))
        return Act(verb, who, to, facing)

    def kind(self, action: Act) -> str | None:
        if action.verb == ATTACK:
            return self._attack_kind(action.who)
        is_saving = action.verb == END and (action.who or action.to)
        return SAVE if is_saving else KINDS.get(action.verb)

    def _attack_kind(self, monster: int) -> str:
        if self.places[monster] == self.rules.pad:
            return FROM_PAD
        return LINKED if self.attack_dice(monster) > 1 else ATTACK

    def kinds_on_offer(self) -> Collection[str | None]:
        if self.awaited:
            return super().kinds_on_offer()
        movers = filter(self.may_move, self.rules.teams[self.mover])
        offered = {
            MOVE: any(choices[2] for monster in movers for choices in self._moves(monster)),
            ADD: self.wall_dice and self.gaps(),
            REMOVE: self.wall_dice and self.walls,
            SAVE: any(self.savable()),
        }
        attacks = (self._attack_kind(m) for m in self.engaged() if self.targets(m))
        return {None, *attacks, *(KINDS[verb] for verb in offered if offered[verb])}

    def dice_to_throw(self) -> int:
        if self.awaited == ROLL:
            is_waiting = self.turns // len(self.order) < self.rules.waits[self.mover]
            return 0 if is_waiting else self.rules.kit.dice - sum(self.saved[self.mover])
        return self.fight.dice if self.awaited == BLOW else 1

    def chances(self) -> Sequence[tuple[Act, float]]:
        if self.awaited == OPEN:
            seats = len(self.rules.seats)
            return [(Act(OPEN, to=seat), 1 / seats) for seat in range(seats)]
        return [(Act(self.awaited, dice=dice), odds) for dice, odds in throws(self.dice_to_throw())]

    def random_chance(self, random: Random) -> Act:
        if self.awaited == OPEN:
            return Act(OPEN, to=random.randrange(len(self.rules.seats)))
        dice = random.choices(NUMBERS, k=self.dice_to_throw())
        return Act(self.awaited, dice=tuple(sorted(dice)))

    def apply(self, action: Act) -> None:
        verb, who, to, facing, dice = action
        if verb == MOVE:
            self._put(who, to, facing)
            self.move_dice -= 1
            self.has_moved = True
            if to == self.rules.out and set(self.team_places(self.mover)) == {to}:
                self.outcome = Outcome(self.mover, GOAL)
                self.turns += 1
        elif verb in (ADD, REMOVE):
            self.walls ^= 1 << to
            self.openings = self.rules.finder.moved(self.openings, (to,), ())
            self.reserve += 1 if verb == REMOVE else -1
            self.wall_dice -= 1
        elif verb == END:
            self._end_turn(saved=(who, to))
        elif verb == ROLL:
            self._take_dice(dice)
        elif verb in (OPEN, DIRECT):
            self._open(action)
        else:
            self._fight_on(action)

    def _put(self, monster: int, place: int, facing: str) -> None:
        self.taken = (self.taken & ~(1 << self.places[monster]) | 1 << place) & self.rules.board
        self.places[monster], self.facings[monster] = place, facing

    def _await(self, verb: str, actor: int = CHANCE) -> None:
        self.awaited, self.actor = verb, actor

    def _open(self, action: Act) -> None:
        ring = self.rules.clockwise
        if action.verb == OPEN:
            self.mover = action.to
            if len(ring) > 2:
                return self._await(DIRECT, self.mover)
        elif action.to:
            ring = ring[::-1]
        first = ring.index(self.mover)
        self.order = (*ring[first:], *ring[:first])
        return self._await(ROLL)

    def _take_dice(self, thrown: tuple[int, ...]) -> None:
        kit, (walls, moves) = self.rules.kit, self.saved[self.mover]
        self.wall_dice = walls + sum(number in kit.wall_numbers for number in thrown)
        self.move_dice = moves + sum(number in kit.move_numbers for number in thrown)
        self._await("", self.mover)

    def _end_turn(self, saved: tuple[int, int]) -> None:
        self.saved[self.mover] = saved
        self.turns += 1
        self.mover = self.order[self.turns % len(self.order)]
        self.wall_dice = self.move_dice = 0
        self.has_moved = self.is_halted = False
        self.fought = ()
        self._await(ROLL)

    def _fight_on(self, action: Act) -> None:
        verb, who, to, _, dice = action
        fight = self.fight
        if verb == ATTACK:
            self.fight = Fight(who, to, self.attack_dice(who))
            self.fought += ((who, to),)
            self.is_halted = self.has_moved
            self._await(BLOW)
        elif verb == STRIKE_BACK:
            self.fight = Fight(who, to, 1, is_reply=True)
            self._await(BLOW)
        elif verb == BLOW:
            self.fight = fight._replace(thrown=dice)
            self._await(PARRY)
        else:
            self._await("", self.mover)
            if verb == HOLD:
                return
            if beats(fight.thrown, dice[0]):
                self._put(fight.defender, self.rules.pad, "")
            elif not fight.is_reply and self.may_strike_back(fight.defender, fight.attacker):
                self._await(STRIKE_BACK, self.seat_of(fight.defender))

    def cost(self, seat: int) -> int:
        """How far a team still has to go among these walls, in steps."""
        return self.distances.of_team(seat, self.openings, tuple(self.team_places(seat)))

    def standings(self) -> Sequence[float]:
        """Walls come and go, so an onlooker counts the steps left on a bare board."""
        tables = enumerate(self.distances.bare)
        return [-sum(map(steps.__getitem__, self.team_places(seat))) for seat, steps in tables]

    def occupied(self) -> Iterable[tuple[int, int]]:
        return map(self.rules.finder.spaces.__getitem__, members(self.taken))
