"""A printer's errors, and the changes to a page that cancel them."""

from dataclasses import dataclass

from pnp.drawing.geometry import Matrix
from pnp.sheets.paper import Paper

#: The length of the rulers that check a print's scale, in millimetres.
CHECK_LENGTH = 100


@dataclass(frozen=True)
class Printer:
    #: What a length comes out as, across the upright sheet and down it: 0.99 is 1% short.
    scale: tuple[float, float] = (1, 1)
    #: How far right of its front, and how far below, a back lands, seen through from the front.
    back_offset: tuple[float, float] = (0, 0)

    def scale_on(self, width: float, height: float) -> tuple[float, float]:
        """The scale along a page's own axes. A wide page goes through the printer turned."""
        return self.scale if width <= height else (self.scale[1], self.scale[0])

    def correction(self, paper: Paper, flip: str | None = None) -> Matrix:
        """For a front; or for a back, given the edge that the sheet turns on: long or short.

        The stretch is about the middle of the page, where the offset is measured, so that
        neither correction disturbs the other.
        """
        across, down = self.scale_on(paper.width, paper.height)
        x, y = paper.box.centre
        right, below = self.back_offset if flip else (0, 0)
        if paper.width > paper.height:
            # Drivers turn a wide page a quarter turn anticlockwise onto the upright sheet.
            right, below = -below, right
        # Along the axis that the flip mirrors, the error already has the opposite sign.
        if flip and turns_sideways(paper, flip):
            right = -right
        else:
            below = -below
        return Matrix(1 / across, 0, 0, 1 / down, x - (x + right) / across, y - (y + below) / down)


def turns_sideways(paper: Paper, flip: str) -> bool:
    """Whether the sheet turns like a book's page, rather than like a calendar's."""
    return (flip == "long") == (paper.width <= paper.height)
