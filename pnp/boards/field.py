"""A field without its looks: all that layouts depend on."""

from typing import Annotated

from pnp.spec.options import Options
from pnp.spec.values import Size, size_from


class FieldPlan(Options):
    """A playing surface with no grid."""

    size: Annotated[Size, size_from(50)] = Size(250, 370)
    """The width and height of the field, without its rim."""

    def depth(self, side: str) -> float | None:
        """How deep the zone along one side is; None if there is none."""
        return None
