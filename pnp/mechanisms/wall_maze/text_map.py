"""A maze as ASCII art, and the same art read back after someone has edited it."""

import re
from itertools import groupby
from typing import Any

from pnp.boards.spaces import Space, edge_name, space_name
from pnp.layouts.layout import Entry, Layout
from pnp.layouts.mechanism import TextMap
from pnp.layouts.wall_parser import is_wall_list
from pnp.mechanisms.wall_maze.goals import Escape, Goal
from pnp.problems import InputError, Place, Problem

PITCH = 4

_TOP_LINE = re.compile(r"\s*\+[^+]{3}\+")
_ROOM_LINE = re.compile(r"\s*[0-9]|.*\|")
_PLAYERS = re.compile(r"\b([0-9]{1,2}) players?\b")
_HORIZONTAL, _VERTICAL = set("-_=#–—"), set("|#!Il")


class RimGaps(frozenset[str]):
    """Where a map's outer wall is open, each as `d1-north`."""


class MazeTextMap(TextMap):
    def __init__(self, goal: Goal) -> None:
        self.goal, self.grid = goal, goal.grid

    def draw(self, layout: Layout) -> str:
        grid, walls = self.grid, set(layout.fields["walls"])
        columns, rows = grid.size
        marks = {grid.start: "S", grid.exit: "X"}

        def rim(side: str, room: Space, solid: str) -> str:
            return side[0].upper().center(len(solid)) if grid.doors.get(side) == room else solid

        def horizontal(x: int, y: int) -> str:
            if y in (0, rows):
                return rim("south", (x, y - 1), "---") if y else rim("north", (x, 0), "---")
            return "---" if edge_name(((x, y - 1), (x, y))) in walls else "   "

        def vertical(x: int, y: int) -> str:
            if x in (0, columns):
                return rim("east", (x - 1, y), "|") if x else rim("west", (0, y), "|")
            return "|" if edge_name(((x - 1, y), (x, y))) in walls else " "

        lines = ["     " + "   ".join(grid.column_names)]
        for y in range(rows + 1):
            lines.append("   +" + "".join(horizontal(x, y) + "+" for x in range(columns)))
            if y < rows:
                rooms = (f"{vertical(x, y)} {marks.get((x, y), ' ')} " for x in range(columns))
                lines.append(f"{y + 1:>2} {''.join(rooms)}{vertical(columns, y)}")
        return "\n".join(lines)

    def explain(self, layout: Layout, *, in_full: bool) -> list[str]:
        routes, shared = layout.proof.get("routes", []), isinstance(self.goal, Escape)
        if not in_full:
            lengths = (("" if shared else f"{r['seat']} ") + str(r["steps"]) for r in routes)
            return [f"Steps: {', '.join(lengths)}"]
        span = self.grid.room_spaces
        lines = []
        for route in routes:
            rooms = (space_name(((x - 1) // span, (y - 1) // span)) for x, y in route["path"])
            way = " ".join(room for room, _ in groupby(rooms))
            ending = f" (demolish {route['demolish']})" if "demolish" in route else ""
            said = f"{route['steps']} steps: {way}{ending}" if route["steps"] else "no route"
            lines.append(said.capitalize() if shared else f"{route['seat']:<6} {said}")
        if len(layout.problems) > 1 and (remove := layout.proof.get("remove")):
            lines.append(f"Fewest walls to remove for everyone: {', '.join(remove)}")
        return lines

    def read(self, text: str, name: str) -> list[Entry]:
        if is_wall_list(text):
            return [Entry({"walls": text}, Place(name))]
        return read_maps(text, name)


def read_maps(text: str, name: str) -> list[Entry]:
    """Every map in the text. Of the lines around one, only 'N players' above it counts."""
    lines = text.expandtabs().replace("\u00a0", " ").split("\n")
    entries = []
    heading: dict[str, Any] = {}
    top = 0
    while top < len(lines):
        if not _TOP_LINE.match(lines[top]):
            if players := _PLAYERS.search(lines[top]):
                heading = {"players": players[1]}
            top += 1
            continue
        end = top + 1
        while end + 1 < len(lines) and _ROOM_LINE.match(lines[end]) and "+" in lines[end + 1]:
            end += 2
        fields = _read_map(lines[top:end], name, top + 1)
        entries.append(Entry(heading | fields, Place(name, top + 1, 1)))
        heading, top = {}, end
    return entries


def _read_map(lines: list[str], name: str, first_line: int) -> dict[str, Any]:
    left, right = lines[0].index("+"), lines[0].rindex("+")
    columns, rows = (right - left) // PITCH, len(lines) // 2
    if not (1 <= columns <= 26 and 1 <= rows <= 26):
        mend = "A map alternates lines of '+' corners with numbered lines of rooms."
        place = Place(name, first_line, 1)
        raise InputError(Problem("map", "This map is incomplete.", mend, place))
    lines = [line.ljust(right + 1) for line in lines]
    for offset, line in enumerate(lines):
        if (column := _misplaced(line, left, left + columns * PITCH, offset % 2 == 0)) is not None:
            fault = f"{line[column]!r} does not belong in this column"
            hint = "'|' goes under a '+', '---' between two"
            mend = f"Type over the map rather than inserting: {hint}."
            place = Place(name, first_line + offset, column + 1)
            raise InputError(Problem("map", f"The map is out of line here: {fault}.", mend, place))

    def horizontal(x: int, y: int) -> bool:
        return not _HORIZONTAL.isdisjoint(lines[2 * y][left + PITCH * x + 1 :][: PITCH - 1])

    def vertical(x: int, y: int) -> bool:
        return lines[2 * y + 1][left + PITCH * x] in _VERTICAL

    walls, gaps = [], []
    for y in range(rows):
        for x in range(columns):
            if x + 1 < columns and vertical(x + 1, y):
                walls.append(edge_name(((x, y), (x + 1, y))))
            if y + 1 < rows and horizontal(x, y + 1):
                walls.append(edge_name(((x, y), (x, y + 1))))
            open_rim = {
                "north": y == 0 and not horizontal(x, 0),
                "south": y == rows - 1 and not horizontal(x, rows),
                "west": x == 0 and not vertical(0, y),
                "east": x == columns - 1 and not vertical(columns, y),
            }
            gaps += [f"{space_name((x, y))}-{side}" for side, gap in open_rim.items() if gap]
    return {"walls": walls, "board": [columns, rows], "gaps": RimGaps(gaps)}


def _misplaced(line: str, left: int, right: int, has_corners: bool) -> int | None:
    """The first column that holds a character which is not allowed there."""
    for column, character in enumerate(line):
        on_post = left <= column <= right and (column - left) % PITCH == 0
        on_rim = column in (left, right)
        if has_corners and on_post:
            fits = character == "+" or (not on_rim and character in "-| ")
        elif has_corners:
            is_wall_or_door = character in _HORIZONTAL or character in "NSns"
            fits = character == " " or (left < column < right and is_wall_or_door)
        elif on_post:
            fits = character == " " or character in _VERTICAL or (on_rim and character in "EWew")
        else:
            fits = character not in _VERTICAL and character not in _HORIZONTAL
        if not fits:
            return column
    return None
