"""The kit's board and pieces, as a placement's pictures need them. Lengths are the board's own."""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt

from pnp.boards.hex_grid import HexGrid
from pnp.boards.spaces import Space
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.scene import Group, Shape, group, place
from pnp.drawing.shapes import between, points_of, polygon, rectangle, regular_corners
from pnp.figures.contents import part_name
from pnp.mechanisms.placement.pieces import PieceSet
from pnp.origins import capitalised, join_texts
from pnp.parts.boards.grid_board import GridBoard
from pnp.parts.boards.hex_board import HexBoard
from pnp.parts.boards.maze_board import MazeBoard
from pnp.parts.boards.surround import Surround
from pnp.parts.part import Board, PartContext
from pnp.parts.piece import Piece

_MOST_COUNTED = 26


class BoardPlan:
    def __init__(self, context: PartContext, pieces: PieceSet) -> None:
        self.context, self.pieces, self.grid = context, pieces, pieces.board.grid
        [(self.key, self.board)] = context.every(Board).items()
        #: The width of a space, or of a maze's room.
        self.space = self.board.space_width

    @cached_property
    def whole(self) -> Piece:
        """The board, undivided; drawn even if the players supply it."""
        return next(self.board.pieces(self.context, self.key))

    @cached_property
    def art(self) -> Group:
        """The board in its own lengths, which count from the corner of its rim."""
        x, y = self.extent[:2]
        art = self.whole.art
        return group(place(child, x, y) for child in art.children) if x or y else art

    @property
    def extent(self) -> Rect:
        """The whole board, margins included, in those lengths."""
        assert isinstance(self.board, Surround)
        return self.whole.box._replace(x=-self.board.margin.left, y=-self.board.margin.top)

    @cached_property
    def samples(self) -> list[Piece | None]:
        """A piece of each type; None if the kit has none."""
        context, numbered = self.context, dict[tuple[str, int], Piece]()
        for key in (part.key for part in self.pieces.parts):
            for form in context.parts[key].forms(context, key):
                numbered |= {(key, piece.number): piece for piece in form.pieces(context, key)}
        return [
            numbered.get((t.part, t.pieces[0].number if t.pieces else 1)) for t in self.pieces.types
        ]

    @cached_property
    def marked_regions(self) -> dict[str, Sequence[Space]]:
        """The regions that can be seen on the board."""
        assert isinstance(self.board, GridBoard | HexBoard | MazeBoard)
        faces = self.board.regions
        return {
            name: spaces
            for name, face in faces.items()
            if (spaces := self.grid.region(name))
            if face.colour or face.icon or face.label or face.image
        }

    @property
    def is_vast(self) -> bool:
        """Whether its spaces are too many to count along on a card."""
        return isinstance(self.grid, HexGrid) and max(self.grid.size) > _MOST_COUNTED

    def name(self, index: int) -> str:
        """What a key calls a type of piece."""
        piece, context = self.pieces.types[index], self.context
        if not self.pieces.parts[self.pieces.part_of[index]].types[1:]:
            return part_name(context, piece.part)
        if seat := next((seat for seat in context.seats if seat.name == piece.name), None):
            name = capitalised(seat.called or seat.team or seat.name)
        elif piece.name.isdigit():
            return join_texts(" ", [part_name(context, piece.part), piece.name])
        else:
            name = capitalised(piece.name)
        is_shared = sum(other.name == piece.name for other in self.pieces.types) > 1
        return join_texts(": ", [part_name(context, piece.part), name]) if is_shared else name

    @cached_property
    def field(self) -> Rect:
        """What holds all the spaces, and half a gutter round a maze's."""
        corners = (point for at in self.grid.spaces for point in points_of(self.outline(at)))
        return Rect.around(corners).grown(self.gutter / 2)

    @property
    def gutter(self) -> float:
        return self.board.gutter if isinstance(self.board, MazeBoard) else 0

    def centre(self, site: int) -> Point:
        """Of a space or a gutter."""
        if edge := self.pieces.board.edge.get(site):
            return between(self._centre(edge[0]), self._centre(edge[1]))
        return self._centre(self.pieces.board.space[site])

    def way(self, sites: Sequence[int]) -> list[Point]:
        """The points that a route over these spaces is drawn through."""
        return list(map(self.centre, sites))

    def box(self, space: Space) -> Rect:
        return Rect.centred(self._centre(space), self.space)

    def outline(self, space: Space) -> Shape:
        if not isinstance(self.grid, HexGrid):
            return rectangle(self.box(space))
        turn = 0.5 if self.grid.is_pointy else 0
        return polygon(regular_corners(self._centre(space), self.space / sqrt(3), 6, turn))

    def is_upright(self, gutter: int) -> bool:
        one, other = self.pieces.board.edge[gutter]
        return one[1] == other[1]

    def _centre(self, space: Space) -> Point:
        return self.board.centre(space)


def spoken(key: str) -> str:
    return capitalised(key.replace("-", " "))
