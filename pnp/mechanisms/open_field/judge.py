"""Judges a deployment on an open field. It is solvable if both sides can be attacked."""

from collections.abc import Iterator, Mapping
from typing import Any

from pnp.layouts.judge import Judge, Proof, Reading
from pnp.layouts.layout import Layout
from pnp.layouts.setup import SetupContext
from pnp.mechanisms.open_field.battlefield import ARMIES, Battlefield, DeployedPiece
from pnp.mechanisms.open_field.codes import FieldCodes
from pnp.mechanisms.open_field.legality import find_illegal
from pnp.mechanisms.open_field.options import FieldSetup
from pnp.mechanisms.open_field.reach import attack, portal_headings
from pnp.problems import Problem, counted


class FieldJudge(Judge[list[DeployedPiece]]):
    own_fields = ARMIES
    unit = "mm"

    def __init__(self, setup: FieldSetup, battlefield: Battlefield, context: SetupContext) -> None:
        super().__init__(context, (battlefield.width, battlefield.height))
        self.setup, self.battlefield, self.usual_tolerance = setup, battlefield, setup.tolerance
        self.codes = FieldCodes(battlefield.width, battlefield.height, setup.footmen)

    def read(self, fields: Mapping[str, Any]) -> Reading[list[DeployedPiece]]:
        pieces, understood, problems = find_illegal(fields, self.battlefield, self.setup.footmen)
        for key in filter(fields.get, (self.setup.roles.mummy, self.setup.roles.turret)):
            message = f"No {key} are on the field at the start."
            problems.append(Problem("extra", message, "Take them out.", None, {"pieces": [key]}))
        return Reading(None if problems else pieces, understood, problems)

    def write(self, state: list[DeployedPiece]) -> Mapping[str, Any]:
        spots = {side: [list(p.spot) for p in state if p.side == side] for side in ARMIES}
        return {side: {"portal": own[0], "footmen": own[1:]} for side, own in spots.items()}

    def encode(self, state: list[DeployedPiece]) -> str:
        return self.codes.encode(state)

    def decode(self, code: str) -> list[DeployedPiece]:
        return self.codes.decode(code)

    def prove(self, state: list[DeployedPiece]) -> Proof:
        witness: dict[str, dict[str, Any]] = {
            side: {
                "headings": portal_headings(self.battlefield, state, side),
                "attack": attack(self.battlefield, state, side),
            }
            for side in ARMIES
        }
        problems = tuple(p for side in ARMIES for p in self._out_of_reach(side, **witness[side]))
        north, south = (len(witness[side]["headings"]) for side in ARMIES)
        return Proof({"witness": witness}, problems, abs(north - south))

    def unfairness(self, layout: Layout, tolerance: int) -> Problem:
        north, south = (len(layout.proof["witness"][side]["headings"]) for side in ARMIES)
        spread = f"{counted(abs(north - south), 'heading')} (north {north}, south {south})"
        message = f"The portals differ by {spread}, and the tolerance is {tolerance}."
        mend = "Move a portal or a footman that shields one, or allow more --tolerance."
        return Problem("unfair", message, mend, details={"pieces": [f"{s} portal" for s in ARMIES]})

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
