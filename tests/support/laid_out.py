"""Where a face's words, panels and icons end up, in millimetres from its corner."""

from typing import NamedTuple

from painted import with_boxes

from pnp.drawing.geometry import IDENTITY, PT, Rect
from pnp.drawing.scene import Group, Image, Path, Text, flaws
from pnp.drawing.shapes import points_of


class Word(NamedTuple):
    text: str
    x: float
    right: float
    baseline: float
    points: float
    colour: str


class LaidOut:
    def __init__(self, art):
        self.words, self.icons, self.pictures, self.strokes, self._panels = [], [], [], [], []
        self.errors = [problem.text for problem in flaws(art)]
        self._read(art, IDENTITY)

    def _read(self, node, matrix):
        if isinstance(node, Group):
            for child in node.children:
                self._read(child, node.matrix.then(matrix))
        elif isinstance(node, Text):
            x, y = matrix.apply((node.x, node.y))
            word = Word(node.text.strip(), x, x + node.width, y, node.size / PT, node.fill.colour)
            self.words.append(word)
        elif isinstance(node, Image):
            self.pictures.append(Rect.around(map(matrix.apply, node.box.corners)))
        elif isinstance(node, Path):
            box = Rect.around(map(matrix.apply, points_of(node.shape)))
            if node.stroke:
                self.strokes.append(box)
            elif node.fill.role == "symbol":
                self.icons.append(box)
            else:
                self._panels.append((node.fill.colour, box))

    def panels(self, colour):
        return [box for own, box in self._panels if own == colour]

    def word(self, start):
        return next(word for word in self.words if word.text.startswith(start))

    @property
    def texts(self):
        return [word.text for word in self.words]


def laid_out(studio, *boxes, rows=None):
    """Each face of a white card, 60 mm square."""
    return [LaidOut(piece.art) for piece in with_boxes(studio, boxes, rows).pieces()]


def only(studio, *boxes):
    [face] = laid_out(studio, *boxes)
    assert not face.errors
    return face
