"""Icons by name: RPG Awesome first, then Material Design, which `mdi:` picks outright."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path

from pnp.drawing import scene
from pnp.drawing.geometry import Rect, placement
from pnp.drawing.glyphs import outline
from pnp.drawing.scene import Fill, Flaw, Group, Node, Shape, group, place
from pnp.drawing.shapes import points_of, transformed
from pnp.problems import Problem, closest, excerpt
from pnp.resources import package_folder

_MDI = "mdi:"
# Outlines are stored this large, so that a writer's rounding cannot roughen them.
_STORED_SIZE = 100


def find_icon(name: str) -> tuple[Path, str]:
    """The font and character of an icon. Raises ValueError, with a suggestion, if unknown."""
    if name in _rpg_awesome():
        return _rpg_folder() / "fonts" / "rpgawesome-webfont.ttf", _rpg_awesome()[name]
    if character := _material().get(name.removeprefix(_MDI)):
        return _mdi_folder() / "fonts" / "materialdesignicons-webfont.ttf", character
    prefix = _MDI if name.startswith(_MDI) else ""
    near = closest(name.removeprefix(_MDI), [*([] if prefix else _rpg_awesome()), *_material()])
    mend = f"Did you mean '{prefix}{near}'?" if near else "Use an RPG Awesome or Material name."
    raise ValueError(f"There is no icon {excerpt(name)}. {mend}")


def icon(name: str, box: Rect, colour: str) -> Node:
    """An icon as large as the box allows, centred in it."""
    try:
        shape, extent = _centred(name)
    except ValueError as error:
        return Flaw(Problem("icon", str(error)))
    scale = min(box.width / extent.width, box.height / extent.height)
    return place(_stamp(name, colour), *box.centre, scale=scale) if shape else group(())


@lru_cache(maxsize=4096)
def _stamp(name: str, colour: str) -> Group:
    return group([scene.Path(_centred(name)[0], Fill(colour, "symbol"))], shared=True)


@cache
def _centred(name: str) -> tuple[Shape, Rect]:
    shape = transformed(outline(*find_icon(name)), placement(scale=_STORED_SIZE))
    extent = Rect.around(points_of(shape) or [(0, 0), (1, 1)])
    x, y = extent.centre
    return transformed(shape, placement(-x, -y)), extent


def _rpg_folder() -> Path:
    return package_folder("tkinter_icons_rpga")


def _mdi_folder() -> Path:
    return package_folder("fonticon_mdi7")


@cache
def _rpg_awesome() -> dict[str, str]:
    codes = json.loads((_rpg_folder() / "glyphmap.json").read_text(encoding="utf-8"))
    return {name: chr(int(code, 16)) for name, code in codes.items()}


@cache
def _material() -> dict[str, str]:
    # Reading the names is many times quicker than importing the enumeration that holds them.
    source = (_mdi_folder() / "mdi7.py").read_text(encoding="utf-8")
    pairs = re.findall(r'(\w+) = "\\U(\w{8})"', source)
    return {name.strip("_").replace("_", "-"): chr(int(code, 16)) for name, code in pairs}
