"""A placement on a map as plain text, a line for each place, which can be edited and read back."""

import re
from collections.abc import Sequence

from pnp.layouts.layout import Layout
from pnp.mechanisms.placement.pieces import stacks
from pnp.mechanisms.placement.text_map import EMPTY, PlacementTextMap, map_fault
from pnp.problems import Place, excerpt

_LINE = re.compile(r"([^|]+)\|([^|]*)\|[^|]*")


class PlaceList(PlacementTextMap):
    """After a place's pieces come its neighbours, which are only there to be read by people."""

    def draw(self, layout: Layout) -> str:
        on, grid = stacks(self.judge.state(layout)), self.grid
        cells = {
            space: "/".join(self.marks[index] for index in on.get(site, ())) or EMPTY
            for space, site in self.board.site.items()
        }
        name_width, width = max(len(grid.name(at)) for at in cells), max(map(len, cells.values()))
        lines = [
            f"   {grid.name(at):<{name_width}} | {cell:<{width}} | "
            + ", ".join(map(grid.name, grid.neighbours[at]))
            for at, cell in cells.items()
        ]
        return "\n".join([*map(str.rstrip, lines), *self._key({})])

    def _is_map_line(self, line: str) -> bool:
        return bool(_LINE.fullmatch(line)) and not line.lstrip().startswith("#")

    def _is_row(self, line: str) -> bool:
        return True

    def _read_map(self, lines: Sequence[tuple[Place, str]]) -> dict[str, dict[str, str]]:
        """A place that is not listed is empty."""
        placed: dict[str, dict[str, str]] = {part.key: {} for part in self.pieces.parts}
        listed = set()
        for place, line in lines:
            name, cell, _ = map(str.strip, line.split("|"))
            if (space := self.grid.named(name)) is None:
                message = f"There is no place {excerpt(name)}."
                raise map_fault(message, self.grid.naming_hint(name), place)
            if space in listed:
                mend = "Keep one line, and put a blank line between two layouts."
                raise map_fault(f"{self.grid.name(space)} is listed twice.", mend, place)
            listed.add(space)
            for mark in cell.replace("/", " ").split():
                if mark.strip(EMPTY):
                    self._put(placed, mark, self.grid.name(space), place, is_wall=False)
        return placed
