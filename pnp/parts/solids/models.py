"""Which shapes a game has for a 3D printer, and how many it takes of each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from pnp.drawing.mesh import Mesh
from pnp.parts.folded.riser import Riser
from pnp.parts.folded.standee import Standee
from pnp.parts.folded.wall import Wall
from pnp.parts.part import PartContext, part_fault
from pnp.parts.solids import shapes
from pnp.problems import Problem

#: A flat wall has no height in the spec. This much can be picked up, and hides nothing.
FLAT_WALL_HEIGHT = 4.0


class Design(NamedTuple):
    """All that sets one shape apart from another."""

    kind: Literal["wall", "riser", "base"]
    width: float
    depth: float
    height: float = 0
    #: A fluted wall, or a pointed base.
    is_marked: bool = False


class Use(NamedTuple):
    """What some copies of a shape are for."""

    part: str
    #: The team whose colour they have, if any.
    team: str = ""


@dataclass(frozen=True)
class Model:
    design: Design
    counts: Counter[Use] = field(default_factory=Counter)

    @cached_property
    def mesh(self) -> Mesh:
        kind, width, depth, height, is_marked = self.design
        if kind == "wall":
            return shapes.wall(width, depth, height, fluted=is_marked)
        if kind == "riser":
            return shapes.block(width, height)
        return shapes.slotted_base(width, depth, pointed=is_marked)


def models(context: PartContext) -> tuple[list[Model], list[Problem]]:
    """A model for each distinct shape, and a warning for each part that is too small for one."""
    made: dict[Design, Model] = {}
    warnings = {}
    for design, use in (*_walls(context), *_risers(context), *_bases(context)):
        if design.kind == "base" and min(design.width, design.depth) < shapes.SMALLEST_BASE:
            warnings[use.part] = _too_small(use.part, design)
        else:
            made.setdefault(design, Model(design)).counts[use] += 1
    return list(made.values()), list(warnings.values())


def _walls(context: PartContext) -> Iterator[tuple[Design, Use]]:
    usual_look = None
    for key, part in context.every(Wall).items():
        for form in part.forms(context, key):
            assert isinstance(form, Wall)
            foot = form.footprint(context)
            height = form.height if form.stands(context) else FLAT_WALL_HEIGHT
            for copy in form.copies(context, key):
                face = form.look(context, copy)
                usual_look = usual_look or (face.colour, face.icon)
                is_special = (face.colour, face.icon) != usual_look
                yield Design("wall", foot.width, foot.height, height, is_special), Use(key)


def _risers(context: PartContext) -> Iterator[tuple[Design, Use]]:
    """The kit's blocks; or, if it marks heights with chits, enough blocks to do without them."""
    risers = context.every(Riser)
    blocks = {key: part for key, part in risers.items() if part.style != "flat"}
    if any(part.total(context, key) for key, part in blocks.items()):
        for key, part in blocks.items():
            for form in part.forms(context, key):
                assert isinstance(form, Riser)
                yield from ((_block(form, context), Use(key)) for _ in form.copies(context, key))
    elif chits := sum(part.total(context, key) for key, part in risers.items()):
        key, part = next(iter((blocks or risers).items()))
        count = context.needs.raised_spaces * context.needs.greatest_height or chits
        yield from [(_block(part, context), Use(key))] * count


def _block(riser: Riser, context: PartContext) -> Design:
    return Design("riser", riser.side(context), riser.side(context), riser.height)


def _bases(context: PartContext) -> Iterator[tuple[Design, Use]]:
    for key, part in context.every(Standee).items():
        for form in part.forms(context, key):
            assert isinstance(form, Standee)
            design = Design("base", form.tent.length, form.tent.base, is_marked=form.facing)
            for copy in form.copies(context, key):
                yield design, Use(key, copy.seat.team if copy.seat else "")


def _too_small(key: str, design: Design) -> Problem:
    size, least = f"{design.width:g} x {design.depth:g} mm", shapes.SMALLEST_BASE
    message = f"a base of {size} has no room for a slot, so it has no STL file."
    option = "size" if design.width < least else "base"
    return part_fault("size", (key, option), message, f"Make it at least {least:g}mm each way.")
