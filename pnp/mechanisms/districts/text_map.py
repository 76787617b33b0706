"""A deployment in plain ASCII, which can be edited and read back."""

import re
from string import ascii_lowercase
from typing import Any

from pnp.boards.bits import members
from pnp.boards.spaces import space_name
from pnp.layouts.layout import Entry, Layout
from pnp.layouts.mechanism import TextMap
from pnp.mechanisms.districts.bitboard import DISTRICT, OUTER, Bitboard
from pnp.mechanisms.districts.judge import DistrictsJudge
from pnp.mechanisms.districts.position import HOST, SIDE_NAMES
from pnp.problems import InputError, Place, Problem, excerpt

_ROW = re.compile(r"\s*([0-9]{1,2}) *\|(.*)\|\s*")
_KEY = "H host   o stone   numbers: guests   * Origin"


class DistrictsTextMap(TextMap):
    def __init__(self, judge: DistrictsJudge) -> None:
        self.judge = judge

    def draw(self, layout: Layout) -> str:
        board, fields = self.judge.board, layout.fields
        columns, rows = board.grid.size
        marks = dict.fromkeys(map(board.name, members(board.origin)), "*")
        marks |= dict.fromkeys(fields["stones"], "o") | {fields["host"]: "H"}
        marks |= {name: str(seat) for seat, name in enumerate(fields["guests"], 1)}

        def row(head: object, cells: str, bar: str) -> str:
            blocks = (" ".join(cells[x : x + DISTRICT]) for x in range(0, columns, DISTRICT))
            return f"{head:>2} {bar} {f' {bar} '.join(blocks)} {bar}".rstrip()

        border = "   +" + ("-" * (2 * DISTRICT + 1) + "+") * (columns // DISTRICT)
        lines = [row("", ascii_lowercase[:columns], " "), border]
        for y in range(rows):
            cells = "".join(marks.get(space_name((x, y)), ".") for x in range(columns))
            lines += [row(y + 1, cells, "|"), *[border] * ((y + 1) % DISTRICT == 0)]
        return "\n".join([*lines, f"   {_KEY}"])

    def explain(self, layout: Layout, *, in_full: bool) -> list[str]:
        if not layout.legal:
            return []
        opener = self.judge.start(self.judge.state(layout)).side
        lines = ["The host attacks." if opener == HOST else "The host defends."]
        for side, game in layout.proof["witness"].items():
            if game is None:
                continue
            lines.append(f"The {side} can win on turn {len(game['turns'])}, by {game['by']}.")
            for index, actions in enumerate(game["turns"] if in_full else ()):
                acting = SIDE_NAMES[(opener + index) % 2]
                played = "; ".join(actions) or "no action"
                lines.append(f"  {index + 1}. {acting + ':':<7} {played}")
        return lines

    def read(self, text: str, name: str) -> list[Entry]:
        """A map's host attacks if its avatar is in the outer region."""
        board, outer, columns = self.judge.board, self.judge.zones[OUTER], self.judge.size[0]
        maps: list[tuple[Place, list[tuple[str, str]]]] = []
        for number, line in enumerate(text.split("\n"), 1):
            if not (row := _ROW.fullmatch(line)):
                continue
            place, y = Place(name, number, 1), int(row[1]) - 1
            cells = re.sub(r"[\s|]", "", row[2]).lower()
            if len(cells) != columns or not re.fullmatch(r"[.*ho1-9]*", cells):
                message = f"{excerpt(line.strip())} is not a row of {columns} squares."
                mend = f"Give each square a dot or one of these: {_KEY}."
                raise InputError(Problem("map", message, mend, place))
            if y == 0 or not maps:
                maps.append((place, []))
            maps[-1][1].extend((mark, space_name((x, y))) for x, mark in enumerate(cells))
        return [Entry(_fields(board, outer, marks), place) for place, marks in maps]


def _fields(board: Bitboard, outer: int, marks: list[tuple[str, str]]) -> dict[str, Any]:
    hosts = [square for mark, square in marks if mark == "h"]
    return {
        "role": "attack" if set(hosts) & set(map(board.name, members(outer))) else "defence",
        "host": hosts,
        "stones": [square for mark, square in marks if mark == "o"],
        "guests": [square for mark, square in sorted(marks) if mark.isdigit()],
    }
