"""A drawing's stylesheets, read as a browser on a light screen reads them."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from pnp.art.css_colours import paint
from pnp.art.css_values import pixels
from pnp.art.svg_limits import (
    MAX_SELECTOR_TESTS,
    MAX_STYLESHEET_CHARACTERS,
)
from pnp.art.svg_tree import XHTML
from pnp.guarded import OverLimitError

_DATA = re.compile(r"(?<=base64,)[A-Za-z0-9+/=\s]+")
_PLAIN_DECLARATION = re.compile(r"""([\w-]+)\s*:((?:[^;("']+|\([^)]*\)|"[^"]*"|'[^']*')*+)""")
_IMPORTANT = re.compile(r"!\s*important$", re.I)
_SCREEN = {
    "prefers-color-scheme": "light",
    "prefers-reduced-motion": "no-preference",
    "prefers-contrast": "no-preference",
    "forced-colors": "none",
    "color-gamut": "srgb",
    "dynamic-range": "standard",
}


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool


@lru_cache(maxsize=4096)
def inline_declarations(style: str) -> tuple[Declaration, ...]:
    if "/*" in style or "\\" in style:
        return tuple(_declarations(tinycss2.parse_blocks_contents(style, skip_comments=True)))
    # Inkscape gives every shape a long style, and a full parser takes twenty times as long.
    found = []
    for name, value in _PLAIN_DECLARATION.findall(style):
        value, important = _IMPORTANT.subn("", value.strip()) if "!" in value else (value, 0)
        name = name if name.startswith("--") else name.lower()
        found.append(Declaration(name, value.strip(), bool(important)))
    return tuple(found)


def _declarations(nodes: Iterable[Any]) -> Iterator[Declaration]:
    for node in nodes:
        if node.type == "declaration":
            name = node.name if node.name.startswith("--") else node.lower_name
            yield Declaration(name, tinycss2.serialize(node.value).strip(), node.important)


class Stylesheets:
    """Adds to `lost` what it cannot follow."""

    def __init__(self, root: Element, size: tuple[float, float], lost: list[str]) -> None:
        self._root, self._lost = root, lost
        self._size = {"width": size[0], "height": size[1]}
        self._matcher = cssselect2.Matcher()
        self._layers: list[str] = []
        self._tests = 0
        #: The families that @font-face rules supply, in lower case.
        self.own_fonts: set[str] = set()
        sheets = [
            (_DATA.sub("", "".join(each.itertext())), each.get("media", ""))
            for each in root.iter()
            if each.tag in ("style", f"{XHTML}style") and each.get("type", "") in ("", "text/css")
        ]
        if sum(len(text) for text, _ in sheets) > MAX_STYLESHEET_CHARACTERS:
            raise OverLimitError(f"{MAX_STYLESHEET_CHARACTERS:,} characters of stylesheet")
        for text, media in sheets:
            if self._media(tinycss2.parse_component_value_list(media)):
                self._read(tinycss2.parse_stylesheet(text, True, True), [], None)

    def matches(self) -> dict[Element, list[Declaration]]:
        """The declarations for each element that has any, weakest first."""
        if not self._matcher.order:
            return {}
        general = len(self._matcher.other_selectors)
        by_tag = self._matcher.lower_local_name_selectors
        tests = sum(general + len(by_tag.get(e.tag.lower(), ())) for e in self._root.iter())
        self._count(tests)
        found = {}
        for wrapper in cssselect2.ElementWrapper.from_xml_root(self._root).iter_subtree():
            rules = [rule for *_, pseudo, rule in self._matcher.match(wrapper) if not pseudo]
            if rules:
                rules.sort(key=lambda rule: rule[0])
                found[wrapper.etree_element] = [each for _, some in rules for each in some]
                self._count(len(found[wrapper.etree_element]))
        return found

    def _count(self, tests: int) -> None:
        self._tests += tests
        if self._tests > MAX_SELECTOR_TESTS:
            raise OverLimitError(f"{MAX_SELECTOR_TESTS:,} pairs of an element and a CSS rule")

    def _read(self, nodes: list[Any], selectors: list[str], layer: str | None) -> None:
        """`selectors` are those of the rule that these nodes are nested in, if any."""
        if selectors and (declarations := list(_declarations(nodes))):
            self._add(selectors, declarations, layer)
        for node in nodes:
            if node.type not in ("qualified-rule", "at-rule"):
                continue
            head = tinycss2.serialize(node.prelude).strip()
            inside = tinycss2.parse_blocks_contents(node.content or [], True, True)
            keyword = getattr(node, "lower_at_keyword", "")
            if not keyword:
                self._read(inside, _nested(_split(node.prelude), selectors), layer)
            elif keyword == "media":
                self._read(inside if self._media(node.prelude) else [], selectors, layer)
            elif keyword == "supports":
                self._read(inside if _holds(node.prelude, _supported) else [], selectors, layer)
            elif keyword == "layer":
                names = _split(node.prelude) if head else [str(len(self._layers))]
                self._layers += [name for name in names if name not in self._layers]
                self._read(inside, selectors, names[0])
            elif keyword == "font-face":
                families = (d.value for d in _declarations(inside) if d.name == "font-family")
                self.own_fonts.update(family.strip("'\"").lower() for family in families)
            elif keyword == "import" and "//fonts.googleapis.com/" in head:
                names = re.findall(r"(?:family=|\|)([\w+ ]+)", head)
                self.own_fonts.update(name.replace("+", " ").lower() for name in names)
            elif keyword == "import":
                raise ValueError(f"it refers to {f'@import {head[:80]}'!r}, outside itself")
            elif keyword.endswith("keyframes"):
                self._lost.append("animation")
            elif keyword not in ("charset", "namespace", "page"):
                self._lost.append(f"the CSS rule @{keyword}")

    def _add(
        self, selectors: list[str], declarations: list[Declaration], layer: str | None
    ) -> None:
        rank = float("inf") if layer is None else self._layers.index(layer)
        for selector in selectors:
            try:
                for compiled in cssselect2.compile_selector_list(selector):
                    self._matcher.add_selector(compiled, (rank, declarations))
            except cssselect2.SelectorError:
                self._lost.append(f"the CSS selector '{selector[:40]}'")

    def _media(self, queries: list[Any]) -> bool:
        return any(
            _holds(tinycss2.parse_component_value_list(query), self._feature)
            for query in _split(queries)
        )

    def _feature(self, test: str) -> bool:
        name, _, value = (part.strip() for part in test.lower().partition(":"))
        if name in _SCREEN:
            return value == _SCREEN[name]
        if name == "orientation":
            return (value == "landscape") == (self._size["width"] > self._size["height"])
        # The other features depend on how large, or on what, the picture is shown.
        self._lost.append(f"the CSS condition @media ({test[:40]})")
        found = re.fullmatch(r"(min|max)-(width|height)", name)
        try:
            excess = self._size[found[2]] - pixels(value) if found else None
        except ValueError:
            return False
        return excess is not None and (excess >= 0 if name.startswith("min") else excess <= 0)


def _split(values: list[Any]) -> list[str]:
    """At the commas that are not inside brackets."""
    text = "".join("\0" if token == "," else token.serialize() for token in values)
    return [part.strip() for part in text.split("\0")]


def _nested(selectors: list[str], parents: list[str]) -> list[str]:
    if not parents:
        return selectors
    parent = f":is({', '.join(parents)})"
    if len(parent) * sum(1 + each.count("&") for each in selectors) > MAX_STYLESHEET_CHARACTERS:
        raise OverLimitError(f"{MAX_STYLESHEET_CHARACTERS:,} characters of stylesheet")
    if len(parents) == 1 and all(each.rfind("&") <= 0 for each in selectors):
        parent = parents[0]
    return [each.replace("&", parent) if "&" in each else f"{parent} {each}" for each in selectors]


def _holds(condition: list[Any], test: Callable[[str], bool]) -> bool:
    """Work out `not`, `and` and `or`. `test` judges what stands in a pair of brackets."""
    results, words = [], set()
    for token in condition:
        if token.type == "ident" and token.lower_value in ("not", "and", "or", "only"):
            words.add(token.lower_value)
        elif token.type == "ident":
            results.append(token.lower_value in ("all", "screen"))
        elif token.type == "() block":
            compound = ":" not in token.content and any(t.type == "() block" for t in token.content)
            text = tinycss2.serialize(token.content).strip()
            results.append(_holds(token.content, test) if compound else test(text))
        elif token.type == "function":
            results.append(token.lower_name == "selector")
    return (any(results) if "or" in words else all(results)) != ("not" in words)


def _supported(declaration: str) -> bool:
    name, _, value = (part.strip() for part in declaration.partition(":"))
    if name.endswith("color") or name in ("fill", "stroke"):
        try:
            return "var(" in value or bool(paint(value, "#000", dark=False))
        except ValueError:
            return False
    return not name.startswith(("-moz-", "-ms-", "-o-"))
