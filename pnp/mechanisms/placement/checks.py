"""The rules of `require`, as checks that the judge and the generator both run.

A rule becomes several checks where it can, such as one for each row, so that the generator
reruns only those that a move affects.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from pnp.boards.bits import bits_of, members
from pnp.mechanisms.placement.bit_grid import BitGrid, Ways, clusters
from pnp.mechanisms.placement.pieces import SiteGroup, State
from pnp.problems import counted
from pnp.spec.tree import KeyPath
from pnp.spec.values import Span

#: How badly a check is broken, 0 if it holds; and the sites at fault.
Breach = tuple[int, int]


class Tally(NamedTuple):
    """What a `count` counts: a group's spaces, or the sum of a column over its pieces."""

    group: SiteGroup
    column: str | None = None
    #: With a column, each type of piece and its number there.
    weights: tuple[tuple[int, int], ...] = ()

    def within(self, sites: int, state: State) -> int:
        if self.column is None:
            return (self.group.sites(state) & sites).bit_count()
        total = 0
        for index, weight in self.weights:
            if inside := state[index] & sites:
                total += weight * inside.bit_count()
        return total

    def __str__(self) -> str:
        name = self.group.name
        return f"the sum of {self.column} on {name}" if self.column else f"the number of {name}"


@dataclass(frozen=True, eq=False)
class Check(ABC):
    """One test of a state."""

    #: The kind of the problem when it is broken.
    kind: ClassVar[str]

    board: BitGrid
    #: The rule's key in the spec.
    path: KeyPath
    group: SiteGroup

    @abstractmethod
    def breach(self, state: State) -> Breach: ...

    @abstractmethod
    def demand(self) -> str:
        """What must hold, as a clause."""

    def found(self, state: State) -> str:
        """What holds instead, to follow the demand."""
        return ""

    @property
    def types(self) -> set[int]:
        """The types of piece whose moves can change the result."""
        groups = (value for value in vars(self).values() if isinstance(value, SiteGroup))
        return {index for group in groups for index in group.types}


@dataclass(frozen=True, eq=False)
class NotNeighbours(Check):
    """The commonest `apart` rule, which is tested without a loop over the pieces."""

    kind = "apart"

    @cached_property
    def _forward(self) -> Ways:
        return [way for way in self.board.ways if way[1] > 0]

    def breach(self, state: State) -> Breach:
        own, pairs, sites = self.group.sites(state), 0, 0
        for starts, shift in self._forward:
            if ends := (own & starts) << shift & own:
                pairs += ends.bit_count()
                sites |= ends | ends >> shift
        return pairs, sites

    def demand(self) -> str:
        return f"no two of {self.group.name} may be neighbours"


@dataclass(frozen=True, eq=False)
class Apart(Check):
    """With no `other`, the group's own spaces keep apart."""

    kind = "apart"

    steps: int
    other: SiteGroup | None = None

    def breach(self, state: State) -> Breach:
        own, near = self.group.sites(state), self.board.within(self.steps - 1)
        others = own if self.other is None else self.other.sites(state)
        pairs = sites = 0
        for site in members(own):
            others &= ~((self.other is None) << site)
            if close := near[site] & others:
                pairs += close.bit_count()
                sites |= close | 1 << site
        return pairs, sites

    def demand(self) -> str:
        whence = f"from {self.other.name}" if self.other else "apart"
        return f"{self.group.name} must be at least {counted(self.steps, 'step')} {whence}"


@dataclass(frozen=True, eq=False)
class Near(Check):
    """Each of the group has one of `other` close by, on another space."""

    kind = "near"

    steps: int
    other: SiteGroup

    def breach(self, state: State) -> Breach:
        near, others, lonely = self.board.within(self.steps), self.other.sites(state), 0
        for site in members(self.group.sites(state)):
            if not near[site] & others & ~(1 << site):
                lonely |= 1 << site
        return lonely.bit_count(), lonely

    def demand(self) -> str:
        within = counted(self.steps, "step")
        return f"each of {self.group.name} must have one of {self.other.name} within {within}"


@dataclass(frozen=True, eq=False)
class Total(Check):
    """A tally of the group within an area is in range."""

    kind = "total"

    tally: Tally
    area: SiteGroup
    wanted: Span

    def breach(self, state: State) -> Breach:
        area, (least, most) = self.area.sites(state), self.wanted
        total = self.tally.within(area, state)
        if total > most:
            return total - most, area & self.group.sites(state) or area
        return (least - total, area) if total < least else (0, 0)

    def demand(self) -> str:
        return f"{self.tally} in {self.area.name} must be {range_text(self.wanted)}"

    def found(self, state: State) -> str:
        return f", not {self.tally.within(self.area.sites(state), state)}"


@dataclass(frozen=True, eq=False)
class Clusters(Check):
    """Each joined set of the group has a size in range."""

    kind = "clusters"

    size: Span

    def breach(self, state: State) -> Breach:
        (least, most), amount, sites = self.size, 0, 0
        for cluster in clusters(self.group.sites(state), self.board.ways):
            size = cluster.bit_count()
            if size > most:
                amount, sites = amount + size - most, sites | cluster
            elif size < least:
                # A cluster is mended by growing it or by clearing it away, whichever is nearer.
                # Far from its size, only a cost for each cluster draws the scraps together.
                amount, sites = amount + min(size, least - size) + (least > 8), sites | cluster
        return amount, sites

    def demand(self) -> str:
        return f"each cluster of {self.group.name} must have a size of {range_text(self.size)}"


@dataclass(frozen=True, eq=False)
class Symmetry(Check):
    """A turn or a mirror leaves the group's sites unchanged."""

    kind = "symmetry"

    name: str
    images: Mapping[int, int]

    def breach(self, state: State) -> Breach:
        own, images = self.group.sites(state), self.images
        unmatched = own ^ bits_of(map(images.__getitem__, members(own)))
        return unmatched.bit_count() // 2, unmatched

    def demand(self) -> str:
        return f"a {self.name} must leave {self.group.name} unchanged"


@dataclass(frozen=True, eq=False)
class NotOn(Check):
    """A `not-on` that names a later part, and so cannot be met while this one is dealt."""

    kind = "place"

    other: SiteGroup

    def breach(self, state: State) -> Breach:
        others = self.other.sites(state)
        sites = self.group.sites(state) & (others | self.board.gutters_beside(others))
        return sites.bit_count(), sites

    def demand(self) -> str:
        return f"{self.group.name} may not go on {self.other.name}"


def range_text(span: Span) -> str:
    return str(span.least) if span.least == span.most else f"{span.least} to {span.most}"
