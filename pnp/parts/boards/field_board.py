"""A board with no grid: open ground, zones along its sides, and marked spots."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import PlainValidator, field_validator, model_validator

from pnp.boards.open_field import OpenField
from pnp.boards.spaces import SIDES
from pnp.drawing.geometry import Point, Rect
from pnp.mechanisms.open_field.options import FieldSetup
from pnp.parts.faces.face import FaceOptions
from pnp.parts.part import Copy, CountedPart, Design, Part
from pnp.parts.piece import Piece, Seams
from pnp.problems import Problem, excerpt
from pnp.spec.tree import KeyPath
from pnp.spec.values import (
    Dimensions,
    Length,
    Picture,
    Size,
    Switch,
    parse_size,
    size_from,
    text_of,
)

CENTRE, CORNERS = "centre", "corners"
_MAX_ZONES = 100
#: Seams keep at least this far apart.
_SHORTEST_SECTION = 40.0


def _parse_at(value: Any) -> str | Size:
    text = text_of(value, "a side, 'centre', 'corners', or a position such as 60x120mm")
    if text in (*SIDES, CENTRE, CORNERS):
        return text
    if not text[0].isdigit():
        choices = ", ".join((*SIDES, CENTRE, CORNERS))
        raise ValueError(f"{excerpt(text)} is not a place. Write {choices}, or 60x120mm.")
    return parse_size(text)


class Zone(FaceOptions):
    """A marked part of a field. One that is named after a seat takes its colour and icon."""

    at: Annotated[str | Size, PlainValidator(_parse_at)]
    """A side (north, east, south, west), `centre`, `corners`, or its middle, as in 60x120mm."""
    depth: Length | None = None
    """For a zone along a side, how far it reaches into the field."""
    size: Dimensions | None = None
    """For any other zone, its width and height."""
    for_: str | None = None
    """Instead of a size, the part whose pieces just fill it."""
    shape: Literal["circle", "square"] = "circle"
    """The outline of a zone that is not along a side."""

    @model_validator(mode="after")
    def _has_an_extent(self) -> "Zone":
        if self.at in SIDES and (self.depth is None or self.size or self.for_):
            raise ValueError("A zone along a side takes a 'depth', and no 'size' or 'for'.")
        if self.at not in SIDES and (self.depth or bool(self.size) == bool(self.for_)):
            raise ValueError("This zone takes either a 'size' or a 'for', and no 'depth'.")
        return self

    def extent(self, design: Design) -> Size | None:
        """None if it is for a part that has no size."""
        size = getattr(design.parts[self.for_], "size", None) if self.for_ else self.size
        return Size(size, size) if isinstance(size, float) else size

    def boxes(self, design: Design, field: Rect) -> list[Rect]:
        """One, or one for each corner."""
        if self.depth:
            across, down = SIDES[str(self.at)]
            width, height = (self.depth, field.height) if across else (field.width, self.depth)
            x = field.right - width if across > 0 else field.x
            return [Rect(x, field.bottom - height if down > 0 else field.y, width, height)]
        if (size := self.extent(design)) is None:
            return []
        centres: tuple[Point, ...] = (field.centre,)
        if isinstance(self.at, Size):
            centres = ((field.x + self.at.width, field.y + self.at.height),)
        elif self.at == CORNERS:
            centres = field.inset(size.width / 2, size.height / 2).corners
        return [Rect.centred(centre, *size) for centre in centres]


class FieldBoard(Part):
    """Open ground where pieces stand anywhere and move along a ruler."""

    size: Annotated[Size, size_from(50)] = Size(250, 370)
    """The width and height of the field, without its rim."""
    rim: Length = 6.0
    """The width of the border round the field."""
    scale: Switch = True
    """Whether the rim is marked in millimetres from the field's top left corner."""
    background: Picture | None = None
    """A picture's file, such as a map, to print under the zones in place of the theme's floor."""
    zones: dict[str, Zone] = {}
    """The marked parts of the field, each under a name of your own."""

    @field_validator("zones")
    @classmethod
    def _few_enough(cls, zones: dict[str, Zone]) -> dict[str, Zone]:
        if len(zones) > _MAX_ZONES:
            raise ValueError(f"A field holds {_MAX_ZONES} zones at most. List fewer.")
        return zones

    @property
    def field(self) -> Rect:
        return Rect(self.rim, self.rim, *self.size)

    @property
    def box(self) -> Rect:
        return self.field.grown(self.rim)

    @property
    def model(self) -> OpenField:
        zones = reversed(self.zones.values())  # the first zone on a side counts
        return OpenField(*self.size, {str(zone.at): zone.depth for zone in zones if zone.depth})

    def references(self) -> Mapping[KeyPath, str]:
        return {("zones", name, "for"): z.for_ for name, z in self.zones.items() if z.for_}

    def owner(self, design: Design, name: str) -> Copy:
        return Copy(seat=next((seat for seat in design.all_seats if seat.name == name), None))

    def pieces(self, design: Design, key: str) -> Iterator[Piece]:
        from pnp.parts.boards.field_art import board_art

        yield self.surface(
            key,
            self.box,
            board_art(self, design),
            Seams(_even_seams(self.box.width), _even_seams(self.box.height), self.rim),
        )

    def check_fit(self, design: Design, key: str) -> Iterator[Problem]:
        room = self.field.grown(1e-6)
        for name, zone in self.zones.items():
            boxes = zone.boxes(design, self.field)
            if not boxes:
                message, mend = f"{zone.for_} has no size.", "Give the zone a 'size' instead."
                yield design.fault("fit", f"{key}.zones.{name}.for", message, mend)
            elif Rect.around([*room.corners, *boxes[0].corners]) != Rect.around(room.corners):
                message = f"the zone '{name}' runs off the field."
                mend = "Move it or make it smaller, or make the field larger."
                yield design.fault("fit", f"{key}.zones.{name}", message, mend)
        yield from _shortages(design)

    def facts(self, design: Design, key: str) -> Mapping[str, object]:
        depths = {f"zones.{n}.depth": f"{z.depth:g}" for n, z in self.zones.items() if z.depth}
        return {"width": f"{self.size.width:g}", "height": f"{self.size.height:g}", **depths}


def _even_seams(length: float) -> tuple[float, ...]:
    """Open ground can be cut anywhere, so every division into equal sections is on offer."""
    counts = range(2, min(16, int(length / _SHORTEST_SECTION)) + 1)
    return tuple(sorted({round(length * at / n, 6) for n in counts for at in range(1, n)}))


def _shortages(design: Design) -> Iterator[Problem]:
    """Each seat needs enough of the setup's pieces in its own colour."""
    setup = getattr(design.mechanism, "setup", None)
    if not isinstance(setup, FieldSetup):
        return
    for key, needed in setup.needed_by_each_seat.items():
        part = design.parts[key]
        owners = [c.seat for c in part.copies(design, key)] if isinstance(part, CountedPart) else []
        fewest = min(map(owners.count, design.seats))
        if fewest < needed:
            message = f"each seat has {fewest} of these, and the setup needs {needed}."
            mend = f"Give 'count: {needed} per player' or more, or set up with fewer."
            yield design.fault("shortage", f"{key}.count", message, mend)
