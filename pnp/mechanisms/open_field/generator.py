"""Scatters each side's pieces in its zone, and keeps the deployments that are fair."""

from collections.abc import Mapping
from itertools import product
from random import Random

from pnp.layouts.generator import Generator, Request, Sampler, style_named
from pnp.layouts.layout import Layout
from pnp.mechanisms.open_field.battlefield import ARMIES, DeployedPiece
from pnp.mechanisms.open_field.judge import FieldJudge
from pnp.problems import Problem, RefusedError

_TRIES_PER_PIECE = 30


class FieldGenerator(Generator):
    def __init__(self, judge: FieldJudge) -> None:
        self.judge, self.setup, self.battlefield = judge, judge.setup, judge.battlefield

    def advice(self, request: Request) -> str:
        return "Allow more --tolerance or --tries, or lower setup.headings or setup.footmen."

    def sampler(self, request: Request) -> Sampler:
        if request.style is not None:
            style_named(request.style, ())
        [tolerance] = self.judge.limits(request.tolerance)
        roles = "portal", "footman"
        centres = {key: self._centres_on_step(*key) for key in product(ARMIES, roles)}

        def sample(random: Random) -> Layout | None:
            pieces: list[DeployedPiece] = []
            for side in ARMIES:
                if (own := self._scatter(side, centres, pieces, random)) is None:
                    return None
                pieces += own
            layout = self.judge.verdict(pieces, self.judge.prove(pieces), tolerance)
            return layout if layout.fair else None

        return sample

    def _centres_on_step(self, side: str, role: str) -> list[range]:
        step = self.setup.step
        allowed = self.battlefield.allowed_centres(side, role)
        stepped = [span[-span.start % step :: step] for span in allowed]
        if not all(allowed):
            size = getattr(self.battlefield, role)
            message = f"A {role} of {size:g} mm does not fit the {side} zone."
            mend = "Make the zone deeper or wider, or the piece smaller."
            raise RefusedError(Problem("impossible", message, mend))
        if not all(stepped):
            message = f"No multiple of {step} mm puts a {role} within the {side} zone."
            raise RefusedError(Problem("impossible", message, "Lower setup.step."))
        return stepped

    def _scatter(
        self,
        side: str,
        centres: Mapping[tuple[str, str], list[range]],
        placed: list[DeployedPiece],
        random: Random,
    ) -> list[DeployedPiece] | None:
        """A side's portal, then its footmen, numbered from the west."""
        own: list[DeployedPiece] = []
        for number in range(self.setup.footmen + 1):
            xs, ys = centres[side, "footman" if number else "portal"]
            for _ in range(_TRIES_PER_PIECE):
                piece = DeployedPiece(side, number, (random.choice(xs), random.choice(ys)))
                crowded = (self.battlefield.crowds(piece, other) for other in (*own, *placed))
                if not any(self.battlefield.crowded_sites(piece)) and not any(crowded):
                    own.append(piece)
                    break
            else:
                return None
        spots = sorted(piece.spot for piece in own[1:])
        footmen = (DeployedPiece(side, number, spot) for number, spot in enumerate(spots, 1))
        return [own[0], *footmen]
