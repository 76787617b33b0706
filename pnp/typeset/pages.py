"""Stack runs of columns and page-wide tables on pages."""

from collections.abc import Sequence
from itertools import groupby

from pnp.typeset.columns import Block, Column, column_height, paginate

#: Columns side by side. A band of one column is as wide as the page.
Band = Sequence[Column]
BAND_GAP = 4.0


def band_height(band: Band) -> float:
    return max(map(column_height, band))


def page_height(bands: Sequence[Band]) -> float:
    return sum(band_height(band) + BAND_GAP for band in bands) - BAND_GAP


def fill_pages(
    blocks: Sequence[Block], first: float, later: float, columns: int, *, even: bool = False
) -> list[list[Band]]:
    """Each page's bands, from the top. The arguments are those of `paginate`."""
    stretches = [list(run) for _, run in groupby(blocks, lambda block: block.is_wide)] or [[]]
    pages: list[list[Band]] = [[]]
    room = first
    for stretch in stretches:
        across = 1 if stretch and stretch[0].is_wide else columns
        bands = paginate(stretch, room, later, across, even=even)
        room = later if bands[1:] else room
        if stretch is not stretches[-1] and across > 1:
            # Level the columns, so that the table starts as high as it can.
            last = [block for column in bands[-1] for block in column]
            bands[-1:] = paginate(last, room, later, across, even=True)
        if any(bands[0]) or not pages[-1]:
            pages[-1].append(bands[0])
        pages += [[band] for band in bands[1:]]
        room = max(0, room - band_height(bands[-1]) - BAND_GAP)
    return pages
