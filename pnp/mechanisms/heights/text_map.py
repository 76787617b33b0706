"""A terrain in plain text, written and read back."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from pnp.layouts.mechanism import Entry
from pnp.problems import Place

_RULED_ROW = re.compile(r"\s*[0-9]{1,2}\s*\|([^|]*)\|\s*")
_BARE_ROW = re.compile(r"\s*[0-9][0-9 \t,]*")
_YAML_MARK = re.compile(r"[:\[\]{}]")


def draw_map(rows: Sequence[Sequence[object]]) -> str:
    rule = "   +" + "-" * (3 * len(rows[0])) + "+"
    return "\n".join(
        [
            "     " + "  ".join(ascii_lowercase[: len(rows[0])]),
            rule,
            *(f"{n:>2} | {'  '.join(map(str, row))} |" for n, row in enumerate(rows, 1)),
            rule,
        ]
    )


def read_maps(text: str, name: str) -> list[Entry]:
    """Every drawn map in the text; or, if it is bare rows of digits, each block of them."""
    lines = [line.partition("#")[0].rstrip() for line in text.split("\n")]
    rows = [match[1] if (match := _RULED_ROW.fullmatch(line)) else None for line in lines]
    if not any(rows) and _are_bare_rows([line for line in lines if line]):
        rows = [line or None for line in lines]
    entries: list[Entry] = []
    for index, row in enumerate(rows):
        if row is None:
            continue
        if not index or rows[index - 1] is None:
            entries.append(Entry({"heights": []}, Place(name, index + 1, 1)))
        entries[-1].fields["heights"].append(row)
    return entries


def _are_bare_rows(lines: Sequence[str]) -> bool:
    """A few rows may have slips in them, so that the judge can name the squares."""
    sound = sum(1 for line in lines if _BARE_ROW.fullmatch(line))
    return 2 * sound > len(lines) and not any(map(_YAML_MARK.search, lines))
