"""Parse a drawing, follow its references, and count it against the limits."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnp.art.svg_limits import (
    MAX_DEPTH,
    MAX_DRAWN_CHARACTERS,
    MAX_ELEMENTS,
    MAX_ENTITY_CHARACTERS,
    MAX_FILTER_STEPS,
    TOO_DEEP,
    TOO_MANY,
)
from pnp.guarded import OverLimitError

SVG = "http://www.w3.org/2000/svg"
XHTML = "{http://www.w3.org/1999/xhtml}"
#: These are drawn only where something refers to them.
DEFINITIONS = frozenset(
    {"defs", "symbol", "clipPath", "mask", "marker", "pattern", "filter"}
    | {"linearGradient", "radialGradient"}
)
#: An attribute that lists, a line each, what cannot be drawn of its element.
LOST = "pnp-lost"
_XLINK = "{http://www.w3.org/1999/xlink}href"
_REFERENCE = re.compile(r"url\(\s*['\"]?#([^'\")]*[^'\")\s])")
_ENTITY = re.compile(r"""<!ENTITY\s+(\S+)\s+("[^"]*"|'[^']*')""")
_NUMBER = re.compile(r"\d*\.?\d+")
_MARKERS = ("marker-start", "marker-mid", "marker-end")


def parse(text: str) -> Element:
    """SVG's own tags lose their namespace, and `xlink:href` becomes `href`."""
    if text.count("<") - text.count("</") > MAX_ELEMENTS:
        raise OverLimitError(TOO_MANY)
    _check_entities(text)
    root = ElementTree.fromstring(text.lstrip())
    if root.tag not in ("svg", f"{{{SVG}}}svg"):
        raise ValueError("it is not SVG")
    level, prefix = [root], f"{{{SVG}}}"
    for _ in range(MAX_DEPTH):
        for element in level:
            element.tag = element.tag.removeprefix(prefix)
            if _XLINK in element.attrib:
                element.attrib.setdefault("href", element.attrib.pop(_XLINK))
        level = [child for element in level for child in element]
    if level:
        raise OverLimitError(TOO_DEEP)
    return root


def _check_entities(text: str) -> None:
    """Illustrator names its namespaces and styles with entities, so they cannot just be refused."""
    values = dict(reversed(_ENTITY.findall(text)))
    sizes: dict[str, int] = {}

    def expanded(source: str, depth: int) -> int:
        if depth > MAX_DEPTH:
            raise OverLimitError(TOO_DEEP)
        total = 0
        for name in re.findall(r"&([^\s&;]+);", source):
            if name in values and name not in sizes:
                sizes[name] = len(values[name]) + expanded(values[name], depth + 1)
            total += sizes.get(name, 0)
        return total

    if values and expanded(text, 0) > len(text) + MAX_ENTITY_CHARACTERS:
        raise OverLimitError(f"{MAX_ENTITY_CHARACTERS:,} characters added by XML entities")


def by_id(root: Element) -> dict[str, Element]:
    return {name: each for each in reversed(list(root.iter())) if (name := each.get("id"))}


def references(element: Element, ids: dict[str, Element]) -> Iterator[tuple[str, Element]]:
    """Each attribute that names another element, with that element."""
    for name, value in element.items():
        if name == "href":
            if element.tag not in ("a", "image") and value[:1] == "#" and value[1:] in ids:
                yield name, ids[value[1:]]
        elif "url(" in value:
            yield from ((name, ids[key]) for key in _REFERENCE.findall(value) if key in ids)


def lose(element: Element, feature: str) -> None:
    """Note it on the element, so that it goes unsaid if the element is hidden."""
    element.set(LOST, f"{element.get(LOST, '')}{' '.join(feature.split())}\n")


def remove(parent: Element, unwanted: set[Element]) -> None:
    """Take children out, and keep the text that follows them."""
    kept: list[Element] = []
    for child in parent:
        if child not in unwanted:
            kept.append(child)
        elif child.tail and kept:
            kept[-1].tail = (kept[-1].tail or "") + child.tail
        elif child.tail:
            parent.text = (parent.text or "") + child.tail
    parent[:] = kept


def checked_size(root: Element) -> int:
    """How many elements would be drawn. A reference counts as a copy of what it names."""
    ids = by_id(root)
    known: dict[Element, tuple[int, int, int, int]] = {}

    def size(element: Element, depth: int, markers: dict[str, Element]) -> tuple[int, ...]:
        """Elements, characters, filter steps and levels."""
        if depth > MAX_DEPTH:
            raise OverLimitError(TOO_DEEP)
        if element in known:
            return known[element]
        known[element] = 0, 0, 0, 0  # the renderer cuts a loop of references too
        named = list(references(element, ids))
        if not markers.keys().isdisjoint(element.attrib):
            markers = {name: m for name, m in markers.items() if name not in element.attrib}
        if named:
            markers = markers | {name: target for name, target in named if name in _MARKERS}
        parts = [(size(c, depth + 1, markers), 1) for c in element if c.tag not in DEFINITIONS]
        for name, target in named:
            # A gradient is made once, however many shapes it fills.
            if name not in _MARKERS and not target.tag.endswith("Gradient"):
                parts.append((size(target, depth + 1, {}), 1))
        if markers and element.tag in ("path", "line", "polyline", "polygon"):
            for name, marker in markers.items():
                times = _corners(element) if name == "marker-mid" else 1
                parts.append((size(marker, depth + 1, {}), times))
        count, steps, levels = 1, int(element.tag.startswith("fe")), 0
        characters = sum(map(len, element.attrib.values())) + len(element.text or "")
        for part, times in parts:
            count += part[0] * times
            characters += part[1] * times
            steps += part[2] * times
            levels = max(levels, part[3])
        if count > MAX_ELEMENTS:
            raise OverLimitError(TOO_MANY)
        if characters > MAX_DRAWN_CHARACTERS:
            raise OverLimitError(f"{MAX_DRAWN_CHARACTERS:,} characters, counting each copy")
        if steps > MAX_FILTER_STEPS:
            raise OverLimitError(f"{MAX_FILTER_STEPS:,} filter steps, counting each use")
        if levels >= MAX_DEPTH:
            raise OverLimitError(TOO_DEEP)
        known[element] = count, characters, steps, levels + 1
        return known[element]

    return size(root, 0, {})[0]


def _corners(shape: Element) -> int:
    """At most this many: a curve takes three pairs of numbers for one corner."""
    return len(_NUMBER.findall(shape.get("d") or shape.get("points") or "")) // 2
