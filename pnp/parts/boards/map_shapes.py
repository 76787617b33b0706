"""Where a map's places, links and slots lie, in millimetres from the corner of its rim."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import acos, tan
from typing import NamedTuple

from pnp.drawing.curves import Curve
from pnp.drawing.geometry import Point, Rect
from pnp.drawing.scene import Shape
from pnp.drawing.shapes import polygon
from pnp.parts.boards.map_rows import Links, Places
from pnp.parts.faces.outlines import natural_height, outline_of
from pnp.spec.values import Size

LINE_WIDTH = 1.4
SLOT_GAP = 0.9
#: Without a `slot-size`, slots are as long as the tightest link allows, within these.
_SHORTEST_SLOT, _LONGEST_SLOT = 6.0, 26.0
_LANE_GAP = 0.8
#: Between a place and the first slot or the arrowhead.
_CLEARANCE = 1.0


class MapPlace(NamedTuple):
    name: str
    centre: Point
    size: float
    #: Its options, with what its regions and the path add to them.
    look: Places
    #: Its row in the table, if it has one.
    row: int | None
    #: On a band, the corners of its stretch of that.
    cell: Sequence[Point] = ()

    @property
    def box(self) -> Rect:
        height = natural_height(self.look.shape or "circle", self.size)
        return Rect.centred(self.centre, self.size, height)

    @property
    def outline(self) -> Shape:
        return (
            polygon(self.cell) if self.cell else outline_of(self.look.shape or "circle", self.box)
        )

    @property
    def reach(self) -> float:
        """How near to its centre a link's slots or arrowhead may come."""
        if self.cell:
            return self.size * 0.27
        return self.size * (0.62 if self.look.shape in ("square", "rounded") else 0.5)


class MapLink(NamedTuple):
    #: Positions among the map's places.
    ends: tuple[int, int]
    look: Links
    row: int | None


class Lane(NamedTuple):
    """A link as it is drawn. It is clear of its places from `start` to `end` along its line."""

    link: MapLink
    line: Curve
    start: float
    end: float
    width: float
    #: Each slot's distance along the line, and the length of one.
    slots: Sequence[float] = ()
    slot_length: float = 0
    #: How far along the line its badge goes.
    middle: float = 0


@dataclass(frozen=True)
class MapShapes:
    places: Sequence[MapPlace]
    links: Sequence[MapLink]
    slot_size: Size | None = None

    @cached_property
    def bundles(self) -> dict[tuple[int, int], list[MapLink]]:
        """The links between each two places, the earlier place first."""
        bundles: dict[tuple[int, int], list[MapLink]] = {}
        for link in self.links:
            bundles.setdefault((min(link.ends), max(link.ends)), []).append(link)
        return bundles

    @cached_property
    def courses(self) -> list[tuple[Curve, list[MapLink]]]:
        """Each line from an earlier place to a later, and the links that run side by side on it."""
        courses = []
        for (one, other), links in self.bundles.items():
            bends = [
                link.look.bend and link.look.bend * (1 if link.ends[0] == one else -1)
                for link in links
            ]
            usual = next((bend for bend in bends if bend is not None), 0)
            alike: dict[float, list[MapLink]] = {}
            for link, bend in zip(links, bends, strict=True):
                alike.setdefault(usual if bend is None else bend, []).append(link)
            ends = self.places[one].centre, self.places[other].centre
            courses += [(Curve.arc(*ends, bend), each) for bend, each in alike.items()]
        return courses

    @cached_property
    def slot(self) -> Size:
        """Pieces are all of one size, so slots are too."""
        if self.slot_size:
            return self.slot_size
        size = _slot_of(_LONGEST_SLOT)
        # Narrower slots can come closer to a crowded place, which leaves room for longer ones.
        while size.width > _SHORTEST_SLOT and any(
            lane.slots and lane.slot_length < size.width for lane in self._lanes(size)
        ):
            size = _slot_of(size.width - 1)
        return size

    @cached_property
    def lanes(self) -> list[Lane]:
        return list(self._lanes(self.slot))

    def _lanes(self, slot: Size) -> Iterator[Lane]:
        def width(link: MapLink) -> float:
            return slot.height if link.look.length else link.look.width or LINE_WIDTH

        spans = [sum(width(link) + _LANE_GAP for link in links) for _, links in self.courses]
        leaving: dict[int, dict[int, tuple[Point, float]]] = {}
        for index, ((line, links), span) in enumerate(zip(self.courses, spans, strict=True)):
            back = line.heading(line.length - 8)
            leaving.setdefault(min(links[0].ends), {})[index] = line.heading(8), span
            leaving.setdefault(max(links[0].ends), {})[index] = (-back[0], -back[1]), span
        for index, ((line, links), span) in enumerate(zip(self.courses, spans, strict=True)):
            trims = [self.places[end].reach + _CLEARANCE for end in sorted(links[0].ends)]
            if any(link.look.length for link in links):
                crowding = (_crowding(leaving[end], index) for end in sorted(links[0].ends))
                trims = [
                    max(trim, min(more, line.length / 4))
                    for trim, more in zip(trims, crowding, strict=True)
                ]
            left = span / 2
            for order, link in enumerate(links, 1):
                own = line.beside(left - (width(link) + _LANE_GAP) / 2)
                left -= width(link) + _LANE_GAP
                start, end = trims[0], own.length - trims[1]
                count = link.look.length or 0
                pitch = max(0.1, end - start + SLOT_GAP) / max(1, count)
                length = max(0.5, min(slot.width, pitch - SLOT_GAP))
                pitch = min(pitch, slot.width * 1.35 + SLOT_GAP)
                first = (start + end - pitch * (count - 1)) / 2
                slots = [first + pitch * number for number in range(count)]
                # Badges on links that run side by side are staggered.
                middle = start + (end - start) * order / (len(links) + 1)
                yield Lane(link, own, start, end, width(link), slots, length, middle)


def _slot_of(length: float) -> Size:
    return Size(length, min(9, max(3.2, length * 0.37)))


def _crowding(leaving: Mapping[int, tuple[Point, float]], own: int) -> float:
    """How far from a place one of its courses is clear of the others that leave it."""
    (x, y), span = leaving[own]
    farthest = 0.0
    for index, ((u, v), other) in leaving.items():
        if index != own:
            angle = max(0.05, acos(max(-1, min(1, x * u + y * v))))
            farthest = max(farthest, (span + other) / 4 / tan(angle / 2))
    return farthest
