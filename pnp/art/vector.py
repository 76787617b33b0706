"""SVG art: read as paths if it is plain, and otherwise rendered by resvg as it was drawn.

These run in the guarded process. `simplify` rewrites a drawing in the part of SVG that resvg
knows. The renderer never sees a reference to anything outside the drawing: pictures that it
links to are found by the caller and handed in.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache, partial
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnp.art import svg_hidden, svg_tree
from pnp.art.css_rules import Stylesheets
from pnp.art.css_values import pixels
from pnp.art.svg_colours import Colours
from pnp.art.svg_limits import MAX_PLAIN_ELEMENTS
from pnp.art.svg_plain import plain_paths
from pnp.art.svg_sheet import Sheet, names_in
from pnp.art.svg_styles import apply_styles
from pnp.art.svg_tree import LOST

_OUTSIDE = re.compile(r"url\(\s*['\"]?(?![\s'\"]|#|data:)[^)]{0,80}", re.I)
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
# XML cannot hold this character, so it can mark where linked pictures go.
_GAP = "\0"
_EDITORS_DATA = ("{", "data-", "content", "aria-")
_MAX_OCTAVES = 10
_UNDRAWN_TAGS = {
    **dict.fromkeys(("animate", "animateTransform", "animateMotion", "set"), "animation"),
    **dict.fromkeys(("meshgradient", "meshGradient"), "a mesh gradient"),
    "hatch": "a hatch fill",
}
_UNDRAWN_VALUES = {
    "vector-effect": re.compile("non-scaling-stroke"),
    "clip-path": re.compile(r"(?!url)[\w-]+(?=\()"),
    "mask": re.compile(r"[\w-]+-gradient"),
    "mix-blend-mode": re.compile("plus-lighter"),
}


def simplify(
    text: str,
    fonts: list[str],
    font_names: Sequence[tuple[str, str, float | None]],
    default_font: str,
    pick: str | None,
    swaps: Sequence[tuple[str, str]] | None,
) -> dict[str, Any]:
    """The drawing, or its element with the id `pick`, with some colours swapped. Returns:

    - `pieces`: the simplified SVG, cut where each picture's address belongs;
    - `links`: those pictures, as the drawing names them;
    - `elements`: how many it draws;
    - `background`: the colour behind the drawing, or None;
    - `characters`: the distinct characters in its text;
    - `fonts`: those of `font_names` that it asks for;
    - `lost`: the features that will not come out as a browser shows them;
    - `colours`: how often it used each colour, before the swaps. None if it is large and
      `swaps` is None;
    - `paths`: what `plain_paths` makes of it;
    - `symbols`: the ids of its symbols, if it draws nothing.

    If there is nothing to pick, it returns only `ids`, those that there are.
    """
    if pick is None:
        root, size, lost, own_fonts = _styled(text)
    else:
        sheet, size, of_sheet, own_fonts = _sheet(text)
        if pick not in sheet.names:
            return {"ids": sheet.names}
        root, lost = sheet.pick(pick), list(of_sheet)
    symbols = names_in(root) if root.find(".//symbol") is not None else []
    svg_hidden.drop_hidden(root)
    elements = svg_tree.checked_size(root)
    if any("".join(flow.itertext()).strip() for flow in root.iter("flowRoot")):
        raise ValueError("it has Inkscape's flowed text, which needs Text > Convert to Text")
    asked = _settle_font_names(root, font_names) if font_names else []
    if root.find(".//foreignObject") is not None:
        from pnp.art.svg_labels import Labels

        Labels(fonts, default_font, lost).replace_all(root, size)
    if "<?xml-stylesheet" in text:
        lost.append("a stylesheet in another file")
    links = []
    for element in root.iter():
        lost += _losses(element)
        _tidy(element)
        if (link := _picture_link(element)) is not None:
            links.append(link)
            element.set("href", _GAP)
    characters = "".join("".join(element.itertext()) for element in root.iter("text"))
    if characters and own_fonts:
        lost += _lost_fonts(root, own_fonts, fonts)
    root.set("xmlns", svg_tree.SVG)
    if pick is not None and not sheet.crop(pick, root, partial(_ink, fonts, default_font)):
        return {"ids": sheet.names}
    is_small, counts = elements <= MAX_PLAIN_ELEMENTS, None
    if is_small or swaps is not None:
        colours = Colours(root)
        counts = dict(colours.counts)
        if swaps:
            colours.swap(dict(swaps))
    background = root.attrib.pop("background-color", "")
    paths = plain_paths(root, background) if is_small else None
    return {
        "pieces": ElementTree.tostring(root, encoding="unicode").split(_GAP),
        "links": links,
        "elements": elements,
        "background": background if background.startswith("#") else None,
        "characters": "".join(dict.fromkeys(characters)),
        "fonts": asked,
        "lost": list(dict.fromkeys(lost)),
        "colours": counts,
        "paths": paths,
        "symbols": symbols if counts == {} and not links else [],
    }


def _styled(text: str) -> tuple[Element, tuple[float, float], list[str], set[str]]:
    """The tree with its styles worked out, its size, what is lost so far, and its own fonts."""
    root, lost = svg_tree.parse(text), list[str]()
    size = _size(root)
    sheets = Stylesheets(root, size, lost)
    apply_styles(root, sheets.matches())
    svg_hidden.settle_conditions(root)
    return root, size, lost, sheets.own_fonts


# A deck picks dozens of shapes, in turn, from a few sheets.
@lru_cache(maxsize=4)
def _sheet(text: str) -> tuple[Sheet, tuple[float, float], list[str], set[str]]:
    root, size, lost, own_fonts = _styled(text)
    return Sheet(root, size), size, lost, own_fonts


def _ink(fonts: list[str], default_font: str, root: Element, longest: int) -> bytes:
    """Where a drawing has ink, as a PNG. The pictures in it are not at hand, so boxes stand in."""
    root = deepcopy(root)
    for element in root.iter():
        if element.get("href") == _GAP:
            del element.attrib["href"]
            if element.tag == "image":
                element.tag = "rect"
                element.attrib |= {"fill": "#000", "fill-opacity": "1", "stroke": "none"}
    text = ElementTree.tostring(root, encoding="unicode")
    return render(text, None, longest, fonts, default_font)


def render(
    text: str, background: str | None, longest: int, fonts: list[str], default_font: str
) -> bytes:
    """A simplified drawing, as a PNG with that many pixels along its longer side."""
    import resvg_py

    png = resvg_py.svg_to_bytes(
        svg_string=text,
        background=background,
        width=longest,
        height=longest,
        dpi=96,
        skip_system_fonts=True,
        font_files=fonts,
        font_family=default_font,
        serif_family=default_font,
        sans_serif_family=default_font,
        monospace_family=default_font,
        cursive_family=default_font,
        fantasy_family=default_font,
    )
    return bytes(png)


def _size(root: Element) -> tuple[float, float]:
    """In the drawing's own units."""
    with suppress(ValueError):
        _, _, width, height = map(float, root.get("viewBox", "").replace(",", " ").split())
        return width, height
    with suppress(ValueError):
        return pixels(root.get("width", "")), pixels(root.get("height", ""))
    return 300, 150


def _losses(element: Element) -> Iterator[str]:
    yield from element.attrib.pop(LOST, "").splitlines()
    if element.tag in _UNDRAWN_TAGS:
        yield _UNDRAWN_TAGS[element.tag]
    for name, value in element.items():
        if name in _UNDRAWN_VALUES and (found := _UNDRAWN_VALUES[name].match(value)):
            yield f"'{name}: {found[0]}'"
    if element.get("transform") and element.get("transform-box", "view-box") != "view-box":
        yield f"'transform-box: {element.get('transform-box')}'"


def _settle_font_names(
    root: Element, font_names: Sequence[tuple[str, str, float | None]]
) -> list[str]:
    """The renderer knows a font only by its family's name, with every capital in its place."""
    known = {name: (family, weight) for name, family, weight in reversed(font_names)}
    asked = set()
    for element in root.iter():
        listed = element.get("font-family", "").split(",")
        for at, written in enumerate(listed):
            if (name := written.strip(" '\"").lower()) in known:
                asked.add(name)
                family, weight = known[name]
                listed[at] = f'"{family}"'
                element.set("font-family", ",".join(listed))
                if weight and at == 0:
                    # The renderer reads only whole hundreds.
                    hundreds = min(max(round(weight / 100), 1), 9)
                    element.attrib.setdefault("font-weight", f"{hundreds}00")
    return sorted(asked)


def _lost_fonts(root: Element, own_fonts: set[str], fonts: list[str]) -> Iterator[str]:
    from pnp.art.svg_labels import face_in

    missing = own_fonts - {face_in(path).family.lower() for path in fonts}
    for element in root.iter():
        family = element.get("font-family", "").partition(",")[0].strip(" '\"")
        if family.lower() in missing:
            yield f"its own font '{family}'"


def _tidy(element: Element) -> None:
    for name in [name for name in element.attrib if name.startswith(_EDITORS_DATA)]:
        if name != _XML_SPACE:
            del element.attrib[name]
    if element.get("white-space", "").startswith(("pre", "break")):
        element.set(_XML_SPACE, "preserve")
    if element.tag == "feTurbulence":
        # Each octave costs as much as the first, and the later ones are too faint to see.
        with suppress(ValueError):
            octaves = min(_MAX_OCTAVES, float(element.get("numOctaves", "1")))
            element.set("numOctaves", f"{octaves:g}")


def _picture_link(element: Element) -> str | None:
    """Any other reference to the outside is refused."""
    for value in element.attrib.values():
        if "(" in value and (found := _OUTSIDE.search(value)):
            raise ValueError(f"it refers to {found[0]!r}, outside itself")
    target = element.get("href")
    if target is None:
        return None
    if element.tag == "a" or not target:
        del element.attrib["href"]
    # An <image> takes even '#name' for a file's name.
    elif element.tag == "image" or (element.tag == "feImage" and target[0] != "#"):
        return target
    elif target[0] != "#":
        raise ValueError(f"its <{element.tag}> refers to {target[:80]!r}, outside itself")
    return None
