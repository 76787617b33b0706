"""A placement's card is read as a player would: by its key, its coordinates and its pictures."""

import re
from collections import Counter
from math import dist

import pytest
import yaml
from printed import ROOT, Box, read_page

import pnp
from pnp.drawing.geometry import Rect
from pnp.drawing.scene import flaws

EXAMPLES = ROOT / "templates" / "examples"
BOARD = {"kind": "grid-board", "squares": "7x5"}
ICONS = "fox lion rabbit fish key gem tower sheep crown raven sword shield anchor anvil apple"
#: For each example, the part and the piece that each name in the key stands for.
KEYS = {
    "bazaar": {
        **{name.title(): ("stalls", name) for name in ("tea", "spice", "lamps", "jewels")},
        **{name.title(): ("traders", name) for name in ("sun", "moon", "star", "comet")},
    },
    "vault": {
        **{name.title(): (name, None) for name in ("gates", "keys", "rocks")},
        **{name.title(): ("thieves", name) for name in ("fox", "wolf", "lion", "hare")},
    },
    "frontier": {
        **{name.title(): (name, None) for name in ("lakes", "woods", "forts")},
        "Swords": ("troops", "west"),
        "Axes": ("troops", "east"),
    },
    "courier": {name.title(): (name, None) for name in ("courier", "parcels", "dogs")},
    "ice": {name.title(): (name, None) for name in ("penguin", "fish")},
}


class Card:
    def __init__(self, spec, file):
        self.page = page = read_page(file, all_art=True)
        [facts] = [words for words in page.words if re.search(r"· \d players?", words.text)]
        code = "".join(words.text for words in page.words if words.box.top > facts.box.bottom)
        self.record = pnp.check(pnp.load(spec), code).record()
        first = {words.text: words.box.centre for words in reversed(page.words)}
        self.columns = {name: x for name, (x, _) in first.items() if re.fullmatch("[a-z]", name)}
        self.rows = {name: y for name, (_, y) in first.items() if name.isdigit()}
        self.cell = (self.rows["5"] - self.rows["1"]) / 4
        # Flat-topped hexes: every second column is half a hex lower.
        self.is_staggered = self.columns["e"] - self.columns["a"] < 3.7 * self.cell
        self.bottom = max(self.rows.values()) + self.cell * (1 if self.is_staggered else 0.5)

    def space_at(self, point):
        def centre(column, row):
            drop = self.is_staggered * (ord(column) - ord("a")) % 2 * self.cell / 2
            return self.columns[column], self.rows[row] + drop

        spaces = ((column, row) for column in self.columns for row in self.rows)
        return "".join(min(spaces, key=lambda space: dist(centre(*space), point)))

    def entry(self, name):
        """How many the key says to take, and the outlines of the picture beside the name."""
        pattern = rf"{name}(?: ×(\d+))?"
        [words] = [w for w in self.page.words if re.fullmatch(pattern, w.text)]
        x, y = words.box.left, words.box.centre[1]
        picture = self.page.within(Box(x - 5.8, y - 2.2, x, y + 2.2)).outlines
        return int(re.fullmatch(pattern, words.text)[1] or 1), picture

    def spaces_of(self, name):
        """The spaces that show the most intricate shape in that entry's picture."""
        filled = [outline for outline in self.entry(name)[1] if outline.fill]
        mark = max(reversed(filled), key=lambda outline: len(outline.commands))
        shape = pytest.approx(mark.box.width / mark.box.height, rel=0.05)
        on_map = self.page.within(Box(0, self.rows["1"] - self.cell / 2, 999, self.bottom))
        same = [
            o.box for o in on_map.outlines if (o.commands, o.fill) == (mark.commands, mark.fill)
        ]
        return sorted({self.space_at(b.centre) for b in same if b.width / b.height == shape})

    def recorded(self, part, name=None):
        pieces = self.record["pieces"][part]
        return sorted(at for at in pieces if name is None or pieces[at] == name)

    def walls(self):
        found = []
        for bar in self.page.outlines:
            if bar.commands == "ML" and abs(dist(*bar.points) - self.cell) < 0.2:
                (x, y), half = bar.box.centre, self.cell / 2
                dx, dy = (half, 0) if bar.box.height > bar.box.width else (0, half)
                found.append(f"{self.space_at((x - dx, y - dy))}-{self.space_at((x + dx, y + dy))}")
        return sorted(found)


@pytest.fixture
def card_of(run, tmp_path):
    def card(spec, *flags):
        result = run("layout", spec, "--seed", 3, "--out", tmp_path / "card.svg", *flags)
        assert result.exit_code == 0, result.stderr
        return Card(spec, tmp_path / "card.svg")

    return card


@pytest.fixture
def spec_with(tmp_path):
    def spec(parts, board=BOARD, **setup):
        setup = {"mechanism": "placement", "place": {key: {} for key in parts}, **setup}
        whole = {"title": "Test", "parts": {"board": board, **parts}, "setup": setup}
        (tmp_path / "game.yaml").write_text(yaml.safe_dump(whole, sort_keys=False))
        return tmp_path / "game.yaml"

    return spec


def instructions(spec):
    return pnp.load(spec)._source.game.view.instructions()


@pytest.mark.parametrize("flags", [(), ("--routes",)])
@pytest.mark.parametrize("name", KEYS)
def test_a_card_shows_every_piece_on_its_space_and_counts_it(card_of, name, flags):
    card = card_of(EXAMPLES / f"{name}.yaml", *flags)
    read = Counter()
    for printed, (part, piece) in KEYS[name].items():
        spaces = card.recorded(part, piece)
        assert card.spaces_of(printed) == spaces, printed
        assert card.entry(printed)[0] == len(spaces), printed
        read[part] += len(spaces)
    for part in {"walls", "hedges"} & card.record["pieces"].keys():
        assert card.walls() == card.recorded(part)
        read[part] = card.entry(part.title())[0]
    assert read == {part: len(pieces) for part, pieces in card.record["pieces"].items()}


def test_pieces_that_look_alike_are_told_apart(card_of, spec_with):
    names = ("gold", "silver", "bronze")
    card = card_of(spec_with({n: {"kind": "token", "count": 4, "print": False} for n in names}))
    for name in names:
        assert card.spaces_of(name.title()) == card.recorded(name)


def test_each_piece_of_a_stack_is_shown_clear_of_the_others(card_of, spec_with):
    icons = {"floors": "lion", "rugs": "fox", "pets": "sheep"}
    parts = {key: {"kind": "token", "icon": icon} for key, icon in icons.items()}
    place = {"floors": {}, "rugs": {"on": "floors"}, "pets": {"on": "rugs"}}
    card = card_of(spec_with(parts, place=place))
    assert {key: card.spaces_of(key.title()) for key in icons} == {
        k: card.recorded(k) for k in icons
    }
    squares = [
        outline.box
        for outline in card.page.within(Box(0, card.rows["1"] - 9, 999, card.bottom)).outlines
        if outline.stroke == "#2b2622"
    ]
    assert len(squares) == 3
    for one, other in zip(squares, squares[1:] + squares[:1], strict=True):
        assert not one.grown(-0.25).overlaps(other.grown(-0.25))


def test_the_key_lists_thirty_kinds(card_of, spec_with):
    rows = [{"name": f"{icon} {n}", "icon": icon} for icon in ICONS.split() for n in ("den", "pit")]
    card = card_of(spec_with({"rooms": {"kind": "tile", "data": rows, "icon": "{{ icon }}"}}))
    assert {row["name"].capitalize() for row in rows} <= set(card.page.texts)


def test_a_full_key_says_how_much_it_leaves_out(card_of, spec_with):
    parts = {f"counter-number-{n}": {"kind": "token"} for n in range(60)}
    spec = spec_with(parts, {**BOARD, "squares": "8x8"})
    texts, game = card_of(spec).page.texts, pnp.load(spec)
    plan = game._source.game.view.map(next(iter(pnp.generate(game, seed=1))), Rect(0, 0, 87, 90))
    assert [problem.kind for problem in flaws(plan, fatal=False)] == ["size"]
    listed = sum(text.startswith("Counter number") for text in texts)
    assert 20 < listed < 60 and f"and {60 - listed} more, not listed" in texts


def test_many_routes_are_all_accounted_for(card_of, spec_with):
    ends = ("a1", "b1", "c1", "d1", "e1", "g1")
    routes = {f"the-very-long-way-to-{end}": {"from": "a1", "to": end} for end in ends}
    card = card_of(spec_with({"rocks": {"kind": "token"}}, solve={"routes": routes}), "--routes")
    expected = {"0 moves", "1 move", "2 moves", "3 other routes", "3–6 moves"}
    assert expected | {f"The very long way to {end}" for end in ends} <= set(card.page.texts)


def test_instructions_use_the_names_on_the_page(spec_with):
    assert instructions(EXAMPLES / "courier.yaml").splitlines() == [
        "Get from the courier to the station in as few moves as you can. "
        "A move is one step to a space that shares a side. "
        "On the way, visit all of the parcels, in any order.",
        "Thick lines are walls, which you cannot cross. You may never share a space with the dogs.",
    ]
    spec = spec_with(
        {"pets": {"kind": "token", "data": [{"name": "cat"}, {"name": "dog"}]}},
        groups={"hunters": {"part": "pets", "where": {"name": "cat"}}},
        solve={"routes": {"out": {"from": "hunters", "to": ["c3", "rim"]}}},
    )
    assert instructions(spec).startswith("Get from the Cat to the edge of the board or c3 in")
