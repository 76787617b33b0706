"""The heights mechanism: one judge for typed and generated terrains alike."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from math import prod
from random import Random

from pnp.boards.spaces import space_name
from pnp.layouts.board_size import wrong_board
from pnp.layouts.codes import CodeBook
from pnp.layouts.layout import Layout
from pnp.layouts.mechanism import Entry, Mechanism, Request, Sampler, SetupContext, style_named
from pnp.mechanisms.heights.legality import inspect, read_rows
from pnp.mechanisms.heights.options import HIGHEST_BASE, HeightsSetup
from pnp.mechanisms.heights.rules import CORNER_BASE, RaceRules, Terrain, corners, flat_terrain
from pnp.mechanisms.heights.solver import Outcome, fewest_turns, quick_search, solve
from pnp.mechanisms.heights.text_map import draw_map, read_maps
from pnp.problems import Problem, RefusedError, counted
from pnp.spec.values import GridSize

STYLES = ("rough", "flat")
#: The kinds of piece that can race, in the order in which a kit is searched for them.
RUNNERS = ("cube", "standee", "token")

_RADIX = HIGHEST_BASE + 1
# A try costs about the square of the board's area; this keeps a hopeless search to seconds.
_WORK_PER_SEARCH = 150_000


class Race(Mechanism):
    name = "heights"
    own_fields = ("heights",)

    def __init__(self, setup: HeightsSetup, size: GridSize, context: SetupContext) -> None:
        super().__init__(context, size)
        self.setup, self.size = setup, size
        self.distance = size.columns + size.rows - 2
        self.turns = setup.turns or 2 * min(self.distance, setup.rounds)
        self.max_attempts = max(10, min(2000, _WORK_PER_SEARCH // prod(size) ** 2))
        # The squares after a1, up to the middle. The rest mirror them.
        self._free = (prod(size) - 1) // 2
        self.codes = CodeBook("H", *size, _RADIX**self._free)
        self._kinds = {getattr(part, "kind", "") for part in context.parts.values()}
        self.runner = next((kind for kind in RUNNERS if kind in self._kinds), RUNNERS[0])
        #: How many columns a setup may ask to be marked; the corners are printed.
        self._marked = prod(size) - 2 if setup.style == "rough" else 0

    def rules(self, layout: Layout) -> RaceRules:
        return RaceRules(tuple(map(tuple, layout.fields["heights"])), self.setup.ceiling)

    def judge(self, entry: Entry, tolerance: int = 0) -> Layout:
        rows = read_rows(entry.fields["heights"], self.size)
        problems = wrong_board(entry.fields.get("board"), self.size, "squares")
        problems += inspect(rows, self.size, self.setup.roughness)
        if problems:
            return self._layout({"heights": rows}, legal=False, problems=tuple(problems))
        rules = RaceRules(tuple(tuple(map(int, row)) for row in rows), self.setup.ceiling)
        return self._proved(rules, [solve(rules, p, self.turns, self.setup.effort) for p in (0, 1)])

    def decode(self, code: str) -> Entry:
        digits = str(self.codes.decode(code)).zfill(self._free)
        return Entry({"heights": self._mirrored([int(digit) for digit in digits])})

    def sampler(self, request: Request) -> Sampler:
        style = self._style(request.style)
        rules = RaceRules(flat_terrain(self.size), self.setup.ceiling)
        if (fewest := max(fewest_turns(rules, rules.start, p) for p in (0, 1))) > self.turns:
            message = f"No terrain lets both cubes arrive within {counted(self.turns, 'turn')}."
            raise RefusedError(Problem("impossible", message, f"Raise setup.turns to {fewest}."))
        if style == "flat":
            [flat] = self.fixed_layouts()
            return lambda random: flat

        def sample(random: Random) -> Layout | None:
            half = [random.randint(0, self.setup.roughness) for _ in range(self._free)]
            rules = RaceRules(self._mirrored(half), self.setup.ceiling)
            # The judge starts with the same glance, so it finds the same witness.
            outcomes = [quick_search(rules, p, self.turns, self.setup.effort) for p in (0, 1)]
            if not any(half) or not all(outcome.turns for outcome in outcomes):
                return None
            return replace(self._proved(rules, outcomes), style=style)

        return sample

    def fixed_layouts(self) -> list[Layout]:
        if faults := self._flat.problems:
            raise RefusedError(
                *(replace(p, message=f"On the flat start: {p.message}") for p in faults)
            )
        return [self._flat]

    def graded(self, layout: Layout, style: str | None) -> Layout:
        """A terrain shows its style, so the one asked for need only exist."""
        self._style(style)
        if not layout.legal:
            return layout
        is_flat = self.rules(layout).terrain == flat_terrain(self.size)
        return replace(layout, style="flat" if is_flat else "rough")

    def sketch(self, layout: Layout) -> str:
        return draw_map(layout.fields["heights"])

    def explain(self, layout: Layout, *, in_full: bool) -> list[str]:
        games = [(seat, game) for seat, game in layout.proof.get("witness", {}).items() if game]
        if not in_full:
            return ["Turns to arrive: " + ", ".join(f"{s} {game['turns']}" for s, game in games)]
        return [f"{s:<6} {counted(game['turns'], 'turn')}: {game['moves']}" for s, game in games]

    def needs(self) -> Mapping[str, int]:
        # A marker for each line, one for the round, and the bonus.
        needs = {"token": sum(self.size) + 2}
        needs[self.runner] = needs.get(self.runner, 0) + 2
        # How many risers are enough depends on their style, so any that there are check it.
        if "riser" not in self._kinds:
            needs["riser"] = self._marked
        return needs

    def facts(self) -> Mapping[str, object]:
        first, second = map(space_name, corners(self.size))
        return {
            "ceiling": self.setup.ceiling,
            "rounds": self.setup.rounds,
            "turns": self.turns,
            "roughness": self.setup.roughness,
            "corner-base": CORNER_BASE,
            "columns": prod(self.size),
            "marked-columns": self._marked,
            "lines": sum(self.size),
            "distance": self.distance,
            "first-corner": first,
            "second-corner": second,
        }

    def read_freehand(self, text: str, name: str) -> list[Entry]:
        return read_maps(text, name)

    @cached_property
    def _flat(self) -> Layout:
        return replace(self.judge(Entry({"heights": flat_terrain(self.size)})), style="flat")

    def _mirrored(self, half: Sequence[int]) -> Terrain:
        columns, first = self.size.columns, [CORNER_BASE, *half]
        cells = first + first[::-1][prod(self.size) % 2 :]
        return tuple(tuple(cells[at : at + columns]) for at in range(0, len(cells), columns))

    def _proved(self, rules: RaceRules, outcomes: Sequence[Outcome]) -> Layout:
        seated = list(zip(self.context.seats, outcomes, strict=True))
        failed = [(seat, outcome) for seat, outcome in seated if not outcome.turns]
        disproved = any(outcome.exhaustive for _, outcome in failed)
        witness = {
            seat: {"turns": len(turns), "moves": rules.written(turns)} if turns else None
            for seat, (turns, _) in seated
        }
        half = [height for row in rules.terrain for height in row][1 : self._free + 1]
        return self._layout(
            {"heights": [list(row) for row in rules.terrain]},
            legal=True,
            code=self.codes.encode(int("".join(map(str, half)))),
            solvable=False if disproved else None if failed else True,
            # Legal ground is the same for both, so all that can be uneven is who gets through.
            fair=False if disproved else None if failed else True,
            problems=tuple(self._failure(seat, outcome) for seat, outcome in failed),
            proof={"witness": witness},
        )

    def _failure(self, seat: str, outcome: Outcome) -> Problem:
        aim = f"the {seat} cube to its goal within {counted(self.turns, 'turn')}"
        if outcome.exhaustive:
            kind, message = "unsolvable", f"No sequence brings {aim}."
            mend = "Lower the ground, or raise setup.turns or setup.ceiling."
        else:
            kind, mend = "unproven", "Raise setup.effort or setup.turns."
            tried = counted(self.setup.effort, "position")
            message = f"The search tried {tried} without bringing {aim}."
        return Problem(kind, message, mend, details={"seats": [seat]})

    def _style(self, asked: str | None) -> str:
        return self.setup.style if asked is None else style_named(asked, STYLES)
