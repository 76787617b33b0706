"""What a spec says about a race over rising columns."""

from collections.abc import Iterator
from typing import Annotated, Literal, Protocol, runtime_checkable

from pnp.boards.spaces import space_name
from pnp.boards.square_grid import SquareGrid
from pnp.layouts.mechanism import Mechanism, Setup, SetupContext
from pnp.problems import InputError, Problem
from pnp.spec.values import whole

#: One digit a column. Codes are counted in this base, so it may never change.
HIGHEST_BASE = 9
LONGEST_SIDE = 12
#: The board's region, if it has one, that marks where the cubes start.
CORNERS = "corners"


@runtime_checkable
class _Track(Protocol):
    lines: str | None

    @property
    def numbers(self) -> range: ...


class HeightsSetup(Setup):
    """Two cubes race between opposite corners of a grid board, over columns that rise in lines."""

    style: Literal["rough", "flat"] = "rough"
    """Whether new layouts are rough ground, or the flat start."""
    roughness: Annotated[int, whole(1, HIGHEST_BASE)] = 2
    """The greatest height at which a column of rough ground may start."""
    ceiling: Annotated[int, whole(1, 99)] = 19
    """The height at which a column stops its lines from rising."""
    rounds: Annotated[int, whole(1, 99)] = 20
    """How many rounds, of one turn each, a game may last."""
    turns: Annotated[int, whole(1, 100)] | None = None
    """How many turns in all a cube may need to reach its goal; by default, two a step."""
    effort: Annotated[int, whole(1, 200_000)] = 20_000
    """How many positions to try for each cube before calling a layout unproven."""

    def bind(self, context: SetupContext) -> Mechanism:
        from pnp.mechanisms.heights.mechanism import Race

        key, grid = context.board(SquareGrid, "grid-board")
        problems = [*self._faults(context), *_board_faults(grid, key, context)]
        problems += self._track_faults(context)
        if problems:
            raise InputError(*problems)
        return Race(self, grid.size, context)

    def _faults(self, context: SetupContext) -> Iterator[Problem]:
        if context.players != 2:
            yield context.fault("A race between two corners is for two.", "Write 2.", "players")
        if self.roughness > self.ceiling:
            message = f"Ground of height {self.roughness} is over the ceiling of {self.ceiling}."
            mend = "Lower it, or raise the ceiling."
            yield context.fault(message, mend, "setup", "roughness")
        if self.turns and self.turns > 2 * self.rounds:
            message = f"{self.turns} turns are more than {self.rounds} rounds hold."
            mend = f"Give {2 * self.rounds} or fewer."
            yield context.fault(message, mend, "setup", "turns")
        if self.style == "flat" and self.cards > 1:
            message = f"There is only one flat start, so {self.cards} cards cannot differ."
            mend = "Set setup.cards to 1, or the style to rough."
            yield context.fault(message, mend, "setup", "style")

    def _track_faults(self, context: SetupContext) -> Iterator[Problem]:
        tracks = {key: part for key, part in context.parts.items() if isinstance(part, _Track)}
        others = {key: track for key, track in tracks.items() if not track.lines}
        for key, track in tracks.items():
            if track.lines and not (0 in track.numbers and self.ceiling in track.numbers):
                message = f"{key}: a line can rise {self.ceiling} times, which these cannot show."
                mend = f"Make them run from 0 to {self.ceiling}."
                yield context.fault(message, mend, "parts", key)
        if len(others) == len(tracks):
            message = "The kit has no tracks to count how often each line has risen."
            mend = "Add a part of kind 'track' whose 'lines' names the board."
            yield context.fault(message, mend, "parts")
        if not others:
            message = "The kit has no track to count the rounds."
            mend = f"Add a part of kind 'track' with 'to: {self.rounds}'."
            yield context.fault(message, mend, "parts")
        elif not any(self.rounds in track.numbers for track in others.values()):
            message = f"No track can count to round {self.rounds}."
            mend = f"Make one run to {self.rounds}."
            yield context.fault(message, mend, "parts", [*others][-1], "to")


def _board_faults(grid: SquareGrid, key: str, context: SetupContext) -> Iterator[Problem]:
    last = grid.size.columns - 1, grid.size.rows - 1
    if max(grid.size) > LONGEST_SIDE:
        message = f"A board of {grid.size} is over the limit for a heights setup."
        mend = f"Keep each side to {LONGEST_SIDE} or fewer."
        yield context.fault(message, mend, "parts", key, "squares")
    elif sorted(grid.region(CORNERS)) not in ([], [(0, 0), last]):
        message = f"The cubes start on a1 and {space_name(last)}, and the board marks others."
        mend = f"Set parts.{key}.regions.{CORNERS}.squares to 'a1 {space_name(last)}'."
        yield context.fault(message, mend, "parts", key, "regions", CORNERS, "squares")
