"""Numbers and outlines as short, repeatable text."""

from collections.abc import Mapping
from functools import lru_cache

from pnp.drawing.geometry import Matrix
from pnp.drawing.scene import Shape


def number(value: float, places: int = 3) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: tuple[float, ...], places: int = 3) -> str:
    return " ".join([number(value, places) for value in values])


def matrix_text(matrix: Matrix) -> str:
    return f"{_turn_and_scale(matrix[:4])} {number(matrix.e, 4)} {number(matrix.f, 4)}"


@lru_cache(maxsize=1024)
def _turn_and_scale(values: tuple[float, ...]) -> str:
    """Thousands of placements share a few of these."""
    return numbers(values, 6)


def outline_text(shape: Shape, templates: Mapping[str, str]) -> str:
    """Each segment through its `%` template. Most of a file is this, so it is done in one go."""
    pattern = " ".join([templates[segment[0]] for segment in shape])
    text = pattern % tuple([value for segment in shape for value in segment[1:]])
    return text.replace(".00 ", " ")
