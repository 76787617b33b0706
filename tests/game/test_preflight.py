"""A kit that would come out wrong is refused, with the part and the mend, and nothing written."""

import pytest


@pytest.mark.parametrize(
    ("game", "setting", "fault", "mend"),
    [
        (
            "labyrintus",
            "parts.walls.count=35",
            "walls: the kit has 35 walls, and the setup needs 36",
            "Raise parts.walls.count to 36",
        ),
        ("labyrintus", "parts.walls=null", "the kit has 0 walls", "Add a part of kind 'wall'"),
        ("labyrintus", "parts.monsters.count=0", "monsters: the setup needs", "4 per player"),
        ("cavern-conundrum", "parts.pawns.count=3", "pawns: the setup needs", "per player"),
        ("cavern-conundrum", "parts.walls.count=39", "the setup needs 44", "count to 40"),
        ("labyrintus", "parts.walls.length=45mm", "walls: a wall 45 mm long", "44mm or less"),
        ("labyrintus", "parts.walls.thickness=9mm", "walls: a wall 9 mm thick", "8mm or less"),
        ("labyrintus", "parts.monsters.size=23x30mm", "monsters: a base of 23 x 23", "size 22mm"),
        ("labyrintus", "parts.monsters.base=25mm", "monsters: a base of 18 x 25", "base 22mm"),
        (
            "labyrintus",
            "parts.mat.size=300x200mm",
            "mat: a piece of 300 x 200",
            "nothing is shrunk",
        ),
        ("labyrintus", "parts.walls.height=200mm", "walls: a piece of 43 x 408", "Make it smaller"),
        ("labyrintus", "parts.pads.label=" + "long words " * 30, "pads, piece 1", "Shorten it"),
        (
            "labyrintus",
            "parts.pads.label=龍",
            "pads, piece 1 and 3 more: The fonts have no glyph for '龍'",
            "Use another",
        ),
        ("cavern-conundrum", "setup.walls=0", "Found 1 of 12", "Lower setup.cards"),
    ],
    ids=lambda value: value[:28],
)
def test_a_refusal_names_the_part_and_the_mend(run, tmp_path, game, setting, fault, mend):
    result = run(
        "build", game, "--set", setting, "--set", "setup.style=symmetric", "--out", tmp_path / "out"
    )
    assert result.exit_code == 1
    [line] = result.stderr.splitlines()
    assert fault in line
    assert mend in line
    assert not list(tmp_path.iterdir())


def test_faults_are_told_together(run):
    settings = ("parts.walls.count=3", "parts.walls.length=5cm", "parts.mat.size=40cm")
    result = run("check", "labyrintus", *(word for each in settings for word in ("--set", each)))
    assert result.exit_code == 1
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == [
        f"--set {each.split('=')[0]}" for each in settings
    ]


def test_what_just_fits_is_accepted(run):
    settings = (
        "walls.count=36",
        "walls.length=44mm",
        "walls.thickness=8mm",
        "monsters.size=22x30mm",
    )
    flags = (word for each in settings for word in ("--set", f"parts.{each}"))
    assert run("check", "labyrintus", *flags).exit_code == 0
