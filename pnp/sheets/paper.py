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

    @property
    def printable(self) -> Rect:
        return Rect(0, 0, self.width, self.height).inset(MARGIN)

    @property
    def area(self) -> Rect:
        """Where pieces may go."""
        return self.printable._replace(height=self.printable.height - CAPTION)

    @property
    def caption(self) -> Rect:
        return self.printable._replace(y=self.area.bottom, height=CAPTION)

    def takes(self, width: float, height: float) -> bool:
        """Whether a piece fits, turned if need be."""
        room = sorted((self.area.width, self.area.height))
        return all(
            side <= most + 1e-6 for side, most in zip(sorted((width, height)), room, strict=True)
        )


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}
