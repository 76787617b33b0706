"""Fold tubes, tents and dice along the dashed lines in their PDF, and see how they turn out.

Every fold turns a flap away from the print, as the assembly page says.
"""

from math import acos, pi

import numpy as np
import pytest
from folding import GLUED_SINGLY, PRINT, hinge, one_of_each_turn, read, way, where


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


def test_a_wall_stands_with_its_coping_on_top_of_both_faces(built):
    output, per_mm = built("labyrintus", "a4", GLUED_SINGLY), 6
    for piece in output.pieces(part="walls"):
        tent(output, piece, 8, 15)
    for piece in one_of_each_turn(output, "walls"):
        rows = output.cut_out(piece, per_mm).mean(axis=(1, 2))
        for move, top, end, _ in tent(output, piece, 8, 15):
            inside = range(round((top + 0.5) * per_mm), round((end - 0.5) * per_mm))
            palest = max(inside, key=rows.__getitem__) / per_mm
            assert where(move, (0, palest))[2] > 13


def test_a_monster_is_upright_on_both_faces(built):
    output, numbers = built("labyrintus", "a4", GLUED_SINGLY), []
    for piece in output.pieces(part="monsters"):
        (back, *_, [behind]), (front, *_, [before]) = tent(output, piece, 18, 30)
        assert way(back, behind.up)[2] > 0.9
        assert way(front, before.up)[2] > 0.9
        assert behind.character == before.character
        numbers.append(before.character)
    assert sorted(numbers) == sorted("1234" * 4)


def test_both_of_a_monsters_arrows_point_forwards(built):
    output, per_mm = built("labyrintus", "a4", GLUED_SINGLY), 10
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


@pytest.mark.parametrize(("flags", "tongue"), [(GLUED_SINGLY, 0), ("", 9)], ids=["glued", "tucked"])
def test_a_die_closes_into_a_cube_with_its_sides_upright_and_a_flap_on_every_seam(
    built, flags, tongue
):
    output, size = built("labyrintus", "a4", flags), 18
    for piece in output.pieces(part="dice"):
        folds, letters = read(output, piece)
        folds = [fold - (0, tongue) for fold in folds]
        for each in letters:
            each.at[1] -= tongue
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
