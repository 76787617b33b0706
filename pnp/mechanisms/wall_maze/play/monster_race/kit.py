"""Reads the race's numbers from the parts, and refuses a kit that it cannot be played with."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pnp.boards.maze_grid import MazeGrid
from pnp.layouts.setup import Component, PieceValues, SetupContext, setup_fault
from pnp.mechanisms.wall_maze.play.monster_race.options import MonsterRacePlay
from pnp.problems import InputError, excerpt, suggest

#: Every throw is listed with its odds, and ten dice already have 3,003.
MOST_DICE = 10
LARGEST_TEAM = 20


class Kit(NamedTuple):
    #: Monsters for each player.
    team: int
    dice: int
    move_numbers: frozenset[int]
    wall_numbers: frozenset[int]
    #: On the board and in the reserve together.
    walls: int


def read_kit(options: MonsterRacePlay, context: SetupContext, grid: MazeGrid) -> Kit:
    if grid.start:
        board, _ = context.board(MazeGrid, "maze-board")
        message = "The monsters' race runs from door to door, and this maze has a start."
        raise _fault(message, "Give it 'doors', or choose another engine.", "parts", board)
    if grid.room_spaces == options.steps == 1:
        message = "No monster could enter: one step would leave it filling the doorway."
        raise _fault(message, "Give 2 steps or more, or larger rooms.", "play", "steps")
    team = _team(options.monster_part, context)
    key = options.dice_part
    dice = _part(key, "dice-part", context)
    if not (faces := dice.faces) or "move" not in faces:
        message = f"The action dice, '{key}', need a face named 'move'."
        raise _fault(message, "Give a die 'faces: {move: {numbers: 3-6}}'.", "parts", key)
    if not 1 <= (count := len(_pieces(dice))) <= MOST_DICE:
        message = f"Bots cannot play with {count} action dice."
        raise _fault(message, f"Give 1 to {MOST_DICE}.", "parts", key, "count")
    walls = sum(len(_pieces(part)) for part in context.parts.values() if part.kind == "wall")
    return Kit(team, count, frozenset(faces["move"]), frozenset(faces.get("wall", ())), walls)


def _team(key: str, context: SetupContext) -> int:
    owned = Counter(piece.seat for piece in _pieces(_part(key, "monster-part", context)))
    team, *others = {owned[seat] for seat in context.seats}
    if others or not 1 <= team <= LARGEST_TEAM:
        message = f"Every player needs a team of the same size, of 1 to {LARGEST_TEAM} monsters."
        raise _fault(message, "Give a count such as '4 per player'.", "parts", key, "count")
    return team


def _part(key: str, option: str, context: SetupContext) -> Component:
    if key not in context.parts:
        message = f"play.{option}: there is no part {excerpt(key)}."
        raise _fault(message, suggest(key, context.parts), "play", option)
    return context.parts[key]


def _pieces(part: Component) -> Sequence[PieceValues]:
    return part.pieces() if part.pieces else ()


def _fault(message: str, mend: str, *path: str) -> InputError:
    return InputError(setup_fault(message, mend, *path))
