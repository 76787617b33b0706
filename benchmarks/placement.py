"""Placements a second, and the generator's bias: python benchmarks/placement.py

pnp and clingo each make different layouts under the rules of islands.yaml. clingo grounds its
program once, and solves it with a fresh seed for each layout. Start-up counts for both. The bias
is measured against every layout of a few small boards, as the tests' referee lists them. Exits
with 1 if a target is missed.
"""

import argparse
import json
import sys
import tempfile
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any

from measure import PNP, ROOT, Command, compare, machine, peer, run

CLINGO = "clingo==5.8.3"
EXAMPLES = ROOT / "templates" / "examples"
LEAST_RATE = 20
#: How many times over a sample would hold each layout, if it were exactly even.
SAMPLE_DEPTH = 20

_CLINGO_JOB = """
import json, sys
import clingo

RULES = '''
hex(Q,R) :- Q=-2..2, R=-2..2, |Q+R| <= 2.
way(1,0; 0,1; -1,1).
next((Q,R),(Q+A,R+B)) :- hex(Q,R), way(A,B), hex(Q+A,R+B).
space((Q,R)) :- hex(Q,R).
tiles(forest,4; meadow,4; field,4; clay,3; peak,3; salt,1).
tokens(2,1; 12,1). tokens((3..6;8..11),2).
pips(N,6-|7-N|) :- tokens(N,_).
worth((forest;meadow;field),12,14). worth((clay;peak),9,11).
hot(S) :- number(S,(6;8)).

{ land(S,T) : tiles(T,_) } = 1 :- space(S).
:- tiles(T,C), #count { S : land(S,T) } != C.
{ number(S,N) : tokens(N,_) } = 1 :- space(S), not land(S,salt).
:- tokens(N,C), #count { S : number(S,N) } != C.
:- next(S,U), land(S,T), land(U,T).
:- next(S,U), number(S,N), number(U,N).
:- next(S,U), hot(S), hot(U).
:- worth(T,L,H), not L <= #sum { P,S : land(S,T), number(S,N), pips(N,P) } <= H.
#show land/2. #show number/2.
'''
control = clingo.Control(["--sign-def=rnd", "--rand-freq=0.05"])
control.add("base", [], RULES)
control.ground([("base", [])])
control.configuration.solver.forget_on_step = "varScores,signs,lemmaScores"
for seed in range(1, int(sys.argv[1]) + 1):
    control.configuration.solver.seed = seed
    with control.solve(yield_=True) as models:
        pieces = {"land": {}, "numbers": {}}
        for atom in next(iter(models)).symbols(shown=True):
            space, name = atom.arguments
            q, r = (each.number for each in space.arguments)
            part = "land" if atom.name == "land" else "numbers"
            pieces[part][f"{'abcde'[q + r // 2 + 2]}{r + 3}"] = str(name)
    print(json.dumps({"pieces": pieces}))
"""

_SMALL = """
title: Small
parts:
  board: {board}
  things: {things}
setup: {{mechanism: placement, place: {{things: {{}}}}, {rules}}}
"""
_ROUTE = "solve: {{blocked-by: things, routes: {{across: {{from: a1, to: {}, steps: {}}}}}}}"
#: A board, its pieces and its rules.
SMALL_SETUPS = {
    "3 apart on 4x4": (
        "{kind: grid-board, squares: 4x4}",
        "{kind: token, count: 3}",
        "require: [{apart: things}]",
    ),
    "6 apart on 19 hexes": (
        "{kind: hex-board, shape: hexagon, side: 3}",
        "{kind: token, count: 6}",
        "require: [{apart: things}]",
    ),
    "7 apart on 4x4": (
        "{kind: grid-board, squares: 4x4}",
        "{kind: token, count: 7}",
        "require: [{apart: things}]",
    ),
    "a cluster of 5 on 5x4": (
        "{kind: grid-board, squares: 5x4}",
        "{kind: token, count: 5}",
        "require: [{clusters: things, size: 5}]",
    ),
    "any route, 3 rocks on 4x4": (
        "{kind: grid-board, squares: 4x4}",
        "{kind: token, count: 3}",
        _ROUTE.format("d4", "0-99"),
    ),
    "a long route, 4 rocks on 5x4": (
        "{kind: grid-board, squares: 5x4}",
        "{kind: token, count: 4}",
        _ROUTE.format("e1", "10-99"),
    ),
}


def layout_command(game: str, count: int) -> Command:
    return [*PNP, "layout", EXAMPLES / f"{game}.yaml", "-n", str(count), "--json", "--seed", "1"]


def confirmed(game: str, command: Command, count: int) -> list[dict[str, Any]]:
    """The layouts of a run that is not timed, once `pnp check` has passed them all."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "layouts.jsonl")
        run(command, output)
        run([*PNP, "check", EXAMPLES / f"{game}.yaml", output, "--fair"])
        with output.open(encoding="utf-8") as lines:
            layouts = [json.loads(line)["pieces"] for line in lines]
    if (different := len(set(map(_key, layouts)))) != count:
        sys.exit(f"{command[0]} gave {different:,} different layouts of {game}, not {count:,}.")
    return layouts


def speed(count: int, rounds: int) -> bool:
    """Whether the targets are met."""
    jobs = {
        "islands, pnp": ("islands", layout_command("islands", count), count),
        "islands, clingo": (
            "islands",
            [peer("clingo", CLINGO), "-c", _CLINGO_JOB, str(count)],
            count,
        ),
        "vault, pnp": ("vault", layout_command("vault", count // 5), count // 5),
        "ice, pnp": ("ice", layout_command("ice", count // 5), count // 5),
    }
    costs = compare({name: command for name, (_, command, _) in jobs.items()}, rounds)
    rates = {name: made / costs[name].seconds for name, (_, _, made) in jobs.items()}
    print(f"Median of {rounds} runs; {CLINGO}; {machine()}")
    print(f"{'':<18}{'layouts':>8}{'CPU s':>8}{'a second':>10}  salt in the centre")
    for name, (game, command, made) in jobs.items():
        layouts, salt = confirmed(game, command, made), ""
        if game == "islands":
            salt = f"{mean(each['land']['c3'] == 'salt' for each in layouts):.1%}"
        print(f"{name:<18}{made:>8,}{costs[name].seconds:>8.2f}{rates[name]:>10,.0f}  {salt}")
    ratio = rates["islands, pnp"] / rates["islands, clingo"]
    print(f"pnp runs at {ratio:.2f} times clingo's rate; the target is 1.")
    print(f"The target for vault and ice is {LEAST_RATE} a second.")
    return ratio >= 1 and min(rates["vault, pnp"], rates["ice, pnp"]) >= LEAST_RATE


def bias() -> None:
    # Imported late, because the timed runs would inherit this process's peak memory.
    sys.path[:0] = [str(ROOT), str(ROOT / "tests" / "support")]
    from placement_referee import Referee, read_spec

    import pnp
    from pnp.layouts.generator import Request

    print(f"\nTotal variation distance from even, with {SAMPLE_DEPTH} draws for each layout")
    print(f"{'':<30}{'layouts':>8}{'of deals':>10}{'pnp':>7}{'uniform':>9}{'never drawn':>13}")
    for name, (board, things, rules) in SMALL_SETUPS.items():
        text = _SMALL.format(board=board, things=things, rules=rules)
        referee, random = Referee(read_spec(text)), Random(1)
        deals = list(referee.placements())
        every = [_key(pieces) for pieces in deals if referee.accepts(pieces)]
        with tempfile.TemporaryDirectory() as folder:
            (spec := Path(folder, "small.yaml")).write_text(text, encoding="utf-8")
            # `pnp.generate` drops repeats, which are what is being counted here.
            draw = pnp.load(spec)._resolved.needed_mechanism().generator.sampler(Request())
        size, drawn = SAMPLE_DEPTH * len(every), Counter[str]()
        while drawn.total() < size:
            if layout := draw(random):
                drawn[_key(layout.fields["pieces"])] += 1
        if drawn.keys() - set(every):
            sys.exit(f"pnp made a layout of '{name}' that the referee rejects.")
        even = mean(_distance(Counter(random.choices(every, k=size)), every) for _ in range(20))
        print(
            f"{name:<30}{len(every):>8,}{len(every) / len(deals):>10.1%}"
            f"{_distance(drawn, every):>7.3f}{even:>9.3f}{len(every) - len(drawn):>13}"
        )


def _key(pieces: Mapping[str, Any]) -> str:
    return json.dumps(pieces, sort_keys=True)


def _distance(drawn: Counter[str], every: list[str]) -> float:
    size = drawn.total()
    return sum(abs(drawn[layout] / size - 1 / len(every)) for layout in every) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=2000, dest="count", help="islands in each run")
    parser.add_argument("--rounds", type=int, default=3, help="runs of each tool")
    parser.add_argument("--only", choices=["speed", "bias"], help="leave out the other half")
    options = parser.parse_args()
    is_met = options.only == "bias" or speed(options.count, options.rounds)
    if options.only != "speed":
        bias()
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
