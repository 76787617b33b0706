"""Refuses requests that counting shows no maze can meet."""

from pnp.mechanisms.wall_maze.goals import Goal
from pnp.problems import Problem, RefusedError
from pnp.spec.values import Span


def check_possible(goal: Goal, walls: int, steps: Span | None, tolerance: int) -> None:
    most = len(goal.grid.free) - goal.fewest_open()
    if walls > most:
        reason = f"with more than {most}, too few gutters stay open for the routes"
        raise _impossible(
            f"No layout of {walls} walls is solvable: {reason}.", "Lower setup.walls."
        )
    empty = goal.open_board_steps()
    if not tolerance and len({count % 2 for count in empty}) > 1 and goal.stride() == 2:
        reason = "one route always takes an odd number of steps, and the other an even number"
        raise _impossible(
            f"No layout is fair: {reason}.", "Allow a --tolerance of 1, or move a door."
        )
    if not steps:
        return
    if steps.most < max(empty):
        message = f"No route is that short: an empty board takes {max(empty)} steps."
        raise _impossible(message, "Raise --steps.")
    if steps.least > (spaces := goal.finder.area) + goal.extra_steps:
        message = f"No route is that long: the board has only {spaces} spaces."
        raise _impossible(message, "Lower --steps.")
    exact = steps.least
    for count in empty:
        if exact == steps.most and (exact - count) % goal.stride():
            reason = f"it takes {count} on an empty board, and walls add steps in pairs"
            mend = f"Use --steps {exact - 1}-{exact + 1}."
            raise _impossible(f"A route cannot take exactly {exact} steps: {reason}.", mend)


def _impossible(message: str, mend: str) -> RefusedError:
    return RefusedError(Problem("impossible", message, mend))
