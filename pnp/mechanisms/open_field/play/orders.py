"""What unit points can buy: too many actions to list, so they are worked out on demand."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import ceil, hypot, isqrt
from random import Random
from typing import Any

from pnp.mechanisms.open_field.play.acts import ATTACK, MOVE, RECRUIT, STOP, Act, Piece
from pnp.mechanisms.open_field.play.kit import Kit
from pnp.mechanisms.open_field.rules import PORTAL
from pnp.mechanisms.open_field.sweeps import MM, TURN, Disc

#: Rims this near still touch, since a centre is rounded after each move.
TOUCH = MM // 100


class Orders(Sequence[Act]):
    """Stopping, then the attacks, the moves and the recruits."""

    def __init__(self, kit: Kit, pieces: Mapping[Disc, Piece], seat: int, points: int) -> None:
        self.kit, self.pieces, self.seat, self.points = kit, dict(pieces), seat, points
        units = [(disc, piece.seat) for disc, piece in pieces.items() if piece.role in kit.units]
        self.own = [disc for disc, owner in units if owner == seat]
        self.enemies = [disc for disc, owner in units if owner != seat]
        self.longest = ceil(hypot(kit.battlefield.width, kit.battlefield.height))

    @cached_property
    def attacks(self) -> list[Act]:
        pairs = ((own, enemy) for own in self.own for enemy in self.enemies)
        return [Act(ATTACK, piece=a, target=b) for a, b in pairs if a.is_within(b, TOUCH)]

    @cached_property
    def affordable(self) -> list[str]:
        """The kinds of unit that may be recruited, if there is room."""
        fielded = [piece.role for piece in self.pieces.values() if piece.seat == self.seat]
        return [
            role
            for role, unit in self.kit.units.items()
            if PORTAL in fielded
            and unit.value <= self.points
            and (unit.most is None or fielded.count(role) < unit.most)
        ]

    @property
    def recruitable(self) -> list[str]:
        return [role for role in self.affordable if next(self._free_runs(role), None)]

    def recruit(self, role: str, x: int, y: int) -> Act | None:
        """The act that puts a unit's centre there, in millimetres, if it fits."""
        disc, (xs, ys) = Disc.at(x, y, self.kit.units[role].diameter), self.zone(role)
        if x in xs and y in ys and not any(disc.is_within(other, 0) for other in self.pieces):
            return Act(RECRUIT, role, piece=disc)
        return None

    def zone(self, role: str) -> tuple[range, range]:
        kit = self.kit
        return kit.battlefield.centres_for(kit.armies[self.seat], kit.units[role].diameter)

    def drawn(self, random: Random) -> Act:
        """Each kind of order is as likely as another, or nearly all would be moves."""
        verbs = [STOP, *[MOVE] * bool(self.own), *[ATTACK] * bool(self.attacks)]
        kind = random.choice(verbs + self.recruitable)
        if kind == MOVE:
            return self._move(random.randrange(self._moves))
        if kind == ATTACK:
            return random.choice(self.attacks)
        if kind == STOP:
            return Act(STOP)
        runs = list(self._free_runs(kind))
        [(y, xs)] = random.choices(runs, [len(xs) for _, xs in runs])
        return self._recruit(kind, random.choice(xs), y)

    def __len__(self) -> int:
        return 1 + len(self.attacks) + self._moves + sum(len(xs) for *_, xs in self._runs)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        index = range(len(self))[index]
        if index <= len(self.attacks):
            return [Act(STOP), *self.attacks][index]
        index -= 1 + len(self.attacks)
        if index < self._moves:
            return self._move(index)
        index -= self._moves
        for role, y, xs in self._runs:
            if index < len(xs):
                return self._recruit(role, xs[index], y)
            index -= len(xs)
        raise IndexError(index)

    def __contains__(self, act: object) -> bool:
        if not isinstance(act, Act):
            return False
        if act.verb == MOVE:
            return (
                act == Act(MOVE, "", act.number, act.piece, distance=act.distance)
                and act.piece in self.own
                and act.number in range(TURN)
                and (act.distance is None or act.distance in range(1, self.longest))
            )
        if act.verb == RECRUIT and act.word in self.affordable:
            return act == self.recruit(act.word, act.piece.x // MM, act.piece.y // MM)
        return act == Act(STOP) or act in self.attacks

    @property
    def _moves(self) -> int:
        return len(self.own) * TURN * self.longest

    def _move(self, index: int) -> Act:
        index, distance = divmod(index, self.longest)
        unit, heading = divmod(index, TURN)
        return Act(MOVE, "", heading, self.own[unit], distance=distance or None)

    def _recruit(self, role: str, x: int, y: int) -> Act:
        return Act(RECRUIT, role, piece=Disc.at(x, y, self.kit.units[role].diameter))

    @cached_property
    def _runs(self) -> list[tuple[str, int, range]]:
        return [(role, *run) for role in self.affordable for run in self._free_runs(role)]

    def _free_runs(self, role: str) -> Iterator[tuple[int, range]]:
        """Row by row, the stretches of centres at which a recruit overlaps nothing."""
        (xs, ys), radius = self.zone(role), Disc.at(0, 0, self.kit.units[role].diameter).radius
        for y in ys:
            covered = []
            for other in self.pieces:
                if (room := (radius + other.radius) ** 2 - (y * MM - other.y) ** 2) > 0:
                    half = isqrt(room - 1)
                    covered.append((-((half - other.x) // MM), (other.x + half) // MM + 1))
            start = xs.start
            for first, after in [*sorted(covered), (xs.stop, xs.stop)]:
                if free := range(start, min(first, xs.stop)):
                    yield y, free
                start = max(start, after)
