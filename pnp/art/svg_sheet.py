"""Take one element out of a sheet of shapes, as `icons.svg#sword` asks. Runs guarded."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement

from pnp.art import svg_geometry as geometry
from pnp.art.svg_painting import SIDE, Item
from pnp.art.svg_plain import plain_paths
from pnp.art.svg_tree import by_id, references
from pnp.drawing.geometry import Matrix, Point, Rect

_FRAMED = ("symbol", "svg", "view")
_PICKED = geometry.SHAPES | {*_FRAMED, "g", "a", "use", "text", "image"}
#: A sheet is often hidden, and has a size that says nothing about any one shape.
_OF_THE_SHEET = {"id", "display", "visibility", "background-color"}
_OF_A_FRAME = {"x", "y", "width", "height", "viewBox", "preserveAspectRatio", "overflow"}
_NOT_INHERITED = {"transform", "clip-path", "mask", "filter", "opacity", "href"}
_SEARCH_PIXELS, _MEASURE_PIXELS = 600, 800

#: Draws a tree as a PNG with so many pixels along its longer side.
Renderer = Callable[[Element, int], bytes]


class Sheet:
    """A styled drawing, which is never changed."""

    def __init__(self, root: Element, size: Point) -> None:
        self._root, self._size, self._ids = root, size, by_id(root)
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._bounds: dict[str, Rect | None] = {}
        self.names = names_in(root)

    def pick(self, name: str) -> Element:
        """A drawing of that element alone. It has a viewBox only if the element has one."""
        element = self._ids[name]
        if element.tag == "view" or element is self._root:
            root = deepcopy(self._root)
            if element.tag == "view":
                root.attrib = _without(root, _OF_A_FRAME) | {"viewBox": element.get("viewBox", "")}
            return root
        root, shown = Element("svg"), deepcopy(element)
        shown.attrib, shown.tail = _without(element, {"display", "visibility"}), None
        if element.tag in _FRAMED and "viewBox" in element.attrib:
            root.set("viewBox", element.attrib["viewBox"])
            holder = self._inheriting(element, root)
            shown.tag, shown.attrib = "g", _without(shown, _OF_A_FRAME | {"transform"})
        else:
            holder = self._placed(element, root)
            shown.tag = "g" if shown.tag == "symbol" else shown.tag
        holder.append(shown)
        self._add_references(root)
        return root

    def crop(self, name: str, root: Element, render: Renderer) -> bool:
        """Give a picked drawing the bounds of its ink. False if it has none."""
        if "viewBox" in root.attrib:
            return True
        if name not in self._bounds:
            self._bounds[name] = _ink_bounds(root, self._window(), render)
        if bounds := self._bounds[name]:
            _look_at(root, bounds)
        return bounds is not None

    def _window(self) -> Rect:
        try:
            return geometry.view_box(self._root) or Rect(0, 0, *(s or 300 for s in self._size))
        except ValueError:
            return Rect(0, 0, 300, 300)

    def _ancestors(self, element: Element) -> list[Element]:
        parent = self._parents.get(element)
        return [] if parent is None else [*self._ancestors(parent), parent]

    def _inheriting(self, element: Element, holder: Element) -> Element:
        """A new group in `holder`, with the styles that the element inherits."""
        style: dict[str, str] = {}
        for ancestor in self._ancestors(element):
            own = _without(ancestor, _OF_THE_SHEET | _OF_A_FRAME | _NOT_INHERITED)
            style |= {name: value for name, value in own.items() if value != "inherit"}
        return SubElement(holder, "g", style)

    def _placed(self, element: Element, holder: Element) -> Element:
        """New groups in `holder`, with the styles and transforms of those round the element."""
        # Percentages go on referring to the sheet's size.
        width, height = map(str, self._window()[2:])
        frame = {"width": width, "height": height, "viewBox": f"0 0 {width} {height}"}
        holder = SubElement(holder, "svg", frame, overflow="visible")
        for ancestor in self._ancestors(element):
            if ancestor.tag == "svg" and ancestor is not self._root:
                holder = SubElement(holder, "svg", _without(ancestor, _OF_THE_SHEET))
                holder.set("overflow", "visible")
            else:
                holder = SubElement(holder, "g", _without(ancestor, _OF_THE_SHEET | _OF_A_FRAME))
        return holder

    def _add_references(self, root: Element) -> None:
        held, waiting = set(by_id(root)), list(root.iter())
        definitions = SubElement(root, "defs")
        while waiting:
            for _, target in references(waiting.pop(), self._ids):
                if target.get("id") not in held:
                    holder = self._inheriting(target, definitions)
                    holder.append(deepcopy(target))
                    held.update(by_id(holder))
                    waiting += holder.iter()


def names_in(root: Element) -> list[str]:
    """The ids that can be picked, symbols first."""
    named = [each for each in root.iter() if each.tag in _PICKED and each.get("id")]
    ids = (each.attrib["id"] for each in sorted(named, key=lambda each: each.tag != "symbol"))
    return [name for name in dict.fromkeys(ids) if not name.startswith("pnp-copy-")]


def _without(element: Element, names: set[str]) -> dict[str, str]:
    return {name: value for name, value in element.items() if name not in names}


def _look_at(root: Element, window: Rect) -> None:
    # The renderer rounds a drawing's size to whole pixels, which would distort a small one.
    scale = SIDE / max(window.width, window.height)
    root.set("viewBox", " ".join(map(repr, window)))
    root.set("width", repr(window.width * scale))
    root.set("height", repr(window.height * scale))
    root.set("preserveAspectRatio", "none")


def _ink_bounds(root: Element, sheet: Rect, render: Renderer) -> Rect | None:
    """Flat fills are measured exactly. Anything else is drawn, and its pixels are measured."""
    window = Rect.centred(sheet.centre, 1.5 * max(sheet.width, sheet.height))
    _look_at(root, window)
    if plain := plain_paths(root):
        if not (points := list(_extremes(plain[1]))):
            return None
        scale = window.width / SIDE
        found = Rect.around(map(Matrix(scale, 0, 0, scale, window.x, window.y).apply, points))
        if all(map(_is_bare_fill, plain[1])):
            return found
        window = Rect.centred(found.centre, 1.1 * max(found.width, found.height))
    for _ in range(6):
        seen = _drawn_bounds(root, window, _SEARCH_PIXELS, render)
        pixel = window.width / _SEARCH_PIXELS
        if seen and all(window.meets(Rect(*at, 0, 0)) for at in seen.grown(pixel).corners):
            return _drawn_bounds(root, seen.grown(2 * pixel), _MEASURE_PIXELS, render)
        window = window.grown(window.width)
    return None


def _is_bare_fill(item: Item) -> bool:
    return not item[3] and (item[0] == "path" or all(map(_is_bare_fill, item[1])))


def _extremes(items: list[Item]) -> Iterator[Point]:
    """Points that mark out the items' outlines, and roughly their strokes."""
    from fontTools.misc.bezierTools import calcCubicBounds

    for item in items:
        if item[0] == "group":
            yield from map(Matrix(*item[2]).apply, _extremes(item[1]))
            continue
        points: list[Point] = []
        for segment in item[1]:
            if segment[0] == "C":
                box = calcCubicBounds(points[-1], segment[1:3], segment[3:5], segment[5:])
                points += box[:2], box[2:]
            points += [segment[-2:]] if segment[1:] else []
        yield from Rect.around(points).grown(item[3][1] if item[3] else 0).corners


def _drawn_bounds(root: Element, window: Rect, pixels: int, render: Renderer) -> Rect | None:
    from PIL import Image

    _look_at(root, window)
    alpha = Image.open(BytesIO(render(root, pixels))).convert("RGBA").getchannel("A")
    if not (box := alpha.getbbox()):
        return None
    left, top, right, bottom = box
    edges = (
        (left, top, left + 1, bottom),
        (left, top, right, top + 1),
        (right - 1, top, right, bottom),
        (left, bottom - 1, right, bottom),
    )
    # An edge's pixels are as faint as the share of them that is bare.
    bare = [1 - max(alpha.crop(edge).tobytes()) / 255 for edge in edges]
    if min(right - left, bottom - top) < 3:
        bare = [0] * 4
    unit = max(window.width, window.height) / pixels
    corners = (left + bare[0], top + bare[1]), (right - bare[2], bottom - bare[3])
    return Rect.around((window.x + x * unit, window.y + y * unit) for x, y in corners)
