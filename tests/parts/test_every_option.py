"""Every option of every kind changes the print, or the build says that it does not.

The options come from the kinds' own models, so a new option or kind fails here until it has values.
Each is tried alone, and again beside each value of every option that could make it moot.
"""

import copy
import json
from dataclasses import replace
from functools import cache
from typing import Literal, get_args, get_origin

import pytest
from designs import BLUE, GREEN, picture

import pnp
from pnp.drawing.scene import Fill, Flaw, Group, Image, Path
from pnp.drawing.shapes import polygon
from pnp.figures.contents import part_name
from pnp.game.preflight import check_pieces, collect_warnings
from pnp.parts import KINDS
from pnp.spec.options import Options

ROWS = [{"a": "x"}, {"a": "y"}, {"a": "z"}]
#: The least that each kind needs.
BASES = {
    "box": {"for": "others"},
    "card": {},
    "cube": {},
    "die": {},
    "envelope": {},
    "field-board": {"size": "120x120mm"},
    "grid-board": {"squares": "4x4"},
    "hex-board": {},
    "mat": {},
    "maze-board": {},
    "pad": {"for": "others"},
    "riser": {},
    "ruler": {},
    "sheet": {},
    "spinner": {},
    "standee": {},
    "tile": {},
    "token": {},
    "track": {"to": 12},
    "wall": {},
}
#: The least that each group of options needs. The first member of a list or a mapping is varied.
GROUPS = {
    "areas": [{}, {"heading": "Other"}],
    "back": {},
    "boxes": {"one": {}},
    "faces": {"one": {"label": "A"}},
    "sectors": [{}, {}],
    "zones": {"one": {"at": "centre", "size": "30mm"}},
    "grid-board.regions": {"one": {"squares": "a1", "label": "A"}},
    "maze-board.regions": {"one": {"rooms": "b2", "label": "A"}},
    "hex-board.regions": {"one": {"hexes": "b2", "label": "A"}},
}
#: Values other than the default, by key, or by kind and path. A choice's come from its type.
VALUES = {
    **{key: ["Ab~"] for key in ("label", "text", "heading", "footer", "name")},
    **{key: ["yes"] for key in ("landscape", "facing", "bold", "italic")},
    **{key: ["no"] for key in ("print", "scale")},
    **{key: ["2mm"] for key in ("x", "y", "background-bleed", "image-bleed")},
    **{key: ["13mm"] for key in ("width", "height", "base", "depth")},
    **{key: ["red"] for key in ("colour", "fill", "outline")},
    **{key: [{"a": "x"}] for key in ("where", "when", "unless")},
    **{key: [3] for key in ("count", "share", "row", "across", "highest", "from", "side")},
    "layout": ["board"],
    "icon": ["fire"],
    "image": ["wide.png"],
    "background": ["tall.png"],
    "corner": ["7"],
    "font-size": ["7pt"],
    "data": [ROWS],
    "sheet": ["Second"],
    "replace": [{"~": "!"}],
    "size": ["17x21mm"],
    "space": ["12mm", "26mm"],
    "rim": ["2mm", "10mm"],
    "coordinates": ["no", "yes"],
    "length": ["70mm"],
    "thickness": ["3mm"],
    "clearance": ["5mm"],
    "gutter": ["6mm"],
    "for": ["large"],
    "without": ["others"],
    "lines": ["grid"],
    "marker": ["large"],
    "to": [14],
    "sides": [1],
    "numbers": ["2-3"],
    "at": ["corners"],
    "squares": ["6x6"],
    "hexes": ["3x3"],
    "blocks": ["2x2"],
    "rooms": ["5x5"],
    "room-spaces": [2],
    "start": ["a1"],
    "exit": ["c3"],
    "doors": [{"north": "a1"}],
    **{
        f"{kind}.{boxes}.{key}": [value]
        for kind in ("card", "sheet", "standee", "tile", "token")
        for boxes in ("boxes", "back.boxes")
        for key, value in (("width", "5mm"), ("height", "3mm"))
    },
    "die.faces.colour": ["blue"],
    "standee.back.colour": ["blue"],
    "box.for": ["kit"],
    "box.size": ["70x80x40mm"],
    "card.size": ["mini", "square"],
    "cube.size": ["20mm"],
    "die.size": ["20mm"],
    "die.faces.sides": [2, 6],
    "envelope.size": ["50x50mm"],
    "field-board.size": ["150x100mm"],
    "grid-board.for": [["large"]],
    "grid-board.regions.squares": ["b2"],
    "hex-board.regions.hexes": ["c3"],
    "maze-board.regions.rooms": ["c3"],
    "tile.for": ["grid"],
    "mat.size": ["150x90mm"],
    "mat.areas.for": ["pair"],
    "maze-board.sides": ["2-3"],
    "pad.for": ["pair"],
    "riser.size": ["20mm"],
    "spinner.size": ["70mm"],
    "field-board.zones.for": ["large"],
}
#: What an option needs beside it to be valid or to have something to act on.
NEEDS = {
    **{key: {"data": ROWS} for key in ("where", "when", "unless", "sheet")},
    "exit": {"start": "a1"},
    "side": {"shape": "hexagon"},
    "envelope.for": {"size": "45x45mm"},
    "maze-board.sides": {"rooms": "7x7"},
    "field-board.zones.depth": {"zones": {"one": {"at": "north", "depth": "20mm"}}},
    "field-board.zones.for": {"zones": {"one": {"at": "centre", "for": "others"}}},
    "die.replace": {"faces": {"one": {"label": "A~"}}},
    "mat.replace": {"areas": [{"heading": "A~"}]},
    "sheet.replace": {"text": "A~"},
    "replace": {"label": "A~"},
    "wall.replace": {},
    "riser.replace": {},
}
#: Options that print nothing, but check the kit. Their values above fail the check.
CHECKS = {"envelope.for", "grid-board.for", "maze-board.sides", "track.marker"}
#: An option, with a value or beside another, where the print is the same and is just as was asked.
AGREE = {
    ("coordinates", "yes"),  # the default, tried for the warning where it cannot be printed
    ("box.thickness", "size"),  # it checks that the contents go in
    ("box.for", "size"),
    ("box.without", "size"),
    ("coordinates", "rim"),
    ("coordinates", "space"),
}
OTHER_PARTS = {
    "others": {"kind": "token", "size": "40mm", "count": 60},
    "pair": {"kind": "token", "count": 2},
    "large": {"kind": "token", "size": "60mm"},
    "grid": {"kind": "grid-board", "squares": "2x2", "space": "33mm"},
}


def inner_model(annotation):
    if isinstance(annotation, type) and not get_args(annotation):
        return annotation if issubclass(annotation, Options) else None
    return next(filter(None, map(inner_model, get_args(annotation))), None)


def options_of(model, path=()):
    for field in model.model_fields.values():
        if inner := inner_model(field.annotation):
            yield from options_of(inner, (*path, field.alias))
        elif field.alias != "kind":
            yield (*path, field.alias), field


def entry(table, kind, path, *default):
    return table.get(".".join((kind, *path)), table.get(path[-1], *default))


def values_of(kind, path, field):
    if get_origin(field.annotation) is Literal:
        return [choice for choice in get_args(field.annotation) if choice != field.default]
    values = entry(VALUES, kind, path)
    assert values, f"Add values for {kind}.{'.'.join(path)}."
    return values


def holder(kind, options, path):
    """The mapping that holds an option, with the groups on the way to it added."""
    for step in path[:-1]:
        inside = options.setdefault(step, copy.deepcopy(entry(GROUPS, kind, (step,))))
        options = inside if step == "back" else inside[0 if isinstance(inside, list) else "one"]
    return options


def written(kind, options, path, value):
    options = copy.deepcopy(options)
    holder(kind, options, path)[path[-1]] = value
    return options


def appearance(node, known):
    if isinstance(node, Group):
        if node not in known:
            inside = [appearance(child, known) for child in node.children]
            known[node] = hash((node.matrix, node.clip, *inside)) if any(inside) else 0
        return known[node]
    if isinstance(node, Image):
        return hash((node.box, node.bitmap.width, node.bitmap.height))
    return 0 if node is None or isinstance(node, Flaw) else hash(node)


def a_layout(number, form, box):
    """Stands in for a setup. It is lopsided, so that turning it shows."""
    return Path(polygon(box.corners[:3]), Fill("#000000"))


@pytest.fixture
def outcome(studio):
    """What a part prints and the options that it warns of; or None, if it is refused."""
    studio.file("wide.png", picture(size=(90, 30)))
    studio.file("tall.png", picture(size=(40, 90), colours=(GREEN, BLUE)))

    @cache
    def of_text(part):
        others = {key: other for key, other in OTHER_PARTS.items() if f'"{key}"' in part}
        if '"kit"' in part:
            others = {key: OTHER_PARTS[key] for key in ("others", "large")}
        spec = {"title": "Trial", "parts": {"things": json.loads(part), **others}}
        try:
            game = studio.spec(json.dumps(spec)).load()._resolved
        except pnp.InputError:
            return None
        context, known = replace(game.context, draw_layout=a_layout), {}
        pieces = list(context.pieces("things"))
        if pieces and check_pieces(game, pieces):
            return None
        printed = [
            (p.box, p.outline, p.stock, appearance(p.art, known), appearance(p.back, known))
            for p in pieces
        ]
        taped = context.parts["things"].join == "tape" and any(p.seams for p in pieces)
        warned = [w.origin.path[2:] for w in collect_warnings(game, [], {}) if w.origin]
        return (printed, taped, part_name(context, "things")), warned

    return lambda kind, options: of_text(json.dumps({"kind": kind, **options}, sort_keys=True))


def settings_for(kind, path, options):
    """The plainest part that has the option's group, then that with each other option set."""
    base = BASES[kind] | copy.deepcopy(entry(NEEDS, kind, path, {}))
    holder(kind, base, path)
    yield "", base
    for other, field in options.items():
        is_near = other[:-1] == path[:-1] or len(other) == 1
        if path[:-1] == ("faces",) or other[0] == "faces":
            is_near = True
        if is_near and other != path and other not in (("print",), ("name",), ("stock",)):
            for value in values_of(kind, other, field):
                needs = copy.deepcopy(entry(NEEDS, kind, other, {}))
                yield ".".join(other), written(kind, needs | base, other, value)


@pytest.mark.parametrize("kind", KINDS)
def test_every_option_changes_the_print_or_draws_a_warning(outcome, kind):
    options, silent = dict(options_of(KINDS[kind])), []
    for path, field in options.items():
        name, was_tried = ".".join((kind, *path)), False
        for beside, setting in settings_for(kind, path, options):
            if not (before := outcome(kind, setting)) and name not in CHECKS:
                continue
            for value in values_of(kind, path, field):
                if holder(kind, setting, path).get(path[-1]) == value:
                    continue
                if not (after := outcome(kind, written(kind, setting, path, value))):
                    was_tried |= name in CHECKS
                    continue
                was_tried = True
                changed = before is None or after[0] != before[0]
                warned = any(at[0] == path[0] and at[-1] == path[-1] for at in after[1])
                pairs = {(n, b) for n in (name, path[-1]) for b in (beside, str(value))}
                if changed and warned:
                    silent.append(f"{name}: {value} beside '{beside}' is warned of, but prints")
                elif not (changed or warned or pairs & AGREE):
                    silent.append(f"{name}: {value} beside '{beside}' does nothing")
        assert was_tried, f"No value of {name} builds."
    assert not silent, "\n".join(silent)
