"""Rulers, spinners, envelopes, symbol dice and field boards, in specs of their own."""

import numpy as np
import pytest
from paper import Built, marks

import pnp
from pnp.problems import InputError


@pytest.fixture
def kit(write, tmp_path):
    def make(*parts, paper="a4"):
        spec = write("tools.yaml", "title: Tools\nparts:\n" + "".join(f"  {p}\n" for p in parts))
        return Built(pnp.build(spec, tmp_path, formats=["pdf"], paper=paper).folder)

    return make


@pytest.mark.parametrize(("paper", "sections"), [("a4", 2), ("letter", 2), ("a5", 3)])
def test_a_joined_ruler_has_a_true_tick_at_every_millimetre(kit, paper, sections):
    made = kit("ruler: {kind: ruler, length: 450mm}", paper=paper)
    pieces, per_mm = sorted(made.pieces(), key=lambda piece: piece["id"]), 10
    assert len(pieces) == sections
    strips = [made.cut_out(piece, per_mm) for piece in pieces]
    ruler = np.hstack([*(strip[:, : -20 * per_mm] for strip in strips[:-1]), strips[-1]])
    assert ruler.shape[1] == 450 * per_mm
    for depth, every in ((1.2, 1), (3.7, 10)):
        inked = ruler[round(depth * per_mm), :, 0] < 170
        for at in range(every, 450, every):
            assert inked[at * per_mm - 2 : at * per_mm + 2].any(), at
            assert every == 10 or not inked[at * per_mm + 3 : at * per_mm + 7].any(), at
    assert "just hides the grey" in made.text()


def test_a_ruler_spans_the_fields_diagonal(kit):
    made = kit("board: {kind: field-board, size: 120x155mm}", "ruler: {kind: ruler}")
    [ruler] = made.pieces(kind="ruler")
    assert sorted((ruler["width"], ruler["height"])) == [20, 200]


def test_a_spinners_sectors_have_their_shares(kit):
    sectors = "[{colour: red, share: 2, label: Go}, {colour: blue}, {colour: yellow}]"
    made = kit(f"dial: {{kind: spinner, size: 100mm, sectors: {sectors}}}")
    pixels = made.cut_out(made.pieces()[0], 4)
    turns = np.radians(np.arange(3, 360, 6))
    ring = pixels[(200 - 60 * np.cos(turns)).astype(int), (200 + 60 * np.sin(turns)).astype(int)]
    colours = ["#" + bytes(colour.tolist()).hex() for colour in ring]
    assert colours == ["#c62828"] * 30 + ["#0072b2"] * 15 + ["#f0e442"] * 15
    assert "Flick the clip" in made.text()
    assert "Score" not in made.text() and "glue" not in made.text()


def test_an_envelope_folds_to_its_size(kit):
    made = kit("bag: {kind: envelope, size: 100x70mm, label: Loot, text: Coins only}")
    [net] = made.pieces()
    _, dashed = marks(made.pdf(), net["page"])
    lengths = sorted(round(float(np.hypot(a[0] - b[0], a[1] - b[1])), 1) for a, b in dashed)
    assert lengths[1:] == [70, 70, 100, 100]  # the shortest is the sample in the footer
    assert all(said in made.text() for said in ("Loot", "Coins only", "Leave the flap unglued"))


def test_a_symbol_die_has_no_numbers_and_says_how_to_read_an_ordinary_one(kit):
    faces = "{hit: {sides: 3, label: Pow}, six: {numbers: 6, label: Top}, miss: {label: Oops}}"
    made = kit(f"dice: {{kind: die, count: 2, faces: {faces}}}")
    sheet = made.texts()[made.pieces()[0]["page"] - 1].split("Tools ·")[0].split()
    assert [sheet.count(word) for word in ("Pow", "Oops", "Top")] == [6, 2, 2]
    assert [word for word in sheet if word.isdigit()] == ["6", "6"]
    assert (
        "2 ordinary six-sided dice. Read the numbers like this: Hit Hit Hit Miss Six" in made.text()
    )


def test_a_plain_die_says_that_an_ordinary_one_will_do(kit):
    assert "you can use an ordinary six-sided die." in kit("die: {kind: die}").text()


def test_zones_go_where_they_are_put(kit):
    pit = "{at: 40x90mm, size: 20x30mm, shape: square, colour: red}"
    zones = f"{{camp: {{at: east, depth: 30mm, colour: blue}}, pit: {pit}}}"
    made = kit(f"board: {{kind: field-board, size: 150x120mm, rim: 5mm, zones: {zones}}}")
    field = made.cut_out(made.pieces()[0], 10)[50:-50, 50:-50]
    assert field.shape[:2] == (1200, 1500)
    assert field[600, 1205] == pytest.approx((0x00, 0x72, 0xB2), abs=10)
    red = np.argwhere((field[..., 0] > 150) & (field[..., 1] < 80))
    assert [*red.min(axis=0), *red.max(axis=0)] == pytest.approx([750, 300, 1050, 500], abs=2)


@pytest.mark.parametrize(
    ("part", "said"),
    [
        ("{kind: die, faces: {a: {sides: 4, label: A}, b: {numbers: 1-3}}}", "take 7 sides"),
        ("{kind: die, faces: {a: {sides: 2, numbers: 1}}}", "Keep one"),
        ("{kind: die, faces: {a: {sides: 2}}}", "shows nothing"),
        ("{kind: field-board, zones: {a: {at: north}}}", "takes a 'depth'"),
        ("{kind: field-board, zones: {a: {at: centre}}}", "either a 'size' or a 'for'"),
        ("{kind: field-board, zones: {a: {at: top, depth: 9mm}}}", "is not a place"),
        ("{kind: field-board, zones: {a: {at: centre, for: pawns}}}", "no part 'pawns'"),
        ("{kind: spinner, sectors: [" + "{label: A}, " * 25 + "]}", "24 sectors at most"),
        ("{kind: ruler, width: 5mm}", "12mm or more"),
        ("{kind: envelope, size: 20mm}", "40mm or more"),
    ],
)
def test_faulty_options_are_explained(kit, part, said):
    with pytest.raises(InputError, match=said):
        kit(f"thing: {part}")
