"""The one model of a board that has spaces, whatever their shape."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from pnp.boards.spaces import (
    SIDES,
    Edge,
    Space,
    column_letters,
    edge_between,
    parse_far_space,
    parse_space,
    space_name,
)
from pnp.problems import excerpt
from pnp.spec.values import GridSize, text_of


@dataclass(frozen=True)
class Grid(ABC):
    """Spaces in lettered columns and numbered rows. A subclass says which are neighbours."""

    #: What messages call the spaces.
    noun: ClassVar[str]

    size: GridSize
    #: Named sets of spaces.
    regions: Mapping[str, Sequence[Space]] = field(default_factory=dict, kw_only=True, hash=False)

    @property
    @abstractmethod
    def directions(self) -> Collection[str]:
        """The compass points at which a space has sides."""

    @abstractmethod
    def step(self, space: Space, direction: str) -> Space:
        """The next space in a direction. It may be off the board."""

    def centre(self, space: Space) -> tuple[float, float]:
        """In widths of a space, from the centre of a1."""
        return space

    def axial(self, space: Space) -> Space:
        """Coordinates in which a step in one direction is always the same offset."""
        return space

    @cached_property
    def spaces(self) -> list[Space]:
        """In reading order, from a1."""
        every = ((x, y) for y in range(self.size.rows) for x in range(self.size.columns))
        return list(filter(self.holds, every))

    def holds(self, space: Space) -> bool:
        return 0 <= space[0] < self.size.columns and 0 <= space[1] < self.size.rows

    @cached_property
    def neighbours(self) -> dict[Space, list[Space]]:
        """The spaces that share a side with each space, in the order of `directions`."""
        return {
            space: [near for way in self.directions if self.holds(near := self.step(space, way))]
            for space in self.spaces
        }

    @cached_property
    def edges(self) -> list[Edge]:
        """Each pair of neighbours once, in reading order. Stored codes depend on this order."""
        return [
            edge_between(space, near)
            for space in self.spaces
            for near in sorted(self.neighbours[space], key=lambda at: at[::-1])
            if near[::-1] > space[::-1]
        ]

    def ray(self, space: Space, direction: str) -> Iterator[Space]:
        """The spaces in a straight line from this one to the rim, without this one."""
        while self.holds(space := self.step(space, direction)):
            yield space

    def region(self, name: str) -> Sequence[Space]:
        """Empty if the board has no such region."""
        return self.regions.get(name, ())

    def name(self, space: Space) -> str:
        return space_name(space)

    def parse(self, name: str) -> Space | None:
        """The space that a name would stand for, on the board or not."""
        return parse_space(name) or (parse_far_space(name) if self.size.columns > 26 else None)

    def naming_hint(self, typed: str) -> str:
        """A mend for a name that is none of this board's."""
        return f"Spaces run from {self.name_range}."

    def named(self, name: str) -> Space | None:
        """None unless the board has a space of that name."""
        space = self.parse(name)
        return space if space and self.holds(space) else None

    @property
    def name_range(self) -> str:
        """Such as 'a1 to g7'."""
        return f"{self.name(self.spaces[0])} to {self.name(self.spaces[-1])}"

    def area(self, text: str) -> list[Space]:
        """Read spaces and blocks of them, as in `e5` or `a1:c3 g7:i9`. Raises ValueError."""
        found: list[Space] = []
        for item in text_of(text, f"{self.noun} such as e5 or a1:c3").replace(",", " ").split():
            if not (block := self._block([self.parse(name) for name in item.split(":", 1)])):
                mend = f"{self.noun.capitalize()} run from {self.name_range}."
                raise ValueError(f"{excerpt(item)} is not on the board. {mend}")
            found += block
        return list(dict.fromkeys(found))

    @property
    def column_names(self) -> list[str]:
        return list(map(column_letters, range(self.size.columns)))

    @property
    def row_names(self) -> list[str]:
        return [str(row + 1) for row in range(self.size.rows)]

    def coordinates(self, *sides: str) -> Iterator[tuple[str, Space, str]]:
        """Each label along one side or two facing ones: its text, its space and its side."""
        columns, rows = self.size
        for at, name in enumerate(self.row_names if SIDES[sides[0]][0] else self.column_names):
            ends = {"north": (at, 0), "south": (at, rows - 1), "west": (0, at)}
            yield from ((name, ends.get(side, (columns - 1, at)), side) for side in sides)

    def _block(self, corners: Sequence[Space | None]) -> list[Space]:
        """The spaces between two corners; none if a corner is outside the columns and rows."""
        one, other = corners[0], corners[-1]
        if not (one and other and Grid.holds(self, one) and Grid.holds(self, other)):
            return []
        (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
        block = ((x, y) for y in range(top, bottom + 1) for x in range(left, right + 1))
        return list(filter(self.holds, block))
