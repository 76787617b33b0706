"""A printer's profile: the small YAML file that records its errors."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import PlainValidator

from pnp.problems import InputError, Problem, excerpt
from pnp.sheets.printer import Printer
from pnp.spec.options import Options, require
from pnp.spec.tree import read_tree
from pnp.spec.values import parse_length, text_of

#: Further out than this, the page was fitted to the paper, which is better turned off.
SCALES = (0.9, 1.1)
FURTHEST_OFFSET = 10.0

_TEMPLATE = """\
# A printer profile for pnp. Use it with --printer.
format: 1
# What a length comes out as, across the upright sheet and down it.
scale-x: {:g}
scale-y: {:g}
# How far right of its front, and how far below, a back lands, seen through from the front.
back-x: {:g}mm
back-y: {:g}mm
"""


def parse_scale(value: Any) -> float:
    text = text_of(value, "a number such as 0.995").replace(",", ".")
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or not SCALES[0] <= float(text) <= SCALES[1]:
        raise ValueError(f"{excerpt(text)} will not do. Give a number, {SCALES[0]} to {SCALES[1]}.")
    return float(text)


def signed_length(value: Any) -> float:
    """In millimetres, unless it has a unit."""
    text = text_of(value, "a length such as -1.5mm").replace("−", "-")
    size = text[text[0] in "+-" :].strip()
    length = parse_length(f"{size}mm" if size[-1:].isdigit() else size)
    return -length if text[0] == "-" else length


def parse_offset(value: Any) -> float:
    offset = signed_length(value)
    if abs(offset) > FURTHEST_OFFSET:
        most = f"{FURTHEST_OFFSET:g}mm"
        raise ValueError(f"{offset:g} mm is out of range. Give -{most} to {most}.")
    return offset


class Profile(Options):
    """What `pnp calibrate` found out about a printer."""

    format: Literal["1"]
    scale_x: Annotated[float, PlainValidator(parse_scale)] = 1
    scale_y: Annotated[float, PlainValidator(parse_scale)] = 1
    back_x: Annotated[float, PlainValidator(parse_offset)] = 0
    back_y: Annotated[float, PlainValidator(parse_offset)] = 0


def read_profile(path: Path) -> Printer:
    tree = read_tree(path)
    if not isinstance(tree.data, dict):
        mend = "Make one with 'pnp calibrate'."
        raise InputError(Problem("file", "This is not a printer profile.", mend, tree.start))
    profile = require(Profile, tree)
    return Printer((profile.scale_x, profile.scale_y), (profile.back_x, profile.back_y))


def profile_text(printer: Printer) -> str:
    scales = (round(scale, 5) for scale in printer.scale)
    return _TEMPLATE.format(*scales, *(round(offset, 2) + 0.0 for offset in printer.back_offset))
