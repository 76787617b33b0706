"""Write the calibration sheet, and turn its readings into a printer's profile."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Unpack

from pnp.api.printing import PrintOptions, print_settings
from pnp.output import publish
from pnp.problems import InputError, Place, Problem
from pnp.sheets.printer import Printer
from pnp.sheets.profiles import FURTHEST_OFFSET, SCALES, profile_text, signed_length

Reading = float | str | None

_SMALLEST_SHEET = (148, 210)


def write_calibration(out: str | PathLike[str] = "output", **options: Unpack[PrintOptions]) -> Path:
    """`out` is a folder, or a name that ends in .pdf. With `printer`, the sheet tests a profile."""
    from pnp.documents.calibration import calibration_sheet
    from pnp.spec.words import load_words
    from pnp.themes.ink import inked
    from pnp.themes.loading import PLAIN, load_theme
    from pnp.writers import Rendering

    path, printing = _file(out, "calibration.pdf", (".pdf",)), print_settings(**options)
    paper = printing.paper
    if paper.width < _SMALLEST_SHEET[0] or paper.height < max(_SMALLEST_SHEET[1], paper.width):
        message = f"The calibration sheet does not fit {paper.name}."
        mend = "Use upright paper of A5 or larger; the profile will suit other sizes too."
        raise InputError(Problem("usage", message, mend, Place("--paper")))
    sheet = inked(calibration_sheet(load_theme(PLAIN), load_words(), printing), printing.ink)
    return publish(path.parent, [(path.name, Rendering(sheet).pdf)])[0]


def write_profile(
    out: str | PathLike[str] = "output",
    *,
    across: Reading = None,
    down: Reading = None,
    back_x: Reading = None,
    back_y: Reading = None,
    printer: str | PathLike[str] | None = None,
) -> Path:
    """From the sheet's readings A to D, in millimetres.

    `out` is a folder, or a name that ends in .yaml. If the sheet was printed with a profile,
    name that as `printer`, and the readings refine it.
    """
    from pnp.documents.scale_ruler import CHECK_LENGTH

    path, known = _file(out, "printer.yaml", (".yaml", ".yml")), print_settings(printer=printer)
    problems: list[Problem] = []

    def read(
        flag: str, reading: Reading, old: float, apply: Callable[[float, float], float]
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

    scale, offset = known.printer.scale, known.printer.back_offset
    measured = Printer(
        (read("--across", across, scale[0], scaled), read("--down", down, scale[1], scaled)),
        (read("--back-x", back_x, offset[0], moved), read("--back-y", back_y, offset[1], moved)),
    )
    if problems:
        raise InputError(*problems)
    return publish(path.parent, [(path.name, profile_text(measured).encode())])[0]


def _file(out: str | PathLike[str], usual: str, suffixes: tuple[str, ...]) -> Path:
    path = Path(out)
    if path.suffix.lower() in suffixes:
        return path
    if path.suffix.lower() in (".pdf", ".yaml", ".yml"):
        message = f"This run writes a {suffixes[0]} file."
        mend = "Give readings to write a profile, or none to write the sheet."
        raise InputError(Problem("usage", message, mend, Place("--out")))
    return path / usual
