"""Worked turns, played out by the rules that the solver follows."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated, NamedTuple

from pnp.boards.spaces import Space, space_name
from pnp.drawing.colour import tint
from pnp.drawing.geometry import PT, Rect
from pnp.drawing.icons import icon
from pnp.drawing.scene import Fill, Node, Path, Stroke, group, place
from pnp.drawing.shapes import arrow, between, circle, rectangle
from pnp.drawing.text.lines import SMALLEST_PT, label, text_box
from pnp.figures.contents import Contents
from pnp.figures.diagrams import TITLE, crossed_disc
from pnp.figures.figure import Figure, Strip
from pnp.figures.summaries import stacked
from pnp.mechanisms.heights.figures.relief import NAMES, Relief
from pnp.mechanisms.heights.legality import inspect, read_rows
from pnp.mechanisms.heights.options import HIGHEST_BASE, LONGEST_SIDE
from pnp.mechanisms.heights.rules import Position, RaceRules, Turn, flat_terrain
from pnp.parts.part import Design
from pnp.spec.options import Options
from pnp.spec.values import GridOption, GridSize, Switch, whole

_GAP = 3.0
_LARGEST_CELL = 12.0
_HEADROOM = 0.36
_COUNTS = 6.0
_NO_CEILING = 999
_MAX_ROWS_UNBROKEN = 2


class HeightsScene(Options):
    """One picture. Each carries on from the one before."""

    title: str = ""
    """A few words above it."""
    after: str = ""
    """Turns that are played first and not shown, such as 'a:b1, e:d5'."""
    turn: str = ""
    """The turn to show: the line raised, a colon, and the squares stepped on."""
    barred: str = ""
    """Squares that the cube cannot step to, once the line has risen; each gets a cross."""
    drop: Switch = False
    """Whether the turn has a drop in it. The figure is refused if this is untrue."""


class _Shot(NamedTuple):
    scene: HeightsScene
    before: Position
    turn: Turn | None
    after: Position
    barred: list[Space]


class HeightsExample(Figure):
    """Turns on a board of the figure's own, so that it stays true whatever the game's size."""

    squares: GridOption = GridSize(5, 5)
    """The columns and rows of the board shown."""
    heights: tuple[str, ...] = ()
    """The starting heights, a row an item, if not the flat start."""
    scenes: tuple[HeightsScene, ...] = (HeightsScene(),)
    """The pictures, in the order of play."""
    across: Annotated[int, whole(1, 3)] = 2
    """How many pictures go side by side."""
    tracks: Switch = False
    """Whether each line's count of raises is shown beside it."""

    def draw(self, contents: Contents, width: float) -> Sequence[Strip]:
        design, rules = contents.design, self._rules()
        if len(design.seats) < 2 or not self.scenes:
            raise ValueError("This figure needs two players and at least one scene.")
        shots, (columns, rows) = list(self._shots(rules)), rules.size
        boxes = Rect(0, 0, width, 0).columns(min(self.across, len(shots)), _GAP)
        margin = NAMES + _COUNTS * self.tracks
        cell = min(_LARGEST_CELL, (boxes[0].width - margin) / columns)
        title = TITLE * any(scene.title for scene in self.scenes)
        top = title + cell * _HEADROOM
        strips = []
        for start in range(0, len(shots), len(boxes)):
            nodes: list[Node] = []
            for shot, box in zip(shots[start:], boxes, strict=False):
                left = box.centre[0] - (cell * columns + margin) / 2
                relief = Relief(design.theme, rules, shot.after.raises, (left, top), cell)
                nodes += self._picture(design, relief, shot)
                style = design.theme.figures(8.5, design.theme.palette.accent)
                nodes.append(
                    text_box(shot.scene.title, style, Rect(left, 0, cell * columns, title))
                )
            gap = 1.5 * bool(start)
            strips.append(Strip(place(group(nodes), 0, gap), gap + top + cell * rows + margin))
        return [stacked(strips)] if len(strips) <= _MAX_ROWS_UNBROKEN else strips

    def _rules(self) -> RaceRules:
        if max(self.squares) > LONGEST_SIDE:
            raise ValueError(f"This board is too large to show. Keep to {LONGEST_SIDE} a side.")
        rows = read_rows(self.heights or flat_terrain(self.squares), self.squares)
        if problems := inspect(rows, self.squares, HIGHEST_BASE):
            raise ValueError(problems[0].text)
        return RaceRules(tuple(tuple(map(int, row)) for row in rows), _NO_CEILING)

    def _shots(self, rules: RaceRules) -> Iterator[_Shot]:
        position = rules.start
        for scene in self.scenes:
            for unseen in rules.read(scene.after):
                position = rules.play(position, unseen)
            shown = rules.read(scene.turn)
            if len(shown) > 1:
                raise ValueError("A scene shows one turn. Put the earlier ones under 'after'.")
            turn = shown[0] if shown else None
            after = rules.play(position, turn) if turn else position
            if scene.drop != bool(turn and after.bonus):
                has, write = ("no", "no") if scene.drop else ("a", "yes")
                raise ValueError(f"The turn '{scene.turn}' has {has} drop. Write 'drop: {write}'.")
            barred = rules.grid.area(scene.barred) if scene.barred else []
            start, rival = position.cubes[position.mover], position.cubes[1 - position.mover]
            open_to = [square for square, _ in rules.steps(after.raises, start, rival)]
            for square in barred:
                if square in open_to or square not in rules.grid.neighbours[start]:
                    raise ValueError(
                        f"{space_name(square)} is not a barred step from {space_name(start)}. "
                        "Name a neighbour that is higher, or that holds the other cube."
                    )
            yield _Shot(scene, position, turn, after, barred)
            position = after

    def _picture(self, design: Design, relief: Relief, shot: _Shot) -> Iterator[Node]:
        rules, turn, mover = relief.rules, shot.turn, shot.before.mover
        line = turn.line if turn else None
        way = [shot.before.cubes[mover], *(turn.steps if turn else ())]
        crowded = [*way, *shot.after.cubes]
        yield from relief.columns(crowded, rules.lines[turn.line] if turn else ())
        yield from relief.names(line)
        if self.tracks:
            yield from _counts(relief, line)
        colour = design.seats[mover].colour
        if len(way) > 1:
            ghost = Rect.centred(relief.spot(way[0]), relief.cell * 0.4)
            yield Path(rectangle(ghost, 0.4), Fill(tint(colour, 0.75)), Stroke(colour, 0.25))
        for seat, square in zip(design.seats, shot.after.cubes, strict=False):
            yield from relief.cube(seat, square)
        for start, end in pairwise(way):
            ends = relief.spot(start), relief.spot(end)
            tail, tip = between(*ends, 0.06), between(*ends, 0.76 if end == way[-1] else 0.94)
            outline = Stroke("#ffffff", 0.2, rounded=True)
            yield Path(arrow(tail, tip, relief.cell * 0.34), Fill(colour, "symbol"), outline)
        for square in shot.barred:
            centre = between(relief.spot(way[0]), relief.top(square).centre, 0.55)
            yield from crossed_disc(centre, relief.cell * 0.17, 0.2)
        if shot.scene.drop and rules.winner(shot.after) is None:
            yield from _bonus(design, relief, shot.after.cubes[1 - mover])


def _counts(relief: Relief, picked: int | None) -> Iterator[Node]:
    """What each line's track reads."""
    theme, palette = relief.theme, relief.theme.palette
    side = min(_COUNTS - 0.8, relief.cell * 0.8)
    for line, count in enumerate(relief.raises):
        centre = relief.beside(line, NAMES + _COUNTS / 2)
        ground = palette.glow if line == picked else palette.deep if count else palette.parchment
        yield Path(
            rectangle(Rect.centred(centre, side), 0.8), Fill(ground), Stroke(palette.deep, 0.2)
        )
        style = theme.figures(max(SMALLEST_PT, side * 0.62 / PT), theme.on(ground))
        yield label(str(count), style, *centre)


def _bonus(design: Design, relief: Relief, square: Space) -> Iterator[Node]:
    """The bonus token, at the shoulder of the cube that has just been given it."""
    (x, y), radius, palette = relief.spot(square), relief.cell * 0.21, design.theme.palette
    centre = x + relief.cell * 0.27, y - relief.cell * 0.38
    yield Path(circle(centre, radius), Fill(palette.glow), Stroke(palette.ink, 0.2))
    yield icon(design.words("symbols.bonus"), Rect.centred(centre, radius * 1.15), palette.ink)
