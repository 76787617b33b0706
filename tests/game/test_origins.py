"""A fault in printed text is told at the line that holds the text, whatever else looks like it."""

import re

import pytest

import pnp
from pnp.documents.compose import compose
from pnp.drawing.scene import Group, Text
from pnp.sheets.printing import Printing

#: Each @ is a text of its own. A test puts a character that no font has in one of them.
SPEC = """\
title: T@
tagline: t@
designer: d@
credits: c@
time: t@
players: 2
supply:
  - one
  - s@
values:
  fee: f@
replace:
  "~": r@
words:
  cover:
    supply: w@
seats:
  north:
    team: t@
  south:
    name: n@
parts:
  deck:
    kind: card
    name: n@
    count: 1 per player
    heading: h@
    text:
      2 players: "**x@** {{ values.fee }} ~"
    corner: "@"
    footer: f@ {{ seat.team }} {{ seat.name }}
    back:
      label: b@
  c@:
    kind: token
    boxes:
      one:
        text: a@
      two:
        text: a@
  board:
    kind: grid-board
    regions:
      home:
        squares: a1
        label: r@
  field:
    kind: field-board
    zones:
      camp:
        at: north
        depth: 40mm
        label: z@
  die:
    kind: die
    faces:
      hit:
        numbers: [1]
        label: d@
  hero:
    kind: standee
    label: s@
  score:
    kind: track
    to: 5
    label: t@
  purse:
    kind: envelope
    label: e@
  tin:
    kind: box
    size: 60x90x20mm
    label: b@
  wheel:
    kind: spinner
    sectors:
      - label: a
      - label: s@
"""
LINES = [number for number, line in enumerate(SPEC.splitlines(), 1) if "@" in line]


def lines_blamed(studio):
    return set(re.findall(r"^(\S+?:\d+)|^(?!\S+:\d)", studio.refusal(pnp.RefusedError), re.M))


@pytest.mark.parametrize("faulty", LINES)
def test_a_missing_glyph_is_told_at_its_own_line(studio, faulty):
    numbered = enumerate(SPEC.splitlines(), 1)
    studio.spec("\n".join(line.replace("@", "龍" if n == faulty else "o") for n, line in numbered))
    assert lines_blamed(studio) == {f"game.yaml:{faulty}"}


def test_of_two_boxes_with_one_text_the_cramped_one_is_blamed(studio):
    text = "Draw two cards, then discard one card and gain a coin for each rival."
    studio.part(f"""
        kind: card
        boxes:
          roomy:
            text: {text}
          cramped:
            text: {text}
            width: 8mm
            height: 4mm
          astray:
            x: 60mm
            width: 20mm
    """)
    assert lines_blamed(studio) == {"game.yaml:9", "game.yaml:12"}


def test_a_cell_is_blamed_only_for_its_own_text(studio):
    studio.file("rows.csv", "a,b\n龍,fine\nfine,龍\n")
    studio.part("""
        kind: card
        data: rows.csv
        heading: "{{ b }}"
        footer: "{{ a }} 虎"
    """)
    told = studio.refusal(pnp.RefusedError)
    assert re.findall(r"^(\S+): .*? for '(.)'", told, re.M) == [
        ("rows.csv:2:1", "龍"),
        ("game.yaml:7:13", "虎"),
        ("rows.csv:3:2", "龍"),
    ]


def test_a_words_file_is_blamed_for_its_words(studio):
    studio.file("mine.yaml", "# Mine\ncover.supply: 龍\n")
    studio.part("kind: token", "words: mine.yaml")
    assert lines_blamed(studio) == {"mine.yaml:2"}


def test_each_text_on_a_sheet_knows_its_key_and_its_row(studio):
    studio.part("{kind: token, data: [{n: A}, {n: B}], label: '{{ n }}', back: {label: Z}}")
    made = compose(
        studio.load()._source, Printing(backs="duplex"), 1, ["kit"], skip=["cover", "assembly"]
    )

    def texts(node, path=None, row=None):
        if isinstance(node, Text) and path:
            yield node.text, path, row
        elif isinstance(node, Group):
            if node.origin:
                path, row = node.origin.path, row if node.origin.row is None else node.origin.row
            for child in node.children:
                yield from texts(child, path, row)

    found = {each for page in made.documents["kit"].pages for each in texts(page.art)}
    front, back = ("parts", "things", "label"), ("parts", "things", "back", "label")
    assert {each for each in found if each[2] is not None} == {
        ("A", front, 0),
        ("B", front, 1),
        ("Z", back, 0),
        ("Z", back, 1),
    }
