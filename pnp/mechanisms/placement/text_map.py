"""A placement in plain ASCII, which can be edited and read back.

A row is read as a list of cells, so edits need not keep the columns in line.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, count, groupby
from textwrap import wrap

from pnp.boards.spaces import Edge, Space, edge_name
from pnp.layouts.layout import Entry, Layout
from pnp.layouts.mechanism import TextMap
from pnp.mechanisms.placement.judge import PlacementJudge
from pnp.mechanisms.placement.pieces import stacks
from pnp.problems import InputError, Place, Problem, counted, excerpt

EMPTY = "."
_REGION_MARKS = "*~^%&@$"
_ROW = re.compile(r"\s*([0-9]{1,2}) *\|(.*)\|\s*")
_WALL_LINE = re.compile(r"\s*\+(.*)\+\s*")
_PLAYERS = re.compile(r": layout .*?\b([0-9]) players?\b")
_TOKEN = re.compile(r"\|[^\s|]*|[^\s|]+")
_KEY_WIDTH = 78
_WHOLE_MAP = "Keep every row that 'pnp layout' draws, in order, between its two bars."


class PlacementTextMap(TextMap):
    def __init__(self, judge: PlacementJudge) -> None:
        self.judge, self.pieces, self.board = judge, judge.pieces, judge.board
        self.grid, self.is_maze = judge.board.grid, bool(judge.board.gutters)

    @cached_property
    def marks(self) -> list[str]:
        """For each type of piece, a short word that no other has."""
        types = self.pieces.types
        alike = {part.types[0] for part in self.pieces.parts if not part.types[1:]}
        names = [piece.part if i in alike else piece.name for i, piece in enumerate(types)]
        words = [re.sub("[^A-Z0-9]", "", unicodedata.normalize("NFKD", n).upper()) for n in names]
        marks: dict[int, str] = {}
        # Short names, such as numbers, get first choice, so that they can stand for themselves.
        for index in sorted(range(len(types)), key=lambda index: len(words[index]) > 2):
            word = words[index] or "X"
            choices = [word] if len(word) <= 2 or word.isdigit() else [word[0]]
            choices += [word[0] + letter for letter in word[1:] if not word.isdigit()]
            prefix = re.sub("[^A-Z]", "", types[index].part.upper())[:1] or "X"
            numbered = (f"{prefix}{number}" for number in count(1))
            options = chain(choices, [prefix + word[:2]], numbered)
            marks[index] = next(mark for mark in options if mark not in marks.values())
        return [marks[index] for index in range(len(types))]

    @cached_property
    def lines(self) -> list[list[Space]]:
        """The spaces on each line of the map. A row of flat-topped hexes takes two lines."""
        ordered = sorted(self.grid.spaces, key=self._height)
        return [list(spaces) for _, spaces in groupby(ordered, key=self._height)]

    def draw(self, layout: Layout) -> str:
        on = stacks(self.judge.state(layout))
        regions = dict(zip(self.grid.regions, _REGION_MARKS, strict=False))
        cells = dict.fromkeys(self.grid.spaces, EMPTY)
        cells |= {at: mark for name, mark in regions.items() for at in self.grid.region(name)}
        for space, site in self.board.site.items():
            cells[space] = "/".join(self.marks[i] for i in on.get(site, ())) or cells[space]
        walls = {edge: on[site][0] for site, edge in self.board.edge.items() if site in on}
        width = max(map(len, [*cells.values(), *self.grid.column_names]))
        rows = self._maze(cells, walls, width) if self.is_maze else self._open(cells, width)
        return "\n".join([*rows, *self._key(regions)])

    def explain(self, layout: Layout, *, in_full: bool) -> list[str]:
        lines = []
        for name, routes in groupby(layout.proof.get("routes", ()), key=lambda r: r["route"]):
            if not in_full:
                lengths = ", ".join(f"{route['steps']} from {route['from']}" for route in routes)
                lines.append(f"Moves for {name}: {lengths}")
                continue
            for route in (route for route in routes if route["path"]):
                # A place's name may have spaces in it.
                path = (", " if self.board.is_map else " ").join(route["path"])
                lines.append(f"{name}, {counted(route['steps'], 'move')}: {path}")
        return lines

    def read(self, text: str, name: str) -> list[Entry]:
        """Every map in the text. Of the lines around one, only its heading's players count."""
        entries: list[Entry] = []
        heading: dict[str, str] = {}
        numbered = enumerate(text.split("\n"), 1)
        for is_map, block in groupby(numbered, key=lambda line: self._is_map_line(line[1])):
            lines = [(Place(name, number, 1), line) for number, line in block]
            if is_map and any(self._is_row(line) for _, line in lines):
                entries.append(Entry({**heading, "pieces": self._read_map(lines)}, lines[0][0]))
                heading = {}
            elif found := [players for _, line in lines for players in _PLAYERS.findall(line)]:
                heading = {"players": found[-1]}
        return entries

    def _height(self, space: Space) -> float:
        return round(self.grid.centre(space)[1], 3)

    def _is_map_line(self, line: str) -> bool:
        return bool(_ROW.fullmatch(line) or _WALL_LINE.fullmatch(line))

    def _is_row(self, line: str) -> bool:
        return bool(_ROW.fullmatch(line))

    def _open(self, cells: Mapping[Space, str], width: int) -> Iterator[str]:
        is_shifted = any(self.grid.centre(at)[0] == at[0] + 0.5 for at in self.grid.spaces)
        pitch = width + 1 + (is_shifted and (width + 1) % 2)

        def start(space: Space) -> int:
            return round(pitch * (self.grid.centre(space)[0] if is_shifted else space[0]))

        length = max(map(start, self.grid.spaces)) + width
        yield (
            "     " + "".join(n.center(width).ljust(pitch) for n in self.grid.column_names)
        ).rstrip()
        for spaces in self.lines:
            text = ""
            for space in spaces:
                text = text.ljust(start(space)) + cells[space].center(width)
            yield f"{spaces[0][1] + 1:>2} | {text.ljust(length)} |"

    def _maze(
        self, cells: Mapping[Space, str], walls: Mapping[Edge, int], width: int
    ) -> Iterator[str]:
        """The first type of wall is a plain line; any other has its mark in the line."""
        marks = {index: self.marks[index] for index in self.pieces.walls.types[1:]}
        (columns, rows), extra = self.grid.size, max(map(len, marks.values()), default=0)

        def flat(x: int, y: int) -> str:
            wall, length = walls.get(((x, y - 1), (x, y))), width + 2 + extra
            if wall is None:
                return ("-" if y in (0, rows) else " ") * length
            return marks.get(wall, "").center(length, "-")

        def upright(x: int, y: int) -> str:
            wall = walls.get(((x - 1, y), (x, y)))
            text = ("" if x else "|") if wall is None else "|" + marks.get(wall, "")
            return text.ljust(extra + 2)

        yield (
            "   "
            + "".join(" " * (extra + 2) + n.center(width) + " " for n in self.grid.column_names)
        ).rstrip()
        for y in range(rows + 1):
            yield "   +" + "".join(flat(x, y) + "+" for x in range(columns))
            if y < rows:
                rooms = (upright(x, y) + cells[x, y].center(width) + " " for x in range(columns))
                yield f"{y + 1:>2} {''.join(rooms)}|"

    def _key(self, regions: Mapping[str, str]) -> list[str]:
        entries = []
        for part in self.pieces.parts:
            for index in part.types:
                name, mark = self.pieces.types[index].name, self.marks[index]
                if self.pieces.walls.types[:1] == (index,):
                    mark = "|"
                if not part.types[1:]:
                    entries.append(f"{mark}={part.key}")
                elif mark != name:
                    entries.append(f"{mark}={name}")
        entries += [f"{mark}={name}" for name, mark in regions.items()]
        return [f"   {line}" for line in wrap("  ".join(entries), _KEY_WIDTH)]

    def _read_map(self, lines: Sequence[tuple[Place, str]]) -> dict[str, dict[str, str]]:
        placed: dict[str, dict[str, str]] = {part.key: {} for part in self.pieces.parts}
        row = 0
        for place, line in lines:
            if found := _ROW.fullmatch(line):
                if row >= len(self.lines) or int(found[1]) != self.lines[row][0][1] + 1:
                    raise map_fault(f"Row {found[1]} is out of place.", _WHOLE_MAP, place)
                for mark, site, is_wall in self._read_row(found[2], self.lines[row], place):
                    self._put(placed, mark, site, place, is_wall=is_wall)
                row += 1
            elif self.is_maze and 0 < row < len(self.lines):
                for mark, site in self._read_walls(line.strip()[1:-1].split("+"), row, place):
                    self._put(placed, mark, site, place, is_wall=True)
        if row < len(self.lines):
            raise map_fault("This map is incomplete.", _WHOLE_MAP, lines[0][0])
        return placed

    def _put(
        self,
        placed: dict[str, dict[str, str]],
        mark: str,
        site: str,
        place: Place,
        *,
        is_wall: bool,
    ) -> None:
        types, walls = self._marked, self.pieces.walls.types
        index = types.get(mark.upper()) if mark else next(iter(walls), None)
        if index is None or (index in walls) != is_wall:
            known = [m for m, other in types.items() if (other in walls) == is_wall]
            what = f"{excerpt(mark)} cannot go at {site}" if mark else f"No wall can go at {site}"
            raise map_fault(f"{what}.", f"The marks are: {' '.join(known) or 'none'}.", place)
        piece = self.pieces.types[index]
        if site in placed[piece.part]:
            raise map_fault(f"{site} has two of {piece.part}.", "Keep one.", place)
        placed[piece.part][site] = piece.name

    @cached_property
    def _marked(self) -> dict[str, int]:
        return {mark: index for index, mark in enumerate(self.marks)}

    def _read_row(
        self, text: str, spaces: Sequence[Space], place: Place
    ) -> Iterator[tuple[str, str, bool]]:
        """Each mark, its site, and whether that is a gutter."""
        cells: list[str] = []
        wall_marks = {self.marks[index] for index in self.pieces.walls.types}
        for token in _TOKEN.findall(text):
            if token[0] == "|":
                mark = token[1:] if token[1:].upper() in wall_marks else ""
                if 0 < len(cells) < len(spaces):
                    yield mark, edge_name((spaces[len(cells) - 1], spaces[len(cells)])), True
                token = token[1 + len(mark) :]
            cells += [token] if token else []
        if len(cells) != len(spaces):
            message = (
                f"Row {spaces[0][1] + 1} has {counted(len(cells), 'cell')}, not {len(spaces)}."
            )
            mend = f"Put a space between cells, '{EMPTY}' on an empty one, and '/' within a stack."
            raise map_fault(message, mend, place)
        for cell, space in zip(cells, spaces, strict=True):
            for mark in cell.split("/"):
                if mark.strip(EMPTY + _REGION_MARKS):
                    yield mark, self.grid.name(space), False

    def _read_walls(
        self, stretches: Sequence[str], row: int, place: Place
    ) -> Iterator[tuple[str, str]]:
        if len(stretches) != self.grid.size.columns:
            message = (
                f"This line has {len(stretches) + 1} corners, not {self.grid.size.columns + 1}."
            )
            raise map_fault(message, "Keep every '+', and put '-' between two for a wall.", place)
        for x, stretch in enumerate(stretches):
            if stretch.strip():
                yield stretch.strip(" -_=–—"), edge_name(((x, row - 1), (x, row)))


def map_fault(message: str, mend: str, place: Place) -> InputError:
    return InputError(Problem("map", message, mend, place))
