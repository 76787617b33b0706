"""Every key of a box changes the print, on a card and on every board.

The keys come from the box's own model, so a new one fails here until it has a trial.
"""

import copy

import pytest
from option_trials import options_of, trial_builder

from pnp.parts.faces.content_box import ContentBox

ROWS = [{"a": "x", "b": ""}]
TEXT = {"text": "- One two three four five six seven eight nine ten\nEleven", "width": "30mm"}
PANEL = {"fill": "red", "outline": "blue", "width": "30mm", "height": "20mm"}
LINEAR = PANEL | {"fill": {"linear": ["red", "blue"]}}
RADIAL = PANEL | {"fill": {"radial": ["red", "blue"]}}
LINE = {"line": ["0 0", "100% 100%"]}
IMAGE = {"image": "wide.png", "width": "20mm", "height": "20mm"}
REPEAT = {"icon": "fire", "repeat": 3, "height": "8mm"}
TICKS = {"ticks": {"count": 6}}
TABLE = {"table": {"data": [["A", "B"], ["1", "two"], ["3", "4"], ["5", "6"]], "header-columns": 1}}
PAIR = {"one": {"text": "A"}, "two": {"text": "B"}}


def under(key, **values):
    return {f"{key}.{name.replace('_', '-')}": value for name, value in values.items()}


#: A box, and for each key a value that must make it look different.
TRIALS = [
    (PANEL, {"x": "2mm", "y": "2mm", "right": "2mm", "bottom": "2mm", "width": "9mm"}),
    (PANEL, {"height": "9mm", "outline": "green", "outline-width": "1mm", "dashed": "yes"}),
    (PANEL, {"shape": "circle", "radius": "2mm", "polygon": ["0 0", "100% 0", "0 100%"]}),
    (PANEL, {"opacity": "50%", "angle": 10, "text": "A", "icon": "fire", "image": "wide.png"}),
    (PANEL, {"layout": "board", "stack": PAIR, "row": PAIR, "boxes": PAIR}),
    (PANEL, {"when": {"a": "y"}, "unless": {"a": "x"}}),
    (PANEL | {"text": "{{ b }}"}, {"keep": "yes"}),
    (LINEAR, under("fill", linear=["red", "green"], angle=90)),
    (RADIAL, under("fill", radial=["red", "green"], centre="0 0", radius="4mm")),
    (LINE, {"line": ["0 0", "100% 0"], "arrowhead": "end"}),
    (
        PANEL | {"drop-shadow": {"x": "1mm"}},
        under("drop-shadow", colour="red", x="2mm", y="2mm", blur="2mm", opacity="90%"),
    ),
    (TEXT, {"padding": "4mm", "colour": "red", "font": "label", "font-size": "7pt", "turn": 180}),
    (TEXT, {"bold": "yes", "italic": "yes", "weight": "bold", "underline": "yes", "case": "upper"}),
    (TEXT, {"letter-spacing": "5%", "line-spacing": "150%", "paragraph-spacing": "2mm"}),
    (TEXT, {"align": "justify", "vertical": "top", "bullets": "yes", "direction": "right-to-left"}),
    (TEXT | {"text-outline": {"colour": "red"}}, under("text-outline", colour="blue", width="1pt")),
    (
        TEXT | {"shadow": {"colour": "red"}},
        under("shadow", colour="blue", x="1mm", y="1mm", opacity="30%"),
    ),
    (IMAGE, {"fit": "crop", "image-bleed": "1mm"}),
    ({"image": "mark.svg"}, {"recolour": {"#000": "red"}}),
    (REPEAT, {"repeat": 2, "repeat-size": "4mm", "gap": "3mm"}),
    (TICKS, under("ticks", count=7, across=2, group=2, size="6mm", shape="circle", fill="red")),
    (TICKS, under("ticks", ticked=2, numbered="yes")),
    (TABLE, under("table", data=[["A"], ["B"]], header_rows=2, header_columns=0, lines="none")),
    (TABLE, under("table", header_fill="red", header_colour="red", header_column_fill="red")),
    (TABLE, under("table", stripes="no", fills={"two": "red"}, line_colour="red", align=["left"])),
    (TABLE, under("table", line_width="1mm", widths=["10mm", "auto"], padding="0mm")),
]
#: These need a spreadsheet, a style, an overflow or a box round them, and are tested with those.
ELSEWHERE = {"min-font-size", "table.sheet", "table.cells", "mark-keywords", "grow"}
PARTS = {
    "card": {"data": ROWS},
    "field-board": {"size": "120x120mm"},
    "grid-board": {"squares": "4x4"},
    "hex-board": {"hexes": "4x4"},
    "map-board": {"path": {"spaces": 12}},
    "maze-board": {"rooms": "3x3"},
}


def changed(box, key, value):
    box = inner = copy.deepcopy(box)
    *groups, last = key.split(".")
    for group in groups:
        inner = inner[group]
    inner[last] = value
    return box


def test_every_key_has_a_trial():
    tried = {key for _, values in TRIALS for key in values}
    assert tried | ELSEWHERE == {".".join(path) for path, _ in options_of(ContentBox)}


@pytest.mark.parametrize("kind", PARTS)
def test_every_key_changes_the_print(studio, kind):
    outcome, silent = trial_builder(studio), []
    for box, values in TRIALS:
        for key, value in values.items():
            if kind != "card" and key in ("when", "unless", "keep", "layout"):  # these need rows
                continue
            before, after = (
                outcome(kind, PARTS[kind] | {"boxes": {"one": each}})
                for each in (box, changed(box, key, value))
            )
            if not before or not after or before[0] == after[0] or after[1]:
                silent.append(f"{key} {'does nothing' if before and after else 'is refused'}")
    assert not silent, "\n".join(silent)
