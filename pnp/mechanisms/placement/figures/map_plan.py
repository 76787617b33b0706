"""A placement on a map, as a diagram: the map's own lettering would be too small on a card."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, pairwise
from math import dist

from pnp.boards.spaces import Space
from pnp.drawing.colour import WHITE, mix, tint
from pnp.drawing.geometry import Matrix, Point, Rect
from pnp.drawing.scene import ColourCode, Fill, Group, Node, Path, Shape, Stroke, group
from pnp.drawing.shapes import circle, joined, polyline, rectangle
from pnp.drawing.text.lines import SMALLEST_PT, label, shortened, text_width
from pnp.figures.diagrams import stroked
from pnp.mechanisms.placement.figures.board_plan import BoardPlan, spoken
from pnp.mechanisms.placement.figures.key import KeyEntry
from pnp.mechanisms.placement.figures.symbols import UNIT
from pnp.mechanisms.placement.pieces import PieceSet, State, stacks
from pnp.parts.boards.halo import with_halo
from pnp.parts.boards.map_board import MapBoard
from pnp.parts.boards.map_labels import LINE, SOLID, Obstacles, Wanted, place_labels
from pnp.parts.part import PartContext

#: A piece's width, as a share of the distance between the nearest places; and of the map's width.
_OF_NEAREST, _LEAST, _MOST = 0.78, 0.04, 0.1
_DOT = 0.36
_LONGEST_NAME = 24.0
_PLAINLY_NEARER = 0.9


class MapPlan(BoardPlan):
    def __init__(self, context: PartContext, pieces: PieceSet) -> None:
        super().__init__(context, pieces)
        board = context.parts[self.key]
        assert isinstance(board, MapBoard)
        self.map, self.shapes = board, board.shapes
        centres = [spot.centre for spot in self.shapes.places]
        nearest = min((dist(*pair) for pair in combinations(centres, 2)), default=1e9)
        extent = max(*Rect.around(centres)[2:], board.field.width / 2)
        self.space = min(max(nearest * _OF_NEAREST, extent * _LEAST), extent * _MOST)

    @cached_property
    def field(self) -> Rect:
        """With room for the names of the outermost places."""
        points = [point for line, _ in self.shapes.courses for point in line.points]
        points += [spot.centre for spot in self.shapes.places]
        return Rect.around(points).grown(self.space * 0.95)

    @cached_property
    def marked_regions(self) -> dict[str, Sequence[Space]]:
        faces = self.map.regions
        return {
            name: spaces
            for name, spaces in self.grid.regions.items()
            if spaces and name in faces and faces[name].colour
        }

    def outline(self, space: Space) -> Shape:
        return circle(self._centre(space), self.space / 2)

    def way(self, sites: Sequence[int]) -> list[Point]:
        """Round the bends of the links, keeping the last stretch straight for an arrowhead."""
        points = [self.centre(sites[0])]
        for one, other in pairwise(sites):
            for line, links in self.shapes.courses:
                if set(links[0].ends) == {one, other}:
                    if line.points[2:] and line.length > 2 * self.space:
                        bend = line.stretch(self.space, line.length - self.space, 0, self.space)
                        points += bend[:: 1 if one < other else -1]
                    break
            points.append(self.centre(other))
        return points

    def diagram(self) -> Group:
        """The links as lines, and the places as dots in their own colours."""
        palette, places = self.context.theme.palette, self.shapes.places
        lines = [polyline(line.points) for line, _ in self.shapes.courses]
        steps = [(places[a].centre, places[b].centre) for a, b in self.map.grid.links]
        if places[0].cell:  # a band's own steps are not drawn as links
            lines += map(polyline, steps[: len(steps) - len(self.shapes.links)])
        ground = Fill(tint(palette.floor, 0.5))
        nodes: list[Node] = [
            Path(
                rectangle(self.field, self.space / 5), ground, Stroke(palette.rule, self.space / 30)
            ),
            stroked(joined(lines), mix(palette.ink, WHITE, 0.62), self.space / 14),
        ]
        nodes += (self._dot(spot.look.colour, spot.centre, self.space * _DOT) for spot in places)
        return group(nodes, shared=True)

    def region_entries(self) -> Iterator[KeyEntry]:
        for name in self.marked_regions:
            dot = self._dot(self.map.regions[name].colour, UNIT.centre, UNIT.width * 0.5)
            yield KeyEntry([dot], spoken(name))

    def names(
        self, state: State, to_paper: Matrix, frame: Rect, *, all_places: bool
    ) -> Iterator[Node]:
        """Every place that holds a piece is named; with `all_places`, others if there is room."""
        style, taken = self.context.theme.label(SMALLEST_PT), stacks(state)
        faint = self.context.theme.label(SMALLEST_PT, self.context.theme.palette.muted, bold=False)
        width, places = self.space * to_paper.a, self.shapes.places
        boxes = [
            Rect.centred(to_paper.apply(spot.centre), width * (0.9 if site in taken else _DOT))
            for site, spot in enumerate(places)
        ]
        obstacles = Obstacles((box.inset(box.width * 0.08), SOLID) for box in boxes)
        for line, _ in self.shapes.courses:
            for point in line.stretch(0, line.length, step=1.4 / to_paper.a):
                obstacles.add(Rect.centred(to_paper.apply(point), 0.85), LINE)
        empty = [site for site in range(len(places)) if all_places and site not in taken]
        for sites in (sorted(taken), empty):
            texts = [shortened(places[site].name, style, _LONGEST_NAME) for site in sites]
            wanted = [
                Wanted(boxes[site], text_width(text, style), style.em * 0.9)
                for site, text in zip(sites, texts, strict=True)
            ]
            found = place_labels(wanted, obstacles, frame.grown(0.5))
            for site, text, (box, is_clear) in zip(sites, texts, found, strict=True):
                if site in taken or (is_clear and _is_nearest(boxes[site], box, boxes)):
                    obstacles.add(box.grown(0.3), SOLID)
                    ink = style if site in taken else faint
                    yield with_halo(label(text, ink, *box.centre), WHITE, 0.35)

    def _dot(self, colour: str | None, centre: Point, width: float) -> Node:
        theme = self.context.theme
        shown = theme.colour(colour) if colour else WHITE
        fill = Fill(shown, code=ColourCode(shown, bool(colour)))
        return Path(circle(centre, width / 2), fill, Stroke(theme.palette.ink, width / 9))


def _is_nearest(own: Rect, name: Rect, places: Sequence[Rect]) -> bool:
    """A name that is about as near to another place might be read as that one's."""

    def gap(place: Rect) -> float:
        x, y = place.centre
        nearest = min(max(x, name.x), name.right), min(max(y, name.y), name.bottom)
        return dist(nearest, (x, y)) - place.width / 2

    clear = gap(own) + _PLAINLY_NEARER
    return all(place == own or gap(place) > clear for place in places)
