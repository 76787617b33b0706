"""An escape in progress. A move is three actions: choosing to move, the throw, and the walk."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import permutations
from typing import Any, NamedTuple, Self

from pnp.boards.spaces import SIDES
from pnp.engines.state import CHANCE, GOAL, Outcome, State
from pnp.mechanisms.wall_maze.cave import Cave, members
from pnp.mechanisms.wall_maze.play.escape.options import CaveEscapePlay
from pnp.mechanisms.wall_maze.play.escape.outlook import Outlook

KINDS = MOVE, SHOOT, DEMOLISH, BUILD = "move", "shoot", "demolish", "build"
ORDER, ROLL, WALK = "order", "roll", "walk"


class Deed(NamedTuple):
    verb: str
    #: A side to shoot at, a gutter, a throw, the room where a walk ends, or the order of play.
    target: Any = None


CHOOSE_TO_MOVE = Deed(MOVE)


class Table:
    """What stays the same throughout one game."""

    def __init__(self, options: CaveEscapePlay, sides: Sequence[Sequence[int]], walls: int) -> None:
        self.options, self.sides = options, sides
        #: How many walls there are, on the board and in the pool.
        self.walls = walls
        side_of = {seat: side for side, seats in enumerate(sides) for seat in seats}
        self.side_of = [side_of[seat] for seat in sorted(side_of)]
        self.rivals = [[s for s in side_of if side_of[s] != own] for own in self.side_of]
        self.throws = range(1, options.die_sides + 1)
        self.outlook = Outlook(options.die_sides)

    @cached_property
    def orders(self) -> list[tuple[int, ...]]:
        """What the opening throws can settle on, all equally likely. Sides alternate."""
        side, count = self.side_of, len(self.sides)
        every = permutations(range(len(side)))
        return [
            order
            for order in every
            if len({side[seat] for seat in order[:count]}) == count
            and all(side[a] == side[b] for a, b in zip(order, order[count:], strict=False))
        ]


class EscapeState(State[Deed]):
    def __init__(self, table: Table, cave: Cave) -> None:
        self.table, self.cave = table, cave
        #: Each seat's room. A pawn that is out stays at the exit's number.
        self.pawns = [cave.board.start] * len(table.side_of)
        self.pool = table.walls - cave.walls.bit_count()
        #: For each seat, the gutters whose walls were demolished since its last turn.
        self.rubble = [0] * len(self.pawns)
        #: Whose turn it is, and the steps that they have thrown and not yet walked.
        self.mover, self.steps = 0, 0
        self.actor = CHANCE

    def clone(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.pawns, twin.rubble = self.pawns[:], self.rubble[:]
        return twin

    def chances(self) -> Sequence[tuple[Deed, float]]:
        table = self.table
        verb, results = (ROLL, table.throws) if self.order else (ORDER, table.orders)
        return [(Deed(verb, result), 1 / len(results)) for result in results]

    def lengths(self) -> Sequence[int]:
        """How many steps the mover must walk, for each throw from 1 up."""
        if self.turns or not self.table.options.slow_start:
            return self.table.throws
        return [(throw + 1) // 2 for throw in self.table.throws]

    def stops(self, steps: int) -> int:
        """The rooms where the mover could end a walk of that length."""
        pawns = self.pawns
        rivals = [pawns[seat] for seat in self.table.rivals[self.mover]]
        return self.cave.stops(pawns[self.mover], steps, rivals)

    def building_sites(self) -> int:
        if not self.pool:
            return 0
        return self.cave.building_sites(self.pawns[self.mover]) & ~self.rubble[self.mover]

    def shots(self) -> list[str]:
        """The sides that the mover may shoot at."""
        cave, room = self.cave, self.pawns[self.mover]
        if room == cave.board.start:
            return []
        if self.table.options.empty_shots:
            return list(SIDES)
        return [side for side in SIDES if cave.victims(cave.line_of_fire(room, side), self.pawns)]

    def legal_actions(self) -> Sequence[Deed]:
        if self.steps:
            return [Deed(WALK, room) for room in members(self.stops(self.steps))]
        room = self.pawns[self.mover]
        return [
            CHOOSE_TO_MOVE,
            *(Deed(SHOOT, side) for side in self.shots()),
            *(Deed(DEMOLISH, gutter) for gutter in self.cave.demolitions(room)),
            *(Deed(BUILD, gutter) for gutter in members(self.building_sites())),
        ]

    def apply(self, action: Deed) -> None:
        verb, target = action
        if verb == MOVE:
            self.actor = CHANCE
        elif verb == ORDER:
            self.order = target
            self.actor = self.mover = target[0]
        elif verb == ROLL and self.stops(steps := self.lengths()[target - 1]):
            self.actor, self.steps = self.mover, steps
        else:
            self._carry_out(verb, target)
            self._end_turn()

    def _carry_out(self, verb: str, target: Any) -> None:
        cave, room = self.cave, self.pawns[self.mover]
        if verb == WALK:
            self.pawns[self.mover] = target
            side = self.table.side_of[self.mover]
            if target == cave.board.exit and all(
                self.pawns[seat] == target for seat in self.table.sides[side]
            ):
                self.outcome = Outcome(side, GOAL)
        elif verb == SHOOT:
            self._strike(cave.line_of_fire(room, target))
        elif verb == DEMOLISH:
            self._strike(1 << cave.demolitions(room)[target])
            self.cave = cave.toggled(target)
            self.pool += 1
            self.rubble = [gutters | 1 << target for gutters in self.rubble]
        elif verb == BUILD:
            self.pool -= 1
            self.cave = cave.toggled(target)

    def _strike(self, rooms: int) -> None:
        for seat in self.cave.victims(rooms, self.pawns):
            self.pawns[seat] = self.cave.board.start

    def _end_turn(self) -> None:
        self.rubble[self.mover] = self.steps = 0
        self.turns += 1
        if self.outcome is None:
            order, place = self.order, self.order.index(self.mover) + 1
            while self.pawns[order[place % len(order)]] == self.cave.board.exit:
                place += 1
            self.mover = order[place % len(order)]
        self.actor = self.mover

    def kind(self, action: Deed) -> str | None:
        return None if action.verb == WALK else action.verb

    def kinds_on_offer(self) -> Collection[str | None]:
        return {None} if self.steps else super().kinds_on_offer()

    def standings(self) -> Sequence[float]:
        turns = self.table.outlook.ways(self.cave).turns
        return [-sum(turns[self.pawns[seat]] for seat in side) for side in self.table.sides]

    def occupied(self) -> Iterable[tuple[int, int]]:
        board = self.cave.board
        return [board.spaces[room] for room in self.pawns if room != board.exit]
