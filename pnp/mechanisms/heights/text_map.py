"""A terrain in plain text, written and read back."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from pnp.layouts.layout import Entry, Layout
from pnp.layouts.mechanism import TextMap
from pnp.problems import Place, counted

_RULED_ROW = re.compile(r"\s*[0-9]{1,2}\s*\|([^|]*)\|\s*")
_BARE_ROW = re.compile(r"\s*[0-9][0-9 \t,]*")
_YAML_MARK = re.compile(r"[:\[\]{}]")


class HeightsTextMap(TextMap):
    def draw(self, layout: Layout) -> str:
        rows = layout.fields["heights"]
        rule = "   +" + "-" * (3 * len(rows[0])) + "+"
        letters = "     " + "  ".join(ascii_lowercase[: len(rows[0])])
        lines = (f"{n:>2} | {'  '.join(map(str, row))} |" for n, row in enumerate(rows, 1))
        return "\n".join([letters, rule, *lines, rule])

    def explain(self, layout: Layout, *, in_full: bool) -> list[str]:
        games = [(seat, game) for seat, game in layout.proof.get("witness", {}).items() if game]
        if not in_full:
            return ["Turns to arrive: " + ", ".join(f"{s} {game['turns']}" for s, game in games)]
        return [f"{s:<6} {counted(game['turns'], 'turn')}: {game['moves']}" for s, game in games]

    def read(self, text: str, name: str) -> list[Entry]:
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
    """A few rows may have typing errors, so that the judge can name the squares."""
    valid = sum(1 for line in lines if _BARE_ROW.fullmatch(line))
    return 2 * valid > len(lines) and not any(map(_YAML_MARK.search, lines))
