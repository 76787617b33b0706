"""Work out the CSS cascade, and leave each element's style in plain attributes.

The renderer knows only the simplest selectors, and paints black any colour that it cannot read.
"""

import re
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnp.art import css_colours, css_values
from pnp.art.css_rules import Declaration, inline_declarations
from pnp.art.svg_limits import (
    MAX_DEPTH,
    MAX_ELEMENTS,
    TOO_DEEP,
    TOO_MANY,
)
from pnp.art.svg_tree import LOST, XHTML, by_id, lose
from pnp.guarded import OverLimitError

_COLOURS = frozenset(
    {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"}
)
_REWRITTEN = _COLOURS | {"filter"}
_PROPERTIES = re.compile(
    r"(fill|stroke|stop|flood|font|marker|clip|mask|color-interpolation|transform)(-[a-z-]+)?"
    r"|(\w+-)?(color|rendering|baseline|spacing|opacity)|baseline-shift|direction|display|filter"
    r"|overflow|paint-order|text-(anchor|decoration)|unicode-bidi|visibility|writing-mode"
    r"|isolation|mix-blend-mode|vector-effect|white-space"
)
#: The renderer reads these in a `style` only.
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering")
_BOX = ("x", "y", "width", "height")
_GEOMETRY = {
    "rect": (*_BOX, "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "image": _BOX,
    "foreignObject": _BOX,
    "path": ("d",),
}
#: A browser draws these, and the renderer does not.
_UNDRAWN = frozenset(
    {"backdrop-filter", "text-shadow", "text-transform", "mask-image", "offset-path"}
    | {"rotate", "scale", "translate"}
)
_INITIAL = {"fill": "#000", "color": "#000", "stroke": "none", "stroke-width": "1"}
_MATHS = re.compile(r"\b(calc|min|max|clamp)\(")


class _Inherited(NamedTuple):
    variables: dict[str, str]
    colour: str
    dark: bool


def apply_styles(root: Element, matches: dict[Element, list[Declaration]]) -> None:
    _Cascade(root, matches).run()


class _Cascade:
    def __init__(self, root: Element, matches: dict[Element, list[Declaration]]) -> None:
        self._root = root
        self._declared = {each: _declared(each, matches.get(each, [])) for each in root.iter()}
        self._ids = by_id(root)
        self._inherited: dict[Element, _Inherited] = {}
        self._uses: list[tuple[Element, _Inherited, tuple[Element, ...]]] = []
        self._depends: dict[Element, bool] = {}

    def run(self) -> None:
        self._style(self._root, _Inherited({}, "#000", dark=False), ())
        # What a <use> shows inherits from the <use>, so it may need a copy in other colours.
        copies: dict[object, str] = {}
        definitions = Element("defs")
        while self._uses:
            use, inherited, within = self._uses.pop()
            target = self._ids.get(use.get("href", "").removeprefix("#"))
            if target is None or target in within or inherited == self._inherited[target]:
                continue
            key = target, tuple(inherited.variables.items()), inherited[1:]
            if key not in copies and self._depends_on_context(target, 0):
                definitions.append(copy := self._copy(target))
                copies[key] = copy.attrib["id"] = f"pnp-copy-{len(copies)}"
                self._style(copy, inherited, (*within, target))
            if key in copies:
                use.set("href", f"#{copies[key]}")
        if len(definitions):
            self._root.append(definitions)

    def _depends_on_context(self, element: Element, depth: int) -> bool:
        if depth > MAX_DEPTH:
            raise OverLimitError(TOO_DEEP)
        if element not in self._depends:
            self._depends[element] = False
            values = " ".join(each.value for each in self._declared[element]).lower()
            target = self._ids.get(element.get("href", "")[1:]) if element.tag == "use" else None
            self._depends[element] = any(
                name in values for name in ("var(", "color-mix(", "light-dark(", "from ")
            ) or any(
                self._depends_on_context(each, depth + 1)
                for each in (element if target is None else [target])
            )
        return self._depends[element]

    def _copy(self, element: Element) -> Element:
        if len(self._declared) > MAX_ELEMENTS:
            raise OverLimitError(TOO_MANY)
        copy = Element(element.tag, {k: v for k, v in element.items() if k not in ("id", LOST)})
        copy.text, copy.tail = element.text, element.tail
        copy.extend(map(self._copy, element))
        self._declared[copy] = self._declared[element]
        return copy

    def _style(self, element: Element, inherited: _Inherited, within: tuple[Element, ...]) -> None:
        self._inherited[element] = inherited
        if declared := self._declared[element]:
            inherited = _apply(element, declared, inherited)
        if element.tag == "use":
            self._uses.append((element, inherited, within))
        for child in element:
            self._style(child, inherited, within)


def _declared(element: Element, from_sheets: list[Declaration]) -> list[Declaration]:
    """All that needs working out, weakest first. It is taken out of the element's attributes."""
    own = [
        Declaration(name, value.strip(), False)
        for name, value in element.items()
        if name in _REWRITTEN
        or ("(" in value and name != "transform" and _PROPERTIES.fullmatch(name))
    ]
    for each in own:
        del element.attrib[each.name]
    style = element.attrib.pop("style", "")
    if not style and not from_sheets:
        return own
    styles = (*from_sheets, *inline_declarations(style))
    return [*own, *sorted(styles, key=lambda each: each.important)]


def _apply(element: Element, declared: list[Declaration], inherited: _Inherited) -> _Inherited:
    """Set the element's attributes, and return what its children inherit."""
    if own := {name: value for name, value, _ in declared if name.startswith("--")}:
        inherited = inherited._replace(variables=_variables(own, inherited.variables))
    candidates: dict[str, list[str]] = {}
    for name, value, _ in declared:
        if name in own:
            continue
        if "var(" in value.lower():
            try:
                value = css_values.with_variables(value, inherited.variables.get)
            except KeyError:
                value = "unset"
        for longhand, part in css_values.longhands(name, value):
            candidates.setdefault(longhand, []).append(part)
    if schemes := candidates.pop("color-scheme", None):
        words = schemes[-1].split()
        inherited = inherited._replace(dark="dark" in words and "light" not in words)
    if "color" in candidates:
        _set(element, "color", candidates.pop("color"), inherited)
        inherited = inherited._replace(colour=element.get("color", inherited.colour))
    for name, values in candidates.items():
        _set(element, name, values, inherited)
    if style := [f"{name}:{element.get(name)}" for name in _STYLE_ONLY if name in candidates]:
        element.set("style", ";".join(style))
    return inherited


def _variables(own: dict[str, str], inherited: dict[str, str]) -> dict[str, str]:
    known = {name: value for name, value in inherited.items() if name not in own}
    begun: set[str] = set()

    def value_of(name: str) -> str | None:
        # A variable that depends on itself has no value.
        if name in own and name not in begun:
            begun.add(name)
            with suppress(KeyError):
                if own[name] in ("inherit", "unset"):
                    known[name] = inherited[name]
                elif own[name] != "initial":
                    known[name] = css_values.with_variables(own[name], value_of)
        return known.get(name)

    for name in own:
        value_of(name)
    return known


def _set(element: Element, name: str, values: list[str], inherited: _Inherited) -> None:
    """Use the strongest value that can be read, as a browser does."""
    is_drawn = (
        name in _COLOURS
        or (_PROPERTIES.fullmatch(name) and name not in _UNDRAWN)
        or name in _GEOMETRY.get(element.tag, ())
        or element.tag.startswith(XHTML)
    )
    if not is_drawn:
        if (name in _UNDRAWN or name == "background") and values[-1] not in ("none", "initial"):
            lose(element, f"the CSS property {name}")
        return
    for value in reversed(values):
        word = value.lower()
        if word == "initial" and name in _INITIAL:
            value = _INITIAL[name]
        elif word == "inherit" and name != "color":
            element.set(name, word)
            return
        elif word in ("inherit", "unset", "revert", "initial") or (
            name == "color" and word == "currentcolor"
        ):
            element.attrib.pop(name, None)
            return
        try:
            element.set(name, _plain(name, value, inherited))
            return
        except (ValueError, IndexError):
            # A browser skips a value that is blank or not a colour's name, too.
            if not re.fullmatch(r"[\w-]*", value):
                lose(element, f"'{name}: {value[:60]}'")


def _plain(name: str, value: str, inherited: _Inherited) -> str:
    if name in _COLOURS:
        return css_colours.paint(value, inherited.colour, inherited.dark)
    if not value or "env(" in value or "attr(" in value:
        raise ValueError(value)
    if _MATHS.search(value):
        value = css_values.without_sums(value)
    if name == "filter":
        return css_colours.filters(value, inherited.colour, inherited.dark)
    if name == "transform":
        return css_values.transform(value)
    if name == "d":
        return re.sub(r"""^path\(\s*['"]|['"]\s*\)$""", "", value)
    return value.lower() if name in ("display", "visibility") else value
