"""The options of roads and rivers."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from pnp.parts.unused_options import PartOptions, Unused, unused_if
from pnp.spec.values import Colour, Switch, length_at_least


def _one_line(value: Any) -> Any:
    is_list = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return " ".join(value) if is_list else value


Route = Annotated[str, BeforeValidator(_one_line)]


class Way(PartOptions):
    colour: Colour | None = None
    """Its colour, if not the usual one."""
    width: Annotated[float, length_at_least(0.2)] | None = None
    """Its width. Without it, one that suits the size of a space."""


class Road(Way):
    """A line through the middles of spaces. It may be written as its `through` alone."""

    through: Route
    """Spaces that adjoin, with `to` for the straightest way and a compass point at either end to
    leave the board: west a2 b2 to f5."""
    type: Literal["road", "highway", "track", "railway", "canal"] = "road"
    """How it is drawn."""
    bridges: Switch = True
    """Whether it has a bridge where it crosses a river or a canal."""

    def unused(self) -> Unused:
        return unused_if(self.type == "canal", "bridges", "on a canal")


class River(Way):
    """Water along the sides of spaces. It may be written as its `along` alone."""

    along: Route
    """Sides that follow on, each named by the spaces on its banks, with `to` for the straightest
    way: a1-b1 a2-b2 to e5-south."""
    type: Literal["river", "stream"] = "river"
    """How it is drawn."""


def listed(key: str) -> BeforeValidator:
    """Takes one item for a list of them, and a bare route for an item with only that key."""

    def as_items(value: Any) -> Any:
        items = value if isinstance(value, list) else [value]
        return [item if isinstance(item, dict) else {key: item} for item in items]

    return BeforeValidator(as_items)
