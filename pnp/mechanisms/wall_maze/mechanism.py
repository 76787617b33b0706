"""Binds a wall-maze setup to its board."""

from dataclasses import replace

from pnp.boards.maze_grid import MazeGrid
from pnp.layouts.mechanism import Mechanism
from pnp.layouts.needs import Needs
from pnp.layouts.setup import SetupContext, setup_fault
from pnp.mechanisms.wall_maze.generator import MazeGenerator
from pnp.mechanisms.wall_maze.goals import Crossing, Escape
from pnp.mechanisms.wall_maze.judge import MazeJudge
from pnp.mechanisms.wall_maze.options import MazeSetup
from pnp.mechanisms.wall_maze.text_map import MazeTextMap
from pnp.origins import Origin
from pnp.problems import InputError
from pnp.spec.values import Span


def bind(setup: MazeSetup, context: SetupContext) -> Mechanism:
    key, grid = context.board(MazeGrid, "maze-board")
    count = setup.walls.get(grid.size) or setup.walls.get(None)
    walls = count.on(grid) if count else min(len(grid.pillars), len(grid.free))
    start, end = grid.start, grid.exit
    goal = Escape(grid, start, end) if start and end else Crossing(grid, context.seats)
    problems = [replace(problem, origin=Origin(("parts", key))) for problem in goal.faults()]
    if walls > len(grid.free):
        message = f"{walls} walls do not fit: the board has {len(grid.free)} usable gutters."
        problems.append(setup_fault(message, "Use fewer walls or more rooms.", "setup", "walls"))
    if problems:
        raise InputError(*problems)
    judge = MazeJudge(setup, goal, walls, context)
    generator, all_walls = MazeGenerator(judge, setup), walls + len(grid.fixed)
    each, odd = divmod(walls, context.players)
    facts = {
        "walls-each": Span(each, each + bool(odd)),
        "walls": walls,
        "exit-walls": len(grid.fixed),
        "all-walls": all_walls,
        "gutters": len(grid.edges),
        "shortest": min(goal.open_board_steps()),
        "tolerance": setup.tolerance,
    }
    return Mechanism(judge, generator, MazeTextMap(goal), Needs({"wall": all_walls}), facts)
