"""Write the pictures on docs/gallery.md, from its specs. `make picture` runs this."""

import tempfile
from pathlib import Path

from PIL import Image

import pnp

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "gallery"
_WIDTH = 1600
_GAP = 14
_TABLE = "#d9dde2"
_UNITS = range(1, 73, 5)
#: For each example, its rows of piece images.
_ROWS = {
    "card-game": [["deck-01", "deck-02", "deck-09", "deck-10", "deck_back-01"]],
    "wargame": [
        ["map-01"],
        [f"units-{number:02}" for number in _UNITS],
        [f"units_back-{number:02}" for number in _UNITS],
    ],
    "route-map": [["board-01"], ["tickets-01", "tickets-03", "tickets-05", "tickets-07"]],
    "arabic-deck": [["wares_back-01", "rules-01", "wares-05", "wares-02", "wares-01"]],
}


def _picture(rows: list[list[Image.Image]]) -> Image.Image:
    """Each row is scaled to the full width."""
    placed, y = [], _GAP
    for row in rows:
        room = _WIDTH - _GAP * (len(row) + 1)
        height, x = room / sum(piece.width / piece.height for piece in row), float(_GAP)
        for piece in row:
            width = piece.width * height / piece.height
            small = piece.resize((round(width), round(height)), Image.Resampling.LANCZOS)
            placed.append((small, (round(x), y)))
            x += width + _GAP
        y += round(height) + _GAP
    table = Image.new("RGB", (_WIDTH, y), _TABLE)
    for piece, corner in placed:
        table.paste(piece, corner, piece)
    return table


def main() -> None:
    for name, rows in _ROWS.items():
        with tempfile.TemporaryDirectory() as out:
            pieces = pnp.build(FOLDER / name, out, formats=["pieces"]).folder / "pieces"
            images = [
                [Image.open(pieces / f"{n}.png").convert("RGBA") for n in row] for row in rows
            ]
        _picture(images).save(FOLDER / f"{name}.jpg", quality=85, subsampling=0, optimize=True)


if __name__ == "__main__":
    main()
