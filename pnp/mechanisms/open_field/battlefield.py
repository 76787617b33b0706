"""The field's measurements, and the pieces that stand on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pnp.boards.open_field import OpenField
from pnp.mechanisms.open_field.sweeps import MM, Disc, to_units

ARMIES = ("north", "south")

#: A centre, in whole millimetres from the field's top left corner.
Centre = tuple[int, int]


class DeployedPiece(NamedTuple):
    """A side's portal, which is its number 0, or one of its footmen."""

    side: str
    number: int
    spot: Centre

    @property
    def role(self) -> str:
        return "footman" if self.number else "portal"

    @property
    def name(self) -> str:
        return f"{self.side} {self.role}" + (f" {self.number}" if self.number else "")

    def __str__(self) -> str:
        return f"{self.name} at {list(self.spot)}"


@dataclass(frozen=True)
class Battlefield(OpenField):
    """A field of whole millimetres, the least gap between pieces, and each role's diameter."""

    width: int
    height: int
    gap: float
    portal: float
    footman: float
    turret: float
    mummy: float

    @cached_property
    def field(self) -> tuple[int, int]:
        return self.width * MM, self.height * MM

    @cached_property
    def spawn(self) -> Disc:
        return Disc.at(self.width / 2, self.height / 2, self.mummy)

    @cached_property
    def sites(self) -> dict[str, Disc]:
        """The four turret sites. Each touches both edges of its corner."""
        radius, (right, bottom) = to_units(self.turret) // 2, self.field
        return {
            f"{side}-{hand}": Disc(x, y, radius)
            for side, y in zip(ARMIES, (radius, bottom - radius), strict=True)
            for hand, x in (("west", radius), ("east", right - radius))
        }

    def disc(self, piece: DeployedPiece) -> Disc:
        return Disc.at(*piece.spot, getattr(self, piece.role))

    def allowed_centres(self, side: str, role: str) -> tuple[range, range]:
        """The centres at which a piece is wholly within its zone."""
        return self.centres_for(side, getattr(self, role))

    def centres_for(self, side: str, diameter: float) -> tuple[range, range]:
        radius, depth = to_units(diameter) // 2, to_units(self.depths[side])
        right, bottom = self.field
        top = 0 if side == ARMIES[0] else bottom - depth
        return _mm_range(radius, right - radius), _mm_range(top + radius, top + depth - radius)

    def crowded_sites(self, piece: DeployedPiece) -> Iterator[str]:
        disc, gap = self.disc(piece), to_units(self.gap)
        return (name for name, site in self.sites.items() if disc.is_within(site, gap))

    def crowds(self, one: DeployedPiece, other: DeployedPiece) -> bool:
        return self.disc(one).is_within(self.disc(other), to_units(self.gap))


def _mm_range(least: int, most: int) -> range:
    return range(-(-least // MM), most // MM + 1)
