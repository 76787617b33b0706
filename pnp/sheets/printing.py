"""Every choice about how a game goes on paper, as one value."""

from dataclasses import dataclass, field

from pnp.sheets.paper import PAPERS, Paper
from pnp.sheets.printer import Printer

BACKS = ("fold", "duplex", "duplex-short", "separate")
INKS = ("full", "low", "mono")
MARKS = ("lines", "corners", "none")
BLEED = 2.0

_FLIPS = {"duplex": "long", "duplex-short": "short"}


@dataclass(frozen=True)
class Printing:
    """Lengths are in millimetres. The margin belongs to the paper."""

    paper: Paper = PAPERS["a4"]
    bleed: float = BLEED
    #: Between rectangles that would otherwise share a cut.
    gap: float = 0
    marks: str = "lines"
    backs: str = "fold"
    ink: str = "full"
    printer: Printer = field(default_factory=Printer)
    #: The most pixels an inch that a picture keeps, as printed.
    dpi: int | None = None

    @property
    def flip(self) -> str | None:
        """The edge that a sheet turns on, 'long' or 'short', if both its sides are printed."""
        return _FLIPS.get(self.backs)
