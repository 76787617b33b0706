"""What a spec says about the walls of a maze."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import PlainValidator

from pnp.boards.maze_grid import MazeGrid
from pnp.layouts.setup import Setup
from pnp.problems import excerpt
from pnp.spec.values import GridSize, Switch, parse_grid, parse_whole, text_of, whole


@dataclass(frozen=True)
class WallCount:
    """A number of walls, or a percentage of the usable gutters."""

    number: int
    percent: bool = False

    def on(self, grid: MazeGrid) -> int:
        return len(grid.free) * self.number // 100 if self.percent else self.number


def _parse_wall_counts(value: Any) -> dict[GridSize | None, WallCount]:
    counts: dict[GridSize | None, WallCount] = {}
    for size, count in (value if isinstance(value, dict) else {"other": value}).items():
        text = text_of(count, "a number of walls, or a share such as 25%")
        share = re.fullmatch(r"(.*?) ?%", text)
        number = parse_whole(share[1], 0, 100) if share else parse_whole(text, 0, 10_000)
        counts[None if size == "other" else parse_grid(size)] = WallCount(number, bool(share))
    return counts


def _parse_detour(value: Any) -> int:
    text = text_of(value, "a percentage such as 75%")
    if not (share := re.fullmatch(r"(.*?) ?%|0", text)):
        raise ValueError(f"{excerpt(text)} is not a percentage. Write one such as 75%.")
    return parse_whole(share[1] or "0", 0, 1000)


class MazeSetup(Setup):
    """Walls placed at random on a maze board, so that every player has a way through."""

    walls: Annotated[dict[GridSize | None, WallCount], PlainValidator(_parse_wall_counts)] = {}
    """How many to place: `36`, `25%` of the gutters, or by board: `{6x6: 12, other: 25%}`."""
    allow_fewer: Switch = False
    """Whether a layout with fewer walls than that is legal too."""
    style: Literal["pillars", "scatter", "maze", "symmetric"] = "pillars"
    """How walls are drawn: one a pillar, anywhere, as a true maze, or alike from every side."""
    detour: Annotated[int, PlainValidator(_parse_detour)] = 0
    """Spreads routes evenly up to this much longer than on an empty board, such as `75%`."""
    tolerance: Annotated[int, whole(0, 10_000)] = 0
    """How many steps the seats' shortest routes may differ by in a fair layout."""
