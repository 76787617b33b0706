"""SVG art, rendered by resvg so that gradients, masks and text all come out as drawn.

These run in the guarded process. The renderer never sees a reference to anything outside the
drawing: pictures that it links to are found by the caller and handed in.
"""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_SVG = "http://www.w3.org/2000/svg"
_OUTSIDE_STYLE = re.compile(r"@import[^;]{0,80}|url\(\s*['\"]?(?![\s'\"]|#|data:)[^)]{0,80}", re.I)


def linked_pictures(text: str) -> list[str]:
    """What its <image> elements refer to. Any other reference to the outside is refused."""
    return list(dict.fromkeys(element.attrib[name] for element, name in _links(_parse(text))))


def text_characters(text: str) -> str:
    """The distinct characters in the drawing's text."""
    root = _parse(text)
    if any("".join(flow.itertext()).strip() for flow in root.iterfind(".//{*}flowRoot")):
        raise ValueError("it has Inkscape's flowed text, which needs Text > Convert to Text")
    texts = ("".join(element.itertext()) for element in root.iterfind(".//{*}text"))
    return "".join(dict.fromkeys("".join(texts)))


def render(
    text: str, pictures: dict[str, str], longest: int, fonts: list[str], default_font: str
) -> bytes:
    """A PNG with that many pixels along its longer side. `pictures` maps links to data URIs."""
    import resvg_py

    root = _parse(text)
    for element, name in _links(root):
        element.set(name, pictures[element.attrib[name]])
    png = resvg_py.svg_to_bytes(
        svg_string=ElementTree.tostring(root, encoding="unicode"),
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


def _parse(text: str) -> Element:
    root = ElementTree.fromstring(text.lstrip())
    if root.tag == "svg":
        root.set("xmlns", _SVG)
    elif root.tag != f"{{{_SVG}}}svg":
        raise ValueError("it is not SVG")
    return root


def _links(root: Element) -> Iterator[tuple[Element, str]]:
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        styles = [*element.attrib.values(), element.text or "" if tag == "style" else ""]
        for style in styles:
            if found := _OUTSIDE_STYLE.search(style):
                raise ValueError(f"it refers to {found[0]!r}, outside itself")
        for name, target in list(element.attrib.items()):
            if name.rpartition("}")[2] != "href":
                continue
            is_inner = target.startswith("#")
            # An <image> takes even '#name' for a file's name.
            if tag == "image" or (tag == "feImage" and not is_inner):
                yield element, name
            elif tag in ("a", "color-profile"):
                del element.attrib[name]
            elif not is_inner:
                raise ValueError(f"its <{tag}> refers to {target[:80]!r}, outside itself")
