"""How fast bots play, beside one of OpenSpiel's Python games: python benchmarks/playtest.py

First the CPU time of 400 greedy games on fresh layouts, start-up included, for every player count.
Then random actions a second, chance included, with start-up and layouts left out for both tools.
Exits with 1 if the target is missed.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import PNP, ROOT, machine, peer, run

OPEN_SPIEL = "open_spiel==2.0.2"
TARGET_SECONDS = 120
PLAYERS = {
    "cavern-conundrum": (2, 3, 4),
    "jalabyrinth": (2,),
    "labyrintus": (2, 3, 4),
    "laser-mummies": (2,),
    "lvn-de-novo": (2, 3, 4, 5, 6),
}

_PNP_JOB = """
import random, sys, time, pnp
from pnp.engines.state import CHANCE

game = pnp.load(sys.argv[1])
engine, layout = game._resolved.engine(), next(pnp.generate(game, seed=1))
dice, actions, start = random.Random(1), 0, time.process_time()
while time.process_time() - start < 5:
    state = engine.start(layout)
    while state.outcome is None and state.turns < 200:
        state.apply((state.random_chance if state.actor == CHANCE else state.random_action)(dice))
        actions += 1
print(actions / (time.process_time() - start))
"""
_OPEN_SPIEL_JOB = """
import random, sys, time, pyspiel
import open_spiel.python.games

game = pyspiel.load_game(sys.argv[1])
dice, actions, start = random.Random(1), 0, time.process_time()
while time.process_time() - start < 5:
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            results, odds = zip(*state.chance_outcomes())
            state.apply_action(dice.choices(results, odds)[0])
        else:
            state.apply_action(dice.choice(state.legal_actions()))
        actions += 1
print(actions / (time.process_time() - start))
"""


def greedy_seconds(game: str, players: int, games: int) -> float:
    asked = ["--players", str(players), "--games", str(games), "--seed", "1", "--jobs", "1"]
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "report.json")
        cost = run([*PNP, "playtest", game, *asked, "--json"], output)
        if json.loads(output.read_text(encoding="utf-8"))["games"] != games:
            sys.exit(f"{game} did not play {games} games.")
    return cost.seconds


def rate(python: Path | str, job: str, game: str) -> float:
    return float(subprocess.check_output([python, "-c", job, game], cwd=ROOT).split()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games, slowest = parser.parse_args().games, 0.0
    print(f"CPU seconds for {games} greedy games, one run each; {machine()}")
    for game, counts in PLAYERS.items():
        seconds = {players: greedy_seconds(game, players, games) for players in counts}
        slowest = max(slowest, *seconds.values())
        print(f"{game:<18}", ", ".join(f"{n} players {s:.0f}" for n, s in seconds.items()))
    print("Random actions a second of CPU time, with the most players")
    for game in PLAYERS:
        print(f"{game:<34}{rate(sys.executable, _PNP_JOB, game):>10,.0f}")
    for game in ("python_block_dominoes", "python_tic_tac_toe"):
        speed = rate(peer("open-spiel", OPEN_SPIEL), _OPEN_SPIEL_JOB, game)
        print(f"{'OpenSpiel ' + game:<34}{speed:>10,.0f}")
    limit = TARGET_SECONDS * games / 400
    print(f"The slowest took {slowest:.0f} s; the target is under {limit:.0f} s.")
    sys.exit(slowest >= limit)


if __name__ == "__main__":
    main()
