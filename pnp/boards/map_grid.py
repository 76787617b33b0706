"""A board of named places, joined by links."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from pnp.boards.grid import Grid
from pnp.boards.spaces import Space
from pnp.problems import suggest
from pnp.spec.placeholders import comparable


@dataclass(frozen=True)
class MapGrid(Grid):
    """The places are the spaces of one row, in their table's order. Links make neighbours."""

    noun = "places"

    names: tuple[str, ...] = ()
    #: Pairs of positions in `names`.
    links: tuple[tuple[int, int], ...] = ()

    @property
    def directions(self) -> Collection[str]:
        return ()

    def step(self, space: Space, direction: str) -> Space:
        raise ValueError("A map has no directions.")

    @cached_property
    def neighbours(self) -> dict[Space, list[Space]]:
        linked: dict[Space, set[Space]] = {space: set() for space in self.spaces}
        for one, other in self.links:
            linked[one, 0].add((other, 0))
            linked[other, 0].add((one, 0))
        return {space: sorted(others) for space, others in linked.items()}

    def name(self, space: Space) -> str:
        return self.names[space[0]]

    def parse(self, name: str) -> Space | None:
        return self._by_name.get(comparable(name))

    def naming_hint(self, typed: str) -> str:
        return suggest(typed, self.names)

    @cached_property
    def _by_name(self) -> dict[str, Space]:
        return {comparable(name): (index, 0) for index, name in enumerate(self.names)}
