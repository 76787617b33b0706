"""An action as a before-and-after picture. The rules decide what "after" looks like."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pnp.boards.square_grid import SquareGrid
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.scene import Node, Path, Stroke, group, place
from pnp.drawing.shapes import polyline
from pnp.drawing.text.lines import label, paragraph
from pnp.figures.contents import Contents
from pnp.figures.figure import Figure, Strip
from pnp.mechanisms.districts.bitboard import ORIGIN, Bitboard, Spot, bits_of, members
from pnp.mechanisms.districts.figures.board_map import BoardMap
from pnp.mechanisms.districts.judge import DistrictsJudge
from pnp.mechanisms.districts.legality import names_in
from pnp.mechanisms.districts.notation import play, spot_named
from pnp.mechanisms.districts.position import GUESTS, HOST, SIDE_NAMES, Action, Position
from pnp.mechanisms.districts.rules import OPENING, DistrictRules
from pnp.parts.part import PartContext
from pnp.spec.values import GridSize, Switch, length_from

# Examples have a board of their own, so that they stay true whatever the game's is like.
_GRID = SquareGrid(GridSize(9, 9), regions={ORIGIN: [(4, 4)]})
_GAP = 6.0
_LABEL = 4.0
_NARROWEST_TEXT = 32.0
# Pictures go one above the other rather than shrink below this share of the size asked for.
_LEAST_SHARE = 0.7
_MAX_GUESTS = 5


class DistrictsExample(Figure):
    """Part of a 9×9 board of districts, before and after one action."""

    area: str
    """The part of the board to show, by its opposite corners: a1:f3."""
    host: str = ""
    """The square of the host's avatar, if it is in the picture."""
    stones: str = ""
    """The squares of the host's stones."""
    guests: str = ""
    """The squares of the guests' avatars, in seat order."""
    turn: Literal["host", "guests"] = "host"
    """Whose turn it is."""
    earlier: tuple[str, ...] = ()
    """Actions already taken in this turn, from the squares given. Used pieces get a tick."""
    play: str = ""
    """The action, such as 'march a1-d1 b2-e2'. Without one, only the position is shown."""
    markers: Switch = False
    """Whether to show which side dominates each district, and which are frozen."""
    rim: Switch = False
    """Whether to show the edge of the board."""
    square: Annotated[float, length_from(4)] = 8.0
    """How wide a square is drawn, if there is room."""
    text: str = ""
    """Words to go beside or above the pictures, in place of the labels Before and After."""

    def draw(self, contents: Contents, width: float) -> Sequence[Strip]:
        context = contents.context
        draw_after = contents.needed_judge(DistrictsJudge, "districts").rules.draw_after
        if not (squares := _GRID.area(self.area)):
            raise ValueError("There is nothing to show. Give an area such as a1:f3.")
        rules = DistrictRules(Bitboard(_GRID), draw_after)
        (left, right), (top, bottom) = ((min(ats), max(ats)) for ats in zip(*squares, strict=True))
        plan = BoardMap(context, rules.board, (left, top), (right, bottom), (0, 0), 1)
        before = self._position(rules, plan.shown)
        for text in self.earlier:
            before = play(rules, before, text)[1]
        if not self.play:
            plan = replace(plan, cell=min(self.square, (width - 1) / plan.frame.width))
            return [self._worded(context, group(self._picture(plan, before)), plan.frame, width)]
        action, after = play(rules, before, self.play)
        if bits_of(spot for path in action.paths for spot in path) & ~plan.shown:
            raise ValueError("This action leaves the picture. Widen its 'area'.")
        cell = min(self.square, (width - _GAP - 1) / 2 / plan.frame.width)
        in_a_row = cell >= self.square * _LEAST_SHARE
        if not in_a_row:
            cell = min(self.square, (width - 1) / plan.frame.width)
        plan = replace(plan, cell=cell)
        pictures = self._before(plan, before, action), self._after(plan, before, action, after)
        art, extent = self._pair(
            context, [group(p) for p in pictures], plan.frame, in_a_row=in_a_row
        )
        return [self._worded(context, art, extent, width)]

    def _position(self, rules: DistrictRules, shown: int) -> Position:
        board = rules.board
        host, stones, guests = (
            [spot_named(board, name) for name in names_in(names)]
            for names in (self.host, self.stones, self.guests)
        )
        pieces = [*host, *stones, *guests]
        if len(set(pieces)) < len(pieces) or bits_of(stones) & board.origin:
            raise ValueError("Give each piece a square of its own, and keep stones off e5.")
        if len(host) > 1 or len(guests) > _MAX_GUESTS or bits_of(pieces) & ~shown:
            raise ValueError(f"Give one host and {_MAX_GUESTS} guests at most, all in the 'area'.")
        # A game needs both sides, so an absent avatar waits in a district out of sight.
        hidden: list[Spot] = [max(members(area)) for area in board.districts if not area & shown]
        if len(hidden) < (not host) + (not guests):
            raise ValueError("An area this large needs a 'host' and 'guests'.")
        avatars = [*(host or [hidden.pop()]), *(guests or [hidden.pop()])]
        return rules.start(avatars, bits_of(stones), SIDE_NAMES.index(self.turn), OPENING + 1)

    def _picture(self, plan: BoardMap, position: Position, lit: int = 0) -> Iterator[Node]:
        yield from plan.rim() if self.rim else ()
        yield from plan.ground(plan.frost(position) if self.markers else {})
        yield from plan.highlights(lit)
        yield from plan.pieces(position)
        yield from plan.markers(position) if self.markers else ()

    def _before(self, plan: BoardMap, before: Position, action: Action) -> Iterator[Node]:
        yield from self._picture(plan, before)
        taken, colour = before.friends | before.enemies, plan.context.theme.palette.accent
        yield from plan.arrows(action.paths, taken, colour, leap="charge" in action.kind)
        yield from plan.ticks(before.used)

    def _after(
        self, plan: BoardMap, before: Position, action: Action, after: Position
    ) -> Iterator[Node]:
        starts, ends = (bits_of(path[end] for path in action.paths) for end in (0, -1))
        yield from self._picture(plan, after, ends)
        removed = (
            before.enemies & ~after.enemies | (before.friends & ~starts | ends) & ~after.friends
        )
        taken = after.forces[HOST] | after.forces[GUESTS]
        yield from plan.crosses(removed & ~taken)
        yield from plan.kills(removed & taken)

    def _pair(
        self, context: PartContext, pictures: Sequence[Node], frame: Rect, *, in_a_row: bool
    ) -> tuple[Node, Rect]:
        theme, top = context.theme, 0 if self.text else _LABEL + self.rim
        second: Point = (frame.width + _GAP, top) if in_a_row else (0, top + frame.height + _GAP)
        style = theme.label(7.5, theme.palette.muted)
        nodes: list[Node] = []
        for picture, (x, y), name in zip(
            pictures, ((0, top), second), ("before", "after"), strict=True
        ):
            nodes.append(place(picture, x, y))
            if top:
                nodes.append(
                    label(context.words(f"districts.{name}"), style, x, y - top + 1.4, "left")
                )
        chevron = Path(
            polyline([(-0.8, -1.7), (0.8, 0), (-0.8, 1.7)]),
            stroke=Stroke(theme.palette.accent, 0.7, rounded=True),
        )
        middle = (second[0] + frame.width) / 2, (top + second[1] + frame.height) / 2
        nodes.append(place(chevron, *middle, turn=0 if in_a_row else 90))
        return group(nodes), Rect(0, 0, second[0] + frame.width, second[1] + frame.height)

    def _worded(self, context: PartContext, art: Node, extent: Rect, width: float) -> Strip:
        """The pictures with their text: beside them if there is room, else above."""
        spare = width - extent.width
        if not self.text:
            return Strip(place(art, spare / 2), extent.height + 0.4)
        style = replace(context.theme.body(10), leading=1.12)
        if spare - 3 >= _NARROWEST_TEXT:
            words, height = paragraph(self.text, style, 0, 0, spare - 3)
            return Strip(group([words, place(art, spare - 0.4)]), max(height, extent.height))
        words, height = paragraph(self.text, style, 0, 0, width)
        return Strip(
            group([words, place(art, spare - 0.4, height + 0.8)]), height + 0.8 + extent.height
        )
