"""List and swap the colours of a simplified drawing, in which every colour is hex."""

from collections import Counter
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from pnp.art.recolouring import CLEAR, CURRENT, UNSET
from pnp.art.svg_tree import DEFINITIONS, by_id, references

_BLACK = "#000000"
_INHERITED = ("fill", "stroke", "color")
_OWN = {"stop": "stop-color", "feFlood": "flood-color", "feDropShadow": "flood-color"}
_PROPERTIES = (*_INHERITED, "stop-color", "flood-color", "background-color")
_FILLED = {"path", "rect", "circle", "ellipse", "polyline", "polygon", "text", "tspan", "textPath"}
_PASSED_ON = {"fill": UNSET, "stroke": "none", "color": CURRENT}
_PASSED_ON |= {"fill-opacity": "1", "stroke-opacity": "1"}


def split_alpha(value: str) -> tuple[str, str]:
    """Any hex colour as `#rrggbb`, and the two digits of its alpha if it has them."""
    digits = value[1:].lower()
    digits = digits if len(digits) > 4 else "".join(digit * 2 for digit in digits)
    return f"#{digits[:6]}", digits[6:]


class Colours:
    """A mask's colours say only how much shows, so they are neither counted nor swapped."""

    def __init__(self, root: Element) -> None:
        self._root, self._ids = root, by_id(root)
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._seen: set[tuple[Element, tuple[str, ...]]] = set()
        self._painting: set[Element] = set()
        #: How many shapes, lines and stops have each colour, in the order of their first use.
        self.counts: Counter[str] = Counter()
        self._count(root.get("background-color", "none"))
        self._visit(root, _PASSED_ON)

    def swap(self, swaps: Mapping[str, str]) -> None:
        """A swap for black also changes what is black for want of a colour."""
        root, masks = self._root, list(self._root.iter("mask"))
        for mask in masks:
            for name, value in self._style_at(mask).items():
                mask.set(name, _BLACK if value in (CURRENT, UNSET) else value)
        spared = self._reached_from(masks) - self._painting
        root.attrib.setdefault("fill", _BLACK)
        is_current_free = "color" not in root.attrib
        root.attrib.setdefault("color", _BLACK)
        for element in root.iter():
            if element in spared:
                continue
            if element.tag in _OWN:
                element.attrib.setdefault(_OWN[element.tag], _BLACK)
            for name in _PROPERTIES:
                if (value := element.get(name, "")).startswith("#"):
                    colour, alpha = split_alpha(value)
                    element.set(name, _swapped(colour, alpha, swaps.get(colour, colour)))
        if is_current_free and CURRENT in swaps:
            root.set("color", _swapped(_BLACK, "", swaps[CURRENT]))

    def _visit(self, element: Element, style: dict[str, str]) -> None:
        style = _inside(element, style)
        if element.get("display") == "none" or (key := (element, (*style.values(),))) in self._seen:
            return
        self._seen.add(key)
        self._painting.add(element)
        paints = [element.get(_OWN[element.tag], _BLACK)] if element.tag in _OWN else []
        if element.tag in _FILLED or element.tag == "line":
            names = ("fill", "stroke") if element.tag in _FILLED else ("stroke",)
            paints = [style[name] for name in names if style[f"{name}-opacity"].strip("0.%")]
        for paint in paints:
            self._count(style["color"] if paint == CURRENT else paint)
        for child in element:
            if child.tag not in DEFINITIONS:
                self._visit(child, style)
        for name, target in references(element, self._ids):
            if name not in ("mask", "clip-path"):
                is_shown = name == "href" and element.tag == "use"
                self._visit(target, style if is_shown else self._style_at(target))

    def _count(self, paint: str) -> None:
        if paint in (CURRENT, UNSET):
            self.counts[paint] += 1
        elif paint.startswith("#") and (parts := split_alpha(paint))[1] != "00":
            self.counts[parts[0]] += 1

    def _style_at(self, element: Element) -> dict[str, str]:
        parent = self._parents.get(element)
        return _inside(element, _PASSED_ON if parent is None else self._style_at(parent))

    def _reached_from(self, starts: list[Element]) -> set[Element]:
        reached, waiting = set[Element](), list(starts)
        while waiting:
            if (element := waiting.pop()) not in reached:
                reached.add(element)
                waiting += [*element, *(target for _, target in references(element, self._ids))]
        return reached


def _inside(element: Element, style: dict[str, str]) -> dict[str, str]:
    return style | {k: v for k, v in element.items() if k in style and v != "inherit"}


def _swapped(old: str, alpha: str, new: str) -> str:
    return f"{old}00" if new == CLEAR else new + alpha
