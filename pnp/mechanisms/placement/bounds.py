"""What is true of a group in every layout whose pieces are placed as `place` allows."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, product

from pnp.boards.bits import members
from pnp.mechanisms.placement.bit_grid import BitGrid
from pnp.mechanisms.placement.checks import Tally
from pnp.mechanisms.placement.pieces import NOWHERE, PieceSet, PlacedPart, SiteGroup
from pnp.spec.values import Span


class Bounds:
    def __init__(self, pieces: PieceSet) -> None:
        self.pieces = pieces

    def size(self, group: SiteGroup) -> Span:
        """How few and how many sites it can have."""
        counts = {part: self._placed(part, group.types) for part in self._parts(group)}
        fixed, fewest = group.fixed.bit_count(), [count.least for count in counts.values()]
        can_share = any(self._goes_on_others(part) for part in counts)
        least = max([fixed, *fewest] if can_share else [fixed, sum(fewest)])
        most = fixed + sum(count.most for count in counts.values())
        return Span(least, min(most, self.pieces.possible(group).bit_count()))

    def total(self, tally: Tally, area: SiteGroup) -> Span:
        """How small and how large a tally can be within an area."""
        group, pieces = tally.group, self.pieces
        if tally.column is None:
            inside = self._inside(group, area)
            if (parts := self._parts(group))[1:] or group.fixed or not parts:
                return inside
            return Span(max(inside.least, self._forced(parts[0], group, area)), inside.most)
        least = most = 0
        weights = dict(tally.weights)
        for position in self._parts(group):
            part = pieces.parts[position]
            own = SiteGroup("", 0, tuple(index for index in group.types if index in part.types))
            inside = self.total(Tally(own), area)
            stock = sorted(
                weights.get(t, 0) for t in own.types for _ in range(pieces.types[t].stock)
            )
            low, high = ([0, *accumulate(order)] for order in (stock, stock[::-1]))
            least += min(low[inside.least : inside.most + 1], default=0)
            most += max(high[inside.least : inside.most + 1], default=0)
        return Span(least, most)

    def seats(self, part: PlacedPart) -> SiteGroup:
        """For a part with an `on`: that, less what its `not-on` takes away."""
        on, off = part.on or NOWHERE, part.not_on
        return SiteGroup(
            "", on.fixed & ~off.fixed, tuple(t for t in on.types if t not in off.types)
        )

    def lies_within(self, group: SiteGroup, area: SiteGroup) -> bool:
        """Whether it always does."""

        def holds(index: int) -> bool:
            position = self.pieces.part_of[index]
            part = self.pieces.parts[position]
            if index in area.types or not self.pieces.reach[position] & ~area.fixed:
                return True
            return (
                part.on is not None
                and not part.is_wall
                and self.lies_within(self.seats(part), area)
            )

        return not group.fixed & ~area.fixed and all(map(holds, group.types))

    def are_disjoint(self, one: SiteGroup, other: SiteGroup) -> bool:
        """Whether they always are."""
        pieces = self.pieces
        if not pieces.possible(one) & pieces.possible(other):
            return True
        if one.fixed or other.fixed or set(one.types) & set(other.types):
            return False
        pairs = product(self._parts(one), self._parts(other))
        return not any(a != b and self._goes_on_others(max(a, b)) for a, b in pairs)

    def _inside(self, group: SiteGroup, area: SiteGroup) -> Span:
        if self.are_disjoint(group, area):
            return Span(0, 0)
        size, possible = self.size(group), self.pieces.possible
        most = min(size.most, self.size(area).most, (possible(group) & possible(area)).bit_count())
        outside = (
            0 if self.lies_within(group, area) else (possible(group) & ~area.fixed).bit_count()
        )
        return Span(max(0, size.least - outside), most)

    def _forced(self, position: int, group: SiteGroup, area: SiteGroup) -> int:
        """How many of a part's pieces must lie in an area because its other seats run out."""
        part = self.pieces.parts[position]
        if part.on is None:
            return 0
        seats = self.seats(part)
        others = tuple(index for index in seats.types if index not in area.types)
        elsewhere = self.size(SiteGroup("", seats.fixed & ~area.fixed, others)).most
        return self.size(group).least - elsewhere

    def _parts(self, group: SiteGroup) -> list[int]:
        return sorted({self.pieces.part_of[index] for index in group.types})

    def _goes_on_others(self, position: int) -> bool:
        on = self.pieces.parts[position].on
        return on is not None and bool(on.types)

    def _placed(self, position: int, types: Sequence[int]) -> Span:
        """How many of a part's placed pieces can be of these types."""
        part, stock = self.pieces.parts[position], Counter[bool]()
        for index in part.types:
            stock[index in types] += self.pieces.types[index].stock
        return Span(max(0, part.count - stock[False]), min(part.count, stock[True]))


def most_apart(board: BitGrid, spaces: int, steps: int) -> int:
    """No more of these spaces than this can all be `steps` apart.

    They are divided into sets whose spaces are all too close together, and each set can take one.
    """
    near = board.within(steps - 1)

    def sets(order: Sequence[int]) -> int:
        left, count = spaces, 0
        for first in order:
            if left >> first & 1:
                count, candidates = count + 1, left & near[first]
                for site in order:
                    if candidates >> site & 1:
                        left &= ~(1 << site)
                        candidates &= near[site]
        return count

    def snaking(site: int) -> tuple[int, int]:
        x, y = board.space[site]
        return y, -x if y % 2 else x

    sites = list(members(spaces))
    orders = sites, sorted(sites, key=snaking), sorted(sites, key=board.space.__getitem__)
    return min(map(sets, orders))
