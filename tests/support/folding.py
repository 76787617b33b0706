"""Fold a piece along the dashed lines in its PDF. It shares no code with pnp's own folding.

Paper has x to the right, y down and z into the sheet, so its print faces -z.
"""

from dataclasses import dataclass
from functools import cache
from math import hypot

import numpy as np
import pypdfium2
from paper import MM, box, marks

#: Labyrintus's pieces with a tab on every seam, as flags for the `built` fixture.
GLUED_SINGLY = (
    "--set parts.walls.style=standing --set parts.monsters.style=standing "
    "--set parts.dice.style=glued --skip board,mat,pads,cover,assembly,rulebook,setups"
)
PRINT = np.array([0, 0, -1])


@dataclass
class Letter:
    character: str
    at: np.ndarray
    up: np.ndarray


@cache
def letters_on(pdf, number):
    page = pypdfium2.PdfDocument(pdf)[number - 1]
    text, letters = page.get_textpage(), []
    for index in range(text.count_chars()):
        if character := text.get_text_range(index, 1).strip():
            left, bottom, right, top = text.get_charbox(index)
            matrix = pypdfium2.raw.FS_MATRIX()
            pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
            assert matrix.a * matrix.d > matrix.b * matrix.c, "mirror writing"
            at = np.array([left + right, 2 * page.get_height() - bottom - top]) / 2 / MM
            letters.append(
                Letter(character, at, np.array([matrix.c, -matrix.d]) / hypot(matrix.c, matrix.d))
            )
    return letters


folds_on = cache(lambda pdf, number: marks(pdf, number)[1])


def read(output, piece):
    """A piece's folds and letters as it was drawn: unturned, from its top left."""
    left, top, right, bottom = box(piece)
    turn = np.array([[0, 1], [-1, 0]]) if piece["rotation"] else np.eye(2)
    origin = np.array([right if piece["rotation"] else left, top])

    def holds(x, y):
        return left < x < right and top < y < bottom

    folds = [
        np.array([turn @ (np.array(end) - origin) for end in fold])
        for fold in folds_on(output.pdf(), piece["page"])
        if holds(*np.mean(fold, axis=0))
    ]
    letters = [
        Letter(each.character, turn @ (each.at - origin), turn @ each.up)
        for each in letters_on(output.pdf(), piece["page"])
        if holds(*each.at)
    ]
    return folds, letters


def hinge(fold, flap, angle):
    """The 4×4 move that swings the side of a fold on which `flap` lies away from the print."""
    start, end = (np.array([*point, 0]) for point in fold)
    axis = (end - start) / np.linalg.norm(end - start)
    if np.cross(axis, np.array([*flap, 0]) - start)[2] < 0:
        axis = -axis
    cross = np.cross(np.eye(3), axis)
    move = np.eye(4)
    move[:3, :3] += np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross
    move[:3, 3] = start - move[:3, :3] @ start
    return move


def where(move, point):
    return (move @ [*point, 0, 1])[:3]


def way(move, direction):
    return move[:3, :3] @ np.pad(direction, (0, 3 - len(direction)))


def one_of_each_turn(output, part):
    return {piece["rotation"]: piece for piece in output.pieces(part=part)}.values()
