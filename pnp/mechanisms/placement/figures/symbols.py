"""What stands for each type of piece on a plan: its own art, tagged if that could be mistaken."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain, count
from math import hypot
from string import ascii_uppercase
from typing import NamedTuple

from pnp.drawing.colour import legible_on
from pnp.drawing.geometry import PT, Rect, placement
from pnp.drawing.passes import as_illustration, crop, fitted
from pnp.drawing.scene import (
    Fill,
    Group,
    Image,
    Node,
    Path,
    Stroke,
    Text,
    flaws,
    group,
    place,
)
from pnp.drawing.shapes import circle, line, points_of, polygon, rectangle, transformed
from pnp.drawing.text.lines import label, text_width
from pnp.figures.diagrams import stroked
from pnp.figures.pieces import finished
from pnp.mechanisms.placement.figures.board_plan import BoardPlan
from pnp.parts.folded.standee import Standee
from pnp.parts.piece import Piece

#: Every symbol is drawn to fill this box.
UNIT = Rect.centred((0, 0), 20)
#: The smallest lettering on a piece that counts as readable, and the smallest icon.
_READABLE_TEXT, _READABLE_ICON = 4 * PT, 1.2
#: On a piece that is drawn narrower than this, a tag replaces the art.
_ROOM_FOR_BOTH = 5.5
_BLANK = Piece(part="", kind="token", width=20, height=20, art=group(()))


class Symbol(NamedTuple):
    art: Node
    #: The art without its border, to draw small on a tile that has pieces on it.
    face: Node
    #: One or two letters or digits that only the key explains.
    tag: str = ""
    #: Whether the type's name can be read on it.
    is_named: bool = False


class SymbolBook:
    def __init__(self, plan: BoardPlan) -> None:
        self.plan, self.theme = plan, plan.context.theme
        self.piece, self._symbol = cache(self._piece), cache(self._draw)

    def symbols(self, widths: Mapping[int, float]) -> dict[int, Symbol]:
        """A symbol for each of these types, given the least width at which it will be printed."""
        types, walls = self.plan.pieces.types, self.plan.pieces.walls.types
        marks = {t: self._marks(t, width) for t, width in widths.items() if t not in walls}
        # Colour alone is not enough: it is lost in one ink mode, and on some readers.
        looks = {t: (_outline(self.piece(t)), own) for t, own in marks.items()}
        alike = Counter(looks.values())
        unclear = [t for t in looks if alike[looks[t]] > 1]
        by_stock = sorted((t for t in widths if t in walls), key=lambda t: -types[t].stock)
        words = {t: [m.lower() for m in own if isinstance(m, str)] for t, own in marks.items()}
        printed = {word for t in words.keys() - unclear for word in words[t]}
        tags, symbols = self._tags([*unclear, *by_stock[1:]], printed), {}
        for index, width in widths.items():
            tag, name = tags.get(index, ""), types[index].name.lower()
            keeps_art = bool(marks.get(index)) and width >= _ROOM_FOR_BOTH
            shown = [tag.lower()] if tag else words.get(index, [])
            is_named = index not in walls and name in (*shown, " ".join(shown))
            symbols[index] = self._symbol(index, tag, keeps_art)._replace(is_named=is_named)
        return symbols

    def badge(self, text: str, box: Rect, ring: str = "") -> Node:
        ink = self.theme.palette.ink
        pen = Stroke(ring or ink, box.width / 12)
        disc = Path(circle(box.centre, box.width / 2), Fill("#ffffff"), pen)
        return group([disc, self._lettering(text, box.inset(box.width * 0.13), ink)])

    def _piece(self, index: int) -> Piece:
        """A figure or a cube is shown by its face, which is larger than in a view of the whole."""
        piece, context = self.plan.samples[index], self.plan.context
        if piece is None:
            return _BLANK
        if piece.net and piece.kind == "cube":
            x, y, width, height = piece.net[0].box
            side = group([place(crop(piece.art, piece.net[0].box.inset(1)), -x, -y)])
            return replace(piece, art=side, width=width, height=height, net=(), outline=None)
        for form in context.parts[piece.part].forms(context, piece.part):
            if piece.net and isinstance(form, Standee):
                lying = form.model_copy(update={"style": "flat", "base": None, "facing": False})
                for flat in lying.pieces(context, piece.part):
                    if flat.number == piece.number and not any(flaws(flat.art)):
                        return _gabled(flat)
        return piece

    def _marks(self, index: int, width: float) -> tuple[Hashable, ...]:
        piece = self.piece(index)
        scale = width / max(piece.width, piece.height) * (2 if piece.net else 1)
        return tuple(dict.fromkeys(m for m, least in _marks_on(piece.art) if scale >= least))

    def _tags(self, unclear: list[int], printed: set[str]) -> dict[int, str]:
        """A short name is its own tag. Others get their initial, or failing that another."""
        types, tags, taken = self.plan.pieces.types, {}, set(printed)
        for index in sorted(unclear, key=lambda t: len(types[t].name) > 2):
            part, name = types[index].part, types[index].name
            is_alone = not self.plan.pieces.parts[self.plan.pieces.part_of[index]].types[1:]
            name = self.plan.name(index) if is_alone else name
            own = [name] if len(name) <= 2 else [name[0].upper(), name[:2].capitalize()]
            spare = chain(ascii_uppercase, (f"{part[0].upper()}{n}" for n in count(1)))
            tags[index] = next(tag for tag in chain(own, spare) if tag.lower() not in taken)
            taken.add(tags[index].lower())
        return tags

    def _draw(self, index: int, tag: str, keeps_art: bool) -> Symbol:
        piece, ink = self.piece(index), self.theme.palette.ink
        if index in self.plan.pieces.walls.types:
            bar = stroked(line((-8.5, 0), (8.5, 0)), ink, 3)
            art = group([bar, *([self.badge(tag, UNIT.inset(3.5))] if tag else [])])
            return Symbol(art, art, tag)
        if tag and not keeps_art:
            piece = replace(_BLANK, ground=piece.ground) if piece.net else piece
            text = self._lettering(
                tag,
                Rect.centred(piece.box.centre, min(piece.box[2:]) * 0.76),
                legible_on(piece.ground, ink),
            )
            piece = replace(piece, art=group([Path(piece.edge, Fill(piece.ground)), text]))
        badge = [self.badge(tag, Rect(0, 0, 10, 10))] if tag and keeps_art else []
        whole = fitted(finished(piece), UNIT, extent=None if piece.net else piece.box)
        # A shaped tile has a ring near its edge, which is left out.
        share, (x, y) = 0.8 if piece.outline else 1, piece.box.centre
        inner = transformed(piece.edge, placement(x * (1 - share), y * (1 - share), scale=share))
        face = fitted(group([as_illustration(piece.art)], inner), UNIT)
        return Symbol(group([whole, *badge]), group([face, *badge]), tag)

    def _lettering(self, text: str, box: Rect, colour: str) -> Node:
        size = min(box.height / PT, 10 * box.width / text_width(text, self.theme.label(10)))
        return as_illustration(label(text, self.theme.label(size, colour), *box.centre))


def _gabled(face: Piece) -> Piece:
    """A figure's face under a gable, which tells it from a cube or a token with the same face."""
    width, rise = face.width, face.width * 0.3
    height = face.height + rise
    edge = polygon([(0, rise), (width / 2, 0), (width, rise), (width, height), (0, height)])
    art = group([Path(edge, Fill(face.ground)), place(face.art, 0, rise)])
    return replace(face, art=art, height=height, outline=edge)


def _outline(piece: Piece) -> str:
    """Its kind of shape, whatever its size."""
    return "".join(segment[0] for segment in piece.outline or rectangle(piece.box))


@lru_cache(maxsize=1024)
def _marks_on(art: Group) -> list[tuple[Hashable, float]]:
    """Each word, icon and picture, whatever its colour, with the least scale that shows it."""

    def marks(node: Node, scale: float) -> Iterator[tuple[Hashable, float]]:
        if isinstance(node, Group):
            for child in node.children:
                yield from marks(child, scale * hypot(*node.matrix[:2]))
        elif isinstance(node, Text):
            yield node.text, _READABLE_TEXT / (node.size * scale)
        elif isinstance(node, Image):
            yield node.bitmap, 0
        elif isinstance(node, Path) and node.fill and node.fill.role == "symbol" and node.shape:
            size = max(Rect.around(points_of(node.shape))[2:]) * scale
            yield hash(node.shape), _READABLE_ICON / max(size, 1e-6)

    return list(marks(art, 1))
