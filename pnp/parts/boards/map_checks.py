"""What may be amiss on a map that can still be printed."""

from collections.abc import Iterator
from itertools import combinations
from math import dist
from typing import Literal, NamedTuple

from pnp.drawing.geometry import Point, Rect
from pnp.parts.boards.map_art import MapArt
from pnp.parts.boards.map_shapes import Lane, MapShapes
from pnp.problems import Problem, counted

_CELL = 20.0


class Doubt(NamedTuple):
    """A warning about a row of one of the tables."""

    table: Literal["places", "links"]
    row: int | None
    problem: Problem


def doubts(art: MapArt) -> Iterator[Doubt]:
    shapes = art.shapes
    places = [spot for spot in shapes.places if not spot.cell]
    linked = {end for link in shapes.links for end in link.ends}
    for index, spot in enumerate(shapes.places):
        if shapes.links and not spot.cell and index not in linked:
            problem = Problem(
                "isolated", f"No link leads to {spot.name}.", "Add one, or remove it."
            )
            yield Doubt("places", spot.row, problem)
    for spot in places:
        if not all(art.field.grown(0.01).meets(Rect.centred(at, 0.01)) for at in spot.box.corners):
            message = f"{spot.name} sticks out over the edge of the map."
            yield Doubt("places", spot.row, Problem("overlap", message, "Move or shrink it."))
    for one, other in combinations(places, 2):
        if dist(one.centre, other.centre) < (one.size + other.size) / 2 - 0.01:
            message = f"{other.name} overlaps {one.name}."
            yield Doubt("places", other.row, Problem("overlap", message, "Move or shrink one."))
    yield from _link_doubts(art)
    for spot, _, is_clear in art.labels:
        if not is_clear:
            message = f"The label of {spot.name} has no clear room."
            mend = "Move the place, shorten its label, lower the label-size, or change its 'side'."
            yield Doubt("places", spot.row, Problem("overlap", message, mend))


def _link_doubts(art: MapArt) -> Iterator[Doubt]:
    shapes = art.shapes
    near: dict[tuple[int, int], list[int]] = {}
    for index, spot in enumerate(shapes.places):
        (left, top), (right, bottom) = (_cell(at) for at in spot.box.grown(5).corners[::2])
        for x in range(left, right + 1) if not spot.cell else ():
            for y in range(top, bottom + 1):
                near.setdefault((x, y), []).append(index)
    slots: dict[tuple[int, int], list[tuple[Point, Lane]]] = {}
    for lane in (lane for lane in shapes.lanes if lane.link.row is not None):
        name, found = _called(shapes, lane), dict[str, tuple[str, str]]()
        for point in lane.line.stretch(lane.start, lane.end, step=2):
            if not art.field.meets(Rect.centred(point, 0.01)):
                found["runs off the map"] = "overlap", "Bend it less."
            for index in near.get(_cell(point), ()):
                spot = shapes.places[index]
                is_under = dist(point, spot.centre) < (spot.size + lane.width) / 2 - 0.3
                if is_under and index not in lane.link.ends:
                    found[f"runs under {spot.name}"] = "overlap", "Give it a 'bend'."
        if lane.slots and lane.slot_length < shapes.slot.width - 0.05:
            short = f"has room for {counted(len(lane.slots), 'slot')} of {lane.slot_length:.1f} mm"
            mend = "Move its places apart, give it a 'bend', or lower the slot-size."
            found[f"{short}, not {shapes.slot.width:g} mm"] = "size", mend
        half = max(0, lane.slot_length - lane.width) / 2
        for point in (
            p for at in lane.slots for p in lane.line.stretch(at - half, at + half, 0, 3)
        ):
            x, y = _cell(point)
            for cell in ((x + u, y + v) for u in (-1, 0, 1) for v in (-1, 0, 1)):
                for spot_on_other, other in slots.get(cell, ()):
                    if other is not lane and dist(point, spot_on_other) < lane.width * 0.8:
                        what = f"has a slot on one of {_called(shapes, other)}"
                        found[what] = "overlap", "Give one of them a 'bend'."
            slots.setdefault((x, y), []).append((point, lane))
        for what, (kind, mend) in found.items():
            yield Doubt("links", lane.link.row, Problem(kind, f"The link {name} {what}.", mend))


def _cell(point: Point) -> tuple[int, int]:
    return int(point[0] // _CELL), int(point[1] // _CELL)


def _called(shapes: MapShapes, lane: Lane) -> str:
    return "–".join(shapes.places[end].name for end in lane.link.ends)
