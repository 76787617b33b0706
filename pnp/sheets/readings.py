"""Turns the readings from a calibration sheet into a printer's corrections."""

from collections.abc import Callable

from pnp.problems import InputError, Place, Problem
from pnp.sheets.printer import CHECK_LENGTH, Printer
from pnp.sheets.profiles import FURTHEST_OFFSET, SCALES, signed_length

MeasuredLength = float | str | None


def refine_printer(
    printer: Printer,
    across: MeasuredLength,
    down: MeasuredLength,
    back_x: MeasuredLength,
    back_y: MeasuredLength,
) -> Printer:
    """`printer` holds the corrections that the sheet was printed with."""
    problems: list[Problem] = []

    def read(
        flag: str, reading: MeasuredLength, old: float, apply: Callable[[float, float], float]
    ) -> float:
        try:
            return old if reading is None else apply(old, signed_length(str(reading)))
        except ValueError as error:
            problems.append(Problem("usage", str(error), "", Place(flag)))
            return old

    def scaled(old: float, length: float) -> float:
        if not SCALES[0] <= old * length / CHECK_LENGTH <= SCALES[1]:
            raise ValueError(
                f"{length:g} mm is too far from {CHECK_LENGTH} mm. Give the ruler's length in "
                "millimetres; if that is it, print again at 100%, with 'fit to page' off."
            )
        return old * length / CHECK_LENGTH

    def moved(old: float, offset: float) -> float:
        if abs(old + offset) > FURTHEST_OFFSET:
            raise ValueError(
                f"That puts the back over {FURTHEST_OFFSET:g} mm out. Give the number on the "
                "step, and check the paper size in the print dialog."
            )
        return old + offset

    scale, offset = printer.scale, printer.back_offset
    measured = Printer(
        (read("--across", across, scale[0], scaled), read("--down", down, scale[1], scaled)),
        (read("--back-x", back_x, offset[0], moved), read("--back-y", back_y, offset[1], moved)),
    )
    if problems:
        raise InputError(*problems)
    return measured
