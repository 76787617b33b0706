"""A placement as a plan to set the table from, drawn with the kit's own art, over a key."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import dist, hypot

from pnp.boards.bits import members
from pnp.boards.hex_grid import HexGrid
from pnp.boards.spaces import Space
from pnp.drawing.colour import tint
from pnp.drawing.geometry import PT, Matrix, Point, Rect, placement
from pnp.drawing.passes import as_illustration, fitted
from pnp.drawing.scene import Fill, Group, Node, Path, Stroke, group, place
from pnp.drawing.shapes import arrow, between, circle, joined, line, rectangle, rounded
from pnp.drawing.text.lines import SMALLEST_PT, label
from pnp.figures.diagrams import stroked
from pnp.figures.layout_view import LayoutView, Score
from pnp.figures.pieces import centred_flat, finished
from pnp.layouts.layout import Layout
from pnp.mechanisms.placement.figures.board_plan import BoardPlan
from pnp.mechanisms.placement.figures.key import draw_key, key_entries, key_height
from pnp.mechanisms.placement.judge import PlacementJudge
from pnp.mechanisms.placement.pieces import SiteGroup, State, stacks
from pnp.origins import capitalised, join_texts
from pnp.parts.boards.coordinates import coordinate_labels
from pnp.parts.part import PartContext, Seat
from pnp.spec.values import Span

_COORDINATES = 4.0
#: In a narrower box the plan is drawn whole and shrunk, as a picture.
_NARROWEST = 52.0
_LARGE_HEX = 11.0
_MAX_SCORES = 4
#: Shares of a space: the most that a piece takes, and what one on top of others does.
_ALONE, _ON_TOP = 0.92, 0.5


class PlacementView(LayoutView[PlacementJudge]):
    def __init__(self, context: PartContext, judge: PlacementJudge) -> None:
        super().__init__(context, judge)
        self.plan = BoardPlan(context, judge.pieces)

    def map(self, layout: Layout, box: Rect, *, routes: bool = False) -> Node:
        return self._picture(layout, box, routes=routes, has_key=True)

    def puzzle(self, layout: Layout, box: Rect, *, answer: bool = False) -> Node:
        return self._picture(layout, box, routes=answer, has_key=not answer)

    def instructions(self) -> str:
        words, sentences = self.context.words, []
        for route in self.judge.goals.routes:
            ends = {"start": self._called(route.starts), "end": self._called(route.ends)}
            sentences.append(words("placement.aim", **ends))
            sentences.append(words("placement.slide" if route.slides else "placement.step"))
            if route.via.name:
                sentences.append(words("placement.via", via=self._called(route.via)))
            for doors, keys in route.locks:
                sentences.append(
                    words("placement.lock", doors=self._called(doors), keys=self._called(keys))
                )
        blocked = self.judge.goals.blocked
        if sentences and (blocked.fixed or {*blocked.types} - {*self.judge.pieces.walls.types}):
            sentences.append(words("placement.blocked", blocked=self._called(blocked)))
        return join_texts(" ", list(dict.fromkeys(sentences)))

    def scores(self, layout: Layout) -> list[Score]:
        words, routes = self.context.words, layout.proof["routes"]
        seats = self._seats(self.judge.state(layout))
        if len(routes) <= _MAX_SCORES and len(
            {seats.get(r["from"]) for r in routes} - {None}
        ) == len(routes):
            return [
                Score(
                    seats[r["from"]],
                    _spoken(r["route"]),
                    words("placement.moves", count=r["steps"]),
                )
                for r in routes
            ]
        lengths: dict[str, list[int]] = {}
        for route in routes:
            lengths.setdefault(route["route"], []).append(route["steps"])
        spans = {name: Span(min(each), max(each)) for name, each in lengths.items()}
        return [
            Score(
                None, _spoken(name), words("placement.moves", count=1 if span == (1, 1) else span)
            )
            for name, span in spans.items()
        ][:_MAX_SCORES]

    def summary(self, layout: Layout) -> str:
        words, counts = self.context.words, Counter[bool]()
        for part in self.judge.pieces.parts:
            counts[part.is_wall] += part.count
        keys = {False: "placement.pieces", True: "setups.walls"}
        return join_texts(
            ", ", [words(keys[kind], count=counts[kind]) for kind in keys if counts[kind]]
        )

    def _picture(self, layout: Layout, box: Rect, *, routes: bool, has_key: bool) -> Node:
        if box.width < _NARROWEST:
            whole = Rect(0, 0, _NARROWEST, _NARROWEST * box.height / box.width)
            art = group([self._picture(layout, whole, routes=routes, has_key=has_key)])
            return fitted(as_illustration(art), box, extent=whole)
        plan, state = self.plan, self.judge.state(layout)
        entries = key_entries(plan, state, box.width) if has_key else []
        tall = key_height(entries, box.width)
        below = _COORDINATES if self._names_its_rim else 0.5
        room = box._replace(height=box.height - tall - bool(tall)).inset(_COORDINATES, 0)
        room = room._replace(y=room.y + _COORDINATES, height=room.height - _COORDINATES - below)
        scale = min(room.width / plan.field.width, room.height / plan.field.height)
        frame = Rect.centred(room.centre, plan.field.width * scale, plan.field.height * scale)
        to_paper = placement(
            frame.x - plan.field.x * scale, frame.y - plan.field.y * scale, scale=scale
        )
        nodes = [
            self._floor,
            *self._pieces(state),
            *(self._routes(layout, state, scale) if routes else ()),
        ]
        key = Rect(box.x, min(box.bottom - tall, frame.bottom + below + 2), box.width, tall)
        labels = self._coordinates(frame, to_paper, scale)
        return group(
            [Group(tuple(nodes), to_paper), *labels, *draw_key(self.context, entries, key)]
        )

    @cached_property
    def _floor(self) -> Group:
        """The board without its rim. A maze's gutters and pillars would hide its walls."""
        plan, palette = self.plan, self.context.theme.palette
        spaces = joined(map(plan.outline, plan.grid.spaces))
        if not plan.gutter:
            border = Path(spaces, stroke=Stroke(palette.deep, plan.space / 9, rounded=True))
            art = group([Path(spaces, Fill("#ffffff")), as_illustration(plan.whole.art)], spaces)
            return group([border, art], shared=True)
        cells = [plan.box(at).grown(plan.gutter / 2) for at in plan.grid.spaces]
        marked = joined(plan.outline(at) for spaces in plan.grid.regions.values() for at in spaces)
        nodes: list[Node] = [
            Path(rectangle(plan.field), Fill(tint(palette.floor, 0.6))),
            Path(joined(map(rectangle, cells)), stroke=Stroke(palette.gutter, plan.space / 45)),
            *([group([as_illustration(plan.whole.art)], marked)] if marked else []),
            stroked(rectangle(plan.field), palette.ink, self._wall_width),
        ]
        return group(nodes, shared=True)

    @property
    def _names_its_rim(self) -> bool:
        """A hexagon's columns start at different heights, so it names its outer hexes instead."""
        return isinstance(self.plan.grid, HexGrid) and self.plan.grid.is_hexagon

    @property
    def _wall_width(self) -> float:
        return (self.plan.space + self.plan.gutter) * 0.14

    def _pieces(self, state: State) -> Iterator[Node]:
        plan, space = self.plan, self.plan.space
        for site, types in stacks(state).items():
            if site in self.judge.board.edge:
                continue
            x, y = plan.centre(site)
            for layer, piece in enumerate(filter(None, (plan.samples[index] for index in types))):
                # Pieces on top move aside and shrink, so that the one below can still be told.
                along = (layer - len(types) / 2) * space * min(0.36, 0.8 / len(types))
                box = Rect.centred((x + along, y + space * 0.24), space * _ON_TOP)
                if layer:
                    yield fitted(finished(piece), box)
                elif piece.kind == "tile":
                    yield place(centred_flat(piece), x, y)
                else:
                    yield fitted(finished(piece), Rect.centred((x, y), space * _ALONE))
        yield from self._walls(state)

    def _walls(self, state: State) -> Iterator[Node]:
        plan, half = self.plan, (self.plan.space + self.plan.gutter) / 2
        types = self.judge.pieces.walls.types
        for index in types:
            bars = []
            for site in members(state[index]):
                (x, y), (across, down) = (
                    plan.centre(site),
                    (0, half) if plan.is_upright(site) else (half, 0),
                )
                bars.append(line((x - across, y - down), (x + across, y + down)))
            yield stroked(joined(bars), self.context.theme.palette.ink, self._wall_width)
        # Where walls differ, each is shown as it is printed.
        for index in types if types[1:] else ():
            if (piece := plan.samples[index]) is None:
                continue
            for site in members(state[index]):
                art = fitted(finished(piece), Rect.centred((0, 0), plan.space, plan.space * 0.4))
                yield place(art, *plan.centre(site), 90 * plan.is_upright(site))

    def _routes(self, layout: Layout, state: State, scale: float) -> Iterator[Node]:
        plan, theme, routes = self.plan, self.context.theme, layout.proof["routes"]
        sites = {name: site for site, name in self.judge.board.names.items()}
        seats, width = self._seats(state), plan.space * (0.075 if routes[1:] else 0.11)
        slides = {route.name for route in self.judge.goals.routes if route.slides}
        spare = [theme.palette.accent, *(seat.colour for seat in self.context.all_seats[1:])]
        names = list(dict.fromkeys(route["route"] for route in routes))
        for index, route in enumerate(routes):
            if len(route["path"]) < 2:
                continue
            # Routes share spaces, so each keeps a lane of its own.
            lane = (index - (len(routes) - 1) / 2) * min(
                width * 1.5, plan.space * 0.7 / len(routes)
            )
            stops = [
                (x + lane, y + lane) for x, y in (plan.centre(sites[n]) for n in route["path"])
            ]
            seat = seats.get(route["from"])
            colour = seat.colour if seat else spare[names.index(route["route"]) % len(spare)]
            yield from _trail(stops, colour, width, plan.space)
            radius = max(plan.space * 0.2, 1.3 / scale)
            for number, stop in enumerate(stops[1:-1], 1) if route["route"] in slides else ():
                yield Path(circle(stop, radius), Fill("#ffffff"), Stroke(colour, radius / 5))
                yield as_illustration(label(str(number), theme.label(radius * 1.35 / PT), *stop))

    def _coordinates(self, frame: Rect, to_paper: Matrix, scale: float) -> Iterator[Node]:
        plan, theme, cell = self.plan, self.context.theme, self.plan.space * scale

        def box(space: Space) -> Rect:
            return Rect.around(map(to_paper.apply, plan.box(space).corners))

        if self._names_its_rim:
            style, grid = theme.label(SMALLEST_PT + (cell > _LARGE_HEX)), plan.grid
            for site in members(self.judge.board.rim):
                space = self.judge.board.space[site]
                (x, y), inner = grid.centre(space), [*map(grid.centre, grid.neighbours[space])]
                out = sum(x - u for u, _ in inner), sum(y - v for _, v in inner)
                at, reach = box(space).centre, (cell * 0.58 + 2.4) / hypot(*out)
                name = self.judge.board.names[site]
                yield label(name, style, at[0] + out[0] * reach, at[1] + out[1] * reach)
            return
        style = theme.label(max(SMALLEST_PT, min(9, cell * 1.05)))
        yield from coordinate_labels(plan.grid, ("north", "west"), box, frame.grown(2.6), style)

    def _seats(self, state: State) -> dict[str, Seat]:
        """The seat whose piece stands on a space, by the space's name."""
        seats, types = {seat.name: seat for seat in self.context.seats}, self.judge.pieces.types
        return {
            self.judge.board.names[site]: seats[types[index].name]
            for site, stack in stacks(state).items()
            for index in stack
            if types[index].name in seats
        }

    def _called(self, sites: SiteGroup) -> str:
        """A group in a sentence: a part goes by its printed name."""
        parts = self.context.parts
        names = (parts[n].name or n if n in parts else n for n in sites.name.split(" and "))
        return f" {self.context.words('placement.and')} ".join(n.replace("-", " ") for n in names)


def _spoken(name: str) -> str:
    return capitalised(name.replace("-", " "))


def _trail(stops: Sequence[Point], colour: str, width: float, space: float) -> Iterator[Node]:
    """A line that starts and ends clear of the middles of its first and last spaces."""

    def short_of(end: Point, before: Point, by: float) -> Point:
        return between(end, before, space * by / dist(end, before))

    neck, tip = (short_of(stops[-1], stops[-2], by) for by in (0.58, 0.26))
    way = rounded(
        [short_of(stops[0], stops[1], 0.3), *stops[1:-1], neck], space * 0.15, closed=False
    )
    yield stroked(way, "#ffffff", width * 1.6)
    yield stroked(way, colour, width)
    yield Path(arrow(neck, tip, width * 3.2), Fill(colour, "symbol"))
