"""The options that make a board of hexes or squares into a map, and their checks."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import Annotated, Self

from pydantic import ValidationError, model_validator
from pydantic_core import InitErrorDetails

from pnp.boards.grid import Grid
from pnp.boards.letter_rows import read_letter_rows
from pnp.boards.routes import read_river, read_road, space_named
from pnp.boards.spaces import Space
from pnp.parts.landscape.legend import BoardRiver, BoardRoad, Legend, PlaceNames, Terrain
from pnp.parts.landscape.map_key import MapKey
from pnp.parts.landscape.ways import listed
from pnp.parts.part import Board
from pnp.parts.unused_options import Unused, unused_if
from pnp.spec.tree import KeyPath

#: The letter for clear ground, which needs no entry in the legend.
CLEAR = "."


class Landscape(Board):
    terrain: str = ""
    """A line for each row, with a letter of the `legend` for each space. A dot is clear ground."""
    legend: Legend = {}
    """What each letter of `terrain` stands for, as in {w: woods}. Each is a region for setups."""
    roads: Annotated[tuple[BoardRoad, ...], listed("through")] = ()
    """Roads, tracks, railways and canals, which run from space to space."""
    rivers: Annotated[tuple[BoardRiver, ...], listed("along")] = ()
    """Rivers and streams, which run along the sides of spaces."""
    labels: PlaceNames = {}
    """Place names, by the spaces that they belong to, as in {c4: Millbrook}."""
    key: MapKey | None = None
    """Where to print a sample of each terrain, road and river, with its name and note."""

    @property
    def bare_grid(self) -> Grid:
        """The spaces, without regions."""
        raise NotImplementedError

    @cached_property
    def letters(self) -> dict[Space, str]:
        """Each space's terrain; empty if the board has none."""
        if not self.terrain:
            return {}
        return read_letter_rows(self.bare_grid, self.terrain, self.whole_legend)

    @property
    def whole_legend(self) -> dict[str, Terrain]:
        return self.legend if CLEAR in self.legend else {CLEAR: Terrain(), **self.legend}

    @property
    def terrain_regions(self) -> dict[str, list[Space]]:
        """The spaces of each terrain, by its name or else its type."""
        names = {
            letter: "-".join((entry.name or entry.type).lower().split())
            for letter, entry in self.whole_legend.items()
        }
        regions: dict[str, list[Space]] = {}
        for space, letter in self.letters.items():
            regions.setdefault(names[letter], []).append(space)
        return regions

    @property
    def ways(self) -> list[BoardRoad | BoardRiver]:
        return [*self.roads, *self.rivers]

    @property
    def has_landscape(self) -> bool:
        return bool(self.terrain or self.roads or self.rivers or self.labels)

    def unused(self) -> Unused:
        unused = super().unused() | unused_if(not self.terrain, "legend", "without 'terrain'")
        ways: dict[str, tuple[BoardRoad | BoardRiver, ...]]
        ways = {"roads": self.roads, "rivers": self.rivers}
        for option, items in ways.items():
            for index, way in enumerate(items):
                name, note = f"{option}.{index}.name", f"{option}.{index}.note"
                unused |= unused_if(not way.name, note, "without a 'name'")
                unused |= unused_if(not self.key, f"{name} {note}", "without a 'key'")
        notes = " ".join(f"legend.{letter}.note" for letter in self.legend)
        is_empty = not (self.terrain or any(way.name for way in self.ways))
        reason = "without 'terrain', or a road or river that has a 'name'"
        return (
            unused
            | unused_if(not self.key, notes, "without a 'key'")
            | unused_if(is_empty, "key", reason)
        )

    @model_validator(mode="after")
    def _lies_on_the_board(self) -> Self:
        faults: list[InitErrorDetails] = []
        for path, read in self._readings() if self.has_landscape or self.legend else ():
            try:
                read()
            except ValueError as error:
                ctx = {"error": error}
                faults.append({"type": "value_error", "loc": path, "input": "", "ctx": ctx})
        if faults:  # a ValueError would be placed at the whole part
            raise ValidationError.from_exception_data(type(self).__name__, faults)
        return self

    def _readings(self) -> Iterator[tuple[KeyPath, Callable[[], object]]]:
        grid = self.bare_grid
        for letter in self.legend:
            yield ("legend", letter), partial(_check_letter, letter)
        yield ("terrain",), lambda: self.letters
        for index, road in enumerate(self.roads):
            yield ("roads", index), partial(read_road, grid, road.through)
        for index, river in enumerate(self.rivers):
            yield ("rivers", index), partial(read_river, grid, river.along)
        for name in self.labels:
            yield ("labels", name), partial(space_named, grid, name)


def _check_letter(letter: str) -> None:
    if len(letter) != 1 or letter.isspace():
        raise ValueError("A legend is keyed by single letters. Write, for example, 'w: woods'.")
