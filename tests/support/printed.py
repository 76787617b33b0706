"""Read the outlines and words on a written SVG page, in millimetres from its top left.

Nothing here imports pnp, so a drawing is judged only by what reaches the paper.
"""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple
from xml.etree import ElementTree

import yaml

ROOT = Path(__file__).parents[2]
WHITE = "#ffffff"
COLOURS = {
    "black": "#222222",
    "blue": "#0072b2",
    "green": "#009e73",
    "orange": "#e69f00",
    "pink": "#cc79a7",
    "sky": "#56b4e9",
    "vermilion": "#d55e00",
}
SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"


@cache
def spec_of(game):
    return yaml.safe_load((ROOT / "specs" / f"{game}.yaml").read_text(encoding="utf-8"))


def seat_colours(game):
    """Each seat's colour by its name, in seat order."""
    return {name: COLOURS[seat["colour"]] for name, seat in spec_of(game)["seats"].items()}


@cache
def palette_of(game):
    theme = ROOT / "templates" / "themes" / f"{spec_of(game)['theme']}.yaml"
    return yaml.safe_load(theme.read_text(encoding="utf-8"))["palette"]


def space_name(column, row):
    """The name of a square or a room, from its column and row counted from 0."""
    return f"{ascii_lowercase[column]}{row + 1}"


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points):
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by):
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point):
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def overlaps(self, other):
        across = self.left <= other.right and other.left <= self.right
        return across and self.top <= other.bottom and other.top <= self.bottom


class Outline(NamedTuple):
    """One unbroken run of a path. `commands` has a letter for each segment, as in "MLLLZ"."""

    commands: str
    points: list
    box: Box
    fill: str | None
    stroke: str | None
    stroke_width: float
    round_ends: bool

    @property
    def is_rectangle(self):
        return self.commands == "MLLLZ" and all(
            abs(x - other_x) < 0.02 or abs(y - other_y) < 0.02
            for (x, y), (other_x, other_y) in pairwise(self.points)
        )

    @property
    def has_round_corners(self):
        return self.commands == "MCLCLCLCZ"

    @property
    def is_disc(self):
        """A rounded square with nothing left of its straight sides."""
        return self.has_round_corners and all(
            Box.around([self.points[index]]).grown(0.05).holds(self.points[index + 1])
            for index in (1, 3, 5)
        )

    @property
    def is_block_arrow(self):
        return self.commands == "MLLLLLLZ" and bool(self.fill)

    @property
    def tail_and_tip(self):
        """The two ends of a block arrow."""
        return Box.around(self.points[5:]).centre, self.points[2]


class Words(NamedTuple):
    """One run of text, and the box around its ink."""

    text: str
    box: Box


@dataclass
class Area:
    """What is printed on a page, or on a part of one, in the order in which it is painted."""

    outlines: list
    words: list

    def within(self, box):
        """Whatever has its centre in the box."""
        return Area(
            [outline for outline in self.outlines if box.holds(outline.box.centre)],
            [words for words in self.words if box.holds(words.box.centre)],
        )

    @property
    def texts(self):
        return [words.text for words in self.words]

    @property
    def discs(self):
        return [outline for outline in self.outlines if outline.fill and outline.is_disc]

    @property
    def filled_rectangles(self):
        return [outline for outline in self.outlines if outline.fill and outline.is_rectangle]


@dataclass
class Grid:
    """A board's squares as they lie on the paper."""

    frame: Box
    columns: int
    rows: int

    @property
    def cell(self):
        return self.frame.width / self.columns

    def position(self, point):
        """A point in squares from the board's top left corner."""
        across = (point[0] - self.frame.left) / self.frame.width * self.columns
        return across, (point[1] - self.frame.top) / self.frame.height * self.rows

    def square_at(self, point, off_centre=0.1):
        """The name of the square whose centre the point must be at, give or take `off_centre`."""
        assert self.frame.holds(point), f"{point} is off the board"
        across, down = self.position(point)
        assert max(abs(across % 1 - 0.5), abs(down % 1 - 0.5)) <= off_centre, (across, down)
        return space_name(int(across), int(down))

    def coordinates(self, area):
        """The labels along each side of the board, by the column or row of each."""
        sides = {}
        for words in area.within(self.frame.grown(4)).words:
            across, down = self.position(words.box.centre)
            if not 0 <= down <= self.rows:
                side, along = "north" if down < 0 else "south", across
            elif not 0 <= across <= self.columns:
                side, along = "west" if across < 0 else "east", down
            else:
                continue
            assert abs(along % 1 - 0.5) < 0.2, f"{words.text} is between two lines"
            assert int(along) not in sides.setdefault(side, {}), f"{words.text} hides a label"
            sides[side][int(along)] = words.text
        return sides

    def expected_coordinates(self, *sides):
        """What `coordinates` gives for a board that is rightly labelled along these sides."""
        letters = dict(enumerate(ascii_lowercase[: self.columns]))
        numbers = {row: str(row + 1) for row in range(self.rows)}
        return {side: dict(letters if side in ("north", "south") else numbers) for side in sides}


def wall_bars(area, game):
    """The thick, round-ended lines that stand for walls on a plan of a maze."""
    colours = palette_of(game)["ink"], palette_of(game)["doorway"]
    return [
        outline
        for outline in area.outlines
        if outline.commands == "ML" and outline.round_ends and outline.stroke in colours
    ]


def column_tops(area, grid):
    """The top of each column on a heights board, by its square's name.

    A top is drawn further north the higher it stands, by less than half a square.
    """
    tops = [
        outline.box
        for outline in area.within(grid.frame).filled_rectangles
        if 0.9 * grid.cell < outline.box.height < grid.cell
    ]
    named = {grid.square_at(top.centre, off_centre=0.4): top for top in tops}
    assert len(tops) == len(named) == grid.columns * grid.rows
    return named


def column_at(tops, point):
    """The square whose top is seen at a point. A southern column hides a northern one."""
    return [name for name, top in tops.items() if top.holds(point)][-1]


def printed_heights(area, grid):
    """The number on each column's top, a row at a time from a1."""
    tops, numbers = column_tops(area, grid), {}
    for words in area.words:
        if any(top.holds(words.box.centre) for top in tops.values()):
            square = column_at(tops, words.box.centre)
            assert square not in numbers, f"{square} has two numbers"
            numbers[square] = int(words.text)
    return [
        [numbers.get(space_name(column, row)) for column in range(grid.columns)]
        for row in range(grid.rows)
    ]


def district_pieces(area, grid):
    """The stones' squares, and each avatar's as (colour, square). An avatar is the larger disc."""
    stones, avatars = [], []
    for disc in area.within(grid.frame).discs:
        share = disc.box.width / grid.cell
        if share > 0.8:
            avatars.append((disc.fill, grid.square_at(disc.box.centre)))
        elif share > 0.6 and disc.fill == COLOURS["black"]:
            stones.append(grid.square_at(disc.box.centre))
    return sorted(stones), sorted(avatars)


def read_pages(folder, document):
    """Every SVG page of one of a build's documents."""
    files = sorted((folder / "svg").glob(f"{document}-*.svg"))
    assert files, f"no SVG pages of {document}"
    return [read_page(file) for file in files]


@cache
def read_page(file, all_art=False):
    """A page. Of the art that the file reuses, only one-path icons are read, unless `all_art`."""
    root = ElementTree.parse(file).getroot()
    stored = {f"#{each.get('id')}": each for each in root.find(f"{SVG}defs")}
    page = Area([], [])

    def read(element, matrix):
        matrix = _transformed(matrix, element.get("transform", ""))
        if element.tag == f"{SVG}path":
            page.outlines.extend(_outlines(element, matrix))
        elif text := element.get("aria-label", "").strip():
            corners = [
                _placed(matrix, x + float(letter.get("x")), y)
                for letter in element
                for x, y in _glyph_corners(stored[letter.get(HREF)].get("d"))
            ]
            page.words.append(Words(text, Box.around(corners)))
        elif element.tag == f"{SVG}use":
            art = stored[element.get(HREF)]
            if all_art or [child.tag for child in art] == [f"{SVG}path"]:
                read(art, matrix)
        elif element.tag == f"{SVG}g":
            for child in element:
                read(child, matrix)

    read(root.find(f"{SVG}g[@id='art']"), (1, 0, 0, 1, 0, 0))
    return page


def _outlines(path, matrix):
    fill = None if path.get("fill") == "none" else path.get("fill")
    width = float(path.get("stroke-width", 0)) * abs(complex(*matrix[:2]))
    round_ends = path.get("stroke-linecap") == "round"
    for commands, ends in _runs(path.get("d")):
        points = [_placed(matrix, *end) for end in ends]
        box = Box.around(points)
        yield Outline(commands, points, box, fill, path.get("stroke"), width, round_ends)


@cache
def _runs(data):
    """Each unbroken run of a path's data, as its commands and the point where each ends."""
    runs = []
    for run in data.split("M")[1:]:
        segments = re.findall(r"([MLCZ])([^MLCZ]*)", f"M{run}")
        ends = [tuple(map(float, rest.split()[-2:])) for name, rest in segments if name != "Z"]
        runs.append(("".join(name for name, _ in segments), ends))
    return runs


@cache
def _glyph_corners(data):
    box = Box.around([point for _, ends in _runs(data) for point in ends])
    return [box[:2], box[2:]] if box.width else []


def _placed(matrix, x, y):
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def _transformed(matrix, transform):
    for name, arguments in re.findall(r"(\w+)\(([^)]*)\)", transform):
        values = [float(value) for value in arguments.split()]
        if name == "translate":
            values = [1, 0, 0, 1, *values]
        elif name == "scale":
            values = [values[0], 0, 0, values[-1], 0, 0]
        turn = (*matrix[:4], 0, 0)
        axes = (*_placed(turn, *values[:2]), *_placed(turn, *values[2:4]))
        matrix = (*axes, *_placed(matrix, *values[4:]))
    return matrix
