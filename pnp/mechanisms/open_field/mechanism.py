"""The open-field mechanism: one judge for typed and generated deployments alike."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from random import Random
from typing import Any

from pnp.layouts.layout import Layout
from pnp.layouts.mechanism import Entry, Mechanism, Request, Sampler, SetupContext, style_named
from pnp.mechanisms.open_field.battlefield import ARMIES, Battlefield, Placed, deployed, written
from pnp.mechanisms.open_field.codes import FieldCodes
from pnp.mechanisms.open_field.legality import inspect
from pnp.mechanisms.open_field.options import FieldSetup, diameter
from pnp.mechanisms.open_field.reach import attack, portal_headings
from pnp.mechanisms.open_field.text_map import draw_field, read_fields
from pnp.problems import Problem, RefusedError, counted

_TRIES_PER_PIECE = 30


class FieldMechanism(Mechanism):
    name = "open-field"
    own_fields = ARMIES
    max_attempts = 2000
    when_exhausted = "Allow more --tolerance or --tries, or lower setup.headings or setup.footmen."

    def __init__(self, setup: FieldSetup, battlefield: Battlefield, context: SetupContext) -> None:
        super().__init__(context, (battlefield.width, battlefield.height))
        self.setup, self.battlefield, self.usual_tolerance = setup, battlefield, setup.tolerance
        self.codes = FieldCodes(battlefield.width, battlefield.height, setup.footmen)

    def judge(self, entry: Entry, tolerance: int = 0) -> Layout:
        pieces, fields, problems = inspect(entry.fields, self.battlefield, self.setup.footmen)
        for key in (self.setup.roles.mummy, self.setup.roles.turret):
            if entry.fields.get(key):
                message = f"No {key} are on the field at the start."
                problems.append(
                    Problem("extra", message, "Take them out.", None, {"pieces": [key]})
                )
        if problems:
            return self._layout(fields, legal=False, problems=tuple(problems))
        return self._proved(pieces, tolerance)

    def decode(self, code: str) -> Entry:
        return Entry(written(self.codes.decode(code)))

    def sampler(self, request: Request) -> Sampler:
        _refuse_a_style(request.style)
        tolerance = self.tolerance(request.tolerance)
        rooms = {
            (side, role): self._stepped(side, role)
            for side in ARMIES
            for role in ("portal", "footman")
        }

        def sample(random: Random) -> Layout | None:
            pieces: list[Placed] = []
            for side in ARMIES:
                if (own := self._scatter(side, rooms, pieces, random)) is None:
                    return None
                pieces += own
            layout = self._proved(pieces, tolerance)
            return layout if layout.fair else None

        return sample

    def graded(self, layout: Layout, style: str | None) -> Layout:
        _refuse_a_style(style)
        return layout

    def unfairness(self, layout: Layout, tolerance: int) -> Problem:
        north, south = (len(layout.proof["witness"][side]["headings"]) for side in ARMIES)
        message = (
            f"The portals differ by {counted(abs(north - south), 'heading')} "
            f"(north {north}, south {south}), and the tolerance is {tolerance}."
        )
        mend = "Move a portal or a footman that shields one, or allow more --tolerance."
        return Problem("unfair", message, mend, details={"pieces": [f"{s} portal" for s in ARMIES]})

    def sketch(self, layout: Layout) -> str:
        return draw_field(self.battlefield, deployed(layout.fields))

    def read_freehand(self, text: str, name: str) -> list[Entry]:
        return read_fields(text, name)

    def explain(self, layout: Layout, *, in_full: bool) -> list[str]:
        witness = layout.proof.get("witness", {})
        if not in_full:
            counts = (f"{side} {len(own['headings'])}" for side, own in witness.items())
            return [f"Headings that strike each portal: {', '.join(counts)}"]
        lines = []
        for side, own in witness.items():
            headings, move = own["headings"], own["attack"]
            listed = f": {_in_runs(headings)}" if headings else ""
            lines.append(f"{side}  portal struck on {counted(len(headings), 'heading')}{listed}")
            said = "footman at {attacker} meets the one at {target} on heading {heading}"
            lines.append(f"{side}  {said.format(**move) if move else 'no footman can attack'}")
        return lines

    def needs(self) -> Mapping[str, int]:
        """What matters is each seat's own share, which the field board checks."""
        return {}

    def facts(self) -> Mapping[str, object]:
        setup = self.setup
        sizes = {key: diameter(part) for key, part in self.context.parts.items()}
        return {
            "footmen": setup.footmen,
            "gap": f"{setup.gap:g}",
            "headings": setup.headings,
            "tolerance": setup.tolerance,
            **{f"sizes.{key}": f"{size:g}" for key, size in sizes.items() if size},
        }

    def _stepped(self, side: str, role: str) -> list[range]:
        step = self.setup.step
        room = self.battlefield.room(side, role)
        stepped = [span[-span.start % step :: step] for span in room]
        if not all(room):
            message = (
                f"A {role} of {getattr(self.battlefield, role):g} mm does not fit the {side} zone."
            )
            mend = "Make the zone deeper or wider, or the piece smaller."
            raise RefusedError(Problem("impossible", message, mend))
        if not all(stepped):
            message = f"No multiple of {step} mm puts a {role} within the {side} zone."
            raise RefusedError(Problem("impossible", message, "Lower setup.step."))
        return stepped

    def _scatter(
        self,
        side: str,
        rooms: Mapping[tuple[str, str], list[range]],
        placed: list[Placed],
        random: Random,
    ) -> list[Placed] | None:
        """A side's portal, then its footmen, numbered from the west."""
        own: list[Placed] = []
        for number in range(self.setup.footmen + 1):
            xs, ys = rooms[side, "footman" if number else "portal"]
            for _ in range(_TRIES_PER_PIECE):
                piece = Placed(side, number, (random.choice(xs), random.choice(ys)))
                crowded = (self.battlefield.crowds(piece, other) for other in (*own, *placed))
                if not any(self.battlefield.crowded_sites(piece)) and not any(crowded):
                    own.append(piece)
                    break
            else:
                return None
        spots = sorted(piece.spot for piece in own[1:])
        return [own[0], *(Placed(side, number, spot) for number, spot in enumerate(spots, 1))]

    def _proved(self, pieces: list[Placed], tolerance: int) -> Layout:
        witness: dict[str, dict[str, Any]] = {
            side: {
                "headings": portal_headings(self.battlefield, pieces, side),
                "attack": attack(self.battlefield, pieces, side),
            }
            for side in ARMIES
        }
        problems = tuple(p for side in ARMIES for p in self._out_of_reach(side, **witness[side]))
        north, south = (len(witness[side]["headings"]) for side in ARMIES)
        return self._layout(
            written(pieces),
            legal=True,
            code=self.codes.encode(pieces),
            solvable=not problems,
            fair=not problems and abs(north - south) <= tolerance,
            problems=problems,
            proof={"witness": witness},
        )

    def _out_of_reach(self, side: str, headings: list[int], attack: object) -> Iterator[Problem]:
        if len(headings) < self.setup.headings:
            message = (
                f"The {side} portal is shielded: a new mummy strikes it first on "
                f"{counted(len(headings), 'heading')}, and {self.setup.headings} is the minimum."
            )
            mend = "Move the footmen that stand between it and the centre, or bring it forward."
            yield Problem("shielded", message, mend, details={"pieces": [f"{side} portal"]})
        if attack is None:
            message = f"No {side} footman can meet an enemy footman in one straight move."
            mend = "Move a footman out from behind a portal."
            yield Problem("no-attack", message, mend, details={"pieces": [f"{side} footmen"]})


def _refuse_a_style(asked: str | None) -> None:
    if asked is not None:
        style_named(asked, ())


def _in_runs(numbers: list[int]) -> str:
    runs = (
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])
    )
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
