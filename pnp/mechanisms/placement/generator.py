"""Turns a request into placements: refuses the impossible, deals, grades, and explains a miss."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from random import Random
from sys import maxsize

from pnp.layouts.generator import GRADES, Generator, Request, Sampler, style_named
from pnp.layouts.grades import Grades, known_grades
from pnp.layouts.layout import Layout
from pnp.mechanisms.placement.checks import range_text
from pnp.mechanisms.placement.dealer import Dealer, Target, tries_within
from pnp.mechanisms.placement.draft import Plan
from pnp.mechanisms.placement.judge import PlacementJudge
from pnp.mechanisms.placement.refutation import refute
from pnp.problems import Problem, RefusedError
from pnp.spec.tree import KeyPath
from pnp.spec.values import Span

#: The work that one try may take, besides an allowance for each piece; and a whole search.
_TRY_WORK, _PIECE_WORK, _SEARCH_WORK = 60_000, 1500, 3_000_000
_GRADE_SAMPLE, _GRADE_WORK = 40, 600_000
_MAX_BLAMED = 3


class PlacementGenerator(Generator):
    repeat_cost = 0.01

    def __init__(self, judge: PlacementJudge, description: str) -> None:
        self.judge, self.goals, self.pieces = judge, judge.goals, judge.pieces
        self.has_grades, self._description = bool(self.goals.routes), description
        self.plan = Plan(self.pieces, judge.checks)
        self._piece_count = sum(part.count for part in self.pieces.parts)
        self._try_work = _TRY_WORK + _PIECE_WORK * self._piece_count
        self.max_attempts = tries_within(_SEARCH_WORK, self._try_work)
        #: What the latest request's failed tries were left with.
        self._failures: Counter[tuple[KeyPath, str]] = Counter()

    def sampler(self, request: Request) -> Sampler:
        if request.style is not None:
            style_named(request.style, ())
        target = self._target(request)
        if impossible := list(refute(self.judge, target.lengths)):
            raise RefusedError(*impossible)
        if request.difficulty:
            target = self._of_grade(target, request.difficulty)
        dealer = Dealer(self.plan, self.goals, target, self._try_work)
        self._failures = dealer.failures

        def sample(random: Random) -> Layout | None:
            if (state := dealer.deal(random)) is None:
                return None
            layout = self.judge.verdict(state, self.judge.prove(state), request.tolerance)
            return self.labelled(layout, None)

        return sample

    def labelled(self, layout: Layout, style: str | None) -> Layout:
        layout = super().labelled(layout, style)
        lengths = [route["steps"] for route in layout.proof.get("routes", ())]
        if not (layout.solvable and lengths and self.grades):
            return layout
        return replace(layout, grade=self.grades.of(max(lengths)))

    def advice(self, request: Request) -> str:
        return f"{self._blame()} Loosen a rule, or allow more --tries."

    def card_advice(self) -> str:
        return f"{self._blame()} Loosen a rule, or try another --seed."

    @cached_property
    def grades(self) -> Grades | None:
        """Measured on a fixed sample, so that a layout's grade never depends on the seed."""
        grid = self.pieces.board.grid
        known = known_grades(self._description, repr(grid), repr(self.pieces.types))
        if "" not in known:
            dealer = Dealer(self.plan, self.goals, self._target(Request()), self._try_work)
            random, sample = Random(0), list[int]()
            while len(sample) < _GRADE_SAMPLE and dealer.work < (
                _GRADE_WORK if sample else _SEARCH_WORK
            ):
                if (state := dealer.deal(random)) is not None:
                    found = (each for _, starts in self.goals.searches(state) for each in starts)
                    sample.append(max((each.steps or 0 for each in found), default=0))
            known[""] = Grades.measured(sample) if sample else None
        return known[""]

    def _target(self, request: Request) -> Target:
        lengths = [request.steps or route.steps for route in self.goals.routes]
        return Target(lengths, None, self.judge.limits(request.tolerance))

    def _of_grade(self, target: Target, grade: str) -> Target:
        if not (grades := self.grades):
            message = "No layout of this setup turned up to measure its grades by."
            raise RefusedError(Problem("exhausted", message, "Leave out --difficulty."))
        cuts = (-1, grades.longest_easy, grades.longest_medium, maxsize)
        longest = Span(cuts[GRADES.index(grade)] + 1, cuts[GRADES.index(grade) + 1])
        spans = [span or Span(0, maxsize) for span in target.lengths]
        if max(s.most for s in spans) < longest.least or max(s.least for s in spans) > longest.most:
            takes = f"{longest.least} or more" if grade == GRADES[-1] else range_text(longest)
            message = f"The longest route of a {grade} layout has {takes} steps."
            mend = "Allow that in --steps or in the routes' 'steps', or ask for another grade."
            raise RefusedError(Problem("impossible", message, mend))
        return target._replace(longest=longest)

    def _blame(self) -> str:
        blamed = [
            f"{self.judge.rule_name(path)} ({text})"
            for (path, text), _ in self._failures.most_common(_MAX_BLAMED)
        ]
        return f"Such a layout may still exist. What failed most often: {'; '.join(blamed)}."
