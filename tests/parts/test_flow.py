"""Boxes that are anchored, padded, nested, or follow each other in stacks and rows."""

import re
from pathlib import Path
from textwrap import indent

import pytest
from designs import picture
from laid_out import LaidOut, laid_out, only
from painted import face, with_boxes
from pytest import approx

import pnp
from pnp.game.preflight import collect_warnings

RED, BLUE = "#ff0000", "#0000ff"
R, B = f'fill: "{RED}"', f'fill: "{BLUE}"'
AREA = "x: 10mm, y: 10mm, width: 40mm, height: 30mm"
LONG = "word " * 34

#: A box, and where its red and its blue panel go.
PLACES = {
    "anchors": (f"right: 5mm, bottom: 10%, width: 9mm, height: 4mm, {R}", (46, 50, 9, 4), None),
    "both edges": (f"x: 5mm, right: 15mm, bottom: 20mm, {R}", (5, 3, 40, 37), None),
    "a stack is centred": (
        f"{AREA}, gap: 2mm, "
        f"stack: {{a: {{height: 4mm, {R}}}, b: {{height: 6mm, width: 50%, {B}}}}}",
        (10, 19, 40, 4),
        (20, 25, 20, 6),
    ),
    "alignment and padding": (
        f"{AREA}, gap: 0, padding: 1mm 2mm 3mm 4mm, vertical: bottom, align: right, stack: "
        f"{{a: {{height: 4mm, x: 5mm, {R}}}, b: {{height: 6mm, width: 8mm, {B}}}}}",
        (19, 27, 29, 4),
        (40, 31, 8, 6),
    ),
    "growth": (
        f"{AREA}, gap: 4mm, row: {{a: {{grow: yes, {R}}}, b: {{grow: 2, {B}}}}}",
        (10, 10, 12, 30),
        (26, 10, 24, 30),
    ),
    "columns wrap their text": (
        f"{AREA}, gap: 0, row: {{a: {{grow: yes, text: a, {R}}}, "
        f"b: {{grow: yes, text: one two three four five six, {B}}}}}",
        (10, 10, 20, 30),
        (30, 10, 20, 30),
    ),
    "shares leave room for gaps": (
        f"{AREA}, gap: 4mm, row: {{a: {{width: 50%, {R}}}, b: {{width: 50%, height: 8mm, {B}}}}}",
        (10, 10, 18, 30),
        (32, 21, 18, 8),
    ),
    "right to left": (
        f"{AREA}, gap: 1mm, direction: right-to-left, align: start, "
        f"row: {{a: {{width: 5mm, {R}}}, b: {{width: 7mm, {B}}}}}",
        (45, 10, 5, 30),
        (37, 10, 7, 30),
    ),
    "justified": (
        f"{AREA}, align: justify, row: {{a: {{width: 5mm, {R}}}, b: {{width: 7mm, {B}}}}}",
        (10, 10, 5, 30),
        (43, 10, 7, 30),
    ),
    "a spacer": (
        f"{AREA}, stack: {{a: {{height: 5mm, {R}}}, s: {{grow: yes}}, b: {{height: 7mm, {B}}}}}",
        (10, 10, 40, 5),
        (10, 33, 40, 7),
    ),
    "fit, from a corner": (
        f"right: 4mm, bottom: 5mm, width: fit, height: fit, padding: 1mm, {B}, "
        f"stack: {{a: {{width: 10mm, height: 6mm, {R}}}}}",
        (45, 48, 10, 6),
        (44, 47, 12, 8),
    ),
    "boxes in a box": (
        f"{AREA}, boxes: {{a: {{{R}}}, b: {{right: 0, y: 50%, width: 25%, {B}}}}}",
        (10, 10, 40, 30),
        (40, 25, 10, 15),
    ),
    "turned": (
        f"{AREA}, turn: 90, gap: 0, row: {{a: {{width: 5mm, {R}}}, b: {{grow: yes, {B}}}}}",
        (10, 10, 40, 5),
        (10, 15, 40, 25),
    ),
    "a circle stays round": (
        f"x: 10mm, y: 10mm, width: 40mm, height: 8mm, row: {{a: {{text: 7, shape: circle, {R}}}}}",
        (26, 10, 8, 8),
        None,
    ),
}


def warnings_of(studio, box):
    return collect_warnings(with_boxes(studio, [box]).load()._resolved, [], {})


@pytest.mark.parametrize("case", PLACES)
def test_where_boxes_go(studio, case):
    box, red, blue = PLACES[case]
    drawn = only(studio, box)
    assert drawn.panels(RED) == [approx(red, abs=0.01)]
    assert drawn.panels(BLUE) == ([approx(blue, abs=0.01)] if blue else [])
    assert not warnings_of(studio, box)


TEXTS = (
    f"{AREA}, vertical: top, font-size: 10pt, stack: {{rules: {{text: '{{{{ r }}}}'}}, "
    "rule: {line: ['0 0', '100% 0']}, flavour: {text: '{{ f }}', font-size: 9pt}}"
)


def test_flavour_follows_rules_and_they_shrink_together(studio):
    rows = [{"r": r, "f": "Flavour"} for r in ("Short", "word " * 10, LONG)]
    short, middling, long = laid_out(studio, TEXTS, rows=rows)
    for each in (short, middling, long):
        assert not each.errors
        assert each.words[-2].baseline < each.strokes[0].y < each.word("Flavour").baseline < 40
    assert short.word("Flavour").baseline + 4 < middling.word("Flavour").baseline
    assert [word.points for word in short.words] == approx([10, 9])
    assert 7 < long.words[0].points < 10
    assert long.word("Flavour").points == approx(0.9 * long.words[0].points)


def test_a_line_between_boxes_goes_when_it_divides_nothing(studio):
    rows = [{"r": "R", "f": "F"}, {"r": "", "f": "F"}, {"r": "R", "f": ""}]
    both, flavour, rules = laid_out(studio, TEXTS, rows=rows)
    assert [len(each.strokes) for each in (both, flavour, rules)] == [1, 0, 0]
    assert flavour.word("F").baseline < 13


def test_stats_close_up_unless_they_are_kept(studio):
    def stats(extra):
        def stat(column):
            parts = f"i: {{icon: sword}}, n: {{text: '{{{{ {column} }}}}'}}"
            return f"{column}: {{width: 15mm, {R}, {extra} row: {{{parts}}}}}"

        box = f"x: 5mm, height: 6mm, align: left, gap: 1mm, row: {{{stat('a')}, {stat('b')}}}"
        return laid_out(studio, box, rows=[{"a": 1, "b": 2}, {"a": "", "b": 0}])

    full, closed = stats("")
    assert [panel.x for panel in full.panels(RED)] == [5, 21]
    assert [panel.x for panel in closed.panels(RED)] == [5]
    assert (closed.texts, len(closed.icons)) == (["0"], 1)
    assert [panel.x for panel in stats("keep: yes,")[1].panels(RED)] == [5, 21]


def test_a_long_title_shrinks_and_leaves_its_cost_alone(studio):
    row = "t: {text: '{{ t }}', grow: yes, font-size: 14pt}, c: {icon: 'mdi:circle', repeat: 2}"
    rows = [{"t": "Imp"}, {"t": "Incomprehensibilities"}]
    short, long = laid_out(studio, f"height: 6mm, row: {{{row}}}", rows=rows)
    assert long.words[0].points < short.words[0].points == approx(14)
    assert long.icons == [approx(icon, abs=0.01) for icon in short.icons]
    assert long.words[0].right < long.icons[0].x and long.icons[1].right == approx(57, abs=0.01)


def test_a_picture_gives_way_before_text_shrinks(studio):
    studio.file("a.png", picture(size=(800, 400)))
    box = f"{AREA}, stack: {{a: {{image: a.png}}, t: {{text: '{{{{ t }}}}', font-size: 9pt}}}}"
    short, long = laid_out(studio, box, rows=[{"t": "Short"}, {"t": "word " * 20}])
    assert short.pictures[0].height == approx(20) and long.pictures[0].height < 16
    assert long.words[0].points == approx(9)


def test_text_options_are_inherited_and_text_suits_its_panel(studio):
    inner = "stack: {b: {text: B}, c: {text: C, font-size: 8pt, colour: '#00ff00'}}"
    drawn = only(studio, f"font-size: 15pt, stack: {{a: {{text: A}}, n: {{fill: black, {inner}}}}}")
    assert [word.points for word in drawn.words] == approx([15, 15, 8])
    assert drawn.word("A").colour != drawn.word("B").colour == "#ffffff"
    assert drawn.word("C").colour == "#00ff00"


def test_a_band_takes_the_corners_of_its_panel(studio):
    drawn = face(studio, f"{AREA}, {B}, radius: 6mm, padding: 0, stack: {{a: {{grow: yes, {R}}}}}")
    assert drawn.at(10.4, 10.4) == (255, 255, 255) and drawn.at(30, 10.4) == (255, 0, 0)


def test_rows_that_differ_only_deep_inside_are_drawn_apart(studio):
    inner = "a: {text: A, when: {w: y}}, b: {text: B, colour: '{{ c }}'}"
    rows = [{"w": "y", "c": RED}, {"w": "n", "c": RED}, {"w": "n", "c": BLUE}, {"w": "y", "c": RED}]
    pieces = with_boxes(studio, [f"stack: {{s: {{row: {{{inner}}}}}}}"], rows).pieces()
    faces = [LaidOut(piece.art) for piece in pieces]
    assert [each.texts for each in faces] == [["A", "B"], ["B"], ["B"], ["A", "B"]]
    assert [each.word("B").colour for each in faces] == [RED, RED, BLUE, RED]
    assert pieces[0].art is pieces[3].art


def test_rows_that_differ_only_in_an_inline_style_are_drawn_apart(studio):
    rows = f"data: [{{c: '{RED}'}}, {{c: '{BLUE}'}}]"
    part = f"kind: card\n{rows}\nboxes: {{a: {{text: Burn}}}}"
    top = "styles: {hot: {colour: '{{ c }}', keywords: [Burn]}}\n"
    pieces = studio.part(part, top).pieces()
    assert [LaidOut(piece.art).word("Burn").colour for piece in pieces] == [RED, BLUE]


def test_styles_faces_and_lookups_reach_nested_boxes(studio):
    top = (
        "styles: {big: {font-size: 20pt}, small: {font-size: 7pt}}\n"
        "faces: {plain: {boxes: {s: {stack: {a: {text: A, style: '{{ k }}'}, b: {text: B}, "
        "c: {text: C}}}}}}\n"
    )
    own = "b: null, c: {text: {column: k, values: {big: X, small: Y}}}"
    part = "kind: card\nface: plain\ndata: [{k: big}, {k: small}]\n"
    part += f"boxes: {{s: {{stack: {{{own}}}}}}}"
    big, small = (LaidOut(piece.art) for piece in studio.part(part, top).pieces())
    assert (big.texts, small.texts) == (["A", "X"], ["A", "Y"])
    assert (big.word("A").points, small.word("A").points) == approx((20, 7))


def test_overflow_names_the_cell(studio):
    studio.file("t.csv", f"r,f\nShort,Fine\nShort,{LONG * 9}\n")
    part = studio.part(f"kind: card\ndata: t.csv\nboxes: {{words: {{{TEXTS}}}}}")
    told = part.refusal(pnp.RefusedError)
    assert "t.csv:3" in told and "The stack 'words' overflows" in told and "column 'f'" in told


@pytest.mark.parametrize(
    ("box", "told"),
    [
        ("x: 1mm, right: 1mm, width: 5mm, text: a", "at most two of x, right and width"),
        ("text: a, stack: {a: {text: b}}", "holds one of text and stack"),
        ("text: a, padding: 1mm 2mm 3mm", "Give one length"),
        ("text: a, padding: {lef: 1mm}", "Did you mean 'left'?"),
        ("text: a, height: auto", "write fit"),
        ("row: {a: {txet: b}}", "Did you mean 'text'?"),
        ("row: {a: {grow: lots}}", "Write yes, no"),
        ("row: {a: {image: ../a.png}}", "outside the spec's folder"),
        ("row: {a: {" * 6 + "text: a" + "}}" * 6, "limit of 6 deep"),
    ],
)
def test_bad_options_are_refused(studio, box, told):
    assert told in with_boxes(studio, [box]).refusal()


@pytest.mark.parametrize(
    ("box", "told"),
    [
        (f"{AREA}, stack: {{a: {{height: 31mm, {R}}}}}", "The stack 'b0' overflows"),
        (f"{AREA}, stack: {{a: {{width: 41mm, {R}}}}}", "The stack 'b0' overflows"),
        (f"{AREA}, row: {{a: {{height: 31mm, {R}}}}}", "The row 'b0' overflows"),
        (f"{AREA}, row: {{a: {{text: {'m' * 40}}}}}", "The row 'b0' overflows"),
        (f"{AREA}, boxes: {{a: {{x: 35mm, width: 9mm, {R}}}}}", "does not lie in the 40.0 x 30.0"),
        (f"{AREA}, padding: 15mm, text: a", "leaves no room"),
    ],
)
def test_what_does_not_fit_is_an_error(studio, box, told):
    [drawn] = laid_out(studio, box)
    assert told in drawn.errors[0]


@pytest.mark.parametrize(
    ("box", "key"),
    [
        ("text: a, grow: yes", "b0.grow"),
        ("text: a, gap: 1mm", "b0.gap"),
        ("text: a, repeat: 2", "b0.repeat"),
        ("stack: {a: {text: a, y: 2mm}}", "b0.stack.a.y"),
        ("row: {a: {text: a, width: 9mm, grow: yes}}", "b0.row.a.grow"),
        ("ticks: {size: 3mm}", "b0.ticks"),
    ],
)
def test_idle_options_are_warned_of(studio, box, key):
    [warning] = warnings_of(studio, box)
    assert f"{key}: This does nothing" in warning.text


def test_the_manuals_examples_build(studio):
    page = (Path(__file__).parents[2] / "docs" / "boxes.md").read_text(encoding="utf-8")
    spec, *boxes = re.findall(r"```yaml\n(.*?)```", page, re.S)
    boar, wisp = (
        LaidOut(piece.art) for piece in studio.spec(spec.replace("creatures", "things")).pieces()
    )
    assert (len(boar.icons), len(wisp.icons), boar.errors + wisp.errors) == (4, 1, [])
    part = "kind: card\ndata: [{armour: 2, cost: 3, hull: 12}]\nboxes:\n"
    [piece] = studio.part(part + indent("".join(boxes), "  ")).pieces()
    drawn = LaidOut(piece.art)
    assert not drawn.errors and {"Odds", "12"} <= set(drawn.texts)
