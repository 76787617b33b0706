"""Styles and faces are defined once, and used by name or picked row by row."""

import json

import pytest
from designs import BLUE, RED, colour_at, words_on

FACES = """
title: Trial
styles:
  title: {font-size: 14pt, bold: yes, y: 5mm, height: 10mm}
  small: {style: title, font-size: 8pt}
  warm: {colour: "#ff0000", keywords: [Burn], font-size: 150%}
faces:
  base:
    boxes:
      name: {text: "{{ name }}", style: title}
      kind: {text: base}
  creature:
    face: base
    boxes:
      kind: {text: creature}
      power: {text: "P{{ power }}", y: 70mm}
  spell:
    face: base
    boxes: {kind: null}
parts:
  things:
    kind: card
    data: cards.csv
"""
CARDS = "name,type,power,count\nRat,Creature,1,2\nZap,spell,#N/A,1\nOx,creature,4,1\n"


def with_faces(studio, more, cards=CARDS):
    studio.file("cards.csv", cards)
    return studio.spec(FACES + "".join(f"    {line}\n" for line in more.split("\n")))


def boxes_of(studio, **loading):
    return studio.load(**loading)._resolved.context.parts["things"].boxes


def warnings_of(studio):
    studio.build(documents=["kit"])
    return [str(each).replace(f"{studio.folder}/", "") for each in studio.done.warnings]


def test_later_styles_win_and_the_boxs_own_keys_win_over_all(studio):
    own = "boxes: {a: {text: x, style: [title, small], y: 9mm}, b: {text: y, style: [small, warm]}}"
    a, b = boxes_of(with_faces(studio, own)).values()
    assert (a.font_size, a.bold, a.y.on(100), a.height.on(100)) == (pytest.approx(8), True, 9, 10)
    # A size that is a share of the line's means nothing to a whole box.
    assert (b.font_size, b.colour) == (pytest.approx(8), "#ff0000")


def test_each_row_picks_its_face_and_keeps_its_place_in_the_deck(studio):
    with_faces(studio, 'face: "{{ type }}"\nback: {face: base}')
    pieces = studio.pieces()
    assert [words_on(p.art) for p in pieces] == [*["Rat creature P1"] * 2, "Zap", "Ox creature P4"]
    assert [p.number for p in pieces] == [1, 2, 3, 4]
    assert words_on(pieces[2].back) == "Zap base"
    assert warnings_of(studio) == []


def test_a_row_that_picks_no_face_and_prints_nothing_is_told(studio):
    with_faces(studio, 'face: "{{ type }}"', "name,type,power\nRat,creature,1\nOx,,2\nElk,,3\n")
    [warning] = warnings_of(studio)
    assert warning.startswith("cards.csv:3:2: row 3, column 'type': This picks no face")


def test_styles_reach_nested_boxes_and_boards(studio):
    inner = 'boxes: {a: {stack: {b: {row: {c: {text: x, style: "{{ look }}"}}}}}}'
    top = "styles: {loud: {case: upper}, calm: {}}"
    studio.part(f"kind: card\ndata: [{{look: loud}}, {{look: calm}}]\n{inner}", top)
    assert studio.words() == ["X", "x"]
    face = "\nfaces: {sign: {boxes: {a: {text: north, style: loud}}}}"
    assert (
        "NORTH" in studio.part("kind: grid-board\nsquares: 3x3\nface: sign", top + face).words()[0]
    )


def test_a_lookup_picks_a_face_and_a_style_in_that_face_is_picked_too(studio):
    studio.part(
        """
        kind: card
        data: [{type: a, rarity: Rare}, {type: a, rarity: common}, {type: b}, {type: a}]
        face: {column: type, values: {a: framed}, default: bare}
        """,
        """
        styles: {rare: {fill: "#ff0000"}, common: {fill: "#0000ff"}}
        faces:
          framed: {boxes: {panel: {text: " ", style: "{{ rarity }}"}}}
          bare: {colour: "#00a000", boxes: {panel: {text: " "}}}
        """,
    )
    output = studio.build(documents=["kit"])
    shown = [colour_at(output, piece, 0.5, 0.3) for piece in output.manifest["pieces"]]
    assert shown == [RED, BLUE, (0, 160, 0), (255, 255, 255)]


def test_a_part_changes_adds_and_removes_a_faces_boxes(studio):
    own = "boxes: {kind: null, name: {bold: null}, power: {text: strong}, new: {text: more}}"
    with_faces(studio, f"face: creature\n{own}", "name\nRat\n")
    assert studio.words() == ["Rat strong more"]
    boxes = boxes_of(studio)
    assert (boxes["name"].bold, boxes["power"].y.on(100)) == (False, 70)


def test_a_null_need_suit_only_one_of_the_faces_that_rows_pick(studio):
    assert with_faces(studio, 'face: "{{ type }}"\nboxes: {power: null}').words()[1:3] == [
        "Rat creature",
        "Zap",
    ]
    refusal = with_faces(studio, 'face: "{{ type }}"\nboxes: {powr: null}').refusal()
    assert refusal == "game.yaml:24:13: There is no 'powr' here to remove. Did you mean 'power'?"


def test_settings_editions_and_extends_reach_into_faces_and_styles(studio):
    own = "face: creature\nboxes: {power: {y: 60mm}}"
    with_faces(studio, own, "name,power\nRat,1\n")
    assert list(boxes_of(studio, settings={"parts.things.boxes.kind": None})) == ["name", "power"]
    assert list(boxes_of(studio, settings={"parts.things.boxes.power": None})) == ["name", "kind"]
    changed = boxes_of(studio, settings={"styles.title.font-size": "9pt"})
    assert changed["name"].font_size == pytest.approx(9)
    studio.file("base.yaml", studio.path.read_text())
    studio.spec(
        """
        extends: base.yaml
        parts: {things: {boxes: {kind: null}}}
        editions:
          plain:
            styles: {title: {bold: no}}
            parts: {things: {boxes: {power: null}}}
        """
    )
    assert studio.words() == ["Rat P1"]
    plain = boxes_of(studio, edition="plain")
    assert (list(plain), plain["name"].bold) == (["name"], False)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("14pt", "900pt", "game.yaml:3:22: styles.title.font-size: 900pt will not do."),
        ("bold:", "bolt:", "game.yaml:3:28: styles.title has no key 'bolt'. Did you mean 'bold'?"),
        ("keywords", "keyword", "game.yaml:5:29: styles.warm has no key 'keyword'. Did you mean"),
        ("style: title}", "stile: title}", "has no key 'stile'. Did you mean 'style'?"),
        (
            "style: title}",
            "style: titel}",
            "game.yaml:9:41: faces.base.boxes.name.style: There is no style 'titel'. "
            "Did you mean 'title'?",
        ),
        ("{font-size: 14pt", "{style: small", "game.yaml:4:18: styles.small.style: The style"),
        ("  base:\n", "  base:\n    face: spell\n", "The face 'base' builds on itself"),
        ("  base:\n", "  base:\n    size: mini\n", "game.yaml:8:5: faces.base has no key 'size'."),
        ("{{ name }}", "{{ nam }}", "game.yaml:9:20: There is no value called 'nam'."),
        ("{{ type }}", "{{ typ }}", "there is no column 'typ'. Did you mean 'type'?"),
        ('"{{ type }}"', "{a: b}", "game.yaml:23:5: parts.things.face: This takes a face's name"),
        ("  warm:", "  Small:", "'Small' and 'small' count as one name."),
        ("  spell:", "  spells:", "cards.csv:3:2: row 3, column 'type': There is no face 'spell'."),
        ("kind: card", "kind: cube", "parts.things.face: This kind of part takes no face."),
    ],
)
def test_a_fault_is_told_once_at_the_line_where_it_was_written(studio, old, new, expected):
    with_faces(studio, 'face: "{{ type }}"\nback: {face: base}')
    [line] = studio.spec(studio.path.read_text().replace(old, new, 1)).refusal().split("\n")
    assert expected in line


def test_a_row_that_does_not_show_a_box_need_not_name_a_style_for_it(studio):
    box = 'boxes: {a: {text: x, style: "{{ type }}", when: {type: title}}}'
    assert with_faces(studio, box, "type\ntitle\nother\n").words() == ["x", ""]


def test_a_moot_key_draws_no_warning_in_a_style_and_one_in_a_face(studio):
    studio.spec(
        """
        title: Trial
        styles: {title: {bold: yes}}
        faces:
          plain:
            boxes:
              a: {icon: crown, style: title, italic: yes}
              b: {icon: crown, italic: yes}
        parts:
          one: {kind: token, face: plain}
          two: {kind: token, face: plain, boxes: {b: {icon: null, text: x}}}
        """
    )
    [warning] = warnings_of(studio)
    assert warning.startswith("game.yaml:6:46: faces.plain.boxes.a.italic: This does nothing")


def test_definitions_that_multiply_are_refused(studio):
    doubling = "".join(f"  s{n}: {{style: [{f's{n + 1}, ' * 9}]}}\n" for n in range(9))
    studio.part("kind: card", f"styles:\n{doubling}  s9: {{table: [{'a, ' * 900}]}}")
    assert "expand past the limit of 500,000 values" in studio.refusal()
    chain = "".join(f"  s{n}: {{style: s{n + 1}}}\n" for n in range(30))
    studio.part("kind: card", f"styles:\n{chain}  s30: {{bold: yes}}")
    assert "past the limit of 20 deep" in studio.refusal()


def test_the_schema_knows_them(run):
    schema = json.loads(run("schema").stdout)
    groups = schema["$defs"]
    assert {"styles", "faces"} <= schema["properties"].keys()
    assert {"style", "keywords", "font"} <= groups["NamedStyle"]["properties"].keys()
    assert "style" in groups["ContentBox"]["properties"]
    assert all("face" in groups[name]["properties"] for name in ("Card", "Token", "NamedFace"))
