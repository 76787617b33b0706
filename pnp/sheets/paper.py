"""Paper sizes, and the part of each that a printer reaches."""

from dataclasses import dataclass

from pnp.drawing.geometry import Rect

MARGIN = 6.0
#: The line at the foot of a sheet that says what it is.
CAPTION = 4.4


@dataclass(frozen=True)
class Paper:
    name: str
    width: float
    height: float
    margin: float = MARGIN
    #: The share of each side that may be used. A page that is to be stretched, for a printer
    #: that prints small, must still stay out of the margins.
    usable: tuple[float, float] = (1, 1)

    @property
    def box(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def printable(self) -> Rect:
        inner = self.box.inset(self.margin)
        across, down = self.usable
        return inner.inset(inner.width * (1 - across) / 2, inner.height * (1 - down) / 2)

    @property
    def area(self) -> Rect:
        """Where pieces may go."""
        return self.printable._replace(height=self.printable.height - CAPTION)

    @property
    def tall_area(self) -> Rect:
        """Where pieces may go if the caption runs up the right-hand side."""
        return self.printable._replace(width=self.printable.width - CAPTION)

    @property
    def caption(self) -> Rect:
        return self.printable._replace(y=self.area.bottom, height=CAPTION)

    def takes(self, width: float, height: float) -> bool:
        """Whether a piece fits, turned if need be."""
        short, long = sorted((self.area.width, self.area.height))
        return min(width, height) <= short + 1e-6 and max(width, height) <= long + 1e-6


PAPERS = {
    "a4": Paper("A4", 210, 297),
    "letter": Paper("Letter", 215.9, 279.4),
    "a3": Paper("A3", 297, 420),
    "a5": Paper("A5", 148, 210),
    "legal": Paper("Legal", 215.9, 355.6),
    "tabloid": Paper("Tabloid", 279.4, 431.8),
}
