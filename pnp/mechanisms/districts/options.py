"""What a spec says about a deployment in districts."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pnp.boards.square_grid import SquareGrid
from pnp.layouts.mechanism import Mechanism, Setup, SetupContext
from pnp.mechanisms.districts.bitboard import AVATARS, DISTRICT, INNER, OUTER, STONES
from pnp.problems import InputError, Problem, counted
from pnp.spec.values import whole

_LONGEST_SIDE = 15


class DistrictsSetup(Setup):
    """A host with stones faces guests; defenders start in the inner region, attackers the outer."""

    stones_per_guest: Annotated[int, whole(0, 100)] = 5
    """How many stones the host gets for each guest."""
    style: Literal["either", "attack", "defence"] = "either"
    """The host's role in new layouts; with either, it is drawn at random for each."""
    draw_after: Annotated[int, whole(2, 1000)] = 50
    """The game is drawn after this many turns in a row, of both sides, without a removal."""
    turn_limit: Annotated[int, whole(1, 50)] = 6
    """A layout is solvable if each side can win within this many turns, counting both sides'."""
    effort: Annotated[int, whole(1, 1_000_000)] = 40_000
    """How many actions the search for one side's win may try before it says unproven."""

    def bind(self, context: SetupContext) -> Mechanism:
        from pnp.mechanisms.districts.mechanism import Districts

        key, grid = context.board(SquareGrid, "grid-board")
        if problems := [*_board_faults(grid, key, context), *self._game_faults(context)]:
            raise InputError(*problems)
        return Districts(self, grid, context)

    def _game_faults(self, context: SetupContext) -> Iterator[Problem]:
        if context.players < 2:
            message = "A districts setup needs a host and at least one guest."
            yield context.fault(message, "Give 2 players or more.", "players")
        for name in (STONES, AVATARS):
            if name not in context.parts:
                message = f"A districts setup needs a part called '{name}'."
                yield context.fault(message, "Add one.", "parts")


def _board_faults(grid: SquareGrid, key: str, context: SetupContext) -> Iterator[Problem]:
    def fault(option: str, message: str, mend: str) -> Problem:
        return context.fault(f"{key}: {message}", mend, "parts", key, option)

    if grid.blocks != (DISTRICT, DISTRICT):
        message = f"a district is {DISTRICT} squares each way."
        yield fault("blocks", message, f"Write 'blocks: {DISTRICT}x{DISTRICT}'.")
    if max(grid.size) > _LONGEST_SIDE:
        message = "a board of districts this large is over the limit."
        yield fault("squares", message, f"Give {_LONGEST_SIDE} squares a side or fewer.")
    for name in (INNER, OUTER):
        if not grid.region(name):
            mend = f"Add a region called '{name}', with its squares."
            yield fault("regions", f"there is no {name} region for a side to start in.", mend)
    inner, outer = set(grid.region(INNER)), set(grid.region(OUTER))
    if inner and outer and (spare := grid.size.columns * grid.size.rows - len(inner | outer)):
        message = f"the {INNER} and {OUTER} regions leave out {counted(spare, 'square')}."
        yield fault("regions", message, "Put every square of the board in one of them.")
    if inner & outer:
        message = f"the {INNER} and {OUTER} regions overlap."
        yield fault("regions", message, "Put each square in only one of them.")
