"""The Laser Mummies kit and rulebook, read back from the written files."""

from collections import Counter

import numpy as np
import pytest
from paper import page_texts

import pnp
from pnp.problems import PnpError

GAME = "laser-mummies"
PER_MM = 6


def test_the_kit_has_every_component(built):
    counts = Counter(piece["part"] for piece in built(GAME).pieces(side="front"))
    assert counts == {
        "board": 4,
        "board-strips": 4,
        "spinner": 1,
        "ruler": 2,
        "beams": 4,
        "track": 1,
        "bag": 1,
        "dice": 6,
        "portals": 2,
        "shields": 4,
        "mummies": 3,
        "footmen": 24,
        "elites": 6,
        "big-hitters": 2,
        "turrets": 4,
        "tags": 40,
        "wounds": 13,
        "marker": 1,
    }
    assert len({piece["page"] for piece in built(GAME).pieces()}) <= 6


def test_discs_are_the_sizes_that_the_rules_depend_on(built):
    sizes = {"footmen": 16, "elites": 20, "turrets": 20, "big-hitters": 25, "mummies": 25}
    for part, size in (sizes | {"portals": 30}).items():
        assert {(p["width"], p["height"]) for p in built(GAME).pieces(part=part)} == {(size, size)}


@pytest.mark.parametrize("part", ["shields", "tags"])
def test_hidden_pieces_are_alike_face_down_and_not_face_up(built, part):
    def differences(side):
        pieces = built(GAME).pieces(part=part, side=side)
        middles = [
            built(GAME).cut_out(p, PER_MM)[12:120, 12:96] for p in pieces[:: len(pieces) // 4]
        ]
        blocks = [pixels.reshape(9, 12, 7, 12, 3).mean(axis=(1, 3)) for pixels in middles]
        return [np.abs(block - blocks[0]).max() for block in blocks]

    assert max(differences("back")) < 30
    assert max(differences("front")) > 60


def test_the_field_is_marked_where_layouts_are_measured(built):
    kit = built(GAME)
    quarters = [
        kit.cut_out(p, PER_MM) for p in sorted(kit.pieces(kind="board"), key=lambda p: p["id"])
    ]
    board = np.vstack([np.hstack(quarters[:2]), np.hstack(quarters[2:])])
    assert board.shape[:2] == (382 * PER_MM, 262 * PER_MM)

    def colour(x, y):
        return board[round((y + 6) * PER_MM), round((x + 6) * PER_MM)]

    assert colour(60, 79.5) == pytest.approx((0x00, 0x72, 0xB2), abs=20)
    assert colour(60, 290.5) == pytest.approx((0xD5, 0x5E, 0x00), abs=20)
    assert min(colour(60, 80.4).min(), colour(60, 289.6).min()) > 150
    diagonal = 0.5**0.5
    for x, y, radius in (
        (125, 185, 12.5),
        (10, 10, 10),
        (240, 10, 10),
        (10, 360, 10),
        (240, 360, 10),
    ):
        for out, dark in ((radius - 0.35, True), (radius + 0.5, False)):
            assert (colour(x + out * diagonal, y - out * diagonal)[1] < 90) == dark


def test_the_rulebook_credits_the_designers_and_marks_our_rules(built):
    text = built(GAME).text("rulebook")
    assert "Jake Richmond" in text
    assert "Our added rule. With no portal, you cannot recruit." in text
    assert "Takes 2 hits: killed." in text


def test_the_rulebook_follows_the_spec_with_nothing_to_fold(tmp_path):
    settings = {"parts.track.to": 15, "values.footman-toughness": 3, "parts.footmen.size": "18mm"}
    settings |= {f"parts.{part}.print": "no" for part in ("dice", "bag")}
    settings |= {f"parts.{part}.back": None for part in ("tags", "shields")}
    folder = pnp.build(pnp.load(GAME, settings=settings), tmp_path, formats=["pdf"]).folder
    text = " ".join(page_texts(folder / "rulebook.pdf"))
    assert all(said in text for said in ("15 rounds", "Takes 2 hits: wounded.", "are 18 mm across"))
    assert "Nothing in this kit is folded" in " ".join(page_texts(folder / "kit.pdf"))


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("parts.footmen.count=2 per player", "each seat has 2 of these, and the setup needs 3"),
        ("parts.portals.count=2", "each seat has 0"),
        ("parts.tags.size=120mm", "would not go in"),
        ("parts.board.zones.circle.at=245x100mm", "runs off the field"),
        ("parts.board.zones.circle.for=beams", "beams has no size"),
    ],
)
def test_the_preflight_refuses_a_kit_that_cannot_be_played(run, setting, said):
    result = run("check", GAME, "--set", setting)
    assert result.exit_code == 1
    assert said in result.stderr


@pytest.mark.parametrize(
    ("pieces", "said"),
    [
        ("{part: footmen, at: [20, 40], move: 0, meets: edge}", "meets B, not edge"),
        ("{part: turrets, at: [0, 0], aim: 0, meets: B}", "meets nothing, not B"),
        ("{part: footmen, at: [90, 40]}", "overlap"),
        ("{part: turrets, at: [0, 0], aim: 60}, {part: turrets, at: [0, 80], aim: 300}", "cross"),
        ("{part: footman, at: [20, 40]}", "Did you mean 'footmen'"),
    ],
)
def test_an_untrue_example_is_refused(write, tmp_path, pieces, said):
    from pnp.resources import SPECS

    spec = write("game.yaml", (SPECS / f"{GAME}.yaml").read_bytes())
    scene = f"[{{pieces: [{pieces}, {{part: mummies, at: [100, 40], label: B}}]}}]"
    write(f"{GAME}.md", f"```figure\nshow: field-example\nscenes: {scene}\n```\n")
    with pytest.raises(PnpError, match=said):
        pnp.build(spec, tmp_path, formats=["pdf"], documents=["rulebook"])
