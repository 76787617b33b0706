"""What a spec says about deploying on an open field."""

from typing import Annotated

from pnp.boards.open_field import OpenField
from pnp.layouts.mechanism import Mechanism, Setup, SetupContext
from pnp.mechanisms.open_field.battlefield import ARMIES, Battlefield
from pnp.mechanisms.open_field.sweeps import TURN
from pnp.problems import InputError, Problem, excerpt, suggest
from pnp.spec.options import Options
from pnp.spec.values import Size, length_from, whole

MAX_FOOTMEN = 12


def diameter(part: Options) -> float | None:
    """None for a part that is no disc. Parts are known here only by their options."""
    size = getattr(part, "size", None)
    is_disc = getattr(part, "shape", None) == "circle" and isinstance(size, Size)
    return size.width if size and is_disc and size.width == size.height else None


class Roles(Options):
    """Which part plays each role in a deployment. Each is a round token, and its size counts."""

    portal: str = "portals"
    """The gate that each side sets up and must defend."""
    footman: str = "footmen"
    """The unit that each side starts with."""
    turret: str = "turrets"
    """The piece that stands in a corner; its four sites are kept clear."""
    mummy: str = "mummies"
    """The piece that starts at the centre and must be able to reach each portal."""


class FieldSetup(Setup):
    """Two sides each place a portal and some footmen in their zone of a field board."""

    footmen: Annotated[int, whole(1, MAX_FOOTMEN)] = 3
    """How many footmen each side starts with."""
    gap: Annotated[float, length_from(0)] = 1.0
    """The least room, rim to rim, between two pieces or a piece and a turret site."""
    headings: Annotated[int, whole(1, TURN)] = 5
    """On how many of the 360 headings a new mummy must strike each portal first."""
    tolerance: Annotated[int, whole(0, TURN)] = 4
    """By how many such headings the two portals may differ in a fair setup."""
    step: Annotated[int, whole(1, 50)] = 5
    """New setups put centres on multiples of this many millimetres, for easy measuring."""
    roles: Roles = Roles()
    """Which parts are the portals, footmen, turrets and mummies, if not named just that."""

    @property
    def needed_by_each_seat(self) -> dict[str, int]:
        return {self.roles.portal: 1, self.roles.footman: self.footmen}

    def bind(self, context: SetupContext) -> Mechanism:
        from pnp.mechanisms.open_field.mechanism import FieldMechanism

        return FieldMechanism(self, self._battlefield(context), context)

    def _battlefield(self, context: SetupContext) -> Battlefield:
        board, field = context.board(OpenField, "field-board")
        problems: list[Problem] = []

        def refuse(message: str, mend: str, *path: str) -> None:
            problems.append(context.fault(message, mend, *path))

        if context.players != len(ARMIES):
            message = f"An open-field setup has two sides, not {context.players}."
            refuse(message, "Write 'players: 2'.", "players")
        sizes = {}
        for role, key in self.roles:
            part = context.parts.get(key)
            if part is None:
                message = f"There is no part {excerpt(key)} to be the {role}."
                mend = (
                    f"Add it, or name another as setup.roles.{role}. {suggest(key, context.parts)}"
                )
                refuse(message, mend, "setup", "roles", role)
            elif size := diameter(part):
                sizes[role] = size
            else:
                message = f"{key}: the {role} must be a disc, as play goes by where rims touch."
                refuse(message, "Use 'kind: token', 'shape: circle' and one size.", "parts", key)
        width, height = round(field.width), round(field.height)
        if abs(width - field.width) + abs(height - field.height) > 1e-6:
            message = f"{board}: positions are whole millimetres, so the field's size must be too."
            refuse(message, f"Write {width}x{height}mm.", "parts", board, "size")
        depths = {side: field.depths.get(side, 0) for side in ARMIES}
        most = (height - sizes.get("mummy", 0)) / 2
        for side, depth in depths.items():
            if not depth:
                message = f"{board}: there is no zone along the {side} side to deploy in."
                refuse(message, f"Add one with 'at: {side}' and a depth.", "parts", board, "zones")
            elif depth >= most:
                message = f"{board}: the {side} zone reaches the mummy at the centre."
                mend = f"Make it less than {most:g}mm deep, or the field longer."
                refuse(message, mend, "parts", board, "zones")
        if problems:
            raise InputError(*problems)
        return Battlefield(width, height, depths, self.gap, **sizes)
