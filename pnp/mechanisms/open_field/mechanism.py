"""Binds an open-field setup to its field and its discs, or says why they do not suit it."""

from pnp.boards.open_field import OpenField
from pnp.layouts.mechanism import Mechanism
from pnp.layouts.needs import Needs
from pnp.layouts.setup import SetupContext, setup_fault
from pnp.mechanisms.open_field.battlefield import ARMIES, Battlefield
from pnp.mechanisms.open_field.generator import FieldGenerator
from pnp.mechanisms.open_field.judge import FieldJudge
from pnp.mechanisms.open_field.options import FieldSetup
from pnp.mechanisms.open_field.text_map import FieldTextMap
from pnp.problems import InputError, Problem, excerpt, suggest


def bind(setup: FieldSetup, context: SetupContext) -> Mechanism:
    judge = FieldJudge(setup, _battlefield(setup, context), context)
    needs = Needs(per_seat={setup.roles.portal: 1, setup.roles.footman: setup.footmen})
    facts = {
        "footmen": setup.footmen,
        "gap": f"{setup.gap:g}",
        "headings": setup.headings,
        "tolerance": setup.tolerance,
        **{f"sizes.{key}": f"{p.diameter:g}" for key, p in context.parts.items() if p.diameter},
    }
    return Mechanism(judge, FieldGenerator(judge), FieldTextMap(judge), needs, facts)


def _battlefield(setup: FieldSetup, context: SetupContext) -> Battlefield:
    board, field = context.board(OpenField, "field-board")
    problems: list[Problem] = []

    def refuse(message: str, mend: str, *path: str) -> None:
        problems.append(setup_fault(message, mend, *path))

    if context.players != len(ARMIES):
        message = f"An open-field setup has two sides, not {context.players}."
        refuse(message, "Write 'players: 2'.", "players")
    sizes = {}
    for role, key in setup.roles:
        part = context.parts.get(key)
        if part is None:
            message = f"There is no part {excerpt(key)} to be the {role}."
            mend = f"Add it, or name another as setup.roles.{role}. {suggest(key, context.parts)}"
            refuse(message, mend, "setup", "roles", role)
        elif size := part.diameter:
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
    return Battlefield(width, height, depths, setup.gap, **sizes)
