"""What a map's places, links and labels look like."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product

from pnp.drawing.colour import WHITE, luminance, mix, shade, tint
from pnp.drawing.geometry import PT, Rect
from pnp.drawing.icons import icon
from pnp.drawing.passes import as_symbol
from pnp.drawing.scene import ColourCode, Fill, Node, Path, Stroke, group, place
from pnp.drawing.shapes import polygon, polyline, rectangle
from pnp.drawing.text.lines import SMALLEST_PT, Style, label, natural_size, text_box
from pnp.parts.boards.halo import with_halo
from pnp.parts.boards.map_labels import LINE, SOLID, Obstacles, Wanted, place_labels
from pnp.parts.boards.map_shapes import Lane, MapPlace, MapShapes
from pnp.parts.faces.outlines import face_area, outline_of
from pnp.parts.part import PartContext
from pnp.spec.placeholders import replacer

_PLAIN_SLOT = "#b9b6ae"
#: A label wraps at about this many ems.
_LABEL_EMS = 9


class MapArt:
    def __init__(
        self,
        context: PartContext,
        shapes: MapShapes,
        field: Rect,
        style: Style,
        covered: Sequence[Rect],
    ) -> None:
        """`style` is the labels', and they keep off what is `covered` by the board's boxes."""
        self.context, self.theme, self.shapes = context, context.theme, shapes
        self.field, self.style, self.covered = field, style, covered
        self.text = replacer(context.about.replace)
        self.dark = shade(self.theme.palette.ink, 0.1)

    def nodes(self) -> Iterator[Node]:
        places, lanes = self.shapes.places, self.shapes.lanes
        cells = [spot for spot in places if spot.cell]
        for spot in cells:
            yield Path(spot.outline, stroke=Stroke(self.theme.palette.deep, 2, rounded=True))
        yield from map(self._cell, cells)
        yield from (self._casing(lane) for lane in lanes if not lane.slots)
        yield from (group(self._line(lane)) for lane in lanes)
        yield from (group(self._slots(lane)) for lane in lanes if lane.slots)
        yield from (group(self._badge(lane)) for lane in lanes if self._badge_box(lane))
        yield from (group(self._inside_cell(s) if s.cell else self._place(s)) for s in places)
        pale = self.theme.palette.parchment
        pale = tint(pale, 0.3) if luminance(pale) > 0.6 else WHITE
        halo = pale if luminance(self.style.colour) < 0.3 else self.dark
        for spot, box, _ in self.labels:
            words = text_box(self._label(spot), self.style, box.grown(0.01))
            yield with_halo(words, halo, self.style.em * 0.17)

    @cached_property
    def labels(self) -> list[tuple[MapPlace, Rect, bool]]:
        """Each place that has a label, the label's box, and whether that is in the clear."""
        named = [spot for spot in self.shapes.places if self._label(spot) and not spot.cell]
        named.sort(key=lambda spot: (spot.look.side is None, -spot.size))
        wanted = []
        for spot in named:
            words = self._label(spot)
            size = natural_size(words, self.style, self.style.em * _LABEL_EMS)
            narrow = None
            if " " in words and "[[" not in words:
                longest = max(natural_size(word, self.style, 1e3)[0] for word in words.split())
                narrow = natural_size(words, self.style, max(longest + 0.1, size[0] * 0.65))
            wanted.append(Wanted(spot.box.grown(0.6), *size, spot.look.side, narrow))
        found = place_labels(wanted, Obstacles(self._obstacles()), self.field.inset(1.5))
        return [(spot, *each) for spot, each in zip(named, found, strict=True)]

    def _obstacles(self) -> Iterator[tuple[Rect, float]]:
        yield from ((spot.box.inset(spot.size * 0.06), SOLID) for spot in self.shapes.places)
        yield from ((box, SOLID) for box in self.covered)
        for lane in self.shapes.lanes:
            size = 2 if lane.slots else max(lane.width, 2)
            for point in lane.line.stretch(lane.start, lane.end, step=size * 0.7):
                yield Rect.centred(point, size), LINE
            # Small upright squares stand in for a slot at any angle.
            size = lane.width / 2
            half = max(0, lane.slot_length - size) / 2
            for at, left in product(lane.slots, (-size / 2, size / 2)):
                for point in lane.line.stretch(at - half, at + half, left, size):
                    yield Rect.centred(point, size), SOLID
            if badge := self._badge_box(lane):
                yield badge, SOLID

    def _label(self, spot: MapPlace) -> str:
        words = spot.name if spot.look.label is None else spot.look.label
        return "" if spot.look.side == "none" else self.text(words)

    def _fill(self, colour: str | None, default: str) -> Fill:
        shown = self.theme.colour(colour) if colour else default
        return Fill(shown, code=ColourCode(shown, bool(colour)))

    def _place(self, spot: MapPlace) -> Iterator[Node]:
        look, box, shape = spot.look, spot.box, spot.look.shape or "circle"
        fill, edge = self._fill(look.colour, self.theme.palette.accent), min(0.5, spot.size / 16)
        if look.image:
            yield as_symbol(self.context.picture_store.draw(look.image, box))
        else:
            yield Path(spot.outline, Fill(WHITE), Stroke(self.dark, edge, rounded=True))
            yield Path(outline_of(shape, box.inset(min(1.2, spot.size * 0.12))), fill)
        room = face_area(shape, box)
        ink = self.theme.on(WHITE if look.image else fill.colour)
        has_icon = look.icon and not look.image
        if look.icon and has_icon:
            yield icon(look.icon, room.band(0, 0.58) if look.text else room.inset(0.2), ink)
        if look.text:
            room = room.band(0.62, 1.05) if has_icon else room
            style = self.theme.label(max(SMALLEST_PT, min(room.height * 0.85, 7) / PT), ink)
            yield text_box(self.text(look.text), style, room)

    def _cell(self, spot: MapPlace) -> Node:
        fill = self._fill(spot.look.colour, tint(self.theme.palette.parchment, 0.5))
        return Path(spot.outline, fill, Stroke(self.theme.palette.deep, 0.5, rounded=True))

    def _inside_cell(self, spot: MapPlace) -> Iterator[Node]:
        """Its number, which makes way for any picture and words."""
        look, room = spot.look, Rect.centred(spot.centre, spot.size * 0.72, spot.size * 0.8)
        ink = self.theme.on(self._fill(look.colour, WHITE).colour)
        words, has_picture = self.text(look.text or look.label or ""), look.icon or look.image
        share = 0.24 if words or has_picture else 1
        size = max(SMALLEST_PT, spot.size * (0.17 if share < 1 else 0.36) / PT)
        yield label(spot.name, self.theme.label(size, ink), *room.band(0, share).centre)
        picture = room.band(0.28, 0.7 if words else 0.96)
        if look.image:
            yield as_symbol(self.context.picture_store.draw(look.image, picture))
        elif look.icon:
            yield icon(look.icon, picture, ink)
        if words:
            style = self.theme.label(max(SMALLEST_PT, size * (0.7 if has_picture else 1)), ink)
            box = room.band(0.73, 1) if has_picture else room.band(0.28, 0.95)
            yield text_box(words, style, box.inset(-spot.size * 0.04, 0))

    def _colour(self, lane: Lane) -> str:
        palette, own = self.theme.palette, lane.link.look.colour
        return self.theme.colour(own) if own else mix(palette.deep, palette.floor, 0.25)

    def _run(self, lane: Lane) -> tuple[float, float]:
        """Where the line is drawn from and to, in the direction of its link."""
        ends = [0, lane.line.length]
        for index, end in enumerate(sorted(lane.link.ends)):
            spot = self.shapes.places[end]
            if spot.cell or spot.look.image or (lane.link.look.arrow and end == lane.link.ends[1]):
                ends[index] = (lane.start, lane.end)[index]
        return (ends[0], ends[1]) if lane.link.ends[0] < lane.link.ends[1] else (ends[1], ends[0])

    def _shaft(self, lane: Lane) -> tuple[float, float]:
        """The run, less any arrowhead."""
        start, end = self._run(lane)
        head = min(_head(lane), abs(end - start) * 0.6) if lane.link.look.arrow else 0
        return start, end - head * (1 if end > start else -1)

    def _casing(self, lane: Lane) -> Node:
        pen = Stroke(WHITE, lane.width + 0.9, "halo", rounded=True)
        shaft = polyline(lane.line.outline(*self._shaft(lane)))
        return group([] if lane.link.look.dashed else [Path(shaft, stroke=pen)])

    def _line(self, lane: Lane) -> Iterator[Node]:
        look, colour, (start, neck) = lane.link.look, self._colour(lane), self._shaft(lane)
        line, width = lane.line, lane.width
        if lane.slots:
            pen = Stroke(mix(self.dark, self.theme.palette.floor, 0.3), look.width or 0.6)
            yield Path(polyline(line.outline(start, neck)), stroke=pen)
        elif look.colour and not look.dashed:
            # A filled strip can carry its colour's pattern in black and white; a stroke cannot.
            fill, edge = self._fill(look.colour, colour), Stroke(shade(colour, 0.4), 0.15)
            yield Path(polygon(line.band(start, neck, width)), fill, edge)
        else:
            dash = (width * 1.4, width * 2) if look.dashed else ()
            pen = Stroke(colour, width, dash=dash, rounded=True)
            yield Path(polyline(line.outline(start, neck)), stroke=pen)
        if look.arrow:
            tip, wing = line.at(self._run(lane)[1]), _head(lane) * 0.45
            head = polygon([tip, line.at(neck, wing), line.at(neck, -wing)])
            yield Path(head, Fill(colour, "symbol"), Stroke(shade(colour, 0.4), 0.15, rounded=True))

    def _slots(self, lane: Lane) -> Iterator[Node]:
        look, box = lane.link.look, Rect.centred((0, 0), lane.slot_length, lane.width)
        fill, radius = self._fill(look.colour, _PLAIN_SLOT), lane.width * 0.14
        pen = Stroke(self.dark, 0.3, dash=(1, 0.6) if look.dashed else ())
        nodes: list[Node] = [Path(rectangle(box, radius), fill, pen)]
        ink = mix(fill.colour, self.theme.on(fill.colour), 0.8)
        if look.icon:
            nodes.append(icon(look.icon, Rect.centred((0, 0), min(box[2:]) * 0.7), ink))
        elif min(box[2:]) > 2.5:
            shine = Stroke(tint(fill.colour, 0.45), 0.2, "texture")
            nodes.append(Path(rectangle(box.inset(0.65), radius / 2), stroke=shine))
        slot = group(nodes)
        for at in lane.slots:
            # Turned so that an icon is never upside down.
            yield place(slot, *lane.line.at(at), (lane.line.angle(at) + 90) % 180 - 90)

    def _badge_style(self) -> Style:
        return self.theme.label(max(SMALLEST_PT, self.style.size * 0.9))

    def _badge_box(self, lane: Lane) -> Rect | None:
        look, style = lane.link.look, self._badge_style()
        has_icon = bool(look.icon and not lane.slots)
        if not (look.label or has_icon):
            return None
        height = style.em * 1.65
        words = natural_size(self.text(look.label), style, 1e3)[0] if look.label else 0
        width = max(height, words + has_icon * style.em * 1.15 + style.em * 0.8)
        aside = (lane.width + height) / 2 + 0.4 if lane.slots else 0
        return Rect.centred(lane.line.at(lane.middle, aside), width, height)

    def _badge(self, lane: Lane) -> Iterator[Node]:
        look, style, box = lane.link.look, self._badge_style(), self._badge_box(lane)
        assert box
        yield Path(rectangle(box, box.height / 2), Fill(WHITE), Stroke(self._colour(lane), 0.5))
        room = box.inset(style.em * 0.3, style.em * 0.1)
        if look.icon and not lane.slots:
            spot = room._replace(width=style.em * 1.15) if look.label else room
            yield icon(look.icon, Rect.centred(spot.centre, style.em * 1.05), style.colour)
            room = room._replace(x=spot.right, width=room.width - spot.width)
        if look.label:
            yield text_box(self.text(look.label), style, room)


def _head(lane: Lane) -> float:
    return 4 if lane.slots else max(3.5, lane.width * 2.6)
