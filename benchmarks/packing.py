"""Sheets used against the area bound, for each built-in game, paper and stock.

The bound is the pieces' trim boxes, as they are printed, divided by a sheet's usable area and
rounded up: what a packing with no bleed, no marks and no waste would take.

    python benchmarks/packing.py [PAPER ...]
"""

import sys
import time
from collections import Counter
from dataclasses import replace
from math import ceil

from pnp.api.game import load
from pnp.documents.compose import DEFAULT_SEED, REPRINT, compose
from pnp.drawing.scene import group
from pnp.game.source import built_in_games
from pnp.parts.piece import Piece
from pnp.sheets.packing import pack
from pnp.sheets.print_options import print_settings
from pnp.sheets.printing import Printing


def report_games(papers: list[str]) -> None:
    print(f"{'game':<18}{'paper':<9}{'stock':<7}{'sheets':>6}{'bound':>7}{'over':>6}{'filled':>8}")
    for name in built_in_games():
        game = load(name)
        for paper in papers:
            printing = print_settings(paper=paper)
            kit = compose(game._source, printing, DEFAULT_SEED, [REPRINT]).kits[REPRINT]
            room = printing.paper.area.width * printing.paper.area.height
            needed: Counter[str] = Counter()
            for sheet in kit.sheets.values():
                for placed in sheet.placements():
                    needed[sheet.stock] += placed.box.width * placed.box.height / room
            for stock, sheets in kit.stocks.items():
                bound = ceil(needed[stock])
                print(
                    f"{name:<18}{paper:<9}{stock:<7}{sheets:>6}{bound:>7}{sheets - bound:>6}"
                    f"{needed[stock] / sheets:>8.0%}"
                )


def report_speed() -> None:
    """The least CPU time of five runs, for one size of piece and for forty."""
    counter = Piece(part="counters", kind="token", width=20, height=20, art=group([]))
    print(f"\n{'sizes':<7}{'pieces':>7}{'ms':>9}")
    for sizes in (1, 40):
        for count in (500, 5000):
            pieces = [replace(counter, width=20 + index % sizes) for index in range(count)]
            times = []
            for _ in range(5):
                start = time.process_time()
                pack(pieces, Printing())
                times.append(time.process_time() - start)
            print(f"{sizes:<7}{count:>7}{min(times) * 1000:>9.1f}")


if __name__ == "__main__":
    report_games(sys.argv[1:] or ["a4", "letter", "a3"])
    report_speed()
