"""Numbers round a board's rim, for markers to keep the score on."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pnp.drawing.colour import mix
from pnp.drawing.geometry import PT, Point, Rect
from pnp.drawing.scene import Fill, Node, Path, Stroke, group
from pnp.drawing.shapes import between, circle
from pnp.drawing.text.lines import SMALLEST_PT, label
from pnp.problems import excerpt
from pnp.spec.values import Span, text_of
from pnp.themes.theme import Theme

#: The narrowest rim, and the shortest step along it, that holds a number.
LEAST_ROOM = 8.0
_FILLS = 0.82
_NUMBERS = re.compile(r"([0-9]{1,3}) ?[-–] ?([0-9]{1,3})")


def parse_numbers(value: Any) -> Span:
    match = _NUMBERS.fullmatch(text := text_of(value, "the first and last numbers, such as 0-99"))
    if not match or int(match[2]) - int(match[1]) < 3:
        raise ValueError(f"{excerpt(text)} is not four or more numbers under 1000. Write 0-99.")
    return Span(int(match[1]), int(match[2]))


def stops(board: Rect, rim: float, count: int) -> list[Point]:
    """Clockwise from the top left, with one on each corner."""
    ring = board.inset(rim / 2)
    sides = list(pairwise([*ring.corners, ring.corners[0]]))
    across = round(count / 2 * ring.width / (ring.width + ring.height))
    across = min(max(across, 1), count // 2 - 1)
    down = count // 2 - across
    steps = (across, down, across + count % 2, down)
    return [between(*side, i / n) for side, n in zip(sides, steps, strict=True) for i in range(n)]


def shortest_step(points: list[Point]) -> float:
    return min(abs(x - u) + abs(y - v) for (x, y), (u, v) in pairwise([*points, points[0]]))


def score_track(theme: Theme, board: Rect, rim: float, numbers: Span) -> Iterator[Node]:
    """Every fifth number stands out."""
    points, palette = stops(board, rim, numbers.most - numbers.least + 1), theme.palette
    width = min(rim, shortest_step(points)) * _FILLS
    size = max(SMALLEST_PT, width * min(0.5, 1.2 / len(str(numbers.most))) / PT)
    pen = Stroke(mix(palette.rim, palette.glow, 0.75), width / 28)
    for number, centre in enumerate(points, numbers.least):
        ground = palette.parchment if number % 5 else palette.accent
        words = label(str(number), theme.label(size, theme.on(ground)), *centre)
        yield group([Path(circle(centre, width / 2), Fill(ground), pen), words])
