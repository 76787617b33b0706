"""Proven 7×7 mazes a second, against mazelib: python benchmarks/layouts.py

pnp draws each maze, finds both crossings, encodes it and prints it as JSON. mazelib draws each
maze and finds one crossing. Start-up counts for both. Exits with 1 if the target is missed.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from measure import PNP, Command, compare, machine, peer, run

MAZELIB = "mazelib==0.9.16"
TARGET = 2.0

_MAZELIB_JOB = """
import sys
from mazelib import Maze
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.solve.ShortestPath import ShortestPath

maze = Maze(1)
maze.generator = BacktrackingGenerator(7, 7)
maze.solver = ShortestPath()
for _ in range(int(sys.argv[1])):
    maze.generate()
    maze.generate_entrances()
    maze.solve()
    assert maze.solutions
"""


def confirm(command: Command, count: int) -> None:
    """A run that is not timed, to show that the timed ones do the whole job."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "layouts.jsonl")
        run(command, output)
        with output.open(encoding="utf-8") as lines:
            codes = {record["code"] for record in map(json.loads, lines) if record["solvable"]}
    if len(codes) != count:
        sys.exit(f"pnp gave {len(codes):,} different solvable layouts, not {count:,}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=20_000, dest="count", help="mazes in each run")
    parser.add_argument("--rounds", type=int, default=5, help="runs of each tool")
    options = parser.parse_args()
    count = str(options.count)
    request = ["--style", "maze", "--tolerance", "99", "-n", count, "--json", "--seed", "1"]
    commands = {
        "pnp": [*PNP, "layout", "labyrintus", *request],
        MAZELIB: [peer("mazelib", MAZELIB), "-c", _MAZELIB_JOB, count],
    }
    confirm(commands["pnp"], options.count)
    costs = compare(commands, options.rounds)
    print(f"{options.count:,} mazes, median of {options.rounds} runs; {machine()}")
    print(f"{'':<18}{'CPU s':>8}{'mazes/s':>10}{'peak MB':>10}")
    for name, cost in costs.items():
        rate = options.count / cost.seconds
        print(f"{name:<18}{cost.seconds:>8.2f}{rate:>10,.0f}{cost.megabytes:>10.0f}")
    ratio = costs[MAZELIB].seconds / costs["pnp"].seconds
    print(f"pnp runs at {ratio:.2f} times mazelib's rate; the target is {TARGET:g}.")
    sys.exit(ratio < TARGET)


if __name__ == "__main__":
    main()
