"""Fold Labyrintus's pieces along the dashed lines in its PDF, and see how they turn out.

Paper has x to the right, y down and z into the sheet, so its print faces -z. Every fold
turns a flap away from the print, as the assembly page says.
"""

from dataclasses import dataclass
from functools import cache
from math import acos, hypot, pi

import numpy as np
import pypdfium2
import pytest
from paper import MM, box, marks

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


def tent(output, piece, base, height):
    """Folds a tube with its base flat on the table, so that up is +z. Gives its two faces."""
    folds, letters = read(output, piece)
    first, ridge, last = sorted(folds, key=lambda fold: fold[0, 1])
    tops = [fold[0, 1] for fold in (first, ridge, last)]
    length = piece["width" if piece["rotation"] else "height"]
    assert "".join(each.character for each in letters if each.at[1] < tops[0]) == "base"
    assert "".join(each.character for each in letters if each.at[1] > tops[2]) == "glue"
    a, b, c = np.diff([0, *tops])
    moves = [np.eye(4)]
    for fold, (p, q, across) in zip(
        (first, ridge, last), ((a, b, c), (b, c, a), (c, a, b)), strict=True
    ):
        corner = acos((p * p + q * q - across * across) / (2 * p * q))
        moves.append(moves[-1] @ hinge(fold, (0, length), pi - corner))
    _, back, front, tab = moves
    assert where(back, (0, tops[1])) == pytest.approx([0, base / 2, height], abs=0.1)
    assert where(front, (0, tops[2])) == pytest.approx([0, 0, 0], abs=0.1)
    _, reach, lift = where(tab, (0, length))
    assert base / 4 < reach < base
    assert lift == pytest.approx(0, abs=0.1)
    assert way(back, PRINT)[1] > 0.9
    assert way(front, PRINT)[1] < -0.9
    faces = ((back, tops[0], tops[1]), (front, tops[1], tops[2]))
    return [(m, top, end, [e for e in letters if top < e.at[1] < end]) for m, top, end in faces]


def one_of_each_turn(output, part):
    return {piece["rotation"]: piece for piece in output.pieces(part=part)}.values()


def test_a_wall_stands_with_its_coping_on_top_of_both_faces(built):
    output, per_mm = built("labyrintus"), 6
    for piece in output.pieces(part="walls"):
        tent(output, piece, 8, 15)
    for piece in one_of_each_turn(output, "walls"):
        rows = output.cut_out(piece, per_mm).mean(axis=(1, 2))
        for move, top, end, _ in tent(output, piece, 8, 15):
            inside = range(round((top + 0.5) * per_mm), round((end - 0.5) * per_mm))
            palest = max(inside, key=rows.__getitem__) / per_mm
            assert where(move, (0, palest))[2] > 13


def test_a_monster_is_upright_on_both_faces(built):
    output, numbers = built("labyrintus"), []
    for piece in output.pieces(part="monsters"):
        (back, *_, [behind]), (front, *_, [before]) = tent(output, piece, 18, 30)
        assert way(back, behind.up)[2] > 0.9
        assert way(front, before.up)[2] > 0.9
        assert behind.character == before.character
        numbers.append(before.character)
    assert sorted(numbers) == sorted("1234" * 4)


def test_both_of_a_monsters_arrows_point_forwards(built):
    output, per_mm = built("labyrintus"), 10
    for piece in one_of_each_turn(output, "monsters"):
        pixels = output.cut_out(piece, per_mm).mean(axis=2)
        faces = tent(output, piece, 18, 30)
        forwards = way(faces[1][0], PRINT)[1]
        # Each face has its arrow in the fifth that is nearest the tab.
        for move, top, end, _ in faces:
            band = pixels[
                round((end - (end - top) * 0.21) * per_mm) : round((end - 0.4) * per_mm), 20:-20
            ]
            widths = (np.abs(band - band[-1, 0]) > 40).sum(axis=1)
            first, *_, last = widths[widths > 0][2:-2]
            assert way(move, (0, first - last))[1] * forwards > 0


def test_a_die_closes_into_a_cube_with_its_sides_upright_and_a_tab_on_every_seam(built):
    output, size = built("labyrintus"), 18
    for piece in output.pieces(part="dice"):
        folds, letters = read(output, piece)
        faces = {}
        for each in letters:
            cell = tuple(each.at // size)
            # The number is in a face's upper half; "4 steps" is below it.
            if each.character.isdigit() and each.at[1] % size < size * 0.6:
                faces[cell] = each
        assert sorted(face.character for face in faces.values()) == list("123456")
        joins = [
            (
                fold,
                [
                    tuple((fold.mean(axis=0) + side * (fold[1] - fold[0])[::-1] / 4) // size)
                    for side in (1, -1)
                ],
            )
            for fold in folds
        ]
        moves = {cell: np.eye(4) for cell, face in faces.items() if face.character == "1"}
        for _ in faces:
            for fold, cells in joins:
                for fixed, flap in (cells, cells[::-1]):
                    if fixed in moves and flap in faces and flap not in moves:
                        moves[flap] = moves[fixed] @ hinge(fold, faces[flap].at, pi / 2)
        centres = {cell: where(move, (np.array(cell) + 0.5) * size) for cell, move in moves.items()}
        middle = np.mean(list(centres.values()), axis=0)
        outward = {}
        for cell, move in moves.items():
            assert centres[cell] - middle == pytest.approx(way(move, PRINT) * size / 2, abs=0.1)
            outward[int(faces[cell].character)] = way(move, PRINT)
            if faces[cell].character not in "16":
                assert way(move, faces[cell].up) == pytest.approx([0, 0, 1], abs=0.01)
        for number in (1, 2, 3):
            assert outward[number] == pytest.approx(-outward[7 - number], abs=0.01)
        edges = {
            tuple(np.rint(where(moves[next(c for c in cells if c in moves)], fold.mean(axis=0))))
            for fold, cells in joins
        }
        assert len(edges) == len(folds) == 12
