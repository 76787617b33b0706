"""Patterns that tell colours apart in mono, where their greys would be alike."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import count
from math import ceil, sqrt
from typing import NamedTuple

from pnp.drawing.colour import BLACK, WHITE, grey, lightness, mix
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import ColourCode, Group, Path, Shape, Stroke, Text, group
from pnp.drawing.shapes import joined, line, points_of

#: Greys closer than this in lightness cannot be told apart unless they touch.
_ALIKE = 0.13
#: How far a pattern stands out from its ground. More would hide small lettering.
_CONTRAST = 0.21
#: Lightnesses: the darkest ground on which black still shows, and the palest with white lettering.
_DARKEST_SHADED = 0.33
_PALEST_UNDER_WHITE = 0.58
#: Millimetres between the lines of a pattern, fine to coarse.
_PITCHES = (1.6, 2.6, 4.0)


class _Weave(NamedTuple):
    #: The width of a line, as a share of the pitch.
    weight: float
    dotted: bool = False
    crossed: bool = False


# No two are alike when a piece is turned. All run diagonally, so none is taken for a cut or a fold.
_WEAVES = (
    _Weave(0.18),
    _Weave(0.42, dotted=True),
    _Weave(0.13, crossed=True),
    _Weave(0.55),
    _Weave(0.8, dotted=True),
    _Weave(0.4, crossed=True),
)
_PATTERNS = [(weave, pitch) for pitch in _PITCHES for weave in _WEAVES]

#: The number of each colour's pattern, from 1. A colour that is not listed stays plain.
Patterns = Mapping[str, int]


def choose_patterns(pieces: Iterable[tuple[str, Group]]) -> Patterns:
    """Given each piece's kind and art: on one kind, colours of like greys get unlike patterns."""
    uses: dict[tuple[str, str, ColourCode, float], None] = {}
    seen: dict[str, set[Group]] = {}
    for kind, art in pieces:
        for role, code, printed in _coded(art, seen.setdefault(kind, set())):
            uses[kind, role, code, round(lightness(printed), 2)] = None
    by_colour: dict[str, list[tuple[str, str, bool, float]]] = {}
    for kind, role, code, level in sorted(uses, key=lambda use: use[2].is_chosen):
        by_colour.setdefault(code.colour, []).append((kind, role, code.is_chosen, level))
    numbers: dict[str, int] = {}
    taken: dict[tuple[str, str, bool, float], set[int]] = {}
    for colour, own in by_colour.items():
        rivals = {
            number
            for kind, role, is_chosen, level in own
            for other, used in taken.items()
            if other[:2] == (kind, role) and (is_chosen or other[2])
            if abs(level - other[3]) < _ALIKE
            for number in used
        }
        numbers[colour] = next(number for number in count() if number not in rivals)
        for use in own:
            taken.setdefault(use, set()).add(numbers[colour])
    return {colour: number for colour, number in numbers.items() if number}


def _coded(art: Group, seen: set[Group]) -> Iterator[tuple[str, ColourCode, str]]:
    """Each colour code, with its role and the colour that is printed for it."""
    seen.add(art)
    for node in art.children:
        if isinstance(node, Group) and node not in seen:
            yield from _coded(node, seen)
        elif isinstance(node, Path | Text):
            for paint in (node.fill, node.stroke if isinstance(node, Path) else None):
                if paint and paint.code and not paint.code.is_marked:
                    yield paint.role, paint.code, paint.colour


@lru_cache(maxsize=1024)
def hatching(
    shape: Shape, number: int, ground: str, scale: float = 1, *, strength: float | None = None
) -> Group:
    """A pattern that fills a shape, in a grey that shows on `ground`.

    With a `strength`, it is see-through instead, to suit a ground that is not the same all over.
    """
    weave, pitch = _PATTERNS[(number - 1) % len(_PATTERNS)]
    pitch *= scale
    level, box = lightness(ground), Rect.around(points_of(shape))
    # Where there is room, the pattern is on the far side of its ground from any lettering.
    is_darker = level > 1 - _CONTRAST or _DARKEST_SHADED < level < _PALEST_UNDER_WHITE
    target, room = (BLACK, level) if is_darker else (WHITE, 1 - level)
    colour, opacity = mix(grey(ground), target, _CONTRAST / room), 1.0
    if strength is not None:
        colour, opacity = target, strength * _CONTRAST / room
    dash = (0.01, pitch - 0.01) if weave.dotted else ()
    pen = Stroke(colour, pitch * weave.weight, "texture", dash, rounded=True)
    step = pitch * sqrt(2)
    slopes = (1, -1) if weave.crossed else (1,)
    spare = ceil(box.height / step)
    starts = [box.x + index * step for index in range(-spare, ceil(box.width / step) + spare + 1)]
    lines = (line((x, box.y), (x + s * box.height, box.bottom)) for s in slopes for x in starts)
    return group([Path(joined(lines), stroke=pen)], shape, shared=True, opacity=opacity)
