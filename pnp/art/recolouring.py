"""Decide which of a drawing's colours to swap, for what a box or a line of text asks."""

from collections.abc import Mapping
from typing import NamedTuple

from pnp.drawing.colour import BLACK, lightness
from pnp.problems import listed

#: Two paints that print black, though the drawing does not ask for black.
CURRENT, UNSET = "currentColor", "unset"
#: In a swap, in place of a colour.
CLEAR = "none"
_MAX_NAMED = 12
_WHITE_ENOUGH = 0.97


class Recolouring(NamedTuple):
    #: The colour of a one-colour drawing.
    colour: str | None = None
    #: Each of the drawing's colours, or `CURRENT`, with a new colour or `CLEAR`.
    swaps: tuple[tuple[str, str], ...] = ()
    #: The colour of the text round it, for a shape from a sheet that has none of its own.
    ink: str | None = None


class Plan(NamedTuple):
    swaps: dict[str, str]
    #: Whether all of it comes out in the one colour that was asked for, as an icon does.
    is_icon: bool
    #: What cannot be done, worded to follow the file's name, each with its mend.
    faults: list[tuple[str, str]]


def plan(wanted: Recolouring, counts: Mapping[str, int], backdrop: str | None) -> Plan:
    """`counts` has the uses of each colour. `backdrop` is that of a shape behind the whole."""
    uses: dict[str, int] = {}
    for colour, count in counts.items():
        uses[_printed(colour)] = uses.get(_printed(colour), 0) + count
    names = list(dict.fromkeys(BLACK if colour == UNSET else colour for colour in counts))
    has = f"Its colours are {listed(names, _MAX_NAMED)}." if names else "It has no colours."
    asked = dict(wanted.swaps)
    faults = [
        (f"has no {old} to recolour.", has)
        for old in asked
        if old not in uses and old not in counts
    ]
    swaps: dict[str, str] = {}
    if wanted.colour:
        left = {colour: count for colour, count in uses.items() if colour not in asked}
        swaps = _in_one_colour(wanted.colour, left, backdrop)
        if CURRENT in counts and (not swaps or len(counts) > 1):
            swaps = {CURRENT: wanted.colour}
        if not swaps:
            mend = f"{has} Swap them with 'recolour'."
            faults.append(("is not a drawing in one colour, so 'colour' has no effect.", mend))
    elif wanted.ink and counts.keys() <= {CURRENT, UNSET}:
        swaps = {BLACK: wanted.ink}
    elif wanted.ink and CURRENT in counts:
        swaps = {CURRENT: wanted.ink}
    swaps |= asked
    results = {swaps.get(each) or swaps.get(_printed(each)) for each in counts} - {CLEAR}
    ink = wanted.colour or wanted.ink
    return Plan(swaps, ink is not None and results == {ink}, faults)


def _printed(colour: str) -> str:
    return BLACK if colour in (CURRENT, UNSET) else colour


def _in_one_colour(colour: str, uses: Mapping[str, int], backdrop: str | None) -> dict[str, str]:
    if len(uses) == 1:
        return dict.fromkeys(uses, colour)
    if len(uses) == 2 and backdrop and uses.get(backdrop) == 1:
        return dict.fromkeys(uses, colour) | {backdrop: CLEAR}
    # White beside one other colour is its highlights.
    inked = [each for each in uses if lightness(each) < _WHITE_ENOUGH]
    return {inked[0]: colour} if len(inked) == 1 else {}
