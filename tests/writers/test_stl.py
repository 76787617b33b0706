"""The files for a 3D printer, as trimesh reads them and Manifold intersects them."""

import io
import re

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold, Mesh
from paper import GAMES
from printed import spec_of

import pnp
from pnp.parts.solids import shapes
from pnp.parts.solids.models import models
from pnp.writers.stl import write_stl

MAZE = """
    title: Trial
    players: 2
    parts:
      board: {kind: maze-board, rooms: 4x4, space: 30mm, gutter: 6mm}
      walls: {kind: wall, count: 9, height: 12mm}
      spares: {kind: wall, count: 2, height: 12mm}
      gates: {kind: wall, count: 3, height: 12mm, icon: tower}
      Héros: {kind: standee, count: 2 per player, size: 20x30mm, base: 16mm, facing: yes}
      blocks: {kind: riser, count: 5, size: 24mm, height: 6mm}
"""
EDITIONS = [(game, name) for game in GAMES for name in (None, *spec_of(game)["editions"])]


def read(mesh):
    return trimesh.load(io.BytesIO(write_stl(mesh)), file_type="stl")


def solid(mesh):
    return Manifold(Mesh(np.float32(mesh.vertices), np.uint32(mesh.faces)))


def assert_printable(mesh, size):
    assert mesh.is_volume and mesh.euler_number == 2 and mesh.area_faces.min() > 1e-6
    assert mesh.bounds[0] == pytest.approx([0, 0, 0], abs=1e-3)
    assert mesh.extents[: len(size)] == pytest.approx(size, abs=1e-3)
    is_on_bed = mesh.triangles[:, :, 2].max(axis=1) < 1e-6
    assert mesh.face_normals[~is_on_bed, 2].min() > -np.sin(np.radians(45))
    assert (mesh.face_normals[is_on_bed, 2] < 0).all()
    assert mesh.area_faces[is_on_bed].sum() > 0.4 * size[0] * size[1]


def listed(folder):
    text = (folder / "stl" / "print-list.txt").read_text("utf-8")
    return {name: int(count) for name, count in re.findall(r"(\S+\.stl): print (\d+)", text)}


def test_each_distinct_shape_has_one_file_of_the_specs_size(studio):
    folder = studio.spec(MAZE).build("stl").folder
    expected = {
        "walls-01.stl": (11, (29, 6, 12)),
        "gates-01.stl": (3, (29, 6, 12)),
        "blocks-01.stl": (5, (24, 24, 6)),
        "heros_base-01.stl": (4, (20, 16)),
    }
    assert listed(folder) == {name: count for name, (count, _) in expected.items()}
    files = {file.name: file for file in folder.glob("stl/*.stl")}
    assert files.keys() == expected.keys() and not (folder / "kit.pdf").exists()
    for name, (_, size) in expected.items():
        assert_printable(trimesh.load(files[name]), size)
    assert files["walls-01.stl"].read_bytes() != files["gates-01.stl"].read_bytes()
    assert "2  Héros, Blue" in (folder / "stl" / "print-list.txt").read_text("utf-8")


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_every_edition_has_a_solid_for_each_wall_and_figure(game, edition):
    context = pnp.load(game, edition=edition)._resolved.context
    made, warnings = models(context)
    assert not warnings
    for key, part in context.parts.items():
        if part.kind in ("wall", "standee"):
            counts = [n for model in made for use, n in model.counts.items() if use.part == key]
            assert sum(counts) == part.total(context, key)
    for model in made:
        assert_printable(read(model.mesh), [side for side in model.design[1:4] if side])


@pytest.mark.parametrize("is_marked", [False, True])
@pytest.mark.parametrize(("long", "wide", "tall"), [(2, 2, 2), (5, 40, 5.5), (400, 2, 200)])
def test_extreme_sizes_are_printable(long, wide, tall, is_marked):
    assert_printable(read(shapes.wall(long, wide, tall, fluted=is_marked)), (long, wide, tall))
    assert_printable(read(shapes.block(wide + 10, tall + 1)), (wide + 10, wide + 10, tall + 1))
    base = shapes.slotted_base(long + 6, wide + 6, pointed=is_marked)
    assert_printable(read(base), (long + 6, wide + 6))


def test_walls_that_meet_at_a_pillar_touch_neither_it_nor_each_other(studio):
    wall = solid(trimesh.load(studio.spec(MAZE).build("stl").folder / "stl" / "walls-01.stl"))
    east = wall.translate((3 + 0.5, -3, 0))  # centred in a gutter of 30 x 6 mm
    pillar = Manifold.cube((6, 6, 12)).translate((-3, -3, 0))
    for other in (pillar, east.rotate((0, 0, 90)), east.translate((36, 0, 0))):
        assert east.min_gap(other, 9) > 0.49


@pytest.mark.parametrize("width", [11.5, 18])
def test_the_slot_takes_folded_card_but_has_to_bend_even_one_layer(width):
    base = solid(read(shapes.slotted_base(width, 18)))

    def is_in_the_way(thickness, middle, left=0, length=width):
        card = Manifold.cube((length, thickness, 30))
        return (base ^ card.translate((left, middle - thickness / 2, 1.25))).volume() > 1e-6

    offsets = np.arange(8, 10, 0.02)
    assert all(is_in_the_way(0.2, middle) for middle in offsets)
    for left in np.linspace(0, width - 0.2, 9):
        assert not all(is_in_the_way(0.7, middle, left, 0.2) for middle in offsets)


def test_flat_walls_become_low_bars_and_chits_become_blocks(studio):
    studio.spec("""
        title: Trial
        parts:
          walls: {kind: wall, style: flat, length: 30mm, thickness: 5mm}
          chits: {kind: riser, style: flat, size: 20mm, count: 7}
    """)
    folder = studio.build("stl").folder
    assert listed(folder) == {"walls-01.stl": 1, "chits-01.stl": 7}
    assert_printable(trimesh.load(folder / "stl" / "walls-01.stl"), (30, 5, 4))
    assert_printable(trimesh.load(folder / "stl" / "chits-01.stl"), (20, 20, 5))


def test_rows_of_different_sizes_get_their_own_bases(studio):
    studio.file("men.csv", "size,count\n20x30mm,2\n6x20mm,1\n30x45mm,1\n20x35mm,3\n")
    folder = studio.part('kind: standee\ndata: men.csv\nsize: "{{ size }}"').build("stl").folder
    assert listed(folder) == {"things_base-01.stl": 5, "things_base-02.stl": 1}
    [warning] = [each for each in studio.done.warnings if each.kind == "size"]
    assert "6 x 6 mm has no room for a slot" in warning.message and warning.place.line == 6


def test_a_part_that_is_left_off_the_paper_still_has_its_file(studio):
    output = studio.spec(MAZE).build("pdf,stl", skip=["walls", "board", "cover", "assembly"])
    assert not output.pieces(part="walls") and listed(output.folder)["walls-01.stl"] == 11


def test_a_game_with_nothing_to_print_says_so(studio, run, tmp_path):
    studio.part("kind: token")
    result = run("build", studio.path, "--format", "stl", "--out", tmp_path / "out")
    assert result.exit_code == 2 and "Trial has nothing for a 3D printer" in result.stderr
    assert not (tmp_path / "out").exists()
    result = run("rules", "labyrintus", "--format", "stl", "--out", tmp_path / "out")
    assert result.exit_code == 2 and "pnp build --format stl" in result.stderr


def test_a_rebuild_clears_its_own_stale_files_and_spares_the_users(studio):
    folder = studio.spec(MAZE).build("stl").folder / "stl"
    (folder / "mine-01.stl").write_bytes((folder / "walls-01.stl").read_bytes())
    studio.part("kind: wall").build("stl")
    assert {f.name for f in folder.iterdir()} == {"mine-01.stl", "things-01.stl", "print-list.txt"}
    studio.part("kind: token").build("pdf,stl")
    assert [file.name for file in folder.iterdir()] == ["mine-01.stl"]
    assert "nothing for a 3D printer" in studio.done.warnings[-1].message
