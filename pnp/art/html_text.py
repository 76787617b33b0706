"""The words of an HTML label, each with its style, and the breaks between them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnp.art.css_values import pixels
from pnp.art.svg_tree import XHTML

_BLOCKS = {"div", "p", "body", "html", "center", "li", "ul", "ol", "tr", "pre", "blockquote"}
_HEADINGS = {"h1": 2, "h2": 1.5, "h3": 1.17, "h4": 1, "h5": 0.83, "h6": 0.67}
_BLOCKS |= set(_HEADINGS)
_TAG_STYLES = {
    **dict.fromkeys(("b", "strong"), ("font-weight", "bold")),
    **dict.fromkeys(("i", "em"), ("font-style", "italic")),
    **dict.fromkeys(("s", "strike", "del"), ("text-decoration", "line-through")),
    "u": ("text-decoration", "underline"),
    "center": ("text-align", "center"),
}
FOLLOWED_TAGS = {"div", "span", "font", "br", "p", "body", "html", *_TAG_STYLES}
_FONT_TAG_SIZES = dict(zip("1234567", ("10", "13", "16", "18", "24", "32", "48"), strict=True))
_SHARES = {"center": 0.5, "right": 1.0, "end": 1.0, "flex-end": 1.0}


@dataclass(frozen=True)
class TextStyle:
    family: str
    size: float = 16
    bold: bool = False
    italic: bool = False
    colour: str = "#000"
    highlight: str = ""
    decoration: str = "none"
    line_height: str = "normal"
    white_space: str = "normal"
    align: float = 0


class Run(NamedTuple):
    text: str
    style: TextStyle


def share(alignment: str) -> float:
    return _SHARES.get(alignment.rpartition(" ")[2], 0)


def _is_block(element: Element) -> bool:
    return element.tag.removeprefix(XHTML) in _BLOCKS and element.get("display") != "inline"


def only_box(element: Element) -> Element | None:
    if len(element) != 1 or f"{element.text or ''}{element[0].tail or ''}".strip():
        return None
    return element[0] if _is_block(element[0]) else None


def styled(element: Element, style: TextStyle) -> TextStyle:
    tag = element.tag.removeprefix(XHTML)
    own = dict([_TAG_STYLES[tag]] if tag in _TAG_STYLES else [])
    if tag in _HEADINGS:
        own |= {"font-weight": "bold", "font-size": f"{_HEADINGS[tag]}em"}
    if tag == "font":
        own["font-family"] = element.get("face", "inherit")
        own["font-size"] = _FONT_TAG_SIZES.get(element.get("size", ""), "inherit")
    own = {name: value for name, value in (own | element.attrib).items() if value != "inherit"}
    try:
        size = pixels(own.get("font-size", "1em"), style.size, style.size)
    except ValueError:
        size = style.size
    weight = own.get("font-weight", "bold" if style.bold else "normal")
    highlight = own.get("background-color", style.highlight)
    align = own.get("text-align", own.get("align"))
    return TextStyle(
        own.get("font-family", style.family),
        size,
        int(weight) >= 600 if weight.isdecimal() else weight.startswith("bold"),
        own["font-style"] != "normal" if "font-style" in own else style.italic,
        own.get("color", style.colour),
        style.highlight if highlight == "#00000000" else highlight,
        own.get("text-decoration", style.decoration),
        own.get("line-height", style.line_height),
        own.get("white-space", style.white_space),
        style.align if align is None else share(align),
    )


def paragraphs_of(box: Element, style: TextStyle) -> list[list[Run]]:
    """The text between forced breaks."""
    found: list[list[Run]] = [[]]

    def add(text: str | None, style: TextStyle) -> None:
        keeps_breaks = style.white_space.startswith(("pre", "break"))
        for at, part in enumerate((text or "").split("\n") if keeps_breaks else [text or ""]):
            if at:
                end_line(style)
            if not keeps_breaks or style.white_space == "pre-line":
                part = re.sub(r"[ \t\n]+", " ", part)
                part = part if found[-1] and found[-1][-1].text[-1:] != " " else part.lstrip(" ")
            if part:
                found[-1].append(Run(part, style))

    def end_line(style: TextStyle) -> None:
        found[-1].append(Run("", style))
        found.append([])

    def visit(element: Element, style: TextStyle) -> None:
        add("• " if element.tag == f"{XHTML}li" else "", style)
        add(element.text, style)
        for child in element:
            if child.tag == f"{XHTML}br":
                end_line(style)
            found.extend([[]] * _is_block(child))
            visit(child, styled(child, style))
            found.extend([[]] * _is_block(child))
            add(child.tail, style)

    visit(box, style)
    return [runs for runs in found if runs]


def words_of(paragraph: list[Run]) -> Iterator[list[Run]]:
    """Each with the space or hyphen that ends it. A word may change style part-way."""
    word: list[Run] = []
    for text, style in paragraph:
        for part in re.findall(r"[^ -]*(?:- *| +)|[^ -]+", text):
            word.append(Run(part, style))
            if part[-1] in " -":
                yield word
                word = []
    if word:
        yield word


def trimmed(runs: list[Run]) -> list[Run]:
    return [*runs[:-1], runs[-1]._replace(text=runs[-1].text.rstrip(" "))]
