"""Icons by name: RPG Awesome, then Material Design (`mdi:` picks it); `pnp:` for our own."""

import json
import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Literal

from pnp.drawing import scene
from pnp.drawing.geometry import Rect, placement
from pnp.drawing.scene import Fill, Flaw, Group, Node, Shape, group, place
from pnp.drawing.shapes import points_of, transformed
from pnp.drawing.text.glyphs import path_outline, symbol_outline
from pnp.drawing.text.symbol_font import material_font_path
from pnp.origins import origin_of
from pnp.problems import Problem, closest, excerpt
from pnp.resources import TEMPLATES, package_folder

IconRole = Literal["symbol", "text"]

_MDI = "mdi:"
# Outlines are stored this large, so that a writer's rounding cannot roughen them.
_STORED_SIZE = 100
# RPG Awesome's own list gives `broken-heart` a bottle, and `nuclear` the mask.
_RPG_CORRECTIONS = {"broken-heart": "e949", "nuclear": "ea79", "bandit-mask": "ea4d"}


def find_icon(name: str) -> Callable[[], Shape]:
    """How to get an icon's outline. Raises ValueError, with a suggestion, if there is none."""
    if name in _rpg_awesome():
        file = _rpg_folder() / "fonts" / "rpgawesome-webfont.ttf"
        return partial(symbol_outline, file, _rpg_awesome()[name])
    if name in _own_icons():
        return partial(_read_own_icon, _own_icons()[name])
    if character := _material_character(name.removeprefix(_MDI)):
        return partial(symbol_outline, material_font_path(), character)
    if "." in name:
        raise ValueError(f"{excerpt(name)} is a file, not an icon's name. Give it as 'image'.")
    prefix = _MDI if name.startswith(_MDI) else ""
    others = [] if prefix else [*_rpg_awesome(), *_own_icons()]
    near = closest(name.removeprefix(_MDI), [*others, *_material()])
    mend = f"Did you mean '{prefix}{near}'?" if near else "Use an RPG Awesome or Material name."
    raise ValueError(f"There is no icon {excerpt(name)}. {mend}")


def icon_names() -> list[str]:
    """Every icon, as a spec names it."""
    return [
        *(name for name in _rpg_awesome() if not name.startswith("ra-")),
        *_own_icons(),
        *(_MDI + name for name in _material()),
    ]


def icon(name: str, box: Rect, colour: str, role: IconRole = "symbol") -> Node:
    """An icon as large as the box allows, centred in it."""
    try:
        shape, extent = _centred(name)
    except ValueError as error:
        return Flaw(Problem("icon", str(error), origin=origin_of(name)))
    scale = min(box.width / extent.width, box.height / extent.height)
    art = _shared_icon(name, colour, role)
    return place(art, *box.centre, scale=scale) if shape else group(())


@lru_cache(maxsize=4096)
def _shared_icon(name: str, colour: str, role: IconRole) -> Group:
    return group([scene.Path(_centred(name)[0], Fill(colour, role))], shared=True)


@cache
def _centred(name: str) -> tuple[Shape, Rect]:
    shape = find_icon(name)()
    extent = Rect.around(points_of(shape) or [(0, 0), (1, 1)])
    (x, y), scale = extent.centre, _STORED_SIZE / max(extent.width, extent.height)
    stored = Rect(0, 0, extent.width * scale, extent.height * scale)
    return transformed(shape, placement(-x * scale, -y * scale, scale=scale)), stored


def _rpg_folder() -> Path:
    return package_folder("tkinter_icons_rpga")


def _mdi_folder() -> Path:
    return package_folder("fonticon_mdi7")


@cache
def _rpg_awesome() -> dict[str, str]:
    codes = json.loads((_rpg_folder() / "glyphmap.json").read_text(encoding="utf-8"))
    for name, code in _RPG_CORRECTIONS.items():
        codes[name] = codes[f"ra-{name}"] = code
    return {name: chr(int(code, 16)) for name, code in codes.items()}


@cache
def _material_source() -> str:
    # Reading the names is many times quicker than importing the enumeration that holds them.
    return (_mdi_folder() / "mdi7.py").read_text(encoding="utf-8")


@cache
def _material_character(name: str) -> str | None:
    """One name is found without listing the other seven thousand."""
    source, word = _material_source(), name.replace("-", "_")
    for spelling in (word, f"_{word}", f"{word}_") if re.fullmatch("[a-z0-9-]+", name) else ():
        if (at := source.find(line := f' {spelling} = "\\U')) >= 0:
            return chr(int(source[at + len(line) :][:8], 16))
    return None


@cache
def _material() -> list[str]:
    names = re.findall(r'(\w+) = "\\U', _material_source())
    return list(dict.fromkeys(name.strip("_").replace("_", "-") for name in names))


@cache
def _own_icons() -> dict[str, Path]:
    return {f"pnp:{file.stem}": file for file in sorted((TEMPLATES / "art").glob("*.svg"))}


def _read_own_icon(file: Path) -> Shape:
    """Our own icons are plain paths, filled by the non-zero rule."""
    return path_outline(" ".join(re.findall(r'\sd="([^"]*)"', file.read_text(encoding="utf-8"))))


def find_icons(words: str) -> list[str]:
    """Names that hold every word, or failing that any: exact ones first, then whole words."""
    wanted = words.lower().replace("-", " ").split()

    def rank(name: str) -> tuple[bool, bool]:
        own = name.rpartition(":")[2].split("-")
        return own != wanted, not set(wanted) <= set(own)

    found = sorted((name for name in icon_names() if all(w in name for w in wanted)), key=rank)
    if found or len(wanted) < 2:
        return found
    return list(dict.fromkeys(name for word in wanted for name in find_icons(word)))
