"""A deployment in plain ASCII: a rough map, with the true positions beside it."""

import re
from itertools import zip_longest

from pnp.layouts.mechanism import Entry
from pnp.mechanisms.open_field.battlefield import ARMIES, Battlefield, Placed
from pnp.problems import Place

_ROWS = 21
_WIDEST = 44
_FOOTMEN = "123456789abc"
_HEADING = "Centres, in mm across and down:"
_MAP_ROW = re.compile(r"^(?:\|[^|]*\||\+-+\+)")
_PIECE = re.compile(r"(?:\w +)?(portal|footman)\b(.*)")


def draw_field(battlefield: Battlefield, pieces: list[Placed]) -> str:
    # A character is about twice as tall as it is wide.
    columns = max(9, min(_WIDEST, round(2 * _ROWS * battlefield.width / battlefield.height))) | 1
    cells = [[" "] * columns for _ in range(_ROWS)]

    def cell(x: float, y: float) -> tuple[int, int]:
        return min(_ROWS - 1, int(y / battlefield.height * _ROWS)), int(
            x / battlefield.width * columns
        )

    for y in (battlefield.depths[ARMIES[0]], battlefield.height - battlefield.depths[ARMIES[1]]):
        cells[cell(0, y)[0]] = ["."] * columns
    for row in (0, -1):
        cells[row][0] = cells[row][-1] = "T"
    cells[_ROWS // 2][columns // 2] = "M"
    key = ["M where mummies start, T turret sites", _HEADING]
    for piece in pieces:
        mark = _FOOTMEN[piece.number - 1] if piece.number else "P"
        row, column = cell(*piece.spot)
        cells[row][column] = mark if cells[row][column] in " .T" else "*"
        key += [] if piece.number else ["", piece.side]
        key.append(f"  {mark} {piece.role:<8}{piece.spot[0]:>4},{piece.spot[1]:>4}")
    edge = "+" + "-" * columns + "+"
    rows = [edge, *("|" + "".join(row) + "|" for row in cells), edge]
    lines = zip_longest(rows, key, fillvalue="")
    return "\n".join(f"{row:<{len(edge)}}  {words}".rstrip() for row, words in lines)


def read_fields(text: str, name: str) -> list[Entry]:
    """The positions listed beside each drawn map. The map itself is too rough to read."""
    entries: list[Entry] = []
    fields: dict[str, dict[str, list[str]]] = {}
    side = None
    for number, line in enumerate(text.split("\n"), 1):
        words = _MAP_ROW.sub("", line.strip()).strip()
        if words == _HEADING:
            fields, side = {}, None
            entries.append(Entry(fields, Place(name, number, 1)))
        elif entries and words in ARMIES:
            side = fields.setdefault(words, {"portal": [], "footmen": []})
        elif side and (piece := _PIECE.fullmatch(words)):
            side["portal" if piece[1] == "portal" else "footmen"].append(piece[2].strip())
    return entries
