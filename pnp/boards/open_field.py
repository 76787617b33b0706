"""A board with no spaces."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class OpenField:
    """Positions on it are measured with a ruler, so its millimetres are part of the rules."""

    width: float
    height: float
    #: For each side that has a zone along it, how far the zone reaches into the field.
    depths: Mapping[str, float]
